//! The commands that let AIs play matches.

use std::path::{Path, PathBuf};

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::autochess::ai::{Bot, Seated, play_out};
use crate::autochess::lab::label;
use crate::autochess::lineup::MAX_LEVEL;
use crate::autochess::play::{Game, SEATS};
use crate::autochess::set::Set;
use crate::files::{self, MIB};
use crate::game::Record;
use crate::game::terminal::contestants::{BotArguments, Contestants, Opponent};
use crate::game::terminal::output::{self, Output, bold, sentences};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::series::{Series, percent};
use crate::game::terminal::{Failure, statistics};
use crate::locale::{ToMessage, msg, ordinal};

#[derive(Args)]
pub(super) struct SetArgument {
    #[arg(long, value_name = "FILE", help = msg!("help-autochess-set-file"))]
    pub set: Option<PathBuf>,
}

impl SetArgument {
    pub fn read(&self) -> Result<Set, Failure> {
        self.set.as_deref().map(read_set).transpose().map(Option::unwrap_or_default)
    }
}

pub(super) fn read_set(path: &Path) -> Result<Set, Failure> {
    let bytes = match path.to_str() {
        _ if super::is_textbook(path) => Ok(json!(crate::autochess::Roster::textbook()).to_string().into_bytes()),
        Some("-") => files::read_limited(std::io::stdin(), 64 * MIB),
        _ => files::read(path, 64 * MIB),
    };
    let set = bytes
        .map_err(|error| error.to_message())
        .and_then(|bytes| Set::read(&bytes).map_err(|error| error.to_message()));
    set.map_err(|cause| Failure::bad_input(msg!("cli-not-a-set", path = path.display(), cause)))
}

#[derive(Args)]
#[command(mut_arg("bot", |bot| bot.conflicts_with_all(["weights", "effort"])))]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    bots: BotArguments,
    #[command(flatten)]
    overrides: OverrideArguments,
    #[command(flatten)]
    set: SetArgument,
}

#[derive(Args)]
#[command(mut_arg("versus", |versus| versus.help(msg!("help-autochess-versus"))))]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    subject: SelfplayArguments,
    #[command(flatten)]
    opponent: Opponent,
}

/// Gives what `result` makes of the match's end, and of the seat that forfeited it.
fn play<R>(
    (set, contestants, bots): (&Set, &Contestants, [Bot; SEATS]),
    (seed, own_seat): (u64, usize),
    result: impl Fn(&Game, Option<usize>) -> R,
) -> Result<(Record<Game>, R), Failure> {
    let (mut game, mut forfeiter) = (Game::new(set.clone(), seed), None);
    // A program is asked move by move. The AIs alone take a whole shop each in turn, which is quicker.
    match contestants.has_bot() {
        true => {
            forfeiter = contestants.play_out(seed, &mut game, &mut bots.map(|bot| Seated::of(bot, set)), own_seat)?
        }
        false => play_out(&mut game, &bots),
    }
    Ok((Record::new(&game, seed, contestants.names(SEATS, own_seat), Timestamp::now()), result(&game, forfeiter)))
}

