//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::capsules::ai::{Bot, Level, play_out};
use crate::capsules::play::{Game, Recording, Rules};
use crate::capsules::{Deal, Speed};
use crate::cli::output::{BOLD, Output};
use crate::cli::series::{Series, percent};
use crate::cli::{Failure, statistics};
use crate::record::Record;
use crate::text::{clock, counted, rounded, stopwatch};

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.help("The first game's number; each number stands for a far-apart seed")))]
pub(in crate::cli) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    /// 0 to 24
    #[arg(long, default_value_t = 10, value_parser = super::level, allow_negative_numbers = true)]
    level: u8,
    /// How fast capsules fall
    #[arg(long, default_value = "med", ignore_case = true)]
    speed: Speed,
}

#[derive(Args)]
pub(in crate::cli) struct MatchArguments {
    #[command(flatten)]
    games: SelfplayArguments,
    /// Its opponent
    #[arg(long, default_value = "greedy", ignore_case = true)]
    versus: Level,
    /// The opponent's level, as a handicap [default: the same]
    #[arg(long, value_parser = super::level, allow_negative_numbers = true)]
    versus_level: Option<u8>,
    /// Rounds that win a game
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u8).range(1..=9))]
    first_to: u8,
}

/// Gives what `result` makes of each game's end.
fn play<R: Send>(series: &Series, rules: &Rules, players: &[Level], result: fn(&Game) -> R) -> Result<Vec<R>, Failure> {
    series.play(|number| {
        let names = players.iter().map(Level::to_string).collect();
        let mut recording = Recording::new(rules.clone(), Deal::spread_seed(number).into(), names, Timestamp::now())?;
        play_out(&mut recording, &mut players.iter().copied().map(Bot::new).collect::<Vec<_>>());
        Ok((recording.record(), result(recording.game())))
    })
}

pub(super) fn selfplay(arguments: &SelfplayArguments, output: &mut Output) -> Result<(), Failure> {
    let SelfplayArguments { series, level, speed } = arguments;
    let games = play(series, &Rules::solo(*level, *speed), &[series.ai], |game| {
        game.splits().first().map(|split| [game.boards()[0].tally().capsules, split.ticks])
    })?;
    let clears: Vec<[u32; 2]> = games.into_iter().flatten().collect();
    let cleared = statistics::share(clears.len() as f64, series.games as usize);
    let [capsules, frames] = [0, 1].map(|part| {
        let samples: Vec<f64> = clears.iter().map(|clear| clear[part].into()).collect();
        (!samples.is_empty()).then(|| statistics::mean(&samples))
    });
    let answer = json!({
        "ai": series.ai, "games": series.games, "seed": series.seed, "level": level, "speed": speed,
        "share_cleared": cleared.value, "share_cleared_ci95": cleared.interval,
        "mean_capsules": capsules.map(|mean| mean.value), "mean_capsules_ci95": capsules.map(|mean| mean.interval),
        "mean_frames": frames.map(|mean| mean.value), "mean_frames_ci95": frames.map(|mean| mean.interval),
    });
    Ok(output.answer(&answer, || {
        let cost = capsules.zip(frames).map(|(capsules, frames)| {
            format!(
                ", with {} capsules in {}",
                capsules.describe(rounded),
                frames.describe(|ticks| clock(ticks as u32))
            )
        });
        format!(
            "{}, {} at level {level} {}: cleared {BOLD}{}{BOLD:#}{}. Ranges are 95% intervals.",
            series.ai,
            counted(series.games.into(), "game"),
            speed.title().to_lowercase(),
            cleared.describe(percent),
            cost.unwrap_or_default()
        )
    })?)
}

pub(super) fn play_match(arguments: &MatchArguments, output: &mut Output) -> Result<(), Failure> {
    let MatchArguments { games: SelfplayArguments { series, level, speed }, versus, versus_level, first_to } =
        arguments;
    let rules = Rules { first_to: *first_to, ..Rules::versus([*level, versus_level.unwrap_or(*level)], *speed) };
    let winners = play(series, &rules, &[series.ai, *versus], Game::winner)?;
    let [wins, losses] = [0, 1].map(|seat| winners.iter().filter(|winner| **winner == Some(seat)).count());
    series.report_match(*versus, wins, losses, output)
}

pub(in crate::cli) fn describe_end(record: &Record<Rules>) -> String {
    let end = &record.end;
    let mut text =
        format!("{} after {}.\n", if end.finished { "finished" } else { "left unfinished" }, clock(end.ticks));
    for split in &end.splits {
        text += &format!("Level {} of seed {} in {}\n", split.level, split.seed, stopwatch(split.ticks));
    }
    for (seat, player) in record.players.iter().enumerate() {
        let wins = counted(end.wins[seat].into(), if record.players.len() > 1 { "round" } else { "level" });
        let rows: String = end.bottles[seat].iter().map(|row| format!("|{row}|\n")).collect();
        text += &format!("\n{}: {wins}, {}\n{rows}", player.escape_debug(), counted(end.scores[seat], "point"));
    }
    text
}
