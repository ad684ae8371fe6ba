//! All that an AI is told.

use serde::{Deserialize, Serialize};

use super::rivals::Limits;
use super::{Level, Pattern, Weights};
use crate::insight::usual_effort;
use crate::pairs::play::{ALL_CLEAR_BONUS, BASE_POINTS, MOST_AT_ONCE, Rival, Sight, Threat};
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
    /// The part of it that falls after the pair in hand, whatever time the rest leaves.
    #[serde(default)]
    pub due: u32,
    /// Whether the next chain gets the bonus of an all clear.
    #[serde(default)]
    pub all_clear: bool,
    /// The price of nuisance.
    pub points_per_nuisance: u32,
    /// The other side of a match.
    #[serde(default)]
    pub rival: Option<Rival>,
    /// A form that it is told to build.
    #[serde(default)]
    pub form: Option<Pattern>,
    /// Weights in place of the built-in ones.
    #[serde(default)]
    pub weights: Option<Weights>,
    /// The share of its level's nodes that it may use, in percent.
    #[serde(default = "usual_effort")]
    pub effort: u16,
    /// A rival's, in place of its level's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) limits: Option<Limits>,
}

impl Question {
    /// A question about a four-colour game with no limit and no threat.
    pub fn new(level: Level, goal: Goal, field: Field, queue: Vec<Pair>) -> Self {
        Self {
            level,
            goal,
            field,
            queue,
            colours: 4,
            pairs_left: None,
            threat: Threat::default(),
            due: 0,
            all_clear: false,
            points_per_nuisance: BASE_POINTS,
            rival: None,
            form: None,
            weights: None,
            effort: usual_effort(),
            limits: None,
        }
    }

    /// A question about what a player sees.
    pub fn about(sight: &Sight, level: Level, goal: Goal) -> Self {
        let Sight { field, colours, pairs_left, threat, due, all_clear, points_per_nuisance, rival, .. } = *sight;
        Self {
            colours,
            pairs_left,
            threat,
            due,
            all_clear,
            points_per_nuisance,
            rival,
            ..Self::new(level, goal, field, sight.queue.to_vec())
        }
    }

    /// The other side's position, as that side would ask about it.
    pub(super) fn as_the_rival(&self) -> Option<Self> {
        let rival @ Rival { field, queue, all_clear, incoming, busy } = self.rival?;
        let mirrored = Rival {
            field: self.field,
            all_clear: self.all_clear,
            incoming: self.threat.nuisance,
            busy: -busy,
            ..rival
        };
        let threat = Threat { nuisance: incoming, spare_pairs: 0 };
        Some(Self {
            field,
            queue: queue.to_vec(),
            threat,
            due: 0,
            all_clear,
            rival: Some(mirrored),
            form: None,
            limits: None,
            ..self.clone()
        })
    }

    /// Only `master` does, and not if it is given weights to try.
    pub(super) fn uses_network(&self) -> bool {
        self.level == Level::Master && self.weights.is_none()
    }

    /// The longest chain that it may fire.
    pub(super) fn most_links(&self) -> u32 {
        self.limits.and_then(|limits| limits.most_links).map_or(u32::MAX, u32::from)
    }

    /// Whether there is more to weigh than building.
    pub(super) fn is_contested(&self) -> bool {
        self.goal == Goal::Versus && (self.rival.is_some() || self.threat.nuisance > 0)
    }

    /// The pair to place, unless the game is over.
    pub(in crate::pairs) fn in_hand(&self) -> Option<Pair> {
        self.queue.first().copied().filter(|_| self.pairs_left != Some(0) && !self.field.is_dead())
    }

    /// The nuisance that falls right after the pair in hand, if that scores these points.
    pub(in crate::pairs) fn falling_after(&self, points: u32) -> usize {
        let due = if self.threat.spare_pairs == 0 { self.threat.nuisance } else { self.due };
        due.saturating_sub(self.nuisance_for(points)).min(MOST_AT_ONCE) as usize
    }

    /// What the next chain sends, if it scores these points.
    pub(in crate::pairs) fn nuisance_for(&self, points: u32) -> u32 {
        points / self.points_per_nuisance.max(1) + ALL_CLEAR_BONUS * u32::from(self.all_clear && points > 0)
    }
}

impl Goal {
    /// What an AI plays for in a game of so many seats.
    pub(crate) fn for_seats(seats: usize) -> Self {
        if seats > 1 { Self::Versus } else { Self::Chain }
    }
}
