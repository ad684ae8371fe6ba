//! A game that is being played, with what its record says of its start.

use jiff::Timestamp;

use super::{Agent, Game, NewGame, Player, Record, RecordError};
use crate::locale::Message;

/// A game, and who began it when.
#[derive(Clone, Debug)]
pub struct Recording<G: Game> {
    /// As it stands.
    pub game: G,
    /// Its record as of some earlier step. [`Recording::record`] brings that up to date.
    pub start: Record<G>,
}

impl<G: Game> Recording<G> {
    /// Starts a game. `players` names each seat: `human`, or an AI level.
    ///
    /// # Errors
    /// If the options are out of range, or are for another number of players.
    pub fn new(options: G::Options, seed: u64, players: Vec<String>, started: Timestamp) -> Result<Self, Message> {
        let game = G::new(options, seed)?;
        let start = Record::new(&game, seed, players, started);
        start.check_seats()?;
        Ok(Self { game, start })
    }

    /// Plays all of a record's steps, and checks that they lead to its end.
    pub fn replay(record: &Record<G>) -> Result<Self, RecordError> {
        Ok(Self { game: record.replay()?, start: record.clone() })
    }

    /// The record up to now.
    pub fn record(&self) -> Record<G> {
        self.start.up_to(&self.game)
    }

    /// An AI for each seat of this record, or `None` if a person or an outside bot has one.
    pub fn agents(&self) -> Option<Vec<G::Agent>> {
        let players = NewGame::of(&self.start).players;
        let agent = |(seat, player): (usize, &Player)| {
            Some(G::Agent::new(player.level().filter(|_| *player != Player::Bot)?, seat, &players, &self.game))
        };
        players.iter().enumerate().map(agent).collect()
    }
}
