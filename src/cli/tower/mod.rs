//! `glassbox tower …`

mod analyze;
mod crosscheck;
mod games;

use std::path::Path;

use clap::Subcommand;

pub(super) use games::describe_end;

use super::positions::Positions;
use super::{Failure, Output};
use crate::tower::Tower;

#[derive(Subcommand)]
pub(super) enum Command {
    /// Say whether a tower stands, who wins it, and how its moves rank
    #[command(alias = "analyse")]
    Analyze(analyze::Arguments),
    /// Hold the analytic model against a Rapier simulation
    Crosscheck(crosscheck::Arguments),
    /// Let an AI build for height
    Selfplay(games::SelfplayArguments),
    /// Let two AIs play each other
    Match(games::MatchArguments),
}

pub(super) fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
    match command {
        Command::Analyze(arguments) => analyze::run(&arguments, output),
        Command::Crosscheck(arguments) => crosscheck::run(&arguments, output),
        Command::Selfplay(arguments) => games::selfplay(&arguments, output),
        Command::Match(arguments) => games::play_match(&arguments, output),
    }
}

pub(super) fn first_tower(input: &Path) -> Result<Tower, Failure> {
    let mut positions = Positions::open(Some(input))?;
    let chunk = positions.first()?;
    positions.parse(&chunk)
}

fn for_each_tower(input: Option<&Path>, mut answer: impl FnMut(Tower) -> Result<(), Failure>) -> Result<(), Failure> {
    Positions::open(input)?.for_each(|positions, chunk| answer(positions.parse(chunk)?))
}

fn verdict(stands: bool) -> &'static str {
    if stands { "stands" } else { "falls" }
}
