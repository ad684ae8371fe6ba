//! What the library keeps in mind of one record.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::app::platform::local_time;
use crate::app::play;
use crate::app::storage::{Progress, Reviewed};
use crate::game::Record;
use crate::game::{HUMAN, Scored, Summary};
use crate::games::{AnyRecord, GameKind, with_record};
use crate::locale::{Message, msg};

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

/// A match that somebody gave up is not merely unfinished.
fn summarise<G: Scored>(record: &Record<G>, titles: &[Message]) -> Summary {
    let conceded = record.online.as_ref().and_then(|online| titles.get(online.conceded?));
    let mut summary = G::summarise(record, titles);
    summary.outcome = conceded.map_or(summary.outcome, |player| msg!("room-conceded-briefly", player));
    summary
}

impl Listing {
    pub fn of(record: &AnyRecord, is_imported: bool) -> Self {
        // Whoever has a room's other seat may be anybody, so such a match is not among your figures either.
        let people =
            record.players().iter().filter(|player| *player == HUMAN).count().max(2 * usize::from(record.is_online()));
        // Of several people at one machine, nothing says which was you.
        let yours = record.person().filter(|_| people == 1 && !is_imported && record.is_finished());
        // The person in a game from elsewhere is not called "You".
        let person = if is_imported { msg!("library-a-player") } else { msg!("player-you") };
        let (summary, result) = with_record!(record, G, own => (
            summarise(own, &play::titles(own, &person)),
            yours.and_then(|seat| G::result(own, seat)),
        ));
        let (has_won, figure) = result.unzip();
        Self {
            game: record.game(),
            summary,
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

    pub fn review<'a>(&self, progress: &'a Progress) -> Option<&'a Reviewed> {
        progress.review_of(&self.key, self.length)
    }

    pub fn earlier_accuracy(&self, progress: &Progress) -> Option<f32> {
        progress.earlier_accuracy_of(&self.key, self.length, self.saved.is_some())
    }

    pub fn date(&self, is_short: bool) -> Message {
        let time = local_time(self.started);
        let day = msg!("library-day", day = time.day(), month = time.month());
        if is_short {
            day
        } else {
            msg!("library-date", day, year = time.year(), time = time.strftime("%H:%M").to_string())
        }
    }
}
