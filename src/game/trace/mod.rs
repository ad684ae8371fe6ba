//! An algorithm's work as steps that a person can follow, forwards and back.
//!
//! The code that plays tells what it does as it runs, and each game puts that into sentences and figures.
//!
//! ```
//! use glassbox::game::trace::Study;
//! use glassbox::game::Fields;
//! use glassbox::pairs::play::Game;
//!
//! let mut fields = Fields::default();
//! fields.set("position", "RRRG..\nqueue: RB");
//! fields.set("algorithm", "groups");
//! let trace = Study::<Game>::read(&fields)?.trace()?;
//! assert!(trace.steps.iter().any(|step| step.sentence.to_string().contains("red group has 3 cells")));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod figure;
pub(crate) mod greedy;
pub(crate) mod network;
mod study;

use serde::{Deserialize, Serialize};

use super::Places;
use crate::locale::{Message, ToMessage, msg};

pub use figure::{Figure, Plan, Table, Thumbnail};
pub use study::{Algorithm, Study, TraceOf, TraceSearch, Traced};

/// No trace has more steps. A longer search is summarised.
pub const MOST_STEPS: usize = 400;
/// The steps that are kept for a summary and the result.
const CLOSING_STEPS: usize = 40;

/// What part something plays in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tone {
    /// None in particular.
    Plain,
    /// What the step is about.
    Current,
    /// It waits for its turn.
    Open,
    /// It is found, kept or won.
    Kept,
    /// It is cut, dropped or lost.
    Cut,
    /// Luck decides it.
    Chance,
    /// It is done with.
    Faint,
}

/// Some cells of a step's board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mark {
    /// Which.
    pub places: Places,
    /// Their part.
    pub tone: Tone,
    /// A number to stand on the first of them, or nothing.
    pub label: Message,
}

/// One thing that an algorithm does.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The line of the algorithm's outline that it is on, from 1.
    pub line: usize,
    /// What it does, and why.
    pub sentence: Message,
    /// Its place in [`Trace::boards`].
    pub board: usize,
    /// What to point out there.
    pub marks: Vec<Mark>,
    /// Its data structure.
    pub figures: Vec<Figure>,
    /// What stands beside that.
    pub asides: Vec<Figure>,
    /// Whether it begins a round of the outer loop, so that a person can skip to it.
    pub begins_round: bool,
}

impl Step {
    pub(crate) fn mark(&mut self, places: impl IntoIterator<Item = (usize, usize)>, tone: Tone) -> &mut Self {
        self.label(places, tone, Message::default())
    }

    pub(crate) fn label(
        &mut self,
        places: impl IntoIterator<Item = (usize, usize)>,
        tone: Tone,
        label: impl ToMessage,
    ) -> &mut Self {
        let mark = Mark { places: places.into_iter().collect(), tone, label: label.to_message() };
        self.marks.extend(Some(mark).filter(|mark| !mark.places.is_empty()));
        self
    }

    pub(crate) fn show(&mut self, figure: impl Into<Figure>) -> &mut Self {
        self.figures.push(figure.into());
        self
    }

    pub(crate) fn aside(&mut self, figure: impl Into<Figure>) -> &mut Self {
        self.asides.push(figure.into());
        self
    }

    pub(crate) fn round(&mut self) -> &mut Self {
        self.begins_round = true;
        self
    }
}

/// How a node looks from some step on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct NodeState {
    /// That step.
    pub since: usize,
    /// Its value, bound or visits.
    pub value: Message,
    /// Its part.
    pub tone: Tone,
}

/// A node of a search tree, through all the steps of a trace.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Node {
    /// Its parent's place in [`Trace::tree`], which is before its own.
    pub parent: Option<usize>,
    /// The move that leads to it.
    pub label: Message,
    /// In order. It appears with the first.
    pub states: Vec<NodeState>,
}

impl Node {
    /// How it looks at a step. `None` if the search has not come to it yet.
    pub fn at(&self, step: usize) -> Option<&NodeState> {
        self.states[..self.states.partition_point(|state| state.since <= step)].last()
    }
}

/// All that an algorithm did with one position.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trace<Board> {
    /// The columns and rows that hold everything on any of its boards.
    pub size: (usize, usize),
    /// Each board that a step or a figure shows.
    pub boards: Vec<Board>,
    /// From 1 to [`MOST_STEPS`] of them. The last has the result.
    pub steps: Vec<Step>,
    /// The search tree, if it has one.
    pub tree: Vec<Node>,
}

impl<Board: Clone + PartialEq> Trace<Board> {
    pub(crate) fn new() -> Self {
        Self { size: (0, 0), boards: Vec::new(), steps: Vec::new(), tree: Vec::new() }
    }

    /// Whether it is time to summarise.
    pub(crate) fn is_full(&self) -> bool {
        self.steps.len() + CLOSING_STEPS >= MOST_STEPS
    }

    pub(crate) fn keep(&mut self, board: &Board) -> usize {
        self.boards.iter().rposition(|known| known == board).unwrap_or_else(|| {
            self.boards.push(board.clone());
            self.boards.len() - 1
        })
    }

    pub(crate) fn step(&mut self, line: usize, sentence: Message, board: &Board) -> &mut Step {
        let (board, (marks, figures, asides)) = (self.keep(board), Default::default());
        self.steps.push_mut(Step { line, sentence, board, marks, figures, asides, begins_round: false })
    }

    /// Gives each step a strip of the boards on which a round has begun so far, but for the last, which has the result.
    pub(crate) fn with_rounds(mut self, title: Message, caption: impl Fn(usize) -> Message) -> Self {
        let (last, mut strip) = (self.steps.len() - 1, Vec::new());
        for (index, step) in self.steps.iter_mut().enumerate() {
            if step.begins_round || index == 0 {
                strip.iter_mut().for_each(|earlier: &mut Thumbnail| earlier.tone = Tone::Plain);
                let caption = match index {
                    0 => msg!("trace-at-first"),
                    _ if index == last => msg!("trace-at-rest"),
                    _ => caption(strip.len()),
                };
                strip.push(Thumbnail { board: step.board, caption, tone: Tone::Current });
            }
            step.show(Figure::Gallery(title.clone(), strip.clone()));
        }
        self
    }

    /// Adds a node, which shows from the next step on.
    pub(crate) fn grow(&mut self, parent: Option<usize>, label: Message, value: Message, tone: Tone) -> usize {
        self.tree.push(Node { parent, label, states: Vec::new() });
        self.change(self.tree.len() - 1, value, tone);
        self.tree.len() - 1
    }

    /// Changes how a node looks from the next step on.
    pub(crate) fn change(&mut self, node: usize, value: Message, tone: Tone) {
        let (since, states) = (self.steps.len(), &mut self.tree[node].states);
        states.pop_if(|state| state.since == since);
        states.push(NodeState { since, value, tone });
    }

    /// Its rows reach a little over the highest cell or mark, within `rows`.
    pub(crate) fn cropped(mut self, (columns, rows): (usize, usize), height: impl Fn(&Board) -> usize) -> Self {
        const LEAST_ROWS: usize = 8;
        let marked = self.steps.iter().flat_map(|step| &step.marks).flat_map(|mark| &mark.places).map(|(_, y)| y + 1);
        let highest = self.boards.iter().map(height).chain(marked).max().unwrap_or(0);
        self.size = (columns, (highest + 1).max(LEAST_ROWS).min(rows));
        self
    }
}
