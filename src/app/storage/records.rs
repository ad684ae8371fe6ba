//! Recorded games. A file is replaced only by the game that this window last found or left in it.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::thread::{self, JoinHandle};

use jiff::Timestamp;

use super::Storage;
use crate::app::platform::{Store, StoredFile, digest, numbered_names};
use crate::game::RecordError;
use crate::game::record::MAX_BYTES;
use crate::games::AnyRecord;
use crate::locale::{Message, ToMessage, msg};

pub const RECORDS: &str = "records";

/// Whether a record's file is of a game from this library. Those are named after their date, and others are not.
pub fn is_played_here(file: &str) -> bool {
    file.split_once('-').is_some_and(|(date, _)| date.len() == 8 && date.bytes().all(|digit| digit.is_ascii_digit()))
}

fn path(file: &str) -> String {
    format!("{RECORDS}/{file}")
}

/// The file of a game that is being played, and a digest of what should be in it.
struct Claim {
    file: String,
    digest: u64,
}

/// Games on their way to the store, by [`AnyRecord::file_name`].
#[derive(Default)]
struct Outbox {
    unsaved: BTreeMap<String, AnyRecord>,
    claims: BTreeMap<String, Claim>,
    failure: Option<io::Error>,
}

impl Outbox {
    fn write_all(&mut self, store: &dyn Store) {
        for (game, record) in std::mem::take(&mut self.unsaved) {
            if let Err(error) = self.write(store, &game, record.to_json().as_bytes()) {
                self.failure = Some(error);
                self.unsaved.insert(game, record);
            }
        }
    }

    /// If another window has gone on with the same game meanwhile, both are kept.
    fn write(&mut self, store: &dyn Store, game: &str, bytes: &[u8]) -> io::Result<()> {
        let file = match self.claims.get(game) {
            Some(claim) if read(store, &claim.file)?.map(digest) == Some(claim.digest) => claim.file.clone(),
            _ => place_for(store, game, |there| there == bytes)?.0,
        };
        store.write(&path(&file), bytes)?;
        self.claims.insert(game.to_owned(), Claim { file, digest: digest(bytes) });
        Ok(())
    }

    /// Each unsaved game, with the file that it is meant for.
    fn files(&self) -> impl Iterator<Item = (&str, &AnyRecord)> {
        let file = |game| self.claims.get(game).map_or(game, |claim| &claim.file);
        self.unsaved.iter().map(move |(game, record)| (file(game).as_str(), record))
    }

    fn unsaved_in(&self, file: &str) -> Option<&AnyRecord> {
        self.files().find_map(|(name, record)| (name == file).then_some(record))
    }
}

/// A file too large to be a record reads as empty: it is there, and is not the one that is sought.
fn read(store: &dyn Store, file: &str) -> io::Result<Option<Vec<u8>>> {
    match store.read(&path(file), MAX_BYTES) {
        Err(error) if error.kind() == ErrorKind::FileTooLarge => Ok(Some(Vec::new())),
        other => other,
    }
}

/// A name that is free, or that has the same already, and whether it has.
fn place_for(store: &dyn Store, name: &str, is_same: impl Fn(&[u8]) -> bool) -> io::Result<(String, bool)> {
    for file in numbered_names(name) {
        match read(store, &file)? {
            Some(there) if !is_same(&there) => {}
            there => return Ok((file, there.is_some())),
        }
    }
    unreachable!("the names never end")
}

/// Where there are threads, one does the writing, because a disk can take longer than a frame.
#[derive(Default)]
pub(super) struct Writer {
    /// While a thread has the outbox, this one only gathers newer saves.
    outbox: Outbox,
    thread: Option<JoinHandle<Outbox>>,
    has_news: bool,
}

impl Writer {
    pub fn has_unsaved(&self) -> bool {
        self.thread.is_some() || !self.outbox.unsaved.is_empty()
    }

    /// Waits for the thread, if one is writing.
    fn outbox(&mut self) -> &mut Outbox {
        if let Some(thread) = self.thread.take() {
            let mut newer = std::mem::replace(&mut self.outbox, thread.join().expect("writing does not panic"));
            self.outbox.unsaved.append(&mut newer.unsaved);
        }
        &mut self.outbox
    }
}

impl Storage {
    /// Every record's file, and why there may be more if the store failed.
    pub fn record_files(&mut self) -> (Vec<StoredFile>, Option<io::Error>) {
        let unsaved = self.records.outbox().files().map(|(file, _)| StoredFile { name: file.to_owned(), stamp: None });
        let unsaved: Vec<StoredFile> = unsaved.collect();
        match self.list(RECORDS) {
            Ok(mut files) => {
                files.retain(|file| unsaved.iter().all(|newer| newer.name != file.name));
                ([files, unsaved].concat(), None)
            }
            Err(error) => (unsaved, Some(error)),
        }
    }

