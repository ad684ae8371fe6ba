//! The fast core of pairs, and what the look-ahead AIs do with it: forms, tactics and late answers.

mod slow_thinker;

use glassbox::falling::{Buttons, FallingBot, FallingGame};
use glassbox::game::Game as _;
use glassbox::insight::Search;
use glassbox::pairs::ai::{Bot, Goal, Intent, Level, PairsSearch, Pattern, Question, analyze, study};
use glassbox::pairs::play::{Game, Options, Rival};
use glassbox::pairs::{Cell, Colour, Field, Grid, HEIGHT, Instructions, Setup, WIDTH, queue, resolve_all_with};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn field(text: &str) -> Field {
    text.parse::<Setup>().unwrap().grid.settled()
}

fn question(text: &str) -> Question {
    let setup: Setup = text.parse().unwrap();
    let mut question = Question::new(Level::Master, Goal::Versus, setup.grid.settled(), setup.queue);
    question.effort = 20;
    question
}

fn against(text: &str, other: &str) -> Question {
    let mut question = question(text);
    question.rival = Some(Rival::new(field(other), ["RG".parse().unwrap(), "BY".parse().unwrap()]));
    question
}

fn intent(question: Question) -> (Option<Intent>, u32) {
    let best = analyze(question).moves.remove(0).action;
    (best.intent, best.chain)
}

/// A red on the first column fires five links.
const STAIRS: &str = ".RGBYR\nRGBYRG\nRGBYRG\nRGBYRB";
const SECOND_STAIRS: &str = ".GBYR.\nRRGBYR\nBRGBYR\nYYGBYR";

#[test]
fn forms_are_named_in_any_colours_and_against_either_wall() {
    for (text, form) in [
        ("RG....\nRRG...\nGGB...", Some(Pattern::Gtr)),
        ("....YB\n...YBB\n...RYY", Some(Pattern::Gtr)),
        (".RG...\nRGB...\nRGB...\nRGB...", Some(Pattern::Stairs)),
        ("YB....\nBG....\nYBG...\nYBG...", Some(Pattern::Sandwich)),
        ("RGBY..\nGBYR..\nBYRG..", None),
    ] {
        assert_eq!(study(&field(text)).form.map(|(form, _)| form), form, "{text}");
    }
}

#[test]
fn a_study_finds_the_trigger_and_the_links_where_they_stand() {
    let read = study(&field(".RG...\nRGB...\nRGBY..\nRGBYY."));
    let (cells, colour) = read.trigger.unwrap();
    assert_eq!((cells.iter().collect::<Vec<_>>(), colour), (vec![(3, 2)], Colour::Blue));
    assert_eq!(read.links.iter().map(|cells| cells.len()).collect::<Vec<_>>(), [4, 4, 4]);
    assert!(read.links[1].contains(2, 3));
}

#[test]
fn it_builds_the_form_that_it_is_told_to() {
    for form in Pattern::ALL {
        let builds = |seed: &u16| {
            let mut field = Field::default();
            queue(*seed, 4).windows(3).take(16).any(|shown| {
                let mut question = Question::new(Level::Normal, Goal::Chain, field, shown.to_vec());
                question.form = Some(form);
                field.place(shown[0], analyze(question).moves[0].action.placement);
                field.resolve();
                study(&field).form.is_some_and(|(built, _)| built == form)
            })
        };
        assert!((2001..2011).filter(builds).count() >= 9, "{form:?}");
    }
}

#[test]
fn it_counters_in_time_and_builds_while_there_is_more() {
    let mut threatened = against(&format!("{SECOND_STAIRS}\nqueue: RR BY GG"), "......");
    threatened.threat.nuisance = 40;
    assert_eq!(intent(threatened.clone()), (Some(Intent::Counter), 5));
    assert!(analyze(threatened.clone()).remark.unwrap().to_string().starts_with("40 nuisance will fall"));
    threatened.threat.spare_pairs = 12;
    assert_eq!(intent(threatened).1, 0);
}

