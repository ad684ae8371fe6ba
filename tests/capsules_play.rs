//! Capsules in real time: timing, scores, garbage, rounds, bots and records.

use glassbox::capsules::ai::{Bot, Level, Question, analyze, play_out};
use glassbox::capsules::play::{Event, EventKind, Game, Options, Phase, Recording};
use glassbox::capsules::{Cell, Colour, Deal, HEIGHT, Half, Setup, Speed, WIDTH};
use glassbox::falling::{Buttons, FallingBot, FallingGame};
use glassbox::game::{Game as _, Record, RecordError};
use glassbox::games::AnyRecord;
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn started(rules: Options, seed: u64) -> Game {
    let mut game = Game::new(rules, seed).unwrap();
    until(&mut game, ["", ""], |event| event.kind == EventKind::Spawned);
    game
}

fn from(mut rules: Options, position: &str) -> Game {
    rules.start = Some(position.parse().unwrap());
    started(rules, 2)
}

fn solo(position: &str) -> Game {
    from(Options::solo(0, Speed::Med), position)
}

fn versus(position: &str) -> Game {
    from(Options::versus([0, 0], Speed::Low), position)
}

/// Holds each seat's buttons up to an event, and gives the ticks that took.
fn until(game: &mut Game, held: [&str; 2], is_wanted: impl Fn(&Event) -> bool) -> u32 {
    let mut has_happened = || {
        let mut events = Vec::new();
        game.tick(held.map(|letters| Buttons::from_letters(letters).unwrap()), &mut events);
        events.iter().any(&is_wanted)
    };
    (1..20_000).find(|_| has_happened()).expect("it never happened")
}

fn wait_after_drop(game: &mut Game) -> u32 {
    until(game, ["D", ""], |event| event.kind == EventKind::Locked);
    until(game, ["", ""], |event| event.kind == EventKind::Spawned)
}

/// A straight drop clears a red and a blue column, and leaves a yellow virus.
const DOUBLE: &str = "...RB...\n...RB...\nY..RB...\nqueue: RB";

#[test]
fn the_wait_after_a_lock_counts_its_row_its_rounds_its_falls_and_the_throw() {
    assert_eq!(wait_after_drop(&mut solo("Y.......")), 9 + 16 + 21);
    assert_eq!(wait_after_drop(&mut versus("Y.......")), 9 + 16);
    assert_eq!(wait_after_drop(&mut solo(&format!("...Y....{}", "\n........".repeat(13)))), 9 + 4 + 21);
    assert_eq!(wait_after_drop(&mut solo("...R....\n...R....\nY..R....\nqueue: RB")), 9 + 13 + 20 + 3 * 16 + 21);
}

#[test]
fn the_throw_takes_twice_as_long_on_low() {
    let waits = Speed::ALL.map(|speed| wait_after_drop(&mut from(Options::solo(0, speed), "Y.......")));
    assert_eq!(waits, [9 + 16 + 42, 9 + 16 + 21, 9 + 16 + 21]);
}

#[test]
fn key_repeat_carries_from_one_capsule_to_the_next() {
    let is_shift = |event: &Event| event.kind == EventKind::Shifted;
    for (charge, first_shift) in [(1, 16), (11, 6), (17, 6), (22, 1)] {
        let mut game = solo("Y.......");
        press(&mut game, &vec![Buttons::RIGHT; charge]);
        until(&mut game, ["D", ""], |event| event.kind == EventKind::Locked);
        until(&mut game, ["L", ""], |event| event.kind == EventKind::Spawned);
        assert_eq!(until(&mut game.clone(), ["L", ""], is_shift), first_shift, "after holding for {charge}");
        press(&mut game, &[Buttons::NONE]);
        assert_eq!(until(&mut game, ["L", ""], is_shift), 1, "a new press shifts at once");
    }
}

#[test]
fn two_runs_that_garbage_clears_attack_back() {
    let hit_after = |ticks| {
        let mut game = versus("RR.RBB..\nRR.RBB..\nRR.RBB.Y\nqueue: RB");
        until(&mut game, ["D", "R"], |event| event.kind == EventKind::Sent(2));
        press(&mut game, &vec![Buttons::NONE; ticks]);
        until(&mut game, ["", "D"], |event| event.kind == EventKind::Hit(2));
        game
    };
    // From either of the first two columns, each half lands on three of its colour.
    let is_aimed = |game: &Game| game.round_ticks() % 4 < 2;
    let mut game = (0..4).map(hit_after).find(is_aimed).unwrap();
    until(&mut game, ["", ""], |event| *event == Event { seat: 1, kind: EventKind::Sent(2) });
    assert_eq!(game.boards()[0].incoming(), [Colour::Red, Colour::Blue]);
}

