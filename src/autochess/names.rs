//! Showing a name in the player's language, and finding a unit or a trait by a name as people type it.

use crate::locale::{Key, Message, ToMessage, msg};
use crate::text::shorten;

/// A name that a roster does not have.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub struct Unknown {
    /// "unit" or "trait".
    pub kind: Key,
    /// As it was given.
    pub name: String,
    /// The most like it.
    pub nearest: Option<String>,
}

impl ToMessage for Unknown {
    fn to_message(&self) -> Message {
        let Self { kind, name, nearest } = self;
        match nearest {
            Some(nearest) => msg!("autochess-there-no-called", kind, name, nearest),
            None => msg!("autochess-there-is-no-kind-called-name", kind, name),
        }
    }
}

/// Unicode's form NFKC, in which `Ⅳ` is `IV`, and full-width and half-width letters are the usual ones.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) fn normalised(text: &str) -> String {
    unicode_normalization::UnicodeNormalization::nfkc(text).collect()
}

/// The browser has the tables, so the download need not.
#[cfg(target_arch = "wasm32")]
pub(crate) fn normalised(text: &str) -> String {
    js_sys::JsString::from(text).normalize("NFKC").into()
}

/// Without case, spaces or punctuation.
pub(super) fn bare(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

/// What is the same however a name is typed.
pub(crate) fn plain(name: &str) -> String {
    bare(&normalised(name))
}

/// The entries of a list that has commas or semicolons of any script, tabs or lines between them.
pub(crate) fn listed(text: &str) -> impl Iterator<Item = &str> {
    // ，、､ and ；
    const WIDE: [char; 4] = ['\u{ff0c}', '\u{3001}', '\u{ff64}', '\u{ff1b}'];
    text.split(|mark| ",;\t\n".contains(mark) || WIDE.contains(&mark)).map(str::trim).filter(|entry| !entry.is_empty())
}

/// A name as people are shown it. Only those of the built-in files are in the catalogue.
pub(super) fn title(name: &str, is_built_in: bool) -> Message {
    if is_built_in {
        Message::new(format!("name-{}", name.to_ascii_lowercase().replace(' ', "-")))
    } else {
        name.to_message()
    }
}

/// As [`find`], and takes a name as it is shown too. The file's names come first, so that what is stored reads the
/// same in every language.
pub(super) fn find_titled<'a>(
    kind: Key,
    wanted: &str,
    names: impl Iterator<Item = &'a str> + Clone,
    is_built_in: bool,
) -> Result<usize, Unknown> {
    match find(kind, wanted, names.clone()) {
        Err(_) if is_built_in => {
            let titles = names.clone().map(|name| title(name, true).to_string());
            let both: Vec<String> = names.map(str::to_owned).chain(titles).collect();
            find(kind, wanted, both.iter().map(String::as_str)).map(|place| place % (both.len() / 2))
        }
        found => found,
    }
}

/// The place of the name itself, or else of the only one that differs in case, width or punctuation alone.
pub(super) fn find<'a>(
    kind: Key,
    wanted: &str,
    names: impl Iterator<Item = &'a str> + Clone,
) -> Result<usize, Unknown> {
    if let Some(place) = names.clone().position(|name| name == wanted.trim()) {
        return Ok(place);
    }
    let (name, key) = (shorten(wanted.trim(), 60), plain(&shorten(wanted, 200)));
    let alike: Vec<usize> = names
        .clone()
        .enumerate()
        .filter(|(_, name)| !key.is_empty() && plain(name) == key)
        .map(|(place, _)| place)
        .collect();
    if let [place] = alike[..] {
        return Ok(place);
    }
    // Jaro alone is blind to two swapped letters in a short name.
    let likeness = |name: &&str| {
        strsim::jaro_winkler(&plain(name), &key) + 2.0 * strsim::normalized_damerau_levenshtein(&plain(name), &key)
    };
    Err(Unknown { kind, name, nearest: names.max_by(|a, b| likeness(a).total_cmp(&likeness(b))).map(str::to_owned) })
}
