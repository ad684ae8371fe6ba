//! Small JSON files. A save changes only what this window changed, so two windows keep each other's work.

use std::any::Any;
use std::collections::{BTreeMap, BTreeSet};
use std::io::ErrorKind;

use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Backups, Storage, merge};
use crate::files::MIB;
use crate::locale::{Message, ToMessage, msg};
use crate::text;

/// A JSON file with a `version` beside its own fields.
pub trait Document: Serialize + DeserializeOwned + Default + Clone + PartialEq + Send + Sync + 'static {
    /// Its file without the `.json`, or its folder if there are many.
    const NAME: &'static str;
    const VERSION: u32;
    const MAX_BYTES: usize = MIB;
    /// The lists in it that two windows can both add to.
    const SETS: &'static [&'static str] = &[];

    fn from_json(json: &str) -> Result<Self, text::JsonError> {
        text::from_json(json)
    }

    /// Says which value is out of range, if one is.
    fn check(&self) -> Result<(), Message> {
        Ok(())
    }

    /// This with the changes that lead from `before` to `now`.
    fn merged(self, before: &Self, now: &Self) -> Self {
        let merge = |stored, now| merge::by_field(stored, before, now, Self::SETS).filter(|both| both.check().is_ok());
        // Where two changes do not fit together, the other window's may still fit on top of this one's.
        merge(&self, now).or_else(|| merge(now, &self)).unwrap_or_else(|| now.clone())
    }

    /// This with what it lacks from a backup. Joining the same backup again adds nothing.
    fn joined(&self, backup: Self) -> Self {
        backup.merged(&Self::default(), self)
    }
}

/// Why a file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Unreadable {
    Newer(u32),
    Damaged(Message),
    /// The store failed, which may pass.
    Failed(Message),
}

impl ToMessage for Unreadable {
    fn to_message(&self) -> Message {
        match self {
            Self::Newer(version) => msg!("storage-newer-glassbox-wrote", version),
            Self::Damaged(cause) => cause.to_message(),
            Self::Failed(cause) => cause.to_message(),
        }
    }
}

/// Changes that are not in their file yet.
struct Unsaved {
    /// The document before and after each, as a `Vec<(D, D)>`.
    edits: Box<dyn Any + Send + Sync>,
    write: fn(&mut Storage, &str),
}

#[derive(Default)]
pub(super) struct Backlog {
    unsaved: BTreeMap<String, Unsaved>,
    /// Files whose resource has the defaults for now.
    unread: BTreeSet<String>,
    /// A newer Glassbox's files, once the player has been told of them.
    newer: BTreeSet<String>,
}

impl Backlog {
    pub fn has_unsaved(&self) -> bool {
        !self.unsaved.is_empty()
    }

    pub fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    fn applied<D: Document>(&self, name: &str, stored: Option<D>) -> Option<D> {
        let edits = self.unsaved.get(name).and_then(|unsaved| unsaved.edits.downcast_ref::<Vec<(D, D)>>());
        edits.into_iter().flatten().fold(stored, |document, (before, now)| {
            let changed = document.filter(|document| document != before);
            Some(changed.map_or_else(|| now.clone(), |changed| changed.merged(before, now)))
        })
    }
}

fn file_of<D: Document>() -> String {
    format!("{}.json", D::NAME)
}

impl Storage {
    /// One of many documents of a kind, from the folder of that kind's name.
    pub fn load_one<D: Document>(&mut self, name: &str) -> Option<D> {
        self.load_from(&format!("{}/{name}", D::NAME))
    }

    /// The stored document, or the default if there is none. `None` if it cannot be read, which the player is told.
    pub fn try_load<D: Document>(&mut self) -> Option<D> {
        let name = file_of::<D>();
        let stored = self.read_and_report(&name).ok()?;
        Some(self.documents.applied(&name, stored).unwrap_or_default())
    }

    fn load_from<D: Document>(&mut self, name: &str) -> Option<D> {
        let stored = self.read_and_report(name).ok().flatten();
        self.documents.applied(name, stored)
    }

    fn read_and_report<D: Document>(&mut self, name: &str) -> Result<Option<D>, Unreadable> {
        let stored = self.read(name);
        if let Err(Unreadable::Failed(cause)) = &stored {
            self.fail_to_read(name, cause);
        }
        stored
    }

    /// A damaged file is moved aside, and so reads as none.
    fn read<D: Document>(&mut self, name: &str) -> Result<Option<D>, Unreadable> {
        let stored = match self.store.read(name, D::MAX_BYTES) {
            Ok(bytes) => bytes.as_deref().map(parse).transpose(),
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(Unreadable::Damaged(error.to_message())),
            Err(error) => Err(Unreadable::Failed(error.to_message())),
        };
        match stored {
            Err(Unreadable::Damaged(cause)) => self
                .set_aside(name, &cause, Some(msg!("storage-glassbox-using-defaults")))
                .map(|()| None)
                .map_err(|_| Unreadable::Failed(cause)),
            Err(newer @ Unreadable::Newer(_)) => {
                if self.documents.newer.insert(name.to_owned()) {
                    self.problems.push(msg!("storage-cannot-read-left", name, newer));
                }
                Err(newer)
            }
            other => other,
        }
    }

    /// Saves what has changed since `before`.
    pub fn save<D: Document>(&mut self, before: &D, now: &D) {
        self.save_to(&file_of::<D>(), before, now);
    }