#[test]
fn each_virus_of_one_capsule_scores_twice_the_last_up_to_32_times() {
    let mut game = solo("...RB...\n...RB...\n...RB...\nY.......\nqueue: RB");
    wait_after_drop(&mut game);
    assert_eq!(game.boards()[0].tally().score, 200 * (1 + 2 + 4 + 8 + 16 + 32));
    let rounds = "RRRRRRRR".parse::<Setup>().unwrap().bottle.rounds(Speed::Hi);
    assert_eq!((rounds[0].0.points, rounds[0].0.runs), (300 * (63 + 32 + 32), 1));
}

#[test]
fn a_cascades_rounds_know_where_their_cells_began() {
    let bottle = "b.......\nRRRR....\n........\nB.......\nB.......\nB.......".parse::<Setup>().unwrap().bottle;
    let (clear, origins) = bottle.rounds(Speed::Low)[1];
    assert!(clear.places.contains(0, 3) && origins.contains(0, 5) && !origins.contains(0, 3));
}

#[test]
fn two_runs_drop_their_colours_four_columns_apart_before_the_next_spawn() {
    let mut game = versus(DOUBLE);
    until(&mut game, ["D", ""], |event| event.kind == EventKind::Sent(2));
    assert_eq!(game.boards()[1].incoming(), [Colour::Red, Colour::Blue]);
    until(&mut game, ["", "L"], |event| event.kind == EventKind::Hit(2));
    let (victim, first) = (&game.boards()[1], game.round_ticks() as usize % 4);
    assert_eq!((victim.placed(), victim.steering()), (1, None));
    assert_eq!(
        [first, first + 4].map(|x| victim.bottle().get(x, 15)),
        [Colour::Red, Colour::Blue].map(|colour| Cell::Half(colour, None))
    );
}

#[test]
fn three_or_more_runs_take_every_second_column_and_four_is_the_most() {
    for (rows, count) in [("RRR.....\n...RB...", 3), ("RRR..BBB\n...RB...", 4), ("b.......\nRRR..BBB\n...RB...", 4)] {
        let mut game = versus(&format!("{rows}\n...RB...\n...RB...\nB.......\nB.......\nB......Y\nqueue: RB"));
        until(&mut game, ["D", "L"], |event| event.kind == EventKind::Hit(count));
        let columns: Vec<usize> = (0..WIDTH).filter(|x| game.boards()[1].bottle().is_filled(*x, HEIGHT - 1)).collect();
        assert!(
            columns.len() == count as usize && columns.windows(2).all(|pair| pair[1] == pair[0] + 2),
            "{columns:?}"
        );
    }
}

#[test]
fn one_run_sends_nothing() {
    let mut game = versus("...R....\n...R....\nY..R....\nqueue: RB");
    wait_after_drop(&mut game);
    assert_eq!((game.boards()[0].tally().viruses, game.boards()[1].incoming()), (3, &[][..]));
}

#[test]
fn two_finishes_on_one_tick_draw_and_three_rounds_win() {
    let mut game = versus("...R....\n...R....\n...R....\nqueue: RB");
    until(&mut game, ["D", "D"], |event| event.kind == EventKind::RoundEnded(None));
    for _ in 0..3 {
        assert_eq!(game.winner(), None);
        until(&mut game, ["", "D"], |event| event.kind == EventKind::RoundEnded(Some(1)));
    }
    assert_eq!((game.winner(), game.round()), (Some(1), 4));
}

#[test]
fn both_seats_get_the_seeds_capsules_and_their_own_levels() {
    let game = started(Options::versus([3, 9], Speed::Hi), 0x8988);
    for (board, level) in game.boards().iter().zip([3, 9]) {
        let deal = Deal::new(0x8988, level).unwrap();
        assert_eq!(
            (*board.bottle(), board.in_hand(), board.preview()),
            (deal.bottle, Some(deal.queue[0]), deal.queue[1])
        );
    }
}

#[test]
fn a_turn_button_held_from_before_the_spawn_does_not_turn() {
    let mut game = Game::new(Options::solo(0, Speed::Low), 2).unwrap();
    until(&mut game, ["AL", ""], |event| event.kind == EventKind::Shifted);
    assert_eq!(game.boards()[0].steering().unwrap().piece().turns(), 0);
}

#[test]
fn bad_rules_are_refused_by_name() {
    let refusal = |rules, seed| Game::new(rules, seed).unwrap_err().to_string();
    assert!(refusal(Options::solo(0, Speed::Low), 1).contains("seed 1 locks"));
    assert!(refusal(Options::solo(0, Speed::Low), 70_000).contains("too large"));
    assert!(refusal(Options::versus([0, 25], Speed::Low), 2).contains("no level 25"));
    let mut rules = Options::solo(0, Speed::Low);
    rules.start = Some("RRRRb...".parse().unwrap());
    assert!(refusal(rules, 2).contains("needs a virus"));
}

