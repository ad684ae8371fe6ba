//! Why a position was refused.

use super::MAX_QUEUE;
use crate::text::JsonError;

/// A problem and its place in the input.
pub type ParseError = crate::text::Located<Problem>;

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing but blank lines and comments.
    #[error("the input is empty; expected a grid, a JSON object or a share link")]
    Empty,
    /// The input is over the size limit.
    #[error("the position is larger than the limit of 1 MiB")]
    TooLarge,
    /// The input has zero bytes.
    #[error("{}", crate::text::ZERO_BYTES)]
    ZeroBytes,
    /// A character is not a cell.
    #[error("{0:?} is not a cell; expected one of . R G B Y P O")]
    BadCell(char),
    /// A character stands for a kind of cell that these rules lack.
    #[error("{0:?} stands for {1}, which Glassbox does not play")]
    SpecialCell(char, &'static str),
    /// A grid of emoji has two kinds of blank square.
    #[error(
        "the grid has both black and white squares, and either could be nuisance; expected a white circle for nuisance"
    )]
    TwoBlanks,
    /// A row has this many cells.
    #[error("expected 6 cells in the row, found {0}")]
    RowWidth(usize),
    /// A cell lies above row 13.
    #[error("the field is too tall; expected at most 13 rows, with only empty ones above them")]
    TooTall,
    /// Something in a queue is not a pair.
    #[error("{0:?} is not a pair; expected two of R G B Y P, such as RB")]
    BadPair(String),
    /// The queue is over its limit.
    #[error("the queue is too long; expected at most {MAX_QUEUE} pairs")]
    LongQueue,
    /// A puzzle's goal is not written as ishikawapuyo writes it.
    #[error("{0:?} is not a goal; expected the three characters that end an ishikawapuyo link, such as u03")]
    BadGoal(String),
    /// The JSON is malformed, or a value in it is wrong.
    #[error("{0}")]
    Json(String),
    /// A link to another site or page.
    #[error(
        "not a link that Glassbox reads; expected a field from puyop.com/s/…, ishikawapuyo.net/simu/…, puyonexus.com/chainsim/…, inosendo.com/puyo/rensim/…, pndsng.com/puyo/… or 24ik.github.io/pon2/…"
    )]
    UnknownLink,
    /// A link to a page that we know, with nothing to show on it.
    #[error("the link holds no field; expected one from the simulator’s share button")]
    NoField,
    /// More follows a link.
    #[error("expected nothing after the link")]
    AfterLink,
    /// A character that the site never writes there.
    #[error("{0:?} does not belong in this link; it may have been copied badly")]
    BadLinkCharacter(char),
    /// A link stops in the middle of a pair.
    #[error("the link is cut off; expected two characters for each pair")]
    CutOffLink,
    /// A link that lists every cell has only this many.
    #[error("the link is cut off; expected 78 cells, found {0}")]
    FewCells(usize),
    /// A link places a pair outside the field.
    #[error("the link places a pair outside the field")]
    BadLinkMove,
    /// A link that holds only a number.
    #[error("a /chain/ID link holds no field, so only puyonexus.com can open it; expected a link with ?chain=…")]
    StoredChain,
    /// A link uses something that these rules lack.
    #[error("the link has {0}, which Glassbox does not play")]
    Unsupported(String),
}

impl Problem {
    pub(super) fn at(self, line: usize, column: usize) -> ParseError {
        ParseError { line, column, problem: self }
    }
}

impl From<JsonError> for ParseError {
    fn from(error: JsonError) -> Self {
        Problem::Json(error.message).at(error.line, error.column)
    }
}
