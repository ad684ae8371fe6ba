//! Each translation against the English catalogue.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex_lite::Regex;

use super::{Catalogue, Language, Message, Separator, msg};

/// Each message and form of a language by its file and key, with its arguments, references and named variants.
fn entries(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let [start, part] = [r"^(?:([a-z][\w-]*)| +(\.[\w-]+)) =", r"\$\w+|\{ ?[a-z][\w-]* ?\}|^ +\*?\[[a-z-]+\]"]
        .map(|pattern| Regex::new(pattern).unwrap());
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(language.tag());
    let mut entries = BTreeMap::<_, BTreeSet<_>>::new();
    for file in folder.read_dir().unwrap().map(Result::unwrap) {
        let text = std::fs::read_to_string(file.path()).unwrap();
        let (mut key, mut name) = ("", String::new());
        for line in text.lines().filter(|line| !line.starts_with('#') && !line.is_empty()) {
            if let Some(found) = start.captures(line) {
                key = found.get(1).map_or(key, |key| key.as_str());
                name = format!("{} {key}{}", file.file_name().display(), found.get(2).map_or("", |form| form.as_str()));
            }
            let parts = part.find_iter(line).map(|part| part.as_str().replace([' ', '*'], ""));
            let is_plural = |part: &String| ["[one]", "[two]", "[few]", "[other]"].contains(&part.as_str());
            entries.entry(name.clone()).or_default().extend(parts.filter(|part| !is_plural(part)));
        }
    }
    entries
}

#[test]
fn every_catalogue_has_every_message_with_the_same_arguments() {
    let english = entries(Language::English);
    assert!(english.len() > 2000);
    for language in [Language::Chinese, Language::Japanese] {
        let other = entries(language);
        // That form is the same words without their capital.
        let is_spared =
            |name: &&String| name.ends_with(".inline") && english.contains_key(*name) && !other.contains_key(*name);
        let names = english.keys().chain(other.keys()).filter(|name| !is_spared(name));
        let faults: Vec<_> = names.filter(|name| english.get(*name) != other.get(*name)).collect();
        assert!(faults.is_empty(), "{language:?} differs in {faults:#?}");
    }
}

#[test]
fn each_language_makes_a_list_in_its_own_way() {
    let message = Message::list(Separator::Comma, [msg!("level-easy"), msg!("level-hard")]);
    let words = Language::ALL.map(|language| Catalogue::of(language).words(&message).into_owned());
    assert_eq!(words, ["Easy, Hard", "简单、困难", "初級、上級"]);
}
