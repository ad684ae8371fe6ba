//! `glassbox capsules …`

mod games;
mod route;

use std::path::{Path, PathBuf};

use anstyle::{AnsiColor, Style};
use clap::{Args, Subcommand};
use serde::Deserialize;
use serde_json::json;

use super::ai::{self, Level, Question};
use super::play::Game;
use super::play::Rival;
use super::{Bottle, Capsule, Cell, Deal, HEIGHT, Setup, Speed, WIDTH, check_seed, parse_queue, read_level};
use crate::game::terminal::output::{self, DIM, bold, sentences};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::positions::Positions;
use crate::game::terminal::tune::{TuneArguments, tune};
use crate::game::terminal::{Commands, Failure, Output, series};
use crate::game::{Record, Request};
use crate::insight::Overrides;
use crate::locale::{Key, Message, ToMessage, msg};

#[derive(Subcommand)]
pub(crate) enum Command {
    #[command(about = msg!("help-capsules-deal"))]
    Level {
        #[arg(long, value_parser = seed, help = msg!("help-capsules-seed"))]
        seed: u16,
        #[arg(long, default_value_t = 0, value_parser = read_level, allow_negative_numbers = true)]
        #[arg(help = msg!("help-capsules-level"))]
        level: u8,
    },
    #[command(about = msg!("help-capsules-resolve"))]
    Resolve {
        #[arg(help = msg!("help-input"))]
        input: Option<PathBuf>,
    },
    #[command(alias = "analyse", about = msg!("help-analyze"))]
    Analyze(AnalyzeArguments),
    #[command(about = msg!("help-capsules-route"))]
    Route(route::Arguments),
    #[command(about = msg!("help-capsules-selfplay"))]
    Selfplay(games::SelfplayArguments),
    #[command(about = msg!("help-match"))]
    Match(games::MatchArguments),
    #[command(about = msg!("help-tune"))]
    Tune(TuneArguments),
}

#[derive(Args)]
pub(crate) struct AnalyzeArguments {
    #[arg(help = msg!("help-input"))]
    input: Option<PathBuf>,
    #[arg(long, default_value = "normal", ignore_case = true, help = msg!("help-ai-to-ask"))]
    ai: Level,
    #[arg(long, ignore_case = true, help = msg!("help-capsules-style"))]
    style: Option<ai::Style>,
    #[arg(long, help = msg!("help-capsules-queue"))]
    queue: Option<String>,
    #[arg(long, ignore_case = true, help = msg!("help-capsules-analyze-speed"))]
    speed: Option<Speed>,
    #[arg(long, default_value = "expectimax", ignore_case = true, help = msg!("help-capsules-method"))]
    method: ai::Method,
    #[arg(long, help = msg!("help-capsules-versus"))]
    versus: bool,
    #[command(flatten)]
    overrides: OverrideArguments,
}

/// What JSON may say about a match besides the setup.
#[derive(Default, Deserialize)]
struct Situation {
    incoming: Option<u8>,
    opponent: Option<Rival>,
}

fn seed(text: &str) -> Result<u16, Message> {
    check_seed(series::seed(text)?).map_err(|error| error.to_message())
}

fn resolve(input: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    Positions::open(input)?.for_each(|positions, chunk| {
        let Setup { mut bottle, .. } = positions.parse(chunk)?;
        let cascade = bottle.resolve();
        let answer = json!({"chain": cascade.rounds, "viruses": cascade.viruses, "rows": bottle.rows(), "links": bottle.links()});
        Ok(output.answer(&answer, || {
            let rounds = bold(msg!("cli-capsules-rounds", rounds = cascade.rounds));
            let viruses = msg!("cli-capsules-viruses", cleared = cascade.viruses, left = bottle.viruses());
            format!("{}\n{}", sentences([rounds, viruses]), draw(&bottle, &[]))
        })?)
    })
}

