//! Each trace ends in what its algorithm gives with no tracer, on seeded positions.

use glassbox::autochess::solve::{Method, Request, solve};
use glassbox::autochess::{self, Roster, set::Set};
use glassbox::game::Fields;
use glassbox::game::trace::{Figure, MOST_STEPS, Study, Tone, Trace, Traced};
use glassbox::insight::{Analysis, Level};
use glassbox::locale::{Message, ToMessage};
use glassbox::tower::model::{Model, Statics};
use glassbox::tower::physics::Experiment;
use glassbox::{capsules, pairs, tower};

type Pairs = pairs::play::Game;
type Capsules = capsules::play::Game;
type Tower = tower::play::Game;
type AutoChess = autochess::play::Game;

const SEEDS: std::ops::RangeInclusive<u64> = 1..=30;

fn subject<G: Traced>(field: &str, value: impl ToString) -> G::Subject {
    G::read_subject(&[(field.to_owned(), value.to_string())].into_iter().collect::<Fields>()).unwrap()
}

fn run<G: Traced>(subject: &G::Subject, id: &str) -> Result<Trace<G::Board>, Message> {
    let algorithm = G::ALGORITHMS.iter().position(|algorithm| algorithm.id == id).unwrap();
    let trace = Study::<G> { subject: subject.clone(), algorithm, step: 0 }.trace()?;
    let lines = G::ALGORITHMS[algorithm].title.to_message().form("outline").to_string().lines().count();
    assert!((1..=MOST_STEPS).contains(&trace.steps.len()), "{id}: {}", trace.steps.len());
    for (number, step) in trace.steps.iter().enumerate() {
        let words = step.sentence.to_string();
        assert!(words.ends_with('.') && !words.contains(['{', '\n']) && !words.contains("trace-"), "{id}: {words}");
        assert!((1..=lines).contains(&step.line) && !step.figures.is_empty(), "{id}: {words}");
        assert!(step.marks.iter().flat_map(|mark| &mark.places).all(|(x, y)| *x < trace.size.0 && *y < trace.size.1));
        for figure in &step.figures {
            assert!(!matches!(figure, Figure::Tree(node) if trace.tree[*node].at(number).is_none()), "{id}: {words}");
        }
    }
    // A browser's worker sends it this way.
    let sent: Trace<G::Board> = serde_json::from_str(&serde_json::to_string(&trace).unwrap()).unwrap();
    assert_eq!((&sent.boards, sent.steps.len()), (&trace.boards, trace.steps.len()));
    Ok(trace)
}

/// An argument of the last sentence.
fn said<B>(trace: &Trace<B>, name: &str) -> String {
    trace.steps.last().unwrap().sentence.argument(name).unwrap().to_string()
}

fn number(text: impl ToString) -> f64 {
    text.to_string().replace(',', "").parse().unwrap()
}

fn assert_plays<B, M>(trace: &Trace<B>, analysis: &Analysis<M>) {
    assert_eq!(said(trace, "play"), analysis.moves[0].label.to_string());
    assert!((number(said(trace, "score")) - analysis.moves[0].score).abs() < 0.006);
}

/// The children of the root as they end: each one's label and value.
fn first_moves<B>(trace: &Trace<B>) -> Vec<(String, Message)> {
    let firsts = trace.tree.iter().filter(|node| node.parent == Some(0));
    firsts.map(|node| (node.label.to_string(), node.states.last().unwrap().value.clone())).collect()
}

fn pairs_analysis(setup: &pairs::Setup, level: Level) -> Analysis<pairs::ai::Move> {
    pairs::ai::analyze(pairs::ai::Question::new(
        level,
        pairs::ai::Goal::Chain,
        setup.grid.settled(),
        setup.queue.clone(),
    ))
}

#[test]
fn breadth_first_search_takes_each_cell_once_and_finds_the_groups() {
    for setup in SEEDS.map(|seed| subject::<Pairs>("seed", seed)) {
        let (trace, groups) = (run::<Pairs>(&setup, "groups").unwrap(), setup.grid.settled().groups());
        let sizes: Vec<f64> =
            trace.steps.iter().filter_map(|step| step.sentence.argument("cells").map(number)).collect();
        assert_eq!(sizes, groups.iter().map(|group| f64::from(group.cells.len())).collect::<Vec<_>>());
        let taken = trace.steps.iter().filter(|step| step.sentence.key() == Some("trace-groups-take"));
        assert_eq!(taken.count() as f64, sizes.iter().sum::<f64>());
        assert_eq!(number(said(&trace, "groups")), groups.len() as f64);
    }
}

