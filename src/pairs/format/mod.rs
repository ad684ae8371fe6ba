//! Reading and writing positions: text grids, JSON and three sites' share links.

mod error;
mod ishikawa;
mod json;
mod link;
mod nexus;
mod puyop;
mod text;

use std::str::FromStr;

pub use error::{ParseError, Problem};
pub(crate) use ishikawa::goal_of_link;
pub(super) use json::deserialize_queue;
pub(crate) use link::is_link;
pub(crate) use text::parse_queue;

use super::Setup;
use crate::files::MIB;

/// The largest position that is read, in bytes.
pub const MAX_POSITION_BYTES: usize = MIB;
/// The most pairs that a position's queue may hold.
pub const MAX_QUEUE: usize = 1024;

/// A way to write a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
#[non_exhaustive]
pub enum Form {
    /// A grid of letters, and a `queue:` line
    Text,
    /// A puyop.com link
    Puyop,
    /// An ishikawapuyo.net link
    Ishikawa,
    /// A puyonexus.com link, which has no room for a queue
    Nexus,
}

impl Setup {
    /// The position in one of the forms that [`str::parse`] reads back.
    pub fn write(&self, form: Form) -> String {
        match form {
            Form::Text => text::write(self),
            Form::Puyop => puyop::write(self),
            Form::Ishikawa => ishikawa::write(self),
            Form::Nexus => nexus::write(self),
        }
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        if input.len() > MAX_POSITION_BYTES {
            return Err(Problem::TooLarge.at(1, 1));
        }
        let input = crate::text::decode(input.as_bytes());
        let mut lines = text::meaningful_lines(&input);
        let (number, first) = lines.next().ok_or(Problem::Empty.at(1, 1))?;
        if first.trim_start().starts_with(['{', '[']) {
            json::parse(&input)
        } else if !is_link(first) {
            text::parse(&input)
        } else if let Some((number, _)) = lines.next() {
            Err(Problem::AfterLink.at(number, 1))
        } else {
            link::parse(first).map_err(|error| ParseError { line: number, ..error })
        }
    }
}