#[test]
fn a_marathon_splits_each_level_ends_after_the_last_and_replays() {
    let mut rules = Options::solo(23, Speed::Low);
    rules.marathon = true;
    let mut recording = Recording::new(rules, 0x8988, vec!["normal".into()], Timestamp::UNIX_EPOCH).unwrap();
    play_out(&mut recording.game, &[Bot::new(Level::Normal)]);
    let game = &recording.game;
    assert_eq!((game.phase(), game.winner()), (Phase::Over, Some(0)));
    assert_eq!(game.splits().iter().map(|split| split.level).collect::<Vec<_>>(), [23, 24]);

    let mut record = Record::<Game>::from_bytes(recording.record().to_json().as_bytes()).unwrap();
    assert_eq!(Recording::replay(&record).unwrap().game, *game);
    record.end.splits[0].ticks -= 1;
    assert!(matches!(Recording::replay(&record), Err(RecordError::Diverged(_))));
}

#[test]
fn a_version_1_record_replays() {
    let record = AnyRecord::from_bytes(include_bytes!("fixtures/capsules-record-v1.json")).unwrap();
    assert!(matches!(record, AnyRecord::Capsules(_)) && record.is_finished());
    assert_eq!(record.check(), Ok(()));
}

/// A game at some gravity, after some of the moves that `greedy` lists.
fn games() -> impl Strategy<Value = Game> {
    let picks = prop::collection::vec(0usize..6, 0..12);
    (2u16.., 0u8..=24, prop::sample::select(&Speed::ALL[..]), 0u32..500, picks).prop_map(
        |(seed, level, speed, placed, picks)| {
            let (mut rules, mut start) = (Options::solo(level, speed), Setup::default());
            (start.bottle, start.placed) = (Deal::new(seed, level).unwrap().bottle, placed);
            rules.start = Some(start);
            let mut game = started(rules, seed.into());
            for pick in picks {
                let moves = analyze(Question::about(&game.sight(0), Level::Greedy)).moves;
                let mut after = game.clone();
                press(&mut after, moves[pick % moves.len()].action.inputs.as_ref().unwrap());
                until(&mut after, ["", ""], |event| {
                    matches!(event.kind, EventKind::Spawned | EventKind::RoundEnded(_))
                });
                game = if after.phase() == Phase::Playing { after } else { game };
            }
            game
        },
    )
}

fn press(game: &mut Game, inputs: &[Buttons]) {
    inputs.iter().for_each(|held| game.tick([*held, Buttons::NONE], &mut Vec::new()));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn each_listed_moves_buttons_lock_the_real_games_capsule_at_the_listed_cells(game in games()) {
        let moves = analyze(Question::about(&game.sight(0), Level::Greedy)).moves;
        prop_assert!(!moves.is_empty());
        for candidate in moves {
            let (mut played, mut expected) = (game.clone(), *game.boards()[0].bottle());
            press(&mut played, &candidate.action.inputs.unwrap());
            expected.lock(&candidate.action.cells);
            prop_assert_eq!(*played.boards()[0].bottle(), expected);
            prop_assert_eq!(played.boards()[0].placed(), game.boards()[0].placed() + 1);
        }
    }

    #[test]
    fn a_bot_of_any_pace_reaches_any_listed_move(game in games(), level in prop::sample::select(&Level::ALL[..])) {
        for candidate in analyze(Question::about(&game.sight(0), Level::Greedy)).moves {
            let (mut played, mut bot) = (game.clone(), Bot::new(level));
            bot.obey(&candidate.action);
            while played.boards()[0].steering().is_some() {
                let held = bot.buttons(&played.sight(0));
                press(&mut played, &[held]);
            }
            for &Half(x, y, colour) in candidate.action.cells.halves() {
                prop_assert_eq!(played.boards()[0].bottle().get(x, y).colour(), Some(colour), "{}", candidate.label);
            }
        }
    }

    #[test]
    fn any_buttons_in_a_match_replay_to_the_same_game(
        seed in 2u64..65536,
        runs in prop::collection::vec(("[LRDAB]{0,3}", "[LRDAB]{0,3}", 1usize..40), 0..200),
    ) {
        let players = vec!["human".to_owned(); 2];
        let mut recording = Recording::new(Options::versus([20, 2], Speed::Hi), seed, players, Timestamp::UNIX_EPOCH).unwrap();
        for (left, right, ticks) in runs {
            let held = [&left, &right].map(|letters| Buttons::from_letters(letters).unwrap());
            (0..ticks).for_each(|_| recording.game.tick(held, &mut Vec::new()));
        }
        let replayed = Recording::replay(&Record::from_bytes(recording.record().to_json().as_bytes())?)?;
        prop_assert_eq!(replayed.game, recording.game);
    }
}
