//! `glassbox pairs solve`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::drawing;
use super::position::for_each_setup;
use crate::game::terminal::output::{BOLD, Output};
use crate::game::terminal::{Failure, counted, thousands};
use crate::locale::ToMessage;
use crate::pairs::coach::{Goal, Solution, solve};
use crate::pairs::{Placement, Setup};

#[derive(Args)]
pub(crate) struct Arguments {
    /// A link with a goal, a file, or - for standard input (the default)
    input: Option<PathBuf>,
    /// Give up after trying this many placements. The default covers every line of six pairs
    #[arg(long, value_name = "N", default_value_t = 130_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    max_nodes: u64,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    for_each_setup(arguments.input.as_deref(), [false, true, false], |setup, positions, chunk| {
        let refuse = |cause: &str| positions.refuse(format!("line {}, column 1: {cause}", chunk.lines_before + 1));
        let goal = Goal::of_setup(&setup).map_err(|cause| refuse(&cause.to_string()))?.ok_or_else(|| {
            refuse("the position has no goal; expected an ishikawapuyo puzzle, or a grid with a line such as `goal: u03` for a 3-chain")
        })?;
        let field = setup.grid.settled();
        let words = goal.describe(setup.queue.len()).to_string();
        let solution = solve(field, &setup.queue, goal, arguments.max_nodes);
        let (outcome, solutions) = match &solution {
            Solution::Found(line) => ("solved", vec![line]),
            Solution::None => ("no_solution", Vec::new()),
            Solution::Unknown(_) => ("gave_up", Vec::new()),
        };
        let answer = json!({"goal": words, "goal_code": setup.goal, "outcome": outcome, "solutions": solutions});
        Ok(output.answer(&answer, || {
            let result = match &solution {
                Solution::Found(line) => describe(&setup, line),
                Solution::None => "There is no solution: no way to place the pairs meets the goal.".to_owned(),
                Solution::Unknown(pairs) => format!(
                    "The search gave up at its limit of {} placements, having tried every line of {}. --max-nodes raises it.",
                    thousands(arguments.max_nodes),
                    counted(*pairs as u64, "pair")
                ),
            };
            format!("{BOLD}{words}.{BOLD:#}\n{}\n{result}", drawing::position(field.grid(), &setup.queue))
        })?)
    })
}

/// Each move, with the chain that it fires.
fn describe(setup: &Setup, line: &[Placement]) -> String {
    let (mut field, mut text) =
        (setup.grid.settled(), format!("Solved with {}:\n", counted(line.len() as u64, "pair")));
    for (pair, placement) in setup.queue.iter().zip(line) {
        field.place(*pair, *placement);
        let links = field.resolve().links;
        let fires = if links > 0 { format!(": {links}-chain") } else { String::new() };
        text += &format!("  {}  {}{fires}\n", drawing::pairs(&[*pair]), placement.to_message());
    }
    text
}
