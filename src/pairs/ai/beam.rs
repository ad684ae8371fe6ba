//! Beam search down one sequence of pairs, crediting each first move with the best that it finds below it.

use arrayvec::ArrayVec;

use super::expansion::{Brood, Child, Expansion};
use super::judge::Judge;
use super::networks::Probe;
use crate::insight::Tracer;
use crate::learn::Network;
use crate::pairs::{Chain, Field, Pair, Placement};

pub(super) const MAX_DEPTH: usize = 20;
/// Room for so many ways to each field that is kept.
const ROUTES: usize = 3;
/// The hand-written terms are quicker than the network, and list so many fields for each one that it keeps.
const LISTED: usize = 3;

/// A trace tells of so many of the best fields that are dropped.
const RUNNERS_UP: usize = 4;

pub(super) type Path = ArrayVec<Placement, MAX_DEPTH>;

/// A field that the search has reached.
#[derive(Clone, Debug)]
pub(super) struct Node {
    pub field: Field,
    pub path: Path,
    /// A bit for each first move that leads here.
    pub roots: u32,
    /// The cells cleared on the way.
    pub spent: u32,
}

impl Node {
    fn after(&self, pair: Pair, placement: Placement) -> Self {
        let mut child = self.clone();
        child.path.push(placement);
        child.field.place(pair, placement);
        child.spent += child.field.resolve().cleared;
        child
    }

    pub(crate) fn roots(&self) -> impl Iterator<Item = usize> + use<> {
        let rest = std::iter::successors(Some(self.roots), |roots| Some(roots & roots.wrapping_sub(1)));
        rest.take_while(|roots| *roots != 0).map(|roots| roots.trailing_zeros() as usize)
    }
}

/// A field that the beam has ranked, for a trace.
#[derive(Clone)]
pub(in crate::pairs) struct Line {
    pub field: Field,
    pub path: Vec<Placement>,
    /// One for each of [`FIELD_TERMS`](super::FIELD_TERMS).
    pub terms: [i32; 5],
}

impl Line {
    fn of(node: &Node, judge: &Judge) -> Self {
        let [potential, connections, shape, danger, _] = judge.evaluator.evaluate(&[node.field])[0].terms();
        let terms = [potential, connections, shape, danger, judge.waste(node.spent)];
        Self { field: node.field, path: node.path.to_vec(), terms }
    }
}

/// What becomes of a field.
#[derive(Clone, Copy)]
pub(in crate::pairs) enum Fate {
    Kept,
    /// The one in this place of the beam is the same field.
    Twin(usize),
    Dropped,
}

/// What the beam does with one pair.
pub(in crate::pairs) enum Sifting {
    /// It has placed the pair on each of these, judged so many fields, and fired these chains.
    Expanded { pair: Pair, parents: Vec<Line>, judged: usize, chains: Vec<Chain> },
    /// The next best of those fields, with its value.
    Ranked(Line, i32, Fate),
}

/// The end of a line. The path may begin with another first move, if two lines have met.
#[derive(Clone, Debug, Default)]
pub(super) struct Find {
    pub worth: i32,
    pub chain: Chain,
    pub path: Path,
    /// The cells cleared before the chain.
    pub spent: u32,
}

/// The best that has been found below one first move.
#[derive(Clone, Debug, Default)]
pub(super) struct Finds {
    pub fired: Find,
    pub unfired: Find,
    /// The chain that scores most with each pair, from the one in hand.
    pub by_pair: [Find; MAX_DEPTH],
}

/// A beam part of the way down one sequence of pairs.
#[derive(Clone)]
pub(super) struct Beam {
    nodes: Vec<Node>,
    /// One for each first move.
    pub finds: Vec<Finds>,
    /// Those placed so far.
    pub pairs: Vec<Pair>,
}

impl Beam {
    /// Starts from the first moves, each with the chain that it fires and its value.
    pub fn new(pair: Pair, roots: impl Iterator<Item = (Node, Chain, i32)>, judge: &Judge) -> Self {
        let mut beam = Self { nodes: Vec::new(), finds: Vec::new(), pairs: vec![pair] };
        for (node, chain, value) in roots {
            beam.finds.push(Finds::default());
            if !node.field.is_dead() {
                beam.credit_chain(&node, chain, None, judge);
                if chain.links < judge.main_chain() {
                    beam.credit_field(&node, value, judge);
                    beam.nodes.push(node);
                }
            }
        }
        beam
    }