#[test]
fn the_chain_loops_end_where_the_rules_do() {
    let mut longest = [0; 2];
    for seed in SEEDS {
        let trace = run::<Pairs>(&subject::<Pairs>("seed", seed), "chain").unwrap();
        let mut field = trace.boards[trace.steps[0].board].settled();
        let chain = field.resolve();
        assert_eq!(trace.boards[trace.steps.last().unwrap().board], *field.grid());
        assert_eq!(
            [number(said(&trace, "links")), number(said(&trace, "points"))],
            [chain.links, chain.score].map(f64::from)
        );

        let trace = run::<Capsules>(&subject::<Capsules>("seed", seed), "chain").unwrap();
        let mut bottle = trace.boards[trace.steps[0].board].bottle;
        let cascade = bottle.resolve();
        assert_eq!(trace.boards[trace.steps.last().unwrap().board].bottle, bottle);
        assert_eq!(
            [number(said(&trace, "rounds")), number(said(&trace, "viruses"))],
            [cascade.rounds, cascade.viruses].map(f64::from)
        );
        longest = [longest[0].max(chain.links), longest[1].max(cascade.rounds)];
    }
    assert!(longest.iter().all(|longest| *longest > 1), "{longest:?}");
}

#[test]
fn greedy_scoring_ends_in_greedys_move_in_three_games() {
    for seed in SEEDS {
        let setup = subject::<Pairs>("seed", seed);
        assert_plays(&run::<Pairs>(&setup, "greedy").unwrap(), &pairs_analysis(&setup, Level::Greedy));
        let bottle = subject::<Capsules>("seed", seed);
        let question = capsules::ai::Question::new(Level::Greedy, bottle.0.clone());
        assert_plays(&run::<Capsules>(&bottle, "greedy").unwrap(), &capsules::ai::analyze(question));
        let tower = tower::sample(seed, true);
        let analysis = tower::ai::analyze(&tower::ai::Question::new(Level::Greedy, tower.clone()));
        assert_plays(&run::<Tower>(&Experiment::new(tower), "greedy").unwrap(), &analysis);
    }
}

#[test]
fn the_beam_keeps_the_best_fields_by_the_terms_that_it_shows_and_ends_in_easys_move() {
    for seed in SEEDS {
        let mut setup = subject::<Pairs>("seed", seed);
        setup.queue.truncate(1 + seed as usize % 3);
        let trace = run::<Pairs>(&setup, "beam").unwrap();
        assert_plays(&trace, &pairs_analysis(&setup, Level::Easy));
        let ranked = trace.steps.iter().filter_map(|step| Some((step, step.sentence.argument("value")?)));
        assert!(ranked.clone().count() > 16);
        for (step, value) in ranked {
            let (Figure::Bars { terms, .. }, Figure::Gallery(_, beam)) = (&step.asides[0], &step.figures[0]) else {
                panic!()
            };
            assert_eq!(terms.iter().flat_map(|(_, value)| *value).sum::<f64>(), number(value));
            assert!(beam.iter().map(|field| number(&field.caption)).is_sorted_by(|a, b| a >= b));
            assert!(beam.iter().filter(|field| field.tone == Tone::Kept).count() <= 8);
        }
    }
}

#[test]
fn both_searches_of_capsules_end_in_hards_ranking_and_their_trees_agree_with_it() {
    use capsules::ai::{Method, Question, analyze};
    for seed in SEEDS {
        let mut position = subject::<Capsules>("seed", seed);
        position.0.queue.truncate(if seed % 5 == 0 { 1 } else { 2 });
        for (id, method) in [("expectimax", Method::Expectimax), ("mcts", Method::Mcts)] {
            let mut question = Question::new(Level::Hard, position.0.clone());
            (question.seen, question.method) = (position.1, method);
            let (trace, analysis) = (run::<Capsules>(&position, id).unwrap(), analyze(question));
            assert_plays(&trace, &analysis);
            let firsts = first_moves(&trace);
            for candidate in &analysis.moves {
                let name = candidate.action.cells.label(&Default::default()).form("short").to_string();
                let mut values = firsts.iter().filter(|(label, _)| *label == name).map(|(_, value)| value);
                assert!(
                    match candidate.visits {
                        Some(visits) => values.any(|value| value.argument("visits") == Some(&visits.to_message())),
                        None => values.any(|value| number(value) == candidate.score),
                    },
                    "{id} of seed {seed}: {name}"
                );
            }
        }
    }
}

#[test]
fn a_networks_largest_share_of_a_bottle_is_the_overlays() {
    for seed in SEEDS {
        let position = subject::<Capsules>("seed", seed);
        let (trace, shares) =
            (run::<Capsules>(&position, "network").unwrap(), capsules::ai::network_shares(&position.0));
        for (step, (place, frames)) in trace.steps[1..].iter().zip(&shares) {
            let seconds = number(step.sentence.argument("share").unwrap().argument("amount").unwrap());
            assert!(step.marks[0].places == [*place] && (seconds - frames / 60.0).abs() < 0.051);
        }
        let links = number(said(&run::<Pairs>(&subject::<Pairs>("seed", seed), "network").unwrap(), "links"));
        assert!((2.0..19.0).contains(&links), "{links}");
    }
}

