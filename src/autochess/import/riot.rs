//! Riot's two files: a list of champions, and a list of traits.

use super::sift::{Entry, TraitEntry, sift};
use super::{ImportError, Imported, Sets, Source, parse};
use crate::autochess::exceptions::set_of_title;

/// The entries of a champions file.
pub struct Champions(Vec<Entry>);

/// The entries of a traits file.
pub struct Traits(Vec<TraitEntry>);

pub(super) fn read(json: &str) -> Result<Source, ImportError> {
    let has = |key: &str| json.contains(&format!("\"{key}\""));
    if has("champions") && has("traits") && !has("sets") {
        parse(json).map(|sets| Source::Sets(Sets::new(Default::default(), sets)))
    } else if has("sets") || has("minUnits") {
        parse::<Vec<Option<_>>>(json).map(|traits| Source::Traits(Traits(traits.into_iter().flatten().collect())))
    } else if has("cost") && has("traits") {
        parse::<Vec<Option<_>>>(json).map(|units| Source::Champions(Champions(units.into_iter().flatten().collect())))
    } else {
        Err(ImportError::OtherKind)
    }
}

pub(super) fn import(champions: &Champions, traits: &Traits) -> Result<Imported, ImportError> {
    // Their keys read like `Set5_Knight`.
    let number = traits.0.iter().find_map(|each| each.key.as_deref()?.strip_prefix("Set")?.split_once('_'));
    let title = number.map_or("Riot’s set".to_owned(), |(number, _)| format!("Set {number}"));
    sift(&title, set_of_title(&title), champions.0.iter(), traits.0.iter())
}