fn analyze(arguments: &AnalyzeArguments, output: &mut Output) -> Result<(), Failure> {
    if arguments.style.is_some() && arguments.ai != Level::Greedy {
        return Err(Failure::bad_input(msg!("cli-capsules-style-needs-greedy")));
    }
    let queue = arguments
        .queue
        .as_deref()
        .map(parse_queue)
        .transpose()
        .map_err(|problem| Failure::about("--queue", problem))?;
    let (glossary, emphasis) =
        (ai::glossary(arguments.ai), arguments.style.map(ai::Style::emphasis).unwrap_or_default());
    let (Overrides { weights, effort }, method, is_match) =
        (arguments.overrides.read()?, arguments.method, arguments.versus);
    Positions::open(arguments.input.as_deref())?.for_each(|positions, chunk| {
        let setup: Setup = positions.parse(chunk)?;
        let setup =
            Setup { queue: queue.clone().unwrap_or(setup.queue), speed: arguments.speed.or(setup.speed), ..setup };
        if setup.queue.is_empty() && setup.bottle.viruses() > 0 && !setup.bottle.is_blocked() {
            return Err(positions.refuse_whole(chunk, msg!("cli-capsules-no-queue")));
        }
        let Situation { incoming, opponent: rival } = positions.extras(chunk)?;
        let (is_match, incoming) = (is_match || rival.is_some(), incoming.unwrap_or(0));
        let question = Question {
            weights,
            effort,
            method,
            is_match,
            incoming,
            rival,
            ..Question::new(arguments.ai, setup.clone())
        };
        let analysis = ai::analyze(question).reweighted(&emphasis);
        let answer = output::RankedMoves::new(arguments.ai, &analysis, glossary);
        let seen = &setup.queue[..setup.queue.len().min(2)];
        Ok(output
            .answer(&answer, || format!("{}\n{}", draw(&setup.bottle, seen), output::ranking(&analysis, glossary)))?)
    })
}

/// The rows that hold anything, and a `queue:` line for every 16 capsules. It reads back as a grid.
fn draw(bottle: &Bottle, queue: &[Capsule]) -> String {
    let letter = |cell: Cell| {
        let style = cell.colour().map_or(DIM, |colour| {
            Style::new().fg_color(Some(
                [AnsiColor::BrightYellow, AnsiColor::BrightRed, AnsiColor::BrightBlue][colour as usize].into(),
            ))
        });
        format!("{style}{}{style:#} ", cell.letter())
    };
    let top = (0..HEIGHT).rfind(|y| (0..WIDTH).any(|x| bottle.is_filled(x, *y))).unwrap_or(0);
    let rows =
        (0..=top).rev().map(|y| format!("| {}|\n", (0..WIDTH).map(|x| letter(bottle.get(x, y))).collect::<String>()));
    let queue = queue
        .chunks(16)
        .map(|line| line.iter().fold("queue:".to_owned(), |line, capsule| format!("{line} {capsule}")) + "\n");
    rows.chain(["+-----------------+\n".to_owned()]).chain(queue).collect()
}

impl Commands for Game {
    const ABOUT: Key = Key("help-capsules");

    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &super::networks::training::RECIPES;

    type Command = Command;

    fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
        match command {
            Command::Level { seed, level } => {
                let Deal { bottle, queue } = Deal::new(seed, level).map_err(Failure::bad_input)?;
                Ok(output.answer(
                    &json!({"seed": seed, "level": level, "rows": bottle.rows(), "queue": queue[..]}),
                    || draw(&bottle, &queue),
                )?)
            }
            Command::Resolve { input } => resolve(input.as_deref(), output),
            Command::Analyze(arguments) => analyze(&arguments, output),
            Command::Route(arguments) => route::run(arguments, output),
            Command::Selfplay(arguments) => games::selfplay(&arguments, output),
            Command::Match(arguments) => games::play_match(&arguments, output),
            Command::Tune(arguments) => tune(&arguments, ai::fitness, output),
        }
    }

    fn duel(_: u64) -> Self::Options {
        Self::Options { first_to: 1, ..Self::Options::versus([games::USUAL_LEVEL; 2], Speed::Med) }
    }

    fn describe_end(record: &Record<Self>) -> String {
        games::describe_end(record)
    }

    fn read_input(
        input: &Path,
        request: &mut Request,
        _: bool,
    ) -> Result<Option<(Self::Position, Self::Goal)>, Failure> {
        request.fields.set("position", Positions::read_first::<Setup, _>(input)?.write_whole());
        Ok(None)
    }
}
