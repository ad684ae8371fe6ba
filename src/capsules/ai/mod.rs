//! The AIs: the textbook `greedy`, and a look-ahead that digs for buried viruses.

mod bot;
mod evaluation;
mod greedy;
mod lookahead;

use serde::{Deserialize, Serialize};

pub use bot::Bot;
pub use greedy::Style;

use super::play::Sight;
use super::{Bottle, Capsule, Cascade, Lock, Setup};
use crate::controls::Buttons;
pub use crate::falling::play_out;
pub use crate::insight::Level;
use crate::insight::{Analysis, Candidate, Progress, Search, TermInfo, Terms};
use crate::text::counted;
use lookahead::Lookahead;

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
    fn judged(self, before: &Bottle, after: &Bottle, terms: Terms, otherwise: &str) -> Candidate<Self> {
        let effect = match (self.viruses, self.chain) {
            (0, 0) => otherwise.to_owned(),
            (0, _) => "clears some halves away".to_owned(),
            (1, _) if after.viruses() == 0 => "clears the last virus".to_owned(),
            (1, 1) => "clears a virus".to_owned(),
            (viruses, 1) => format!("clears {viruses} viruses"),
            (viruses, rounds) => format!("clears {} in {rounds} rounds", counted(viruses.into(), "virus")),
        };
        let label = self.cells.label(before);
        Candidate { loses: after.is_lost(), ..Candidate::new(self, label, effect, terms) }
    }
}

/// A position, and who is asked about it. It holds no seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The AI.
    pub level: Level,
    /// The position. The AI looks at the first two capsules of its queue.
    pub setup: Setup,
}

impl Question {
    /// A question for `level`.
    pub fn new(level: Level, setup: Setup) -> Self {
        Self { level, setup }
    }

    /// A question about what a player sees.
    pub fn about(sight: &Sight, level: Level) -> Self {
        let Sight { bottle, speed, placed, .. } = *sight;
        Self::new(level, Setup { bottle, queue: sight.queue.to_vec(), speed: Some(speed), placed })
    }

    /// The moves of the capsule in hand. There are none once the last virus is gone.
    fn moves(&self) -> Vec<(Move, Bottle)> {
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

/// The terms that a level scores moves by.
pub fn glossary(level: Level) -> &'static [TermInfo] {
    if level == Level::Greedy { &greedy::TERMS } else { &evaluation::TERMS }
}

/// Thinks about a question to the end of its level's budget.
pub fn analyze(question: Question) -> Analysis<Move> {
    CapsulesSearch::finish(question)
}

/// The search of any level, for a [`Thinker`](crate::insight::thinker::Thinker) to run in slices.
pub struct CapsulesSearch(Method);

enum Method {
    Greedy(Analysis<Move>),
    Lookahead(Lookahead),
}

impl Search for CapsulesSearch {
    type Question = Question;
    type Report = Analysis<Move>;

    fn start(question: Question) -> Self {
        Self(if question.level == Level::Greedy {
            Method::Greedy(greedy::analyze(&question))
        } else {
            Method::Lookahead(Lookahead::new(&question))
        })
    }

    fn advance(&mut self) -> Progress {
        if let Method::Lookahead(search) = &mut self.0 { search.advance() } else { Progress::Done }
    }

    fn report(&self) -> Analysis<Move> {
        match &self.0 {
            Method::Greedy(analysis) => analysis.clone(),
            Method::Lookahead(search) => search.report(),
        }
    }
}
