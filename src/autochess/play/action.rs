//! What a player can do between fights, and its few letters in a record.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::BENCH;
use crate::autochess::hex::HALF;
use crate::autochess::set::Set;
use crate::locale::{Message, ToMessage, msg};

/// Where a player keeps a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Spot {
    /// One of its 28 hexes, from the front left.
    Board(u8),
    /// One of nine seats, from the left.
    Bench(u8),
}

impl Spot {
    /// The board, and then the bench.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..HALF).map(Self::Board).chain((0..BENCH as u8).map(Self::Bench))
    }

    /// Whether it is on the board.
    pub fn is_board(self) -> bool {
        matches!(self, Self::Board(_))
    }

    pub(super) fn number(self) -> usize {
        match self {
            Self::Board(place) => place.into(),
            Self::Bench(seat) => usize::from(HALF) + usize::from(seat),
        }
    }
}

/// One step of a player's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Action {
    /// The unit in this slot of the shop.
    Buy(u8),
    /// For what its copies cost. Its items come back.
    Sell(Spot),
    /// From the first to the second, in exchange for what is there.
    Move(Spot, Spot),
    /// Gives a spare item of this place in the set to a unit.
    Equip(u8, Spot),
    /// A new shop.
    Roll,
    /// Buys experience.
    Level,
    /// Keeps the shop for the next round, or lets it go again.
    Lock,
    /// Ends the turn.
    Ready,
}

/// Why an action changed nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Refusal(pub(super) Message);

impl ToMessage for Refusal {
    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

impl Action {
    /// As a bot writes it, such as `buy 2` or `move 28 3`.
    pub(in crate::autochess) fn write(self, set: &Set) -> String {
        match self {
            Self::Buy(slot) => format!("buy {slot}"),
            Self::Sell(spot) => format!("sell {}", spot.number()),
            Self::Move(from, to) => format!("move {} {}", from.number(), to.number()),
            Self::Equip(item, spot) => format!("equip {} {}", set.item(item).name, spot.number()),
            Self::Roll => "roll".to_owned(),
            Self::Level => "level".to_owned(),
            Self::Lock => "lock".to_owned(),
            Self::Ready => "ready".to_owned(),
        }
    }

    /// Reads what [`Action::write`] writes, in either case.
    pub(in crate::autochess) fn read(set: &Set, text: &str) -> Option<Self> {
        let (text, spot) = (text.to_lowercase(), |number: &str| Spot::all().nth(number.parse().ok()?));
        Some(match text.split_whitespace().collect::<Vec<_>>()[..] {
            ["buy", slot] => Self::Buy(slot.parse().ok()?),
            ["sell", from] => Self::Sell(spot(from)?),
            ["move", from, to] => Self::Move(spot(from)?, spot(to)?),
            ["equip", ref name @ .., to] => Self::Equip(set.find_item(&name.join(" ")).ok()?, spot(to)?),
            ["roll"] => Self::Roll,
            ["level"] => Self::Level,
            ["lock"] => Self::Lock,
            ["ready"] => Self::Ready,
            _ => return None,
        })
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Buy(slot) => write!(f, "b{slot}"),
            Self::Sell(spot) => write!(f, "s{}", spot.number()),
            Self::Move(from, to) => write!(f, "m{}-{}", from.number(), to.number()),
            Self::Equip(item, spot) => write!(f, "e{item}-{}", spot.number()),
            Self::Roll => f.write_str("r"),
            Self::Level => f.write_str("x"),
            Self::Lock => f.write_str("l"),
            Self::Ready => f.write_str("k"),
        }
    }
}

impl FromStr for Action {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let read = || {
            let (letter, rest) = text.split_at_checked(1)?;
            let numbers: Vec<u8> =
                rest.split_terminator('-').map(|number| number.parse::<u8>().ok()).collect::<Option<_>>()?;
            let spot = |number: u8| Spot::all().nth(number.into());
            Some(match (letter, &numbers[..]) {
                ("b", &[slot]) => Self::Buy(slot),
                ("s", &[from]) => Self::Sell(spot(from)?),
                ("m", &[from, to]) => Self::Move(spot(from)?, spot(to)?),
                ("e", &[item, to]) => Self::Equip(item, spot(to)?),
                ("r", []) => Self::Roll,
                ("x", []) => Self::Level,
                ("l", []) => Self::Lock,
                ("k", []) => Self::Ready,
                _ => return None,
            })
        };
        read().ok_or_else(|| Refusal(msg!("autochess-no-action")))
    }
}
