//! A bot's answer, read as ranked moves. Nothing in it is ever more than text and numbers.

use serde::Deserialize;
use serde_json::Value;

use super::Hosted;
use crate::game::QuestionOf;
use crate::insight::{Analysis, Candidate, Terms};
use crate::locale::{Message, ToMessage, in_english, msg};
use crate::text::{from_json, quote};

/// More moves than any position has, and as many terms as the overlay has room for.
const MOST_MOVES: usize = 300;
const MOST_TERMS: usize = 12;
/// Sums of scores stay finite.
const LARGEST: f64 = 1e12;

#[derive(Deserialize)]
#[serde(expecting = "an object with `moves`")]
pub(super) struct Reply {
    moves: Vec<Value>,
    #[serde(default)]
    nodes: Value,
    #[serde(default)]
    depth: Value,
}

/// Its `terms`, with whatever they leave of its `score`.
fn terms(given: &Value) -> Terms {
    let number = |value: &Value| value.as_f64().map(|number| number.clamp(-LARGEST, LARGEST));
    let named = given["terms"]
        .as_object()
        .into_iter()
        .flatten()
        .filter_map(|(name, value)| Some((quote(name, 24), number(value)?)));
    let mut terms: Vec<(String, f64)> = named.collect();
    let score = number(&given["score"]).unwrap_or(terms.iter().map(|(_, value)| value).sum());
    terms.truncate(MOST_TERMS);
    let rest = score - terms.iter().map(|(_, value)| value).sum::<f64>();
    if terms.is_empty() && given["score"].is_number() {
        terms.push(("score".to_owned(), rest));
    } else if rest.abs() >= 0.005 {
        terms.push(("the rest".to_owned(), rest));
    }
    terms.into_iter().collect()
}

/// A cause may repeat a bot's own words.
fn tamed(cause: Message) -> Message {
    cause.rewritten(&|words| quote(words, 200))
}

impl Reply {
    pub fn read(line: &str) -> Result<Self, Message> {
        let mut reply: Self = from_json(line)
            .map_err(|error| msg!("bot-unreadable", answer = quote(line, 200), cause = tamed(error.to_message())))?;
        reply.moves.truncate(MOST_MOVES);
        Ok(reply)
    }

    /// Its moves in its own order. The first must be legal, and any other that is not is left out.
    pub fn rank<G: Hosted>(
        &self,
        game: &G,
        seat: usize,
        question: &QuestionOf<G>,
    ) -> Result<Analysis<G::Choice>, Message> {
        let first = self.moves.first().ok_or_else(|| msg!("bot-no-move"))?;
        let illegal = |cause: Message| msg!("bot-illegal", play = quote(&first.to_string(), 200), cause = tamed(cause));
        // Serde keeps only the words of a cause, and a tournament stores those.
        in_english(|| G::Order::deserialize(first)).map_err(|error| illegal(Message::verbatim(error)))?;
        let (given, orders): (Vec<&Value>, Vec<G::Order>) =
            self.moves.iter().filter_map(|given| Some((given, G::Order::deserialize(given).ok()?))).unzip();
        // Or a name in this machine's language would be legal here, and a forfeit elsewhere.
        let rulings = in_english(|| game.rule_on(seat, question, orders));
        if let Some(Err(cause)) = rulings.first() {
            return Err(illegal(cause.clone()));
        }
        let moves = given.into_iter().zip(rulings).filter_map(|(given, ruling)| {
            let (candidate, terms) = (ruling.ok()??, terms(given));
            let label =
                given["label"].as_str().map(|label| quote(label, 40).to_message()).filter(|label| !label.is_empty());
            Some(Candidate { label: label.unwrap_or(candidate.label), score: terms.sum(), terms, ..candidate })
        });
        let nodes = self.nodes.as_u64().unwrap_or(self.moves.len() as u64);
        let depth = self.depth.as_u64().and_then(|depth| depth.try_into().ok()).unwrap_or(1);
        Ok(Analysis { moves: moves.collect(), nodes, depth, remark: None })
    }
}
