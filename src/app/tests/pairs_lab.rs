//! The lab of pairs.

use bevy::prelude::KeyCode::*;
use bevy_egui::egui::pos2;

use super::*;
use crate::app::games::pairs::{Lab, Session};
use crate::games::GameKind;
use crate::pairs::{Form, Setup};

const TWO_LINKS: &str = "G.....\nRGGG..\nRRR...\nqueue: BY";

fn in_lab(text: &str) -> Player {
    let mut player = Player::returning(Launch::default());
    player.paste(&text.parse::<Setup>().unwrap().write(Form::Puyop));
    assert_eq!(player.screen(), Screen::Lab(GameKind::Pairs));
    player
}

fn cell(x: u8, y: u8) -> Pos2 {
    pos2(275.0 + 42.0 * f32::from(x), 625.0 - 42.0 * f32::from(y))
}

impl Player {
    fn drawn(&self) -> String {
        self.get::<Lab>().shown().write(Form::Text)
    }
}

#[test]
fn a_pasted_chain_steps_link_by_link_and_rewinds() {
    let mut player = in_lab(TWO_LINKS);
    for score in [40, 360] {
        player.tap(&[KeyN]);
        player.wait(240);
        assert_eq!(player.get::<Lab>().fired().score, score);
    }
    player.click("lab-rewind");
    assert_eq!(player.drawn(), TWO_LINKS);
    player.click("lab-fire");
    player.wait(240);
    assert_eq!(player.get::<Lab>().fired().score, 360);
}

#[test]
fn a_brush_stroke_is_one_step_to_undo() {
    let mut player = in_lab("B.....");
    player.tap(&[Digit2]);
    player.drag(&[cell(1, 0), cell(4, 0)]);
    player.drag(&[cell(5, 1)]);
    assert_eq!(player.drawn(), ".....G\nBGGGG.");
    player.with_control(KeyZ);
    player.with_control(KeyZ);
    assert_eq!(player.drawn(), "B.....");
    player.click("common-redo");
    assert_eq!(player.drawn(), "BGGGG.");
}

#[test]
fn a_bad_paste_names_its_cause_and_changes_nothing() {
    let mut player = in_lab(TWO_LINKS);
    player.paste("RRR...\nRRX...");
    assert!(player.notices().contains("line 2, column 3: 'X' is not a cell"), "{}", player.notices());
    assert_eq!(player.drawn(), TWO_LINKS);
}

#[test]
fn other_notations_and_sites_open_in_the_lab() {
    for (text, drawn) in [
        ("# GTR\n\u{8d64}\u{8d64}\u{7dd1}___", "RRG..."),
        ("######", "OOOOOO"),
        ("\u{1f535}.....\n#@J000", "B.....\nOOO..."),
        ("pndsng.com/puyo/index.html?a72b2ea3", "RRG..."),
    ] {
        let mut player = Player::returning(Launch::default());
        player.paste(text);
        assert_eq!((player.screen(), player.drawn().as_str()), (Screen::Lab(GameKind::Pairs), drawn), "{text}");
    }
}

#[test]
fn the_overlay_plays_its_move_in_the_lab() {
    let mut player = in_lab("RRR...\nqueue: RR");
    player.tap(&[Tab, Digit1]);
    player.click("level-greedy");
    player.click("overlay-play-move");
    player.wait(200);
    assert_eq!((player.drawn().as_str(), player.get::<Lab>().fired().links), ("......", 1));
}

#[test]
fn play_goes_on_from_the_position() {
    let mut player = in_lab(TWO_LINKS);
    player.click("common-alone");
    player.wait_until(|player| player.get::<Session>().game().boards()[0].steering().is_some());
    let board = &player.get::<Session>().game().boards()[0];
    assert_eq!((board.score(), board.steering().unwrap().pair().to_string().as_str()), (360 + 2100, "BY"));
}

#[test]
fn a_match_that_is_passed_over_in_one_frame_does_not_run_behind_the_lab() {
    let mut player = Player::returning(Launch::default());
    for mode in [Mode::Local, Mode::Lab] {
        player.open(asking(GameKind::Pairs, mode, ""));
    }
    player.wait(300);
    assert_eq!(player.screen(), Screen::Lab(GameKind::Pairs));
    assert!(!player.app.world().contains_resource::<Session>());
}
