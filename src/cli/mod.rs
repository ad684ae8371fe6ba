//! The command line: the commands that take any game, and each game's own under its name.

mod chances;
mod flags;
mod guests;
mod help;
mod language;
mod misuse;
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
use crate::locale::{Language, ToMessage, msg};

const TOURNAMENT: &str = "tournament";

#[derive(Parser)]
#[command(name = "glassbox", version, about = msg!("help-root"))]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(long, global = true, help = msg!("help-json"))]
    json: bool,
    #[arg(long, global = true, value_name = "FILE", help = msg!("help-network"))]
    network: Vec<PathBuf>,
    #[arg(long, global = true, value_name = "en|zh|ja", help = msg!("help-language"))]
    language: Option<String>,
}

#[derive(Subcommand)]
enum Command {
    #[command(about = msg!("help-play"))]
    Play(Box<play::PlayArguments>),
    #[command(about = msg!("help-replay"))]
    Replay(play::ReplayArguments),
    #[command(about = msg!("help-review"))]
    Review(review::Arguments),
    #[command(about = msg!("help-puzzle"))]
    Puzzle(play::PuzzleArguments),
    #[command(about = msg!("help-serve"))]
    Serve(serve::Arguments),
    #[command(about = msg!("help-join"))]
    Join(rooms::JoinArguments),
}

fn commands_of<G: Commands + Listed>() -> clap::Command {
    <G as Commands>::Command::augment_subcommands(clap::Command::new(G::ID))
        .subcommand(tournament::Arguments::augment_args(clap::Command::new(TOURNAMENT)).about(msg!("help-tournament")))
        .subcommands(rooms::commands::<G>())
        .subcommand(rivals::command())
        .subcommand(trace::command::<G>())
        .subcommand(networks::train_command())
        .about(G::ABOUT.to_message())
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
    let Arguments { command, language, .. } = Arguments::from_arg_matches(matches).map_err(Failure::bad_input)?;
    match command {
        None => play::open_home(language.map(Language::from)),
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
    language::choose();
    let command = Arguments::command().subcommands(GameKind::ALL.map(|game| with_game!(game, G => commands_of::<G>())));
    let matches = help::translated(command).try_get_matches().unwrap_or_else(|error| misuse::exit(&error));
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
