//! What the two searches tell a trace.

use super::landings::Landing;
use crate::capsules::Capsule;

/// A first move by its place among the question's, with any reply that the previewed capsule makes.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::capsules) struct Lead {
    pub root: usize,
    pub reply: Option<Landing>,
}

/// One of the moves that a tree search chooses between.
pub(in crate::capsules) struct Arm {
    /// `None` for a first move.
    pub landing: Option<Landing>,
    pub visits: u32,
    pub mean: i32,
    pub bound: i32,
}

pub(in crate::capsules) enum Thought {
    /// What the bottle is worth before any move. Every later value includes it.
    Began(i32),
    /// Expectimax has these lines, best first, each with its value and whether it goes a capsule further.
    Ranked(Vec<(Lead, i32, bool)>),
    /// It turns to what may follow a line.
    Opened(Lead),
    /// One capsule that may, its best move and that move's value.
    Supposed(Capsule, Option<Landing>, i32),
    /// The mean over all of them.
    Averaged(i32),
    /// The tree search has these first moves, by their places among the question's.
    Listed(Vec<usize>),
    /// It has drawn a capsule, which may be new at this node.
    Drew { capsule: Capsule, is_new: bool },
    /// It has weighed these moves, and takes the one in this place.
    Chose(Vec<Arm>, usize),
    /// The deepest node that has not yet done so has counted a trial of this value.
    Counted { value: i32, visits: u32, mean: i32 },
}
