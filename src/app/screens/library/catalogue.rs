//! A listing of every record. An index on the disk spares reading those that have not changed.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use bevy::prelude::*;
use web_time::Instant;

use super::listing::Listing;
use crate::app::base::Rest;
use crate::app::base::{Frame, Screen};
use crate::app::platform::StoredFile;
use crate::app::registry::Games;
use crate::app::storage::{Storage, is_played_here};
use crate::games::AnyRecord;
use crate::locale::{Message, ToMessage};

/// Raise its number when a [`Listing`] would come out otherwise.
const INDEX: &str = "library-3.json";
/// Fewer new records than this are read again sooner than the index is written.
const WORTH_INDEXING: usize = 20;

pub enum Fault {
    /// The store failed, so it is read again in a second.
    Unread(Message),
    Refused(Message),
}

pub struct Entry {
    pub file: String,
    stamp: Option<u64>,
    pub listing: Result<Listing, Fault>,
}

#[derive(Resource, Default)]
pub struct Catalogue {
    /// Newest first, after those that cannot be read.
    entries: Vec<Entry>,
    /// The next to be read is last.
    unread: Vec<StoredFile>,
    /// Why the folder cannot be listed.
    pub failure: Option<String>,
    has_read_index: bool,
    unindexed: usize,
}

impl Catalogue {
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    pub fn listings(&self) -> impl Iterator<Item = &Listing> {
        self.entries.iter().filter_map(|entry| entry.listing.as_ref().ok())
    }

    /// The files that are still to be read.
    pub fn unread(&self) -> usize {
        self.unread.len()
    }

    /// Whether totals over the listings are totals over the library.
    pub fn is_whole(&self) -> bool {
        let is_read = |entry: &Entry| !matches!(entry.listing, Err(Fault::Unread(_)));
        self.unread.is_empty() && self.failure.is_none() && self.entries.iter().all(is_read)
    }

    /// The file and the title of the game that you played last, if it is unfinished.
    pub fn to_continue(&self) -> Option<(&str, &Message)> {
        let listed = self.entries.iter().filter_map(|entry| Some((&entry.file, entry.listing.as_ref().ok()?)));
        let (file, latest) =
            listed.filter(|(_, listing)| listing.is_own()).max_by_key(|(_, listing)| listing.last_played())?;
        latest.can_continue().then_some((file, &latest.summary.title))
    }

    /// Finds the files that are new, changed or gone.
    pub fn take_stock(&mut self, storage: &mut Storage) {
        if !std::mem::replace(&mut self.has_read_index, true) {
            let index = storage.read_cache(INDEX).and_then(|bytes| serde_json::from_slice(&bytes).ok());
            let entry = |(file, stamp, listing)| Entry { file, stamp: Some(stamp), listing: Ok(listing) };
            self.entries = Vec::into_iter(index.unwrap_or_default()).map(entry).collect();
        }
        let (files, failure) = storage.record_files();
        let mut stamps: HashMap<String, Option<u64>> = files.into_iter().map(|file| (file.name, file.stamp)).collect();
        self.entries.retain(|entry| {
            let is_fresh =
                entry.listing.is_ok() && entry.stamp.is_some() && stamps.get(&entry.file) == Some(&entry.stamp);
            is_fresh && stamps.remove(&entry.file).is_some()
        });
        self.unread = stamps.into_iter().map(|(name, stamp)| StoredFile { name, stamp }).collect();
        self.unread.sort_by(|a, b| (is_played_here(&a.name), &a.name).cmp(&(is_played_here(&b.name), &b.name)));
        self.failure = failure.map(|error| error.to_string());
    }

    /// Reads a dozen files, and more while `time` lasts.
    fn read_for(&mut self, time: Duration, storage: &mut Storage) {
        let start = Instant::now();
        for count in 0.. {
            let Some(StoredFile { name: file, stamp }) = self.unread.pop_if(|_| count < 12 || start.elapsed() < time)
            else {
                break;
            };
            let bytes = storage.record_bytes(&file).map_err(|error| match error.kind() {
                std::io::ErrorKind::FileTooLarge | std::io::ErrorKind::IsADirectory | std::io::ErrorKind::NotFound => {
                    Fault::Refused(error.to_message())
                }
                _ => Fault::Unread(error.to_message()),
            });
            let record = bytes
                .and_then(|bytes| AnyRecord::from_bytes(&bytes).map_err(|error| Fault::Refused(error.to_message())));
            let listing = record.map(|record| Listing::of(&record, !is_played_here(&file)));
            self.unindexed += usize::from(listing.is_ok() && stamp.is_some());
            self.entries.push(Entry { file, stamp, listing });
        }
        self.entries.sort_by_key(|entry| entry.listing.as_ref().ok().map(|listing| Reverse(listing.started)));
        if self.unread.is_empty() && self.unindexed >= WORTH_INDEXING {
            let index =
                self.entries.iter().filter_map(|entry| Some((&entry.file, entry.stamp?, entry.listing.as_ref().ok()?)));
            storage.write_cache(INDEX, &serde_json::to_vec(&index.collect::<Vec<_>>()).expect("a listing has no map"));
            self.unindexed = 0;
        }
    }
}

pub fn plugin(app: &mut App) {
    let is_needed = |screen: Res<State<Screen>>| matches!(screen.get(), Screen::Home | Screen::Library);
    app.init_resource::<Catalogue>()
        .add_systems(OnEnter(Screen::Home), (take_stock, check_latest_match).chain())
        .add_systems(OnEnter(Screen::Library), take_stock)
        .add_systems(Update, read_some.run_if(is_needed).in_set(Frame::Arrange));
}

pub fn take_stock(world: &mut World) {
    world.resource_scope(|world, mut catalogue: Mut<Catalogue>| catalogue.take_stock(&mut world.resource_mut()));
}

/// A long game takes many sittings, so its loss must not pass in silence.
fn check_latest_match(mut catalogue: ResMut<Catalogue>, mut storage: ResMut<Storage>, games: Res<Games>) {
    let files = catalogue.entries.iter().map(|entry| &entry.file).chain(catalogue.unread.iter().map(|file| &file.name));
    let latest = files.filter(|file| is_played_here(file)).max();
    let is_long = |file: &str| games.all().iter().any(|game| game.is_long && file.contains(game.kind.name()));
    if latest.is_some_and(|file| is_long(file) && storage.set_aside_if_damaged(file)) {
        catalogue.take_stock(&mut storage);
    }
}

fn read_some(
    mut catalogue: ResMut<Catalogue>,
    mut storage: ResMut<Storage>,
    time: Res<Time<Real>>,
    mut rest: ResMut<Rest>,
) {
    rest.stay_awake(!catalogue.unread.is_empty());
    if storage.is_due() && catalogue.unread.is_empty() && !catalogue.is_whole() {
        catalogue.take_stock(&mut storage);
    }
    if !catalogue.unread.is_empty() {
        catalogue.read_for(super::share_of_frame(&time), &mut storage);
    }
}
