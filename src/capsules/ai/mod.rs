//! The AIs: the textbook `greedy`, and a look-ahead that digs for buried viruses.

mod bot;
mod column;
mod evaluation;
mod expectimax;
mod greedy;
mod hosted;
mod landings;
mod learned;
mod level;
mod lookahead;
mod mcts;
mod pacer;
pub(super) mod playout;
mod position;
mod rivals;
mod route;
mod thought;
mod trial;
mod weights;

use serde::{Deserialize, Serialize};

use super::play::{Rival, Sight};
use super::{Bottle, Capsule, Cascade, Lock, Odds, Setup, Transitions};
use crate::falling::Buttons;
use crate::insight::thinker::Remote;
use crate::insight::{Analysis, Candidate, Progress, Search, TermInfo, Terms, Tracer, Untraced, usual_effort};
use crate::locale::{Message, msg};
use lookahead::Lookahead;

pub use bot::Bot;
#[cfg(any(test, feature = "train"))]
pub(super) use evaluation::hand_terms;
pub use greedy::Style;
pub(super) use greedy::analyze as analyze_greedily;
pub(super) use landings::{Landing, Landings};
pub use pacer::{Course, Pacer, Runner};
pub(super) use rivals::RIVALS;
pub(super) use thought::{Arm, Lead, Thought};
pub(crate) use trial::fitness;
pub use weights::Weights;

pub use crate::falling::play_out;
pub use crate::insight::Level;

/// One capsule, locked.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Move {
    /// Where it locks.
    pub cells: Lock,
    /// The rounds of clearing that it sets off.
    pub chain: u32,
    /// The viruses that they clear.
    pub viruses: u32,
    /// The buttons of each frame, if the position has a speed and this is the capsule in hand.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub inputs: Option<Vec<Buttons>>,
}

impl Move {
    /// The move, and the bottle at rest after it.
    fn play(bottle: &Bottle, cells: Lock, inputs: Option<Vec<Buttons>>) -> (Self, Bottle) {
        let mut after = *bottle;
        after.lock(&cells);
        let Cascade { rounds, viruses, .. } = after.resolve();
        (Self { cells, chain: rounds, viruses, inputs }, after)
    }

    /// `otherwise` says what a move does that clears nothing.
    fn judged(self, before: &Bottle, after: &Bottle, terms: Terms, otherwise: Message) -> Candidate<Self> {
        let effect = match (self.viruses, self.chain) {
            (0, 0) => otherwise,
            (0, _) => msg!("capsules-clears-some-halves"),
            (1, _) if after.viruses() == 0 => msg!("capsules-clears-last-virus"),
            (1, 1) => msg!("capsules-clears-a-virus"),
            (viruses, 1) => msg!("capsules-clears-viruses", viruses),
            (viruses, rounds) => msg!("capsules-clears-viruses-rounds", viruses, rounds),
        };
        let label = self.cells.label(before);
        Candidate { loses: after.is_lost(), ..Candidate::new(self, label, effect, terms) }
    }
}

/// How an AI looks beyond the capsules that it can see.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Method {
    /// The mean over every next capsule of the best move for it
    #[default]
    Expectimax,
    /// Monte Carlo tree search, with sampled capsules
    Mcts,
}

/// A position, and who is asked about it. It holds no seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The AI.
    pub level: Level,
    /// The position. The AI looks at the first two capsules of its queue.
    pub setup: Setup,
    /// How it searches.
    #[serde(default)]
    pub method: Method,
    /// What has followed what so far. Without it, the nine capsules are equally likely.
    #[serde(default)]
    pub seen: Option<Transitions>,
    /// Whether combos are sent to an opponent.
    #[serde(default)]
    pub is_match: bool,
    /// The halves that will drop after the capsule in hand.
    #[serde(default)]
    pub incoming: u8,
    /// The other side of a match. Only `master` looks at it.
    #[serde(default)]
    pub rival: Option<Rival>,
    /// Weights in place of the built-in ones. With them, `master` does without its networks.
    #[serde(default)]
    pub weights: Option<Weights>,
    /// The share of its level's nodes that it may use, in percent.
    #[serde(default = "usual_effort")]
    pub effort: u16,
}

