//! Colours, cells and capsules, and their letters.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Problem;
use crate::locale::{Message, ToMessage};
use crate::text::shorten;

/// One of the three colours. In JSON, the small letter of a half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Colour {
    /// `Y`.
    #[serde(rename = "y")]
    Yellow,
    /// `R`.
    #[serde(rename = "r")]
    Red,
    /// `B`.
    #[serde(rename = "b")]
    Blue,
}

impl Colour {
    /// In the order that the generator numbers them.
    pub const ALL: [Self; 3] = [Self::Yellow, Self::Red, Self::Blue];

    /// Its capital letter.
    pub fn letter(self) -> char {
        ['Y', 'R', 'B'][self as usize]
    }

    /// Names it for the catalogue to choose by.
    pub(super) fn name(self) -> &'static str {
        ["yellow", "red", "blue"][self as usize]
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }
}

/// Where a half's partner is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// `<`.
    Left,
    /// `>`.
    Right,
    /// `^`.
    Above,
    /// `v`.
    Below,
}

impl Side {
    /// All four.
    pub const ALL: [Self; 4] = [Self::Left, Self::Right, Self::Above, Self::Below];

    /// Its mark in `links`.
    pub fn mark(self) -> char {
        ['<', '>', '^', 'v'][self as usize]
    }

    /// The side on which the partner has this half.
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 1]
    }

    /// The place on this side of `(x, y)`. It may lie outside the bottle.
    pub fn of(self, x: usize, y: usize) -> (usize, usize) {
        let (dx, dy) = [(-1, 0), (1, 0), (0, 1), (0, -1)][self as usize];
        (x.wrapping_add_signed(dx), y.wrapping_add_signed(dy))
    }
}

/// What one place in a bottle holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// `.`
    Empty,
    /// A capital letter. It never falls.
    Virus(Colour),
    /// A small letter: half of a capsule, and the side of its partner if it still has one.
    Half(Colour, Option<Side>),
}

impl Cell {
    /// Its letter in a grid.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Virus(colour) => colour.letter(),
            Self::Half(colour, _) => colour.letter().to_ascii_lowercase(),
        }
    }

    /// Its colour, unless it is empty.
    pub fn colour(self) -> Option<Colour> {
        match self {
            Self::Empty => None,
            Self::Virus(colour) | Self::Half(colour, _) => Some(colour),
        }
    }
}

/// Two halves, the left one first as it appears. Written as in `RB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Capsule(pub [Colour; 2]);

impl ToMessage for Capsule {
    fn to_message(&self) -> Message {
        crate::falling::initials(self.0.map(Colour::letter))
    }
}

impl fmt::Display for Capsule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.0[0].letter(), self.0[1].letter())
    }
}

impl FromStr for Capsule {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let colours: Option<Vec<Colour>> = text.trim().chars().take(3).map(Colour::from_letter).collect();
        colours
            .and_then(|colours| colours.try_into().ok())
            .map(Self)
            .ok_or_else(|| Problem::BadCapsule(shorten(text, 20)))
    }
}

impl TryFrom<String> for Capsule {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Capsule> for String {
    fn from(capsule: Capsule) -> Self {
        capsule.to_string()
    }
}
