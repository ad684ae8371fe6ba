//! How far each level thinks, and how fast it plays.

use super::rivals::Limits;
use super::{Level, Question, greedy, lookahead};
use crate::insight::{MOST_EFFORT, TermInfo};

/// The size of a look-ahead search. It bounds the nodes, so a level plays alike on every machine.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    /// Fields kept after each pair.
    pub width: usize,
    /// Pairs looked ahead.
    pub depth: usize,
    /// Guesses at the pairs beyond the previews.
    pub futures: usize,
    /// The chain that it fires in a match without waiting for more. With none, it builds as for the largest chain.
    pub attack_links: Option<u32>,
    /// Whether it searches the other field too.
    pub watches: bool,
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
    pub fn of(question: &Question) -> Option<Self> {
        let (width, depth, futures, attack_links, watches) = match question.level {
            _ if let Some(Limits { depth, width, fires_at, watches, .. }) = question.limits => {
                (width.into(), depth.into(), usize::from(depth / 2).max(1), Some(fires_at.into()), watches)
            }
            Level::Greedy => return None,
            Level::Easy => (8, 3, 1, Some(3), false),
            Level::Normal => (16, 6, 4, Some(6), false),
            Level::Hard => (32, 8, 6, Some(9), true),
            // A field costs the network more, and it needs the width least while there is room to mend things.
            Level::Master if question.uses_network() => match question.field.grid().occupied().len() {
                ..24 => (96, 16, 6, None, true),
                24..48 => (192, 16, 6, None, true),
                // A full field has few ways on, and what matters is how many kinds of luck it can stand.
                _ => (72, 16, 24, None, true),
            },
            Level::Master => (512, 16, 6, None, true),
        };
        let width = (width * usize::from(question.effort.min(MOST_EFFORT)) / 100).max(1);
        Some(Self { width, depth, futures, attack_links, watches })
    }

    /// Only its largest chains matter, and not which move leads to them.
    pub(crate) fn for_the_rival(self) -> Self {
        Self { width: (self.width * self.futures).div_ceil(12), futures: 1, attack_links: None, ..self }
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

    /// With two or three taps, and a soft drop that shortens as the field fills with `cells`.
    pub(crate) fn ticks_per_pair(self, cells: u32) -> u32 {
        self.reaction + 2 * self.tap + 40 - cells.min(60) * 2 / 5
    }
}
