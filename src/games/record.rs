//! A record of whichever game its file names.

use jiff::Timestamp;

use super::{AnyRecord, GameKind, Listed, with_game};
use crate::game::{Game, Record, RecordError};

/// Evaluates an expression with the record in its own type.
macro_rules! with_record {
    ($any:expr, $game:ident, $record:ident => $value:expr) => {
        $crate::games::with_game!($any.game(), $game => {
            let $record = <$game as $crate::games::Listed>::own_record($any).expect("it is of this game");
            $value
        })
    };
}
pub(crate) use with_record;

impl AnyRecord {
    /// Reads a record's file. [`AnyRecord::check`] says whether it replays.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let read = |game| with_game!(game, G => Record::<G>::from_bytes(bytes).map(G::any_record));
        match read(GameKind::ALL[0]) {
            Err(RecordError::OtherGame { found, .. }) => GameKind::ALL
                .into_iter()
                .find(|game| game.name() == found)
                .map_or(Err(RecordError::UnknownGame(found)), read),
            first => first,
        }
    }

    /// Checks that its inputs lead to its end.
    pub fn check(&self) -> Result<(), RecordError> {
        with_record!(self, G, record => record.replay().map(drop))
    }

    /// When the game began.
    pub fn started(&self) -> Timestamp {
        with_record!(self, G, record => record.started)
    }

    /// When the window last saved it, if it did.
    pub fn saved(&self) -> Option<Timestamp> {
        with_record!(self, G, record => record.saved)
    }

    /// Whether an AI played some moves for a person, or the game began in a replay or a link.
    pub fn is_assisted(&self) -> bool {
        with_record!(self, G, record => record.assisted)
    }

    /// As [`Game::length`].
    pub fn length(&self) -> usize {
        with_record!(self, G, record => G::length(record))
    }

    /// As [`Game::is_finished`]. A match that was played online cannot go on, however it ended.
    pub fn is_finished(&self) -> bool {
        with_record!(self, G, record => G::is_finished(record)) || self.is_online()
    }

    /// Whether it was played in a room.
    pub fn is_online(&self) -> bool {
        with_record!(self, G, record => record.online.is_some())
    }

    /// As [`Record::file_name`].
    pub fn file_name(&self) -> String {
        with_record!(self, G, record => record.file_name())
    }

    /// As [`Record::to_json`].
    pub fn to_json(&self) -> String {
        with_record!(self, G, record => record.to_json())
    }

    /// Who sat in each seat.
    pub fn players(&self) -> &[String] {
        with_record!(self, G, record => &record.players)
    }

    /// The first seat that a person had.
    pub fn person(&self) -> Option<usize> {
        with_record!(self, G, record => record.person())
    }
}