#[test]
fn it_finishes_a_field_that_cannot_answer_and_holds_against_one_that_can() {
    let own = format!("{SECOND_STAIRS}\nqueue: RR BY GG");
    assert_eq!(intent(against(&own, &"OOOOOO\n".repeat(9))), (Some(Intent::Finish), 5));
    let held = analyze(against(&own, STAIRS));
    assert_eq!(held.moves[0].action.chain, 0);
    assert!(held.remark.unwrap().to_string().starts_with("The opponent could fire"));
}

#[test]
fn the_opponents_threat_is_counted_in_pairs_and_not_in_clearing_time() {
    // Its chains come after other cells have cleared, which takes as long as several pairs.
    let cluttered = "ORGGGG\nRYYBOG\nGRBGBB\nBGGBGO\nYGRGRO\nGYRGRR";
    let remark = analyze(against("......\nqueue: RB GG", cluttered)).remark.unwrap().to_string();
    assert!(remark.starts_with("The opponent could fire"), "{remark}");
}

#[test]
fn it_harasses_a_buried_field_with_a_small_chain() {
    let games = (2001..2004).map(|seed| {
        let (mut field, other) = (Field::default(), field(&"OOOOOO\n".repeat(6)));
        queue(seed, 4).windows(3).take(24).any(|shown| {
            let mut question = Question::new(Level::Hard, Goal::Versus, field, shown.to_vec());
            question.rival = Some(Rival::new(other, [shown[0], shown[1]]));
            let best = analyze(question).moves.remove(0).action;
            field.place(shown[0], best.placement);
            field.resolve();
            best.intent == Some(Intent::Harass) && (2..=4).contains(&best.chain) && field != Field::default()
        })
    });
    assert!(games.filter(|has_harassed| *has_harassed).count() >= 1);
}

#[test]
fn it_leaves_room_in_the_spawn_column_for_stray_nuisance() {
    let cost_of_filling = |nuisance: u32| {
        let mut asked = against(&format!("{}queue: GB RG", "OOOOOO\n".repeat(10)), "......");
        asked.threat.nuisance = nuisance;
        let moves = analyze(asked).moves;
        let danger = |label| moves.iter().find(|each| each.label.to_string() == label).unwrap().terms.get("danger");
        danger("Column 1, right") - danger("Column 3, right")
    };
    assert!(cost_of_filling(0) > 0.0 && cost_of_filling(5) > cost_of_filling(0) + 10_000.0);
}

#[test]
fn master_remembers_the_pairs_that_the_other_side_was_shown_and_no_others() {
    let mut game = Game::new(Options::versus(1), 2001).unwrap();
    let mut watchers = [Goal::Versus, Goal::Chain].map(|goal| Bot::new(Level::Master, goal));
    let mut known = [Vec::new(), Vec::new()];
    // The other side drops four pairs before this one drops its first, and gets its second.
    while game.boards()[0].placed() == 0 || game.boards()[0].steering().is_none() {
        let mut buttons = [Buttons::NONE; 2];
        buttons[usize::from(game.boards()[1].placed() < 4)] = Buttons::DOWN;
        game.tick(buttons, &mut Vec::new());
        assert_eq!(game.winner(), None);
        for (watcher, known) in watchers.iter_mut().zip(&mut known) {
            watcher.question(&game.sight(0)).into_iter().for_each(|question| *known = question.queue);
        }
    }
    let shown = game.boards()[1].placed() as usize + game.sight(1).queue.len();
    assert!(shown > 5);
    assert_eq!(known, [&queue(2001, 4)[1..shown], &queue(2001, 4)[1..4]]);
}

#[test]
fn it_digs_itself_out() {
    let buried = against(
        "RRROOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nOOOOOO\nqueue: RR GG BB",
        "......",
    );
    assert_eq!(intent(buried).0, Some(Intent::Dig));
}

#[test]
fn a_dead_field_and_an_empty_queue_have_no_move() {
    for text in [&format!("{}queue: RG", "OOOOOO\n".repeat(13)), "RRR..."] {
        assert_eq!(analyze(against(text, STAIRS)).moves, []);
    }
    let full = analyze(against(&format!("OO.OOO\nOO.OOO\n{}queue: RG", "OOOOOO\n".repeat(11)), STAIRS));
    assert!(!full.moves.is_empty() && full.moves.iter().all(|candidate| candidate.loses));
}

