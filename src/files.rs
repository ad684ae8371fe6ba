//! Reading with a size limit, and writing that never leaves half a file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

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
    io::Error::new(io::ErrorKind::FileTooLarge, format!("larger than the limit of {} MiB", limit / MIB))
}

/// Replaces `path` in one step, creating its folder if need be.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    fs::create_dir_all(folder)?;
    // Not the usual temporary file, which only its owner could read.
    let draft = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    // Through the file itself, so that an error does not name the draft.
    draft.as_file().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(path)?;
    Ok(())
}
