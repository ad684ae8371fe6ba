//! The AIs of pairs, their hands, and the thinker that serves them.

use glassbox::falling::{Buttons, FallingBot, FallingGame};
use glassbox::game::Game as _;
use glassbox::insight::Analysis;
use glassbox::insight::thinker::{Answer, Request, Thinker};
use glassbox::pairs::ai::{Bot, Goal, Level, Move, PairsSearch, Question, analyze, play_out};
use glassbox::pairs::play::{Game, Options, Recording};
use glassbox::pairs::{Cell, Grid, Setup, WIDTH};
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn question(level: Level, goal: Goal, text: &str) -> Question {
    let setup: Setup = text.parse().unwrap();
    Question::new(level, goal, setup.grid.settled(), setup.queue)
}

const TWO_LINKS_READY: &str = "RG....\nRG....\nRG...B\nqueue: RG BY YY";

#[test]
fn greedy_scores_by_its_six_terms() {
    let best = analyze(question(Level::Greedy, Goal::Versus, "RRRBB.\nqueue: RG")).moves.remove(0);
    let expected = [
        ("chain", 100.0),
        ("cleared", 40.0),
        ("near_groups", 30.0),
        ("height", -5.0),
        ("contacts", 2.0),
        ("centre", -3.0),
    ];
    assert_eq!(best.terms.iter().collect::<Vec<_>>(), expected);
}

#[test]
fn greedy_fires_at_once_and_the_look_ahead_builds_unless_it_is_threatened_or_out_of_pairs() {
    let links = |question| analyze(question).moves[0].action.chain;
    assert_eq!(links(question(Level::Greedy, Goal::Versus, TWO_LINKS_READY)), 2);
    let mut building = question(Level::Normal, Goal::Versus, TWO_LINKS_READY);
    assert_eq!(links(building.clone()), 0);
    let mut threatened = building.clone();
    (threatened.threat.nuisance, threatened.points_per_nuisance) = (21, 17);
    assert_eq!(links(threatened), 2);
    building.pairs_left = Some(1);
    assert_eq!(links(building), 2);
}

#[test]
fn normal_builds_long_chains_through_the_buttons() {
    let mut rules = Options::solo();
    rules.pair_limit = Some(40);
    let mut recording = Recording::new(rules, 5001, vec!["normal".into()], Timestamp::UNIX_EPOCH).unwrap();
    play_out(&mut recording.game, &[Bot::new(Level::Normal, Goal::Chain)]);
    assert!(recording.game.boards()[0].tally().longest_chain >= 7);
}

#[test]
fn the_thinker_reports_on_the_way_drops_what_is_cancelled_and_speaks_json() {
    let asked = question(Level::Normal, Goal::Chain, TWO_LINKS_READY);
    let mut thinker = Thinker::<PairsSearch>::default();
    for request in [
        Request::Think { id: 1, question: asked.clone() },
        Request::Think { id: 2, question: asked.clone() },
        Request::Cancel { id: 1 },
    ] {
        thinker.receive(serde_json::from_str(&serde_json::to_string(&request).unwrap()).unwrap());
    }
    let mut answers: Vec<Answer<Analysis<Move>>> = Vec::new();
    while !thinker.is_idle() {
        answers.extend(
            thinker
                .work()
                .map(|answer| serde_json::from_str::<Answer<_>>(&serde_json::to_string(&answer).unwrap()).unwrap()),
        );
    }
    let last = answers.pop().unwrap();
    assert!(!answers.is_empty() && answers.iter().all(|answer| answer.id == 2 && !answer.done));
    assert_eq!((last.done, last.report), (true, analyze(asked)));
}

fn skylines() -> impl Strategy<Value = Setup> {
    prop::array::uniform6(prop_oneof![0usize..=13, 9usize..=12]).prop_map(|mut heights| {
        heights[2] = heights[2].min(11);
        let mut grid = Grid::default();
        (0..WIDTH).for_each(|x| (0..heights[x]).for_each(|y| grid.set(x, y, Cell::Nuisance)));
        Setup::new(grid, vec!["RG".parse().unwrap(), "BY".parse().unwrap()])
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_bot_reaches_every_placement_that_the_rules_allow(setup in skylines(), level in prop::sample::select(Level::ALL.to_vec())) {
        let mut rules = Options::solo();
        rules.start = Some(setup.clone());
        for placement in setup.grid.settled().placements() {
            let (mut game, mut bot) = (Game::new(rules.clone(), 1).unwrap(), Bot::new(level, Goal::Chain));
            bot.follow(vec![placement]);
            while game.boards()[0].placed() == 0 {
                game.tick([bot.buttons(&game.sight(0)), Buttons::NONE], &mut Vec::new());
            }
            let mut expected = setup.grid.settled();
            expected.place(setup.queue[0], placement);
            prop_assert_eq!(*game.boards()[0].field(), expected, "{:?}", placement);
        }
    }

    #[test]
    fn moves_are_legal_and_ranked_and_their_terms_add_up(setup in skylines(), level in prop::sample::select(Level::ALL[..3].to_vec())) {
        let field = setup.grid.settled();
        let moves = analyze(Question::new(level, Goal::Versus, field, setup.queue)).moves;
        prop_assert_eq!(moves.len(), field.placements().count());
        prop_assert!(moves.is_sorted_by_key(|candidate| (candidate.loses, -candidate.score)));
        for candidate in moves {
            prop_assert!(field.placements().any(|legal| legal == candidate.action.placement));
            prop_assert_eq!(candidate.score, candidate.terms.sum());
        }
    }
}
