//! Where bytes are kept.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io;

/// A blob's name within its folder.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredFile {
    pub name: String,
    /// A number that changes when the blob does, if that is known.
    pub stamp: Option<u64>,
}

/// Named blobs. Names use `/`, and nothing here assumes a file system, so a browser can be one.
pub trait Store: Send + Sync {
    /// `None` if nothing has that name. Anything over `limit` bytes is an error.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Deletes a blob, if there is one.
    fn remove(&self, name: &str) -> io::Result<()>;
    /// What is under `folder/`.
    fn list(&self, folder: &str) -> io::Result<Vec<StoredFile>>;
    /// Moves a blob to a name that nothing else has, and says where it is now.
    fn set_aside(&self, name: &str) -> io::Result<String>;
    /// Hands a file to the person, without replacing any of theirs, and says where it went.
    fn export(&self, name: &str, bytes: &[u8]) -> io::Result<String>;
    /// Where a person would find it.
    fn locate(&self, name: &str) -> String;
    /// Its folder, if it has one on a disk.
    #[cfg(not(target_arch = "wasm32"))]
    fn folder(&self) -> Option<&std::path::Path> {
        None
    }
}

pub fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

pub fn spare_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number: u64| format!("{name}.unreadable-{number}"));
    names.find(|spare| !is_taken(spare)).unwrap_or_default()
}

/// `a.json`, `a-2.json`, `a-3.json` and so on.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    let (stem, ending) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    [name.to_owned()].into_iter().chain((2u64..).map(move |number| format!("{stem}-{number}{ending}")))
}
