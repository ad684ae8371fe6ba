//! What a player has solved and learnt, and the accuracy of the games that were reviewed.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Document;
use crate::files::MIB;
use crate::games::AnyRecord;

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By their names, such as `pairs-3-7`.
    pub puzzles: BTreeSet<String>,
    pub lessons: BTreeSet<String>,
    /// A person's, in percent, by the name that the record was first saved under.
    pub accuracy: BTreeMap<String, f32>,
    /// How long each of those games was at its review, by [`AnyRecord::length`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub reviewed_at: BTreeMap<String, usize>,
}

impl Progress {
    pub fn note_review(&mut self, record: &AnyRecord, percent: f32) {
        self.accuracy.insert(record.file_name(), percent);
        self.reviewed_at.insert(record.file_name(), record.length());
    }

    /// A game's accuracy, unless it has gone on since its review. A review with no length is from a
    /// Glassbox that put no time of saving in records, so it holds until its record has one.
    pub fn accuracy_of(&self, name: &str, length: usize, has_time_of_saving: bool) -> Option<f32> {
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
