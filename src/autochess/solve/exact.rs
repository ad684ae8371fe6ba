//! Branch and bound: take a unit or leave it out, and cut whatever [`bound`](super::bound) shows cannot beat the teams found.
//!
//! Few teams tie on power, so a node that could tie is searched. A great many tie on traits, so there a first pass
//! looks only for better values, and a second for earlier teams among the ties.

use std::cmp::Reverse;

use super::bound::{Prices, Relaxation};
use super::problem::{Problem, Ranked};
use super::tree::{Branch, Decision, Fate, MAX_BRANCHES};
use super::{Objective, greedy};
use crate::autochess::Team;
use crate::insight::Untraced;

// These only change how long a proof takes. They were fitted on real sets at sizes 7 to 10.
const STEPS_AT_THE_ROOT: usize = 96;
const STEPS: usize = 12;
const STEPS_A_SETTLING: usize = 3;
const FIRST_PACE: f64 = 1.2;
const BRAKE: f64 = 0.88;
/// Steps aim a little below the value to beat, so that they cross it.
const AIM: f64 = 0.985;

/// The teams that have these units and may have any of `free`.
#[derive(Clone)]
struct Node {
    team: Team,
    free: Team,
    prices: Prices,
    bound: f64,
    /// Its parent in the drawn tree, and what sets it apart from that.
    origin: Option<(usize, Decision)>,
}

pub(super) struct Exact {
    /// Best first.
    pub best: Vec<Ranked>,
    pub nodes: u64,
    pub pruned: u64,
    /// The nodes so far, and the best value then, whenever that rose.
    pub history: Vec<(u64, u64)>,
    pub tree: Vec<Branch>,
    root: Node,
    open: Vec<Node>,
    relaxation: Relaxation,
    is_settling_ties: bool,
}

impl Exact {
    pub fn new(problem: &Problem) -> Self {
        let guess = greedy::build(problem, &mut Untraced).0.map(|start| greedy::polish(problem, start));
        let prices = Prices::new(problem, guess.map(|(Reverse(value), team)| (value, team)));
        let root = Node { team: problem.locked, free: problem.free, prices, bound: f64::INFINITY, origin: None };
        let mut search = Self {
            best: Vec::new(),
            nodes: 0,
            pruned: 0,
            history: Vec::new(),
            tree: Vec::new(),
            open: vec![root.clone()],
            root,
            relaxation: Relaxation::default(),
            is_settling_ties: false,
        };
        guess.into_iter().for_each(|(_, team)| search.offer(problem, team));
        search
    }

    pub fn is_done(&self) -> bool {
        self.open.is_empty()
    }

    /// No team is worth more than this.
    pub fn bound(&self) -> f64 {
        let best = self.best.first().map_or(0.0, |(Reverse(value), _)| *value as f64);
        self.open.iter().filter(|_| !self.is_settling_ties).map(|node| node.bound.floor()).fold(best, f64::max)
    }

    /// Visits one node.
    pub fn advance(&mut self, problem: &Problem) {
        let Some(mut node) = self.open.pop() else {
            return;
        };
        self.nodes += 1;
        let (before, is_drawn) = (node.free, !self.is_settling_ties && self.tree.len() < MAX_BRANCHES);
        let fate = self.visit(problem, &mut node);
        self.pruned += u64::from(matches!(fate, Fate::Outscored | Fate::Impossible));
        if let Fate::Split(unit) = fate {
            let origin = |decision| is_drawn.then_some((self.tree.len(), decision));
            let (free, variants) = (node.free.without(unit), problem.units[unit].variants);
            self.open.push(Node { free, origin: origin(Decision::Without(unit)), ..node.clone() });
            self.open.push(Node {
                team: node.team.with(unit),
                free: free - variants,
                origin: origin(Decision::With(unit)),
                ..node.clone()
            });
        }
        if is_drawn {
            let to_beat = self.to_beat(problem).map(|value| problem.objective.figure(value as f64));
            let bound = node.bound.is_finite().then(|| problem.objective.figure(node.bound.floor()));
            let ruled_out = (before - node.free - node.team).len();
            self.tree.push(Branch {
                origin: node.origin,
                team: node.team,
                free: node.free,
                ruled_out,
                bound,
                to_beat,
                fate,
            });
        }
        if self.open.is_empty() && self.skips_ties(problem) && self.worst(problem).is_some() {
            self.is_settling_ties = true;
            self.open.push(self.root.clone());
        }
    }

    /// The team that a new one has to beat, once the list is full.
    fn worst(&self, problem: &Problem) -> Option<Ranked> {
        self.best.get(problem.top - 1).copied()
    }

