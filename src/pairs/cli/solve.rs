//! `glassbox pairs solve`

use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::drawing;
use super::position::{firing, for_each_setup};
use crate::game::terminal::Failure;
use crate::game::terminal::output::{Output, bold};

use crate::locale::msg;
use crate::pairs::coach::{Goal, Solution, solve};
use crate::pairs::{Placement, Setup};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(help = msg!("help-pairs-solve-input"))]
    input: Option<PathBuf>,
    #[arg(long, value_name = "N", default_value_t = 130_000_000, value_parser = clap::value_parser!(u64).range(1..))]
    #[arg(help = msg!("help-pairs-max-nodes"))]
    max_nodes: u64,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    for_each_setup(arguments.input.as_deref(), [false, true, false], |setup, positions, chunk| {
        let refuse = |cause| positions.refuse_whole(chunk, cause);
        let goal = Goal::of_setup(&setup).map_err(refuse)?.ok_or_else(|| refuse(msg!("cli-pairs-no-goal")))?;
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
                Solution::None => msg!("cli-pairs-no-solution").into(),
                Solution::Unknown(pairs) => msg!("cli-pairs-gave-up", limit = arguments.max_nodes, pairs).into(),
            };
            let goal = bold(msg!("cli-sentence", words));
            format!("{goal}\n{}\n{result}", drawing::position(field.grid(), &setup.queue))
        })?)
    })
}

/// Each move, with the chain that it fires.
fn describe(setup: &Setup, line: &[Placement]) -> String {
    let (mut field, mut text) = (setup.grid.settled(), format!("{}\n", msg!("cli-pairs-solved", pairs = line.len())));
    for (pair, placement) in setup.queue.iter().zip(line) {
        field.place(*pair, *placement);
        text += &format!("  {}  {}\n", drawing::pairs(&[*pair]), firing(*placement, field.resolve().links));
    }
    text
}
