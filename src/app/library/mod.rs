//! The library of recorded games: what is in it, and what can be done with each.

mod list;
mod listing;
mod plots;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use listing::{Summary, summarise};

use super::menu::Dialogs;
use super::notices::Notices;
use super::storage::Storage;
use super::{Frame, Layer, Screen, records};
use crate::launch::GameKind;
use crate::record::AnyRecord;
use listing::Listing;

/// Files are read a few a frame, so that a thousand records do not hold the screen up.
const READ_A_FRAME: usize = 12;

#[derive(Clone, Copy, Default, PartialEq)]
enum Kind {
    #[default]
    Any,
    Won,
    Lost,
    Unfinished,
    Watched,
}

#[derive(Resource, Default)]
struct Library {
    /// Newest first, each with its file.
    entries: Vec<(String, Result<Listing, String>)>,
    /// Oldest first.
    unread: Vec<String>,
    game: Option<GameKind>,
    kind: Kind,
    page: usize,
    /// On a tall stage, whether the plots are up in place of the list.
    shows_progress: bool,
}

impl Library {
    /// An unreadable file has no game or result, and shows only when nothing is filtered out.
    fn shown(&self) -> impl Iterator<Item = &(String, Result<Listing, String>)> {
        self.entries.iter().filter(|(_, listing)| match listing {
            Err(_) => self.game.is_none() && self.kind == Kind::Any,
            Ok(listing) => {
                self.game.is_none_or(|game| game == listing.game)
                    && match self.kind {
                        Kind::Any => true,
                        Kind::Won | Kind::Lost => listing.has_won == Some(self.kind == Kind::Won),
                        Kind::Unfinished => listing.is_own && !listing.is_finished,
                        Kind::Watched => !listing.is_own,
                    }
            }
        })
    }
}

pub fn plugin(app: &mut App) {
    let is_open = || in_state(Screen::Library);
    app.init_resource::<Library>()
        .add_systems(OnEnter(Screen::Library), take_stock)
        .add_systems(Update, read_some.run_if(is_open()).in_set(Frame::Arrange))
        .add_systems(EguiPrimaryContextPass, list::show.run_if(is_open()).in_set(Layer::Screen));
}

fn take_stock(world: &mut World) {
    let unread = world.resource_mut::<Storage>().record_names().into_iter().rev().collect();
    let mut library = world.resource_mut::<Library>();
    (library.unread, library.entries) = (unread, Vec::new());
}

fn read_some(mut library: ResMut<Library>, storage: Res<Storage>) {
    for _ in 0..READ_A_FRAME {
        let Some(file) = library.unread.pop() else { return };
        let listing = storage.load_record(&file).map(|record| Listing::of(&record));
        library.entries.push((file, listing));
    }
}

fn complain(world: &mut World, name: &str, cause: impl std::fmt::Display) {
    world.resource_mut::<Notices>().complain(format!("Cannot open {name}: {cause}"));
}

/// Reads a file afresh, and does something with its game.
fn with_record(world: &mut World, file: &str, action: fn(&mut World, AnyRecord)) {
    match world.resource::<Storage>().load_record(file) {
        Ok(record) => action(world, record),
        Err(cause) => complain(world, file, cause),
    }
}

pub fn resume(world: &mut World, file: &str) {
    let claimed = world.resource_mut::<Storage>().claim_record(file);
    match claimed {
        Ok(record) => records::resume(world, &record),
        Err(cause) => complain(world, file, cause),
    }
}

/// Adds a file to the library, if it replays. `name` is what to call it.
pub fn import(world: &mut World, name: &str, bytes: &[u8]) {
    let record = match AnyRecord::from_bytes(bytes).and_then(|record| record.check().map(|()| record)) {
        Ok(record) => record,
        Err(cause) => return complain(world, name, cause),
    };
    let Some(is_new) = world.resource_mut::<Storage>().import_record(&record) else { return };
    let (title, date) = (summarise(&record).title, Listing::of(&record).date(false));
    let outcome = if is_new { "Added" } else { "The library already has" };
    world.resource_mut::<Notices>().tell(format!("{outcome} “{title}”, of {date}."));
    world.insert_resource(Dialogs::default());
    world.insert_resource(Library::default());
    take_stock(world);
}
