//! Named values as text, as a link or the command line gives them.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use clap::ValueEnum;
use miniz_oxide::inflate::{self, TINFLStatus};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::files::MIB;
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use crate::text;

/// A field that `glassbox play` takes as `--name`.
#[derive(Clone, Copy, Debug)]
pub struct Flag {
    /// The field's name.
    pub name: &'static str,
    /// Its line in `--help`.
    pub help: Key,
    /// Whether it makes a position, and so cannot go with one that is given.
    pub replaces_input: bool,
}

/// Why some fields open nothing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
pub struct FieldError {
    /// The field that is wrong, unless it is how they go together.
    pub field: Option<&'static str>,
    /// What is wrong.
    pub cause: Message,
}

impl From<Message> for FieldError {
    fn from(cause: Message) -> Self {
        Self { field: None, cause }
    }
}

impl ToMessage for FieldError {
    fn to_message(&self) -> Message {
        match self.field {
            Some(field) => msg!("link-wrong-field", field, cause = self.cause),
            None => self.cause.clone(),
        }
    }
}

/// Named values, in the order that they were set.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Fields(Vec<(String, String)>);

impl FromIterator<(String, String)> for Fields {
    fn from_iter<I: IntoIterator<Item = (String, String)>>(fields: I) -> Self {
        Self(fields.into_iter().collect())
    }
}

impl Fields {
    /// Each name with its value.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().map(|(name, value)| (name.as_str(), value.as_str()))
    }

    /// Whether one has this name.
    pub fn has(&self, name: &str) -> bool {
        self.iter().any(|(known, _)| known == name)
    }

    /// Adds one. Of two with the same name, the later counts.
    pub fn set(&mut self, name: &str, value: impl Display) {
        self.0.push((name.to_owned(), value.to_string()));
    }

    /// Adds one, if there is a value.
    pub fn set_some(&mut self, name: &str, value: Option<impl Display>) {
        value.into_iter().for_each(|value| self.set(name, value));
    }

    /// Adds each seat's handicap, unless nobody has one.
    pub(crate) fn set_handicaps(&mut self, handicaps: &[u8]) {
        let list = || handicaps.iter().map(u8::to_string).collect::<Vec<_>>().join("-");
        self.set_some("handicaps", (!is_even(handicaps)).then(list));
    }

    /// Reads what [`Fields::set_handicaps`] wrote.
    pub(crate) fn handicaps<const SEATS: usize>(&self, most: u8) -> Result<[u8; SEATS], FieldError> {
        let read = |text: &str| {
            let each: Vec<u8> = text.split('-').take(SEATS + 1).map(number(0..=most)).collect::<Result<_, _>>()?;
            each.try_into().map_err(|_| msg!("fields-expected-handicaps", seats = SEATS))
        };
        Ok(self.read("handicaps", read)?.unwrap_or([0; SEATS]))
    }

    /// Adds something large, as deflated JSON in URL-safe base64.
    pub fn pack(&mut self, name: &str, value: &impl Serialize) {
        let json = serde_json::to_vec(value).expect("what is packed has only string keys");
        self.set(name, URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(&json, 9)));
    }

    /// The value of this name by `read`, if there is one.
    pub fn read<T, E: ToMessage>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Result<T, E>,
    ) -> Result<Option<T>, FieldError> {
        let value = self.0.iter().rev().find(|(known, _)| known == name);
        value
            .map(|(_, value)| read(value))
            .transpose()
            .map_err(|cause| FieldError { field: Some(name), cause: cause.to_message() })
    }

    /// Reads what [`Fields::pack`] wrote, up to 1 MiB of it.
    pub fn unpack<T: DeserializeOwned>(&self, name: &'static str) -> Result<Option<T>, FieldError> {
        self.read(name, |packed| {
            let damaged = || msg!("fields-cut-off-damaged");
            let bytes = URL_SAFE_NO_PAD.decode(packed).map_err(|_| damaged())?;
            let json = inflate::decompress_to_vec_with_limit(&bytes, MIB).map_err(|error| match error.status {
                TINFLStatus::HasMoreOutput => msg!("fields-unpacks-more-than"),
                _ => damaged(),
            })?;
            text::from_json(&text::decode(&json)).map_err(|error| error.problem)
        })
    }
}

/// Whether no seat has a handicap.
pub(crate) fn is_even(handicaps: &[u8]) -> bool {
    handicaps.iter().all(|handicap| *handicap == 0)
}

/// A choice as it is typed.
pub(crate) fn name_of(value: &impl ValueEnum) -> String {
    value.to_possible_value().map(|value| value.get_name().to_owned()).unwrap_or_default()
}

/// Reads one of some choices, in either case.
pub(crate) fn choice<T: ValueEnum>(text: &str) -> Result<T, Message> {
    let choices = || Message::list(Separator::Comma, T::value_variants().iter().map(name_of));
    T::from_str(text.trim(), true).map_err(|_| msg!("fields-expected-one", choices = choices()))
}

/// A reader of numbers in a range.
pub(crate) fn number<T: FromStr + PartialOrd + ToMessage>(
    range: RangeInclusive<T>,
) -> impl Fn(&str) -> Result<T, Message> {
    move |text| {
        let number = text.trim().parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| msg!("fields-expected-least-to-most", least = range.start(), most = range.end()))
    }
}
