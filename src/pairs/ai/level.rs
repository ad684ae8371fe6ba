//! How far each level thinks, and how fast it plays.

use super::{Level, greedy, lookahead};
use crate::insight::TermInfo;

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

/// The terms that a level scores moves by.
pub fn glossary(level: Level) -> &'static [TermInfo] {
    if level == Level::Greedy { &greedy::TERMS } else { &lookahead::TERMS }
}

impl Effort {
    /// `None` for `greedy`, which does not search.
    pub fn of(level: Level) -> Option<Self> {
        let (width, depth, futures, attack_links) = match level {
            Level::Greedy => return None,
            Level::Easy => (8, 2, 1, 3),
            Level::Normal => (16, 6, 4, 6),
            Level::Hard => (32, 8, 6, 8),
            Level::Master => (64, 12, 6, 10),
        };
        Some(Self { width, depth, futures, attack_links })
    }
}

impl Pace {
    pub fn of(level: Level) -> Self {
        let (reaction, tap) = match level {
            Level::Greedy | Level::Easy => (56, 12),
            Level::Normal => (36, 9),
            Level::Hard => (18, 6),
            Level::Master => (6, 4),
        };
        Self { reaction, tap }
    }
}
