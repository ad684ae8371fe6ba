//! Something to tell a person, in no language yet.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::Catalogue;

/// The key of a message that has no arguments, for constants.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(pub &'static str);

/// Something to tell a person. [`Display`](fmt::Display) gives its words, and serde its key and arguments.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Message(pub(super) Content);

pub(super) type Name = Cow<'static, str>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Content {
    #[default]
    Empty,
    Keyed {
        key: Name,
        form: Option<Name>,
        arguments: Vec<(Name, Message)>,
    },
    /// A name or a quotation, which is the same in every language.
    Verbatim(String),
    Number {
        value: f64,
        /// `None` shows as many as it takes.
        decimals: Option<u8>,
    },
    List(Separator, Vec<Message>),
}

// Numbers are never NaN: see `Message::number`.
impl Eq for Message {}

/// What stands between the parts of a list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Separator {
    /// A comma.
    Comma,
    /// The word "and".
    And,
    /// The word "or".
    Or,
    /// A raised dot, between the facts of a line.
    Dot,
    /// What parts two sentences.
    Sentence,
    /// A line break.
    Line,
}

impl Message {
    /// The message of this key. One that the catalogue lacks shows as its key.
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self(Content::Keyed { key: key.into(), form: None, arguments: Vec::new() })
    }

    /// The same with one more argument.
    #[must_use]
    pub fn with(mut self, name: &'static str, value: &(impl ToMessage + ?Sized)) -> Self {
        if let Content::Keyed { arguments, .. } = &mut self.0 {
            arguments.push((name.into(), value.to_message()));
        }
        self
    }

    /// Another form of the same message, such as `inline` for the middle of a sentence. Forms are Fluent's
    /// attributes. A message that lacks the form keeps its usual words.
    #[must_use]
    pub fn form(mut self, name: &'static str) -> Self {
        if let Content::Keyed { form, .. } = &mut self.0 {
            *form = Some(name.into());
        }
        self
    }

    /// Text that is not ours to translate: a name, a quotation or the system's own words.
    pub fn verbatim(text: impl fmt::Display) -> Self {
        let text = text.to_string();
        Self(if text.is_empty() { Content::Empty } else { Content::Verbatim(text) })
    }

    pub(super) fn number(value: f64, decimals: Option<u8>) -> Self {
        // Adding zero turns -0 into 0.
        if value.is_finite() { Self(Content::Number { value: value + 0.0, decimals }) } else { Self::verbatim(value) }
    }

    /// The parts in a row, less those that are empty.
    pub fn list(separator: Separator, parts: impl IntoIterator<Item = impl ToMessage>) -> Self {
        let mut parts: Vec<Self> = parts.into_iter().map(|part| part.to_message()).collect();
        parts.retain(|part| !part.is_empty());
        if parts.len() > 1 { Self(Content::List(separator, parts)) } else { parts.pop().unwrap_or_default() }
    }

    /// The same, with each piece of verbatim text in it rewritten.
    pub(crate) fn rewritten(self, rewrite: &impl Fn(&str) -> String) -> Self {
        Self(match self.0 {
            Content::Verbatim(text) => Content::Verbatim(rewrite(&text)),
            Content::Keyed { key, form, arguments } => {
                let arguments = arguments.into_iter().map(|(name, value)| (name, value.rewritten(rewrite))).collect();
                Content::Keyed { key, form, arguments }
            }
            Content::List(separator, parts) => {
                Content::List(separator, parts.into_iter().map(|part| part.rewritten(rewrite)).collect())
            }
            other => other,
        })
    }

    /// Whether it says nothing, as the default does.
    pub fn is_empty(&self) -> bool {
        self.0 == Content::Empty
    }

    /// Its key, unless it is a number, a list or verbatim text.
    pub fn key(&self) -> Option<&str> {
        if let Content::Keyed { key, .. } = &self.0 { Some(key) } else { None }
    }

    /// The argument of this name.
    pub fn argument(&self, name: &str) -> Option<&Self> {
        let Content::Keyed { arguments, .. } = &self.0 else { return None };
        arguments.iter().find_map(|(known, value)| (known == name).then_some(value))
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&Catalogue::current().words(self))
    }
}

impl std::error::Error for Message {}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.to_string()
    }
}

/// What can be a message, or an argument of one.
pub trait ToMessage {
    /// It as a message.
    fn to_message(&self) -> Message;
}

impl ToMessage for Message {
    fn to_message(&self) -> Message {
        self.clone()
    }
}

impl ToMessage for Key {
    fn to_message(&self) -> Message {
        Message::new(self.0)
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

impl<T: ToMessage + ?Sized> ToMessage for &mut T {
    fn to_message(&self) -> Message {
        T::to_message(self)
    }
}

impl<T: ToMessage> ToMessage for Option<T> {
    fn to_message(&self) -> Message {
        self.as_ref().map(T::to_message).unwrap_or_default()
    }
}

macro_rules! verbatim {
    ($($kind:ty),+) => {$(
        impl ToMessage for $kind {
            fn to_message(&self) -> Message {
                Message::verbatim(self)
            }
        }
    )+};
}
verbatim!(str, String, char, Cow<'_, str>, std::path::Display<'_>);
