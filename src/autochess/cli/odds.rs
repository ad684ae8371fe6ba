//! `glassbox autochess odds`

use std::path::PathBuf;

use clap::{ArgGroup, Args};
use serde_json::json;

use super::{TEXTBOOK, first_roster, with_notes};
use crate::autochess::odds::{Hunt, REROLL, Shop};
use crate::game::terminal::output::{BOLD, Output};
use crate::game::terminal::{Failure, counted};

const BAR: f64 = 40.0;

#[derive(Args)]
#[command(group(ArgGroup::new("wanted").args(["unit", "cost"]).required(true)))]
pub(crate) struct Arguments {
    /// The roster, which says how many units share a cost
    #[arg(default_value = TEXTBOOK)]
    input: PathBuf,
    /// The unit that is wanted
    #[arg(long)]
    unit: Option<String>,
    /// Or its cost, 1 to 5
    #[arg(long)]
    cost: Option<u8>,
    /// Your level, 1 to 11
    #[arg(long)]
    level: u8,
    /// The gold for rerolls and for the copies
    #[arg(long, default_value_t = 50)]
    gold: u32,
    /// The copies that are wanted, 1 to 9
    #[arg(long, default_value_t = 1)]
    copies: u32,
    /// Its copies that are already out of the pool
    #[arg(long, default_value_t = 0)]
    taken: u32,
    /// Copies of other units of its cost that are
    #[arg(long, default_value_t = 0)]
    others_taken: u32,
    /// The different units of its cost [default: as in the roster]
    #[arg(long)]
    kinds: Option<u32>,
    /// In CommunityDragon's file, a set's number or name [default: the newest standard one]
    #[arg(long)]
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
        let row = |(gold, chance): (usize, &f64)| format!("{gold:>4} gold {:>6.1}%  {}\n", 100.0 * chance, "#".repeat((BAR * chance).round() as usize));
        let plot: String = chances.iter().enumerate().filter(|(spent, _)| *spent > 0 && (gold as usize - spent).is_multiple_of(step)).map(row).collect();
        let name = unit.map(|unit| format!(" of {}", roster.units()[unit].name)).unwrap_or_default();
        if hunt.percent_of_slots() == 0 {
            return format!("{BOLD}0.0%{BOLD:#} to buy {copies}{name}: at level {level} the shop has no unit that costs {cost}.");
        }
        format!(
            "{plot}{BOLD}{:.1}%{BOLD:#} to buy {copies}{name} with {gold} gold, which leaves {}: level {level}, one of {} that cost {cost}.",
            100.0 * chance,
            counted(rerolls.into(), "reroll"),
            counted(hunt.kinds.into(), "unit")
        )
    })?)
}
