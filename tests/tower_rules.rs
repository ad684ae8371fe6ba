//! The tower's rules, formats, model, AIs and records.

use glassbox::game::{Record, Recording, play_out};
use glassbox::games::AnyRecord;
use glassbox::tower::ai::{Level, Question, analyze, solve};
use glassbox::tower::model::{Block, Model, Statics};
use glassbox::tower::play::{Game, Options, Style};
use glassbox::tower::{DVec2, IllegalMove, Layer, Place, Problem, Tower, opening, sample};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Top first, with spaces between the layers.
fn tower(layers: &str) -> Tower {
    layers.replace(' ', "\n").parse().unwrap()
}

fn at(layer: usize, slot: usize) -> Place {
    Place { layer, slot }
}

#[test]
fn illegal_moves_say_why() {
    let position = tower("#.. ### #.# ###");
    assert_eq!(position.play(at(2, 0), 1), Err(IllegalMove::TooHigh(2)));
    assert_eq!(position.play(at(1, 1), 1), Err(IllegalMove::NoBlock));
    assert_eq!(position.play(at(0, 1), 0), Err(IllegalMove::SlotTaken));
    assert_eq!(position.play(at(0, 1), 2), Ok(Some(tower("#.# ### #.# #.#"))));
    assert_eq!(tower(".#. #.# ###").check_legal(), Err(IllegalMove::UnfinishedTop));
    assert_eq!(tower("### #.. ###").check_legal(), Err(IllegalMove::Unstable));
}

#[test]
fn bad_grids_are_refused_with_their_line() {
    for (text, line, column, problem) in [
        ("", 1, 1, Problem::NoBlocks),
        ("###\n##", 2, 3, Problem::LayerWidth(2)),
        ("###\n#x#", 2, 2, Problem::BadSlot('x')),
        ("###\n\n...\n###", 3, 1, Problem::Floating(1)),
        (&"###\n".repeat(101), 101, 1, Problem::TooTall),
    ] {
        let error = text.parse::<Tower>().unwrap_err();
        assert_eq!((error.line, error.column, error.problem), (line, column, problem), "{text}");
    }
}

#[test]
fn grids_are_read_as_people_type_them() {
    for text in [
        "\u{feff}...\r\n# . #\r\n\r\n# # #\r\n",
        "```\n|# #|\n|###|\n+---+\n```",
        "# bottom first\n{\"layers\": [\"###\", \"#.#\"]}",
    ] {
        assert_eq!(text.parse(), Ok(tower("#.# ###")), "{text:?}");
    }
}

#[test]
fn a_block_at_an_offset_moves_the_outline_and_the_centre() {
    let margin_with_waist_at = |x: f64, y: f64| {
        let shift = |block: Block| Block {
            centre: block.centre + if block.layer == 1 { DVec2::new(x, y) } else { DVec2::ZERO },
            ..block
        };
        let blocks: Vec<Block> = tower("### .#. ###").places().map(Block::at).map(shift).collect();
        Statics::of_blocks(&blocks, Model::Layers).weakest().margin
    };
    assert_eq!(
        [margin_with_waist_at(0.0, 0.5), margin_with_waist_at(3.0, 0.0), margin_with_waist_at(4.0, 0.0)],
        [0.75, 0.75, -0.25]
    );
    assert_eq!(margin_with_waist_at(9.0, 0.0), -3.75);
}

#[test]
fn a_full_tower_tips_when_its_middle_passes_its_edge() {
    let statics = Statics::of(&Tower::full(18), Model::Layers);
    assert!((statics.first_to_tip().tipping_angle() - (3.75f64 / 13.5).atan().to_degrees()).abs() < 1e-9);
    assert_eq!(statics.lean(), 0.0);
}

#[test]
fn the_first_player_wins_just_when_zwick_proves_it() {
    for layers in 2..=30 {
        assert_eq!(
            solve(&Tower::full(layers)).unwrap().mover_wins,
            layers == 2 || (layers >= 4 && layers % 3 != 0),
            "{layers}"
        );
    }
}

fn played(start: Tower, levels: &[Level], seed: u64) -> Game {
    let (options, names) =
        (Options::new(levels.len(), Style::Strategy, start), levels.iter().map(Level::to_string).collect());
    let recording = Recording::<Game>::new(options, seed, names, Timestamp::UNIX_EPOCH).unwrap();
    let (mut agents, mut game) = (recording.agents().unwrap(), recording.game);
    play_out(&mut game, &mut agents).unwrap();
    assert!(game.is_over());
    game
}

