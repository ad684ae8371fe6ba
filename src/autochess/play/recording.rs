//! A match as a record: its set, its seed and every action.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Action, Game, Refusal, SEATS};
use crate::autochess::set::Set;
use crate::record::{GameSettings, Record, RecordError};
use crate::text::shorten;

/// The settings of a match.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rules {
    /// The whole set, so that the record replays whatever becomes of the built-in one.
    pub set: Set,
}

/// How a match stands.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct End {
    /// The rounds fought.
    pub rounds: usize,
    /// Each seat's final place, if it is known.
    pub places: [Option<u8>; SEATS],
    /// Each seat's health.
    pub health: [i32; SEATS],
    /// Each seat's gold.
    pub gold: [u32; SEATS],
    /// Each seat's board, as text.
    pub boards: [String; SEATS],
}

impl GameSettings for Rules {
    const GAME: &'static str = "autochess";
    type End = End;
    /// A line for each round, of words such as `3b0`: a seat, and then its action.
    type Inputs = Vec<String>;
}

impl Game {
    fn end(&self) -> End {
        let players = self.players().each_ref();
        End {
            rounds: self.played(),
            places: players.map(|player| player.place),
            health: players.map(|player| player.health),
            gold: players.map(|player| player.gold),
            boards: players.map(|player| player.board.write(self.set())),
        }
    }

    /// For each round, the open one included, the seats that acted and what they did.
    pub fn log(&self) -> &[Vec<(usize, Action)>] {
        &self.log
    }

    /// The match so far.
    pub fn record(&self, players: Vec<String>, started: Timestamp) -> Record<Rules> {
        let line = |round: &Vec<(usize, Action)>| {
            round.iter().map(|(seat, action)| format!("{seat}{action}")).collect::<Vec<_>>().join(" ")
        };
        let (settings, inputs) = (Rules { set: self.set().clone() }, self.log.iter().map(line).collect());
        Record::new(started, players, self.seed, settings, self.end(), inputs)
    }

    /// The same match as a round began.
    pub fn rewound(&self, played: usize) -> Self {
        let mut game = Self::new(self.set().clone(), self.seed);
        for round in &self.log[..played.min(self.played())] {
            round.iter().for_each(|&(seat, action)| game.act(seat, action).expect("it was done before"));
            game.fight();
        }
        game
    }

    /// Plays a record through, and checks that it ends as it says.
    pub fn replay(record: &Record<Rules>) -> Result<Self, RecordError> {
        if record.players.len() != SEATS {
            return Err(RecordError::Damaged(format!("it has {} players; expected {SEATS}", record.players.len())));
        }
        let mut game = Self::new(record.settings.set.clone(), record.seed);
        for (played, line) in record.inputs.iter().enumerate() {
            if played > 0 && game.fight().is_none() {
                return Err(RecordError::Diverged(format!("round {} cannot be fought", game.round())));
            }
            for word in line.split_whitespace() {
                game.act_on(word).map_err(|Refusal(cause)| {
                    RecordError::Diverged(format!("\"{}\" in round {}: {cause}", shorten(word, 20), game.round()))
                })?;
            }
        }
        if game.end() == record.end {
            Ok(game)
        } else {
            Err(RecordError::Diverged("the players end otherwise".to_owned()))
        }
    }

    fn act_on(&mut self, word: &str) -> Result<(), Refusal> {
        let (seat, action) = word.split_at_checked(1).unwrap_or_default();
        self.act(seat.parse().unwrap_or(SEATS), action.parse()?)
    }
}