    pub fn save_one<D: Document>(&mut self, name: &str, before: &D, now: &D) {
        self.save_to(&format!("{}/{name}", D::NAME), before, now);
    }

    fn save_to<D: Document>(&mut self, name: &str, before: &D, now: &D) {
        let new = || Unsaved { edits: Box::new(Vec::<(D, D)>::new()), write: Self::write_edits::<D> };
        let unsaved = self.documents.unsaved.entry(name.to_owned()).or_insert_with(new);
        let edits: &mut Vec<(D, D)> = unsaved.edits.downcast_mut().expect("a file holds one kind of document");
        let first = edits.pop_if(|(_, last)| last == before).map_or_else(|| before.clone(), |(first, _)| first);
        edits.push((first, now.clone()));
        self.write_edits::<D>(name);
    }

    fn write_edits<D: Document>(&mut self, name: &str) {
        let outcome = self.read::<D>(name).and_then(|stored| {
            let text = text_of(&self.documents.applied(name, stored).unwrap_or_default());
            // It would be set aside at the next read.
            let fits = if text.len() > D::MAX_BYTES { Err(crate::files::too_large(D::MAX_BYTES)) } else { Ok(()) };
            let written = fits.and_then(|()| self.store.write(name, text.as_bytes()));
            written.map_err(|error| Unreadable::Failed(error.to_message()))
        });
        match outcome {
            Err(Unreadable::Failed(cause)) => self.fail_to_save(name, &cause),
            _ => _ = self.documents.unsaved.remove(name),
        }
    }

    pub(super) fn retry_documents(&mut self) {
        let unsaved = self.documents.unsaved.iter().map(|(name, unsaved)| (name.clone(), unsaved.write));
        for (name, write) in unsaved.collect::<Vec<_>>() {
            write(self, &name);
        }
    }

    pub fn remove_one<D: Document>(&mut self, name: &str) {
        let name = format!("{}/{name}", D::NAME);
        let is_newer = matches!(self.read::<D>(&name), Err(Unreadable::Newer(_)));
        match if is_newer { Ok(()) } else { self.store.remove(&name) } {
            Ok(()) => _ = self.documents.unsaved.remove(&name),
            Err(error) => {
                self.problems.push(msg!("storage-cannot-delete-locate", error, path = self.store.locate(&name)))
            }
        }
    }

    /// The files of a kind that has many, in order, and whether those are all of them.
    pub fn names_of<D: Document>(&mut self) -> (Vec<String>, bool) {
        let stored = self.list(D::NAME).inspect_err(|error| self.fail_to_read(D::NAME, &error.to_message()));
        let unsaved = self.documents.unsaved.keys().filter_map(|name| name.strip_prefix(D::NAME)?.strip_prefix('/'));
        let names: BTreeSet<&str> = stored.iter().flatten().map(|file| file.name.as_str()).chain(unsaved).collect();
        (names.into_iter().map(String::from).collect(), stored.is_ok())
    }
}

/// Makes a stored document a resource. One that cannot be read yet has the defaults until it can.
pub fn keep<D: Document + Resource<Mutability = Mutable>>(app: &mut App) {
    let (mut storage, name) = (app.world_mut().resource_mut::<Storage>(), file_of::<D>());
    let document = storage.try_load::<D>();
    if document.is_none() && !storage.documents.newer.contains(&name) {
        storage.documents.unread.insert(name);
    }
    app.world_mut().get_resource_or_init::<Backups>().add::<D>();
    app.insert_resource(document.unwrap_or_default()).add_systems(First, read_again::<D>);
}

fn read_again<D: Document + Resource<Mutability = Mutable>>(mut document: ResMut<D>, mut storage: ResMut<Storage>) {
    if storage.is_due
        && storage.documents.unread.contains(&file_of::<D>())
        && let Some(stored) = storage.try_load()
    {
        storage.documents.unread.remove(&file_of::<D>());
        *document = stored;
    }
}

/// Changes a stored document, which another window may have added to since it was read, and its resource.
pub fn update<D: Document + Resource, R>(world: &mut World, change: impl FnOnce(&mut D) -> R) -> R {
    let before: D = world.resource_mut::<Storage>().try_load().unwrap_or_else(|| world.resource::<D>().clone());
    let mut now = before.clone();
    let result = change(&mut now);
    world.resource_mut::<Storage>().save(&before, &now);
    world.insert_resource(now);
    result
}

/// The text of a document's file.
pub fn text_of<D: Document>(document: &D) -> String {
    #[derive(Serialize)]
    struct File<'a, D> {
        version: u32,
        #[serde(flatten)]
        document: &'a D,
    }
    serde_json::to_string_pretty(&File { version: D::VERSION, document }).expect("a document has only simple keys")
        + "\n"
}

pub fn parse<D: Document>(bytes: &[u8]) -> Result<D, Unreadable> {
    #[derive(Deserialize)]
    #[serde(expecting = "an object with a `version`")]
    struct Header {
        version: u32,
    }
    let damaged = |error: text::JsonError| Unreadable::Damaged(error.to_message());
    let json = text::without_comments(&text::decode(bytes));
    let Header { version } = text::from_json(&json).map_err(damaged)?;
    if version > D::VERSION {
        return Err(Unreadable::Newer(version));
    }
    let document = D::from_json(&json).map_err(damaged)?;
    document.check().map(|()| document).map_err(Unreadable::Damaged)
}
