//! Beam search down one sequence of pairs, crediting each first move with the best chain below it.

use std::collections::HashSet;

use arrayvec::ArrayVec;

use super::evaluation::Evaluation;
use super::moves::distinct_placements;
use super::{Goal, Question};
use crate::pairs::play::MOST_AT_ONCE;
use crate::pairs::{Cell, Chain, Field, Pair, Placement, WIDTH};

pub(super) const MAX_DEPTH: usize = 16;
/// The worth of one link of a chain.
pub(super) const LINK: i32 = 1000;
/// What each pair of waiting takes from a chain's worth: sooner is surer.
const WAIT: i32 = 30;
/// A chain this long ends a line, as the field that it leaves is a new game.
const MAIN_CHAIN: u32 = 4;
/// With more cells than this there may be no room to fire, so only fired chains count.
const CROWDED: u32 = 56;

pub(super) type Path = ArrayVec<Placement, MAX_DEPTH>;

/// A field that the search has reached.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub field: Field,
    pub path: Path,
    /// The index of the first move.
    pub root: usize,
    /// The chain that the last move fired.
    pub chain: Chain,
    pub wasted: u32,
    /// Nuisance that is neither cancelled nor fallen.
    pub pending: u32,
    /// Nuisance that has fallen on the way here.
    pub fallen: u32,
}

impl Node {
    pub fn start(question: &Question) -> Self {
        let pending = question.threat.nuisance;
        Self {
            field: question.field,
            path: Path::new(),
            root: 0,
            chain: Chain::default(),
            wasted: 0,
            pending,
            fallen: 0,
        }
    }

    /// Places a pair, resolves it, and lets the whole rows of any nuisance that is due fall.
    pub fn child(&self, pair: Pair, placement: Placement, question: &Question) -> Self {
        let mut child = self.clone();
        child.path.push(placement);
        child.field.place(pair, placement);
        child.chain = child.field.resolve();
        child.wasted += child.chain.cleared;
        child.pending = self.pending.saturating_sub(question.nuisance_for(child.chain.score));
        if child.pending > 0 && self.path.len() >= question.threat.spare_pairs as usize {
            let count = child.pending.min(MOST_AT_ONCE);
            child.pending -= count;
            child.fallen += count;
            for index in 0..count as usize / WIDTH * WIDTH {
                child.field.stack(index % WIDTH, Cell::Nuisance);
            }
        }
        child
    }
}

/// Says what the chains at the end of a line are worth, for one goal.
pub(super) struct Judge {
    pub question: Question,
    pub attack_links: u32,
}

impl Judge {
    /// Whether the move that reached `node` is what all the building was for.
    pub fn is_payoff(&self, node: &Node) -> bool {
        match self.question.goal {
            Goal::Chain => node.chain.score >= 80_000,
            Goal::Versus => node.chain.links >= self.attack_links || self.is_counter(node),
        }
    }

    /// Whether a chain has cancelled a threat that would have buried the field, or all but a row of it.
    pub fn is_counter(&self, node: &Node) -> bool {
        let threat = self.question.threat.nuisance;
        node.chain.links > 0 && threat >= 2 * WIDTH as u32 && node.pending + node.fallen < WIDTH as u32
    }

    pub fn ends_line(&self, node: &Node) -> bool {
        node.chain.links >= MAIN_CHAIN || self.is_payoff(node)
    }

    /// The worth of the chain just fired.
    pub fn fired(&self, node: &Node) -> i32 {
        if node.chain.links == 0 {
            return 0;
        }
        let links = if self.question.goal == Goal::Versus && self.is_payoff(node) {
            self.attack_links.max(node.chain.links.min(self.attack_links + 1))
        } else {
            node.chain.links
        };
        // Of two chains of one length, the heavier is better, but never by a whole link.
        let weight = (node.chain.cleared - 4 * node.chain.links).min(10) as i32 * 10;
        links as i32 * LINK + weight - self.delay(node)
    }

    /// The worth of a chain that is built but waits for its trigger.
    pub fn unfired(&self, node: &Node, evaluation: &Evaluation) -> i32 {
        let ready = evaluation.ready;
        let has_time = self.question.pairs_left.is_none_or(|left| left as usize >= node.path.len() + 4);
        if !has_time || node.pending > 0 || node.field.grid().occupied().len() > CROWDED {
            return 0;
        }
        let links = if self.question.goal == Goal::Versus { ready.links.min(self.attack_links) } else { ready.links };
        links as i32 * LINK - LINK / 2 - ready.missing as i32 * LINK / 5 - self.delay(node)
    }

    fn delay(&self, node: &Node) -> i32 {
        WAIT * (node.path.len() as i32 - 1)
    }
}

/// The best that the search has found below one first move.
#[derive(Clone, Debug, Default)]
pub(super) struct Find {
    pub worth: i32,
    pub links: u32,
    pub path: Path,
}

/// A beam part of the way down one sequence of pairs.
#[derive(Clone)]
pub(super) struct Beam {
    /// Each with its evaluation's total.
    nodes: Vec<(i32, Node)>,
    /// One for each first move.
    pub finds: Vec<Find>,
    /// Pairs placed so far.
    pub depth: usize,
}

impl Beam {
    /// Starts from the first moves. Those that lose or end the line are not followed.
    pub fn new(roots: &[Node], judge: &Judge) -> Self {
        let mut beam = Self { nodes: Vec::new(), finds: vec![Find::default(); roots.len()], depth: 1 };
        for root in roots {
            beam.visit(root.clone(), judge);
        }
        beam
    }

    /// Places `pair` every way on the best `width` fields. Returns the number of fields judged.
    pub fn deepen(&mut self, pair: Pair, width: usize, judge: &Judge) -> u64 {
        let mut parents = std::mem::take(&mut self.nodes);
        // Stable, so that ties fall alike on every machine.
        parents.sort_by_cached_key(|(value, _)| -value);
        parents.truncate(width);
        let mut seen = HashSet::with_capacity(parents.len() * 22);
        let mut judged = 0;
        for (_, parent) in &parents {
            for placement in distinct_placements(&parent.field, pair) {
                let child = parent.child(pair, placement, &judge.question);
                if child.chain.links > 0 || seen.insert(child.field) {
                    judged += 1;
                    self.visit(child, judge);
                }
            }
        }
        self.depth += 1;
        judged
    }

    fn visit(&mut self, node: Node, judge: &Judge) {
        if node.field.is_dead() {
            return;
        }
        self.credit(&node, judge.fired(&node), node.chain.links);
        if !judge.ends_line(&node) {
            let evaluation = Evaluation::of(&node.field, node.wasted);
            self.credit(&node, judge.unfired(&node, &evaluation), evaluation.ready.links);
            self.nodes.push((evaluation.total(), node));
        }
    }

    fn credit(&mut self, node: &Node, worth: i32, links: u32) {
        let find = &mut self.finds[node.root];
        if worth > find.worth {
            *find = Find { worth, links, path: node.path.clone() };
        }
    }
}
