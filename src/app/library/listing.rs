//! What the library keeps in mind of one record.

use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::app::{autochess, capsules, pairs, tower};
use crate::autochess::play::SEATS;
use crate::launch::GameKind;
use crate::record::AnyRecord;

/// A record in two lines.
pub struct Summary {
    pub title: String,
    pub outcome: String,
}

pub fn summarise(record: &AnyRecord) -> Summary {
    match record {
        AnyRecord::Pairs(record) => pairs::summarise(record),
        AnyRecord::Capsules(record) => capsules::summarise(record),
        AnyRecord::Tower(record) => tower::summarise(record),
        AnyRecord::AutoChess(record) => autochess::arena::summarise(record),
    }
}

pub(super) struct Listing {
    pub game: GameKind,
    pub summary: Summary,
    /// What its accuracy is stored by.
    pub key: String,
    pub is_own: bool,
    pub is_finished: bool,
    /// For a person's finished game that can be won or lost.
    pub has_won: Option<bool>,
    /// A person's, by the game's [`measure`].
    pub figure: Option<f32>,
    started: Timestamp,
}

/// What a game's progress is plotted by.
pub(super) fn measure(game: GameKind) -> &'static str {
    ["Longest chain", "Score", "Players outlasted", "Moves before the fall"][game as usize]
}

/// Whether a seat won, and its figure. The record may be edited, as it has not been replayed.
fn result(record: &AnyRecord, seat: usize) -> Option<(Option<bool>, f32)> {
    let leads = |wins: &[u8]| Some(wins.get(seat)? > wins.get(seat ^ 1)?);
    Some(match record {
        AnyRecord::Pairs(record) => (leads(&record.end.wins), *record.end.longest_chains.get(seat)? as f32),
        AnyRecord::Capsules(record) => {
            let is_cleared = (!record.settings.marathon).then_some(!record.end.splits.is_empty());
            (leads(&record.end.wins).or(is_cleared), *record.end.scores.get(seat)? as f32)
        }
        AnyRecord::Tower(record) => {
            ((record.players.len() > 1).then_some(record.end.loser != Some(seat)), record.end.moves as f32)
        }
        AnyRecord::AutoChess(record) => {
            let place = usize::from((*record.end.places.get(seat)?)?);
            (Some(place <= SEATS / 2), SEATS.saturating_sub(place) as f32)
        }
    })
}

impl Listing {
    pub fn of(record: &AnyRecord) -> Self {
        let (has_won, figure) =
            record.person().filter(|_| record.is_finished()).and_then(|seat| result(record, seat)).unzip();
        Self {
            game: record.game(),
            summary: summarise(record),
            key: record.file_name(),
            is_own: record.has_human(),
            is_finished: record.is_finished(),
            has_won: has_won.flatten(),
            figure,
            started: record.started(),
        }
    }

    pub fn date(&self, is_short: bool) -> String {
        self.started
            .to_zoned(TimeZone::system())
            .strftime(if is_short { "%-d %b" } else { "%-d %b %Y, %H:%M" })
            .to_string()
    }
}
