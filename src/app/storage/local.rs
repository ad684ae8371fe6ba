//! The desktop's stores: a folder, or memory.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::{env, fs};

use super::store::numbered_names;
use super::{Store, spare_name};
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
    pub fn new(folder: PathBuf) -> Self {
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

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        files::write_atomically(&self.folder.join(name), bytes)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.folder.join(name))).map(drop)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.folder.join(folder)))?.into_iter().flatten();
        entries.map(|entry| Ok(entry?.file_name().to_string_lossy().into_owned())).collect()
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let spare = spare_name(name, |spare| self.folder.join(spare).symlink_metadata().is_ok());
        fs::rename(self.folder.join(name), self.folder.join(&spare))?;
        Ok(self.locate(&spare))
    }

    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String> {
        let is_free = |path: &PathBuf| {
            path.symlink_metadata().is_err() || files::read(path, bytes.len()).is_ok_and(|there| there == bytes)
        };
        let path = numbered_names(name).map(|name| self.exports.join(name)).find(is_free).unwrap_or_default();
        files::write_atomically(&path, bytes).map(|()| path.display().to_string())
    }

    fn locate(&self, name: &str) -> String {
        self.folder.join(name).display().to_string()
    }
}

/// Forgets everything on exit.
#[derive(Default)]
pub struct MemoryStore(BTreeMap<String, Vec<u8>>);

impl Store for MemoryStore {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.0.get(name).map(|bytes| files::read_limited(bytes.as_slice(), limit)).transpose()
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.0.remove(name);
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        Ok(self.0.keys().filter_map(|name| name.strip_prefix(folder)?.strip_prefix('/')).map(String::from).collect())
    }

    fn set_aside(&mut self, name: &str) -> io::Result<String> {
        let spare = spare_name(name, |spare| self.0.contains_key(spare));
        let bytes = self.0.remove(name).ok_or(ErrorKind::NotFound)?;
        self.0.insert(spare.clone(), bytes);
        Ok(spare)
    }

    fn export(&mut self, _: &str, _: &[u8]) -> io::Result<String> {
        Err(io::Error::other("nothing is saved while a screenshot is taken"))
    }

    fn locate(&self, name: &str) -> String {
        format!("{name}, in memory")
    }
}
