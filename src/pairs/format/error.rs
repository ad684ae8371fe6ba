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
    /// A character is not a cell.
    #[error("{0:?} is not a cell; expected one of . R G B Y P O")]
    BadCell(char),
    /// A row has this many cells.
    #[error("expected 6 cells in the row, found {0}")]
    RowWidth(usize),
    /// There are more than 13 rows.
    #[error("the field is too tall; expected at most 13 rows")]
    TooTall,
    /// Something in a queue is not a pair.
    #[error("{0:?} is not a pair; expected two of R G B Y P, such as RB")]
    BadPair(String),
    /// The queue is over its limit.
    #[error("the queue is too long; expected at most {MAX_QUEUE} pairs")]
    LongQueue,
    /// The JSON is malformed, or a value in it is wrong.
    #[error("{0}")]
    Json(String),
    /// A link to another site or page.
    #[error(
        "not a link that Glassbox reads; expected puyop.com/s/…, ishikawapuyo.net/simu/pn.html?… or puyonexus.com/chainsim/?chain=…"
    )]
    UnknownLink,
    /// More follows a link.
    #[error("expected nothing after the link")]
    AfterLink,
    /// A character that the site never writes there.
    #[error("{0:?} does not belong in this link; it may have been copied badly")]
    BadLinkCharacter(char),
    /// A link stops in the middle of a pair.
    #[error("the link is cut off; expected two characters for each pair")]
    CutOffLink,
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
