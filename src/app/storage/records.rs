//! Recorded games. A file is replaced only by the game that this window last found or left in it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Storage;
use super::store::numbered_names;
use crate::record::{self, AnyRecord, GameSettings, Record, RecordError};

const RECORDS: &str = "records";

/// The file of a game that is being played, and a digest of what should be in it.
pub(super) struct Claim {
    game: String,
    file: String,
    digest: u64,
}

fn digest(bytes: &[u8]) -> u64 {
    let mut hasher = DefaultHasher::new();
    bytes.hash(&mut hasher);
    hasher.finish()
}

impl Storage {
    /// Newest first.
    pub fn record_names(&mut self) -> Vec<String> {
        self.names_in(RECORDS)
    }

    pub fn records_location(&self) -> String {
        self.store.locate(RECORDS)
    }

    /// A record's file as it is, sound or not.
    pub fn record_bytes(&self, file: &str) -> Result<Vec<u8>, String> {
        let bytes =
            self.store.read(&format!("{RECORDS}/{file}"), record::MAX_BYTES).map_err(|error| error.to_string())?;
        bytes.ok_or("the file is gone".to_owned())
    }

    pub fn load_record(&self, file: &str) -> Result<AnyRecord, String> {
        AnyRecord::from_bytes(&self.record_bytes(file)?).map_err(|error| error.to_string())
    }

    /// Loads a game to go on with, so that its saves go to the same file.
    pub fn claim_record(&mut self, file: &str) -> Result<AnyRecord, String> {
        let bytes = self.record_bytes(file)?;
        let record = AnyRecord::from_bytes(&bytes).map_err(|error| error.to_string())?;
        self.claim = Some(Claim { game: record.file_name(), file: file.to_owned(), digest: digest(&bytes) });
        Ok(record)
    }

    /// If another window has gone on with the same game meanwhile, both are kept.
    pub fn save_record<S: GameSettings>(&mut self, record: &Record<S>) {
        let (game, text) = (record.file_name(), record.to_json());
        let is_intact = |claim: &&Claim| {
            claim.game == game && self.record_bytes(&claim.file).is_ok_and(|there| digest(&there) == claim.digest)
        };
        let file = self
            .claim
            .as_ref()
            .filter(is_intact)
            .map_or_else(|| self.place_for(&game, &text).0, |claim| claim.file.clone());
        if self.write(&format!("{RECORDS}/{file}"), &text) {
            self.claim = Some(Claim { game, file, digest: digest(text.as_bytes()) });
        }
    }

    /// Adds a game from elsewhere. `None` if that failed, which is reported; and else whether it is new here.
    pub fn import_record(&mut self, record: &AnyRecord) -> Option<bool> {
        let text = record.to_json();
        let (file, is_there) = self.place_for(&record.file_name(), &text);
        (is_there || self.write(&format!("{RECORDS}/{file}"), &text)).then_some(!is_there)
    }

    /// A name that is free, or that has this very text already, and which of the two it is.
    fn place_for(&self, name: &str, text: &str) -> (String, bool) {
        let taken = self.store.list(RECORDS).unwrap_or_default();
        let is_same = |file: &str| self.record_bytes(file).is_ok_and(|there| there == text.as_bytes());
        let file = numbered_names(name).find(|file| !taken.contains(file) || is_same(file)).unwrap_or_default();
        let is_there = taken.contains(&file);
        (file, is_there)
    }

    /// Moves a damaged record aside, and tells the player. One that a newer Glassbox wrote is not damaged.
    pub fn set_aside_if_damaged(&mut self, file: &str) {
        let Ok(bytes) = self.record_bytes(file) else { return };
        match AnyRecord::from_bytes(&bytes).and_then(|record| record.check()) {
            Ok(()) | Err(RecordError::Newer(_)) => {}
            Err(cause) => self.set_aside(format!("{RECORDS}/{file}"), &cause.to_string(), ""),
        }
    }
}
