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

use super::bot::Hosted;
use super::{Coached, Game, Linked, Player, Record, Request, Task};
use crate::locale::ToMessage;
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
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

impl Failure {
    pub(crate) fn bad_input(cause: impl Display) -> Self {
        Self::BadInput(cause.to_string())
    }
}

/// A game's part of the command line.
pub(crate) trait Commands: Linked + Coached + Hosted {
    /// Its line in `--help`.
    const ABOUT: &'static str;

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
pub(crate) fn read_ai<G: Game>(flag: &str, name: &str) -> Result<Player, Failure> {
    Player::read_ai::<G>(name).map_err(|cause| {
        Failure::BadInput(format!("invalid value '{}' for {flag}: {cause}", shorten(name, 40).escape_debug()))
    })
}

/// `175080` as `175,080`.
pub(crate) fn thousands(number: u64) -> String {
    number.to_message().into()
}

/// `1 pair`, `2 pairs`, for the command line's own sentences.
pub(crate) fn counted(count: u64, noun: &str) -> String {
    let plural = if noun.ends_with('s') { "es" } else { "s" };
    format!("{} {noun}{}", thousands(count), if count == 1 { "" } else { plural })
}
