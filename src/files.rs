//! Reading with a size limit, and writing that never leaves half a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use crate::locale::msg;

pub(crate) const MIB: usize = 1 << 20;

/// Reads to the end, or fails as soon as `limit` bytes are passed.
pub(crate) fn read_limited(reader: impl Read, limit: usize) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit {
        return Err(too_large(limit));
    }
    Ok(bytes)
}

pub(crate) fn read(path: &Path, limit: usize) -> io::Result<Vec<u8>> {
    read_limited(File::open(path)?, limit)
}

pub(crate) fn too_large(limit: usize) -> io::Error {
    io::Error::new(io::ErrorKind::FileTooLarge, msg!("text-too-large", limit = limit / MIB))
}

/// Replaces `path` in one step, creating its folder if need be.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Not the usual temporary file, which only its owner could read.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    // The lock tells it from a stale draft. Where there are no locks, no draft is taken for stale.
    _ = draft.as_file().try_lock();
    // Through the file itself, so that an error does not name the draft.
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}

/// Deletes the drafts that [`write_atomically`] left in `folder` when its process died.
#[cfg(all(feature = "app", not(target_arch = "wasm32")))]
pub(crate) fn remove_stale_drafts(folder: &Path) {
    let is_draft = |name: &str| {
        name.strip_prefix(".tmp").is_some_and(|rest| rest.len() == 6 && rest.bytes().all(|b| b.is_ascii_alphanumeric()))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_stale = || File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok());
        if entry.file_name().to_str().is_some_and(is_draft) && is_stale() {
            _ = fs::remove_file(entry.path());
        }
    }
}
