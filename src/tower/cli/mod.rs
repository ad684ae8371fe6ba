//! `glassbox tower …`

mod analyze;
mod crosscheck;
mod games;

use std::path::Path;

use clap::Subcommand;

use super::Tower;
use super::play::Game;
use crate::game::terminal::positions::Positions;
use crate::game::terminal::{Commands, Failure, Output};
use crate::game::{Record, Request};
use crate::locale::{Key, msg};

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(alias = "analyse", about = msg!("help-tower-analyze"))]
    Analyze(analyze::Arguments),
    #[command(about = msg!("help-tower-crosscheck"))]
    Crosscheck(crosscheck::Arguments),
    #[command(about = msg!("help-tower-selfplay"))]
    Selfplay(games::SelfplayArguments),
    #[command(about = msg!("help-tower-match"))]
    Match(games::MatchArguments),
}

fn for_each_tower(input: Option<&Path>, mut answer: impl FnMut(Tower) -> Result<(), Failure>) -> Result<(), Failure> {
    Positions::open(input)?.for_each(|positions, chunk| answer(positions.parse(chunk)?))
}

impl Commands for Game {
    const ABOUT: Key = Key("help-tower");

    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &super::networks::training::RECIPES;

    type Command = Command;

    fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
        match command {
            Command::Analyze(arguments) => analyze::run(&arguments, output),
            Command::Crosscheck(arguments) => crosscheck::run(&arguments, output),
            Command::Selfplay(arguments) => games::selfplay(&arguments, output),
            Command::Match(arguments) => games::play_match(&arguments, output),
        }
    }

    fn duel(seed: u64) -> Self::Options {
        games::Start::USUAL.options(2, seed)
    }

    fn describe_end(record: &Record<Self>) -> String {
        games::describe_end(record)
    }

    fn read_input(
        input: &Path,
        request: &mut Request,
        _: bool,
    ) -> Result<Option<(Self::Position, Self::Goal)>, Failure> {
        request.fields.set("position", Positions::read_first::<Tower, _>(input)?);
        Ok(None)
    }
}
