//! The five AIs that every game has.

use std::fmt;

use serde::{Deserialize, Serialize};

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
    pub fn title(self) -> &'static str {
        ["Greedy", "Easy", "Normal", "Hard", "Master"][self as usize]
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
