//! Settings, bests, progress, rosters and records, kept by name in a [`Store`]. Nothing stored is ever lost.

#[cfg(not(target_arch = "wasm32"))]
mod local;
mod records;
mod store;

use std::collections::BTreeSet;

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

#[cfg(not(target_arch = "wasm32"))]
pub use local::{FileStore, MemoryStore};
pub use store::{Store, spare_name};

use super::notices::Notices;
use crate::files::MIB;
use crate::text;

/// A small JSON file with a `version` beside its own fields.
pub trait Document: Serialize + DeserializeOwned + Default {
    /// Its file without the `.json`, or its folder if there are many.
    const NAME: &'static str;
    const VERSION: u32;

    /// Says which value is out of range, if one is.
    fn check(&self) -> Result<(), String> {
        Ok(())
    }
}

#[derive(Resource)]
pub struct Storage {
    store: Box<dyn Store>,
    /// Unreadable files that could not be moved aside, and so must not be written.
    untouchable: BTreeSet<String>,
    claim: Option<records::Claim>,
    problems: Vec<String>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self { store, untouchable: BTreeSet::new(), claim: None, problems: Vec::new() }
    }

    /// The stored document, or the default. An unreadable one is moved aside, and the player is told.
    pub fn load<D: Document>(&mut self) -> D {
        self.load_from(format!("{}.json", D::NAME)).unwrap_or_default()
    }

    /// One of many documents of a kind, from the folder of that kind's name.
    pub fn load_one<D: Document>(&mut self, name: &str) -> Option<D> {
        self.load_from(format!("{}/{name}", D::NAME))
    }

    fn load_from<D: Document>(&mut self, name: String) -> Option<D> {
        let stored = self.store.read(&name, MIB).map_err(|error| error.to_string());
        match stored.and_then(|bytes| bytes.as_deref().map(parse).transpose()) {
            Ok(document) => document,
            Err(cause) => {
                self.set_aside(name, &cause, " Glassbox is using the defaults.");
                None
            }
        }
    }

    fn set_aside(&mut self, name: String, cause: &str, sequel: &str) {
        if self.untouchable.contains(&name) {
            return;
        }
        let outcome = match self.store.set_aside(&name) {
            Ok(kept) => format!("It is kept as {kept}"),
            Err(_) => {
                self.untouchable.insert(name.clone());
                "It is left as it is, so changes will not be saved".to_owned()
            }
        };
        self.problems.push(format!("Cannot read {name}: {cause}. {outcome}.{sequel}"));
    }

    pub fn save<D: Document>(&mut self, document: &D) {
        self.save_to(format!("{}.json", D::NAME), document);
    }

    /// Saves only what has changed since `before`, so that another window's changes stay.
    pub fn save_changes<D: Document>(&mut self, before: &D, now: &D) {
        let stored = self.load_from::<D>(format!("{}.json", D::NAME)).map(|stored| json!(stored));
        let merged = stored.and_then(|mut stored| {
            merge(&mut stored, &json!(before), &json!(now));
            D::deserialize(stored).ok().filter(|merged| merged.check().is_ok())
        });
        self.save(merged.as_ref().unwrap_or(now));
    }

    pub fn save_one<D: Document>(&mut self, name: &str, document: &D) {
        self.save_to(format!("{}/{name}", D::NAME), document);
    }

    pub fn remove_one<D: Document>(&mut self, name: &str) {
        let name = format!("{}/{name}", D::NAME);
        if let Err(error) = self.store.remove(&name) {
            self.problems.push(format!("Cannot delete {}: {error}", self.store.locate(&name)));
        }
    }

    fn save_to<D: Document>(&mut self, name: String, document: &D) {
        #[derive(Serialize)]
        struct File<'a, D> {
            version: u32,
            #[serde(flatten)]
            document: &'a D,
        }
        // Someone may have edited the file since it was loaded; if it is unreadable now, this keeps it.
        self.load_from::<D>(name.clone());
        let json = serde_json::to_string_pretty(&File { version: D::VERSION, document });
        self.write(&name, &(json.expect("a document has only simple keys") + "\n"));
    }

    /// Last first.
    pub fn names_in(&mut self, folder: &str) -> Vec<String> {
        let mut names = self.store.list(folder).unwrap_or_else(|error| {
            self.problems.push(format!("Cannot list the {folder} in {}: {error}", self.store.locate(folder)));
            Vec::new()
        });
        names.retain(|name| name.ends_with(".json"));
        names.sort_by(|a, b| b.cmp(a));
        names
    }

    pub fn export(&mut self, name: &str, bytes: &[u8]) -> std::io::Result<String> {
        self.store.export(name, bytes)
    }

    /// Returns whether it is stored.
    fn write(&mut self, name: &str, text: &str) -> bool {
        if self.untouchable.contains(name) {
            return false;
        }
        let outcome = self.store.write(name, text.as_bytes());
        outcome.map_err(|error| self.problems.push(format!("Cannot save {}: {error}", self.store.locate(name)))).is_ok()
    }
}

/// Changes a stored document, which another window may have added to since it was read, and its resource.
pub fn update<D: Document + Resource, R>(world: &mut World, change: impl FnOnce(&mut D) -> R) -> R {
    let mut storage = world.resource_mut::<Storage>();
    let mut document: D = storage.load();
    let result = change(&mut document);
    storage.save(&document);
    world.insert_resource(document);
    result
}

/// Makes in `stored` the changes that lead from `before` to `now`, field by field.
fn merge(stored: &mut Value, before: &Value, now: &Value) {
    match (stored, now) {
        (Value::Object(stored), Value::Object(now)) => {
            now.iter().for_each(|(key, value)| merge(stored.entry(key).or_insert(value.clone()), &before[key], value))
        }
        (stored, _) if before != now => *stored = now.clone(),
        _ => {}
    }
}

fn parse<D: Document>(bytes: &[u8]) -> Result<D, String> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a `version`")]
    struct Header {
        version: u32,
    }
    let json = text::without_comments(&text::decode(bytes));
    let Header { version } = text::from_json(&json).map_err(|error| error.to_string())?;
    if version > D::VERSION {
        return Err(format!("a newer Glassbox wrote it, in format version {version}"));
    }
    let document: D = text::from_json(&json).map_err(|error| error.to_string())?;
    document.check().map(|()| document)
}

pub fn plugin(app: &mut App) {
    app.add_systems(First, report_problems);
}

fn report_problems(mut storage: ResMut<Storage>, mut notices: ResMut<Notices>) {
    for problem in storage.problems.drain(..) {
        error!("{problem}");
        notices.complain(problem);
    }
}
