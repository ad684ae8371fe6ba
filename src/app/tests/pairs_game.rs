//! Games of pairs, their overlay and their records.

use bevy::prelude::KeyCode::*;

use super::*;
use crate::app::games::pairs::{Adviser, Session};
use crate::app::overlay::Overlay;
use crate::app::storage::Bests;
use crate::game::{Game as _, Record, Recording};
use crate::games::GameKind;
use crate::pairs::ai::{Level, Pattern, study};
use crate::pairs::play::{Board, Game};
use crate::pairs::{Placement, Rotation};

fn playing(mode: Mode, start: Option<&str>) -> Player {
    let opening = asking(GameKind::Pairs, mode, &format!("seed=5&ai=easy{}", position(start)));
    let mut player = Player::returning(Launch { opening, ..Launch::default() });
    player.wait_until(|player| player.board(0).steering().is_some());
    player
}

impl Player {
    pub(super) fn board(&self, seat: usize) -> &Board {
        &self.get::<Session>().game().boards()[seat]
    }

    pub(super) fn placement(&self, seat: usize) -> Placement {
        self.board(seat).steering().unwrap().piece().placement()
    }

    fn selected_move(&self) -> (usize, crate::pairs::ai::Move) {
        let (rank, candidate) =
            self.get::<Overlay>().selected(self.get::<Adviser>().insight.as_ref().unwrap()).unwrap();
        (rank, candidate.action)
    }
}

#[test]
fn three_taps_in_one_frame_are_three_moves() {
    let mut player = playing(Mode::Solo, None);
    [ArrowRight; 3].into_iter().for_each(|key| player.flick(key));
    player.wait(8);
    assert_eq!(player.placement(0).column(), 5);
}

#[test]
fn two_people_share_the_keyboard() {
    let mut player = playing(Mode::Local, None);
    player.tap(&[KeyA, ArrowRight, KeyW]);
    assert_eq!(Some(player.placement(0)), Placement::new(1, Rotation::Right));
    assert_eq!(Some(player.placement(1)), Placement::new(3, Rotation::Up));
}

#[test]
fn a_pause_stops_the_game_and_its_keys_move_no_pair() {
    let mut player = playing(Mode::Solo, None);
    player.tap(&[Escape]);
    let before = player.get::<Session>().game().clone();
    player.tap(&[ArrowLeft, ArrowDown, ArrowUp]);
    assert_eq!(*player.get::<Session>().game(), before);
    player.tap(&[Enter]);
    assert_eq!((player.dialog(), player.placement(0).column()), (None, 2));
}

#[test]
fn a_lost_match_is_counted_saved_and_replayed_to_the_same_end() {
    let mut player = playing(Mode::Versus, None);
    player.key(ArrowDown, ButtonState::Pressed);
    let results = player.wait_for_results();
    assert_eq!(
        (results.headline.to_string().as_str(), player.focused().as_deref()),
        ("Rowan wins", Some("common-retry"))
    );
    assert_eq!(player.get::<Bests>().games.pairs.versus[&Level::Easy].tally()[1], 1);
    let [text] = &player.records()[..] else { panic!("expected one record") };
    let end = player.get::<Session>().game().clone();
    assert_eq!(Recording::<Game>::replay(&Record::from_bytes(text.as_bytes()).unwrap()).unwrap().game, end);

    player.click("play-watch-replay");
    player.tap(&[Equal, Equal, Equal]);
    assert_eq!(player.wait_for_results().rows, results.rows);
    assert_eq!(*player.get::<Session>().game(), end);
    assert_eq!((player.records().len(), player.get::<Bests>().games.pairs.versus[&Level::Easy].tally()[1]), (1, 1));
}

#[test]
fn escape_leaves_the_results_and_counts_the_match_once() {
    let mut player = playing(Mode::Versus, None);
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait_for_results();
    player.tap(&[Escape]);
    assert_eq!((player.screen(), player.dialog()), (Screen::Home, None));
    assert_eq!(player.get::<Bests>().games.pairs.versus[&Level::Easy].tally()[1], 1);
}

#[test]
fn a_game_that_was_quit_continues_where_it_stopped() {
    let mut player = playing(Mode::Versus, None);
    player.key(ArrowDown, ButtonState::Pressed);
    player.wait(200);
    player.tap(&[Space]);
    let before = player.get::<Session>().game().clone();
    let mut player = player.relaunch();
    player.click("common-continue");
    assert_eq!((player.get::<Session>().game(), player.dialog()), (&before, Some(&Dialog::Pause)));
}

#[test]
fn a_watched_ai_steps_one_move_at_a_time_and_speeds_up() {
    let mut player = playing(Mode::Watch, None);
    for placed in 1..=2 {
        player.tap(&[KeyN]);
        player.wait(300);
        assert_eq!(player.board(0).placed(), placed);
    }
    player.tap(&[Equal, Equal, Space]);
    let before = player.get::<Session>().game().moment();
    player.wait(10);
    assert_eq!(player.get::<Session>().game().moment() - before, 40);
}

#[test]
fn hovering_previews_a_move_and_step_plays_the_chosen_one() {
    let mut player = playing(Mode::Solo, None);
    player.tap(&[Tab, Space]);
    let third_row = player.place_of("move/3");
    player.point_at(third_row);
    let (rank, chosen) = player.selected_move();
    assert_eq!(rank, 2);
    player.drag(&[third_row]);
    let mut expected = *player.board(0).field();
    expected.place(chosen.pair, chosen.placement);
    player.click("overlay-play-move");
    player.wait(200);
    assert_eq!(*player.board(0).field(), expected);
    assert!(player.get::<Session>().record().assisted);
}

#[test]
fn weight_sliders_rank_the_moves_again() {
    let mut player = playing(Mode::Solo, Some("RRR...\nqueue: RB"));
    player.tap(&[Tab, Space]);
    player.click("level-greedy");
    assert_eq!(player.selected_move().1.chain, 1);
    player.click("overlay-tune-weights");
    for term in ["pairs-greedy-chain", "pairs-greedy-cleared"] {
        let slider = player.widget(term).rect;
        player.drag(&[slider.center(), slider.left_center()]);
    }
    assert_eq!(player.selected_move().1.chain, 0);
    player.click("overlay-reset-weights");
    assert_eq!(player.selected_move().1.chain, 1);
}

#[test]
fn a_watched_ai_builds_the_form_that_the_overlay_asks_for() {
    let mut player = playing(Mode::Watch, None);
    player.tap(&[Tab, Space]);
    ["pairs-form-any", "pairs-form-chosen", "pairs-form-chosen"].into_iter().for_each(|name| player.click(name));
    assert_eq!(player.get::<Adviser>().question().unwrap().form, Some(Pattern::Gtr));
    player.tap(&[Equal, Equal, Equal, Space]);
    player.wait_until(|player| study(player.board(0).field()).form.is_some_and(|(form, _)| form == Pattern::Gtr));
}
