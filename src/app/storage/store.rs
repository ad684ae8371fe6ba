//! Where bytes are kept.

use std::io;

/// Named blobs. Names use `/`, and nothing here assumes a file system, so a browser can be one.
pub trait Store: Send + Sync {
    /// `None` if nothing has that name. Anything over `limit` bytes is an error.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;
    /// All or nothing.
    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;
    /// Deletes a blob, if there is one.
    fn remove(&mut self, name: &str) -> io::Result<()>;
    /// The names under `folder/`, without that prefix.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;
    /// Moves a blob to a name that nothing else has, and says where it is now.
    fn set_aside(&mut self, name: &str) -> io::Result<String>;
    /// Hands a file to the person, without replacing any of theirs, and says where it went.
    fn export(&mut self, name: &str, bytes: &[u8]) -> io::Result<String>;
    /// Where a person would find it.
    fn locate(&self, name: &str) -> String;
}

pub fn spare_name(name: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let mut names = (1..).map(|number: u64| format!("{name}.unreadable-{number}"));
    names.find(|spare| !is_taken(spare)).unwrap_or_default()
}

/// `a.json`, `a-2.json`, `a-3.json` and so on.
pub fn numbered_names(name: &str) -> impl Iterator<Item = String> {
    let stem = name.trim_end_matches(".json");
    [name.to_owned()].into_iter().chain((2u64..).map(move |number| format!("{stem}-{number}.json")))
}
