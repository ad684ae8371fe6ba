//! The five AIs that every game has.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::locale::{Message, msg};

/// An AI.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// The textbook AI, which looks one move deep
    Greedy,
    /// Looks a little way ahead
    Easy,
    /// A fair opponent
    Normal,
    /// Looks far ahead
    Hard,
    /// The strongest
    Master,
}

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 5] = [Self::Greedy, Self::Easy, Self::Normal, Self::Hard, Self::Master];

    /// Its name on the command line and in records.
    pub fn name(self) -> &'static str {
        ["greedy", "easy", "normal", "hard", "master"][self as usize]
    }

    /// Its name on screen.
    pub fn title(self) -> Message {
        match self {
            Self::Greedy => msg!("level-greedy"),
            Self::Easy => msg!("level-easy"),
            Self::Normal => msg!("level-normal"),
            Self::Hard => msg!("level-hard"),
            Self::Master => msg!("level-master"),
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