pub(super) fn selfplay(
    SelfplayArguments { series, bots, overrides, set }: &SelfplayArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let (set, contestants) = (set.read()?, Contestants::new::<Game>(series, bots, None)?);
    let seats = [Bot::of(contestants.sides[0].player()).overridden(overrides.read()?); SEATS];
    // In a match that a bot forfeits, the healthiest stands in for the winner.
    let winner = |game: &Game| {
        game.players().iter().max_by_key(|player| (player.place == Some(1), player.health)).cloned().unwrap_or_default()
    };
    let games =
        series.play(|seed| play((&set, &contestants, seats), (seed, 0), |game, _| (game.played(), winner(game))))?;
    let [rounds, level, gold] = [0, 1, 2].map(|column| {
        let values = games
            .iter()
            .map(|(rounds, winner)| [*rounds as f64, winner.level.into(), winner.board.gold(&set).into()][column]);
        statistics::mean(
            &values.collect::<Vec<_>>(),
            if column == 1 { 1.0..=MAX_LEVEL as f64 } else { statistics::UNLIMITED },
        )
    });
    let mut winners = std::collections::BTreeMap::<&str, u32>::new();
    for (_, winner) in &games {
        *winners
            .entry(label(&set, &winner.board.team()).map_or("none", |place| &set.roster().traits()[place].name))
            .or_default() += 1;
    }
    let answer = json!({
        "games": series.games(), "seed": series.seed(), "winning_traits": winners,
        "mean_rounds": rounds.value, "mean_rounds_ci95": rounds.interval,
        "mean_level": level.value, "mean_level_ci95": level.interval,
        "mean_board_gold": gold.value, "mean_board_gold_ci95": gold.interval,
    });
    Ok(output.answer(&contestants.sign(answer), || {
        let footnote = statistics::footnote(&[rounds, level, gold]);
        let [rounds, level, gold] = [rounds, level, gold].map(|mean| mean.describe(|value| format!("{value:.1}")));
        let (ai, games) = (&contestants.sides[0], series.games());
        let result = msg!("cli-autochess-selfplay", ai, games, rounds = bold(rounds), level, gold);
        sentences([result, footnote, contestants.footnote()])
    })?)
}

pub(super) fn play_match(
    MatchArguments { subject, opponent }: &MatchArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let (series, set) = (&subject.series, subject.set.read()?);
    let contestants = Contestants::new::<Game>(series, &subject.bots, Some(opponent))?;
    let [own, versus] = [0, 1].map(|side| Bot::of(contestants.sides[side].player()));
    let own = own.overridden(subject.overrides.read()?);
    let places = series.play(|seed| {
        // It takes each seat in turn, as the first seats draw from the pool first.
        let seat = seed as usize % SEATS;
        let seats = std::array::from_fn(|other| if other == seat { own } else { versus });
        play((&set, &contestants, seats), (seed, seat), |game, forfeiter| {
            let by_forfeit = if forfeiter == Some(seat) { SEATS as u8 } else { 1 };
            f64::from(game.players()[seat].place.unwrap_or(by_forfeit))
        })
    })?;
    let share =
        |worst: f64| statistics::share(places.iter().filter(|place| **place <= worst).count() as f64, places.len());
    let (mean, wins, top_four) = (statistics::mean(&places, 1.0..=SEATS as f64), share(1.0), share(4.0));
    let answer = json!({
        "games": series.games(), "seed": series.seed(),
        "mean_place": mean.value, "mean_place_ci95": mean.interval,
        "win_share": wins.value, "win_share_ci95": wins.interval,
        "share_top_four": top_four.value, "share_top_four_ci95": top_four.interval,
    });
    Ok(output.answer(&contestants.sign(answer), || {
        let (ai, versus, games) = (&contestants.sides[0], &contestants.sides[1], series.games());
        let place = bold(mean.describe(|place| format!("{place:.2}")));
        let [wins, top_four] = [wins, top_four].map(|share| share.describe(percent));
        let result = msg!("cli-autochess-match", ai, versus, games, place, wins, top_four);
        sentences([result, msg!("cli-ranges-are-intervals"), contestants.footnote()])
    })?)
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let (end, mut seats) = (&record.end, Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| (end.places[*seat], -end.health[*seat]));
    let row = |seat: usize| {
        let place = end.places[seat].map_or(msg!("cli-still-in"), ordinal).to_string();
        vec![
            format!("{} {}", seat + 1, record.players[seat].escape_debug()),
            place,
            end.health[seat].to_string(),
            end.gold[seat].to_string(),
        ]
    };
    let heading =
        [msg!("cli-column-seat"), msg!("cli-column-place"), msg!("cli-column-health"), msg!("cli-column-gold")];
    format!(
        "{}\n\n{}",
        msg!("cli-rounds-fought", rounds = end.rounds),
        output::table(heading, seats.into_iter().map(row).collect())
    )
}
