//! `glassbox GAME trace`

use std::path::PathBuf;

use clap::{Args, FromArgMatches};
use serde_json::json;

use crate::game::terminal::output::{BOLD, DIM};
use crate::game::terminal::{Commands, Failure, Output, series};
use crate::game::trace::{Study, Traced};
use crate::game::{Mode, Request};
use crate::locale::{ToMessage, msg};

pub(super) const NAME: &str = "trace";

#[derive(Args)]
struct Arguments {
    algorithm: String,
    #[arg(help = msg!("help-trace-input"))]
    input: Option<PathBuf>,
    #[arg(long, value_parser = series::seed, conflicts_with = "input", help = msg!("help-trace-seed"))]
    seed: Option<u64>,
}

pub(super) fn command<G: Traced>() -> clap::Command {
    let ids: Vec<&str> = G::ALGORITHMS.iter().map(|algorithm| algorithm.id).collect();
    Arguments::augment_args(clap::Command::new(NAME))
        .mut_arg("algorithm", |algorithm| algorithm.index(1).help(ids.join(", ")))
        .mut_arg("input", |input| input.index(2))
        .about(msg!("help-trace"))
}

pub(super) fn run<G: Commands + Traced>(matches: &clap::ArgMatches, output: &mut Output) -> Result<(), Failure> {
    let Arguments { algorithm, input, seed } = Arguments::from_arg_matches(matches).map_err(Failure::bad_input)?;
    let mut request = Request::new(Mode::Workshop);
    request.fields.set("algorithm", algorithm);
    request.fields.set_some("seed", seed);
    if let Some(input) = input {
        G::read_input(&input, &mut request, false)?;
    }
    let study = Study::<G>::read(&request.fields).map_err(|error| Failure::bad_input(error.cause))?;
    let trace = study.trace().map_err(Failure::bad_input)?;
    let outline = G::ALGORITHMS[study.algorithm].title.to_message().form("outline").to_string();
    for (number, step) in (1..).zip(&trace.steps) {
        let answer = json!({
            "step": number,
            "outline": outline.lines().nth(step.line - 1),
            "sentence": step.sentence.to_string(),
            "board": trace.boards[step.board],
        });
        let style = if step.begins_round { BOLD } else { Default::default() };
        output.answer(&answer, || format!("{DIM}{number:3}{DIM:#}  {style}{}{style:#}", step.sentence))?;
    }
    Ok(())
}