#[test]
fn the_number_of_threads_does_not_change_the_answer() {
    let with = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| analyze(against(&format!("{SECOND_STAIRS}\nqueue: GB BY"), STAIRS)))
    };
    assert_eq!(with(1), with(5));
}

#[test]
fn on_a_slow_machine_master_plays_its_best_so_far() {
    let mut rules = Options::solo();
    rules.pair_limit = Some(24);
    let (game, unfinished) = slow_thinker::play::<Game, _>(rules, 2001, Bot::new(Level::Master, Goal::Chain), 12);
    let tally = game.boards()[0].tally();
    assert!(unfinished >= 12 && tally.pairs == 24 && tally.longest_chain >= 4, "{unfinished} {tally:?}");
    assert!(!PairsSearch::start(question("RRR...\nqueue: GB")).report().moves.is_empty());
}

fn fields() -> impl Strategy<Value = Field> {
    (2..=6usize)
        .prop_flat_map(|kinds| prop::collection::vec(prop::collection::vec(0..kinds, 0..=HEIGHT), WIDTH))
        .prop_map(|columns| {
            let mut grid = Grid::default();
            for (x, column) in columns.iter().enumerate() {
                for (y, kind) in column.iter().enumerate() {
                    grid.set(x, y, Colour::ALL.get(*kind).map_or(Cell::Nuisance, |colour| Cell::Colour(*colour)));
                }
            }
            grid.settled()
        })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_set_of_instructions_resolves_as_the_rules_do(fields in prop::collection::vec(fields(), 0..200)) {
        let mut expected = fields.clone();
        let chains: Vec<_> = expected.iter_mut().map(Field::resolve).collect();
        for instructions in Instructions::available() {
            let mut fields = fields.clone();
            prop_assert_eq!(&resolve_all_with(instructions, &mut fields), &chains, "{}", instructions.name());
            prop_assert_eq!(&fields, &expected);
        }
    }
}

#[test]
fn it_takes_an_all_clear_and_strikes_with_the_bonus() {
    let best = analyze(against("RR....\nqueue: RR GB YG", "GB....")).moves.remove(0).action;
    assert_eq!(best.chain, 1);
    let mut holding = against("RRR.GB\nqueue: RY GB YG", "GRGR..");
    assert_eq!(intent(holding.clone()).1, 0);
    holding.all_clear = true;
    assert_eq!(intent(holding), (Some(Intent::Harass), 1));
}

#[test]
fn a_sight_knows_the_tick_at_which_the_other_sides_chain_ends() {
    let mut game = Game::new(Options::versus(1), 2001).unwrap();
    let mut bots = [Level::Hard, Level::Easy].map(|level| Bot::new(level, Goal::Versus));
    let (mut expected, mut checked) = (None, 0);
    while game.outcome().is_none() {
        let (sight, is_firing) = (game.sight(1), game.boards()[0].chain().links > 0);
        if let Some(tick) = expected.take_if(|_| !is_firing) {
            assert_eq!(game.moment(), tick);
            checked += 1;
        }
        if is_firing && sight.piece == Some(glassbox::pairs::Piece::SPAWN) && sight.spare_ticks > 0 {
            expected = Some(game.moment() + sight.spare_ticks);
        }
        let buttons = [0, 1].map(|seat| {
            let sight = game.sight(seat);
            bots[seat].question(&sight).into_iter().for_each(|question| bots[seat].accept(&analyze(question), true));
            bots[seat].buttons(&sight)
        });
        game.tick(buttons, &mut Vec::new());
    }
    assert!(checked > 0);
}

#[test]
fn twins_part_at_their_first_pair() {
    for seed in 2001..2006 {
        let mut game = Game::new(Options::versus(1), seed).unwrap();
        glassbox::pairs::ai::play_out(&mut game, &[Level::Easy; 2].map(|level| Bot::new(level, Goal::Versus)));
        let record = glassbox::game::Record::new(&game, seed, vec!["easy".into(); 2], jiff::Timestamp::UNIX_EPOCH);
        let [first, second] = [0, 1].map(|seat| <Game as glassbox::game::Coached>::turns(&record, seat).unwrap());
        assert!([1, 8].iter().all(|turn| first[*turn].position.field != second[*turn].position.field));
    }
}
