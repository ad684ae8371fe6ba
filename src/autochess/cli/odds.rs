//! `glassbox autochess odds`

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use serde_json::json;

use super::{TEXTBOOK, first_roster, with_notes};
use crate::autochess::odds::{Hunt, REROLL, Shop};
use crate::game::terminal::Failure;
use crate::game::terminal::output::{Output, bold};
use crate::locale::msg;

const BAR: f64 = 40.0;

#[derive(Args)]
#[command(group(ArgGroup::new("wanted").args(["unit", "cost"]).required(true)))]
pub(crate) struct Arguments {
    #[arg(default_value = TEXTBOOK, help = msg!("help-odds-input"))]
    input: PathBuf,
    #[arg(long, help = msg!("help-odds-unit"))]
    unit: Option<String>,
    #[arg(long, help = msg!("help-odds-cost"))]
    cost: Option<u8>,
    #[arg(long, help = msg!("help-odds-level"))]
    level: u8,
    #[arg(long, default_value_t = 50, help = msg!("help-odds-gold"))]
    gold: u32,
    #[arg(long, default_value_t = 1, help = msg!("help-odds-copies"))]
    copies: u32,
    #[arg(long, default_value_t = 0, help = msg!("help-odds-taken"))]
    taken: u32,
    #[arg(long, default_value_t = 0, help = msg!("help-odds-others-taken"))]
    others_taken: u32,
    #[arg(long, help = msg!("help-odds-kinds"))]
    kinds: Option<u32>,
    #[arg(long, help = msg!("help-autochess-set"))]
    set: Option<String>,
}

pub(super) fn run(arguments: &Arguments, output: &mut Output) -> Result<(), Failure> {
    let Arguments { level, gold, copies, taken, others_taken, .. } = *arguments;
    let roster = with_notes(first_roster(&arguments.input, arguments.set.as_deref())?);
    let unit = arguments.unit.as_deref().map(|name| roster.find_unit(name)).transpose().map_err(Failure::bad_input)?;
    let cost = unit.map(|unit| roster.units()[unit].cost).or(arguments.cost).unwrap_or(0);
    let kinds = arguments.kinds.unwrap_or(roster.kinds_of_cost(cost));
    let hunt = Hunt { shop: Shop::of(&roster), level, cost, kinds, taken, others_taken };
    let chances = hunt.chances(copies, gold).map_err(Failure::bad_input)?;
    let (chance, rerolls) = (chances[gold as usize], gold.saturating_sub(copies * u32::from(cost)) / REROLL);
    let answer = json!({
        "roster": roster.name(), "hunt": hunt, "kinds": kinds, "copies": copies, "gold": gold, "rerolls": rerolls,
        "chance": chance, "by_gold": chances,
    });
    Ok(output.answer(&answer, || {
        let step = (gold as usize).div_ceil(10).max(1);
        let row = |(gold, chance): (usize, &f64)| {
            let (gold, bar) =
                (msg!("cli-odds-gold", gold = format!("{gold:>4}")), "#".repeat((BAR * chance).round() as usize));
            format!("{gold} {:>6.1}%  {bar}\n", 100.0 * chance)
        };
        let plot: String = chances
            .iter()
            .enumerate()
            .filter(|(spent, _)| *spent > 0 && (gold as usize - spent).is_multiple_of(step))
            .map(row)
            .collect();
        let wanted = match unit {
            Some(unit) => msg!("cli-odds-copies-of", copies, unit = roster.unit_title(unit)),
            None => msg!("cli-odds-copies", copies),
        };
        let chance = bold(format!("{:.1}%", 100.0 * chance));
        if hunt.percent_of_slots() == 0 {
            return msg!("cli-odds-none", chance, wanted, level, cost).into();
        }
        format!("{plot}{}", msg!("cli-odds", chance, wanted, gold, rerolls, level, kinds, cost))
    })?)
}
