//! The desktop's stores: a folder, or memory.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use super::store::{Store, StoredFile, digest, numbered_names, spare_name};
use crate::files;

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => Ok(None),
        other => other.map(Some),
    }
}

pub struct FileStore {
    folder: PathBuf,
    exports: PathBuf,
}

impl FileStore {
    /// Clears away what a killed process was writing there.
    pub fn new(folder: PathBuf) -> Self {
        let inner = fs::read_dir(&folder).into_iter().flatten().flatten().map(|entry| entry.path());
        inner.chain([folder.clone()]).for_each(|folder| files::remove_stale_drafts(&folder));
        Self { exports: folder.join("exports"), folder }
    }

    /// `GLASSBOX_HOME`, or else the system's usual place for an application's data.
    pub fn in_data_folder() -> Self {
        let chosen = env::var_os("GLASSBOX_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual = || Some(directories::BaseDirs::new()?.data_dir().join("glassbox"));
        let downloads = crate::app::platform::downloads_folder().filter(|_| chosen.is_none());
        let store = Self::new(chosen.or_else(usual).unwrap_or_else(|| "glassbox-data".into()));
        Self { exports: downloads.unwrap_or(store.exports), ..store }
    }
}

impl Store for FileStore {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        unless_missing(files::read(&self.folder.join(name), limit))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        files::write_atomically(&self.folder.join(name), bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let listed = |entry: fs::DirEntry| {
            let stamp = fs::metadata(entry.path()).and_then(|file| Ok(digest((file.len(), file.modified()?))));
            StoredFile { name: entry.file_name().to_string_lossy().into_owned(), stamp: stamp.ok() }
        };
        let entries = unless_missing(fs::read_dir(self.folder.join(folder)))?.into_iter().flatten();
        entries.map(|entry| entry.map(listed)).collect()
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let spare = spare_name(name, |spare| self.folder.join(spare).symlink_metadata().is_ok());
        fs::rename(self.folder.join(name), self.folder.join(&spare))?;
        Ok(self.locate(&spare))
    }

    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let is_free = |path: &PathBuf| {
            path.symlink_metadata().is_err() || files::read(path, bytes.len()).is_ok_and(|there| there == bytes)
        };
        let path = numbered_names(name).map(|name| self.exports.join(name)).find(is_free).unwrap_or_default();
        files::write_atomically(&path, bytes).map(|()| path.display().to_string())
    }

    fn locate(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }

    fn folder(&self) -> Option<&std::path::Path> {
        Some(&self.folder)
    }
}

/// Forgets everything on exit.
#[derive(Default)]
pub struct MemoryStore(Mutex<BTreeMap<String, Vec<u8>>>);

impl MemoryStore {
    fn blobs(&self) -> MutexGuard<'_, BTreeMap<String, Vec<u8>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.blobs().get(name).map(|bytes| files::read_limited(bytes.as_slice(), limit)).transpose()
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.blobs().insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.blobs().remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>> {
        let listed = |(name, bytes): (&String, &Vec<u8>)| {
            Some(StoredFile {
                name: name.strip_prefix(folder)?.strip_prefix('/')?.to_owned(),
                stamp: Some(digest(bytes)),
            })
        };
        Ok(self.blobs().iter().filter_map(listed).collect())
    }

    fn set_aside(&self, name: &str) -> io::Result<String> {
        let mut blobs = self.blobs();
        let spare = spare_name(name, |spare| blobs.contains_key(spare));
        let bytes = blobs.remove(name).ok_or(ErrorKind::NotFound)?;
        blobs.insert(spare.clone(), bytes);
        Ok(spare)
    }

    fn export(&self, _: &str, _: &[u8]) -> io::Result<String> {
        Err(io::Error::other("nothing is saved while a screenshot is taken"))
    }

    fn locate(&self, name: &str) -> String {
        format!("{name}, in memory")
    }
}
