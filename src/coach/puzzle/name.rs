//! Where a puzzle comes from.

use std::fmt;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Goal, Puzzle};
use crate::coach::Position;
use crate::launch::GameKind;
use crate::pairs::Setup;

/// The names of the ranks of difficulty, from rank 1.
pub const RANKS: [&str; 5] = ["Beginner", "Easy", "Medium", "Hard", "Expert"];

/// All that it takes to make a puzzle again. It is written as in `pairs-3-7`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "(GameKind, u8, u64)", into = "(GameKind, u8, u64)")]
pub struct Name(GameKind, u8, u64);

impl Name {
    /// # Errors
    /// If there is no such rank.
    pub fn new(game: GameKind, rank: u8, seed: u64) -> Result<Self, String> {
        let is_rank = (1..=RANKS.len()).contains(&rank.into());
        is_rank
            .then_some(Self(game, rank, seed))
            .ok_or_else(|| format!("puzzles have ranks 1 to {}, not {rank}", RANKS.len()))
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
    type Error = String;

    fn try_from((game, rank, seed): (GameKind, u8, u64)) -> Result<Self, String> {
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
    /// A position of pairs and its goal, as an ishikawapuyo link has them.
    Linked(Setup, Goal),
}

impl Source {
    /// The puzzle in a link, or in a grid with a `goal:` line. `None` if the text is no sound position, or has no goal.
    ///
    /// # Errors
    /// If the goal is damaged, or cannot be played.
    pub fn of_link(link: &str) -> Result<Option<Self>, String> {
        let Ok(setup) = link.parse::<Setup>() else { return Ok(None) };
        Ok(Goal::of_setup(&setup)?.map(|goal| Self::Linked(setup, goal)))
    }

    /// Makes it, and solves it.
    pub fn puzzle(self) -> Puzzle {
        match self {
            Self::Named(name) => Puzzle::named(name),
            Self::Linked(setup, goal) => Puzzle::new(Position::of_pairs(setup.grid.settled(), setup.queue), goal),
        }
    }
}
