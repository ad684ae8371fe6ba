//! The stored rosters, each in a file with its plan.

use bevy::prelude::*;
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::Planner;
use super::plan::StoredChoices;
use crate::app::base::Screen;
use crate::app::storage::{self, Collected, Document, Saving, Storage, is_plain_name};
use crate::autochess::{Roster, plain};
use crate::games::GameKind;
use crate::locale::Message;

/// It is there even if its file is not.
pub const TEXTBOOK: &str = "textbook.json";

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct StoredRoster {
    pub roster: Roster,
    #[serde(default)]
    pub plan: StoredChoices,
}

impl Default for StoredRoster {
    fn default() -> Self {
        Self { roster: Roster::textbook(), plan: default() }
    }
}

impl Document for StoredRoster {
    const NAME: &'static str = "rosters";
    const VERSION: u32 = 1;
    const SETS: &'static [&'static str] = &["saved_teams", "owned"];

    fn check(&self) -> Result<(), Message> {
        self.plan.check()
    }
}

pub fn plugin(app: &mut App) {
    storage::keep_folder::<StoredRoster>(app);
    app.add_systems(Last, save_changes.run_if(resource_exists::<Planner>).in_set(Saving));
}

fn save_changes(mut planner: ResMut<Planner>, mouse: Res<ButtonInput<MouseButton>>, mut storage: ResMut<Storage>) {
    // A slider is saved when it is let go, not at each step of the drag.
    if planner.is_unsaved && !mouse.pressed(MouseButton::Left) {
        let now = planner.to_stored();
        storage.save_one(&planner.file, &planner.stored, &now);
        (planner.stored, planner.is_unsaved) = (now, false);
        if let Some(merged) = storage.load_one(&planner.file) {
            planner.take_saved_teams(&merged);
        }
    }
}

/// A roster and its file, or else the textbook's.
pub fn load(storage: &mut Storage, file: &str) -> (String, StoredRoster) {
    // The name may come from the settings, which anyone can edit.

    match is_plain_name(file).then(|| storage.load_one(file)).flatten() {
        Some(stored_roster) => (file.to_owned(), stored_roster),
        None => (TEXTBOOK.to_owned(), storage.load_one(TEXTBOOK).unwrap_or_default()),
    }
}

/// Every roster with its file, the textbook first.
pub fn all(storage: &mut Storage) -> Vec<(String, StoredRoster)> {
    let (textbook, (files, _)) = (load(storage, TEXTBOOK), storage.names_of::<StoredRoster>());
    let others = files.into_iter().filter(|file| file != TEXTBOOK);
    [textbook].into_iter().chain(others.filter_map(|file| Some((file.clone(), storage.load_one(&file)?)))).collect()
}

fn without_stars(roster: &Roster) -> Roster {
    let mut roster = roster.clone();
    (0..roster.units().len()).for_each(|unit| roster.set_stars(unit, 1));
    roster
}

/// The stored roster of this very roster, or else of one that differs only in its stars.
pub fn find(storage: &mut Storage, roster: &Roster) -> Option<(String, StoredRoster)> {
    let plain = without_stars(roster);
    let alike = all(storage).into_iter().filter(|(_, known)| without_stars(&known.roster) == plain);
    alike.min_by_key(|(_, known)| known.roster != *roster)
}

/// Stores a roster in a new file. If its roster is there already, that one is given instead, with its plan and stars.
pub fn add(storage: &mut Storage, stored_roster: StoredRoster) -> (String, StoredRoster) {
    let brings_stars = without_stars(&stored_roster.roster) != stored_roster.roster;
    let known =
        find(storage, &stored_roster.roster).filter(|(_, known)| !brings_stars || known.roster == stored_roster.roster);
    known.unwrap_or_else(|| {
        let stem: String = plain(stored_roster.roster.name()).chars().filter(char::is_ascii).take(30).collect();
        let (stem, (taken, is_all)) =
            (if stem.is_empty() { "roster" } else { &stem }, storage.names_of::<StoredRoster>());
        // While the folder cannot be listed, the time gives a number that no file has.
        let first = if is_all { 1 } else { Timestamp::now().as_millisecond() };
        let file = (first..).map(|number| format!("{stem}-{number}.json")).find(|file| !taken.contains(file));
        let file = file.unwrap_or_default();
        storage.save_one(&file, &stored_roster, &stored_roster);
        (file, stored_roster)
    })
}

impl Collected for StoredRoster {
    fn restore(self, world: &mut World) {
        let storage = &mut world.resource_mut::<Storage>();
        match find(storage, &self.roster) {
            Some((file, known)) => storage.save_one(&file, &known, &known.joined(self)),
            None => _ = add(storage, self),
        }
        if *world.resource::<State<Screen>>() == Screen::Planner(GameKind::AutoChess) {
            super::open(world);
        }
    }
}
