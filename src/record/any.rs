//! A record of whichever game its file names.

use jiff::Timestamp;

use super::{GameSettings, HUMAN, Record, RecordError};
use crate::launch::GameKind;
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

macro_rules! with_record {
    ($any:expr, $record:ident => $value:expr) => {
        match $any {
            AnyRecord::Pairs($record) => $value,
            AnyRecord::Capsules($record) => $value,
            AnyRecord::Tower($record) => $value,
            AnyRecord::AutoChess($record) => $value,
        }
    };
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
        with_record!(self, record => record.started)
    }

    /// When the window last saved it, if it did.
    pub fn saved(&self) -> Option<Timestamp> {
        with_record!(self, record => record.saved)
    }

    /// Notes when it was saved.
    pub fn set_saved(&mut self, time: Timestamp) {
        with_record!(self, record => record.saved = Some(time))
    }

    /// Whether an AI played some moves for a person, or the game began in a replay.
    pub fn is_assisted(&self) -> bool {
        with_record!(self, record => record.assisted)
    }

    /// How far the game has got, in ticks, turns or actions.
    pub fn length(&self) -> usize {
        match self {
            Self::Pairs(record) => record.end.ticks as usize,
            Self::Capsules(record) => record.end.ticks as usize,
            Self::Tower(record) => record.end.moves.saturating_add(record.end.loser.iter().len()),
            Self::AutoChess(record) => record.inputs.iter().flat_map(|round| round.split_whitespace()).count(),
        }
    }

    /// Its game.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Pairs(_) => GameKind::Pairs,
            Self::Capsules(_) => GameKind::Capsules,
            Self::Tower(_) => GameKind::Tower,
            Self::AutoChess(_) => GameKind::AutoChess,
        }
    }

    /// As [`Record::file_name`].
    pub fn file_name(&self) -> String {
        with_record!(self, record => record.file_name())
    }

    /// As [`Record::to_json`].
    pub fn to_json(&self) -> String {
        with_record!(self, record => record.to_json())
    }

    /// Who sat in each seat.
    pub fn players(&self) -> &[String] {
        with_record!(self, record => &record.players)
    }

    /// The first seat that a person had.
    pub fn person(&self) -> Option<usize> {
        self.players().iter().position(|player| player == HUMAN)
    }

    /// Whether a person sat in any seat.
    pub fn has_human(&self) -> bool {
        self.person().is_some()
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
