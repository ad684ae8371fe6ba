//! The chain builder: a beam search down each of several guessed futures.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::beam::{Beam, Find, Judge, LINK, MAX_DEPTH, Node};
use super::evaluation::Evaluation;
use super::level::Effort;
use super::moves::{a_chain, describe_firing, distinct_placements};
use super::{Move, Question};
use crate::insight::{Analysis, Candidate, Progress, TermInfo, Terms};
use crate::pairs::queue::palette;
use crate::pairs::{Colour, Pair, Placement};

pub(super) const TERMS: [TermInfo; 7] = [
    TermInfo {
        name: "outlook",
        label: "Chain outlook",
        help: "About 1,000 a link for the best chain that the search found after this move, averaged over its \
               guesses at the unseen pairs. It gives up early on moves that start badly.",
    },
    TermInfo {
        name: "fires",
        label: "Firing now",
        help: "The chain that this move fires, at about 1,000 a link. It gains a bonus when it is the attack \
               that the AI was building, or cancels a serious threat.",
    },
    TermInfo {
        name: "potential",
        label: "Chain ready",
        help: "The longest chain that one to three more cells would fire. A high trigger that lacks few cells \
               counts for more.",
    },
    TermInfo { name: "connections", label: "Connections", help: "Neighbours of one colour: the stuff of later links." },
    TermInfo {
        name: "shape",
        label: "Shape",
        help: "A cost for steps between columns, and for straying from a shallow bowl with an open middle.",
    },
    TermInfo {
        name: "danger",
        label: "Danger",
        help: "A cost for a tall third column, and for nuisance on the field or about to fall on it.",
    },
    TermInfo {
        name: "waste",
        label: "Waste",
        help: "A cost for each coloured cell spent on a chain too small to matter.",
    },
];

/// Makes the chain that the AI was waiting for outrank any hope of a longer one.
const PAYOFF_BONUS: i32 = 6 * LINK;
/// The field after one move says less than the search does, so its terms are scaled down by this.
const FIRST_FIELD_DIVISOR: i32 = 2;

/// The best chain below each first move, down one sequence of pairs.
struct Outcome {
    pairs: Vec<Pair>,
    finds: Vec<Find>,
}

pub(super) struct Lookahead {
    judge: Judge,
    effort: Effort,
    roots: Vec<Node>,
    /// The pairs that are in sight and within the depth.
    known: Vec<Pair>,
    /// The beam down the known pairs, which every future shares.
    trunk: Beam,
    /// Those still to search; the last is under way in `branch`.
    futures: Vec<Vec<Pair>>,
    branch: Option<Beam>,
    outcomes: Vec<Outcome>,
    nodes: u64,
}

impl Lookahead {
    pub fn new(question: Question, effort: Effort) -> Self {
        let start = Node::start(&question);
        let first_moves = question
            .in_hand()
            .into_iter()
            .flat_map(|pair| distinct_placements(&question.field, pair).map(move |placement| (pair, placement)));
        let roots: Vec<Node> = first_moves
            .enumerate()
            .map(|(root, (pair, placement))| Node { root, ..start.child(pair, placement, &question) })
            .collect();
        let depth = effort.depth.min(MAX_DEPTH).min(question.pairs_left.map_or(usize::MAX, |left| left as usize));
        let known: Vec<Pair> = question.queue.iter().copied().take(depth).collect();
        let colours = palette(question.field.grid(), &question.queue, question.colours);
        let count = if roots.is_empty() || known.len() == depth { 0 } else { effort.futures };
        let futures = (0..count).map(|index| guess_future(&known, depth, &colours, index)).collect();
        let judge = Judge { question, attack_links: effort.attack_links };
        let trunk = Beam::new(&roots, &judge);
        let nodes = roots.len() as u64;
        Self { judge, effort, roots, known, trunk, futures, branch: None, outcomes: Vec::new(), nodes }
    }

    /// Searches one pair deeper.
    pub fn advance(&mut self) -> Progress {
        let has_news = if let Some(pair) = self.known.get(self.trunk.depth) {
            // Every first move gets a second, however narrow the beam.
            let width = if self.trunk.depth == 1 { self.roots.len() } else { self.effort.width };
            self.nodes += self.trunk.deepen(*pair, width, &self.judge);
            self.trunk.depth == self.known.len()
        } else {
            self.advance_future()
        };
        if self.trunk.depth >= self.known.len() && self.futures.is_empty() {
            Progress::Done
        } else if has_news {
            Progress::Improved
        } else {
            Progress::Working
        }
    }

