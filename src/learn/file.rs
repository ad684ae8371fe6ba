//! The files of networks and of training runs: a line of text that says what one is, then its numbers under zlib.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;

use super::{Network, Shape};
use crate::locale::{Message, ToMessage, msg};
use crate::text::shorten;

const VERSION: u32 = 1;
/// A run of the largest network is under a tenth of this.
const MOST_BYTES: usize = 16 << 20;

/// What a file holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Network,
    #[cfg(any(test, feature = "train"))]
    Run,
}

impl Kind {
    fn format(self) -> &'static str {
        if self == Self::Network { "glassbox-network" } else { "glassbox-run" }
    }
}

/// Why a file cannot be used.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub(crate) enum FileError {
    OtherFormat(Kind),
    Version(u32),
    Damaged,
    WrongSize { found: usize, expected: usize },
}

impl ToMessage for FileError {
    fn to_message(&self) -> Message {
        match self {
            Self::OtherFormat(kind) => msg!("cli-network-other-format", format = kind.format()),
            Self::Version(version) => msg!("cli-network-version", version, known = VERSION),
            Self::Damaged => msg!("cli-network-damaged"),
            Self::WrongSize { found, expected } => msg!("cli-network-wrong-size", found, expected),
        }
    }
}

/// The id that a file names, and its numbers.
pub(crate) fn open(kind: Kind, bytes: &[u8]) -> Result<(String, Vec<u8>), FileError> {
    let mut parts = bytes.splitn(2, |byte| *byte == b'\n');
    let heading = String::from_utf8_lossy(parts.next().unwrap_or_default());
    let mut words = heading.split_whitespace();
    let version = words.next().filter(|format| *format == kind.format()).and_then(|_| words.next()?.parse().ok());
    match version.zip(words.next()).ok_or(FileError::OtherFormat(kind))? {
        (VERSION, id) => decompress_to_vec_zlib_with_limit(parts.next().unwrap_or_default(), MOST_BYTES)
            .map(|numbers| (shorten(id, 40), numbers))
            .map_err(|_| FileError::Damaged),
        (version, _) => Err(FileError::Version(version)),
    }
}

#[cfg(any(test, feature = "train"))]
pub(super) fn seal(kind: Kind, id: &str, numbers: &[u8]) -> Vec<u8> {
    [format!("{} {VERSION} {id}\n", kind.format()).into_bytes(), miniz_oxide::deflate::compress_to_vec_zlib(numbers, 6)]
        .concat()
}

impl Network {
    /// Reads 16-bit weights, the low byte first.
    pub(super) fn from_bytes(shape: Shape, bytes: &[u8]) -> Result<Self, FileError> {
        let (pairs, odd) = bytes.as_chunks();
        let weights: Vec<i16> = pairs.iter().copied().map(i16::from_le_bytes).collect();
        let wrong = FileError::WrongSize { found: bytes.len(), expected: 2 * shape.weights() };
        Self::new(shape, &weights).filter(|_| odd.is_empty()).ok_or(wrong)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_cut_or_changed_number_is_noticed() {
        let numbers: Vec<u8> = (0..600_u32).map(|number| (number * number % 251) as u8).collect();
        let file = seal(Kind::Network, "toy", &numbers);
        assert_eq!(open(Kind::Network, &file), Ok(("toy".to_owned(), numbers.clone())));
        for place in 0..file.len() {
            assert!(open(Kind::Network, &file[..place]).is_err());
            let mut changed = file.clone();
            changed[place] ^= 4;
            assert!(open(Kind::Network, &changed).ok().is_none_or(|(_, read)| read == numbers));
        }
        assert_eq!(open(Kind::Run, &file), Err(FileError::OtherFormat(Kind::Run)));
        assert_eq!(open(Kind::Network, b"glassbox-network 2 toy\n"), Err(FileError::Version(2)));
    }
}
