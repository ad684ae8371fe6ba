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

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Say whether a tower stands, who wins it, and how its moves rank
    #[command(alias = "analyse")]
    Analyze(analyze::Arguments),
    /// Hold the analytic model against a Rapier simulation
    Crosscheck(crosscheck::Arguments),
    /// Let an AI build for height
    Selfplay(games::SelfplayArguments),
    /// Let two AIs play each other, moving first in turn
    Match(games::MatchArguments),
}

fn for_each_tower(input: Option<&Path>, mut answer: impl FnMut(Tower) -> Result<(), Failure>) -> Result<(), Failure> {
    Positions::open(input)?.for_each(|positions, chunk| answer(positions.parse(chunk)?))
}

fn verdict(stands: bool) -> &'static str {
    if stands { "stands" } else { "falls" }
}

impl Commands for Game {
    const ABOUT: &'static str = "The tower without a window: analyse, check against physics, and let AIs play";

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
