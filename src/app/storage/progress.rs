//! What a player has solved and learnt, and what the reviews of its games found.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::coach::{Takeaway, Verdict, accuracy, faults};
use crate::files::MIB;
use crate::game::Idea;
use crate::games::AnyRecord;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By their names, such as `pairs-3-7`.
    pub puzzles: BTreeSet<String>,
    pub lessons: BTreeSet<String>,
    /// A person's games, by the name that the record was first saved under.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub reviews: BTreeMap<String, Reviewed>,
    /// By the same names, in percent, from reviews that set each move against `master`'s score. None is added, and none compares with the others.
    pub accuracy: BTreeMap<String, f32>,
    /// How long each of those games was at its review, by [`AnyRecord::length`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub reviewed_at: BTreeMap<String, usize>,
}

/// What one review found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reviewed {
    /// How long the game was, by [`AnyRecord::length`].
    pub length: usize,
    /// In percent.
    pub accuracy: f32,
    pub faults: BTreeMap<Idea, Fault>,
}

/// One idea in one game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fault {
    pub times: u32,
    /// The sum of its moves' losses, which unlike costs can be added across solo games and matches.
    pub loss: f32,
}

fn tenths(value: f64) -> f32 {
    (10.0 * value).round() as f32 / 10.0
}

impl Reviewed {
    /// `None` if no move was graded.
    pub fn of(record: &AnyRecord, verdicts: &[Option<Verdict>]) -> Option<Self> {
        let fault = |Takeaway { idea, moves, .. }| {
            let loss = moves.iter().filter_map(|number| verdicts[*number].as_ref()).map(|verdict| verdict.loss).sum();
            (idea, Fault { times: moves.len() as u32, loss: tenths(loss) })
        };
        let faults = faults(verdicts).into_iter().map(fault).collect();
        Some(Self { length: record.length(), accuracy: tenths(accuracy(verdicts.iter().flatten())?), faults })
    }
}

impl Progress {
    /// A game's review, unless it has gone on since.
    pub fn review_of(&self, name: &str, length: usize) -> Option<&Reviewed> {
        self.reviews.get(name).filter(|review| review.length == length)
    }

    /// A game's earlier accuracy, unless it has gone on since its review. A review with no length is from a
    /// Glassbox that put no time of saving in records, so it holds until its record has one.
    pub fn earlier_accuracy_of(&self, name: &str, length: usize, has_time_of_saving: bool) -> Option<f32> {
        let holds = self.reviewed_at.get(name).map_or(!has_time_of_saving, |reviewed| *reviewed == length);
        self.accuracy.get(name).copied().filter(|_| holds)
    }
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
    const MAX_BYTES: usize = 64 * MIB;
    const SETS: &'static [&'static str] = &["puzzles", "lessons"];
}
