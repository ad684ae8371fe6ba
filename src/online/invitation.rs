//! The link to a room: its server, its game and its id.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::game::{FieldError, Fields, link};
use crate::games::GameKind;
use crate::locale::{Message, msg};
use crate::text::quote;

/// 128 random bits: the id of a room, or the token that holds a seat. It is written as 32 hexadecimal digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Secret(pub u128);

impl Secret {
    /// A new one, from the system's generator.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn fresh() -> Self {
        let mut bytes = [0; 16];
        rand::TryRng::try_fill_bytes(&mut rand::rngs::SysRng, &mut bytes).expect("the system has random numbers");
        Self(u128::from_le_bytes(bytes))
    }
}

impl fmt::Display for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:032x}", self.0)
    }
}

impl FromStr for Secret {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        u128::from_str_radix(text, 16)
            .ok()
            .filter(|_| text.len() == 32)
            .map(Self)
            .ok_or_else(|| msg!("online-expected-secret"))
    }
}

/// Where a server is, as `http://HOST/` or `https://HOST/PATH/`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address(String);

impl Address {
    /// The host and its port, to show.
    pub fn host(&self) -> &str {
        self.0.split('/').nth(2).unwrap_or_default()
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl FromStr for Address {
    type Err = Message;

    /// It takes no sign that could make one host look like another, as `@` can.
    fn from_str(text: &str) -> Result<Self, Message> {
        let bare = link::unquoted(text).split(['#', '?']).next().unwrap_or_default().trim_end_matches("index.html");
        let (scheme, rest) = bare.split_once("://").unwrap_or(("http", bare));
        let (host, path) = rest.split_once('/').unwrap_or((rest, ""));
        let is_plain =
            |part: &str, more: &str| part.chars().all(|sign| sign.is_ascii_alphanumeric() || more.contains(sign));
        let scheme = match &*scheme.to_ascii_lowercase() {
            _ if host.is_empty() || rest.len() > 200 || !is_plain(host, ".-_:[]") || !is_plain(path, "/.-_~%") => None,
            "http" | "ws" => Some("http"),
            "https" | "wss" => Some("https"),
            _ => None,
        };
        let scheme = scheme.ok_or_else(|| msg!("online-expected-address", text = quote(bare, 60)))?;
        Ok(Self(format!("{}/", format!("{scheme}://{}/{path}", host.to_ascii_lowercase()).trim_end_matches('/'))))
    }
}

macro_rules! as_text {
    ($($name:ty),+) => {$(
        impl TryFrom<String> for $name {
            type Error = Message;

            fn try_from(text: String) -> Result<Self, Message> {
                text.parse()
            }
        }

        impl From<$name> for String {
            fn from(value: $name) -> Self {
                value.to_string()
            }
        }
    )+};
}
as_text!(Secret, Address);

/// All that it takes to find a room. It holds no seat, so it can be sent to anybody.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Invitation {
    /// Where the room is.
    pub server: Address,
    /// What is played there.
    pub game: GameKind,
    /// Its id.
    pub room: Secret,
}

impl Invitation {
    pub(crate) fn of_link(text: &str, game: GameKind, fields: &Fields) -> Result<Self, FieldError> {
        if link::unquoted(text).starts_with('#') {
            return Err(msg!("online-link-lacks-server").into());
        }
        let room = fields.read("room", str::parse)?.ok_or_else(|| msg!("online-expected-secret"))?;
        Ok(Self { server: text.parse()?, game, room })
    }

    /// What to send to a friend.
    pub fn link(&self) -> String {
        let fields = [("room".to_owned(), self.room.to_string())].into_iter().collect();
        format!("{}{}", self.server, link::write(self.game.name(), &fields).expect("it is short"))
    }

    /// The address of its WebSocket. It has the room's id, so that a proxy can route by that.
    pub fn socket(&self) -> String {
        format!("{}rooms/{}", self.server.0.replacen("http", "ws", 1), self.room)
    }
}
