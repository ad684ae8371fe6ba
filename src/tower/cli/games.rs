//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::game::terminal::contestants::{BotArguments, Contestants, Opponent};
use crate::game::terminal::output::{Output, bold, sentences};
use crate::game::terminal::series::Series;
use crate::game::terminal::{Failure, statistics};
use crate::game::{Record, Recording};
use crate::locale::msg;
use crate::tower::ai::Bot;
use crate::tower::opening;
use crate::tower::play::{End, Game, Options, Style};

#[derive(Args)]
pub(super) struct Start {
    #[arg(long, default_value_t = Start::USUAL.layers, value_parser = clap::value_parser!(u8).range(2..=30))]
    #[arg(help = msg!("help-tower-layers"))]
    layers: u8,
    #[arg(long, default_value_t = Start::USUAL.opening, help = msg!("help-tower-opening"))]
    opening: u8,
}

#[derive(Args)]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    bots: BotArguments,
    #[command(flatten)]
    start: Start,
}

#[derive(Args)]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    bots: BotArguments,
    #[command(flatten)]
    opponent: Opponent,
    #[command(flatten)]
    start: Start,
}

impl Start {
    pub const USUAL: Self = Self { layers: 18, opening: 4 };

    pub fn options(&self, players: usize, seed: u64) -> Options {
        Options::new(players, Style::Strategy, opening(seed, self.layers.into(), self.opening.into()))
    }

    /// A bot that forfeits counts as the loser.
    fn play(&self, contestants: &Contestants, own_seat: usize, seed: u64) -> Result<(Record<Game>, End), Failure> {
        let seats = contestants.sides.len();
        let (options, names) = (self.options(seats, seed), contestants.names(seats, own_seat));
        let mut recording =
            Recording::<Game>::new(options, seed, names, Timestamp::now()).map_err(Failure::bad_input)?;
        let mut agents: Vec<Bot> = contestants.seated(seats, own_seat).map(|side| Bot::of(side.player())).collect();
        let forfeiter = contestants.play_out(seed, &mut recording.game, &mut agents, own_seat)?;
        let record = recording.record();
        let end = End { loser: forfeiter.or(record.end.loser), ..record.end.clone() };
        Ok((record, end))
    }
}

pub(super) fn selfplay(
    SelfplayArguments { series, bots, start }: &SelfplayArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let contestants = Contestants::new::<Game>(series, bots, None)?;
    let ends = series.play(|seed| start.play(&contestants, 0, seed))?;
    let mean = |of: fn(&End) -> usize, limits| {
        statistics::mean(&ends.iter().map(|end| of(end) as f64).collect::<Vec<_>>(), limits)
    };
    // Every layer keeps a block, and a new one takes three moves.
    let layers = f64::from(start.layers);
    let height = mean(|end| end.layers.layers().len(), layers..=3.0 * layers);
    let moves = mean(|end| end.moves, 0.0..=6.0 * layers);
    let answer = json!({
        "games": series.games(), "seed": series.seed(),
        "mean_height": height.value, "mean_height_ci95": height.interval,
        "mean_moves": moves.value, "mean_moves_ci95": moves.interval,
    });
    Ok(output.answer(&contestants.sign(answer), || {
        let footnote = statistics::footnote(&[height, moves]);
        let [height, moves] = [height, moves].map(|estimate| estimate.describe(|value| format!("{value:.1}")));
        let (ai, games) = (&contestants.sides[0], series.games());
        sentences([
            msg!("cli-tower-selfplay", ai, games, height = bold(height), moves),
            footnote,
            contestants.footnote(),
        ])
    })?)
}

pub(super) fn play_match(
    MatchArguments { series, bots, opponent, start }: &MatchArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let contestants = Contestants::new::<Game>(series, bots, Some(opponent))?;
    let results = series.play(|seed| {
        let seat = (seed % 2) as usize;
        start.play(&contestants, seat, seed).map(|(record, end)| (record, end.loser != Some(seat)))
    })?;
    let wins = results.iter().filter(|has_won| **has_won).count();
    series.report_match(&contestants, [wins, results.len() - wins, results.len()], output)
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let End { moves, loser, layers: tower } = &record.end;
    let layers = tower.layers().len();
    let state = loser.map_or(msg!("cli-tower-unfinished", moves, layers), |seat| {
        let player = record.players[seat].escape_debug().to_string();
        msg!("cli-tower-toppled", seat = seat + 1, player, moves, layers)
    });
    format!("{state}\n\n{tower}")
}