    fn to_beat(&self, problem: &Problem) -> Option<u64> {
        self.worst(problem).map(|(Reverse(value), _)| value)
    }

    fn skips_ties(&self, problem: &Problem) -> bool {
        problem.objective == Objective::Traits && !self.is_settling_ties
    }

    /// The least value that is still worth looking for.
    fn least(&self, problem: &Problem) -> f64 {
        self.to_beat(problem).map_or(0.0, |value| (value + u64::from(self.skips_ties(problem))) as f64)
    }

    /// The team to beat, if a node can at best tie with it, so that only roster order is left to decide.
    fn rival_in_order(&self, problem: &Problem, node: &Node) -> Option<Team> {
        let (Reverse(value), team) = self.worst(problem)?;
        (self.is_settling_ties || node.bound < (value + 1) as f64).then_some(team)
    }

    fn offer(&mut self, problem: &Problem, team: Team) {
        let Some(ranked) = problem.rank(team) else {
            return;
        };
        if let Err(place) = self.best.binary_search(&ranked) {
            if self.best.first().is_none_or(|first| ranked.0 < first.0) {
                self.history.push((self.nodes, ranked.0.0));
            }
            self.best.insert(place, ranked);
            self.best.truncate(problem.top);
        }
    }

    fn visit(&mut self, problem: &Problem, node: &mut Node) -> Fate {
        loop {
            let Some(left) = problem.slots.checked_sub(problem.sum(node.team, |pick| pick.slots)) else {
                return Fate::Impossible;
            };
            node.free = node.free.iter().filter(|unit| problem.units[*unit].slots <= left).collect();
            if left == 0 && node.free.is_empty() {
                self.offer(problem, node.team);
                return problem.rank(node.team).map_or(Fate::Impossible, |(Reverse(value), _)| {
                    node.bound = value as f64;
                    Fate::Whole
                });
            }
            if self.rival_in_order(problem, node).is_some_and(|rival| node.team | node.free > rival) {
                return Fate::Outscored;
            }
            let can_fill = problem.sum(node.free, |pick| pick.slots) >= left
                && (problem.budget.is_none() || problem.can_complete(node.team, node.free));
            if !can_fill || !self.relaxation.load(problem, node.team, node.free, &node.prices) {
                return Fate::Impossible;
            }
            let (ruled_out, needed) = self.tighten(problem, node);
            let least = self.least(problem);
            if node.bound < least || !(ruled_out & needed).is_empty() {
                node.bound = node.bound.min(least - 1.0);
                return Fate::Outscored;
            }
            let variants = needed.iter().fold(Team::default(), |all, unit| all | problem.units[unit].variants);
            (node.team, node.free) = (node.team | needed, node.free - ruled_out - needed - variants);
            if needed.is_empty() && !node.free.is_empty() {
                return Fate::Split(self.unit_to_split_on(problem, node));
            }
        }
    }

    /// Lowers the node's bound, and gives the units that it rules out and in.
    fn tighten(&mut self, problem: &Problem, node: &mut Node) -> (Team, Team) {
        let (mut ruled_out, mut needed, mut lowest) = (Team::default(), Team::default(), f64::INFINITY);
        let mut pace = FIRST_PACE;
        for steps_left in (0..if self.nodes == 1 { STEPS_AT_THE_ROOT } else { STEPS }).rev() {
            let bound = self.relaxation.solve();
            self.offer(problem, node.team | self.relaxation.choice());
            node.bound = node.bound.min(bound);
            let least = self.least(problem);
            if node.bound < least {
                break;
            }
            pace *= if bound < lowest { 1.0 } else { BRAKE };
            lowest = lowest.min(bound);
            if steps_left % STEPS_A_SETTLING == 0 {
                self.relaxation.settle(least, &mut ruled_out, &mut needed);
            }
            if steps_left == 0 || !self.relaxation.step(AIM * least, pace) {
                break;
            }
        }
        self.relaxation.store(&mut node.prices);
        if self.nodes == 1 {
            self.root.prices = node.prices.clone();
        }
        (ruled_out, needed)
    }

    fn unit_to_split_on(&self, problem: &Problem, node: &Node) -> usize {
        let first = node.free.iter().next().unwrap_or(0);
        // Until the node's teams are sure to sort before the one to beat, the earliest unit decides most.
        let is_undecided = |rival: Team| (node.team - rival).iter().next().is_none_or(|ahead| first < ahead);
        if self.rival_in_order(problem, node).is_some_and(is_undecided) {
            return first;
        }
        self.relaxation.favourite(node.free).unwrap_or(first)
    }
}
