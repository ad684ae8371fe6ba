//! Grids and queues in JSON.

use std::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::text::{Rows, parse_queue};
use super::{MAX_QUEUE, ParseError, Problem};
use crate::locale::msg;
use crate::pairs::{Grid, Pair, Setup};
use crate::text::{from_json, quoted, shorten, without_comments};

pub(super) fn parse(input: &str) -> Result<Setup, ParseError> {
    let json = without_comments(input);
    if json.trim_start().starts_with('[') {
        let line = json.lines().take_while(|line| line.trim().is_empty()).count() + 1;
        return Err(Problem::Json(msg!("pairs-expected-json-object")).at(line, 1));
    }
    Ok(from_json(&json)?)
}

impl Serialize for Grid {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.rows().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Grid {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(RowsVisitor)
    }
}

struct RowsVisitor;

impl<'de> Visitor<'de> for RowsVisitor {
    type Value = Grid;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of up to 13 rows such as \"RRG...\"")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Grid, A::Error> {
        let (mut rows, mut number) = (Rows::default(), 0);
        while let Some(text) = list.next_element::<String>()? {
            number += 1;
            rows.read(&text).map_err(|(column, problem)| match problem {
                Problem::TooTall => A::Error::custom(problem),
                _ => A::Error::custom(msg!(
                    "pairs-row-number-row-character",
                    number,
                    column,
                    problem,
                    row = quoted(shorten(&text, 20))
                )),
            })?;
        }
        Ok(rows.grid())
    }
}

/// Reads `["RB", "GG"]`, `"RB,GG"` or `null`.
pub(in crate::pairs) fn deserialize_queue<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Pair>, D::Error> {
    deserializer.deserialize_any(QueueVisitor)
}

struct QueueVisitor;

impl<'de> Visitor<'de> for QueueVisitor {
    type Value = Vec<Pair>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of pairs such as [\"RB\", \"GG\"]")
    }

    fn visit_unit<E: Error>(self) -> Result<Vec<Pair>, E> {
        Ok(Vec::new())
    }

    fn visit_str<E: Error>(self, text: &str) -> Result<Vec<Pair>, E> {
        parse_queue(text).map_err(E::custom)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<Pair>, A::Error> {
        let mut queue = Vec::new();
        while let Some(pair) = list.next_element()? {
            queue.push(pair);
            if queue.len() > MAX_QUEUE {
                return Err(A::Error::custom(Problem::LongQueue));
            }
        }
        Ok(queue)
    }
}
