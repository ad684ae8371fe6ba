//! Settings, bests, progress, rosters and records, kept by name in a [`Store`].
//!
//! Nothing stored or played is lost. What cannot be written stays in memory, where reads find it, and is tried again
//! every second. Only a file that was read and makes no sense is moved aside.

mod backups;
mod bests;
mod documents;
mod merge;
mod progress;
mod records;
mod training;
mod visit;

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;
use std::time::Duration;

use bevy::prelude::*;

use crate::app::base::Notices;
use crate::app::platform::{Hosting, Store, StoredFile};
use crate::files::MIB;
use crate::locale::{Message, Separator, ToMessage, msg};

pub use backups::{Backups, Collected, is_plain_name, keep_folder};
pub use bests::Bests;
pub use documents::{Document, keep, parse, text_of, update};
pub use progress::{Progress, Reviewed};
pub use records::{RECORDS, is_played_here};
pub use training::{Training, train, unrate};
pub use visit::Visit;

/// How often a running game is saved, and a failure is tried again.
const INTERVAL: Duration = Duration::from_secs(1);

/// Whatever saves in `Last` is in this set, which runs once it is known whether the app exits, and before the writing.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Saving;

#[derive(Resource)]
pub struct Storage {
    store: Arc<dyn Store>,
    documents: documents::Backlog,
    records: records::Writer,
    is_due: bool,
    /// Each cause is reported once, until all is well again.
    causes: BTreeSet<String>,
    has_failed_to_save: bool,
    problems: Vec<Message>,
}

impl Storage {
    pub fn new(store: Box<dyn Store>) -> Self {
        Self {
            store: store.into(),
            documents: default(),
            records: default(),
            is_due: false,
            causes: BTreeSet::new(),
            has_failed_to_save: false,
            problems: Vec::new(),
        }
    }

    /// Whether this is the frame of each second in which games save themselves, and failures are tried again.
    pub fn is_due(&self) -> bool {
        self.is_due
    }

    pub fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        self.store.export(name, bytes)
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn folder(&self) -> Option<&std::path::Path> {
        self.store.folder()
    }

    /// A file that only saves time, so a failure to read or write it goes unmentioned.
    pub fn read_cache(&self, name: &str) -> Option<Vec<u8>> {
        self.store.read(&format!("cache/{name}"), 256 * MIB).ok().flatten()
    }

    pub fn write_cache(&self, name: &str, bytes: &[u8]) {
        _ = self.store.write(&format!("cache/{name}"), bytes);
    }

    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let mut files = self.store.list(folder)?;
        files.retain(|file| file.name.ends_with(".json"));
        Ok(files)
    }

    fn report_once(&mut self, cause: &Message, problem: Message) {
        if self.causes.insert(cause.to_string()) {
            self.problems.push(problem);
        }
    }

    fn fail_to_read(&mut self, name: &str, cause: &Message) {
        let problem = msg!("storage-cannot-read-left-glassbox", name, cause);
        self.report_once(cause, problem);
    }

    fn fail_to_save(&mut self, name: &str, cause: &Message) {
        self.has_failed_to_save = true;
        let place = self.store.locate(name);
        self.report_once(cause, msg!("storage-cannot-save-glassbox", place, cause));
    }

    /// Moves a damaged file out of the way, and tells the player.
    fn set_aside(&mut self, name: &str, cause: impl ToMessage, sequel: Option<Message>) -> io::Result<()> {
        let kept = self.store.set_aside(name)?;
        let problem = msg!("storage-cannot-read-kept", name, cause, kept);
        self.problems.push(Message::list(Separator::Sentence, [Some(problem), sequel]));
        Ok(())
    }

    fn has_unsaved(&self) -> bool {
        self.documents.has_unsaved() || self.records.has_unsaved()
    }
}

pub fn plugin(app: &mut App) {
    keep::<Bests>(app);
    keep::<Progress>(app);
    keep::<Training>(app);
    app.configure_sets(Last, Saving.after(bevy::window::ExitSystems))
        .add_systems(PreUpdate, keep_time)
        .add_systems(Last, (write, report).chain().after(Saving));
}

/// By the real clock, so that a frozen or slowed game is saved as soon as a running one.
fn keep_time(time: Res<Time<Real>>, mut last: Local<Duration>, mut storage: ResMut<Storage>) {
    storage.is_due = time.elapsed() - *last >= INTERVAL;
    if storage.is_due {
        *last = time.elapsed();
    }
}

fn write(mut storage: ResMut<Storage>, hosting: Res<Hosting>, mut exits: MessageReader<AppExit>) {
    let is_exiting = exits.read().count() > 0;
    let should_retry = is_exiting || storage.is_due;
    if should_retry {
        storage.retry_documents();
    }
    storage.write_records(should_retry, hosting.has_threads() && !is_exiting);
    if is_exiting && storage.has_unsaved() {
        error!("Some changes could not be saved to {}.", storage.store.locate(""));
    }
}

fn report(mut storage: ResMut<Storage>, mut notices: ResMut<Notices>) {
    for problem in storage.problems.drain(..) {
        warn!("{problem}");
        notices.complain(problem);
    }
    if !storage.causes.is_empty() && !storage.has_unsaved() && !storage.documents.has_unread() {
        storage.causes.clear();
        if std::mem::take(&mut storage.has_failed_to_save) {
            notices.tell(msg!("storage-saving-works-again"));
        }
    }
}
