//! Turns either source's entries into a roster, and notes what is left out.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{ImportError, Imported};
use crate::autochess::exceptions::{self, Ids};
use crate::autochess::{MAX_COST, MAX_TRAITS, MAX_UNITS, Roster, RosterError, Trait, Unit};
use crate::locale::{Message, ToMessage, msg};
use crate::text::shorten;

/// Sources write "no upper limit" as a huge number. Above this, a count means that.
const MOST_COUNTED: f64 = 60.0;

/// A champion, or something else in the same list. Any field may be null.
#[derive(Deserialize)]
pub(super) struct Entry {
    name: Option<String>,
    #[serde(rename = "apiName", alias = "championId")]
    pub id: Option<String>,
    cost: Option<f64>,
    traits: Option<Vec<Option<String>>>,
}

#[derive(Deserialize)]
pub(super) struct TraitEntry {
    name: Option<String>,
    #[serde(alias = "apiName")]
    pub key: Option<String>,
    #[serde(rename = "type")]
    kind: Option<String>,
    #[serde(alias = "sets")]
    effects: Option<Vec<Option<Tier>>>,
}

#[derive(Deserialize)]
struct Tier {
    #[serde(alias = "minUnits")]
    min: Option<f64>,
    #[serde(alias = "maxUnits")]
    max: Option<f64>,
}

/// Why an entry is not a unit of the roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Reason {
    /// It has no traits.
    NoTraits,
    /// Its cost is missing, 0, or over 10.
    NotSold,
    /// An earlier entry has its name, cost and traits.
    Repeat,
    /// It has neither a name nor an id.
    Nameless,
}

impl Reason {
    pub(super) const ALL: [Self; 4] = [Self::NoTraits, Self::NotSold, Self::Repeat, Self::Nameless];
}

/// To follow "Skipped 3".
impl ToMessage for Reason {
    fn to_message(&self) -> Message {
        match self {
            Self::NoTraits => msg!("autochess-no-traits-which"),
            Self::NotSold => msg!("autochess-no-shop-sells"),
            Self::Repeat => msg!("autochess-repeat-another-entry"),
            Self::Nameless => msg!("autochess-with-no-name"),
        }
    }
}

/// What JSON calls an entry that has no name.
pub(super) const NO_NAME: &str = "(blank)";

/// An entry that was left out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Skipped {
    /// Its name.
    pub name: String,
    /// Why.
    pub reason: Reason,
}

/// Without stray spaces, and short enough to leave room for a variant's mark. `None` if it is blank.
fn tidy(name: &Option<String>) -> Option<String> {
    let words: Vec<&str> = name
        .as_deref()?
        .split(|letter: char| letter.is_whitespace() || letter.is_control())
        .filter(|word| !word.is_empty())
        .collect();
    (!words.is_empty()).then(|| shorten(&words.join(" "), 50))
}

impl Entry {
    fn traits(&self) -> impl Iterator<Item = String> {
        self.traits.iter().flatten().filter_map(tidy)
    }

    pub(crate) fn shop_cost(&self) -> Result<u8, Reason> {
        self.traits().next().ok_or(Reason::NoTraits)?;
        self.cost.filter(|cost| (1.0..=MAX_COST.into()).contains(cost)).map(|cost| cost as u8).ok_or(Reason::NotSold)
    }
}

impl TraitEntry {
    pub(crate) fn has_thresholds(&self) -> bool {
        !self.to_trait("").thresholds.is_empty()
    }

    fn to_trait(&self, name: &str) -> Trait {
        let count =
            |count: Option<f64>| count.filter(|count| (1.0..=MOST_COUNTED).contains(count)).map(|count| count as u8);
        let tiers = self.effects.iter().flatten().flatten();
        let tiers: BTreeMap<u8, Option<u8>> =
            tiers.filter_map(|tier| Some((count(tier.min)?, count(tier.max)))).collect();
        // Most tiers end only because the next begins, which is no exact count.
        let ends_early = |(least, most): (&u8, &Option<u8>)| {
            most.filter(|most| {
                most >= least && tiers.range(least + 1..).next().is_none_or(|(next, _)| most + 1 < *next)
            })
        };
        let max_counts: Vec<_> = tiers.iter().map(ends_early).collect();
        let max_counts = if max_counts.iter().any(Option::is_some) { max_counts } else { Vec::new() };
        Trait {
            kind: tidy(&self.kind).map(|kind| kind.to_lowercase()),
            max_counts,
            ..Trait::new(name, tiers.into_keys().collect())
        }
    }
}

