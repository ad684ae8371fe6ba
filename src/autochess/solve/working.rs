//! What `greedy` and `dp` tell a trace. The exact search keeps its own [tree](super::Branch).

use crate::autochess::Team;

/// One row of the table of `dp`.
pub(in crate::autochess) struct Entry {
    /// The traits that are still open and have members, by their places in the roster.
    pub counts: Vec<(usize, usize)>,
    pub slots_left: u8,
    /// What the closed traits add.
    pub bonus: u32,
    /// The best part-team with all of that, and its base power.
    pub team: Team,
    pub base: u64,
}

pub(in crate::autochess) enum Working {
    /// `greedy` has weighed these units for a team, best first, and adds one.
    Added { team: Team, gains: Vec<(usize, f64)>, unit: usize },
    /// The first time in a pass of `dp` that a part-team reaches a state that another has: the one that stays, and the other.
    Merged([Entry; 2]),
    /// A pass has decided a unit and its variants, and leaves so many states, of which these are worth most so far.
    Decided { family: Team, states: usize, merged: u64, leading: Vec<Entry> },
}
