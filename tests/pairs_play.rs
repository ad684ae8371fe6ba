//! Pairs in real time: steering, frame counts, nuisance and records.

use glassbox::falling::{Buttons, FallingGame};
use glassbox::game::{Game as _, Record, RecordError};
use glassbox::pairs::play::{EventKind, Game, Options, Phase, Recording, points_per_nuisance, tray};
use glassbox::pairs::{Cell, Rotation};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A game at the moment when its first pair appears.
fn game(players: usize, rows: &str, queue: &str) -> Game {
    let mut rules = if players == 1 { Options::solo() } else { Options::versus(1) };
    rules.start = Some(format!("{}\nqueue: {queue}", rows.replace(' ', "\n")).parse().unwrap());
    let mut game = Game::new(rules, 1).unwrap();
    until(&mut game, "", |kind| kind == EventKind::Spawned);
    game
}

fn tick(game: &mut Game, held: &str) -> Vec<EventKind> {
    let mut events = Vec::new();
    game.tick([Buttons::from_letters(held).unwrap(), Buttons::NONE], &mut events);
    events.into_iter().map(|event| event.kind).collect()
}

fn tap(game: &mut Game, letters: &str) {
    for letter in letters.chars() {
        tick(game, &letter.to_string());
        tick(game, "");
    }
}

/// The ticks up to and including the first such event, with the first seat holding `held`.
fn until(game: &mut Game, held: &str, is_wanted: impl Fn(EventKind) -> bool) -> u32 {
    (1..10_000).find(|_| tick(game, held).into_iter().any(&is_wanted)).expect("it never happened")
}

fn cells(game: &Game) -> [(usize, usize); 2] {
    game.boards()[0].steering().unwrap().piece().cells()
}

fn is_burst(kind: EventKind) -> bool {
    matches!(kind, EventKind::Burst { .. })
}

#[test]
fn gravity_takes_16_ticks_a_row_and_soft_drop_2() {
    assert_eq!(until(&mut game(1, "......", "RG"), "", |kind| matches!(kind, EventKind::Locked(_))), 11 * 16 + 32);
    assert_eq!(until(&mut game(1, "......", "RG"), "D", |kind| matches!(kind, EventKind::Locked(_))), 11 * 2 + 1);
}

#[test]
fn a_wall_pushes_a_turning_pair_away() {
    let mut game = game(1, "......", "RG");
    tap(&mut game, "LLB");
    assert_eq!(cells(&game), [(1, 11), (0, 11)]);
}

#[test]
fn the_floor_lifts_a_pair_that_turns_down() {
    let mut game = game(1, &"..O... ".repeat(11), "RG");
    tap(&mut game, "AA");
    assert_eq!(cells(&game), [(2, 12), (2, 11)]);
}

#[test]
fn between_two_walls_a_second_press_within_20_ticks_swaps_the_halves() {
    for (wait, rotation) in [(18, Rotation::Down), (19, Rotation::Up)] {
        let mut game = game(1, &".O.O.. ".repeat(12), "RG");
        tap(&mut game, "A");
        (0..wait).for_each(|_| _ = tick(&mut game, ""));
        tap(&mut game, "A");
        assert_eq!(game.boards()[0].steering().unwrap().piece().placement().rotation(), rotation, "after {wait}");
    }
}

#[test]
fn a_link_takes_78_ticks_and_2_for_each_row_that_falls_or_55_if_none_does() {
    let mut game = game(1, "GR.... GR.... GR....", "RG");
    tap(&mut game, "LB");
    until(&mut game, "D", is_burst);
    assert_eq!(until(&mut game, "", |kind| kind == EventKind::Spawned), 55 - 40);

    let mut game = self::game(1, ".R.G.. .R.G.. .R.G..", "RG");
    tap(&mut game, "L");
    until(&mut game, "D", is_burst);
    assert_eq!(until(&mut game, "", |kind| kind == EventKind::Spawned), 78 + 2 * 4 - 40);
}

/// The first seat fires two links, for 360 points, by putting its pair in column 1.
const TWO_LINKS: &str = "RG.... RG.... RG...B";

#[test]
fn nuisance_waits_for_the_chain_to_end_and_for_a_placement() {
    let mut game = game(2, TWO_LINKS, "RG");
    tap(&mut game, "LL");
    until(&mut game, "D", |kind| kind == EventKind::Sent(5));
    assert_eq!((game.boards()[1].incoming(), game.boards()[1].placed()), (360 / 70, 0));
    until(&mut game, "", |kind| kind == EventKind::Rained(5));
    let rained = game.boards()[1].field().grid().holding(Cell::Nuisance);
    let mut columns: Vec<usize> = rained.iter().map(|(x, _)| x).collect();
    columns.dedup();
    assert_eq!((columns.len(), game.boards()[1].incoming()), (5, 0));
}

