//! All that an AI is told.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::pairs::play::{BASE_POINTS, Sight, Threat};
use crate::pairs::{Field, Pair};

/// What an AI plays for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Goal {
    /// Build the largest single chain
    Chain,
    /// Win a match
    Versus,
}

/// A position, and who is asked about it. It holds no seed and no hidden pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    /// The AI.
    pub level: Level,
    /// What it plays for.
    pub goal: Goal,
    /// The field.
    pub field: Field,
    /// The pair in hand, then the previews.
    pub queue: Vec<Pair>,
    /// The number of colours in the game.
    pub colours: u8,
    /// Pairs still to place, the one in hand included, if there is a limit.
    pub pairs_left: Option<u32>,
    /// Nuisance on its way.
    pub threat: Threat,
    /// The price of nuisance.
    pub points_per_nuisance: u32,
}

impl Question {
    /// A question about a four-colour game with no limit and no threat.
    pub fn new(level: Level, goal: Goal, field: Field, queue: Vec<Pair>) -> Self {
        let threat = Threat::default();
        Self { level, goal, field, queue, colours: 4, pairs_left: None, threat, points_per_nuisance: BASE_POINTS }
    }

    /// A question about what a player sees.
    pub fn about(sight: &Sight, level: Level, goal: Goal) -> Self {
        let Sight { field, colours, pairs_left, threat, points_per_nuisance, .. } = *sight;
        Self { level, goal, field, queue: sight.queue.to_vec(), colours, pairs_left, threat, points_per_nuisance }
    }

    /// The pair to place, unless the game is over.
    pub(super) fn in_hand(&self) -> Option<Pair> {
        self.queue.first().copied().filter(|_| self.pairs_left != Some(0) && !self.field.is_dead())
    }

    pub(super) fn nuisance_for(&self, points: u32) -> u32 {
        points / self.points_per_nuisance.max(1)
    }
}
