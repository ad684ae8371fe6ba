//! Links that come in, and text that goes out.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::autochess::Planner;
use crate::autochess::play::Game;
use crate::autochess::{SharedTeam, Tool};
use crate::game::Destination;
use crate::games::GameKind;

impl Player {
    fn your_team(&self) -> Vec<&str> {
        let planner = self.get::<Planner>();
        planner.roster.names(planner.plan().yours)
    }

    fn stars(&self, unit: usize) -> u8 {
        self.get::<Planner>().roster.units()[unit].stars
    }

    fn is_asked(&self) -> bool {
        matches!(self.dialog(), Some(Dialog::Question(_)))
    }
}

const QUILL: usize = 10;
const QUILL_LINK: &str = "#v=2&game=autochess&mode=planner&team=10&size=9&emblems=&end=1";

fn planning() -> Player {
    let mut player = Player::returning(Launch::default());
    player.click("autochess/autochess-planner");
    player
}

#[test]
fn a_teams_link_asks_before_it_replaces_yours_and_then_keeps_it() {
    let mut player = planning();
    player.paste("#v=1&game=autochess&team=10");
    assert!(!player.is_asked() && player.your_team() == ["Quill"]);
    player.click("Maw");
    player.paste("#v=1&game=autochess&team=4");
    player.tap(&[Enter]);
    assert_eq!((player.your_team(), player.is_asked()), (vec!["Maw", "Quill"], false));
    player.paste("#v=1&game=autochess&team=4");
    player.click("question-open");
    assert_eq!((player.your_team(), player.saved_teams()), (vec!["Tuck"], vec!["Maw Quill".to_owned()]));
}

#[test]
fn a_starred_roster_is_still_the_one_that_its_links_open() {
    let mut player = planning();
    player.save_a_team("Tuck");
    player.click("autochess-stars");
    player.click("Quill");
    player.paste("#v=1&game=autochess&team=4");
    assert_eq!((player.is_asked(), player.stars(QUILL), player.saved_teams().len()), (false, 2, 1));

    let mut starred = crate::autochess::Roster::textbook();
    starred.set_stars(QUILL, 3);
    let team = SharedTeam { roster: starred, team: [4].into_iter().collect(), size: None, emblems: None };
    player.paste(&Request::to(&Destination::<Game>::Lab(Tool::Team(team))).link("autochess").unwrap());
    assert!(player.is_asked() && player.stars(QUILL) == 2);
    player.click("question-open");
    assert_eq!((player.stars(QUILL), fs::read_dir(player.folder.path().join("rosters")).unwrap().count()), (3, 1));
}

#[test]
fn undo_takes_back_a_star_and_nothing_else() {
    let mut player = planning();
    for button in ["Tuck", "autochess-stars", "Quill"] {
        player.click(button);
    }
    player.with_control(KeyZ);
    assert_eq!((player.stars(QUILL), player.your_team()), (1, vec!["Tuck"]));
    player.with_control(KeyY);
    assert_eq!(player.stars(QUILL), 2);
}

#[test]
fn a_positions_link_asks_only_if_the_lab_has_one_of_your_own() {
    let mut player = Player::at_home();
    let grid = |player: &Player| player.get::<crate::app::games::pairs::Lab>().setup().grid;
    for row in ["RRG...", "BBG..."] {
        player.paste(&format!("#v=1&game=pairs&position={row}"));
        assert!(!player.is_asked() && grid(&player) == row.parse::<crate::pairs::Setup>().unwrap().grid);
    }
    player
        .app
        .world_mut()
        .resource_mut::<crate::app::games::pairs::Lab>()
        .edit(false, |setup| *setup = "YY....".parse().unwrap());
    let own = grid(&player);
    player.paste("#v=1&game=pairs&position=RRG...");
    assert!(player.is_asked() && grid(&player) == own);
    player.click("question-open");
    assert!(grid(&player) != own);
}

#[test]
fn a_copy_is_announced_only_if_the_clipboard_takes_it() {
    let mut player = planning();
    player.click("Quill");
    player.app.insert_resource(Clipboard(Box::new(|_| Err(arboard::Error::ClipboardOccupied))));
    player.with_control(KeyC);
    assert!(player.is_asked() && player.notices().is_empty());
    player.click("sharing-close");
    player.click("common-copy-link");
    let Some(Dialog::Question(question)) = player.dialog() else { panic!("{}", player.notices()) };
    assert!(question.text.to_string().ends_with(QUILL_LINK) && player.notices().is_empty(), "{}", question.text);
    player.click("sharing-save-file");
    assert_eq!(player.stored("exports/glassbox-copied.txt"), QUILL_LINK);

    player.app.insert_resource(Clipboard(Box::new(|_| Ok(()))));
    player.click("common-copy-link");
    assert!(!player.is_asked() && player.notices().contains("Your friend opens Glassbox"));
}

impl Player {
    /// Presses a button that copies a link, and opens the link in a fresh copy of the game.
    fn send_link(&mut self, button: &str) -> Self {
        let (sender, copied) = std::sync::mpsc::channel();
        self.app.insert_resource(Clipboard(Box::new(move |text| {
            sender.send(text.to_owned()).unwrap();
            Ok(())
        })));
        self.press(button);
        let mut friend = Self::returning(Launch::default());
        friend.paste(&copied.try_recv().unwrap());
        friend
    }
}

#[test]
fn the_counter_labs_link_has_both_teams() {
    use crate::app::games::autochess::lab::Lab;
    let mut player = Player::returning(Launch { opening: asking(GameKind::AutoChess, Mode::Lab, ""), ..default() });
    player.paste("Tuck@a1, Maw*2@b4");
    let friend = player.send_link("common-copy-link");
    assert_eq!(friend.get::<Lab>().duel.teams, player.get::<Lab>().duel.teams);
}

#[test]
fn a_link_to_a_game_in_progress_goes_on_from_its_moves() {
    use crate::app::games::pairs::Session;
    let mut player =
        Player::returning(Launch { opening: asking(GameKind::Pairs, Mode::Versus, "seed=5&colours=5"), ..default() });
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_until(|player| player.board(0).placed() == 2);
    player.tap(&[Escape]);
    let friend = player.send_link("play-copy-link");
    assert_eq!(friend.get::<Session>().game(), player.get::<Session>().game());
}

#[test]
fn a_pasted_text_goes_to_the_game_that_reads_it() {
    for (text, game) in [
        ("# GTR\nRRG...", GameKind::Pairs),
        ("RRG...\nqueue: RB YB BB RY", GameKind::Pairs),
        ("queue: RB GG YR BG", GameKind::Pairs),
        ("RRY....B\nqueue: RB YB BB RY", GameKind::Capsules),
        ("# mine\n###\n.#.\n###", GameKind::Tower),
    ] {
        let mut player = Player::hosted(Launch::default(), tempfile::tempdir().unwrap(), Hosting::Lockstep);
        player.paste(text);
        assert_eq!(player.screen(), Screen::Lab(game), "{text}: {}", player.notices());
    }
}
