//! Reading and writing towers: a text grid, top first, or JSON, bottom first.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Layer, MAX_LAYERS, SLOTS, Tower};
use crate::files::MIB;
use crate::locale::{Message, ToMessage, msg};
use crate::text::{self, quoted};

/// The largest position that is read, in bytes.
pub const MAX_POSITION_BYTES: usize = MIB;

/// A problem and its place in the input.
pub type ParseError = crate::text::Located<Problem>;

/// What is wrong with a tower.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Problem {
    /// The input is blank, or every layer is empty.
    NoBlocks,
    /// The input is over the size limit.
    TooLarge,
    /// The input has zero bytes.
    ZeroBytes,
    /// A character is not a slot.
    BadSlot(char),
    /// A layer has this many slots.
    LayerWidth(usize),
    /// This layer is empty, and has another over it.
    Floating(usize),
    /// There are too many layers.
    TooTall,
    /// The JSON is malformed, or a value in it is wrong.
    Json(Message),
}

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        match self {
            Self::NoBlocks => {
                msg!("tower-empty-expected")
            }
            Self::TooLarge => msg!("tower-position-larger-than"),
            Self::ZeroBytes => text::ZERO_BYTES.to_message(),
            Self::BadSlot(letter) => {
                msg!("tower-not-slot-expected", letter = quoted(letter))
            }
            Self::LayerWidth(found) => msg!("tower-expected-3-slots", found),
            Self::Floating(layer) => msg!("tower-layer-empty-layers", layer = layer + 1),
            Self::TooTall => msg!("tower-too-tall", max_layers = MAX_LAYERS),
            Self::Json(cause) => cause.to_message(),
        }
    }
}

impl Problem {
    fn at(self, line: usize, column: usize) -> ParseError {
        ParseError { line, column, problem: self }
    }
}

/// Reads one layer. An error comes with its column.
fn parse_layer(line: &str) -> Result<Layer, (usize, Problem)> {
    let slot = |letter| if matches!(letter, '#' | '.') { Ok(letter == '#') } else { Err(Problem::BadSlot(letter)) };
    text::read_row(line, SLOTS, slot, Problem::LayerWidth).map(|slots| Layer(std::array::from_fn(|slot| slots[slot])))
}

/// `#` is a block too, so it starts a comment only if words follow it at once.
fn is_comment(line: &str) -> bool {
    let Some(words) = line.trim_start().strip_prefix('#') else { return text::is_comment(line) };
    words.trim_start().starts_with(char::is_alphanumeric)
        && words.chars().filter(|letter| letter.is_alphanumeric()).count() >= SLOTS
}

fn parse_grid(input: &str) -> Result<Tower, ParseError> {
    let is_layer = |line: &str| !is_comment(line) && !text::is_rule(line);
    let (mut lines, mut layers) = (Vec::new(), Vec::new());
    for (number, line) in (1..).zip(input.lines()).filter(|(_, line)| is_layer(line)) {
        let layer = parse_layer(line).map_err(|(column, problem)| problem.at(number, column))?;
        if layer != Layer::EMPTY || !layers.is_empty() {
            layers.push(layer);
            lines.push(number);
        }
        if layers.len() > MAX_LAYERS {
            return Err(Problem::TooTall.at(number, 1));
        }
    }
    layers.reverse();
    Tower::new(layers).map_err(|problem| match problem {
        Problem::Floating(layer) => problem.at(lines[lines.len() - 1 - layer], 1),
        _ => problem.at(1, 1),
    })
}

impl FromStr for Tower {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object with `layers`")]
        struct Position {
            layers: Tower,
        }
        if input.len() > MAX_POSITION_BYTES {
            return Err(Problem::TooLarge.at(1, 1));
        }
        if let Some((line, column)) = text::first_zero(input) {
            return Err(Problem::ZeroBytes.at(line, column));
        }
        let input = text::tidy(input);
        let json = text::without_comments(&input);
        if !json.trim_start().starts_with(['{', '[']) {
            return parse_grid(&input);
        }
        let position = text::from_json::<Position>(&json)
            .map_err(|error| Problem::Json(error.problem).at(error.line, error.column));
        Ok(position?.layers)
    }
}

/// The text grid, top first.
impl fmt::Display for Tower {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.layers().iter().rev().try_for_each(|layer| writeln!(f, "{layer}"))
    }
}

/// A list of layers, bottom first.
impl Serialize for Tower {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.layers().iter().map(Layer::to_string))
    }
}

impl<'de> Deserialize<'de> for Layer {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        parse_layer(&String::deserialize(deserializer)?).map_err(|(_, problem)| D::Error::custom(problem))
    }
}

impl<'de> Deserialize<'de> for Tower {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(Vec::deserialize(deserializer)?).map_err(D::Error::custom)
    }
}
