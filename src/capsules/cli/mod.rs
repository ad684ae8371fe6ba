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
use crate::game::terminal::output::{self, BOLD, DIM};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::positions::Positions;
use crate::game::terminal::tune::{TuneArguments, tune};
use crate::game::terminal::{Commands, Failure, Output, counted, series};
use crate::game::{Record, Request};
use crate::insight::Overrides;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Deal a level's viruses and its 128 capsules
    Level {
        /// 2 to 65535, in decimal, or in hexadecimal such as 34BA or 0x1234
        #[arg(long, value_parser = seed)]
        seed: u16,
        /// 0 to 24
        #[arg(long, default_value_t = 0, value_parser = read_level, allow_negative_numbers = true)]
        level: u8,
    },
    /// Let a bottle fall and clear until it is quiet
    Resolve {
        /// A file, or - for standard input (the default)
        input: Option<PathBuf>,
    },
    /// Rank the moves of a position, with the terms of each
    #[command(alias = "analyse")]
    Analyze(AnalyzeArguments),
    /// Plan a quick clear of one seed, with the whole queue known
    Route(route::Arguments),
    /// Let an AI clear a level alone
    Selfplay(games::SelfplayArguments),
    /// Let two AIs play each other
    Match(games::MatchArguments),
    /// Fit the AIs' weights by self-play
    Tune(TuneArguments),
}

#[derive(Args)]
pub(crate) struct AnalyzeArguments {
    /// A file, or - for standard input (the default)
    input: Option<PathBuf>,
    /// The AI to ask
    #[arg(long, default_value = "normal", ignore_case = true)]
    ai: Level,
    /// How greedy weights its terms
    #[arg(long, ignore_case = true)]
    style: Option<ai::Style>,
    /// The capsule in hand and the preview, such as RB,YY; replaces the input's own
    #[arg(long)]
    queue: Option<String>,
    /// List only moves that can be reached at this speed; replaces the input's own
    #[arg(long, ignore_case = true)]
    speed: Option<Speed>,
    /// How the AI looks beyond the preview
    #[arg(long, default_value = "expectimax", ignore_case = true)]
    method: ai::Method,
    /// Value combos, as in a match
    #[arg(long)]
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

fn seed(text: &str) -> Result<u16, String> {
    check_seed(series::seed(text)?).map_err(|error| error.to_string())
}

fn resolve(input: Option<&Path>, output: &mut Output) -> Result<(), Failure> {
    Positions::open(input)?.for_each(|positions, chunk| {
        let Setup { mut bottle, .. } = positions.parse(chunk)?;
        let cascade = bottle.resolve();
        let answer = json!({"chain": cascade.rounds, "viruses": cascade.viruses, "rows": bottle.rows(), "links": bottle.links()});
        Ok(output.answer(&answer, || {
            let rounds = counted(cascade.rounds.into(), "round");
            format!("{BOLD}{rounds} of clearing.{BOLD:#} Viruses: {} cleared, {} left.\n{}", cascade.viruses, bottle.viruses(), draw(&bottle, &[]))
        })?)
    })
}

fn analyze(arguments: &AnalyzeArguments, output: &mut Output) -> Result<(), Failure> {
    if arguments.style.is_some() && arguments.ai != Level::Greedy {
        return Err(Failure::BadInput("--style needs --ai greedy".to_owned()));
    }
    let queue = arguments
        .queue
        .as_deref()
        .map(parse_queue)
        .transpose()
        .map_err(|problem| Failure::BadInput(format!("--queue: {problem}")))?;
    let (glossary, emphasis) =
        (ai::glossary(arguments.ai), arguments.style.map(ai::Style::emphasis).unwrap_or_default());
    let (Overrides { weights, effort }, method, is_match) =
        (arguments.overrides.read()?, arguments.method, arguments.versus);
    Positions::open(arguments.input.as_deref())?.for_each(|positions, chunk| {
        let setup: Setup = positions.parse(chunk)?;
        let setup =
            Setup { queue: queue.clone().unwrap_or(setup.queue), speed: arguments.speed.or(setup.speed), ..setup };
        if setup.queue.is_empty() && setup.bottle.viruses() > 0 && !setup.bottle.is_blocked() {
            let line = chunk.lines_before + 1;
            return Err(positions.refuse(format!(
                "line {line}, column 1: the position has no capsule to place; expected a queue, or --queue RB,YY"
            )));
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
    const ABOUT: &'static str = "Capsules and viruses without a window: deal, resolve, analyse, and let AIs play";

    #[cfg(any(test, feature = "train"))]
    const RECIPES: &'static [crate::learn::training::Recipe] = &super::networks::training::RECIPES;

    type Command = Command;

    fn run(command: Command, output: &mut Output) -> Result<(), Failure> {
        match command {
            Command::Level { seed, level } => {
                let Deal { bottle, queue } =
                    Deal::new(seed, level).map_err(|error| Failure::BadInput(error.to_string()))?;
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
