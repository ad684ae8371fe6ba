//! The units of real sets that break the usual rules, which the sets' own files do not mark.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::{Roster, Trait, Unit, plain};
use crate::locale::{Message, Separator, msg};

/// A roster with fewer units is only part of a set, and may well lack the exceptional ones.
pub(super) const WHOLE_SET: usize = 30;

/// An entry of `assets/rosters/exceptions.json`.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Exception {
    set: u32,
    /// A word of its `apiName`, which is the same in every language.
    id: String,
    /// English first.
    names: Vec<String>,
    /// The names of a trait that tells it from its namesakes, where nothing gives the set.
    own_trait: Vec<String>,
    slots: Option<u8>,
    counts_twice: Option<String>,
    /// It comes in forms, each of which counts twice toward the trait in its name.
    #[serde(default)]
    forms_count_twice: bool,
}

static KNOWN: LazyLock<Vec<Exception>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../assets/rosters/exceptions.json"))
        .expect("the built-in exceptions are valid")
});

/// What a source calls its units and traits in every language, by their names.
#[derive(Default)]
pub(super) struct Ids {
    pub units: BTreeMap<String, String>,
    pub traits: BTreeMap<String, String>,
}

fn first_number(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).find(|digits| !digits.is_empty())?.parse().ok()
}

/// The 16 of `Set 16`, `Set16` or `TFTSet16_TURBO`.
pub(super) fn set_of_title(title: &str) -> Option<u32> {
    let title = title.to_ascii_lowercase();
    let rest = title.trim_start_matches("tft").trim_start().strip_prefix("set")?.trim_start();
    first_number(rest).filter(|_| rest.starts_with(|letter: char| letter.is_ascii_digit()))
}

/// The 16 of `TFT16_Galio` or `DA_16_Galio`.
pub(super) fn set_of_id(id: &str) -> Option<u32> {
    first_number(id).filter(|_| id.contains('_'))
}

fn has_word(id: &str, word: &str) -> bool {
    id.split(|letter: char| !letter.is_ascii_alphabetic()).any(|part| part.eq_ignore_ascii_case(word))
}

