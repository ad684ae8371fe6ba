//! Messages, and the catalogues that turn them into words.
//!
//! Rules and AIs return a [`Message`]: a key with typed arguments. It becomes a sentence only when it is displayed.
//! The sentences are Fluent files in `assets/locales`.

mod catalogue;
mod language;
mod message;
mod numbers;
mod system;
#[cfg(test)]
mod tests;

pub use catalogue::Catalogue;
pub(crate) use catalogue::in_english;
pub use language::Language;
pub use message::{Key, Message, Separator, ToMessage};
#[cfg(feature = "app")]
pub(crate) use numbers::percent;
pub(crate) use numbers::signed;
pub(crate) use numbers::{clock, figure, fixed, ordinal, rounded, stopwatch};

/// A [`Message`] of the catalogue, as in `msg!("pairs-column", column = 3)`. An argument may be a bare variable.
macro_rules! msg {
    ($key:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::locale::Message::new($key)$(.with(stringify!($name), &$crate::locale::msg!(@ $name $($value)?)))*
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}
pub(crate) use msg;
