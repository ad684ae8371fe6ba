//! A game that keeps its own record, and the replay that checks one.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Event, Game, Phase, Rules};
use crate::controls::Buttons;
use crate::pairs::Field;
use crate::record::{GameSettings, InputLog, Record, RecordError};

/// How a game stood when it was saved. Each list has an entry for each seat.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// Ticks played.
    pub ticks: u32,
    /// Whether it was played to its end.
    pub finished: bool,
    /// Rounds won.
    pub wins: Vec<u8>,
    /// Points over all rounds.
    pub scores: Vec<u64>,
    /// The most links in one chain.
    pub longest_chains: Vec<u32>,
    /// The last fields.
    pub fields: Vec<Field>,
}

impl GameSettings for Rules {
    const GAME: &'static str = "pairs";
    type End = End;
    type Inputs = Vec<InputLog>;
}

/// A game, and every button pressed in it so far.
#[derive(Clone, Debug)]
pub struct Recording {
    game: Game,
    /// Its `end` is filled in only when it is handed out.
    record: Record<Rules>,
}

impl Recording {
    /// Starts a game. `players` names each seat: `human`, or an AI level.
    ///
    /// # Errors
    /// If the rules are out of range, or are for another number of players.
    pub fn new(rules: Rules, seed: u64, players: Vec<String>, started: Timestamp) -> Result<Self, String> {
        let game = Game::new(rules.clone(), seed)?;
        if players.len() != rules.players {
            return Err(format!("a game for {} names {} players", rules.players, players.len()));
        }
        let inputs = vec![InputLog::default(); rules.players];
        let record = Record { started, players, assisted: false, seed, settings: rules, end: End::default(), inputs };
        Ok(Self { game, record })
    }

    /// The game of `record` before its first tick.
    pub fn rewound(record: &Record<Rules>) -> Result<Self, RecordError> {
        let start = Self::new(record.settings.clone(), record.seed, record.players.clone(), record.started);
        let mut recording = start.map_err(RecordError::Damaged)?;
        recording.record.assisted = record.assisted;
        Ok(recording)
    }

    /// Plays all of a record's inputs, and checks that they lead to its end.
    pub fn replay(record: &Record<Rules>) -> Result<Self, RecordError> {
        let mut recording = Self::rewound(record)?;
        let ticks = record.end.ticks;
        if record.inputs.len() != record.players.len() || record.inputs.iter().any(|log| log.ticks() != ticks) {
            return Err(RecordError::Damaged(format!("expected {ticks} ticks of inputs for each player")));
        }
        let mut seats: Vec<_> = record.inputs.iter().map(InputLog::playback).collect();
        let mut events = Vec::new();
        for _ in 0..ticks {
            recording
                .tick([0, 1].map(|seat| seats.get_mut(seat).and_then(Iterator::next).unwrap_or_default()), &mut events);
            events.clear();
        }
        let (reached, stored) = (recording.end(), &record.end);
        if reached == *stored {
            return Ok(recording);
        }
        let part = if reached.scores != stored.scores {
            "score"
        } else if reached.fields != stored.fields {
            "field"
        } else {
            "result"
        };
        Err(RecordError::Diverged(format!("its moves lead to another {part}, so it may have been edited")))
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Ticks so far.
    pub fn ticks(&self) -> u32 {
        self.record.inputs[0].ticks()
    }

    /// Whether an AI has played a move for a person.
    pub fn is_assisted(&self) -> bool {
        self.record.assisted
    }

    /// Notes that an AI played a move for a person.
    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// As [`Game::tick`].
    pub fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event>) {
        if self.game.phase() != Phase::Over {
            self.record.inputs.iter_mut().zip(buttons).for_each(|(log, held)| log.push(held));
            self.game.tick(buttons, events);
        }
    }

    /// The record up to now.
    pub fn record(&self) -> Record<Rules> {
        Record { end: self.end(), ..self.record.clone() }
    }

    fn end(&self) -> End {
        let boards = self.game.boards();
        End {
            ticks: self.ticks(),
            finished: self.game.phase() == Phase::Over,
            wins: boards.iter().map(|board| board.tally().wins).collect(),
            scores: boards.iter().map(|board| board.tally().score).collect(),
            longest_chains: boards.iter().map(|board| board.tally().longest_chain).collect(),
            fields: boards.iter().map(|board| *board.field()).collect(),
        }
    }
}
