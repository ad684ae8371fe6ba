//! Monte Carlo tree search: it plays sampled capsules to a fixed depth, trying moves by their upper confidence bounds.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::evaluation::{DOUBT, Evaluation, TERMS};
use super::landings::Landing;
use super::lookahead::Verdict;
use super::position::{Judge, Position};
use super::{Arm, Thought};
use crate::capsules::{Capsule, Odds};
use crate::insight::{Progress, Tracer};

/// Every trial places this many capsules, so that their values can be compared.
pub(super) const DEPTH: u32 = 4;
/// The moves of a capsule that are tried: the best by the evaluation.
const FIRST_MOVES: usize = 12;
const LATER_MOVES: usize = 4;
/// About how much the values of trials differ.
const SPREAD: i32 = 150;
const TRIALS_A_SLICE: u32 = 64;

struct Node {
    position: Position,
    landing: Option<Landing>,
    visits: u32,
    sum: [i64; TERMS.len()],
    /// For each capsule that has come up here, the moves for it.
    choices: Vec<(Capsule, Vec<Node>)>,
}

impl Node {
    fn new(position: Position, landing: Option<Landing>) -> Self {
        Self { position, landing, visits: 0, sum: [0; _], choices: Vec::new() }
    }

    fn mean(&self) -> Evaluation {
        if self.visits == 0 {
            self.position.value
        } else {
            Evaluation(self.sum.map(|sum| (sum / i64::from(self.visits)) as i32))
        }
    }
}

/// The move with the highest bound. Untried ones join as visits grow, and whole numbers keep every machine alike.
fn choose<'a>(moves: &'a mut [Node], tracer: &mut impl Tracer<Thought>) -> Option<&'a mut Node> {
    let visits: u32 = moves.iter().map(|node| node.visits).sum();
    let bound = |node: &Node| match node.visits {
        0 => i32::MAX,
        own => node.mean().total() + SPREAD * (256 * (visits + 1).ilog2() / own).isqrt() as i32 / 16,
    };
    let open = &moves[..moves.len().min(1 + (visits as usize / 4).isqrt())];
    let (chosen, _) = open.iter().enumerate().rev().max_by_key(|(_, node)| bound(node))?;
    let arm =
        |node: &Node| Arm { landing: node.landing, visits: node.visits, mean: node.mean().total(), bound: bound(node) };
    tracer.note(|| Thought::Chose(open.iter().map(arm).collect(), chosen));
    Some(&mut moves[chosen])
}

pub(super) struct Mcts {
    /// With their places among the first moves.
    roots: (Vec<usize>, Vec<Node>),
    dice: Dice,
    budget: u64,
    slices: u32,
}

/// What a trial needs besides the tree.
struct Dice {
    preview: Option<Capsule>,
    odds: Odds,
    rng: Pcg32,
    nodes: u64,
}

impl Dice {
    /// The capsule after this many.
    fn capsule(&mut self, placed: u32) -> Capsule {
        let odds = if placed == 1 + u32::from(self.preview.is_some()) { self.odds } else { Odds::default() };
        let drawn = (self.rng.next_u32() % odds.total()) as usize;
        let guess = odds.shares().flat_map(|(capsule, share)| std::iter::repeat_n(capsule, share as usize)).nth(drawn);
        self.preview.filter(|_| placed == 1).or(guess).expect("the draw is below the total")
    }

    fn try_from(
        &mut self,
        node: &mut Node,
        placed: u32,
        judge: &Judge,
        tracer: &mut impl Tracer<Thought>,
    ) -> Evaluation {
        let mut value = node.position.value;
        if placed < DEPTH && !node.position.is_over() {
            let capsule = self.capsule(placed);
            let known = node.choices.iter().position(|(known, _)| *known == capsule);
            tracer.note(|| Thought::Drew { capsule, is_new: known.is_none() });
            let known = known.unwrap_or_else(|| {
                let most = if placed + 1 == DEPTH { 1 } else { LATER_MOVES };
                let best = node.position.best(&node.position.landings(judge), capsule, most, judge, &mut self.nodes);
                node.choices.push((
                    capsule,
                    best.into_iter().map(|(landing, after)| Node::new(after, Some(landing))).collect(),
                ));
                node.choices.len() - 1
            });
            value = choose(&mut node.choices[known].1, tracer)
                .map_or(value, |child| self.try_from(child, placed + 1, judge, tracer));
        }
        self.nodes += 1;
        node.visits += 1;
        node.sum.iter_mut().zip(value.0).for_each(|(sum, term)| *sum += i64::from(term));
        tracer.note(|| Thought::Counted { value: value.total(), visits: node.visits, mean: node.mean().total() });
        value
    }
}

impl Mcts {
    pub fn new(
        roots: &[Position],
        preview: Option<Capsule>,
        odds: Odds,
        budget: u64,
        tracer: &mut impl Tracer<Thought>,
    ) -> Self {
        let mut order: Vec<usize> = (0..roots.len()).collect();
        order.sort_by_key(|root| -roots[*root].value.total());
        order.truncate(FIRST_MOVES);
        tracer.note(|| Thought::Listed(order.clone()));
        let best = order.into_iter().map(|root| (root, Node::new(roots[root].clone(), None)));
        let dice = Dice { preview, odds, rng: Pcg32::seed_from_u64(0), nodes: roots.len() as u64 };
        Self { roots: best.unzip(), dice, budget, slices: 0 }
    }

    pub fn nodes(&self) -> u64 {
        self.dice.nodes
    }

    pub fn advance(&mut self, judge: &Judge, tracer: &mut impl Tracer<Thought>) -> Progress {
        for _ in 0..TRIALS_A_SLICE {
            match (self.dice.nodes < self.budget).then(|| choose(&mut self.roots.1, tracer)).flatten() {
                Some(root) => _ = self.dice.try_from(root, 1, judge, tracer),
                None => return Progress::Done,
            }
        }
        self.slices += 1;
        if self.slices.is_power_of_two() { Progress::Improved } else { Progress::Working }
    }

    pub fn verdicts(&self) -> Vec<Verdict> {
        let is_begun = self.roots.1.iter().any(|node| node.visits > 0);
        let verdict = |(root, node): (&usize, &Node)| {
            let replies = node.choices.iter().filter(|_| self.dice.preview.is_some()).flat_map(|(_, replies)| replies);
            let mut value = node.mean();
            value.0[DOUBT] = -SPREAD * 16 / (256 * u64::from(node.visits.max(1))).isqrt() as i32;
            let reply = replies.max_by_key(|reply| reply.visits).and_then(|reply| reply.landing);
            Verdict { root: *root, reply, value, visits: Some(node.visits) }
        };
        self.roots.0.iter().zip(&self.roots.1).filter(|(_, node)| node.visits > 0 || !is_begun).map(verdict).collect()
    }
}
