//! Many games between AIs, and a match's result.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::contestants::{Contestants, Opponent};
use super::output::{self, BOLD, Output};
use super::statistics::{self, Estimate};
use super::{Failure, thousands};
use crate::files;
use crate::game::{Game, Player, Record};
use crate::insight::Overrides;

pub(crate) use crate::text::seed;

const MOST_GAMES: u32 = 1_000_000;
/// A match looks at its interval after this many games, however many cores play them.
const BETWEEN_LOOKS: u32 = 10;

#[derive(Args)]
pub(crate) struct Series {
    /// The AI to measure: greedy, easy, normal, hard, master, or one of `rivals`
    #[arg(long, default_value = "normal")]
    ai: String,
    #[command(flatten)]
    seeds: Seeds,
    /// Save each game in this folder
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Seeds {
    /// How many games to play
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    games: u32,
    /// The first game's seed; each game takes the next
    #[arg(long, default_value_t = 1, value_parser = seed)]
    seed: u64,
    /// The first and last seeds, such as 1001..1050, in place of --seed and --games
    #[arg(long, value_name = "FIRST..LAST", value_parser = seed_range, conflicts_with_all = ["seed", "games"])]
    seeds: Option<(u64, u32)>,
}

impl Seeds {
    /// The first, and how many there are.
    pub(super) fn range(&self) -> (u64, u32) {
        self.seeds.unwrap_or((self.seed, self.games))
    }
}

/// How a match between two AIs is played.
#[derive(Args)]
pub(crate) struct Contest {
    #[command(flatten)]
    pub opponent: Opponent,
    /// The share of its usual nodes that the opponent may use
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = super::overrides::effort(), conflicts_with = "versus_bot")]
    versus_effort: u16,
    /// Rounds that win a game
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=9))]
    pub first_to: u8,
    /// Stop early once the interval of the win share lies wholly above or below this
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=99))]
    decide: Option<u8>,
}

impl Contest {
    pub fn opponents_overrides<W>(&self) -> Overrides<W> {
        Overrides { weights: None, effort: self.versus_effort }
    }
}

/// The first seed, and how many there are.
pub(super) fn seed_range(text: &str) -> Result<(u64, u32), String> {
    let (first, last) = text.split_once("..").or(text.split_once('-')).ok_or("expected a range such as 1001..1050")?;
    let (first, last) = (seed(first)?, seed(last.trim_start_matches('='))?);
    match last.checked_sub(first).map(u32::try_from) {
        None => Err("the last seed is before the first".to_owned()),
        Some(Ok(rest @ ..MOST_GAMES)) => Ok((first, rest + 1)),
        Some(_) => Err(format!("that is more than {} games", thousands(MOST_GAMES.into()))),
    }
}

fn win_share(wins: usize, losses: usize, games: usize) -> Estimate {
    statistics::share(wins as f64 + (games - wins - losses) as f64 / 2.0, games)
}

/// A seed of 16 bits, as the old machines had.
pub(crate) fn short_seed(text: &str) -> Result<u16, String> {
    u16::try_from(seed(text)?).map_err(|_| "expected a seed from 0 to 65535".to_owned())
}

pub(crate) fn percent(share: f64) -> String {
    format!("{:.0}%", 100.0 * share)
}

impl Series {
    pub fn ai<G: Game>(&self) -> Result<Player, Failure> {
        super::read_ai::<G>("--ai", &self.ai)
    }

    pub fn seed(&self) -> u64 {
        self.seeds.range().0
    }

    pub fn games(&self) -> u32 {
        self.seeds.range().1
    }

    /// Plays the game of each seed, on all cores, and gives the results in the order of the seeds.
    pub fn play<G: Game, R: Send>(
        &self,
        game: impl Fn(u64) -> Result<(Record<G>, R), Failure> + Sync,
    ) -> Result<Vec<R>, Failure> {
        self.play_until(self.games(), |_| false, game)
    }

    fn play_until<G: Game, R: Send>(
        &self,
        batch: u32,
        is_enough: impl Fn(&[R]) -> bool,
        game: impl Fn(u64) -> Result<(Record<G>, R), Failure> + Sync,
    ) -> Result<Vec<R>, Failure> {
        let bar = output::progress(self.games().into(), "games");
        let play_one = |index: u32| {
            let (record, result) = game(self.seed().wrapping_add(index.into()))?;
            if let Some(folder) = &self.record {
                files::write_atomically(&folder.join(record.file_name()), record.to_json().as_bytes()).map_err(
                    |error| Failure::BadInput(format!("cannot save records in {}: {error}", folder.display())),
                )?;
            }
            bar.inc(1);
            Ok(result)
        };
        let mut results = Vec::new();
        for first in (0..self.games()).step_by(batch as usize) {
            let played: Result<Vec<R>, Failure> =
                (first..self.games().min(first + batch)).into_par_iter().map(play_one).collect();
            results.extend(played.inspect_err(|_| bar.finish_and_clear())?);
            if is_enough(&results) {
                break;
            }
        }
        bar.finish_and_clear();
        Ok(results)
    }

    /// `game` gives the seat that won, with this AI in the first.
    pub fn play_match<G: Game>(
        &self,
        contest: &Contest,
        contestants: &Contestants,
        output: &mut Output,
        game: impl Fn(u64) -> Result<(Record<G>, Option<usize>), Failure> + Sync,
    ) -> Result<(), Failure> {
        let won = |winners: &[Option<usize>], seat| winners.iter().filter(|winner| **winner == Some(seat)).count();
        let is_decided = |winners: &[Option<usize>]| {
            let interval = win_share(won(winners, 0), won(winners, 1), winners.len()).interval;
            contest
                .decide
                .zip(interval)
                .is_some_and(|(percent, [least, most])| !(least..=most).contains(&(f64::from(percent) / 100.0)))
        };
        let winners = self.play_until(contest.decide.map_or(self.games(), |_| BETWEEN_LOOKS), is_decided, game)?;
        self.report_match(contestants, [won(&winners, 0), won(&winners, 1), winners.len()], output)
    }

    pub fn report_match(
        &self,
        contestants: &Contestants,
        [wins, losses, games]: [usize; 3],
        output: &mut Output,
    ) -> Result<(), Failure> {
        let (draws, share) = (games - wins - losses, win_share(wins, losses, games));
        let answer = json!({
            "games": games, "seed": self.seed(),
            "wins": wins, "losses": losses, "draws": draws,
            "win_share": share.value, "win_share_ci95": share.interval,
        });
        Ok(output.answer(&contestants.sign(answer), || {
            format!(
                "{} against {}: won {wins}, lost {losses}, drew {draws}; win share {BOLD}{}{BOLD:#}{}. The range is a 95% interval.{}",
                contestants.sides[0],
                contestants.sides[1],
                share.describe(percent),
                if draws > 0 { ", with a draw as half" } else { "" },
                contestants.footnote()
            )
        })?)
    }
}
