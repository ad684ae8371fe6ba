//! Every screen, with each of its tabs and dialogs, for the tests that look at them all.

use std::fmt;

use GameKind::{AutoChess, Capsules, Pairs, Tower};

use super::library::RECORDS;
use super::*;
use crate::app::base::go_to;
use crate::app::overlay::Overlay;
use crate::app::screens::coach::{Board, Review};
use crate::app::settings::Settings;
use crate::coach::puzzle::{Name, Source};
use crate::games::AnyRecord;
use crate::launch::{GameKind, Opening};

/// A small window, a phone on its side, and an upright one.
pub const SIZES: [(u32, u32); 3] = [(960, 540), (844, 390), (390, 844)];

#[derive(Clone, Copy, Debug)]
pub enum Start {
    Menu(Screen),
    Game(GameKind, Mode, &'static str),
    Replay(GameKind),
    Review(GameKind),
    Puzzle(GameKind),
    /// The card at the end of a replay.
    Results(GameKind),
    /// A link to a room on another server.
    Invitation,
    /// A room that this window hosts, with nobody else in it.
    Lobby(GameKind),
}

#[derive(Clone, Debug)]
pub struct Visit {
    pub start: Start,
    /// It opens on its details.
    pub has_overlay: bool,
    /// The widgets to press there, in turn. The screen is looked at after each.
    pub presses: Vec<&'static str>,
}

impl fmt::Display for Visit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{:?}{} {}",
            self.start,
            if self.has_overlay { " with the overlay" } else { "" },
            self.presses.join(" ")
        )
    }
}

fn visits() -> Vec<Visit> {
    let plain = |start, presses: &'static str| Visit {
        start,
        has_overlay: false,
        presses: presses.split_whitespace().collect(),
    };
    let studied = |start, presses| Visit { has_overlay: true, ..plain(start, presses) };
    let (home, game) = (Start::Menu(Screen::Home), |game, mode| Start::Game(game, mode, "seed=400&ai=greedy"));
    let (lab, planner) = (|game| Start::Game(game, Mode::Lab, ""), Start::Game(AutoChess, Mode::Planner, ""));
    let mut visits = vec![
        plain(home, "common-settings"),
        plain(home, "pairs/home-modes mode-two-players pairs-endless mode-watch"),
        plain(home, "capsules/home-modes capsules-clock mode-versus-short mode-two-players home-watch"),
        plain(home, "autochess/home-modes mode-watch"),
        plain(home, "tower/home-modes tower-two-to-four tower-solo mode-watch"),
        plain(Start::Menu(Screen::Library), "pairs-title library-delete"),
        plain(Start::Menu(Screen::Library), "library-import"),
        plain(Start::Menu(Screen::Puzzles), "tower-title"),
        plain(home, "room-play-a-friend capsules-title autochess-title tower-title 3"),
        plain(Start::Invitation, "room-join room-give-up"),
        plain(Start::Lobby(AutoChess), "4 room-ready room-leave"),
        plain(Start::Menu(Screen::Path(Pairs)), "drill-pairs-watch path-start"),
        plain(Start::Menu(Screen::Path(Pairs)), "chain-5 path-start"),
        plain(game(Capsules, Mode::Practice), "coach-hint falling-drop-piece practice-keep practice-compare/1"),
        plain(game(Pairs, Mode::Local), ""),
        plain(game(Capsules, Mode::Local), ""),
        plain(game(Capsules, Mode::Clock), ""),
        plain(game(Tower, Mode::Local), ""),
        studied(game(Pairs, Mode::Solo), "overlay-tune-weights level-greedy"),
        studied(game(Capsules, Mode::Solo), "level-greedy overlay-less"),
        studied(game(Tower, Mode::Solo), "overlay-tune-weights"),
        plain(game(AutoChess, Mode::Versus), "shop/1 bench/1 player/2 autochess-fight"),
        studied(game(AutoChess, Mode::Versus), "autochess-odds autochess-team autochess-items autochess-position"),
        plain(lab(Pairs), "lab-fire"),
        plain(lab(Capsules), "capsules-deal"),
        plain(lab(Tower), "tower-towers tower-batch tower-why-they-differ"),
        plain(lab(AutoChess), "name-knight/more autochess-the-formula autochess-any-two-teams Maw"),
        plain(
            planner,
            "Maw autochess-tab-top autochess-tab-levelling autochess-search-tree autochess-shop-odds autochess-saved autochess-save-name",
        ),
        plain(planner, "part/synergies part/limits autochess-open-rosters"),
        plain(planner, "autochess-edit autochess-traits-and-bonuses"),
    ];
    visits.extend([Screen::Home, Screen::Library, Screen::Puzzles].map(|screen| plain(Start::Menu(screen), "")));
    visits.extend([planner].into_iter().chain(GameKind::ALL.map(lab)).map(|start| plain(start, "")));
    visits.extend([Pairs, Capsules].map(|kind| studied(lab(kind), "")));
    visits.extend([Pairs, Capsules, Tower].map(|kind| plain(game(kind, Mode::Solo), "")));
    let steppers = [
        (
            Pairs,
            "workshop-next trace-chain workshop-skip-on trace-greedy workshop-next workshop-next trace-beam workshop-result trace-network workshop-result",
        ),
        (Capsules, "trace-expectimax workshop-skip-on workshop-result trace-mcts workshop-skip-on workshop-result"),
        (Tower, "workshop-skip-on workshop-result trace-minimax workshop-result"),
        (
            AutoChess,
            "workshop-next trace-backtracking workshop-result workshop-zoom-out trace-dp workshop-next workshop-result",
        ),
    ];
    visits.extend(steppers.map(|(game, presses)| plain(Start::Game(game, Mode::Workshop, ""), presses)));
    let lessons = [
        "rival-inka lesson-pairs-gtr path-start",
        "level-20 lesson-capsules-ai path-start",
        "lesson-autochess-traits path-start",
        "drill-tower-two path-start",
    ];
    for (kind, lesson) in GameKind::ALL.into_iter().zip(lessons) {
        visits.extend([
            plain(game(kind, Mode::Versus), ""),
            plain(game(kind, Mode::Versus), "play-menu play-how-to-play"),
            studied(game(kind, Mode::Versus), "overlay-less"),
            plain(game(kind, Mode::Watch), ""),
            // A watched match of auto chess is in a fight by then, which has no panel.
            studied(game(kind, Mode::Watch), if kind == AutoChess { "" } else { "overlay-less" }),
            plain(Start::Replay(kind), "play-menu"),
            plain(Start::Results(kind), ""),
            plain(Start::Review(kind), "review-details"),
            plain(Start::Review(kind), "common-retry"),
            plain(Start::Puzzle(kind), "coach-hint"),
            plain(Start::Menu(Screen::Path(kind)), lesson),
        ]);
    }
    visits
}

