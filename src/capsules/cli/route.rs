//! `glassbox capsules route`

use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::capsules::ai::{Course, Pacer, Runner};
use crate::capsules::play::Game;
use crate::capsules::{Speed, read_level};

use crate::game::terminal::output::bold;
use crate::game::terminal::{Failure, Output, save_record};
use crate::game::{Coached, Record};
use crate::insight::Search;
use crate::locale::{msg, stopwatch};

#[derive(Args)]
pub(crate) struct Arguments {
    #[arg(long, value_parser = super::seed, help = msg!("help-capsules-seed"))]
    seed: u16,
    #[arg(long, default_value_t = 10, value_parser = read_level, allow_negative_numbers = true)]
    #[arg(help = msg!("help-capsules-level"))]
    level: u8,
    #[arg(long, default_value = "med", ignore_case = true, help = msg!("help-capsules-speed"))]
    speed: Speed,
    #[arg(long, value_name = "DIR", help = msg!("help-capsules-route-record"))]
    record: Option<PathBuf>,
}

pub(super) fn run(
    Arguments { seed, level, speed, record: folder }: Arguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let run =
        Pacer::finish((Course { level, speed, seed }, Runner::Route)).expect("the seed and the level are checked");
    let record = Record { started: Timestamp::now(), ..run };
    if let Some(folder) = folder {
        save_record(&folder, &record)?;
    }
    let turns = Game::turns(&record, 0).expect("it has just been played");
    let (frames, moves) =
        (record.end.splits.first().map(|split| split.ticks), Vec::from_iter(turns.iter().map(|turn| &turn.play)));
    let answer = json!({"seed": seed, "level": level, "speed": speed, "frames": frames, "moves": moves});
    Ok(output.answer(&answer, || {
        let lines: String = (1..)
            .zip(&turns)
            .map(|(number, turn)| format!("{number:>3}  {}\n", Game::name(&turn.position, &turn.play)))
            .collect();
        let end = frames.map_or(msg!("cli-capsules-not-cleared"), |frames| {
            msg!("cli-capsules-cleared-in", time = stopwatch(frames))
        });
        format!("{lines}{}", msg!("cli-capsules-route", end = bold(end), capsules = moves.len()))
    })?)
}