#[test]
fn equal_attacks_cancel_and_two_losses_on_one_tick_are_a_draw() {
    let mut game = game(2, "..RG.. ..RG.. ..RG.B", "RG");
    until(&mut game, "", |kind| kind == EventKind::Cancelled(5));
    assert_eq!([0, 1].map(|seat| game.boards()[seat].incoming()), [0, 0]);
    until(&mut game, "", |kind| kind == EventKind::RoundEnded(None));
    until(&mut game, "", |kind| kind == EventKind::RoundStarted);
    assert_eq!((game.round(), game.winner()), (2, None));
}

#[test]
fn an_emptied_field_adds_30_to_the_next_chain() {
    let mut game = game(2, "RR....", "RR GG GG");
    tap(&mut game, "L");
    until(&mut game, "D", |kind| kind == EventKind::AllClear);
    until(&mut game, "D", |kind| matches!(kind, EventKind::Sent(_)));
    let chains_and_drops = game.boards()[0].score() - 2100;
    assert_eq!((chains_and_drops / 70, game.boards()[0].tally().nuisance), (1, 30 + 1));
}

#[test]
fn soft_drop_scores_a_point_a_row_and_gravity_none() {
    for (held, points) in [("D", 11), ("", 0)] {
        let mut game = game(1, "......", "RG");
        until(&mut game, held, |kind| matches!(kind, EventKind::Locked(_)));
        assert_eq!((game.boards()[0].score(), game.boards()[0].tally().score), (points, points));
    }
}

#[test]
fn the_drop_bonus_counts_toward_the_next_chains_nuisance() {
    // Four in a group score 40, and only with the rows of four drops does that reach 70.
    for (held, nuisance) in [("D", 1), ("", 0)] {
        let mut game = game(1, ".RRR..", "GB BG GY RY");
        for taps in ["LL", "RR", "RRR", ""] {
            tap(&mut game, taps);
            until(&mut game, held, |kind| kind == EventKind::Spawned || is_burst(kind));
        }
        assert_eq!(game.boards()[0].tally().nuisance, nuisance, "{}", game.boards()[0].score());
    }
}

#[test]
fn an_all_clear_scores_2100_which_buy_no_nuisance() {
    let mut game = game(1, "RR....", "RR");
    until(&mut game, "", |kind| kind == EventKind::AllClear);
    assert_eq!((game.boards()[0].score(), game.boards()[0].tally().nuisance), (40 + 2100, 0));
}

#[test]
fn margin_time_and_the_tray_follow_their_tables() {
    assert_eq!([95, 96, 111, 112, 256, 9000].map(|seconds| points_per_nuisance(seconds * 60)), [70, 52, 52, 35, 1, 1]);
    assert_eq!(tray(720 + 30 + 6 + 2).collect::<Vec<_>>(), [5, 2, 1, 0, 0]);
}

const VERSION_1: &str = include_str!("fixtures/pairs-record-v1.json");

fn replay(text: &str) -> Result<Recording, RecordError> {
    Recording::replay(&Record::from_bytes(text.as_bytes())?)
}

#[test]
fn a_version_1_record_replays_to_its_end() {
    assert_eq!(replay(VERSION_1).unwrap().game.phase(), Phase::Over);
}

#[test]
fn a_spoiled_record_is_refused_with_its_cause() {
    for (text, cause) in [
        (VERSION_1[..300].to_owned(), "cut off"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 7"), "format version 7"),
        (VERSION_1.replace("\"version\": 1", "\"version\": 2, \"rules_version\": 3"), "version 3 of its game's rules"),
        (VERSION_1.replace("\"colours\": 4", "\"colours\": 9"), "3 to 5 colours"),
        (VERSION_1.replace("\"seed\": 3", "\"seed\": 4"), "stored end"),
        ("RRR...".to_owned(), "not a Glassbox record"),
    ] {
        let message = replay(&text).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_buttons_keep_the_pair_in_free_cells_and_replay_to_the_same_game(
        seed: u64,
        runs in prop::collection::vec(("[LRDAB]{0,2}", "[LRDAB]{0,2}", 1..12), 200..900),
    ) {
        let mut rules = Options::versus(2);
        rules.colours = 3;
        let mut recording = Recording::new(rules, seed, vec!["human".into(); 2], Timestamp::UNIX_EPOCH).unwrap();
        for (left, right, ticks) in runs {
            let held = [left, right].map(|letters| Buttons::from_letters(&letters).unwrap());
            (0..ticks).for_each(|_| recording.game.tick(held, &mut Vec::new()));
            for board in recording.game.boards() {
                for (x, y) in board.steering().iter().flat_map(|steering| steering.piece().cells()) {
                    prop_assert!(y >= board.field().heights()[x]);
                }
            }
        }
        let replayed = replay(&recording.record().to_json())?;
        prop_assert_eq!(replayed.game, recording.game);
    }
}
