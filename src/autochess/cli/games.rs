//! The commands that let AIs play matches.

use std::path::{Path, PathBuf};

use clap::Args;
use jiff::Timestamp;
use serde_json::json;

use crate::autochess::ai::{Bot, play_out};
use crate::autochess::lab::label;
use crate::autochess::lineup::MAX_LEVEL;
use crate::autochess::play::{Game, SEATS};
use crate::autochess::set::Set;
use crate::files::{self, MIB};
use crate::game::terminal::output::{self, BOLD, Output};
use crate::game::terminal::overrides::OverrideArguments;
use crate::game::terminal::series::{Series, percent};
use crate::game::terminal::{Failure, counted, read_ai, statistics};
use crate::game::{Player, Record};
use crate::locale::ordinal;

#[derive(Args)]
pub(super) struct SetArgument {
    /// A set's file, in place of the built-in one
    #[arg(long, value_name = "FILE")]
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
    let set =
        bytes.map_err(|error| error.to_string()).and_then(|bytes| Set::read(&bytes).map_err(|error| error.to_string()));
    set.map_err(|cause| Failure::bad_input(format!("cannot read {} as a set: {cause}", path.display())))
}

#[derive(Args)]
pub(crate) struct SelfplayArguments {
    #[command(flatten)]
    series: Series,
    #[command(flatten)]
    overrides: OverrideArguments,
    #[command(flatten)]
    set: SetArgument,
}

#[derive(Args)]
pub(crate) struct MatchArguments {
    #[command(flatten)]
    subject: SelfplayArguments,
    /// The AI in the other seven seats: a level, or one of `rivals`
    #[arg(long, default_value = "greedy")]
    versus: String,
}

fn play<R>(
    set: &Set,
    seats: [(Player, Bot); SEATS],
    seed: u64,
    result: impl Fn(&Game) -> R,
) -> Result<(Record<Game>, R), Failure> {
    let mut game = Game::new(set.clone(), seed);
    play_out(&mut game, &seats.map(|(_, bot)| bot));
    let names = seats.iter().map(|(ai, _)| ai.to_string()).collect();
    Ok((Record::new(&game, seed, names, Timestamp::now()), result(&game)))
}

pub(super) fn selfplay(
    SelfplayArguments { series, overrides, set }: &SelfplayArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let ai = series.ai::<Game>()?;
    let (set, seats) = (set.read()?, [(ai, Bot::of(ai).overridden(overrides.read()?)); SEATS]);
    let winner =
        |game: &Game| game.players().iter().find(|player| player.place == Some(1)).cloned().unwrap_or_default();
    let games = series.play(|seed| play(&set, seats, seed, |game| (game.played(), winner(game))))?;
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
        "ai": ai.name(), "games": series.games(), "seed": series.seed(), "winning_traits": winners,
        "mean_rounds": rounds.value, "mean_rounds_ci95": rounds.interval,
        "mean_level": level.value, "mean_level_ci95": level.interval,
        "mean_board_gold": gold.value, "mean_board_gold_ci95": gold.interval,
    });
    Ok(output.answer(&answer, || {
        let footnote = statistics::footnote(&[rounds, level, gold]);
        let [rounds, level, gold] = [rounds, level, gold].map(|mean| mean.describe(|value| format!("{value:.1}")));
        format!(
            "Eight of {}, {}: {BOLD}{rounds}{BOLD:#} rounds; the winner ends at level {level} with a board of {gold} gold. {footnote}",
            ai,
            counted(series.games().into(), "game"),
        )
    })?)
}

pub(super) fn play_match(
    MatchArguments { subject, versus }: &MatchArguments,
    output: &mut Output,
) -> Result<(), Failure> {
    let (series, set) = (&subject.series, subject.set.read()?);
    let (ai, versus) = (series.ai::<Game>()?, read_ai::<Game>("--versus", versus)?);
    let own = Bot::of(ai).overridden(subject.overrides.read()?);
    let places = series.play(|seed| {
        // It takes each seat in turn, as the first seats draw from the pool first.
        let seat = seed as usize % SEATS;
        let seats = std::array::from_fn(|other| if other == seat { (ai, own) } else { (versus, Bot::of(versus)) });
        play(&set, seats, seed, |game| game.players()[seat].place.map_or(0.0, f64::from))
    })?;
    let share =
        |worst: f64| statistics::share(places.iter().filter(|place| **place <= worst).count() as f64, places.len());
    let (mean, wins, top_four) = (statistics::mean(&places, 1.0..=SEATS as f64), share(1.0), share(4.0));
    let answer = json!({
        "ai": ai.name(), "versus": versus.name(), "games": series.games(), "seed": series.seed(),
        "mean_place": mean.value, "mean_place_ci95": mean.interval,
        "win_share": wins.value, "win_share_ci95": wins.interval,
        "share_top_four": top_four.value, "share_top_four_ci95": top_four.interval,
    });
    Ok(output.answer(&answer, || {
        format!(
            "{} among seven of {versus}, {}: mean place {BOLD}{}{BOLD:#}; first in {}, top four in {}. Ranges are 95% intervals.",
            ai,
            counted(series.games().into(), "game"),
            mean.describe(|place| format!("{place:.2}")),
            wins.describe(percent),
            top_four.describe(percent)
        )
    })?)
}

pub(super) fn describe_end(record: &Record<Game>) -> String {
    let (end, mut seats) = (&record.end, Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| (end.places[*seat], -end.health[*seat]));
    let row = |seat: usize| {
        let place = end.places[seat].map_or("in".to_owned(), |place| ordinal(place).into());
        vec![
            format!("{} {}", seat + 1, record.players[seat].escape_debug()),
            place,
            end.health[seat].to_string(),
            end.gold[seat].to_string(),
        ]
    };
    let heading = ["seat", "place", "health", "gold"].map(String::from).to_vec();
    format!(
        "{} fought.\n\n{}",
        counted(end.rounds as u64, "round"),
        output::table(heading, seats.into_iter().map(row).collect())
    )
}