#[test]
fn the_towers_traces_end_in_its_margin_and_its_winner() {
    for seed in SEEDS {
        let tower = tower::sample(seed, seed % 3 > 0);
        let trace = run::<Tower>(&Experiment::new(tower.clone()), "balance").unwrap();
        assert!((number(said(&trace, "margin")) - tower.margin()).abs() < 0.006);
        let stands = trace.steps.last().unwrap().sentence.key() == Some("trace-balance-stands");
        assert_eq!(stands, Statics::of(&tower, Model::Layers).stands());

        for tower in [tower, subject::<Tower>("seed", seed).tower] {
            let verdict = run::<Tower>(&Experiment::new(tower.clone()), "minimax").ok().map(|trace| {
                let root = trace.tree[0].states.last().unwrap();
                // The root is won just if one of its children is lost.
                assert_eq!(
                    root.tone == Tone::Kept,
                    first_moves(&trace).iter().any(|(_, value)| value.key() == Some("trace-loses-in"))
                );
                (root.tone == Tone::Kept, number(root.value.argument("moves").unwrap()) as u32)
            });
            assert_eq!(verdict, tower::ai::solve(&tower).map(|outcome| (outcome.mover_wins, outcome.moves)));
        }
    }
}

#[test]
fn the_planners_methods_end_in_their_teams() {
    for seed in SEEDS {
        let (roster, mut request) = subject::<AutoChess>("seed", seed);
        request.size = 3 + seed as u8 % 7;
        for (id, method) in [("greedy", Method::Greedy), ("backtracking", Method::Exact), ("dp", Method::Dp)] {
            let trace = run::<AutoChess>(&(roster.clone(), request.clone()), id).unwrap();
            let solution = solve(&roster, &request, method).unwrap();
            assert_eq!(trace.boards[trace.steps.last().unwrap().board].team, solution.teams[0].team);
            assert_eq!(trace.tree.len(), solution.tree.len());
            if method == Method::Dp {
                let states = trace.steps.iter().filter_map(|step| step.sentence.argument("states")).map(number);
                assert_eq!(1.0 + states.sum::<f64>(), solution.nodes as f64);
            }
        }
    }
}

#[test]
fn a_large_search_is_summarised_and_still_ends_in_its_result() {
    let tall = Experiment::new(tower::Tower::full(100));
    let trace = run::<Tower>(&tall, "minimax").unwrap();
    assert!(
        trace.steps.iter().any(|step| step.sentence.to_string().contains("more positions are solved in the same way"))
    );
    assert_eq!(
        trace.tree[0].states.last().unwrap().tone == Tone::Kept,
        tower::ai::solve(&tall.tower).unwrap().mover_wins
    );
    assert!(said(&run::<Tower>(&tall, "greedy").unwrap(), "skipped").contains("moves are scored in the same way"));

    let set = (Set::default().roster().clone(), Request::default());
    assert!(said(&run::<AutoChess>(&set, "dp").unwrap(), "refusal").contains("500,000 states"));
}

fn survive<G: Traced>(subject: G::Subject) -> usize {
    G::ALGORITHMS.iter().filter(|algorithm| run::<G>(&subject, algorithm.id).is_ok()).count()
}

#[test]
fn a_position_with_little_to_do_gives_a_trace_or_a_reason() {
    let full = "RGBYRG\nBYRGBY\n".repeat(6);
    let fields = ["......", "RRRR..\nqueue: RB", "RRRG..", "R.....\n......\nqueue: GG", &format!("{full}queue: RB")];
    assert_eq!(fields.map(|text| survive::<Pairs>(subject::<Pairs>("position", text))), [2, 5, 3, 5, 3]);
    let bottles =
        ["........\nqueue: RB", "RRR.....", "RRR.....\nqueue: RR BB", "r.......\n........\nRY......\nqueue: YB"];
    assert_eq!(bottles.map(|text| survive::<Capsules>(subject::<Capsules>("position", text))), [1, 2, 5, 5]);
    let towers = ["###", "#..\n#..", "###\n.#.", "###\n#..\n###"];
    assert_eq!(towers.map(|text| survive::<Tower>(subject::<Tower>("position", text))), [2, 1, 3, 2]);
    let mut request = Request::default();
    request.budget = Some(1);
    assert_eq!(survive::<AutoChess>((Roster::textbook(), request)), 0);
}

fn assert_link_returns<G: Traced>() {
    let study = Study::<G> { subject: subject::<G>("seed", 7), algorithm: 2, step: 11 };
    assert_eq!(Study::<G>::read(&study.request().fields).unwrap(), study);
}

#[test]
fn a_study_comes_back_from_its_request() {
    assert_link_returns::<Pairs>();
    assert_link_returns::<Capsules>();
    assert_link_returns::<Tower>();
    assert_link_returns::<AutoChess>();
}