    /// Places `pair` every way on every field, and keeps the best `width`. Returns the number of fields judged.
    /// If there is a list for them, the chains that it fires go there, with the fields that they leave.
    pub(crate) fn deepen(
        &mut self,
        pair: Pair,
        width: usize,
        judge: &Judge,
        strikes: Option<&mut Vec<(Chain, Node)>>,
        tracer: &mut impl Tracer<Sifting>,
    ) -> u64 {
        let parents = std::mem::take(&mut self.nodes);
        let fields: Vec<Field> = parents.iter().map(|node| node.field).collect();
        let expansion =
            Expansion { evaluator: &judge.evaluator, parents: &fields, pair, main_chain: judge.main_chain() };
        let Brood { judged, mut fired } = expansion.brood();
        fired.retain(|(chain, _)| chain.links <= judge.evaluator.most_links);
        let grow = |child: Child| parents[child.parent()].after(pair, child.placement());
        self.pairs.push(pair);
        for (chain, child) in &fired {
            self.credit_chain(&parents[child.parent()], *chain, Some(child.placement()), judge);
        }
        if let Some(strikes) = strikes {
            let cells = |child: &Child| parents[child.parent()].field.grid().occupied().len() + 2;
            let counts = |(chain, child): &&(Chain, Child)| {
                chain.cleared > 6 || judge.has_bonus || chain.cleared == cells(child)
            };
            strikes.extend(fired.iter().filter(counts).map(|(chain, child)| (*chain, grow(*child))));
        }

        tracer.note(|| Sifting::Expanded {
            pair,
            parents: parents.iter().map(|node| Line::of(node, judge)).collect(),
            judged: judged.len(),
            chains: fired.iter().map(|(chain, _)| *chain).collect(),
        });
        let nodes = judged.len() as u64;
        let mut ranked: Vec<_> = judged
            .into_iter()
            .map(|(value, child)| (-value - judge.waste(parents[child.parent()].spent), child))
            .collect();
        let (listed, routes) =
            if judge.network.is_some() { (LISTED * width, 2 * LISTED * width) } else { (width, ROUTES * width) };
        if ranked.len() > routes {
            ranked.select_nth_unstable(routes);
            ranked.truncate(routes);
        }
        ranked.sort_unstable();
        let mut table = Transpositions::for_width(listed);
        let mut ranked = ranked.into_iter();
        for (loss, child) in ranked.by_ref() {
            let node = grow(child);
            if judge.network.is_none() {
                self.credit_field(&node, -loss, judge);
            }
            let twin = table.find_or_add(&node.field, &self.nodes);
            tracer.note(|| Sifting::Ranked(Line::of(&node, judge), -loss, twin.map_or(Fate::Kept, Fate::Twin)));
            match twin {
                Some(known) => self.nodes[known].roots |= node.roots,
                None => self.nodes.push(node),
            }
            if self.nodes.len() == listed {
                break;
            }
        }
        for (loss, child) in ranked.take(RUNNERS_UP) {
            tracer.note(|| Sifting::Ranked(Line::of(&grow(child), judge), -loss, Fate::Dropped));
        }
        if let Some((_, rows)) = judge.rain.filter(|(after, _)| *after == self.pairs.len()) {
            self.nodes.iter_mut().for_each(|node| node.field.bury(rows));
            self.nodes.retain(|node| !node.field.is_dead());
        }
        if let Some(network) = judge.network {
            self.thin_out(network, width, judge);
        }
        nodes
    }

    /// Keeps the `width` fields that the network likes best.
    fn thin_out(&mut self, network: &Network, width: usize, judge: &Judge) {
        let nodes = std::mem::take(&mut self.nodes);
        let probes = Probe::all(&judge.evaluator, &nodes.iter().map(|node| node.field).collect::<Vec<_>>());
        let mut ranked: Vec<(i32, usize)> = probes.iter().map(|probe| -probe.score(network)).zip(0..).collect();
        ranked.sort_unstable();
        for (loss, index) in ranked.into_iter().take(width) {
            self.credit_field(&nodes[index], -loss, judge);
            self.nodes.push(nodes[index].clone());
        }
    }

    /// `last` is the move that fires it, unless `node` is after that already.
    fn credit_chain(&mut self, node: &Node, chain: Chain, last: Option<Placement>, judge: &Judge) {
        let (depth, worth) = (self.pairs.len(), judge.fired(chain, self.pairs.len()));
        let spent = if last.is_some() { node.spent } else { 0 };
        let find = || Find { worth, chain, path: node.path.iter().copied().chain(last).collect(), spent };
        for root in node.roots() {
            let Finds { fired, by_pair, .. } = &mut self.finds[root];
            if worth > fired.worth {
                *fired = find();
            }
            if chain.score > by_pair[depth - 1].chain.score {
                by_pair[depth - 1] = find();
            }
        }
    }

    fn credit_field(&mut self, node: &Node, worth: i32, judge: &Judge) {
        for root in node.roots().filter(|_| judge.has_time_after(node.path.len())) {
            let unfired = &mut self.finds[root].unfired;
            if worth > unfired.worth || unfired.path.is_empty() {
                *unfired = Find { worth, chain: Chain::default(), path: node.path.clone(), spent: node.spent };
            }
        }
    }
}

/// The transposition table of one depth: where each field is in the beam, by open addressing.
struct Transpositions(Vec<Option<u16>>);

impl Transpositions {
    fn for_width(width: usize) -> Self {
        Self(vec![None; (4 * width).next_power_of_two()])
    }

    /// The field's place among `nodes`. If it has none, the table takes it to be added next.
    fn find_or_add(&mut self, field: &Field, nodes: &[Node]) -> Option<usize> {
        let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = field.0.planes.iter().fold(0, |hash, plane| mix(mix(hash, *plane as u64), (plane >> 64) as u64));
        let mut slot = (hash >> 40) as usize;
        loop {
            slot = (slot + 1) & (self.0.len() - 1);
            match self.0[slot].map(usize::from) {
                Some(known) if nodes[known].field == *field => return Some(known),
                Some(_) => {}
                None => {
                    self.0[slot] = Some(nodes.len() as u16);
                    return None;
                }
            }
        }
    }
}
