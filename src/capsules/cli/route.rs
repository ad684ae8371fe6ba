//! `glassbox capsules route`

use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::capsules::ai::{Course, Pacer, Runner};
use crate::capsules::play::Game;
use crate::capsules::{Speed, read_level};
use crate::files;
use crate::game::terminal::output::BOLD;
use crate::game::terminal::{Failure, Output, counted};
use crate::game::{Coached, Record};
use crate::insight::Search;
use crate::locale::stopwatch;

#[derive(Args)]
pub(crate) struct Arguments {
    /// 2 to 65535, in decimal, or in hexadecimal such as 34BA or 0x1234
    #[arg(long, value_parser = super::seed)]
    seed: u16,
    /// 0 to 24
    #[arg(long, default_value_t = 10, value_parser = read_level, allow_negative_numbers = true)]
    level: u8,
    /// How fast capsules fall
    #[arg(long, default_value = "med", ignore_case = true)]
    speed: Speed,
    /// Save the run in this folder
    #[arg(long, value_name = "DIR")]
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
        files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes())
            .map_err(|error| Failure::BadInput(format!("cannot save records in {}: {error}", folder.display())))?;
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
        let end = frames.map_or("Not cleared".to_owned(), |frames| format!("Cleared in {}", stopwatch(frames)));
        format!(
            "{lines}{BOLD}{end}{BOLD:#}, with {}. This solver sees the whole queue; the AIs that play never do.",
            counted(moves.len() as u64, "capsule")
        )
    })?)
}
