//! How far each level thinks, and how fast it plays.

use super::{Level, Question};
use crate::insight::MOST_EFFORT;

/// A press and a release: the fastest that any hand can tap.
pub(super) const HURRIED_TAP: u32 = 2;

/// The size of a search. It bounds the nodes, so a level plays alike on every machine.
#[derive(Clone, Copy, Debug)]
pub(super) struct Effort {
    /// The moves that get a second capsule; then the lines of two that get a third, and those that get a fourth.
    pub lines: [usize; 3],
    /// For a tree search.
    pub nodes: u64,
}

impl Effort {
    pub fn of(question: &Question) -> Self {
        let (lines, nodes) = match question.level {
            Level::Greedy | Level::Easy => ([0, 0, 0], 1_000),
            Level::Normal => ([12, 0, 0], 3_000),
            Level::Hard => ([20, 16, 0], 10_000),
            Level::Master => ([32, 48, 12], 80_000),
        };
        let percent = question.effort.min(MOST_EFFORT);
        Self {
            lines: lines.map(|lines| (lines * usize::from(percent)).div_ceil(100)),
            nodes: nodes * u64::from(percent) / 100,
        }
    }
}

/// The ticks from the spawn to a level's first press, and from one press to the next.
pub(super) fn pace(level: Level) -> (u32, u32) {
    match level {
        Level::Greedy | Level::Easy => (90, 16),
        Level::Normal => (44, 10),
        Level::Hard => (16, 6),
        Level::Master => (0, HURRIED_TAP),
    }
}
