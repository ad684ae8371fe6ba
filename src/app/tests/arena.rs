//! A match of auto chess, and its counter lab.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::autochess::arena::Session;
use crate::app::games::autochess::lab::Lab;
use crate::app::settings::Settings;
use crate::autochess::play::{self, Spot};
use crate::autochess::set::Set;
use crate::games::GameKind;

fn seated(mode: Mode, size: Option<(u32, u32)>) -> Player {
    let opening = asking(GameKind::AutoChess, mode, "seed=4&ai=greedy");
    Player::returning(Launch { opening, size, ..Launch::default() })
}

impl Player {
    fn own(&self) -> play::Player {
        self.get::<Session>().own().clone()
    }

    fn carry(&mut self, from: &str, to: &str) {
        let (from, to) = (self.place_of(from), self.place_of(to));
        self.drag(&[from, from.lerp(to, 0.5), to]);
    }

    fn letters(&mut self, text: &str) {
        self.type_with(F13, text);
    }

    /// Steers the focus to a button with the D-pad.
    fn steer_to(&mut self, name: &str) {
        for _ in 0..12 {
            let focused = self.focused().unwrap();
            let button = match self.place_of(name) - self.place_of(&focused) {
                _ if focused == name => return,
                way if way.x.abs() > way.y.abs() && way.x > 0.0 => GamepadButton::DPadRight,
                way if way.x.abs() > way.y.abs() => GamepadButton::DPadLeft,
                way if way.y > 0.0 => GamepadButton::DPadDown,
                _ => GamepadButton::DPadUp,
            };
            self.tap_pad(&[button]);
        }
        panic!("the focus stops at {:?}, short of {name}", self.focused());
    }

    fn fight_and_skip(&mut self) {
        self.tap(&[Space]);
        self.wait_until(|player| player.get::<Session>().showing().is_some());
        while self.get::<Session>().showing().is_some() {
            self.tap(&[Space]);
        }
    }
}

#[test]
fn a_unit_is_bought_placed_equipped_and_sold_by_dragging() {
    for size in [None, Some((390, 844))] {
        let mut player = seated(Mode::Versus, size);
        player.click("shop/2");
        player.carry("bench/1", "board/c2");
        assert!(player.own().at(Spot::Board(9)).is_some() && player.own().gold == 1);
        player.fight_and_skip();
        player.carry("item/1", "board/c2");
        assert_eq!((player.own().at(Spot::Board(9)).unwrap().items().count(), player.own().items.len()), (1, 0));
        player.carry("board/c2", "shop/3");
        assert_eq!((player.own().board.len(), player.own().items.len(), player.own().gold), (0, 1, 4));
    }
}

#[test]
fn a_gamepad_alone_buys_places_and_fights() {
    let mut player = seated(Mode::Versus, None);
    for name in ["shop/2", "bench/1", "board/c2"] {
        player.steer_to(name);
        player.tap_pad(&[GamepadButton::South]);
    }
    assert!(player.own().at(Spot::Board(9)).is_some());
    player.tap_pad(&[GamepadButton::North]);
    assert!(player.get::<Session>().showing().is_some());
}

#[test]
fn what_cannot_be_paid_for_says_why_and_nothing_hurries_a_turn() {
    let mut player = seated(Mode::Versus, None);
    let before = player.own();
    player.letters("f");
    assert_eq!(player.notices(), "Experience costs 4 gold, and you have 2.");
    player.wait(4000);
    assert_eq!(player.own(), before);
}

#[test]
fn a_timer_that_is_asked_for_ends_the_turn() {
    let mut player = Player::returning(Launch::default());
    player.app.world_mut().resource_mut::<Settings>().games.autochess.timer = Some(5);
    player.paste("#v=1&game=autochess&mode=versus&seed=4");
    player.wait(280);
    assert!(player.get::<Session>().takes_orders());
    player.wait(30);
    assert!(player.get::<Session>().showing().is_some());
}

#[test]
fn a_match_is_left_resumed_finished_and_replayed() {
    let mut player = seated(Mode::Versus, None);
    player.letters("1");
    player.fight_and_skip();
    player.letters("2l");
    let own = player.own();
    let mut player = player.relaunch();
    player.click("common-continue");
    assert_eq!(player.own(), own);
    while player.dialog().is_none() {
        player.fight_and_skip();
    }
    let results = player.wait_for_results();
    assert_eq!(results.headline.to_string(), "You placed 8th");
    assert!(player.stored("bests.json").contains("autochess") && player.records().len() == 1);
    player.click("play-watch-replay");
    player.wait_until(|player| player.get::<Session>().game().played() == 2);
    assert_eq!(player.own().pieces().count(), 2);
}

