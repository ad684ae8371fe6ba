//! Many games between AIs, and a match's result.

use std::path::PathBuf;

use clap::Args;
use rayon::prelude::*;
use serde_json::json;

use super::contestants::{Contestants, Opponent};
use super::output::{self, Output, bold, sentences};
use super::statistics::{self, Estimate};
use super::{Failure, save_record};
use crate::game::{Game, Player, Record};
use crate::insight::Overrides;
use crate::locale::{Message, msg};

pub(crate) use crate::text::seed;

const MOST_GAMES: u32 = 1_000_000;
/// A match looks at its interval after this many games, however many cores play them.
const BETWEEN_LOOKS: u32 = 10;

#[derive(Args)]
pub(crate) struct Series {
    #[arg(long, default_value = "normal", help = msg!("help-series-ai"))]
    ai: String,
    #[command(flatten)]
    seeds: Seeds,
    #[arg(long, value_name = "DIR", help = msg!("help-series-record"))]
    record: Option<PathBuf>,
}

#[derive(Args)]
pub(crate) struct Seeds {
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u32).range(1..=i64::from(MOST_GAMES)))]
    #[arg(help = msg!("help-series-games"))]
    games: u32,
    #[arg(long, default_value_t = 1, value_parser = seed, help = msg!("help-series-seed"))]
    seed: u64,
    #[arg(long, value_name = "FIRST..LAST", value_parser = seed_range, conflicts_with_all = ["seed", "games"])]
    #[arg(help = msg!("help-series-seeds"))]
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
    #[arg(long, value_name = "PERCENT", default_value_t = 100, value_parser = super::overrides::effort(), conflicts_with = "versus_bot")]
    #[arg(help = msg!("help-versus-effort"))]
    versus_effort: u16,
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=9), help = msg!("help-first-to"))]
    pub first_to: u8,
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(1..=99))]
    #[arg(help = msg!("help-decide"))]
    decide: Option<u8>,
}

impl Contest {
    pub fn opponents_overrides<W>(&self) -> Overrides<W> {
        Overrides { weights: None, effort: self.versus_effort }
    }
}

/// The first seed, and how many there are.
pub(super) fn seed_range(text: &str) -> Result<(u64, u32), Message> {
    let (first, last) =
        text.split_once("..").or(text.split_once('-')).ok_or_else(|| msg!("cli-expected-seed-range"))?;
    let (first, last) = (seed(first)?, seed(last.trim_start_matches('='))?);
    match last.checked_sub(first).map(u32::try_from) {
        None => Err(msg!("cli-seeds-reversed")),
        Some(Ok(rest @ ..MOST_GAMES)) => Ok((first, rest + 1)),
        Some(_) => Err(msg!("cli-too-many-games", games = MOST_GAMES)),
    }
}

fn win_share(wins: usize, losses: usize, games: usize) -> Estimate {
    statistics::share(wins as f64 + (games - wins - losses) as f64 / 2.0, games)
}

/// A seed of 16 bits, as the old machines had.
pub(crate) fn short_seed(text: &str) -> Result<u16, Message> {
    u16::try_from(seed(text)?).map_err(|_| msg!("cli-expected-short-seed"))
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
        let bar = output::progress(self.games().into(), msg!("cli-unit-games"));
        let play_one = |index: u32| {
            let (record, result) = game(self.seed().wrapping_add(index.into()))?;
            if let Some(folder) = &self.record {
                save_record(folder, &record)?;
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
            let (ai, versus, share) = (&contestants.sides[0], &contestants.sides[1], bold(share.describe(percent)));
            let caveat = (draws > 0).then(|| msg!("cli-draw-as-half"));
            let result = msg!("cli-match", ai, versus, wins, losses, draws, share, caveat);
            sentences([result, msg!("cli-range-is-interval"), contestants.footnote()])
        })?)
    }
}
