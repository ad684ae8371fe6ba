//! Reading and writing positions: text grids, JSON and other sites' share links.

mod error;
mod ishikawa;
mod json;
mod link;
mod mattulwan;
mod nexus;
pub(super) mod notation;
mod pon2;
mod puyop;
mod text;

use std::str::FromStr;

use super::Setup;
use crate::files::MIB;
use crate::locale::{Message, Separator, msg};
use crate::text::{first_zero, is_comment, tidy};

pub use error::{ParseError, Problem};
pub use ishikawa::GoalCode;
pub(super) use json::deserialize_queue;

#[cfg(feature = "app")]
pub(crate) use text::is_row;
pub(crate) use text::parse_queue;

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

    /// What [`Setup::write`] leaves out in this form, such as "the goal".
    pub fn lost_in(&self, form: Form) -> Vec<Message> {
        self.parts([
            form == Form::Nexus,
            matches!(form, Form::Text | Form::Nexus),
            matches!(form, Form::Puyop | Form::Nexus),
        ])
    }

    /// Names its queue, its moves and its goal, as far as it has them and they are asked for.
    pub(crate) fn parts(&self, [queue, moves, goal]: [bool; 3]) -> Vec<Message> {
        let parts = [
            (queue && !self.queue.is_empty(), msg!("pairs-queue-pairs", pairs = self.queue.len())),
            (moves && !self.placed.is_empty(), msg!("pairs-the-authors-moves", moves = self.placed.len())),
            (goal && self.goal.is_some(), msg!("pairs-the-goal")),
        ];
        parts.into_iter().filter_map(|(is_named, name)| is_named.then_some(name)).collect()
    }
}

/// A position, and what else its text held.
pub(crate) struct Reading {
    pub setup: Setup,
    pub is_link: bool,
    /// What a link had that a position has no room for.
    pub left_out: Vec<Message>,
}

impl Reading {
    /// What to tell whoever gave the link, if it was not read whole.
    pub fn remark(&self) -> Option<Message> {
        (!self.left_out.is_empty())
            .then(|| msg!("pairs-glassbox-leaves-out", list = Message::list(Separator::And, &self.left_out)))
    }
}

impl FromStr for Reading {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        if input.len() > MAX_POSITION_BYTES {
            return Err(Problem::TooLarge.at(1, 1));
        } else if let Some((line, column)) = first_zero(input) {
            return Err(Problem::ZeroBytes.at(line, column));
        }
        let (input, mut left_out) = (tidy(input), Vec::new());
        let mut lines = (1..).zip(input.lines()).filter(|(_, line)| !line.trim().is_empty() && !is_comment(line));
        let (number, first) = lines.next().unwrap_or_default();
        let is_json = first.trim_start().starts_with(['{', '[']);
        let is_link = !is_json && crate::text::is_address(first);
        let setup = if is_json {
            json::parse(&input)?
        } else if !is_link {
            text::parse(&input)?
        } else if let Some((number, _)) = lines.next() {
            return Err(Problem::AfterLink.at(number, 1));
        } else {
            link::parse(first, &mut left_out).map_err(|error| ParseError { line: number, ..error })?
        };
        Ok(Self { setup, is_link, left_out })
    }
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        Ok(input.parse::<Reading>()?.setup)
    }
}
