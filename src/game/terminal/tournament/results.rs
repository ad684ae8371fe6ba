//! A tournament's file: a line for each game, added as it ends. Such files can be joined end to end.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use serde::{Deserialize, Serialize};

use crate::files::{self, MIB};
use crate::game::Game;
use crate::game::terminal::{Failure, output};
use crate::insight::tuning::Version;
use crate::locale::{Message, ToMessage, msg};
use crate::text::{Located, decode, from_json, is_comment, quoted, shorten};

const MAX_BYTES: usize = 256 * MIB;

/// How a game ended for the first of its two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Ending {
    Win,
    Draw,
    Loss,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a game of a tournament")]
pub(super) struct Played {
    pub version: Version,
    pub game: String,
    pub rules_version: u32,
    pub seed: u64,
    /// In the order of the alphabet.
    pub sides: [String; 2],
    pub result: Ending,
    /// Why the loser forfeited, if it did, in English.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub forfeit: Option<String>,
}

/// It is locked for as long as this lives.
pub(super) struct Results(File);

fn lock(path: &Path) -> io::Result<File> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    match file.try_lock() {
        Err(std::fs::TryLockError::WouldBlock) => Err(io::Error::other(msg!("cli-results-busy"))),
        // Where there are no locks, it is the person's affair.
        _ => Ok(file),
    }
}

impl Results {
    /// Opens or makes the file, and gives its games. One that is refused is left as it is.
    pub fn open<G: Game>(path: &Path) -> Result<(Self, Vec<Played>), Failure> {
        let refuse = |cause: Message| Failure::bad_input(msg!("cli-results-unusable", path = path.display(), cause));
        let unusable = |error: io::Error| refuse(error.to_message());
        let mut file = lock(path).map_err(unusable)?;
        let bytes = files::read_limited(&file, MAX_BYTES).map_err(unusable)?;
        let (text, mut games, mut whole) = (decode(&bytes), Vec::new(), String::new());
        for (number, line) in (1..).zip(text.split_inclusive('\n')) {
            // Each of several files that were joined may have begun with a byte-order mark.
            let json = line.trim().trim_start_matches('\u{feff}');
            match from_json::<Played>(json) {
                _ if json.is_empty() || is_comment(json) => {}
                Ok(game) if game.game != G::ID => {
                    let found = quoted(shorten(&game.game, 40));
                    return Err(refuse(msg!("cli-results-other-game", line = number, found, wanted = G::ID)));
                }
                Ok(game) if game.rules_version != G::RULES_VERSION => {
                    return Err(refuse(msg!("cli-results-other-rules", line = number, version = game.rules_version)));
                }
                Ok(game) => games.push(game),
                Err(_) if !line.ends_with('\n') && !games.is_empty() => {
                    output::remark(msg!("cli-results-cut-off", path = path.display()));
                    continue;
                }
                Err(error) => return Err(refuse(Located { line: number, ..error }.to_message())),
            }
            whole.extend([line.trim_end_matches('\n'), "\n"]);
        }
        // Lines can be added only to whole lines of UTF-8.
        if whole.as_bytes() != bytes {
            // Windows replaces no file that is open.
            drop(file);
            file = files::write_atomically(path, whole.as_bytes()).and_then(|()| lock(path)).map_err(unusable)?;
        }
        Ok((Self(file), games))
    }

    pub fn add(&mut self, game: &Played) -> Result<(), Failure> {
        let line = format!("{}\n", serde_json::to_string(game).expect("a game has only string keys"));
        self.0.write_all(line.as_bytes()).map_err(|cause| Failure::machine(msg!("cli-cannot-save-result", cause)))
    }
}
