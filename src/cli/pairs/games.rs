//! The commands that let AIs play many games.

use std::path::PathBuf;

use clap::Args;
use jiff::Timestamp;
use rayon::prelude::*;
use serde_json::json;

use crate::cli::output::{self, BOLD, Output};
use crate::cli::{Failure, statistics};
use crate::files;
use crate::pairs::ai::{Bot, Goal, Level, play_out};
use crate::pairs::play::{Recording, Rules, Tally};
use crate::text::{counted, rounded};

#[derive(Args)]
struct Series {
    /// The AI to measure
    #[arg(long, default_value = "normal", ignore_case = true)]
    ai: Level,
    /// How many games to play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    games: u32,
    /// The first game's seed; each game takes the next
    #[arg(long, default_value_t = 1, value_parser = super::seed)]
    seed: u64,
    /// 3 to 5
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    colours: u8,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Args)]
pub(in crate::cli) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    /// What the AI plays for
    #[arg(long, default_value = "chain", ignore_case = true)]
    goal: Goal,
    /// Pairs in each game
    #[arg(long, default_value_t = 50, value_parser = clap::value_parser!(u32).range(1..=2000))]
    pairs: u32,
}

#[derive(Args)]
pub(in crate::cli) struct MatchArguments {
    #[command(flatten)]
    series: Series,
    /// Its opponent
    #[arg(long, default_value = "greedy", ignore_case = true)]
    versus: Level,
    /// Rounds that win a game
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=9))]
    first_to: u8,
}

impl Series {
    /// Plays every game, on all cores, and gives each seat's tally in the order of the seeds.
    fn play(&self, rules: Rules, levels: &[Level], goal: Goal) -> Result<Vec<Vec<Tally>>, Failure> {
        let rules = Rules { colours: self.colours, ..rules };
        let bar = output::progress(self.games.into());
        let play_one = |index: u32| {
            let names = levels.iter().map(Level::to_string).collect();
            let seed = self.seed.wrapping_add(index.into());
            let mut recording =
                Recording::new(rules.clone(), seed, names, Timestamp::now()).map_err(Failure::BadInput)?;
            play_out(&mut recording, &mut levels.iter().map(|level| Bot::new(*level, goal)).collect::<Vec<_>>());
            if let Some(folder) = &self.record {
                let record = recording.record();
                files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes()).map_err(
                    |error| Failure::BadInput(format!("cannot save records in {}: {error}", folder.display())),
                )?;
            }
            bar.inc(1);
            Ok(recording.game().boards().iter().map(|board| *board.tally()).collect())
        };
        let tallies = (0..self.games).into_par_iter().map(play_one).collect();
        bar.finish_and_clear();
        tallies
    }
}

fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

pub(super) fn selfplay(arguments: &SelfplayArguments, output: &mut Output) -> Result<(), Failure> {
    let SelfplayArguments { series, goal, pairs } = arguments;
    let games = series.play(Rules { pair_limit: Some(*pairs), ..Rules::solo() }, &[series.ai], *goal)?;
    let mean =
        |of: fn(&Tally) -> u32| statistics::mean(&games.iter().map(|seats| of(&seats[0]).into()).collect::<Vec<_>>());
    let (chain, score) = (mean(|tally| tally.best_chain.links), mean(|tally| tally.best_chain.score));
    let survivors = games.iter().filter(|seats| seats[0].pairs == *pairs).count();
    let survived = statistics::share(survivors as f64, games.len());
    let answer = json!({
        "ai": series.ai, "games": series.games, "seed": series.seed, "pairs": pairs,
        "mean_chain": chain.value, "mean_chain_ci95": chain.interval,
        "mean_score": score.value, "mean_score_ci95": score.interval,
        "share_all_placed": survived.value, "share_all_placed_ci95": survived.interval,
    });
    Ok(output.answer(&answer, || {
        format!(
            "{}, {} of {}: best chain {BOLD}{}{BOLD:#} links for {} points; placed every pair in {}. Ranges are 95% intervals.",
            series.ai,
            counted(series.games.into(), "game"),
            counted((*pairs).into(), "pair"),
            chain.describe(|links| format!("{links:.1}")),
            score.describe(rounded),
            survived.describe(percent)
        )
    })?)
}

pub(super) fn play_match(arguments: &MatchArguments, output: &mut Output) -> Result<(), Failure> {
    let MatchArguments { series, versus, first_to } = arguments;
    let games = series.play(Rules::versus(*first_to), &[series.ai, *versus], Goal::Versus)?;
    let [wins, losses] = [0, 1].map(|seat| games.iter().filter(|seats| seats[seat].wins == *first_to).count());
    let draws = games.len() - wins - losses;
    let share = statistics::share(wins as f64 + draws as f64 / 2.0, games.len());
    let answer = json!({
        "ai": series.ai, "versus": versus, "games": series.games, "seed": series.seed,
        "wins": wins, "losses": losses, "draws": draws,
        "win_share": share.value, "win_share_ci95": share.interval,
    });
    Ok(output.answer(&answer, || {
        format!(
            "{} against {versus}: won {wins}, lost {losses}, drew {draws}; win share {BOLD}{}{BOLD:#}. The range is a 95% interval.",
            series.ai,
            share.describe(percent)
        )
    })?)
}