#[test]
fn a_damaged_save_is_kept_and_not_offered() {
    let mut player = seated(Mode::Versus, None);
    player.letters("1");
    let path = fs::read_dir(player.folder.path().join("records")).unwrap().next().unwrap().unwrap().path();
    let cut = player.stored(&path)[..900].to_owned();
    fs::write(&path, &cut).unwrap();
    let mut player = player.relaunch();
    assert!(!player.has("common-continue"));
    assert!(player.notices().contains("cut off"), "{}", player.notices());
    assert_eq!(player.records(), [cut]);
    assert!(!path.exists());
}

#[test]
fn the_adviser_has_its_pages_and_plays_its_move() {
    let mut player = seated(Mode::Versus, None);
    player.tap(&[Tab]);
    player.wait(30);
    for page in ["autochess-odds", "autochess-items", "autochess-position", "autochess-trade-off", "autochess-team"] {
        player.click(page);
    }
    player.click("overlay-play-move");
    assert_eq!(player.own().pieces().count(), 1);
    assert!(player.records()[0].contains("\"assisted\": true"));
    player.click("autochess-open-planner");
    assert_eq!(player.screen(), Screen::Planner(GameKind::AutoChess));
}

#[test]
fn a_watched_match_plays_itself() {
    let mut player = seated(Mode::Watch, None);
    player.tap(&[Equal, Equal, Equal]);
    player.wait_until(|player| player.get::<Session>().game().played() == 5);
    assert!(player.own().board.len() >= 3);
}

#[test]
fn a_set_opens_as_a_match_and_a_bad_one_names_its_field() {
    let (mut player, mut set) = (Player::returning(Launch::default()), serde_json::json!(Set::default()));
    set["units"][2]["range"] = 0.into();
    player.paste(&set.to_string());
    assert!(player.notices().contains("`units[2].range`") && player.screen() == Screen::Home, "{}", player.notices());
    set["units"][2]["range"] = 2.into();
    player.paste(&set.to_string());
    assert_eq!(player.get::<Session>().game().set().kind(2).range, 2);
}

#[test]
fn the_lab_fills_its_table_and_fights_any_two_teams() {
    let mut player = seated(Mode::Lab, None);
    player.wait_until(|player| player.get::<Lab>().counters.is_some());
    player.click("autochess-the-formula");
    player.click("autochess-counters");
    player.click("name-knight/more");
    assert_eq!(player.get::<Lab>().lobby.len(), 1);
    player.click("Knight/Sorcerer");
    player.paste("Tuck");
    player.wait_until(|player| player.get::<Lab>().duel.result.is_some());
    assert_eq!(player.get::<Lab>().duel.result.unwrap().wins[0], 0);
    player.click("Maw");
    player.click("autochess-stars");
    player.click("Cleaver");
    assert_eq!(player.get::<Lab>().duel.teams[0].write(&Set::default()), "Maw*2+Cleaver@c1, Tuck@d1");
    player.click("autochess-watch-a-fight");
    assert!(player.get::<Lab>().duel.playback.is_some());
}

#[test]
fn teams_built_in_the_lab_outlive_escape_a_staged_fight_and_a_kill() {
    let near = |player: &Player| player.get::<Lab>().duel.teams[0].write(&Set::default());
    let reopen = |player: &mut Player| {
        player.open(asking(GameKind::AutoChess, Mode::Lab, ""));
        player.wait(6);
    };
    let mut player = seated(Mode::Lab, None);
    player.paste("Tuck@a1, Maw*2@b4");
    player.tap(&[Escape]);
    reopen(&mut player);
    assert_eq!(near(&player), "Tuck@a1, Maw*2@b4");

    player.wait_until(|player| player.get::<Lab>().counters.is_some());
    player.click("autochess-counters");
    player.click("Knight/Sorcerer");
    assert_ne!(near(&player), "Tuck@a1, Maw*2@b4");
    player.click("autochess-back-teams");
    player.paste("Quill");
    player.with_control(KeyZ);
    let mut player = player.kill();
    reopen(&mut player);
    assert_eq!(near(&player), "Tuck@a1, Maw*2@b4");
}

#[test]
fn version_1_teams_of_the_lab_open() {
    let launch = Launch { opening: asking(GameKind::AutoChess, Mode::Lab, ""), ..Launch::default() };
    let player = Player::with_file(launch, "lab-teams.json", include_str!("../../../tests/fixtures/lab-teams-v1.json"));
    let teams = player.get::<Lab>().duel.teams.map(|team| team.write(&Set::default()));
    assert_eq!(teams, ["Tuck@d1, Skitter@d3", "Burrow@d1"]);
}
