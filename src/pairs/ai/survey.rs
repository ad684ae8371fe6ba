//! All that one field can become: a beam down the known pairs, and from there one down each of several guessed futures.

use super::beam::{Beam, MAX_DEPTH, Node, Sifting};
use super::evaluation::Evaluation;
use super::judge::Judge;
use super::level::Effort;
use super::moves::distinct_placements;
use super::networks::Probe;
use super::{Move, Question};
use crate::dice::Dice;
use crate::insight::{Tracer, Untraced, share_out};
use crate::pairs::{Chain, Colour, Field, Pair, Placement, WIDTH};

/// An attack is planned no further ahead than this.
const STRIKE_PAIRS: usize = 3;
/// Once a line reaches the target, the others have this many pairs to match it.
const GRACE: usize = 2;

/// So many futures deal the colours in turn, and any more are shuffled.
const EVEN_FUTURES: usize = 6;

/// A first move.
pub(super) struct Root {
    pub action: Move,
    pub chain: Chain,
    /// At rest, under the whole rows of any nuisance that falls at once.
    pub field: Field,
    pub evaluation: Evaluation,
    /// What the network makes of the field, beyond that evaluation and the cost of what it clears.
    pub network: i32,
}

impl Root {
    /// `index` is its place among the first moves.
    pub(crate) fn node(&self, index: usize) -> Node {
        let path = [self.action.placement].into_iter().collect();
        Node { field: self.field, path, roots: 1 << index, spent: self.chain.cleared }
    }
}

pub(super) struct Survey {
    pub judge: Judge,
    pub roots: Vec<Root>,
    /// The chains that the known pairs can fire, with the fields that they leave.
    pub strikes: Vec<(Chain, Node)>,
    /// Until the known pairs are placed, only the beam that all futures share.
    branches: Vec<(Beam, Vec<Pair>)>,
    futures: Vec<Vec<Pair>>,
    known: usize,
    width: usize,
    keeps_strikes: bool,
    pub nodes: u64,
}

impl Survey {
    pub fn new(question: &Question, effort: Effort) -> Self {
        let judge = Judge::new(question, effort.attack_links);
        let roots = first_moves(question, &judge);
        let depth = effort.depth.min(MAX_DEPTH).min(question.pairs_left.map_or(usize::MAX, |left| left as usize));
        let known: Vec<Pair> = question.queue.iter().copied().take(depth).collect();
        let futures =
            (0..effort.futures).map(|index| guess_future(&known, depth, &judge.evaluator.colours, index)).collect();
        let node = |(index, root): (usize, &Root)| {
            (root.node(index), root.chain, root.evaluation.total() + judge.waste(root.chain.cleared) + root.network)
        };
        let trunk = roots.first().map(|first| Beam::new(first.action.pair, roots.iter().enumerate().map(node), &judge));
        Self {
            strikes: Vec::new(),
            branches: trunk.map(|trunk| (trunk, known.clone())).into_iter().collect(),
            futures: if known.len() < depth { futures } else { Vec::new() },
            known: known.len(),
            width: effort.width,
            keeps_strikes: question.is_contested(),
            nodes: roots.len() as u64,
            judge,
            roots,
        }
    }

    pub(crate) fn beams(&self) -> impl ExactSizeIterator<Item = &Beam> {
        self.branches.iter().map(|(beam, _)| beam)
    }

    /// Pairs placed so far.
    pub fn depth(&self) -> usize {
        self.beams().map(|beam| beam.pairs.len()).max().unwrap_or(0)
    }

    pub(crate) fn is_guess(&self, pair: usize) -> bool {
        pair >= self.known
    }

    pub fn is_done(&self) -> bool {
        self.branches.is_empty()
            || (self.futures.is_empty() && self.branches.iter().all(|(beam, pairs)| beam.pairs.len() >= pairs.len()))
    }

