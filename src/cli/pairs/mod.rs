//! `glassbox pairs …`

mod drawing;
mod games;
mod position;
mod solve;

use std::path::PathBuf;

use clap::Subcommand;
use clap::builder::RangedI64ValueParser;

pub(super) use games::describe_end;
pub(super) use position::mention_unused;

use super::series::short_seed;
use super::tune::{TuneArguments, tune};
use super::{Failure, Output};
use crate::pairs::{Form, ai};

#[derive(Subcommand)]
pub(super) enum Command {
    /// Fire whatever a field holds, and score it link by link
    Resolve {
        /// A file, a share link, or - for standard input (the default)
        input: Option<PathBuf>,
    },
    /// Rank the moves of a position, with the terms of each
    #[command(alias = "analyse")]
    Analyze(position::AnalyzeArguments),
    /// Find the moves that meet a puzzle's goal
    Solve(solve::Arguments),
    /// Read a position in any form, and write it in another
    Convert {
        /// A file, a share link, or - for standard input (the default)
        input: Option<PathBuf>,
        /// The form to write
        #[arg(long, ignore_case = true)]
        to: Option<Form>,
    },
    /// List the 128 pairs of a seed
    Queue {
        /// 0 to 65535, in decimal or as 0x hexadecimal
        #[arg(long, value_parser = short_seed)]
        seed: u16,
        /// 3 to 5
        #[arg(long, alias = "colors", default_value_t = 4, value_parser = colours())]
        colours: u8,
    },
    /// Let an AI build chains alone
    Selfplay(games::SelfplayArguments),
    /// Let two AIs play each other
    Match(games::MatchArguments),
    /// Fit the AIs' weights by self-play
    Tune(TuneArguments),
}

pub(super) fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Resolve { input } => position::resolve(input.as_deref(), output),
        Command::Analyze(arguments) => position::analyze(&arguments, output),
        Command::Solve(arguments) => solve::run(&arguments, output),
        Command::Convert { input, to } => position::convert(input.as_deref(), to, output),
        Command::Queue { seed, colours } => position::list_queue(seed, colours, output),
        Command::Selfplay(arguments) => games::selfplay(&arguments, output),
        Command::Match(arguments) => games::play_match(&arguments, output),
        Command::Tune(arguments) => tune(&arguments, ai::fitness, output),
    }
}

fn colours() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(3..=5)
}
