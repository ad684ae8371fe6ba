//! The command line.

mod autochess;
mod brief;
mod capsules;
mod output;
mod pairs;
mod play;
mod positions;
mod review;
mod series;
mod statistics;
mod tower;
mod tune;

use std::io;
use std::process::ExitCode;

use clap::{Parser, Subcommand};

use output::Output;

/// Classic games with an AI that shows its thinking. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "glassbox", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
}

#[derive(Subcommand)]
enum Command {
    /// Open a game
    Play(play::PlayArguments),
    /// Open a record, or check that it replays
    Replay(play::ReplayArguments),
    /// Grade each move of a record against the master AI
    Review(review::Arguments),
    /// Open a puzzle: today's, or one of a rank and a seed
    Puzzle(play::PuzzleArguments),
    /// Falling pairs without a window: resolve, analyse, convert, and let AIs play
    #[command(subcommand)]
    Pairs(pairs::Command),
    /// Capsules and viruses without a window: deal, resolve, analyse, and let AIs play
    #[command(subcommand)]
    Capsules(capsules::Command),
    /// Auto chess without a window: find the best teams, import rosters, fight, and let AIs play
    #[command(subcommand)]
    Autochess(autochess::Command),
    /// The tower without a window: analyse, check against physics, and let AIs play
    #[command(subcommand)]
    Tower(tower::Command),
}

/// Why a command stopped early.
#[derive(Debug, thiserror::Error)]
enum Failure {
    /// The input or the arguments are at fault: status 2.
    #[error("{0}")]
    BadInput(String),
    /// The machine is at fault: status 1.
    #[error("{0}")]
    Machine(String),
    #[error("cannot write the output: {0}")]
    Output(#[from] io::Error),
}

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    let mut output = Output::new(arguments.json);
    let result = match arguments.command {
        None => play::open_home(),
        Some(Command::Play(arguments)) => play::play(arguments),
        Some(Command::Replay(arguments)) => play::replay(arguments, &mut output),
        Some(Command::Review(arguments)) => review::run(arguments, &mut output),
        Some(Command::Puzzle(arguments)) => play::puzzle(arguments),
        Some(Command::Pairs(command)) => pairs::run(command, &mut output),
        Some(Command::Capsules(command)) => capsules::run(command, &mut output),
        Some(Command::Autochess(command)) => autochess::run(command, &mut output),
        Some(Command::Tower(command)) => tower::run(command, &mut output),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            output::complain(&failure);
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}