    /// Searches one pair deeper. Each future is its own work, so the threads cannot change the answer.
    pub fn advance<T: Tracer<Sifting>>(&mut self, tracer: &mut T) {
        let (depth, width, judge) = (self.depth(), self.width, &self.judge);
        if depth < self.known {
            let (trunk, pairs) = &mut self.branches[0];
            let strikes = Some(&mut self.strikes).filter(|_| self.keeps_strikes && depth < STRIKE_PAIRS);
            self.nodes += trunk.deepen(pairs[depth], width, judge, strikes, tracer);
            return;
        }
        if !self.futures.is_empty() {
            self.branches = self.futures.drain(..).map(|pairs| (self.branches[0].0.clone(), pairs)).collect();
        }
        let (traced, others) = self.branches.split_at_mut(usize::from(T::IS_ON));
        for branch in traced {
            self.nodes += follow(branch, width, judge, tracer);
        }
        self.nodes += share_out(others, |branch| follow(branch, width, judge, &mut Untraced));
    }
}

/// Takes a beam one pair down its future. Returns the number of fields judged.
fn follow(
    (beam, pairs): &mut (Beam, Vec<Pair>),
    width: usize,
    judge: &Judge,
    tracer: &mut impl Tracer<Sifting>,
) -> u64 {
    let Some(pair) = pairs.get(beam.pairs.len()).copied() else {
        return 0;
    };
    let nodes = beam.deepen(pair, width, judge, None, tracer);
    let payoffs = beam.finds.iter().filter(|finds| finds.fired.chain.score >= judge.target);
    if let Some(soonest) = payoffs.map(|finds| finds.fired.path.len()).min() {
        pairs.truncate(soonest + GRACE);
    }
    nodes
}

fn first_moves(question: &Question, judge: &Judge) -> Vec<Root> {
    let play = |pair: Pair, placement: Placement| {
        let mut field = question.field;
        let (action, chain) = Move::play(&mut field, pair, placement);
        field.bury(question.falling_after(chain.score) / WIDTH);
        (action, chain, field)
    };
    let all =
        |pair| Placement::among(distinct_placements(&question.field, pair)).map(move |placement| play(pair, placement));
    let is_allowed = |(_, chain, _): &(Move, Chain, Field)| chain.links <= question.most_links();
    let played: Vec<_> = question.in_hand().into_iter().flat_map(all).filter(is_allowed).collect();
    let probes = Probe::all(&judge.evaluator, &played.iter().map(|(.., field)| *field).collect::<Vec<_>>());
    let root = |((action, chain, field), probe): ((Move, Chain, Field), Probe)| {
        let by_hand = probe.evaluation.total() + judge.waste(chain.cleared);
        let network = judge.network.map_or(0, |network| probe.score(network) - by_hand);
        Root { action, chain, field, evaluation: probe.evaluation, network }
    };
    played.into_iter().zip(probes).map(root).collect()
}

/// The known pairs, then guesses up to `depth`.
fn guess_future(known: &[Pair], depth: usize, colours: &[Colour], index: usize) -> Vec<Pair> {
    let halves = if index < EVEN_FUTURES { in_turn(colours, index) } else { shuffled(colours, index) };
    let guesses = halves.chunks_exact(2).map(|halves| Pair { axis: halves[0], partner: halves[1] });
    known.iter().copied().chain(guesses).take(depth).collect()
}

/// Round and round the colours, so that no future is a lucky run of one or a drought of another.
/// With four colours, six futures begin with each mixed pair once.
fn in_turn(colours: &[Colour], index: usize) -> Vec<Colour> {
    let openings = (0..colours.len()).flat_map(|first| (first + 1..colours.len()).map(move |second| [first, second]));
    let opening = openings.cycle().nth(index).unwrap_or_default();
    let round = opening.into_iter().chain((0..colours.len()).filter(|colour| !opening.contains(colour)));
    round.cycle().take(2 * MAX_DEPTH).map(|colour| colours[colour]).collect()
}

/// Bag after bag of three of each colour, which has the doubles and short droughts of a real deal.
fn shuffled(colours: &[Colour], index: usize) -> Vec<Colour> {
    let mut dice = Dice::new(index as u64);
    let bag = || {
        let mut bag = colours.repeat(3);
        dice.shuffle(&mut bag);
        bag
    };
    std::iter::repeat_with(bag).flatten().take(2 * MAX_DEPTH).collect()
}