pub(super) fn sift<'a>(
    title: &str,
    set: Option<u32>,
    entries: impl Iterator<Item = &'a Entry>,
    trait_entries: impl Iterator<Item = &'a TraitEntry>,
) -> Result<Imported, ImportError> {
    let (mut defined, mut by_key) = (BTreeMap::<String, Trait>::new(), BTreeMap::new());
    for (entry, name) in trait_entries.filter_map(|entry| Some((entry, tidy(&entry.name).or(tidy(&entry.key))?))) {
        by_key.extend(tidy(&entry.key).map(|key| (key, name.clone())));
        if defined.get(&name).is_none_or(|known| known.thresholds.is_empty()) {
            defined.insert(name.clone(), entry.to_trait(&name));
        }
    }
    let (mut units, mut skipped, mut seen) = (Vec::new(), Vec::new(), BTreeSet::new());
    let mut ids = Vec::new();
    for entry in entries {
        let name = tidy(&entry.name).or(tidy(&entry.id));
        let by_name =
            |name: String| by_key.get(&name).filter(|_| !defined.contains_key(&name)).cloned().unwrap_or(name);
        // A source may name a trait twice, as when two have one name. That is no double count.
        let mut named = BTreeSet::new();
        let traits: Vec<String> = entry.traits().map(by_name).filter(|name| named.insert(name.clone())).collect();
        let unit = entry.shop_cost().and_then(|cost| {
            let name = name.clone().ok_or(Reason::Nameless)?;
            let is_new = seen.insert((name.clone(), cost, BTreeSet::from_iter(traits.clone())));
            is_new.then(|| Unit::new(&name, cost, traits)).ok_or(Reason::Repeat)
        });
        match unit {
            Ok(unit) => {
                units.push(unit);
                ids.push(entry.id.clone());
            }
            Err(reason) => skipped.push(Skipped { name: name.unwrap_or_else(|| NO_NAME.to_owned()), reason }),
        }
    }
    match units.len() {
        0 => return Err(ImportError::NoUnits),
        count if count > MAX_UNITS => {
            return Err(RosterError(msg!("autochess-set-units-past", count, max_units = MAX_UNITS)).into());
        }
        _ => name_variants(&mut units),
    }
    let ids = Ids {
        units: units.iter().zip(ids).filter_map(|(unit, id)| Some((unit.name.clone(), id?))).collect(),
        traits: by_key.into_iter().map(|(key, name)| (name, key)).collect(),
    };
    exceptions::join_forms(&mut units);
    units.sort_by(|a, b| (a.cost, &a.name).cmp(&(b.cost, &b.name)));
    let used: BTreeSet<&String> = units.iter().flat_map(|unit| &unit.traits).collect();
    let unknown_traits: Vec<String> =
        used.iter().filter(|name| !defined.contains_key(**name)).map(|name| (*name).clone()).collect();
    defined.extend(unknown_traits.iter().map(|name| (name.clone(), Trait::new(name, Vec::new()))));
    // A trait that no unit has can still come by emblems, so it stays while there is room.
    if defined.len() > MAX_TRAITS {
        defined.retain(|name, _| used.contains(name));
    }
    let traits: Vec<Trait> = defined.into_values().collect();
    exceptions::apply(set, &mut units, &traits, &ids);
    let roster = Roster::new(title, traits, units)?.with_assumed_bonuses(true);
    Ok(Imported { roster, choice: None, skipped, unknown_traits })
}

/// Units of one name become "Akali (K/DA)" and so on, by the first trait that not all of them have.
fn name_variants(units: &mut [Unit]) {
    let plain = units.to_vec();
    for place in 0..units.len() {
        let Unit { name, traits, cost, .. } = &plain[place];
        let family: Vec<&Unit> = plain.iter().filter(|other| other.name == *name).collect();
        if family.len() > 1 {
            let own = traits.iter().find(|each| family.iter().any(|other| !other.traits.contains(each)));
            let marked = shorten(&format!("{name} ({})", own.cloned().unwrap_or_else(|| format!("{cost} gold"))), 54);
            let names = std::iter::once(marked.clone()).chain((2..).map(|number| format!("{marked} {number}")));
            let mut spare = names.filter(|name| units.iter().all(|other| other.name != *name));
            let marked = spare.next().unwrap_or_default();
            (units[place].name, units[place].variant_of) = (marked, Some(name.clone()));
        }
    }
}
