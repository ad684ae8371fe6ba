//! The stored rosters, each in a file with its plan.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::Planner;
use super::plan::NamedPlan;
use crate::app::storage::{Document, Storage};
use crate::autochess::{Roster, plain};

/// It is there even if its file is not.
pub const TEXTBOOK: &str = "textbook.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Sheet {
    pub roster: Roster,
    #[serde(default)]
    pub plan: NamedPlan,
}

impl Default for Sheet {
    fn default() -> Self {
        Self { roster: Roster::textbook(), plan: default() }
    }
}

impl Document for Sheet {
    const NAME: &'static str = "rosters";
    const VERSION: u32 = 1;

    fn check(&self) -> Result<(), String> {
        self.plan.check()
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Last, save_changes.run_if(resource_exists::<Planner>));
}

fn save_changes(mut planner: ResMut<Planner>, mouse: Res<ButtonInput<MouseButton>>, mut storage: ResMut<Storage>) {
    // A slider is saved when it is let go, not at each step of the drag.
    if planner.is_unsaved && !mouse.pressed(MouseButton::Left) {
        storage.save_one(&planner.file, &planner.sheet());
        planner.is_unsaved = false;
    }
}

/// A sheet and its file, or else the textbook's.
pub fn load(storage: &mut Storage, file: &str) -> (String, Sheet) {
    let is_stored = storage.names_in(Sheet::NAME).iter().any(|name| name == file);
    match is_stored.then(|| storage.load_one(file)).flatten() {
        Some(sheet) => (file.to_owned(), sheet),
        None => (TEXTBOOK.to_owned(), storage.load_one(TEXTBOOK).unwrap_or_default()),
    }
}

/// Every sheet with its file, the textbook first.
pub fn all(storage: &mut Storage) -> Vec<(String, Sheet)> {
    let (textbook, files) = (load(storage, TEXTBOOK), storage.names_in(Sheet::NAME));
    let others = files.into_iter().rev().filter(|file| file != TEXTBOOK);
    [textbook].into_iter().chain(others.filter_map(|file| Some((file.clone(), storage.load_one(&file)?)))).collect()
}

/// Stores a sheet in a new file. If its roster is there already, that one is given instead, with its plan.
pub fn add(storage: &mut Storage, sheet: Sheet) -> (String, Sheet) {
    all(storage).into_iter().find(|(_, known)| known.roster == sheet.roster).unwrap_or_else(|| {
        let stem: String = plain(sheet.roster.name()).chars().filter(char::is_ascii).take(30).collect();
        let (stem, taken) = (if stem.is_empty() { "roster" } else { &stem }, storage.names_in(Sheet::NAME));
        let file = (1..).map(|number: u64| format!("{stem}-{number}.json")).find(|file| !taken.contains(file));
        let file = file.unwrap_or_default();
        storage.save_one(&file, &sheet);
        (file, sheet)
    })
}
