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
use crate::locale::{Key, msg};

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = msg!("help-pairs-resolve"))]
    Resolve {
        #[arg(help = msg!("help-pairs-input"))]
        input: Option<PathBuf>,
    },
    #[command(alias = "analyse", about = msg!("help-analyze"))]
    Analyze(position::AnalyzeArguments),
    #[command(about = msg!("help-pairs-solve"))]
    Solve(solve::Arguments),
    #[command(about = msg!("help-pairs-convert"))]
    Convert {
        #[arg(help = msg!("help-pairs-input"))]
        input: Option<PathBuf>,
        #[arg(long, ignore_case = true, help = msg!("help-pairs-to"))]
        to: Option<Form>,
    },
    #[command(about = msg!("help-pairs-queue"))]
    Queue {
        #[arg(long, value_parser = short_seed, help = msg!("help-pairs-seed"))]
        seed: u16,
        #[arg(long, alias = "colors", default_value_t = 4, value_parser = colours(), help = msg!("help-pairs-colours"))]
        colours: u8,
    },
    #[command(about = msg!("help-pairs-selfplay"))]
    Selfplay(games::SelfplayArguments),
    #[command(about = msg!("help-match"))]
    Match(games::MatchArguments),
    #[command(about = msg!("help-tune"))]
    Tune(TuneArguments),
}

fn colours() -> RangedI64ValueParser<u8> {
    clap::value_parser!(u8).range(3..=5)
}

impl Commands for Game {
    const ABOUT: Key = Key("help-pairs");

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
            output::remark(msg!("cli-pairs-not-a-puzzle", cause));
        }
        let setup = position::mention_unused(reading, [false, request.mode != Mode::Lab, !may_be_puzzle]);
        request.fields.set("position", setup.write_whole());
        Ok(goal.unwrap_or_default().map(|goal| (coach::position(setup.grid.settled(), setup.queue), goal)))
    }
}
