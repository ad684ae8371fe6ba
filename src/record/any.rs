//! A record of whichever game its file names.

use jiff::Timestamp;

use super::{HUMAN, Record, RecordError};
use crate::pairs::play::Rules;

/// A record of any game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// Falling pairs.
    Pairs(Record<Rules>),
}

impl AnyRecord {
    /// Reads a record's file. The game checks that it replays.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        Record::from_bytes(bytes).map(Self::Pairs)
    }

    /// When the game began.
    pub fn started(&self) -> Timestamp {
        match self {
            Self::Pairs(record) => record.started,
        }
    }

    /// Whether a person sat in any seat.
    pub fn has_human(&self) -> bool {
        let players = match self {
            Self::Pairs(record) => &record.players,
        };
        players.iter().any(|player| player == HUMAN)
    }

    /// Whether it was played to its end.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Pairs(record) => record.end.finished,
        }
    }
}
