//! The named parts of a score, and the weights that a person may lay over them.

use std::collections::BTreeMap;
use std::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::locale::{Key, Message, ToMessage, msg};

/// What a term means, for people.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TermInfo {
    /// Its key in JSON.
    pub name: &'static str,
    /// Its message, which has the forms `inline` and `help`.
    pub words: Key,
}

impl TermInfo {
    /// Its name on screen.
    pub fn label(&self) -> Message {
        self.words.to_message()
    }

    /// The name on screen of any term. One that a glossary lacks is an outside bot's, and shows as the bot wrote it.
    pub(crate) fn label_of(name: &str, glossary: &[Self]) -> Message {
        let bots = || match name {
            "score" => msg!("bot-term-score"),
            "the rest" => msg!("bot-term-rest"),
            _ => name.to_message(),
        };
        glossary.iter().find(|term| term.name == name).map_or_else(bots, Self::label)
    }

    /// Its name in the middle of a sentence.
    pub fn inline(&self) -> Message {
        self.label().form("inline")
    }

    /// How it is worked out.
    pub fn help(&self) -> Message {
        self.label().form("help")
    }
}

/// Named values in a fixed order. In JSON, an object.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Terms(Vec<(String, f64)>);

impl Terms {
    /// Names each value after the entry in the same place.
    pub fn new<const N: usize>(glossary: &[TermInfo; N], values: [impl Into<f64>; N]) -> Self {
        Self(glossary.iter().zip(values).map(|(term, value)| (term.name.to_owned(), value.into())).collect())
    }

    /// The same, less those of `optional` that do not apply.
    pub(crate) fn where_they_apply(mut self, optional: &[(&str, bool)]) -> Self {
        self.0.retain(|(name, _)| !optional.contains(&(name.as_str(), false)));
        self
    }

    /// The value of a term; 0 if there is none of that name.
    pub fn get(&self, name: &str) -> f64 {
        self.iter().find(|(known, _)| *known == name).map_or(0.0, |(_, value)| value)
    }

    /// The entries of a glossary that are among them.
    pub(crate) fn described<'a>(&self, glossary: &'a [TermInfo]) -> impl Iterator<Item = &'a TermInfo> {
        glossary.iter().filter(|term| self.iter().any(|(name, _)| name == term.name))
    }

    /// Names and values, in order.
    pub fn iter(&self) -> impl Iterator<Item = (&str, f64)> {
        self.0.iter().map(|(name, value)| (name.as_str(), *value))
    }

    /// The score that these terms make.
    pub fn sum(&self) -> f64 {
        self.iter().map(|(_, value)| value).sum()
    }

    pub(super) fn scale(&mut self, emphasis: &Emphasis) {
        for (name, value) in &mut self.0 {
            *value *= emphasis.get(name);
        }
    }
}

impl FromIterator<(String, f64)> for Terms {
    fn from_iter<I: IntoIterator<Item = (String, f64)>>(terms: I) -> Self {
        Self(terms.into_iter().collect())
    }
}

impl Serialize for Terms {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct InOrder;

        impl<'de> Visitor<'de> for InOrder {
            type Value = Terms;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("an object of names and numbers")
            }

            fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Terms, A::Error> {
                std::iter::from_fn(|| map.next_entry().transpose()).collect::<Result<_, _>>().map(Terms)
            }
        }

        deserializer.deserialize_map(InOrder)
    }
}

/// A multiplier for each term; 1 unless set.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Emphasis(BTreeMap<String, f64>);

impl Emphasis {
    /// The multiplier of a term.
    pub fn get(&self, name: &str) -> f64 {
        self.0.get(name).copied().unwrap_or(1.0)
    }

    /// Sets the multiplier of a term.
    pub fn set(&mut self, name: &str, multiplier: f64) {
        if multiplier == 1.0 {
            self.0.remove(name);
        } else {
            self.0.insert(name.to_owned(), multiplier);
        }
    }
}
