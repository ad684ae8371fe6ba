//! The commands that let AIs play many games.

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::capsules::ai::{Bot, Method};
use crate::capsules::play::{Game, Options, Recording};
use crate::capsules::{Deal, Speed, read_level};
use crate::falling::{self, FallingBot};
use crate::game::Record;
use crate::game::terminal::contestants::{BotArguments, Contestant, Contestants};
use crate::game::terminal::output::{Output, bold, sentences};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::series::{Contest, Series, percent};
use crate::game::terminal::{Failure, statistics};
use crate::locale::{clock, msg, rounded, stopwatch};

pub(super) const USUAL_LEVEL: u8 = 10;

#[derive(Args)]
#[command(mut_arg("seed", |seed| seed.help(msg!("help-capsules-first-game"))))]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(["weights", "effort", "method", "even_odds"])))]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    bots: BotArguments,
    #[arg(long, default_value_t = USUAL_LEVEL, value_parser = read_level, allow_negative_numbers = true)]
    #[arg(help = msg!("help-capsules-level"))]
    level: u8,
    #[arg(long, default_value = "med", ignore_case = true, help = msg!("help-capsules-speed"))]
    speed: Speed,
    #[command(flatten)]
    overrides: OverrideArguments,
    #[arg(long, default_value = "expectimax", ignore_case = true, help = msg!("help-capsules-method"))]
    method: Method,
    #[arg(long, help = msg!("help-capsules-even-odds"))]
    even_odds: bool,
}

#[derive(Args)]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    games: SelfplayArguments,
    #[command(flatten)]
    contest: Contest,
    #[arg(long, value_parser = read_level, allow_negative_numbers = true, help = msg!("help-capsules-versus-level"))]
    versus_level: Option<u8>,
    #[arg(long, help = msg!("help-capsules-versus-blind"))]
    versus_blind: bool,
}

impl SelfplayArguments {
    fn bot(&self, side: &Contestant) -> Result<Bot, Failure> {
        Ok(Bot::of_player(side.player(), 1).overridden(self.overrides.read()?).searching(self.method, !self.even_odds))
    }
}

/// Gives what `result` makes of the game's end, and of the seat that forfeited it.
fn play<R>(
    (rules, contestants, bots): (&Options, &Contestants, &[Bot]),
    number: u64,
    result: fn(&Game, Option<usize>) -> R,
) -> Result<(Record<Game>, R), Failure> {
    let names = contestants.names(contestants.sides.len(), 0);
    let mut recording = Recording::new(rules.clone(), Deal::spread_seed(number).into(), names, Timestamp::now())
        .map_err(Failure::bad_input)?;
    let mut agents = falling::seat(&recording.game, bots, contestants.are_twins());
    let forfeiter = contestants.play_out(number, &mut recording.game, &mut agents, 0)?;
    Ok((recording.record(), result(&recording.game, forfeiter)))
}

pub(super) fn selfplay(arguments: &SelfplayArguments, output: &mut Output) -> Result<(), Failure> {
    let SelfplayArguments { series, level, speed, .. } = arguments;
    let contestants = Contestants::new::<Game>(series, &arguments.bots, None)?;
    let (rules, bots) = (Options::solo(*level, *speed), [arguments.bot(&contestants.sides[0])?]);
    let clear = |game: &Game, _| game.splits().first().map(|split| [game.boards()[0].tally().capsules, split.ticks]);
    let games = series.play(|number| play((&rules, &contestants, &bots), number, clear))?;
    let clears: Vec<[u32; 2]> = games.into_iter().flatten().collect();
    let cleared = statistics::share(clears.len() as f64, series.games() as usize);
    let [capsules, frames] = [0, 1].map(|part| {
        let samples: Vec<f64> = clears.iter().map(|clear| clear[part].into()).collect();
        (!samples.is_empty()).then(|| statistics::mean(&samples, 1.0..=f64::INFINITY))
    });
    let total = |part: usize| clears.iter().map(|clear| u64::from(clear[part])).sum::<u64>();
    let answer = json!({
        "games": series.games(), "seed": series.seed(), "level": level, "speed": speed,
        "share_cleared": cleared.value, "share_cleared_ci95": cleared.interval,
        "mean_capsules": capsules.map(|mean| mean.value), "mean_capsules_ci95": capsules.map(|mean| mean.interval),
        "mean_frames": frames.map(|mean| mean.value), "mean_frames_ci95": frames.map(|mean| mean.interval),
        "totals": {"games": series.games(), "cleared": clears.len(), "capsules": total(0), "frames": total(1)},
    });
    Ok(output.answer(&contestants.sign(answer), || {
        let cost = capsules.zip(frames).map(|(capsules, frames)| {
            let (capsules, time) = (capsules.describe(rounded), frames.describe(|ticks| clock(ticks as u32)));
            msg!("cli-capsules-cost", capsules, time)
        });
        let (ai, speed, share) =
            (&contestants.sides[0], speed.title().to_string().to_lowercase(), bold(cleared.describe(percent)));
        let result = msg!("cli-capsules-selfplay", ai, games = series.games(), level, speed, share, cost);
        sentences([result, msg!("cli-ranges-are-intervals"), contestants.footnote()])
    })?)
}

pub(super) fn play_match(arguments: &MatchArguments, output: &mut Output) -> Result<(), Failure> {
    let MatchArguments { games, contest, versus_level, versus_blind } = arguments;
    let contestants = Contestants::new::<Game>(&games.series, &games.bots, Some(&contest.opponent))?;
    let bots = [
        games.bot(&contestants.sides[0])?,
        Bot::of_player(contestants.sides[1].player(), 2)
            .overridden(contest.opponents_overrides())
            .watching(!versus_blind),
    ];
    let rules = Options {
        first_to: contest.first_to,
        ..Options::versus([games.level, versus_level.unwrap_or(games.level)], games.speed)
    };
    games.series.play_match(contest, &contestants, output, |number| {
        play((&rules, &contestants, &bots), number, |game, forfeiter| forfeiter.map(|seat| 1 - seat).or(game.winner()))
    })
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let end = &record.end;
    let time = clock(end.ticks);
    let mut text =
        format!("{}\n", if end.finished { msg!("cli-end-finished", time) } else { msg!("cli-end-unfinished", time) });
    for split in &end.splits {
        let time = stopwatch(split.ticks);
        text += &format!("{}\n", msg!("cli-capsules-split", level = split.level, seed = split.seed, time));
    }
    for (seat, player) in record.players.iter().enumerate() {
        let (player, wins, points) = (player.escape_debug().to_string(), end.wins[seat], end.scores[seat]);
        let line = match record.players.len() {
            1 => msg!("cli-capsules-end-alone", player, wins, points),
            _ => msg!("cli-capsules-end-match", player, wins, points),
        };
        let rows: String = end.bottles[seat].iter().map(|row| format!("|{row}|\n")).collect();
        text += &format!("\n{line}\n{rows}");
    }
    text
}
