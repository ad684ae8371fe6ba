//! The positions of the lessons.

use serde::Deserialize;
use serde_json::Value;

use super::position;
use crate::locale::{Message, ToMessage};
use crate::pairs::ai::{Goal, Question};
use crate::pairs::play::{Rival, Threat};
use crate::pairs::{ParseError, Setup};

#[derive(Deserialize)]
#[serde(untagged, deny_unknown_fields)]
enum Scene {
    Alone(String),
    /// The nuisance that is `coming` falls after the last pair.
    Match {
        own: String,
        other: String,
        coming: u32,
    },
}

fn alone(text: &str) -> Result<Question, Message> {
    let Setup { grid, queue, .. } = text.parse().map_err(|error: ParseError| error.to_message())?;
    Ok(position(grid.settled(), queue))
}

pub(super) fn read(json: &Value) -> Result<Question, Message> {
    match Scene::deserialize(json).map_err(Message::verbatim)? {
        Scene::Alone(text) => alone(&text),
        Scene::Match { own, other, coming } => {
            let (own, other) = (alone(&own)?, alone(&other)?);
            let spare_pairs = if coming > 0 { own.queue.len().saturating_sub(1) as u32 } else { 0 };
            let rival = other.queue.first_chunk().map(|queue| Rival::new(other.field, *queue));
            Ok(Question { goal: Goal::Versus, threat: Threat { nuisance: coming, spare_pairs }, rival, ..own })
        }
    }
}