fn record(game: GameKind) -> AnyRecord {
    AnyRecord::from_bytes(RECORDS[game as usize].as_bytes()).unwrap()
}

impl Player {
    fn arrive(&mut self, start: Start, has_overlay: bool) {
        match start {
            Start::Invitation => self.paste(&format!("https://example.org/#v=2&game=tower&room={:032}&end=1", 7)),
            Start::Lobby(game) => {
                go_to(self.app.world_mut(), Screen::Home);
                self.wait(8);
                self.host(game, &[]);
            }
            Start::Menu(screen) => go_to(self.app.world_mut(), screen),
            Start::Game(game, mode, fields) => self.open(asking(game, mode, fields)),
            Start::Replay(game) | Start::Results(game) => self.open(Opening::Replay(record(game))),
            Start::Review(game) => self.open(Opening::Review(record(game))),
            Start::Puzzle(game) => self.open(Opening::Puzzle(Source::Named(Name::new(game, 2, 1).unwrap()))),
        }
        let mut overlay = self.app.world_mut().resource_mut::<Overlay>();
        (overlay.is_open, overlay.wants_details) = (has_overlay, true);
        self.wait(8);
        match start {
            Start::Menu(_) | Start::Invitation | Start::Lobby(_) => {}
            Start::Review(_) => self.wait_until(|player| player.get::<Review>().is_done()),
            Start::Puzzle(_) => self.wait_until(|player| player.get::<Board>().position.is_some()),
            Start::Results(_) => {
                self.app.world_mut().write_message(crate::app::base::Choice::Seek(u32::MAX));
                self.wait_for_results();
            }
            // Past a countdown, and until the AIs have something to show.
            _ => {
                self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(4));
                self.wait(if has_overlay { 120 } else { 50 });
                self.app.insert_resource(TimeUpdateStrategy::FixedTimesteps(1));
            }
        }
        self.wait(6);
    }
}

impl Player {
    /// Someone with bests and a record of each game.
    pub fn visitor(size: (u32, u32), text_size: u8, start: fn(Launch, Services) -> App) -> Self {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), SEEN_INTROS).unwrap();
        fs::write(folder.path().join("bests.json"), include_str!("../../../tests/fixtures/bests-v1.json")).unwrap();
        let store = Box::new(FileStore::new(folder.path().into()));
        let services = Services { store, thinking: Hosting::Lockstep, language: default() };
        let mut player = Self::running(start(Launch { size: Some(size), ..Launch::default() }, services), folder);
        for record in GameKind::ALL.map(record) {
            player.write(&format!("records/{}", record.file_name()), &record.to_json());
        }
        player.app.world_mut().resource_mut::<Settings>().text_size = text_size;
        player
    }
}

/// Calls `look` on each visit that `is_wanted`, as it starts and after each of its presses.
pub fn visit_each(mut player: Player, is_wanted: impl Fn(&Visit) -> bool, mut look: impl FnMut(&mut Player, &Visit)) {
    for visit in visits().into_iter().filter(is_wanted) {
        player.arrive(visit.start, visit.has_overlay);
        for done in 0..=visit.presses.len() {
            player.app.world_mut().resource_mut::<Notices>().0.clear();
            look(&mut player, &Visit { presses: visit.presses[..done].to_vec(), ..visit.clone() });
            visit.presses.get(done).into_iter().for_each(|name| {
                player.press(name);
                player.wait(20);
            });
        }
    }
}
