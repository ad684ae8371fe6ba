//! Which documents a backup holds. Each is added here as it is first kept, so that none is left out.

use bevy::prelude::*;

use super::{Document, Storage, parse, text_of, update};
use crate::locale::{Message, ToMessage, msg};

/// Files by their names in the store, each with its text if it can be read.
type Files = Vec<(String, Option<String>)>;

/// A kind of document.
#[derive(Clone, Copy)]
struct Kind {
    /// Its file without the `.json`, or its folder.
    name: &'static str,
    is_folder: bool,
    gather: fn(&mut Storage) -> Files,
    join: fn(&mut World, &str) -> Result<(), Message>,
}

#[derive(Resource, Clone, Default)]
pub struct Backups(Vec<Kind>);

/// A document of which there are many, in one folder.
pub trait Collected: Document {
    /// Adds one from a backup, or what it has beyond the stored one that is like it.
    fn restore(self, world: &mut World);
}

/// Whether it names a JSON file, and cannot lead out of its folder.
pub fn is_plain_name(name: &str) -> bool {
    name.ends_with(".json") && !name.contains(['/', '\\', ':', '\0'])
}

fn read<D: Document>(text: &str) -> Result<D, Message> {
    parse(text.as_bytes()).map_err(|error| error.to_message())
}

/// Has backups hold a folder of documents.
pub fn keep_folder<D: Collected>(app: &mut App) {
    let gather = |storage: &mut Storage| {
        let (names, has_all) = storage.names_of::<D>();
        let file = |name: String| {
            (format!("{}/{name}", D::NAME), storage.load_one::<D>(&name).map(|document| text_of(&document)))
        };
        names.into_iter().map(file).chain((!has_all).then(|| (D::NAME.to_owned(), None))).collect()
    };
    let join = |world: &mut World, text: &str| read::<D>(text).map(|document| document.restore(world));
    app.world_mut().get_resource_or_init::<Backups>().0.push(Kind { name: D::NAME, is_folder: true, gather, join });
}

impl Backups {
    pub(super) fn add<D: Document + Resource>(&mut self) {
        self.0.push(Kind {
            name: D::NAME,
            is_folder: false,
            gather: |storage| {
                vec![(format!("{}.json", D::NAME), storage.try_load::<D>().map(|document| text_of(&document)))]
            },
            join: |world, text| read::<D>(text).map(|backup| update(world, |own: &mut D| *own = own.joined(backup))),
        });
    }

    pub fn gather(&self, storage: &mut Storage) -> Files {
        self.0.iter().flat_map(|kind| (kind.gather)(storage)).collect()
    }

    /// Adds what a backup's file has to the stored one.
    pub fn join(&self, world: &mut World, file: &str, text: &str) -> Result<(), Message> {
        let is_its = |kind: &&Kind| {
            file.strip_prefix(kind.name)
                .is_some_and(|rest| if kind.is_folder { rest.starts_with('/') } else { rest == ".json" })
        };
        (self.0.iter().find(is_its).ok_or_else(|| msg!("storage-glassbox-stores-no"))?.join)(world, text)
    }
}
