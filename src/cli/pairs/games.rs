//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::cli::output::{BOLD, Output};
use crate::cli::series::{Series, percent};
use crate::cli::{Failure, statistics};
use crate::pairs::ai::{Bot, Goal, Level, play_out};
use crate::pairs::play::{Recording, Rules, Tally};
use crate::record::Record;
use crate::text::{clock, counted, rounded};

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
    /// 3 to 5
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    colours: u8,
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
    /// 3 to 5
    #[arg(long, alias = "colors", default_value_t = 4, value_parser = super::colours())]
    colours: u8,
}

/// Gives each seat's tally in each game.
fn play(series: &Series, rules: &Rules, levels: &[Level], goal: Goal) -> Result<Vec<Vec<Tally>>, Failure> {
    series.play(|seed| {
        let mut recording =
            Recording::new(rules.clone(), seed, levels.iter().map(Level::to_string).collect(), Timestamp::now())?;
        play_out(&mut recording, &mut levels.iter().map(|level| Bot::new(*level, goal)).collect::<Vec<_>>());
        Ok((recording.record(), recording.game().boards().iter().map(|board| *board.tally()).collect()))
    })
}

pub(super) fn selfplay(arguments: &SelfplayArguments, output: &mut Output) -> Result<(), Failure> {
    let SelfplayArguments { series, goal, pairs, colours } = arguments;
    let games =
        play(series, &Rules { colours: *colours, pair_limit: Some(*pairs), ..Rules::solo() }, &[series.ai], *goal)?;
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
    let MatchArguments { series, versus, first_to, colours } = arguments;
    let games =
        play(series, &Rules { colours: *colours, ..Rules::versus(*first_to) }, &[series.ai, *versus], Goal::Versus)?;
    let [wins, losses] = [0, 1].map(|seat| games.iter().filter(|seats| seats[seat].wins == *first_to).count());
    series.report_match(*versus, wins, losses, output)
}

pub(in crate::cli) fn describe_end(record: &Record<Rules>) -> String {
    let end = &record.end;
    let mut text =
        format!("{} after {}.\n", if end.finished { "finished" } else { "left unfinished" }, clock(end.ticks));
    for (seat, player) in record.players.iter().enumerate() {
        let wins =
            if record.players.len() > 1 { counted(end.wins[seat].into(), "round") + ", " } else { String::new() };
        let (points, chain) = (counted(end.scores[seat], "point"), end.longest_chains[seat]);
        let board = super::drawing::board(end.fields[seat].grid());
        text += &format!("\n{}: {wins}{points}, longest chain {chain}\n{board}", player.escape_debug());
    }
    text
}
