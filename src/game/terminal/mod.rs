//! What the commands of every game share: input, output, series of games, tournaments, statistics and tuning.

pub(crate) mod contestants;
pub(crate) mod output;
pub(crate) mod overrides;
pub(crate) mod positions;
mod ratings;
pub(crate) mod series;
pub(crate) mod statistics;
pub(crate) mod tournament;
#[cfg(any(test, feature = "train"))]
pub(crate) mod train;
pub(crate) mod tune;

pub(crate) use output::Output;

use std::fmt::Display;
use std::io;
use std::path::Path;

use clap::builder::StyledStr;

use super::bot::Hosted;
use super::{Coached, Game, Linked, Player, Record, Request, Task};
use crate::files;
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text::shorten;

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    /// The input or the arguments are at fault: status 2.
    #[error("{0}")]
    BadInput(String),
    /// The machine is at fault: status 1.
    #[error("{0}")]
    Machine(String),
    /// The answer cannot be written.
    #[error("{}", msg!("cli-cannot-write-output", cause = .0))]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }

    pub(crate) fn machine(cause: impl Display) -> Self {
        Self::Machine(cause.to_string())
    }

    /// Bad input, with the flag or the file that it came in.
    pub(crate) fn about(subject: impl ToMessage, cause: impl ToMessage) -> Self {
        Self::bad_input(msg!("cli-about", subject, cause))
    }

    pub(crate) fn cannot_read(name: impl ToMessage, cause: io::Error) -> Self {
        Self::bad_input(msg!("cli-cannot-read", name, cause))
    }
}

/// Lets a message be a line of `--help`.
impl From<Message> for StyledStr {
    fn from(message: Message) -> Self {
        message.to_string().into()
    }
}

/// A game's part of the command line.
pub(crate) trait Commands: Linked + Coached + Hosted {
    /// Its line in `--help`.
    const ABOUT: Key;

    /// How its networks are trained, in the order of [`Coached::NETWORKS`].
    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &[];

    /// What may follow its name.
    type Command: clap::Subcommand;

    fn run(command: Self::Command, output: &mut Output) -> Result<(), Failure>;

    /// The options of one game of a tournament, in which two sides take the seats in turn.
    fn duel(seed: u64) -> Self::Options;

    /// How a record ends, for `replay --check`.
    fn describe_end(record: &Record<Self>) -> String;

    /// Puts the `INPUT` of `play` in a request. Gives a puzzle instead if it is one, and `may_be_puzzle`.
    fn read_input(input: &Path, request: &mut Request, may_be_puzzle: bool) -> Result<Option<Task<Self>>, Failure>;
}

/// The level or the rival that a flag names.
pub(crate) fn read_ai<G: Game>(flag: impl ToMessage, name: &str) -> Result<Player, Failure> {
    let value = shorten(name, 40).escape_debug().to_string();
    Player::read_ai::<G>(name).map_err(|cause| Failure::bad_input(msg!("cli-invalid-value", value, flag, cause)))
}

pub(crate) fn save(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    files::write_atomically(path, bytes)
        .map_err(|cause| Failure::bad_input(msg!("cli-cannot-save", path = path.display(), cause)))
}

pub(crate) fn save_record<G: Game>(folder: &Path, record: &Record<G>) -> Result<(), Failure> {
    files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes())
        .map_err(|cause| Failure::bad_input(msg!("cli-cannot-save-records", folder = folder.display(), cause)))
}