#[test]
fn master_wins_100_of_100_won_positions() {
    let won = (0..).map(|seed| (seed, sample(seed, true))).filter(|(_, tower)| solve(tower).unwrap().mover_wins);
    for (seed, start) in won.take(100) {
        assert_eq!(played(start, &[Level::Master, Level::ALL[seed as usize % 5]], seed).mover(), 1, "seed {seed}");
    }
}

#[test]
fn alone_master_builds_the_tallest_tower_there_is() {
    assert_eq!(played(Tower::full(18), &[Level::Master], 1).tower().layers().len(), 51);
}

#[test]
fn the_odds_depend_on_how_many_play() {
    // The middle block ends the game at once. A side block leaves one more, for the next player.
    let mut question = Question::new(Level::Master, tower("### ###"));
    question.players = 3;
    let moves = analyze(&question).moves;
    assert!(moves.iter().all(|candidate| candidate.action.odds == Some(1.0)));
    question.players = 2;
    let odds: Vec<_> =
        analyze(&question).moves.iter().map(|candidate| (candidate.action.pull.slot, candidate.action.odds)).collect();
    assert_eq!((odds[0], odds[1].1, odds[2].1), ((1, Some(1.0)), Some(0.0), Some(0.0)));
}

#[test]
fn version_1_records_open_and_a_spoiled_one_is_refused() {
    let check = |text: &str| AnyRecord::from_bytes(text.as_bytes()).and_then(|record| record.check());
    let strategy = include_str!("fixtures/tower-record-v1.json");
    assert_eq!((check(strategy), check(include_str!("fixtures/tower-hands-on-record-v1.json"))), (Ok(()), Ok(())));
    for (from, to, cause) in [
        ("\"fell\": true", "\"fell\": false", "in turn 7, the block is never set down"),
        ("\"tower\"", "\"kites\"", "does not have"),
        ("\"layer\": ", "\"layer\": 9", "in turn 1"),
    ] {
        let message = check(&strategy.replace(from, to)).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

fn stacks() -> impl Strategy<Value = Tower> {
    let layer = (1u8..8).prop_map(|bits| Layer([0, 1, 2].map(|slot| bits >> slot & 1 == 1)));
    prop::collection::vec(layer, 1..30).prop_map(|layers| Tower::new(layers).unwrap())
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn polygons_and_rectangles_give_the_same_margins(tower in stacks()) {
        let statics = Statics::of(&tower, Model::Layers);
        prop_assert!((statics.weakest().margin - tower.margin()).abs() < 1e-8);
        prop_assert!((statics.first_to_tip().tipping_angle() - tower.tipping_angle()).abs() < 1e-6);
        prop_assert_eq!(statics.stands(), tower.margin() > 0.0);
    }

    #[test]
    fn turning_and_moving_a_whole_tower_changes_no_margin(tower in stacks(), angle in 0.0..6.3, x in -9.0..9.0) {
        let turn = DVec2::from_angle(angle);
        let moved = |block: Block| Block { centre: turn.rotate(block.centre) + DVec2::X * x, along: turn.rotate(block.along), ..block };
        let blocks: Vec<Block> = tower.places().map(Block::at).map(moved).collect();
        prop_assert!((Statics::of_blocks(&blocks, Model::Layers).weakest().margin - tower.margin()).abs() < 1e-4);
    }

    #[test]
    fn both_forms_read_back(tower in stacks()) {
        prop_assert_eq!(tower.to_string().parse(), Ok(tower.clone()));
        prop_assert_eq!(serde_json::json!({"layers": tower}).to_string().parse(), Ok(tower));
    }

    #[test]
    fn a_pull_is_safe_just_when_the_model_says_that_the_tower_stands(seed: u64) {
        let tower = sample(seed, true);
        for (pull, place) in tower.pulls().flat_map(|pull| tower.free_places().map(move |place| (pull, place))) {
            prop_assert_eq!(tower.is_safe(pull), tower.play(pull, place.slot)?.is_some_and(|after| after.margin() > 0.0));
        }
    }

    #[test]
    fn any_game_replays_from_its_record(seed: u64, levels in prop::collection::vec(prop::sample::select(Level::ALL[..3].to_vec()), 1..=4)) {
        let game = played(opening(seed, 6, 2), &levels, seed);
        let json = Record::new(&game, seed, levels.iter().map(Level::to_string).collect(), Timestamp::UNIX_EPOCH).to_json();
        prop_assert_eq!(Record::<Game>::from_bytes(json.as_bytes())?.replay()?, game);
    }
}
