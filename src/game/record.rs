//! Replays: a game's settings, seed and inputs, in a versioned JSON file.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Game, HUMAN, Options};
use crate::files::MIB;
use crate::locale::{Message, ToMessage, msg};
use crate::text::{self, shorten};

/// The format version that this build writes, and the newest that it reads.
pub const VERSION: u32 = 2;
/// The largest record file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * MIB;

const FORMAT: &str = "glassbox-record";

/// Why a record was refused.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum RecordError {
    /// The file holds something else.
    NotARecord,
    /// A later Glassbox wrote it.
    Newer(u32),
    /// It was played under rules that a later Glassbox brought.
    NewerRules(u32),
    /// It records another game than the one asked for.
    OtherGame {
        /// The game that it names.
        found: String,
        /// The game that was asked for.
        wanted: &'static str,
    },
    /// It records a game that this Glassbox lacks.
    UnknownGame(String),
    /// It is cut off, or a value is missing or out of range.
    Damaged(Message),
    /// Its inputs do not lead to the end that it states.
    Diverged(Message),
}

impl ToMessage for RecordError {
    fn to_message(&self) -> Message {
        match self {
            Self::NotARecord => {
                msg!("record-not-glassbox-record")
            }
            Self::Newer(version) => msg!("record-format-version", version, newest = VERSION),
            Self::NewerRules(version) => {
                msg!("record-played-under", version)
            }
            Self::OtherGame { found, wanted } => msg!("record-game-not", found, wanted),
            Self::UnknownGame(game) => {
                msg!("record-game-called", game)
            }
            Self::Damaged(cause) => msg!("record-damaged", cause),
            Self::Diverged(cause) => msg!("record-does-not", cause),
        }
    }
}

/// One game, whole or left unfinished.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(bound = "")]
#[non_exhaustive]
pub struct Record<G: Game> {
    /// The version of its game's rules that it was played under.
    #[serde(default = "first_rules")]
    pub rules_version: u32,
    /// When it began.
    pub started: Timestamp,
    /// When the window last saved it, if it did.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub saved: Option<Timestamp>,
    /// Who sat in each seat: `human`, an AI level or a rival.
    pub players: Vec<String>,
    /// Whether an AI played some moves for a person.
    #[serde(default)]
    pub assisted: bool,
    /// The seed of everything random.
    pub seed: u64,
    /// Whether the seed was chosen, so that a restart deals the same game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub fixed_seed: bool,
    /// Who played it in a room, if it was played in one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub online: Option<Online>,
    /// The game's options.
    pub settings: G::Options,
    /// Where the inputs lead.
    pub end: G::End,
    /// What the players did.
    pub inputs: G::Log,
}

/// What a record keeps of a room.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Online {
    /// Each seat's nickname, which is empty for the server's AIs.
    pub names: Vec<String>,
    /// The seat that lost it by resigning or staying away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub conceded: Option<usize>,
    /// Whether that was by staying away.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub timed_out: bool,
    /// The seats that an AI had taken over by its end.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub stand_ins: Vec<usize>,
    /// The seat of whoever keeps this copy.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub own: Option<usize>,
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

impl<G: Game> Record<G> {
    /// An unassisted game under the newest rules, as it stands.
    pub fn new(game: &G, seed: u64, players: Vec<String>, started: Timestamp) -> Self {
        let (rules_version, settings, end, inputs) =
            (G::RULES_VERSION, game.options().clone(), game.end(), game.inputs());
        Self {
            rules_version,
            started,
            saved: None,
            players,
            assisted: false,
            seed,
            fixed_seed: false,
            online: None,
            settings,
            end,
            inputs,
        }
    }

    /// The same with the steps of `game`, which began as this one did.
    pub fn up_to(&self, game: &G) -> Self {
        let (players, settings) = (self.players.clone(), self.settings.clone());
        Self {
            saved: None,
            online: self.online.clone(),
            players,
            settings,
            end: game.end(),
            inputs: game.inputs(),
            ..*self
        }
    }

