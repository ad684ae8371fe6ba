//! What a client and a server say to each other, as one JSON value in each text message of a WebSocket.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Secret;
use crate::game::{Networked, Player};
use crate::games::{GameKind, Listed};
use crate::locale::{Message, in_english};

/// It changes with anything in this module, and with any game's commands or news.
pub const VERSION: u32 = 1;
/// The longest message that a server reads. The film of a fall of 100 blocks fits.
pub const MOST_BYTES: usize = 384 * 1024;
/// The letters of a nickname.
pub const LONGEST_NAME: usize = 16;
/// How long a match waits for a player who has gone.
pub const GRACE: Duration = Duration::from_secs(40);

/// What a room is opened with.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Charter {
    /// The game's own options, which also say how many seats there are.
    pub options: Value,
    /// The fewest players that a match starts with.
    pub people: usize,
    /// The level or the rival that fills any other seats.
    pub ai: String,
    /// Whether players may ask the AI while they play.
    pub overlay: bool,
}

/// Why a client has come.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    /// To open the room, and take its first seat.
    Open(Charter),
    /// To take a free seat.
    Join,
    /// To go back to the seat that its token holds.
    Return,
    /// To watch.
    Watch,
}

/// The first message on each connection.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    /// The client's [`VERSION`].
    pub protocol: u32,
    /// The game that it expects.
    pub game: GameKind,
    /// Its version of that game's rules.
    pub rules: u32,
    /// What holds its seat. The client makes it up, so a greeting that is cut off can be said again.
    pub token: Secret,
    /// A nickname.
    pub name: String,
    /// Who plays, as a record names them.
    pub player: String,
    /// The game's [`Networked::Handling`].
    pub handling: Value,
    /// Why it has come.
    pub wish: Wish,
}

impl Hello {
    /// This build's.
    pub fn new<G: Listed>(
        token: Secret,
        name: &str,
        (player, handling): (Player, &<G as Networked>::Handling),
        wish: Wish,
    ) -> Self {
        let (name, player, handling) = (name.to_owned(), player.name().to_owned(), serde_json::json!(handling));
        Self { protocol: VERSION, game: G::KIND, rules: G::RULES_VERSION, token, name, player, handling, wish }
    }
}

/// What a player says between matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Whether they would start.
    pub is_ready: bool,
    /// What they give the others.
    pub handicap: u8,
}

/// From a client.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToServer {
    /// Its greeting.
    Hello(Box<Hello>),
    /// A choice, for the match after so many.
    Choose(u32, Choice),
    /// A command of the game, with its number.
    Play(u32, Value),
    /// Gives up the match of this number.
    Resign(u32),
    /// Gives up its seat, and any match.
    Leave,
    /// Asks for a [`ToClient::Pong`].
    Ping,
}

/// A player, as the room shows them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Present {
    /// Their nickname.
    pub name: String,
    /// What they have chosen.
    pub choice: Choice,
    /// Whether they are connected.
    pub is_here: bool,
    /// The matches that they have won here.
    pub wins: u32,
}

/// A room as it stands.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// Its players, in the order of the seats.
    pub players: Vec<Present>,
    /// The reader's place among them.
    pub own: Option<usize>,
    /// How many watch.
    pub spectators: usize,
    /// The matches that have been started.
    pub matches: u32,
    /// Whether the last is still going.
    pub is_playing: bool,
    /// The seat that it is waiting for, and the seconds that are left of its [`GRACE`].
    pub awaited: Option<(usize, u64)>,
    /// Its seats that an AI has taken over.
    pub stand_ins: Vec<usize>,
}

/// How a match began.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Start {
    /// Its number in the room, from 1.
    pub number: u32,
    /// When.
    pub started: Timestamp,
    /// The version of the rules.
    pub rules: u32,
    /// The room's options, with each seat's own choices.
    pub options: Value,
    /// A client is told 0 in a game that hides it.
    pub seed: u64,
    /// As a record names them.
    pub players: Vec<String>,
    /// Their nicknames.
    pub names: Vec<String>,
}

/// From the server. It has stored whatever it says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ToClient {
    /// The answer to a greeting.
    Welcome(Charter),
    /// The room, whenever it changes.
    Lobby(Lobby),
    /// A match, the reader's seat in it, and all of its news so far.
    Match(Box<Start>, Option<usize>, Value),
    /// What has happened since.
    News(Value),
    /// The match has ended. This is its record's file.
    Over(String),
    /// The answer to a ping.
    Pong,
    /// The last message has changed nothing.
    Refused {
        /// Why.
        cause: Message,
        /// The same in English, for a client that lacks the message.
        words: String,
        /// Whether the connection ends with it, and another would fare no better.
        is_final: bool,
    },
}

impl ToClient {
    pub(super) fn refused(cause: Message, is_final: bool) -> Self {
        Self::Refused { words: in_english(|| cause.to_string()), cause, is_final }
    }
}

pub(super) fn text_of(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("a message has only string keys")
}
