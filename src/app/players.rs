//! Who sits in a game's seats: in records, on screen and in the bests.

use clap::ValueEnum;
use jiff::Timestamp;

use crate::insight::Level;
use crate::launch::{Mode, Wish};
use crate::record::{GameSettings, HUMAN, Record};
use crate::text::shorten;

pub const YOU: &str = "You";

/// The names in a record. `None` is a person.
pub fn names(players: &[Option<Level>]) -> Vec<String> {
    players.iter().map(|player| player.map_or(HUMAN, Level::name).to_owned()).collect()
}

pub fn levels(names: &[String]) -> Vec<Option<Level>> {
    names.iter().map(|name| Level::from_str(name, true).ok()).collect()
}

/// The names on screen. Seats that would share one get their numbers.
pub fn titles(names: &[String]) -> Vec<String> {
    let title = |(seat, name): (usize, &String)| {
        let is_shared = names.iter().filter(|other| *other == name).count() > 1;
        match (Level::from_str(name, true), is_shared) {
            (Ok(level), true) => format!("{} {}", level.title(), seat + 1),
            (Ok(level), false) => level.title().to_owned(),
            (_, true) => format!("Player {}", seat + 1),
            _ if name == HUMAN => YOU.to_owned(),
            _ => shorten(name, 10),
        }
    };
    names.iter().enumerate().map(title).collect()
}

/// "You win", "Master wins".
pub fn victory(title: &str) -> String {
    format!("{title} {}", if title == YOU { "win" } else { "wins" })
}

/// Short enough to type after `--seed`.
pub fn fresh_seed(now: Timestamp) -> u64 {
    now.subsec_microsecond().unsigned_abs().into()
}

/// Why a game is not among the personal bests, if it is not.
pub fn why_uncounted(is_assisted: bool, has_standard_start: bool) -> Option<String> {
    match (is_assisted, has_standard_start) {
        (true, _) => Some("A game with moves by the AI or from a replay is not among your bests".to_owned()),
        (_, false) => Some("A game from a set position is not among your bests".to_owned()),
        _ => None,
    }
}

/// A replay's record as a new game, with a person in `seat`. It is not among the bests, as it is a second try.
pub fn taken_over<S: GameSettings>(mut record: Record<S>, seat: usize) -> Record<S> {
    (record.players[seat], record.started, record.assisted) = (HUMAN.to_owned(), Timestamp::now(), true);
    record
}

/// What seats these players again, on this seed.
pub fn wish<Position>(players: &[Option<Level>], seed: u64, start: Option<Position>) -> Wish<Position> {
    let mut ais = players.iter().flatten().copied();
    let (ai, versus) = (ais.next(), ais.next());
    let mode = match players.iter().filter(|player| player.is_none()).count() {
        0 => Mode::Watch,
        1 if players.len() == 1 => Mode::Solo,
        1 => Mode::Versus,
        _ => Mode::Local,
    };
    Wish { mode, start, seed: Some(seed), ai, versus }
}
