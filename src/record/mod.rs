//! Replays: a game's settings, seed and inputs, in a versioned JSON file.

mod any;
mod inputs;

use jiff::Timestamp;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

pub use any::AnyRecord;
pub use inputs::{InputLog, Playback};

use crate::files::MIB;
use crate::text::{self, shorten};

/// The format version that this build writes, and the newest that it reads.
pub const VERSION: u32 = 2;
/// The largest record file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * MIB;

/// The name of a seat that a person played.
pub const HUMAN: &str = "human";

const FORMAT: &str = "glassbox-record";

/// Why a record was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The file holds something else.
    #[error("not a Glassbox record: expected a JSON object with \"format\": \"glassbox-record\"")]
    NotARecord,
    /// A later Glassbox wrote it.
    #[error("the record has format version {0}, and this Glassbox reads up to {VERSION}; update Glassbox to open it")]
    Newer(u32),
    /// It was played under rules that a later Glassbox brought.
    #[error("the record was played under version {0} of its game's rules; update Glassbox to open it")]
    NewerRules(u32),
    /// It records another game than the one asked for.
    #[error("the record is of the game \"{found}\", not \"{wanted}\"")]
    OtherGame {
        /// The game that it names.
        found: String,
        /// The game that was asked for.
        wanted: &'static str,
    },
    /// It records a game that this Glassbox lacks.
    #[error("the record is of a game called \"{0}\", which this Glassbox does not have")]
    UnknownGame(String),
    /// It is cut off, or a value is missing or out of range.
    #[error("the record is damaged: {0}")]
    Damaged(String),
    /// Its inputs do not lead to the end that it states.
    #[error("the record does not replay to its stored end: {0}")]
    Diverged(String),
}

/// Settings that say which game they belong to.
pub trait GameSettings: Serialize + DeserializeOwned + Clone + std::fmt::Debug + Send + Sync {
    /// The game's name in records and on the command line.
    const GAME: &'static str;
    /// The version of the rules that new games are played under. Every earlier one stays, for its records.
    const RULES_VERSION: u32 = 1;
    /// How a game stood when it was saved. Replaying must reproduce it.
    type End: Serialize + DeserializeOwned + Clone + std::fmt::Debug + PartialEq + Send + Sync;
    /// What the players did.
    type Inputs: Serialize + DeserializeOwned + Clone + std::fmt::Debug + PartialEq;
}

/// One game, whole or left unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Record<S: GameSettings> {
    /// The version of its game's rules that it was played under.
    #[serde(default = "first_rules")]
    pub rules_version: u32,
    /// When it began.
    pub started: Timestamp,
    /// When the window last saved it, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<Timestamp>,
    /// Who sat in each seat: `human`, or the name of an AI level.
    pub players: Vec<String>,
    /// Whether an AI played some moves for a person.
    #[serde(default)]
    pub assisted: bool,
    /// The seed of everything random.
    pub seed: u64,
    /// The game's settings.
    pub settings: S,
    /// Where the inputs lead.
    pub end: S::End,
    /// What the players did.
    pub inputs: S::Inputs,
}

fn first_rules() -> u32 {
    1
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object")]
struct Header {
    format: Option<String>,
    version: Option<u32>,
    game: Option<String>,
    /// Read before the rest, whose shape other rules may change.
    #[serde(default = "first_rules", skip_serializing)]
    rules_version: u32,
}

impl<S: GameSettings> Record<S> {
    /// An unassisted game under the newest rules.
    pub(crate) fn new(
        started: Timestamp,
        players: Vec<String>,
        seed: u64,
        settings: S,
        end: S::End,
        inputs: S::Inputs,
    ) -> Self {
        let rules_version = S::RULES_VERSION;
        Self { rules_version, started, saved: None, players, assisted: false, seed, settings, end, inputs }
    }

    /// Reads a record's file. The game checks that it replays.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let text = text::without_comments(&text::decode(bytes));
        if !is_record(&text) {
            return Err(RecordError::NotARecord);
        }
        let damaged = |error: text::JsonError| RecordError::Damaged(error.to_string());
        let Header { format, version, game, rules_version } = text::from_json(&text).map_err(damaged)?;
        match (version, game) {
            _ if format.as_deref() != Some(FORMAT) => Err(RecordError::NotARecord),
            (None | Some(0), _) => Err(RecordError::Damaged("it states no format version".to_owned())),
            (Some(version), _) if version > VERSION => Err(RecordError::Newer(version)),
            (_, None) => Err(RecordError::Damaged("it names no game".to_owned())),
            (_, Some(game)) if game != S::GAME => {
                Err(RecordError::OtherGame { found: shorten(&game, 40), wanted: S::GAME })
            }
            _ if rules_version > S::RULES_VERSION => Err(RecordError::NewerRules(rules_version)),
            _ if rules_version == 0 => Err(RecordError::Damaged("rules versions count from 1".to_owned())),
            _ => text::from_json(&text).map_err(damaged),
        }
    }

    /// The text of the record's file.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(bound = "")]
        struct File<'a, S: GameSettings> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            record: &'a Record<S>,
        }
        let (format, game) = (Some(FORMAT.into()), Some(S::GAME.into()));
        let header = Header { format, version: Some(VERSION), game, rules_version: self.rules_version };
        let json = serde_json::to_string_pretty(&File { header, record: self });
        json.expect("a record has only string keys") + "\n"
    }

    /// A file name that sorts by time and that no other game is likely to have.
    pub fn file_name(&self) -> String {
        let time = self.started.strftime("%Y%m%d-%H%M%S-%3f");
        format!("{time}-{}-{}.json", S::GAME, self.seed)
    }
}

/// Whether `text` claims to be a record, sound or not.
pub(crate) fn is_record(text: &str) -> bool {
    text.contains(FORMAT) && text::without_comments(text).trim_start().starts_with('{')
}
