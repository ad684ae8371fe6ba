//! `glassbox autochess analyze`

use std::path::PathBuf;

use clap::Args;

use super::games::SetArgument;
use crate::autochess::ai::{self, Adviser, Bot, Level, Order};
use crate::autochess::play::View;
use crate::game::terminal::Failure;
use crate::game::terminal::output::{self, Output, RankedMoves};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::positions::Positions;
use crate::insight::Search;
use crate::locale::msg;
use crate::text::{from_json, without_comments};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(help = msg!("help-autochess-view"))]
    input: Option<PathBuf>,
    #[arg(long, default_value = "normal", ignore_case = true, help = msg!("help-ai-to-ask"))]
    ai: Level,
    #[command(flatten)]
    overrides: OverrideArguments,
    #[command(flatten)]
    set: SetArgument,
}

pub(super) fn run(Arguments { input, ai, overrides, set }: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let (set, bot, glossary) = (set.read()?, Bot::new(*ai).overridden(overrides.read()?), ai::glossary(*ai));
    Positions::open(input.as_deref())?.for_each(|positions, chunk| {
        let view: View =
            from_json(&without_comments(&chunk.text)).map_err(|error| positions.refuse_in(chunk, error))?;
        let sight = view
            .sight(&set)
            .map_err(|cause| positions.refuse(msg!("cli-on-line", line = chunk.lines_before + 1, cause)))?;
        // The choices are ready at once. The rest of the adviser's work is for people.
        let analysis = Adviser::start((set.clone(), sight, bot)).report().analysis.map(|play| Order::of(&set, &play));
        Ok(output.answer(&RankedMoves::new(*ai, &analysis, glossary), || output::ranking(&analysis, glossary))?)
    })
}
