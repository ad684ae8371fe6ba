//! The command line: the commands that take any game, and each game's own under its name.

mod chances;
mod flags;
mod guests;
mod networks;
mod play;
mod review;
mod rivals;
mod rooms;
mod serve;
mod trace;

use std::io;
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::game::terminal::{Commands, Failure, Output, output, tournament};
use crate::games::{GameKind, Listed, with_game};

const TOURNAMENT: &str = "tournament";

/// Classic games with an AI that shows its thinking. With no command, it opens the game.
#[derive(Parser)]
#[command(name = "glassbox", version)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    /// Print one JSON object a line
    #[arg(long, global = true)]
    json: bool,
    /// A network's file, in place of the built-in one of its id
    #[arg(long, global = true, value_name = "FILE")]
    network: Vec<PathBuf>,
}

#[derive(Subcommand)]
enum Command {
    /// Open a game
    Play(Box<play::PlayArguments>),
    /// Open a record, or check that it replays
    Replay(play::ReplayArguments),
    /// Grade each move of a record against the master AI
    Review(review::Arguments),
    /// Open a puzzle: today's, or one of a rank and a seed
    Puzzle(play::PuzzleArguments),
    /// Run a server for playing with friends
    Serve(serve::Arguments),
    /// Let an AI or a bot join a room, and play one match
    Join(rooms::JoinArguments),
}

fn commands_of<G: Commands + Listed>() -> clap::Command {
    <G as Commands>::Command::augment_subcommands(clap::Command::new(G::ID))
        .subcommand(
            tournament::Arguments::augment_args(clap::Command::new(TOURNAMENT))
                .about("Let bots, rivals and levels all play each other, and rate them"),
        )
        .subcommands(rooms::commands::<G>())
        .subcommand(rivals::command())
        .subcommand(trace::command::<G>())
        .subcommand(networks::train_command())
        .about(G::ABOUT)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn run_own<G: Commands + Listed>(matches: &ArgMatches, output: &mut Output) -> Result<(), Failure> {
    if let Some(matches) = matches.subcommand_matches(networks::TRAIN) {
        return networks::train::<G>(matches, output);
    } else if let Some(matches) = matches.subcommand_matches(trace::NAME) {
        return trace::run::<G>(matches, output);
    } else if let Some(matches) = matches.subcommand_matches(TOURNAMENT) {
        return tournament::run::<G>(&FromArgMatches::from_arg_matches(matches).map_err(Failure::bad_input)?, output);
    } else if let Some(matches) = matches.subcommand_matches(rooms::HOST) {
        return rooms::host::<G>(matches, output);
    } else if let Some(matches) = matches.subcommand_matches(rooms::JOIN) {
        return rooms::join(
            Some(G::KIND),
            FromArgMatches::from_arg_matches(matches).map_err(Failure::bad_input)?,
            output,
        );
    } else if matches.subcommand_name() == Some(rivals::NAME) {
        return rivals::list::<G>(output);
    }
    G::run(<G as Commands>::Command::from_arg_matches(matches).map_err(Failure::bad_input)?, output)
}

fn run(matches: &ArgMatches, output: &mut Output) -> Result<(), Failure> {
    matches.get_many("network").into_iter().flatten().map(PathBuf::as_path).try_for_each(networks::replace)?;
    if let Some((game, own)) =
        GameKind::ALL.into_iter().find_map(|game| Some((game, matches.subcommand_matches(game.name())?)))
    {
        return with_game!(game, G => run_own::<G>(own, output));
    }
    match Arguments::from_arg_matches(matches).map_err(Failure::bad_input)?.command {
        None => play::open_home(),
        Some(Command::Play(arguments)) => play::play(*arguments),
        Some(Command::Replay(arguments)) => play::replay(arguments, output),
        Some(Command::Review(arguments)) => review::run(arguments, output),
        Some(Command::Puzzle(arguments)) => play::puzzle(arguments),
        Some(Command::Serve(arguments)) => serve::run(arguments, output),
        Some(Command::Join(arguments)) => rooms::join(None, arguments, output),
    }
}

/// Runs the command in the process's arguments.
pub fn main() -> ExitCode {
    let matches = Arguments::command()
        .subcommands(GameKind::ALL.map(|game| with_game!(game, G => commands_of::<G>())))
        .get_matches();
    match run(&matches, &mut Output::new(matches.get_flag("json"))) {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has all that they wanted.
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(failure) => {
            output::complain(&failure);
            ExitCode::from(if matches!(failure, Failure::BadInput(_)) { 2 } else { 1 })
        }
    }
}
