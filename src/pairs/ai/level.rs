//! The five AIs: how far each one thinks, and how fast it plays.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{greedy, lookahead};
use crate::insight::TermInfo;

/// An AI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The textbook AI: one pair deep, and fires whatever it can
    Greedy,
    /// Builds short chains, slowly
    Easy,
    /// Builds chains at a person's pace
    Normal,
    /// Looks further and plays faster
    Hard,
    /// The widest search and the fastest hands
    Master,
}

/// The size of a look-ahead search. It bounds the nodes, so a level plays alike on every machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// Fields kept after each pair.
    pub width: usize,
    /// Pairs looked ahead.
    pub depth: usize,
    /// Guesses at the pairs beyond the previews.
    pub futures: usize,
    /// The chain that it fires in a match without waiting for more.
    pub attack_links: u32,
}

/// The pace of an AI's hands, in ticks.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pace {
    /// From the spawn to the first press.
    pub reaction: u32,
    /// From one press to the next.
    pub tap: u32,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 5] = [Self::Greedy, Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// Its name on the command line and in records.
    pub fn name(self) -> &'static str {
        ["greedy", "easy", "normal", "hard", "master"][self as usize]
    }

    /// Its name on screen.
    pub fn title(self) -> &'static str {
        ["Greedy", "Easy", "Normal", "Hard", "Master"][self as usize]
    }

    /// The terms that it scores moves by.
    pub fn glossary(self) -> &'static [TermInfo] {
        if self == Self::Greedy { &greedy::TERMS } else { &lookahead::TERMS }
    }

    pub(super) fn effort(self) -> Option<Effort> {
        let (width, depth, futures, attack_links) = match self {
            Self::Greedy => return None,
            Self::Easy => (8, 2, 1, 3),
            Self::Normal => (16, 6, 4, 6),
            Self::Hard => (32, 8, 6, 8),
            Self::Master => (64, 12, 6, 10),
        };
        Some(Effort { width, depth, futures, attack_links })
    }

    pub(super) fn pace(self) -> Pace {
        let (reaction, tap) = match self {
            Self::Greedy | Self::Easy => (56, 12),
            Self::Normal => (36, 9),
            Self::Hard => (18, 6),
            Self::Master => (6, 4),
        };
        Pace { reaction, tap }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
