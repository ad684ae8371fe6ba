//! Outside bots: programs that are sent a position a line, and answer with their moves.

mod program;
mod reply;

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Game, QuestionOf};
use crate::insight::Candidate;
use crate::insight::tuning::Tunable;
use crate::locale::Message;

pub use program::Program;
pub(crate) use program::{Fault, Running};

/// Puts a person's own weights into a question.
pub(crate) type Weighting<G> = Arc<dyn Fn(QuestionOf<G>) -> QuestionOf<G> + Send + Sync>;

/// One of a bot's moves as the game sees it, with no terms yet, or why it is illegal. `None` if only time puts it out of reach.
pub(crate) type Ruling<G> = Result<Option<Candidate<<G as Hosted>::Choice>>, Message>;

/// A game that takes a person's own bot, or their own weights for its AI.
pub(crate) trait Hosted: Game {
    /// The fields of a move that say where it goes.
    type Order: DeserializeOwned;
    /// A move as the game's own AI gives it.
    type Choice: Clone + Send + Sync;

    /// As `analyze` reads it. `None` if there is no move to make.
    fn position(&self, seat: usize, question: &QuestionOf<Self>) -> Option<Value>;

    /// One for each order.
    fn rule_on(&self, seat: usize, question: &QuestionOf<Self>, orders: Vec<Self::Order>) -> Vec<Ruling<Self>>;

    /// Has the agent of a bot's seat play the first of these moves that it can reach.
    fn obey(agent: &mut Self::Agent, ranking: Vec<Self::Choice>);

    /// Whether a late answer to an earlier question still has moves for this one.
    #[cfg(feature = "app")]
    fn is_same_turn(_earlier: &QuestionOf<Self>, _now: &QuestionOf<Self>) -> bool {
        false
    }

    /// Reads a file of weights, or says where it is wrong.
    fn read_weights(text: &str) -> Result<Weighting<Self>, Message>;
}

/// [`Hosted::read_weights`] for a game whose questions have room for them.
pub(crate) fn weighting<G: Game, W: Tunable + 'static>(
    text: &str,
    put: fn(QuestionOf<G>, W) -> QuestionOf<G>,
) -> Result<Weighting<G>, Message> {
    let weights = W::read(text)?;
    Ok(Arc::new(move |question| put(question, weights)))
}
