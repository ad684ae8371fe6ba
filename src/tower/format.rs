//! Reading and writing towers: a text grid, top first, or JSON, bottom first.

use std::fmt;
use std::str::FromStr;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Layer, MAX_LAYERS, SLOTS, Tower};
use crate::files::MIB;
use crate::text;

/// The largest position that is read, in bytes.
pub const MAX_POSITION_BYTES: usize = MIB;

/// A problem and its place in the input.
pub type ParseError = crate::text::Located<Problem>;

/// What is wrong with a tower.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// The input is blank, or every layer is empty.
    #[error("the tower is empty; expected lines of three from # and ., or a JSON object with `layers`")]
    NoBlocks,
    /// The input is over the size limit.
    #[error("the position is larger than the limit of 1 MiB")]
    TooLarge,
    /// The input has zero bytes.
    #[error("{}", text::ZERO_BYTES)]
    ZeroBytes,
    /// A character is not a slot.
    #[error("{0:?} is not a slot; expected # for a block or . for a gap")]
    BadSlot(char),
    /// A layer has this many slots.
    #[error("expected 3 slots in the layer, found {0}")]
    LayerWidth(usize),
    /// This layer is empty, and has another over it.
    #[error("layer {} is empty, so the layers above it would float; expected a block in it", .0 + 1)]
    Floating(usize),
    /// There are too many layers.
    #[error("the tower is too tall; expected at most {MAX_LAYERS} layers")]
    TooTall,
    /// The JSON is malformed, or a value in it is wrong.
    #[error("{0}")]
    Json(String),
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
            .map_err(|error| Problem::Json(error.message).at(error.line, error.column));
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