impl Question {
    /// A question for `level`.
    pub fn new(level: Level, setup: Setup) -> Self {
        Self {
            level,
            setup,
            method: Method::default(),
            seen: None,
            is_match: false,
            incoming: 0,
            rival: None,
            weights: None,
            effort: usual_effort(),
        }
    }

    /// A question about what a player sees.
    pub fn about(sight: &Sight, level: Level) -> Self {
        let Sight { bottle, speed, placed, seen, is_match, incoming, rival, .. } = *sight;
        let setup = Setup { bottle, queue: sight.queue.to_vec(), speed: Some(speed), placed };
        Self { seen: Some(seen), is_match, incoming, rival, ..Self::new(level, setup) }
    }

    /// The odds of the first capsule that it cannot see.
    pub fn odds(&self) -> Odds {
        let last = self.setup.queue.iter().take(2).next_back();
        self.seen.zip(last).map(|(seen, last)| seen.after(*last)).unwrap_or_default()
    }

    /// The moves of the capsule in hand. There are none once the last virus is gone.
    pub(super) fn moves(&self) -> Vec<(Move, Bottle)> {
        let Setup { bottle, queue, speed, placed } = &self.setup;
        let capsule: Option<Capsule> = queue.first().copied().filter(|_| bottle.viruses() > 0);
        match (capsule, speed) {
            (None, _) => Vec::new(),
            (Some(capsule), None) => {
                bottle.locks(capsule).into_iter().map(|lock| Move::play(bottle, lock, None)).collect()
            }
            (Some(capsule), Some(speed)) => {
                let routes = bottle.routes(capsule, speed.frames_per_row(*placed));
                routes.into_iter().map(|route| Move::play(bottle, route.lock, Some(route.inputs))).collect()
            }
        }
    }
}

/// Each cell's place, with the frames that it adds to the time that `master`'s network expects the bottle to take.
pub fn network_shares(setup: &Setup) -> Vec<((usize, usize), f64)> {
    let (activations, places) = super::networks::look(setup);
    places.into_iter().zip(activations.patches.iter().map(|patch| patch.share)).collect()
}

/// The terms that a level scores moves by.
pub fn glossary(level: Level) -> &'static [TermInfo] {
    if level == Level::Greedy { &greedy::TERMS } else { &evaluation::TERMS }
}

/// Thinks about a question to the end of its level's budget.
pub fn analyze(question: Question) -> Analysis<Move> {
    CapsulesSearch::finish(question)
}

/// [`analyze`] for a level that looks ahead.
pub(super) fn analyze_traced(question: &Question, tracer: &mut impl Tracer<Thought>) -> Analysis<Move> {
    let mut search = Lookahead::new(question, question.moves(), tracer);
    while search.advance(tracer) != Progress::Done {}
    search.report()
}

/// The search of any level, for a [`Thinker`](crate::insight::thinker::Thinker) to run in slices.
pub struct CapsulesSearch(Ai);

enum Ai {
    Greedy(Analysis<Move>),
    Lookahead(Box<Lookahead>),
}

impl Search for CapsulesSearch {
    type Question = Question;
    type Report = Analysis<Move>;

    fn start(question: Question) -> Self {
        Self(if question.level == Level::Greedy {
            Ai::Greedy(greedy::analyze(&question, &mut Untraced))
        } else {
            Ai::Lookahead(Box::new(Lookahead::new(&question, question.moves(), &mut Untraced)))
        })
    }

    fn advance(&mut self) -> Progress {
        if let Ai::Lookahead(search) = &mut self.0 { search.advance(&mut Untraced) } else { Progress::Done }
    }

    fn report(&self) -> Analysis<Move> {
        match &self.0 {
            Ai::Greedy(analysis) => analysis.clone(),
            Ai::Lookahead(search) => search.report(),
        }
    }
}

impl Remote for CapsulesSearch {
    const NAME: &'static str = "capsules";
}