/// The `Lux` of `Lux (Coven)`, `Lux（Coven）` or `Lux【Coven】`.
fn stem(name: &str) -> &str {
    name.split(['(', '\u{ff08}', '[', '\u{3010}']).next().map(str::trim).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// Makes variants of the units whose names differ only by a part in brackets.
pub(super) fn join_forms(units: &mut [Unit]) {
    let stems: Vec<String> = units.iter().map(|unit| stem(unit.family()).to_owned()).collect();
    for (unit, stem) in units.iter_mut().zip(&stems) {
        if unit.name != *stem && stems.iter().filter(|other| *other == stem).count() > 1 {
            unit.variant_of = Some(stem.clone());
        }
    }
}

impl Exception {
    fn is_about(&self, unit: &Unit, set: Option<u32>, ids: &Ids) -> bool {
        let is_among = |names: &[String], name: &str| names.iter().any(|known| plain(known) == plain(name));
        let id = ids.units.get(&unit.name);
        let is_named = id.is_some_and(|id| has_word(id, &self.id)) || is_among(&self.names, stem(&unit.name));
        is_named
            && match id.and_then(|id| set_of_id(id)).or(set) {
                Some(set) => set == self.set,
                None => unit.traits.iter().any(|name| is_among(&self.own_trait, name)),
            }
    }

    /// The trait toward which the unit counts twice. Where no name tells, it is the only one that needs a second unit.
    fn doubled(&self, unit: &Unit, traits: &[Trait], ids: &Ids) -> Option<String> {
        let own = traits.iter().filter(|each| unit.traits.contains(&each.name) && !each.is_unique());
        let named = match &self.counts_twice {
            Some(wanted) => own
                .clone()
                .find(|each| each.name == *wanted || ids.traits.get(&each.name).is_some_and(|id| has_word(id, wanted))),
            None if self.forms_count_twice && (unit.name != stem(&unit.name) || unit.name != unit.family()) => {
                own.clone().find(|each| unit.name.contains(&each.name))
            }
            None => return None,
        };
        let shared: Vec<&Trait> = own.filter(|each| !each.thresholds.is_empty()).collect();
        named.or(shared.first().copied().filter(|_| shared.len() == 1)).map(|each| each.name.clone())
    }
}

/// Gives the known exceptions to the units that they are about. `set` is the number of the units' set, if that is known.
pub(super) fn apply(set: Option<u32>, units: &mut [Unit], traits: &[Trait], ids: &Ids) {
    for exception in KNOWN.iter() {
        let mut found: Vec<&mut Unit> = units.iter_mut().filter(|unit| exception.is_about(unit, set, ids)).collect();
        // The plain form, which gives the others their name, has the fewest traits.
        let plainest = found.iter().min_by_key(|unit| (unit.traits.len(), unit.name.len()));
        let family = plainest.filter(|_| found.len() > 1).map(|unit| stem(unit.family()).to_owned());
        for unit in &mut found {
            if family.as_ref().is_some_and(|family| family != unit.family()) {
                unit.variant_of = family.clone();
            }
            unit.slots = exception.slots.unwrap_or(unit.slots);
            if let Some(name) = exception.doubled(unit, traits, ids).filter(|_| unit.doubled_traits().next().is_none())
            {
                unit.traits.push(name);
            }
        }
    }
}

impl Roster {
    /// A sentence for each unit, or group of variants, that breaks the usual rules.
    pub(crate) fn exceptions(&self) -> Vec<Message> {
        let describe = |(place, unit): (usize, &Unit)| {
            let forms = self.variants_of(place).with(place);
            let rules = |unit: &Unit| {
                let slots = match unit.slots {
                    0 => Some(msg!("autochess-takes-no-slot")),
                    1 => None,
                    _ => Some(msg!("autochess-takes-two-slots")),
                };
                let doubles =
                    unit.doubled_traits().map(|name| msg!("autochess-counts-twice", name = self.title_of(name)));
                let rules = Message::list(Separator::And, slots.into_iter().chain(doubles));
                (!rules.is_empty()).then(|| msg!("autochess-unit-rules", rules, unit = self.title_of(&unit.name)))
            };
            if forms.len() == 1 {
                return rules(unit);
            }
            let all = forms.iter().map(|form| &self.units()[form]);
            let is_alike = |form: &Unit| form.slots == 1 && form.doubled_traits().all(|name| form.name.contains(name));
            let doubling = all.clone().filter(|form| form.doubled_traits().next().is_some()).count();
            let details = match doubling > 1 && all.clone().all(is_alike) {
                true => msg!("autochess-each-counts-twice"),
                false => Message::list(Separator::Sentence, all.filter_map(rules)),
            };
            let summary = msg!("autochess-forms-which-team", family = unit.family(), forms = forms.len());
            (forms.iter().next() == Some(place)).then(|| Message::list(Separator::Sentence, [summary, details]))
        };
        self.units().iter().enumerate().filter_map(describe).collect()
    }

    /// A warning, if this is a real set with known exceptions and none of its units has one. That comes of names
    /// in a language that the list lacks, with no ids beside them.
    pub fn unmarked_exceptions(&self) -> Option<Message> {
        let is_usual = |unit: &Unit| unit.slots == 1 && unit.doubled_traits().next().is_none();
        let is_unmarked =
            self.has_assumed_bonuses() && self.units().len() >= WHOLE_SET && self.units().iter().all(is_usual);
        let set = set_of_title(self.name()).filter(|_| is_unmarked)?;
        let names: Vec<&str> = KNOWN.iter().filter(|known| known.set == set).map(|known| &*known.names[0]).collect();
        (!names.is_empty()).then(|| msg!("autochess-roster-lacks-rules", list = Message::list(Separator::And, &names)))
    }
}