    pub(super) fn check_seats(&self) -> Result<(), Message> {
        let (seats, named) = (self.settings.seats(), self.players.len());
        if let Some(Online { names, conceded, own, .. }) = &self.online
            && (names.len() != seats || [conceded, own].into_iter().flatten().any(|seat| *seat >= seats))
        {
            return Err(msg!("record-online-seats", seats));
        }
        if seats == named { Ok(()) } else { Err(msg!("record-game-names-players", seats, named)) }
    }

    /// Its game before the first step, under the rules that it was played under, and the steps.
    pub fn rewound(&self) -> Result<(G, G::Steps), RecordError> {
        if self.rules_version > G::RULES_VERSION {
            return Err(RecordError::NewerRules(self.rules_version));
        }
        let game = G::under(self.rules_version, self.settings.clone(), self.seed).map_err(RecordError::Damaged)?;
        self.check_seats().and_then(|()| Ok((game, G::steps(self)?))).map_err(RecordError::Damaged)
    }

    /// Plays all of its steps, and checks that they are legal and lead to its end.
    pub fn replay(&self) -> Result<G, RecordError> {
        let ((mut game, steps), mut events) = (self.rewound()?, Vec::new());
        for inputs in steps {
            if let Err(cause) = game.step(&inputs, &mut events) {
                return Err(RecordError::Diverged(msg!(
                    "record-in-moment-cause",
                    cause,
                    moment = game.describe_moment()
                )));
            }
            events.clear();
        }
        let [reached, stored] = [&game.end(), &self.end].map(|end| serde_json::json!(end));
        match stored.as_object().into_iter().flatten().find(|(name, value)| reached[name] != **value) {
            Some((field, _)) => Err(RecordError::Diverged(msg!("record-moves-lead-other", field))),
            None if reached != stored => Err(RecordError::Diverged(msg!("record-moves-lead-another"))),
            None => Ok(game),
        }
    }

    /// The seat of whoever keeps it, or else the first that a person had.
    pub fn person(&self) -> Option<usize> {
        let own = self.online.as_ref().and_then(|online| online.own).filter(|seat| *seat < self.players.len());
        own.or_else(|| self.players.iter().position(|player| player == HUMAN))
    }

    /// Reads a record's file. The game checks that it replays.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        let text = text::without_comments(&text::decode(bytes));
        if !is_record(&text) {
            return Err(RecordError::NotARecord);
        }
        let damaged = |error: text::JsonError| RecordError::Damaged(error.to_message());
        let Header { format, version, game, rules_version } = text::from_json(&text).map_err(damaged)?;
        match (version, game) {
            _ if format.as_deref() != Some(FORMAT) => Err(RecordError::NotARecord),
            (None | Some(0), _) => Err(RecordError::Damaged(msg!("record-states-no-format"))),
            (Some(version), _) if version > VERSION => Err(RecordError::Newer(version)),
            (_, None) => Err(RecordError::Damaged(msg!("record-names-no-game"))),
            (_, Some(game)) if game != G::ID => {
                Err(RecordError::OtherGame { found: shorten(&game, 40), wanted: G::ID })
            }
            _ if rules_version > G::RULES_VERSION => Err(RecordError::NewerRules(rules_version)),
            _ if rules_version == 0 => Err(RecordError::Damaged(msg!("record-rules-versions-count"))),
            _ => text::from_json(&text).map_err(damaged),
        }
    }

    /// The text of the record's file.
    pub fn to_json(&self) -> String {
        #[derive(Serialize)]
        #[serde(bound = "")]
        struct File<'a, G: Game> {
            #[serde(flatten)]
            header: Header,
            #[serde(flatten)]
            record: &'a Record<G>,
        }
        let (format, game) = (Some(FORMAT.into()), Some(G::ID.into()));
        let header = Header { format, version: Some(VERSION), game, rules_version: self.rules_version };
        let json = serde_json::to_string_pretty(&File { header, record: self });
        json.expect("a record has only string keys") + "\n"
    }

    /// A file name that sorts by time and that no other game is likely to have.
    pub fn file_name(&self) -> String {
        let time = self.started.strftime("%Y%m%d-%H%M%S-%3f");
        format!("{time}-{}-{}.json", G::ID, self.seed)
    }
}

/// Whether `text` claims to be a record, sound or not.
pub(crate) fn is_record(text: &str) -> bool {
    text.contains(FORMAT) && text::without_comments(text).trim_start().starts_with('{')
}
