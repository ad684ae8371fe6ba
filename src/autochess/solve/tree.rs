//! The part of the search tree that is kept to be shown.

use serde::{Deserialize, Serialize};

use crate::autochess::Team;

/// How many nodes are kept, from the first.
pub const MAX_BRANCHES: usize = 2000;

/// What a node settles about one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// Its teams have this unit.
    With(usize),
    /// They do not.
    Without(usize),
}

/// What became of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// It was split on this unit.
    Split(usize),
    /// It is one whole team.
    Whole,
    /// It was cut, as none of its teams can beat those found.
    Outscored,
    /// It was cut, as none of its teams meets the request.
    Impossible,
}

/// One node. Parents come before their children.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// Its parent's place, and what sets it apart from that. `None` at the root.
    pub origin: Option<(usize, Decision)>,
    /// The units that all of its teams have, by choice or because the bound demands them.
    pub team: Team,
    /// The units that were ruled out here without a split.
    pub ruled_out: usize,
    /// None of its teams is worth more.
    pub bound: Option<f64>,
    /// The last of the best teams at the time.
    pub to_beat: Option<f64>,
    /// What became of it.
    pub fate: Fate,
}
