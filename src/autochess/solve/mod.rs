//! The search for the best teams, by three methods.

mod bound;
mod dp;
mod exact;
mod greedy;
mod problem;
mod request;
mod scoring;
mod tree;
mod working;

use serde::{Deserialize, Serialize};

use super::{Roster, Team, Worth};
use crate::insight::thinker::Remote;
use crate::insight::{Progress, Search, Tracer, Untraced};
use crate::locale::{Message, fixed, msg};
use dp::Dp;
use exact::Exact;
use problem::{Problem, Ranked};

pub(crate) use dp::MAX_STATES;
pub(crate) use request::MAX_TOP;
pub use request::{Method, Objective, Refusal, Request};
pub use tree::{Branch, Decision, Fate, MAX_BRANCHES};
pub(super) use working::{Entry, Working};

const NODES_A_SLICE: usize = 32;
/// A long search reports this often, so that its gap is seen to close.
const SLICES_A_REPORT: u64 = 32;

impl Objective {
    /// As people read a value: power is counted in tenths.
    fn figure(self, value: f64) -> f64 {
        if self == Self::Power { value / 10.0 } else { value }
    }

    /// Such a value, as it is written.
    pub(crate) fn write(self, value: f64) -> Message {
        fixed(value, u8::from(self == Self::Power))
    }

    /// A team's power or its active traits.
    pub fn of(self, worth: Worth) -> f64 {
        self.figure(worth.rank(self).0 as f64)
    }
}

/// A team that a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Found {
    /// Its units.
    pub team: Team,
    /// What it is worth.
    pub worth: Worth,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Solution {
    /// Best first.
    pub teams: Vec<Found>,
    /// Whether they are proved to be the best.
    pub optimal: bool,
    /// Nodes visited, states made, or units weighed.
    pub nodes: u64,
    /// Nodes cut, or steps that merged into a known state.
    pub pruned: u64,
    /// No team is worth more than this, if the method knows a limit.
    pub bound: Option<f64>,
    /// For `exact`: the nodes so far and the best value, each time that rose.
    pub history: Vec<(u64, f64)>,
    /// For `exact`: the first nodes of its tree.
    pub tree: Vec<Branch>,
}

/// All that a search is told.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The units and traits.
    pub roster: Roster,
    /// The teams that are wanted.
    pub request: Request,
    /// How to look for them.
    pub method: Method,
}

impl Question {
    /// A question for [`TeamSearch`].
    pub fn new(roster: Roster, request: Request, method: Method) -> Self {
        Self { roster, request, method }
    }
}

/// Searches to the end.
pub fn solve(roster: &Roster, request: &Request, method: Method) -> Result<Solution, Refusal> {
    TeamSearch::finish(Question::new(roster.clone(), request.clone(), method))
}

/// The search of any method, in slices, so that it can be stopped with its best so far.
pub struct TeamSearch {
    question: Question,
    state: Result<(Problem, Running), Refusal>,
    slices: u64,
}

enum Running {
    Exact(Box<Exact>),
    Dp(Dp),
    Done { teams: Vec<Ranked>, nodes: u64, pruned: u64 },
}

impl TeamSearch {
    pub(super) fn start_traced(question: Question, tracer: &mut impl Tracer<Working>) -> Self {
        let state = Problem::new(&question.roster, &question.request).and_then(|problem| {
            let stage = match question.method {
                _ if !problem.can_complete(problem.locked, problem.free) => {
                    let rest = problem.cheapest_completion(problem.locked, problem.free).unwrap_or(0);
                    let least = rest + problem.sum(problem.locked, |pick| pick.gold);
                    return Err(Refusal::Impossible(msg!("autochess-cheapest-allowed-team", least)));
                }
                Method::Exact => Running::Exact(Box::new(Exact::new(&problem))),
                Method::Dp => Running::Dp(Dp::new(&problem)?),
                Method::Greedy => {
                    let (team, nodes) = greedy::build(&problem, tracer);
                    Running::Done { teams: vec![team.ok_or(Refusal::DeadEnd)?], nodes, pruned: 0 }
                }
            };
            Ok((problem, stage))
        });
        Self { question, state, slices: 0 }
    }

    pub(super) fn advance_traced(&mut self, tracer: &mut impl Tracer<Working>) -> Progress {
        self.slices += 1;
        match &mut self.state {
            Ok((problem, Running::Exact(search))) if !search.is_done() => {
                (0..NODES_A_SLICE).for_each(|_| search.advance(problem))
            }
            Ok((problem, Running::Dp(search))) => match (search.advance(problem, tracer), search.states, search.merged)
            {
                (Ok(None), ..) => {}
                (Ok(Some(teams)), nodes, pruned) => self
                    .state
                    .iter_mut()
                    .for_each(|(_, stage)| *stage = Running::Done { teams: teams.clone(), nodes, pruned }),
                (Err(refusal), ..) => self.state = Err(refusal),
            },
            _ => return Progress::Done,
        }
        if self.slices % SLICES_A_REPORT == 1 { Progress::Improved } else { Progress::Working }
    }

    /// The nodes or states so far.
    pub fn nodes(&self) -> u64 {
        match &self.state {
            Ok((_, Running::Exact(search))) => search.nodes,
            Ok((_, Running::Dp(search))) => search.states,
            Ok((_, Running::Done { nodes, .. })) => *nodes,
            Err(_) => 0,
        }
    }
}

impl Search for TeamSearch {
    type Question = Question;
    type Report = Result<Solution, Refusal>;

    fn start(question: Question) -> Self {
        Self::start_traced(question, &mut Untraced)
    }

    fn advance(&mut self) -> Progress {
        self.advance_traced(&mut Untraced)
    }

    fn report(&self) -> Result<Solution, Refusal> {
        let Question { roster, request, method } = &self.question;
        let found = |teams: &[Ranked]| -> Vec<Found> {
            teams.iter().map(|(_, team)| Found { team: *team, worth: roster.worth_for(*team, request) }).collect()
        };
        let figure = |value: f64| request.objective.figure(value);
        let solution = match &self.state.as_ref().map_err(Refusal::clone)?.1 {
            Running::Exact(search) => Solution {
                teams: found(&search.best),
                optimal: search.is_done(),
                nodes: search.nodes,
                pruned: search.pruned,
                bound: Some(figure(search.bound())).filter(|bound| bound.is_finite()),
                history: search.history.iter().map(|(nodes, value)| (*nodes, figure(*value as f64))).collect(),
                tree: search.tree.clone(),
            },
            Running::Dp(search) => Solution { nodes: search.states, pruned: search.merged, ..Solution::default() },
            Running::Done { teams, nodes, pruned } => {
                let optimal = *method == Method::Dp;
                let bound = teams.first().filter(|_| optimal).map(|(value, _)| figure(value.0 as f64));
                Solution { teams: found(teams), optimal, nodes: *nodes, pruned: *pruned, bound, ..Solution::default() }
            }
        };
        if solution.optimal && solution.teams.is_empty() { Err(Refusal::NoTeam) } else { Ok(solution) }
    }
}

impl Remote for TeamSearch {
    const NAME: &'static str = "autochess";
}
