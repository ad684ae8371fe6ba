//! A position as people share it.

use serde::{Deserialize, Serialize};

use super::{Form, GoalCode, Grid, Pair, Placement};

/// A grid and the pairs to come. It parses from a text grid, JSON or a share link.
///
/// ```
/// use glassbox::pairs::{Form, Setup};
///
/// let setup: Setup = "RRG...\nqueue: RB".parse()?;
/// assert_eq!(setup.write(Form::Puyop), "https://www.puyop.com/s/9g0_20");
/// assert_eq!(setup.write(Form::Puyop).parse(), Ok(setup));
/// # Ok::<(), glassbox::pairs::ParseError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(expecting = "an object with `rows`")]
#[non_exhaustive]
pub struct Setup {
    /// The cells.
    #[serde(rename = "rows")]
    pub grid: Grid,
    /// The pair in hand, then those after it.
    #[serde(default, deserialize_with = "super::format::deserialize_queue")]
    pub queue: Vec<Pair>,
    /// Where the author of a link placed the first pairs of the queue.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub placed: Vec<Placement>,
    /// What to achieve with the queue, if it is a puzzle.
    #[serde(default, rename = "goal_code", skip_serializing_if = "Option::is_none")]
    pub goal: Option<GoalCode>,
}

impl Setup {
    /// A position in which no pair is placed yet.
    pub fn new(grid: Grid, queue: Vec<Pair>) -> Self {
        Self { grid, queue, placed: Vec::new(), goal: None }
    }
}

impl Setup {
    /// As a grid, which is shorter, or as JSON if a grid has no room for all of it.
    pub(crate) fn write_whole(&self) -> String {
        Some(self.write(Form::Text))
            .filter(|grid| grid.parse().as_ref() == Ok(self))
            .unwrap_or_else(|| serde_json::json!(self).to_string())
    }
}
