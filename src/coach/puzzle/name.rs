//! Where a puzzle comes from.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::Puzzle;
use crate::games::{AnyGoal, AnyPosition, GameKind};
use crate::locale::{Key, Message, msg};

/// The names of the ranks of difficulty, from rank 1.
pub const RANKS: [Key; 5] =
    [Key("puzzle-beginner"), Key("puzzle-easy"), Key("puzzle-medium"), Key("puzzle-hard"), Key("puzzle-expert")];

/// All that it takes to make a puzzle again. It is written as in `pairs-3-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(GameKind, u8, u64)", into = "(GameKind, u8, u64)")]
pub struct Name(GameKind, u8, u64);

impl Name {
    /// # Errors
    /// If there is no such rank.
    pub fn new(game: GameKind, rank: u8, seed: u64) -> Result<Self, Message> {
        let is_rank = (1..=RANKS.len()).contains(&rank.into());
        is_rank
            .then_some(Self(game, rank, seed))
            .ok_or_else(|| msg!("coach-puzzles-ranks-1", rank, ranks = RANKS.len()))
    }

    /// The puzzle of a day. Its seed is the date's digits, and it gets harder from Monday to Sunday.
    pub fn daily(game: GameKind, day: Date) -> Self {
        let digits = 10_000 * i64::from(day.year()) + 100 * i64::from(day.month()) + i64::from(day.day());
        Self(game, [2, 2, 3, 3, 4, 4, 5][day.weekday().to_monday_zero_offset() as usize], digits.unsigned_abs())
    }

    /// Its game.
    pub fn game(self) -> GameKind {
        self.0
    }

    /// From 1, the easiest, to 5.
    pub fn rank(self) -> u8 {
        self.1
    }

    /// Which one of that rank.
    pub fn seed(self) -> u64 {
        self.2
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}-{}", self.0.name(), self.1, self.2)
    }
}

impl TryFrom<(GameKind, u8, u64)> for Name {
    type Error = Message;

    fn try_from((game, rank, seed): (GameKind, u8, u64)) -> Result<Self, Message> {
        Self::new(game, rank, seed)
    }
}

impl From<Name> for (GameKind, u8, u64) {
    fn from(Name(game, rank, seed): Name) -> Self {
        (game, rank, seed)
    }
}

/// A puzzle before it is solved.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Source {
    /// One of our own.
    Named(Name),
    /// One from a link or a lesson.
    Given(AnyPosition, AnyGoal),
}

impl Source {
    /// Makes it, and solves it.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Named(name) => Puzzle::named(name),
            Self::Given(position, goal) => Puzzle::new(position, goal),
        }
    }
}
