//! Many games between AIs, and a match's result.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::output::{self, BOLD, Output};
use super::{Failure, statistics};
use crate::files;
use crate::insight::Level;
use crate::record::{GameSettings, Record};
pub(super) use crate::text::seed;

#[derive(Args)]
pub(super) struct Series {
    /// The AI to measure
    #[arg(long, default_value = "normal", ignore_case = true)]
    pub ai: Level,
    /// How many games to play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub games: u32,
    /// The first game's seed; each game takes the next
    #[arg(long, default_value_t = 1, value_parser = seed)]
    pub seed: u64,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

/// A seed of 16 bits, as the old machines had.
pub(super) fn short_seed(text: &str) -> Result<u16, String> {
    u16::try_from(seed(text)?).map_err(|_| "expected a seed from 0 to 65535".to_owned())
}

pub(super) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

impl Series {
    /// Plays the game of each seed, on all cores, and gives the results in the order of the seeds.
    pub fn play<S: GameSettings, R: Send>(
        &self,
        game: impl Fn(u64) -> Result<(Record<S>, R), String> + Sync,
    ) -> Result<Vec<R>, Failure> {
        let bar = output::progress(self.games.into(), "games");
        let play_one = |index: u32| {
            let (record, result) = game(self.seed.wrapping_add(index.into())).map_err(Failure::BadInput)?;
            if let Some(folder) = &self.record {
                files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes()).map_err(
                    |error| Failure::BadInput(format!("cannot save records in {}: {error}", folder.display())),
                )?;
            }
            bar.inc(1);
            Ok(result)
        };
        let results = (0..self.games).into_par_iter().map(play_one).collect();
        bar.finish_and_clear();
        results
    }

    pub fn report_match(&self, versus: Level, wins: usize, losses: usize, output: &mut Output) -> Result<(), Failure> {
        let draws = self.games as usize - wins - losses;
        let share = statistics::share(wins as f64 + draws as f64 / 2.0, self.games as usize);
        let answer = json!({
            "ai": self.ai, "versus": versus, "games": self.games, "seed": self.seed,
            "wins": wins, "losses": losses, "draws": draws,
            "win_share": share.value, "win_share_ci95": share.interval,
        });
        Ok(output.answer(&answer, || {
            format!(
                "{} against {versus}: won {wins}, lost {losses}, drew {draws}; win share {BOLD}{}{BOLD:#}. The range is a 95% interval.",
                self.ai,
                share.describe(percent)
            )
        })?)
    }
}
