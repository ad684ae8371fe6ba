//! The searches of capsules: their odds, combos, visits and late answers.

mod slow_thinker;

use glassbox::capsules::ai::{Bot, Level, Method, Question, analyze};
use glassbox::capsules::play::{Game, Options};
use glassbox::capsules::{Capsule, Deal, Setup, Speed, Transitions};

fn question(text: &str, method: Method) -> Question {
    let mut question = Question::new(Level::Master, text.parse().unwrap());
    question.method = method;
    question
}

fn dealt(method: Method) -> Question {
    let Deal { bottle, queue, .. } = Deal::new(0x8988, 12).unwrap();
    let mut setup = Setup::default();
    (setup.bottle, setup.queue, setup.speed) = (bottle, queue[..2].to_vec(), Some(Speed::Hi));
    question(&serde_json::to_string(&setup).unwrap(), method)
}

#[test]
fn the_odds_lean_to_what_has_followed() {
    let [last, next, other]: [Capsule; 3] = ["RB", "YY", "BB"].map(|text| text.parse().unwrap());
    let mut seen = Transitions::default();
    (0..9).for_each(|_| seen.note(last, next));
    let chance = |after| {
        let odds = seen.after(after);
        (odds.shares().find(|(capsule, _)| *capsule == next).unwrap().1, odds.total())
    };
    assert_eq!((chance(last), chance(other)), ((11, 27), (2, 18)));
}

#[test]
fn a_tree_search_counts_visits_and_spends_most_near_the_top() {
    let moves = analyze(dealt(Method::Mcts)).moves;
    let visits: Vec<u32> = moves.iter().map(|candidate| candidate.visits.unwrap()).collect();
    assert!(visits.len() > 2 && visits[0] > visits[visits.len() - 1], "{visits:?}");
    assert_eq!(analyze(dealt(Method::Expectimax)).moves[0].visits, None);
}

#[test]
fn only_a_match_values_a_combo() {
    let mut asked = question("RB......\nRB......\nRB....Y.\nqueue: RB YY", Method::Expectimax);
    assert!(analyze(asked.clone()).moves[0].terms.iter().all(|(name, _)| name != "combo"));
    asked.is_match = true;
    let best = analyze(asked).moves.remove(0);
    assert!(best.terms.get("combo") > 0.0 && best.action.viruses == 6, "{best:?}");
}

#[test]
fn a_blocked_or_cleared_bottle_and_an_empty_queue_have_no_move() {
    let blocked = "RYBRYBRY\nYBRYBRYB\n".repeat(8) + "queue: RB";
    for text in [blocked.as_str(), "rb......\nqueue: RB", "R......."] {
        for method in [Method::Expectimax, Method::Mcts] {
            assert_eq!(analyze(question(text, method)).moves, []);
        }
    }
}

#[test]
fn the_number_of_threads_does_not_change_the_answer() {
    let with = |threads| {
        rayon::ThreadPoolBuilder::new()
            .num_threads(threads)
            .build()
            .unwrap()
            .install(|| analyze(dealt(Method::Expectimax)))
    };
    assert_eq!(with(1), with(5));
}

#[test]
fn on_a_slow_machine_master_plays_its_best_so_far() {
    let (game, unfinished) =
        slow_thinker::play::<Game, _>(Options::solo(10, Speed::Hi), 4000, Bot::new(Level::Master), 16);
    assert!(unfinished > 20 && game.splits().len() == 1, "{unfinished}");
}
