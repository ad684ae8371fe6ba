//! `glassbox pairs …`

mod drawing;
mod games;
mod position;
mod solve;

use std::path::{Path, PathBuf};

use clap::Subcommand;
use clap::builder::RangedI64ValueParser;

use super::coach::{self, Goal};
use super::play::Game;
use super::{Form, Reading, ai};
use crate::game::terminal::positions::Positions;
use crate::game::terminal::series::short_seed;
use crate::game::terminal::tune::{TuneArguments, tune};
use crate::game::terminal::{Commands, Failure, Output, output};
use crate::game::{Mode, Record, Request};

#[derive(Subcommand)]
pub(crate) enum Command {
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

fn colours() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(3..=5)
}

impl Commands for Game {
    const ABOUT: &'static str = "Falling pairs without a window: resolve, analyse, convert, and let AIs play";

    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &super::ai::networks::training::RECIPES;

    type Command = Command;

    fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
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

    fn duel(_: u64) -> Self::Options {
        Self::Options::versus(1)
    }

    fn describe_end(record: &Record<Self>) -> String {
        games::describe_end(record)
    }

    fn read_input(
        input: &Path,
        request: &mut Request,
        may_be_puzzle: bool,
    ) -> Result<Option<(Self::Position, Self::Goal)>, Failure> {
        let reading: Reading = Positions::read_first(input)?;
        let goal = if may_be_puzzle { Goal::of_setup(&reading.setup) } else { Ok(None) };
        if let Err(cause) = &goal {
            output::remark(format_args!("the link opens as a plain position, as {cause}"));
        }
        let setup = position::mention_unused(reading, [false, request.mode != Mode::Lab, !may_be_puzzle]);
        request.fields.set("position", setup.write_whole());
        Ok(goal.unwrap_or_default().map(|goal| (coach::position(setup.grid.settled(), setup.queue), goal)))
    }
}
