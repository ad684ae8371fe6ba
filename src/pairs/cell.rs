//! Colours, cells and pairs, and their letters.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Problem;
use super::format::notation;
use crate::locale::{Message, ToMessage};
use crate::text::shorten;

/// One of the five colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// `R`.
    Red,
    /// `G`.
    Green,
    /// `B`.
    Blue,
    /// `Y`.
    Yellow,
    /// `P`.
    Purple,
}

impl Colour {
    /// In the order that share links number them.
    pub const ALL: [Self; 5] = [Self::Red, Self::Green, Self::Blue, Self::Yellow, Self::Purple];

    /// Its capital letter.
    pub fn letter(self) -> char {
        ['R', 'G', 'B', 'Y', 'P'][self as usize]
    }

    /// Names it for the catalogue to choose by.
    pub(crate) fn name(self) -> &'static str {
        ["red", "green", "blue", "yellow", "purple"][self as usize]
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_uppercase())
    }
}

/// What one place in a field holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    /// `.`
    Empty,
    /// `O`: joins no group, and clears beside one.
    Nuisance,
    /// A coloured half.
    Colour(Colour),
}

impl Cell {
    /// Its letter in a text grid.
    pub fn letter(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Nuisance => 'O',
            Self::Colour(colour) => colour.letter(),
        }
    }

    /// Reads a letter of either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        match letter {
            '.' => Some(Self::Empty),
            'O' | 'o' => Some(Self::Nuisance),
            _ => Colour::from_letter(letter).map(Self::Colour),
        }
    }

    /// Three bits, one for each plane of a grid. Share links use the same numbers.
    pub(super) fn code(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Colour(colour) => colour as usize + 1,
            Self::Nuisance => 6,
        }
    }

    pub(super) fn from_code(code: usize) -> Option<Self> {
        match code {
            0 => Some(Self::Empty),
            6 => Some(Self::Nuisance),
            _ => Colour::ALL.get(code - 1).copied().map(Self::Colour),
        }
    }
}

/// Two halves that fall together. Written axis first, as in `RB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Pair {
    /// The half that the other turns around.
    pub axis: Colour,
    /// The other half.
    pub partner: Colour,
}

impl ToMessage for Pair {
    fn to_message(&self) -> Message {
        crate::falling::initials([self.axis, self.partner].map(Colour::letter))
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.axis.letter(), self.partner.letter())
    }
}

impl FromStr for Pair {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let letters = notation::plain(text);
        let mut cells = letters.chars().filter(|letter| !letter.is_whitespace()).map(notation::read_cell);
        match (cells.next(), cells.next(), cells.next()) {
            (Some(Ok(Cell::Colour(axis))), Some(Ok(Cell::Colour(partner))), None) => Ok(Self { axis, partner }),
            _ => Err(Problem::BadPair(shorten(text, 20))),
        }
    }
}

impl TryFrom<String> for Pair {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl From<Pair> for String {
    fn from(pair: Pair) -> Self {
        pair.to_string()
    }
}
