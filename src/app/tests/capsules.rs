//! Games of capsules, their overlay and their lab.

use bevy::prelude::KeyCode::*;
use bevy_egui::egui::pos2;

use super::*;
use crate::app::games::capsules::{Adviser, Lab, Race, Session};
use crate::app::overlay::Overlay;
use crate::app::storage::Bests;
use crate::capsules::ai::Style;
use crate::capsules::play::{Board, Game};
use crate::capsules::{Cell, Colour, Deal, Side, Speed};
use crate::game::{Game as _, Record, Recording};
use crate::games::GameKind;
use crate::insight::Level;

fn opening(mode: Mode, start: Option<&str>) -> Player {
    let course = if mode == Mode::Lab { "" } else { "seed=0x8988&level=0" };
    let opening = asking(GameKind::Capsules, mode, &format!("{course}&speed=hi&ai=normal{}", position(start)));
    Player::returning(Launch { opening, ..Launch::default() })
}

fn playing(mode: Mode, start: Option<&str>) -> Player {
    let mut player = opening(mode, start);
    player.wait_until(|player| player.side(0).steering().is_some());
    player
}

impl Player {
    fn side(&self, seat: usize) -> &Board {
        &self.get::<Session>().game().boards()[seat]
    }

    fn open_capsules_modes(&mut self) {
        self.click("capsules/home-modes");
    }
}

/// The middle of a cell in the lab, with the overlay closed.
fn cell(x: f32, y: f32) -> Pos2 {
    pos2(263.0 + 34.0 * x, 649.0 - 34.0 * y)
}

#[test]
fn keys_steer_two_capsules() {
    let mut player = playing(Mode::Local, None);
    player.tap(&[KeyA, ArrowRight, KeyW]);
    let pieces = [0, 1].map(|seat| player.side(seat).steering().unwrap().piece());
    assert_eq!(pieces.map(|piece| (piece.places()[0].0, piece.is_flat())), [(2, false), (4, true)]);
}

/// Presses the keys that an AI would.
fn clear_level(player: &mut Player, level: Level) {
    let mut hands = crate::capsules::ai::Bot::new(level);
    let keys = [("L", ArrowLeft), ("R", ArrowRight), ("D", ArrowDown), ("A", KeyX), ("B", KeyZ)];
    let mut held = String::new();
    while !player.side(0).is_cleared() {
        use crate::falling::FallingBot;
        let sight = player.get::<Session>().game().sight(0);
        if let Some(question) = hands.question(&sight) {
            hands.accept(&crate::capsules::ai::analyze(question), true);
        }
        let before = std::mem::replace(&mut held, hands.buttons(&sight).to_string());
        for (letter, key) in keys.into_iter().filter(|(letter, _)| held.contains(letter) != before.contains(letter)) {
            player.key(key, if held.contains(letter) { ButtonState::Pressed } else { ButtonState::Released });
        }
        player.wait(1);
    }
}

#[test]
fn a_seeds_best_run_is_its_ghost_after_a_restart_and_the_ai_can_be_one_too() {
    let mut player = playing(Mode::Clock, None);
    clear_level(&mut player, Level::Normal);
    player.wait_for_results();
    let (ticks, splits) = (
        player.get::<Session>().game().splits()[0].ticks,
        [1, 2, 3, 4].map(|split| player.get::<Race>().split(split)[1]),
    );
    assert!(splits.is_sorted() && splits[0].is_some() && splits[3] == Some(ticks));
    let again = asking(GameKind::Capsules, Mode::Clock, "seed=0x8988&level=0&speed=hi");
    let mut player = player.relaunch();
    player.open(again.clone());
    player.wait(6);
    assert_eq!([1, 2, 3, 4].map(|split| player.get::<Race>().split(split)), splits.map(|ticks| [ticks, None]));
    clear_level(&mut player, Level::Master);
    let results = player.wait_for_results();
    assert!(results.is_best && results.remark.to_string().contains("against your best of this seed"));

    let mut player = player.relaunch();
    for choice in ["capsules/home-modes", "capsules-clock", "capsules-the-route"] {
        player.click(choice);
    }
    player.open(again);
    player.wait(6);
    let route = player.get::<Race>().split(4)[0].unwrap();
    player.tap(&[Space]);
    player.click("capsules-watch-ghost");
    player.wait_for_results();
    assert!(route < ticks && player.get::<Session>().game().splits()[0].ticks == route);
}

#[test]
fn a_level_against_the_clock_sets_a_best_time_and_retry_deals_it_again() {
    let mut player = playing(Mode::Clock, None);
    clear_level(&mut player, Level::Master);
    let results = player.wait_for_results();
    assert_eq!(
        (results.headline.to_string().as_str(), results.remark.to_string().as_str()),
        ("Cleared", "Your best time for this level and speed")
    );
    let best = player.get::<Bests>().games.capsules.time(Speed::Hi, 0).unwrap();
    assert_eq!((best.seed, best.ticks), (0x8988, player.get::<Session>().game().round_ticks()));
    player.click("common-retry");
    assert_eq!(*player.side(0).bottle(), Deal::new(0x8988, 0).unwrap().bottle);
}

