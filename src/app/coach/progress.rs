//! What a player has solved and learnt, and the accuracy of the games that were reviewed.

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::app::storage::{Document, Storage};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// By their names, such as `pairs-3-7`.
    pub puzzles: BTreeSet<String>,
    pub lessons: BTreeSet<String>,
    /// A person's, in percent, by the name that the record was first saved under.
    pub accuracy: BTreeMap<String, f32>,
}

impl Document for Progress {
    const NAME: &'static str = "progress";
    const VERSION: u32 = 1;
}

pub fn plugin(app: &mut App) {
    let progress: Progress = app.world_mut().resource_mut::<Storage>().load();
    app.insert_resource(progress);
}
