//! `review --quick`: the chance of winning at each move of a recorded match.

use serde_json::json;

use super::Output;
use crate::coach::{result, turns};
use crate::game::terminal::Failure;
use crate::game::terminal::output::bold;
use crate::game::{Coached, Forecast, Record};
use crate::locale::msg;

const BAR: usize = 25;

pub(super) fn list<G: Coached>(
    record: &Record<G>,
    seat: usize,
    name: &str,
    output: &mut Output,
) -> Result<(), Failure> {
    if record.players.len() < 2 {
        return Err(Failure::bad_input(msg!("cli-quick-no-opponent")));
    }
    let turns = turns(record, seat).map_err(Failure::bad_input)?;
    let forecasts = turns.iter().filter_map(|turn| Some((turn.moment, G::forecast(&turn.position)?)));
    let mut moves = 0;
    for (moment, forecast) in forecasts {
        let mut answer = json!({"move": moves, "moment": moment, "win_chance": rounded(forecast.win_chance)});
        if let Some(place) = forecast.expected_place {
            answer["expected_place"] = json!(rounded(place));
        }
        moves += 1;
        output.answer(&answer, || describe(moves, forecast))?;
    }
    let (result, words) = match result(record, seat) {
        None => (json!(null), msg!("cli-result-unfinished")),
        Some(1.0) => {
            (json!(1), if G::WINNING_PLACE > 1 { msg!("cli-result-top-half") } else { msg!("cli-result-win") })
        }
        Some(0.0) => {
            (json!(0), if G::WINNING_PLACE > 1 { msg!("cli-result-bottom-half") } else { msg!("cli-result-loss") })
        }
        Some(share) => (json!(share), msg!("cli-result-draw")),
    };
    let answer = json!({"game": G::ID, "player": name, "moves": moves, "result": result});
    Ok(output.answer(&answer, || msg!("cli-chances-end", name, moves, result = bold(words)).into())?)
}

pub(super) fn rounded(value: f64) -> f64 {
    (1e4 * value).round() / 1e4
}

fn describe(number: u64, Forecast { win_chance, expected_place, .. }: Forecast) -> String {
    let filled = (win_chance * BAR as f64).round() as usize;
    let percent = format!("{:3.0}", 100.0 * win_chance);
    let chance = match expected_place {
        Some(place) => msg!("cli-chance-of-top-half", percent, place),
        None => msg!("cli-chance-to-win", percent),
    };
    format!("{number:4}  {}{}  {chance}", "#".repeat(filled), ".".repeat(BAR - filled))
}
