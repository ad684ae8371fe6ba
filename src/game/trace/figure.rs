//! The data structures that a step can show.

use serde::{Deserialize, Serialize};

use super::Tone;
use crate::insight::Analysis;
use crate::locale::{Message, ToMessage, figure, msg};

/// The rows of a table that would grow without end.
const MOST_ROWS: usize = 8;

/// A picture of an algorithm's data.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Figure {
    /// A few things in a row, such as a queue, under a title.
    Row(Message, Vec<(Message, Tone)>),
    /// Rows and columns.
    Table(Table),
    /// The terms of a score, with no value for those that are still to come.
    Bars {
        /// What they add up to.
        title: Message,
        /// Each one's name and value.
        terms: Vec<(Message, Option<f64>)>,
        /// The one that the step is about.
        lit: Option<usize>,
        /// The least and the most that a bar has room for.
        range: [f64; 2],
    },
    /// Small boards, under a title.
    Gallery(Message, Vec<Thumbnail>),
    /// The trace's [tree](super::Trace::tree), with the way to this node lit.
    Tree(usize),
    /// A layer of blocks from above.
    Plan(Plan),
    /// A layer of a network, under a title, with each unit from 0 to 255.
    Units(Message, Vec<u8>, Tone),
}

/// One of several boards side by side.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Thumbnail {
    /// Its place in [`Trace::boards`](super::Trace::boards).
    pub board: usize,
    /// Its value.
    pub caption: Message,
    /// Its part.
    pub tone: Tone,
}

/// Shapes in centimetres, about the tower's axis.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    /// The corners of each block of the layer.
    pub blocks: Vec<[[f32; 2]; 4]>,
    /// The same for the layer under it.
    pub below: Vec<[[f32; 2]; 4]>,
    /// The outline of their contacts, once it is known.
    pub support: Vec<[f32; 2]>,
    /// The centre of mass after each layer so far.
    pub centres: Vec<[f32; 2]>,
    /// The nearest point of the support's edge, and the margin to it.
    pub margin: Option<([f32; 2], f64)>,
}

/// Rows under a heading.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// What it is.
    pub title: Message,
    /// The name of each column.
    pub heading: Vec<Message>,
    /// As many cells each.
    pub rows: Vec<Vec<Message>>,
    /// The row that the step is about.
    pub lit: Option<usize>,
}

impl Table {
    pub(crate) fn new<const N: usize>(
        title: Message,
        heading: [Message; N],
        rows: impl IntoIterator<Item = [Message; N]>,
    ) -> Self {
        Self { title, heading: heading.into(), rows: rows.into_iter().map(Vec::from).collect(), lit: None }
    }

    pub(crate) fn lit(self, lit: impl Into<Option<usize>>) -> Self {
        Self { lit: lit.into(), ..self }
    }

    /// Only its first rows, of which the last gives way to the lit one if that is further down.
    pub(crate) fn head(mut self) -> Self {
        if let Some(lit) = self.lit.filter(|lit| *lit >= MOST_ROWS) {
            self.rows.swap(MOST_ROWS - 1, lit);
            self.lit = Some(MOST_ROWS - 1);
        }
        self.rows.truncate(MOST_ROWS);
        self
    }

    /// Only its last rows, with the very last lit.
    pub(crate) fn tail(mut self) -> Self {
        self.rows.drain(..self.rows.len().saturating_sub(MOST_ROWS));
        Self { lit: self.rows.len().checked_sub(1), ..self }
    }

    /// The leading moves of an analysis, with the one of this rank lit.
    pub(crate) fn ranking<M>(title: Message, analysis: &Analysis<M>, lit: Option<usize>) -> Self {
        let rows = analysis.moves.iter().zip(1..).map(|(candidate, rank): (_, u32)| {
            let score = if candidate.loses { msg!("trace-loses") } else { figure(candidate.score) };
            [msg!("trace-ranked-move", rank, play = candidate.label), score.to_message()]
        });
        Self::new(title, [msg!("trace-move"), msg!("trace-score")], rows).lit(lit).head()
    }
}

impl From<Table> for Figure {
    fn from(table: Table) -> Self {
        Self::Table(table)
    }
}
