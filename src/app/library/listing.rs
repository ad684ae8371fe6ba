//! What the library keeps in mind of one record.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use crate::app::coach::Progress;
use crate::app::{autochess, capsules, pairs, players, tower};
use crate::autochess::play::SEATS;
use crate::launch::GameKind;
use crate::record::{AnyRecord, HUMAN};

/// A record in two lines.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub title: String,
    pub outcome: String,
}

/// The person in a game from elsewhere is not called "You".
fn summarise(record: &AnyRecord, is_imported: bool) -> Summary {
    let titles = players::titles(record.players());
    let title = |title: String| if is_imported && title == players::YOU { "A player".to_owned() } else { title };
    let titles: Vec<String> = titles.into_iter().map(title).collect();
    match record {
        AnyRecord::Pairs(record) => pairs::summarise(record, &titles),
        AnyRecord::Capsules(record) => capsules::summarise(record, &titles),
        AnyRecord::Tower(record) => tower::summarise(record, &titles),
        AnyRecord::AutoChess(record) => autochess::arena::summarise(record, &titles),
    }
}

#[derive(Serialize, Deserialize)]
pub struct Listing {
    pub game: GameKind,
    pub summary: Summary,
    /// What its accuracy is stored by.
    key: String,
    length: usize,
    pub people: usize,
    pub is_imported: bool,
    pub is_assisted: bool,
    pub is_finished: bool,
    /// For a finished game of yours that can be won or lost.
    pub has_won: Option<bool>,
    /// Yours, by the game's [`measure`].
    pub figure: Option<f32>,
    pub started: Timestamp,
    saved: Option<Timestamp>,
}

/// What a game's progress is plotted by.
pub fn measure(game: GameKind) -> &'static str {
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
    pub fn of(record: &AnyRecord, is_imported: bool) -> Self {
        let people = record.players().iter().filter(|player| *player == HUMAN).count();
        // Of several people at one machine, nothing says which was you.
        let yours = record.person().filter(|_| people == 1 && !is_imported && record.is_finished());
        let (has_won, figure) = yours.and_then(|seat| result(record, seat)).unzip();
        Self {
            game: record.game(),
            summary: summarise(record, is_imported),
            key: record.file_name(),
            length: record.length(),
            people,
            is_imported,
            is_assisted: record.is_assisted(),
            is_finished: record.is_finished(),
            has_won: has_won.flatten(),
            figure,
            started: record.started(),
            saved: record.saved(),
        }
    }

    /// Whether you sat in it, alone or with friends.
    pub fn is_own(&self) -> bool {
        self.people > 0 && !self.is_imported
    }

    /// Whether its figures are yours alone, and so count in your progress.
    pub fn is_counted(&self) -> bool {
        self.is_own() && self.people == 1 && !self.is_assisted
    }

    pub fn can_continue(&self) -> bool {
        self.is_own() && !self.is_finished
    }

    pub fn last_played(&self) -> Timestamp {
        self.saved.unwrap_or(self.started)
    }

    pub fn accuracy(&self, progress: &Progress) -> Option<f32> {
        progress.accuracy_of(&self.key, self.length, self.saved.is_some())
    }

    pub fn date(&self, is_short: bool) -> String {
        self.started
            .to_zoned(TimeZone::system())
            .strftime(if is_short { "%-d %b" } else { "%-d %b %Y, %H:%M" })
            .to_string()
    }
}
