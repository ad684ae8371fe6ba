//! The AIs: the textbook `greedy`, and a look-ahead search at four strengths.

mod beam;
mod bot;
mod evaluation;
mod exchange;
mod expansion;
mod greedy;
mod hosted;
mod judge;
mod level;
mod lookahead;
mod memory;
mod moves;
pub(super) mod networks;
mod pattern;
pub(super) mod playout;
mod potential;
mod question;
mod rivals;
mod study;
mod survey;
mod tactics;
mod trial;
mod weights;

pub(super) use beam::{Fate, Line, Sifting};
pub use bot::Bot;
pub(super) use greedy::analyze as analyze_greedily;
#[cfg(all(test, feature = "app"))]
pub(crate) use level::Effort;
pub use level::glossary;
pub(super) use lookahead::FIELD_TERMS;

pub(crate) use moves::a_chain;
pub use moves::{Intent, Move};
pub use networks::network_shares;
pub use pattern::Pattern;
pub use question::{Goal, Question};
pub(super) use rivals::RIVALS;
pub use study::{Study, study};
pub(super) use study::{form_kept, trace};
pub(crate) use trial::fitness;
pub use weights::Weights;

pub use crate::falling::play_out;
pub use crate::insight::Level;
use crate::insight::thinker::Remote;
use crate::insight::{Analysis, Progress, Search, Tracer, Untraced};
use lookahead::Lookahead;

/// Thinks about a question to the end of its level's budget.
pub fn analyze(question: Question) -> Analysis<Move> {
    PairsSearch::finish(question)
}

/// [`analyze`] for a level that looks ahead. It tells of the known pairs, and of the first guess at the others.
pub(super) fn analyze_traced(question: Question, tracer: &mut impl Tracer<Sifting>) -> Option<Analysis<Move>> {
    let effort = level::Effort::of(&question)?;
    let mut search = Lookahead::new(question, effort);
    while search.advance(tracer) != Progress::Done {}
    Some(search.report())
}

/// The search of any level, for a [`Thinker`](crate::insight::thinker::Thinker) to run in slices.
pub struct PairsSearch(Method);

enum Method {
    Greedy(Analysis<Move>),
    Lookahead(Box<Lookahead>),
}

impl Search for PairsSearch {
    type Question = Question;
    type Report = Analysis<Move>;

    fn start(question: Question) -> Self {
        Self(match level::Effort::of(&question) {
            None => Method::Greedy(greedy::analyze(&question, &mut Untraced)),
            Some(effort) => Method::Lookahead(Box::new(Lookahead::new(question, effort))),
        })
    }

    fn advance(&mut self) -> Progress {
        match &mut self.0 {
            Method::Greedy(_) => Progress::Done,
            Method::Lookahead(search) => search.advance(&mut Untraced),
        }
    }

    fn report(&self) -> Analysis<Move> {
        match &self.0 {
            Method::Greedy(analysis) => analysis.clone(),
            Method::Lookahead(search) => search.report(),
        }
    }
}

impl Remote for PairsSearch {
    const NAME: &'static str = "pairs";
}
