//! The library of recorded games: what is in it, and what can be done with each.

mod backup;
mod catalogue;
mod habits;
mod list;
mod listing;
mod plots;

use std::time::Duration;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::{Dialog, Dialogs, Layer, Notices, Screen};
use crate::app::registry::Games;
use crate::app::storage::Storage;
use crate::games::{AnyRecord, GameKind};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text;
use catalogue::{Entry, take_stock};
use listing::Listing;

pub use backup::is_backup;
pub use catalogue::Catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub use plots::Totals;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Any,
    Won,
    Lost,
    Unfinished,
    Watched,
    Imported,
}

/// What the screen shows of the [`Catalogue`].
#[derive(Resource, Default)]
struct Library {
    game: Option<GameKind>,
    kind: Kind,
    page: usize,
    /// On a phone, whether the plots are up in place of the list.
    shows_progress: bool,
}

impl Library {
    /// An unreadable file has no game or result, and shows only when nothing is filtered out.
    fn shows(&self, entry: &Entry) -> bool {
        let Ok(listing) = &entry.listing else { return self.game.is_none() && self.kind == Kind::Any };
        self.game.is_none_or(|game| game == listing.game)
            && match self.kind {
                Kind::Any => true,
                Kind::Won | Kind::Lost => listing.has_won == Some(self.kind == Kind::Won),
                Kind::Unfinished => listing.can_continue(),
                Kind::Watched => listing.people == 0,
                Kind::Imported => listing.is_imported,
            }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Library>()
        .add_plugins((catalogue::plugin, backup::plugin))
        .add_systems(EguiPrimaryContextPass, list::show.run_if(in_state(Screen::Library)).in_set(Layer::Screen));
}

/// The time that work on files may take in one frame. Where drawing is slow it gets more, or it would never end.
fn share_of_frame(time: &Time<Real>) -> Duration {
    (time.delta() / 2).clamp(Duration::from_millis(8), Duration::from_millis(200))
}

/// `failure` takes the `name` and the `cause`.
fn complain(world: &mut World, failure: Key, name: impl ToMessage, cause: impl ToMessage) {
    world.resource_mut::<Notices>().complain(failure.to_message().with("name", &name).with("cause", &cause));
}

/// Reads a file afresh, and does something with its game.
fn with_record(world: &mut World, file: &str, action: fn(&mut World, AnyRecord)) {
    let loaded = world.resource_mut::<Storage>().load_record(file);
    match loaded {
        Ok(record) => action(world, record),
        Err(cause) => complain(world, Key("library-cannot-open"), file, cause),
    }
}

pub fn resume(world: &mut World, file: &str) {
    let claimed = world.resource_mut::<Storage>().claim_record(file);
    match claimed {
        Ok(record) => (world.resource::<Games>().get(record.game()).resume)(world, &record),
        Err(cause) => complain(world, Key("library-cannot-open"), file, cause),
    }
}

fn delete(world: &mut World, file: &str) {
    let deleted = world.resource_mut::<Storage>().delete_record(file);
    deleted.unwrap_or_else(|cause| complain(world, Key("library-cannot-delete"), file, cause));
    take_stock(world);
}

/// Makes an imported game one of your own.
fn adopt(world: &mut World, file: &str) {
    let mut storage = world.resource_mut::<Storage>();
    let copied = storage.load_record(file).and_then(|record| {
        storage.add_record_file(&record.file_name(), record.to_json().as_bytes()).map_err(|error| error.to_message())
    });
    match copied {
        Ok(_) => delete(world, file),
        Err(cause) => complain(world, Key("library-cannot-move"), file, cause),
    }
}

/// Adds a backup to the library, or a record if it replays. `name` is what to call it.
pub fn import(world: &mut World, name: &Message, bytes: &[u8]) {
    let text = text::decode(bytes);
    match if is_backup(&text) { backup::restore(world, name, &text) } else { import_record(world, bytes) } {
        Ok(()) => {
            let mut dialogs = world.resource_mut::<Dialogs>();
            if dialogs.top() == Some(&Dialog::Files) {
                dialogs.close();
            }
            world.insert_resource(Library::default());
            take_stock(world);
        }
        Err(cause) => complain(world, Key("library-cannot-import"), name, cause),
    }
}

fn import_record(world: &mut World, bytes: &[u8]) -> Result<(), Message> {
    let record = AnyRecord::from_bytes(bytes).and_then(|record| record.check().map(|()| record));
    let record = record.map_err(|error| error.to_message())?;
    let is_new = world.resource_mut::<Storage>().import_record(&record).map_err(|error| error.to_message())?;
    let listing = Listing::of(&record, true);
    let (title, date) = (&listing.summary.title, listing.date(false));
    let notice =
        if is_new { msg!("library-added-title-of-date", title, date) } else { msg!("library-already", title, date) };
    world.resource_mut::<Notices>().tell(notice);
    Ok(())
}
