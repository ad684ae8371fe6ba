//! Why a position was refused.

use super::MAX_QUEUE;
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text::{JsonError, quoted};

/// A problem and its place in the input.
pub type ParseError = crate::text::Located<Problem>;

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing but blank lines and comments.
    Empty,
    /// The input is over the size limit.
    TooLarge,
    /// The input has zero bytes.
    ZeroBytes,
    /// A character is not a cell.
    BadCell(char),
    /// A character stands for a kind of cell that these rules lack.
    SpecialCell(char, Key),
    /// A grid of emoji has two kinds of blank square.
    TwoBlanks,
    /// A row has this many cells.
    RowWidth(usize),
    /// A cell lies above row 13.
    TooTall,
    /// Something in a queue is not a pair.
    BadPair(String),
    /// The queue is over its limit.
    LongQueue,
    /// A puzzle's goal is not written as ishikawapuyo writes it.
    BadGoal(String),
    /// The JSON is malformed, or a value in it is wrong.
    Json(Message),
    /// A link to another site or page.
    UnknownLink,
    /// A link to a page that we know, with nothing to show on it.
    NoField,
    /// More follows a link.
    AfterLink,
    /// A character that the site never writes there.
    BadLinkCharacter(char),
    /// A link stops in the middle of a pair.
    CutOffLink,
    /// A link that lists every cell has only this many.
    FewCells(usize),
    /// A link places a pair outside the field.
    BadLinkMove,
    /// A link that holds only a number.
    StoredChain,
    /// A link uses something that these rules lack.
    Unsupported(Message),
}

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("pairs-input-empty-expected"),
            Self::TooLarge => msg!("pairs-position-larger-than"),
            Self::ZeroBytes => crate::text::ZERO_BYTES.to_message(),
            Self::BadCell(letter) => {
                msg!("pairs-not-cell-expected", letter = quoted(letter))
            }
            Self::SpecialCell(letter, cell) => {
                msg!("pairs-stands-which-glassbox", cell, letter = quoted(letter))
            }
            Self::TwoBlanks => msg!("pairs-grid-both-black"),
            Self::RowWidth(found) => msg!("pairs-expected-6-cells", found),
            Self::TooTall => msg!("pairs-field-too-tall"),
            Self::BadPair(text) => {
                msg!("pairs-not-pair-expected", text = quoted(text))
            }
            Self::LongQueue => msg!("pairs-queue-too-long", max_queue = MAX_QUEUE),
            Self::BadGoal(text) => msg!("pairs-not-goal-expected", text = quoted(text)),
            Self::Json(cause) => cause.to_message(),
            Self::UnknownLink => msg!("pairs-not-link-glassbox"),
            Self::NoField => msg!("pairs-link-holds-no"),
            Self::AfterLink => msg!("pairs-expected-nothing-after"),
            Self::BadLinkCharacter(letter) => {
                msg!("pairs-does-not-belong", letter = quoted(letter))
            }
            Self::CutOffLink => msg!("pairs-link-cut-off"),
            Self::FewCells(found) => msg!("pairs-link-cut-off-expected", found),
            Self::BadLinkMove => msg!("pairs-link-places-pair"),
            Self::StoredChain => msg!("pairs-chain-id-link"),
            Self::Unsupported(feature) => msg!("pairs-link-which-glassbox", feature),
        }
    }
}

impl Problem {
    pub(super) fn at(self, line: usize, column: usize) -> ParseError {
        ParseError { line, column, problem: self }
    }
}

impl From<JsonError> for ParseError {
    fn from(error: JsonError) -> Self {
        Problem::Json(error.problem).at(error.line, error.column)
    }
}
