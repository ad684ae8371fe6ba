//! A record of whichever game its file names.

use jiff::Timestamp;

use super::{GameSettings, HUMAN, Record, RecordError};
use crate::{autochess, capsules, pairs, tower};

/// A record of any game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum AnyRecord {
    /// Falling pairs.
    Pairs(Record<pairs::play::Rules>),
    /// Capsules.
    Capsules(Record<capsules::play::Rules>),
    /// The tower.
    Tower(Record<tower::play::Rules>),
    /// A match of auto chess.
    AutoChess(Box<Record<autochess::play::Rules>>),
}

impl AnyRecord {
    /// Reads a record's file. The game checks that it replays.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        match Record::from_bytes(bytes) {
            Err(RecordError::OtherGame { found, .. }) if found == tower::play::Rules::GAME => {
                Record::from_bytes(bytes).map(Self::Tower)
            }
            Err(RecordError::OtherGame { found, .. }) if found == capsules::play::Rules::GAME => {
                Record::from_bytes(bytes).map(Self::Capsules)
            }
            Err(RecordError::OtherGame { found, .. }) if found == autochess::play::Rules::GAME => {
                Record::from_bytes(bytes).map(|record| Self::AutoChess(Box::new(record)))
            }
            Err(RecordError::OtherGame { found, .. }) => Err(RecordError::UnknownGame(found)),
            pairs => pairs.map(Self::Pairs),
        }
    }

    /// Checks that its inputs lead to its end.
    pub fn check(&self) -> Result<(), RecordError> {
        match self {
            Self::Pairs(record) => pairs::play::Recording::replay(record).map(drop),
            Self::Capsules(record) => capsules::play::Recording::replay(record).map(drop),
            Self::Tower(record) => tower::play::Game::replay(record).map(drop),
            Self::AutoChess(record) => autochess::play::Game::replay(record).map(drop),
        }
    }

    /// When the game began.
    pub fn started(&self) -> Timestamp {
        match self {
            Self::Pairs(record) => record.started,
            Self::Capsules(record) => record.started,
            Self::Tower(record) => record.started,
            Self::AutoChess(record) => record.started,
        }
    }

    /// Whether a person sat in any seat.
    pub fn has_human(&self) -> bool {
        let players = match self {
            Self::Pairs(record) => &record.players,
            Self::Capsules(record) => &record.players,
            Self::Tower(record) => &record.players,
            Self::AutoChess(record) => &record.players,
        };
        players.iter().any(|player| player == HUMAN)
    }

    /// Whether it was played to its end, or until the person in it went out.
    pub fn is_finished(&self) -> bool {
        match self {
            Self::Pairs(record) => record.end.finished,
            Self::Capsules(record) => record.end.finished,
            Self::Tower(record) => record.end.loser.is_some(),
            Self::AutoChess(record) => {
                let mut seats = record.players.iter().zip(record.end.places);
                record.end.places.iter().all(Option::is_some)
                    || seats.any(|(player, place)| player == HUMAN && place.is_some())
            }
        }
    }
}