#[test]
fn a_lost_match_is_counted_saved_and_watched_again() {
    let mut player = playing(Mode::Versus, None);
    player.key(ArrowDown, ButtonState::Pressed);
    let results = player.wait_for_results();
    assert_eq!((results.headline.to_string().as_str(), player.side(1).tally().wins), ("Bolt wins", 3));
    assert_eq!(player.get::<Bests>().games.capsules.versus[&Level::Normal].tally()[1], 1);
    let (record, end) = (Record::from_bytes(player.records()[0].as_bytes()), player.get::<Session>().game().clone());
    assert_eq!(Recording::<Game>::replay(&record.unwrap()).unwrap().game, end);

    let mut player = player.relaunch();
    player.click("common-library");
    player.click("library-watch");
    player.tap(&[Equal, Equal, Equal]);
    assert_eq!(player.wait_for_results().rows, results.rows);
}

#[test]
fn a_watched_marathon_goes_on_to_the_next_level() {
    let mut player = playing(Mode::Watch, None);
    player.tap(&[Equal, Equal, Equal]);
    player.wait_until(|player| player.side(0).level() == 1);
    assert_eq!((player.side(0).bottle().viruses(), player.get::<Session>().game().splits().len()), (8, 1));
}

#[test]
fn the_overlay_plays_a_tuck_and_greedy_has_styles() {
    let mut player = playing(Mode::Solo, Some("YB......\n........\n.RRR...B\nqueue: BB RY"));
    player.tap(&[Tab, Space]);
    player.click("level-greedy");
    player.click("capsules-safe");
    assert_eq!(player.get::<Overlay>().emphasis, Style::Safe.emphasis());
    let moves = &player.get::<Adviser>().insight.as_ref().unwrap().ranked.moves;
    let rank = moves.iter().position(|candidate| candidate.label.to_string() == "Column 1 row 2, B/B flat").unwrap();
    player.app.world_mut().resource_mut::<Overlay>().pin(rank);
    player.point_at(pos2(10.0, 10.0));
    player.click("overlay-play-move");
    player.wait(200);
    assert_eq!(
        (player.side(0).placed(), player.side(0).bottle().get(0, 1)),
        (1, Cell::Half(Colour::Blue, Some(Side::Right)))
    );
}

#[test]
fn a_typed_seed_starts_the_clock_and_a_bad_one_is_refused_by_name() {
    let mut player = Player::returning(Launch::default());
    player.open_capsules_modes();
    player.click("capsules-clock");
    player.click("capsules-random");
    player.type_text("1");
    player.click("new-game-start");
    assert!(player.screen() == Screen::Home && player.notices().contains("seed 1 locks"), "{}", player.notices());
    player.click("capsules-random");
    player.tap(&[End, Backspace]);
    player.type_text("0x8988");
    player.click("new-game-start");
    assert_eq!(player.get::<Session>().game().round_seed(), 0x8988);
}

#[test]
fn the_lab_plays_advice_and_steps_through_its_cascade() {
    let mut player = opening(Mode::Lab, None);
    player.tap(&[Tab, KeyB]);
    player.click("overlay-play-move");
    player.wait_until(|player| !player.get::<Lab>().is_moving());
    assert_eq!(player.get::<Lab>().steps(), 3);
    player.click("lab-rewind");
    player.tap(&[KeyN]);
    player.wait(200);
    assert_eq!((player.get::<Lab>().steps(), player.get::<Lab>().shown().bottle.viruses()), (1, 14));
}

#[test]
fn the_lab_paints_joins_deals_and_plays_on() {
    let mut player = opening(Mode::Lab, None);
    player.click("common-clear");
    player.click("common-alone");
    assert!(player.notices().contains("needs a virus"), "{}", player.notices());
    player.drag(&[cell(7.0, 0.0)]);
    player.tap(&[Digit6]);
    player.drag(&[cell(0.0, 0.0), cell(1.0, 0.0)]);
    player.tap(&[Digit7]);
    player.drag(&[cell(0.0, 0.0)]);
    let painted = player.get::<Lab>().setup().bottle;
    assert_eq!([&painted.rows()[15], &painted.links()[15]], ["bb.....R", "><......"]);

    player.click("common-random");
    player.type_text("400");
    player.tap(&[Enter]);
    assert_eq!(player.get::<Lab>().setup().bottle, Deal::new(400, 0).unwrap().bottle);
    player.with_control(KeyZ);
    player.click("common-alone");
    assert_eq!(*player.side(0).bottle(), painted);
}

#[test]
fn a_pasted_bottle_opens_its_lab_and_a_bad_one_is_named() {
    let mut player = Player::at_home();
    player.paste(r#"{"rows": ["rbY....."], "links": [">......."]}"#);
    assert!(player.notices().contains("has no partner"), "{}", player.notices());
    player.paste("rb......\nRY......");
    assert_eq!((player.screen(), player.get::<Lab>().setup().bottle.viruses()), (Screen::Lab(GameKind::Capsules), 2));
}
