//! Weights as files, and as the vectors that a tuner moves.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::locale::{Message, ToMessage, msg};
use crate::text::{from_json, without_comments};

/// Seeds up to this one are kept for measuring, and no tuning game has one.
pub(crate) const HELD_OUT: u16 = 1000;

/// Seeds that deal none of those games, in any game: capsules' numbers repeat after the last.
#[cfg(any(test, feature = "train"))]
pub(crate) const TRAINING_SEEDS: std::ops::RangeInclusive<u64> = HELD_OUT as u64 + 1..=32_766;

/// The version of a file of weights or of a tuning run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u32", into = "u32")]
pub(crate) struct Version;

impl TryFrom<u32> for Version {
    type Error = Message;

    fn try_from(version: u32) -> Result<Self, Message> {
        if version == 1 { Ok(Self) } else { Err(msg!("insight-glassbox-reads-version", version)) }
    }
}

impl From<Version> for u32 {
    fn from(_: Version) -> Self {
        1
    }
}

/// An AI's weights: whole numbers, each named by its path in JSON. The default is the built-in set.
pub trait Tunable: Serialize + DeserializeOwned + Default + Copy + Send + Sync {
    /// Whose they are.
    const GAME: &str;
    /// No weight may be larger than this either way, or sums could overflow.
    const LIMIT: i16;
    /// Those that tuning leaves alone.
    const FIXED: &[&str];

    /// Reads a file of weights, or says where it is wrong.
    fn read(text: &str) -> Result<Self, Message> {
        let weights: Self = from_json(&without_comments(text)).map_err(|error| error.to_message())?;
        weights.check().map(|()| weights)
    }

    /// Names a weight that is over the limit, if one is.
    fn check(&self) -> Result<(), Message> {
        match self.named().into_iter().find(|(_, weight)| weight.abs() > Self::LIMIT.into()) {
            Some((name, weight)) => Err(msg!("insight-expected", name, weight, limit = Self::LIMIT)),
            None => Ok(()),
        }
    }

    /// Every weight, in the order of the names.
    fn named(&self) -> Vec<(String, f64)> {
        let mut named = Vec::new();
        visit(&mut as_json(self), "", &mut |name, weight| {
            named.extend(weight.as_f64().map(|weight| (name.to_owned(), weight)))
        });
        named
    }

    /// The same with some weights replaced, each rounded and held within the limit.
    fn with(&self, changes: &[(String, f64)]) -> Self {
        let mut json = as_json(self);
        visit(&mut json, "", &mut |name, weight| {
            if let Some((_, changed)) = changes.iter().find(|(other, _)| other == name) {
                *weight = (changed.round() as i16).clamp(-Self::LIMIT, Self::LIMIT).into();
            }
        });
        serde_json::from_value(json).expect("only numbers have changed")
    }
}

fn as_json(weights: &impl Serialize) -> Value {
    serde_json::to_value(weights).expect("weights have only string keys")
}

fn visit(json: &mut Value, path: &str, each: &mut impl FnMut(&str, &mut Value)) {
    match json {
        Value::Object(fields) => {
            for (name, field) in fields.iter_mut().filter(|(name, _)| *name != "version") {
                visit(field, format!("{path}.{name}").trim_start_matches('.'), each);
            }
        }
        weight => each(path, weight),
    }
}