    /// Returns whether a future was finished.
    fn advance_future(&mut self) -> bool {
        let Some(pairs) = self.futures.pop() else {
            return false;
        };
        let mut beam = self.branch.take().unwrap_or_else(|| self.trunk.clone());
        self.nodes += beam.deepen(pairs[beam.depth], self.effort.width, &self.judge);
        let is_finished = beam.depth == pairs.len();
        if is_finished {
            self.outcomes.push(Outcome { pairs, finds: beam.finds });
        } else {
            self.futures.push(pairs);
            self.branch = Some(beam);
        }
        is_finished
    }

    pub fn report(&self) -> Analysis<Move> {
        let so_far = [Outcome { pairs: self.known.clone(), finds: self.trunk.finds.clone() }];
        let (outcomes, depth) = match self.outcomes.first() {
            Some(outcome) => (&self.outcomes[..], outcome.pairs.len()),
            None => (&so_far[..], self.trunk.depth),
        };
        Analysis::new(self.roots.iter().map(|root| self.candidate(root, outcomes)).collect(), self.nodes, depth as u32)
    }

    fn candidate(&self, root: &Node, outcomes: &[Outcome]) -> Candidate<Move> {
        let judge = &self.judge;
        let finds = || outcomes.iter().map(|outcome| (&outcome.finds[root.root], &outcome.pairs));
        let mean = |of: fn(&Find) -> i32| finds().map(|(find, _)| of(find)).sum::<i32>() / outcomes.len() as i32;
        let ends_line = judge.ends_line(root);
        let (outlook, fires) = if ends_line {
            (0, judge.fired(root) + if judge.is_payoff(root) { PAYOFF_BONUS } else { 0 })
        } else {
            (mean(|find| find.worth), 0)
        };
        let field = Evaluation::of(&root.field, if ends_line { 0 } else { root.wasted });
        let [potential, connections, shape, danger, waste] =
            [field.potential, field.connections, field.shape, field.danger, field.waste]
                .map(|value| value / FIRST_FIELD_DIVISOR);
        let terms = Terms::new(&TERMS, [outlook, fires, potential, connections, shape, danger, waste]);

        let expected_links = (mean(|find| 100 * find.links as i32) as u32 + 50) / 100;
        let effect = if judge.is_counter(root) {
            format!("{} against {} coming nuisance", describe_firing(root.chain), judge.question.threat.nuisance)
        } else if root.chain.links > 0 {
            describe_firing(root.chain)
        } else if expected_links > field.ready.links.max(1) {
            format!("builds towards {}", a_chain(expected_links))
        } else if field.ready.links > 1 {
            format!("leaves {} ready", a_chain(field.ready.links))
        } else {
            "has no chain of two or more in sight".to_owned()
        };

        let best = finds().filter(|(find, _)| !find.path.is_empty()).max_by_key(|(find, _)| find.worth);
        let (path, pairs) = best.map_or((&root.path, &self.known), |(find, pairs)| (&find.path, pairs));
        let mut line = self.retrace(path, pairs);
        let action = line.remove(0);
        let candidate = Candidate::new(action, action.placement.to_string(), effect, terms);
        Candidate { loses: root.field.is_dead(), line, ..candidate }
    }

    fn retrace(&self, path: &[Placement], pairs: &[Pair]) -> Vec<Move> {
        let mut node = Node::start(&self.judge.question);
        let moves = path.iter().zip(pairs).enumerate().map(|(index, (&placement, &pair))| {
            node = node.child(pair, placement, &self.judge.question);
            let guessed = index >= self.known.len();
            Move { placement, pair, guessed, chain: node.chain.links, points: node.chain.score }
        });
        moves.collect()
    }
}

/// The known pairs, then guesses up to `depth`. Guesses come in shuffled bags of one half of each
/// colour, so that no future is a lucky run of one colour or a drought of another.
fn guess_future(known: &[Pair], depth: usize, colours: &[Colour], index: usize) -> Vec<Pair> {
    let mut rng = Pcg32::seed_from_u64(index as u64);
    let mut bag = Vec::new();
    let mut draw = || {
        if bag.is_empty() {
            bag.extend_from_slice(colours);
        }
        bag.swap_remove(rng.next_u32() as usize % bag.len())
    };
    let guesses = std::iter::repeat_with(|| Pair { axis: draw(), partner: draw() });
    known.iter().copied().chain(guesses).take(depth).collect()
}
