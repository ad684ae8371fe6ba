//! Links that come in, and text that goes out.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::autochess::Planner;
use crate::app::platform::Clipboard;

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

fn planning() -> Player {
    let mut player = Player::returning(Launch::default());
    player.click("Planner");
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
    player.click("Open it");
    assert_eq!((player.your_team(), player.saved_teams()), (vec!["Tuck"], vec!["Maw Quill".to_owned()]));
}

#[test]
fn a_starred_roster_is_still_the_one_that_its_links_open() {
    let mut player = planning();
    player.save_a_team("Tuck");
    player.click("Stars");
    player.click("Quill");
    player.paste("#v=1&game=autochess&team=4");
    assert_eq!((player.is_asked(), player.stars(QUILL), player.saved_teams().len()), (false, 2, 1));

    let mut starred = crate::autochess::Roster::textbook();
    starred.set_stars(QUILL, 3);
    let opening = crate::launch::Opening::Team(Box::new(starred), [4].into_iter().collect());
    player.paste(&crate::share::fragment(&opening).unwrap());
    assert!(player.is_asked() && player.stars(QUILL) == 2);
    player.click("Open it");
    assert_eq!((player.stars(QUILL), fs::read_dir(player.folder.path().join("rosters")).unwrap().count()), (3, 1));
}

#[test]
fn undo_takes_back_a_star_and_nothing_else() {
    let mut player = planning();
    for button in ["Tuck", "Stars", "Quill"] {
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
    let grid = |player: &Player| player.get::<crate::app::pairs::Lab>().setup().grid;
    for row in ["RRG...", "BBG..."] {
        player.paste(&format!("#v=1&game=pairs&position={row}"));
        assert!(!player.is_asked() && grid(&player) == row.parse::<crate::pairs::Setup>().unwrap().grid);
    }
    player
        .app
        .world_mut()
        .resource_mut::<crate::app::pairs::Lab>()
        .edit(false, |setup| *setup = "YY....".parse().unwrap());
    let own = grid(&player);
    player.paste("#v=1&game=pairs&position=RRG...");
    assert!(player.is_asked() && grid(&player) == own);
    player.click("Open it");
    assert!(grid(&player) != own);
}

#[test]
fn a_copy_is_announced_only_if_the_clipboard_takes_it() {
    let mut player = planning();
    player.click("Quill");
    player.app.insert_resource(Clipboard(Box::new(|_| Err(arboard::Error::ClipboardOccupied))));
    player.with_control(KeyC);
    assert!(player.is_asked() && player.notices().is_empty());
    player.click("Close");
    player.click("Copy link");
    let Some(Dialog::Question(question)) = player.dialog() else { panic!("{}", player.notices()) };
    assert!(question.text.ends_with("#v=1&game=autochess&team=10") && player.notices().is_empty());
    player.click("Save as a file");
    assert_eq!(player.stored("exports/glassbox-copied.txt"), "#v=1&game=autochess&team=10");

    player.app.insert_resource(Clipboard(Box::new(|_| Ok(()))));
    player.click("Copy link");
    assert!(!player.is_asked() && player.notices().contains("Copied the link"));
}