    pub fn records_location(&self) -> String {
        self.store.locate(RECORDS)
    }

    /// A record's file as it is, sound or not.
    pub fn record_bytes(&mut self, file: &str) -> io::Result<Vec<u8>> {
        match self.records.outbox().unsaved_in(file) {
            Some(record) => Ok(record.to_json().into_bytes()),
            None => self
                .store
                .read(&path(file), MAX_BYTES)?
                .ok_or(io::Error::new(ErrorKind::NotFound, msg!("storage-file-gone"))),
        }
    }

    pub fn load_record(&mut self, file: &str) -> Result<AnyRecord, Message> {
        let bytes = self.record_bytes(file).map_err(|error| error.to_message())?;
        AnyRecord::from_bytes(&bytes).map_err(|error| error.to_message())
    }

    /// Loads a game to go on with, so that its saves go to the same file.
    pub fn claim_record(&mut self, file: &str) -> Result<AnyRecord, Message> {
        let bytes = self.record_bytes(file).map_err(|error| error.to_message())?;
        let record = AnyRecord::from_bytes(&bytes).map_err(|error| error.to_message())?;
        let outbox = self.records.outbox();
        if outbox.unsaved_in(file).is_none() {
            outbox.claims.insert(record.file_name(), Claim { file: file.to_owned(), digest: digest(&bytes) });
        }
        Ok(record)
    }

    /// It is written at the end of the frame.
    pub fn save_record(&mut self, mut record: AnyRecord) {
        record.set_saved(Timestamp::now());
        self.records.outbox.unsaved.insert(record.file_name(), record);
        self.records.has_news = true;
    }

    pub(super) fn write_records(&mut self, should_retry: bool, may_use_thread: bool) {
        let writer = &mut self.records;
        if may_use_thread && writer.thread.as_ref().is_some_and(|thread| !thread.is_finished()) {
            return;
        }
        let mut failure = writer.outbox().failure.take();
        if (std::mem::take(&mut writer.has_news) || should_retry) && writer.has_unsaved() {
            if may_use_thread {
                let (mut outbox, store) = (std::mem::take(&mut writer.outbox), self.store.clone());
                writer.thread = Some(thread::spawn(move || {
                    outbox.write_all(&*store);
                    outbox
                }));
            } else {
                writer.outbox.write_all(&*self.store);
                failure = writer.outbox.failure.take();
            }
        }
        if let Some(error) = failure {
            self.fail_to_save(RECORDS, &error.to_message());
        }
    }

    /// Stores a file under `name`, or under a numbered one if that is another's. Returns whether it is new here.
    pub fn add_record_file(&mut self, name: &str, bytes: &[u8]) -> io::Result<bool> {
        self.records.outbox();
        let read = |bytes: &[u8]| AnyRecord::from_bytes(bytes).ok();
        let is_same = |there: &[u8]| there == bytes || read(there).is_some_and(|there| Some(there) == read(bytes));
        let (file, is_there) = place_for(&*self.store, name, is_same)?;
        if !is_there {
            self.store.write(&path(&file), bytes)?;
        }
        Ok(!is_there)
    }

    /// Adds a game from elsewhere, under a name that says so. Returns whether it is new here.
    pub fn import_record(&mut self, record: &AnyRecord) -> io::Result<bool> {
        self.records.outbox();
        let is_same = |there: &[u8]| AnyRecord::from_bytes(there).as_ref() == Ok(record);
        let (_, is_own) = place_for(&*self.store, &record.file_name(), is_same)?;
        Ok(!is_own && self.add_record_file(&format!("imported-{}", record.file_name()), record.to_json().as_bytes())?)
    }

    pub fn delete_record(&mut self, file: &str) -> io::Result<()> {
        let outbox = self.records.outbox();
        let game = outbox.unsaved_in(file).map(AnyRecord::file_name);
        self.store.remove(&path(file))?;
        game.into_iter().for_each(|game| _ = outbox.unsaved.remove(&game));
        Ok(())
    }

    /// Moves a damaged record aside, and tells the player. One that a newer Glassbox wrote is not damaged.
    pub fn set_aside_if_damaged(&mut self, file: &str) -> bool {
        let Ok(bytes) = self.record_bytes(file) else { return false };
        match AnyRecord::from_bytes(&bytes).and_then(|record| record.check()) {
            Ok(()) | Err(RecordError::Newer(_) | RecordError::NewerRules(_) | RecordError::UnknownGame(_)) => false,
            Err(cause) => self.set_aside(&path(file), cause, None).is_ok(),
        }
    }
}
