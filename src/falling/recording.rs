//! A game that keeps its own record, and the replay that checks one.

use jiff::Timestamp;

use super::{Event, FallingGame, Phase};
use crate::controls::Buttons;
use crate::record::{InputLog, Playback, Record, RecordError};

/// A game, and every button pressed in it so far.
#[derive(Clone, Debug)]
pub struct Recording<G: FallingGame> {
    game: G,
    /// Its `end` is filled in only when it is handed out.
    record: Record<G::Rules>,
}

impl<G: FallingGame> Recording<G> {
    /// Starts a game. `players` names each seat: `human`, or an AI level.
    ///
    /// # Errors
    /// If the rules are out of range, or are for another number of players.
    pub fn new(rules: G::Rules, seed: u64, players: Vec<String>, started: Timestamp) -> Result<Self, String> {
        let game = G::new(rules.clone(), seed)?;
        let record = Record::new(started, players, seed, rules, game.end(0), Vec::new());
        Self::at_start(game, record)
    }

    /// The game of `record` before its first tick, under the rules that it was played under.
    pub fn rewound(record: &Record<G::Rules>) -> Result<Self, RecordError> {
        G::under(record.rules_version, record.settings.clone(), record.seed)
            .and_then(|game| Self::at_start(game, record.clone()))
            .map_err(RecordError::Damaged)
    }

    fn at_start(game: G, record: Record<G::Rules>) -> Result<Self, String> {
        if record.players.len() != game.seats() {
            return Err(format!("a game for {} names {} players", game.seats(), record.players.len()));
        }
        let inputs = vec![InputLog::default(); game.seats()];
        Ok(Self { game, record: Record { saved: None, inputs, ..record } })
    }

    /// Plays all of a record's inputs, and checks that they lead to its end.
    pub fn replay(record: &Record<G::Rules>) -> Result<Self, RecordError> {
        let mut recording = Self::rewound(record)?;
        let ticks = G::length(&record.end);
        if record.inputs.len() != record.players.len() || record.inputs.iter().any(|log| log.ticks() != ticks) {
            return Err(RecordError::Damaged(format!("expected {ticks} ticks of inputs for each player")));
        }
        recording.follow(record, ticks);
        let reached = recording.game.end(recording.ticks());
        if reached == record.end {
            return Ok(recording);
        }
        let part = G::difference(&reached, &record.end);
        Err(RecordError::Diverged(format!("its moves lead to another {part}, so it may have been edited")))
    }

    /// Plays the first `ticks` of a record's inputs, and gives the rest for each seat.
    pub fn follow(&mut self, record: &Record<G::Rules>, ticks: u32) -> Vec<Playback> {
        let mut seats: Vec<_> = record.inputs.iter().map(InputLog::playback).collect();
        let mut events = Vec::new();
        for _ in 0..ticks {
            self.tick([0, 1].map(|seat| seats.get_mut(seat).and_then(Iterator::next).unwrap_or_default()), &mut events);
            events.clear();
        }
        seats
    }

    /// The game as it stands.
    pub fn game(&self) -> &G {
        &self.game
    }

    /// Ticks so far.
    pub fn ticks(&self) -> u32 {
        self.record.inputs[0].ticks()
    }

    /// The seed of everything random.
    pub fn seed(&self) -> u64 {
        self.record.seed
    }

    /// Whether an AI has played a move for a person.
    pub fn is_assisted(&self) -> bool {
        self.record.assisted
    }

    /// Notes that an AI played a move for a person.
    pub fn mark_assisted(&mut self) {
        self.record.assisted = true;
    }

    /// As [`FallingGame::tick`].
    pub fn tick(&mut self, buttons: [Buttons; 2], events: &mut Vec<Event<G::EventKind>>) {
        if self.game.phase() != Phase::Over {
            self.record.inputs.iter_mut().zip(buttons).for_each(|(log, held)| log.push(held));
            self.game.tick(buttons, events);
        }
    }

    /// The record up to now.
    pub fn record(&self) -> Record<G::Rules> {
        Record { end: self.game.end(self.ticks()), ..self.record.clone() }
    }
}
