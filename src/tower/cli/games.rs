//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::game::terminal::output::{BOLD, Output};
use crate::game::terminal::series::Series;
use crate::game::terminal::{Failure, counted, statistics};
use crate::game::{Record, Recording, play_out};
use crate::insight::Level;
use crate::locale::Message;
use crate::tower::opening;
use crate::tower::play::{End, Game, Options, Style};

#[derive(Args)]
struct Start {
    /// Full layers at the start, 2 to 30
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(2..=30))]
    layers: u8,
    /// Random safe moves before the AIs take over, so that games differ
    #[arg(long, default_value_t = 4)]
    opening: u8,
}

#[derive(Args)]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    start: Start,
}

#[derive(Args)]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    series: Series,
    /// Its opponent. The two take turns to move first
    #[arg(long, default_value = "greedy", ignore_case = true)]
    versus: Level,
    #[command(flatten)]
    start: Start,
}

impl Start {
    fn play(&self, levels: &[Level], seed: u64) -> Result<(Record<Game>, End), Message> {
        let options =
            Options::new(levels.len(), Style::Strategy, opening(seed, self.layers.into(), self.opening.into()));
        let mut recording =
            Recording::new(options, seed, levels.iter().map(Level::to_string).collect(), Timestamp::now())?;
        let mut agents = recording.agents().expect("every seat has an AI");
        play_out(&mut recording.game, &mut agents)?;
        let record: Record<Game> = recording.record();
        let end = record.end.clone();
        Ok((record, end))
    }
}

pub(super) fn selfplay(
    SelfplayArguments { series, start }: &SelfplayArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let ends = series.play(|seed| start.play(&[series.ai], seed))?;
    let mean = |of: fn(&End) -> usize, limits| {
        statistics::mean(&ends.iter().map(|end| of(end) as f64).collect::<Vec<_>>(), limits)
    };
    // Every layer keeps a block, and a new one takes three moves.
    let layers = f64::from(start.layers);
    let height = mean(|end| end.layers.layers().len(), layers..=3.0 * layers);
    let moves = mean(|end| end.moves, 0.0..=6.0 * layers);
    let answer = json!({
        "ai": series.ai, "games": series.games(), "seed": series.seed(),
        "mean_height": height.value, "mean_height_ci95": height.interval,
        "mean_moves": moves.value, "mean_moves_ci95": moves.interval,
    });
    Ok(output.answer(&answer, || {
        let footnote = statistics::footnote(&[height, moves]);
        let [height, moves] = [height, moves].map(|estimate| estimate.describe(|value| format!("{value:.1}")));
        let games = counted(series.games().into(), "game");
        format!("{}, {games}: {BOLD}{height}{BOLD:#} layers after {moves} moves. {footnote}", series.ai)
    })?)
}

pub(super) fn play_match(
    MatchArguments { series, versus, start }: &MatchArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let results = series.play(|seed| {
        let (seat, mut levels) = ((seed % 2) as usize, [*versus; 2]);
        levels[seat] = series.ai;
        start.play(&levels, seed).map(|(record, end)| (record, end.loser != Some(seat)))
    })?;
    let wins = results.iter().filter(|has_won| **has_won).count();
    series.report_match(*versus, [wins, results.len() - wins, results.len()], output)
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let End { moves, loser, layers } = &record.end;
    let state = loser.map_or("left unfinished".to_owned(), |seat| {
        format!("player {} ({}) brought it down", seat + 1, record.players[seat].escape_debug())
    });
    format!(
        "{state} after {}, at {}.\n\n{layers}",
        counted(*moves as u64, "move"),
        counted(layers.layers().len() as u64, "layer")
    )
}
