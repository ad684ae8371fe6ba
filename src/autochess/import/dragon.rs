//! CommunityDragon's file: many sets, each of which may come in several game modes.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use super::sift::{Entry, TraitEntry, sift};
use super::{ImportError, Imported};
use crate::autochess::exceptions::{WHOLE_SET, set_of_id, set_of_title};
use crate::autochess::plain;
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::text::shorten;

/// A team at the highest usual level.
const TEAM: usize = 9;

#[derive(Deserialize)]
pub(super) struct Set {
    number: Option<f64>,
    mutator: Option<String>,
    name: Option<String>,
    champions: Option<Vec<Option<Entry>>>,
    traits: Option<Vec<Option<TraitEntry>>>,
}

struct Listed {
    name: String,
    set: Set,
    /// What it lacks, if it is only a placeholder for a set to come.
    stub: Option<Message>,
}

/// The sets that have shop units, the default first.
pub struct Sets(Vec<Listed>);

impl Set {
    fn champions(&self) -> impl Iterator<Item = &Entry> {
        self.champions.iter().flatten().flatten()
    }

    fn shop_units(&self) -> impl Iterator<Item = &Entry> {
        self.champions().filter(|entry| entry.shop_cost().is_ok())
    }

    fn has_thresholds(&self) -> bool {
        self.traits.iter().flatten().flatten().any(TraitEntry::has_thresholds)
    }

    /// A set that is cut out of the file may have lost its number. Its `name` can be an older set's, so that comes last.
    fn number(&self) -> Option<u32> {
        let by_ids = || {
            let mut numbers: Vec<u32> = self.shop_units().filter_map(|entry| set_of_id(entry.id.as_ref()?)).collect();
            numbers.sort_unstable();
            numbers.get(numbers.len() / 2).copied()
        };
        let stated = self.number.map(|number| number as u32).or_else(|| set_of_title(self.mutator.as_ref()?));
        stated.or_else(by_ids).or_else(|| set_of_title(self.name.as_ref()?))
    }

    /// Standard play comes before other modes, a newer set before an older, and a mid-set update before its set.
    fn precedence(&self) -> (bool, u32, u8) {
        let number = self.number().unwrap_or(0);
        let mutator = self.mutator.as_deref().map(str::to_ascii_lowercase);
        let stage = match mutator.as_deref().map(|mutator| mutator.strip_prefix(&format!("tftset{number}"))) {
            None => Some(0),
            Some(Some("")) => Some(1),
            Some(Some("_stage2" | "_2" | "_act2" | "_mid")) => Some(2),
            Some(_) => None,
        };
        (stage.is_some(), number, stage.unwrap_or(0))
    }
}

impl Listed {
    fn title(&self) -> String {
        self.name.strip_prefix("TFTSet").map_or(self.name.clone(), |rest| format!("Set {}", rest.replace('_', " ")))
    }
}

impl Sets {
    pub(super) fn new(by_number: BTreeMap<String, Option<Set>>, listed: Vec<Option<Set>>) -> Self {
        let numbered =
            by_number.into_iter().filter_map(|(key, set)| Some(Set { number: key.trim().parse().ok(), ..set? }));
        let mut sets: Vec<Set> = listed.into_iter().flatten().chain(numbered).collect();
        sets.retain(|set| set.shop_units().next().is_some());
        // A stub is told by the file's other sets, so a file of small sets has none.
        let largest = sets.iter().map(|set| set.shop_units().count()).max().unwrap_or(0);
        let any_has_thresholds = sets.iter().any(Set::has_thresholds);
        let list = |set: Set| {
            let units = set.shop_units().count();
            let stub = if (units < WHOLE_SET && 2 * units < largest) || (units < TEAM && TEAM <= largest) {
                Some(msg!("autochess-only-shop-units", units))
            } else {
                (any_has_thresholds && !set.has_thresholds()).then(|| msg!("autochess-no-thresholds"))
            };
            let name = set.mutator.clone().or(set.number().map(|number| format!("TFTSet{number}")));
            Listed { name: name.or(set.name.clone()).unwrap_or_else(|| "Unnamed set".to_owned()), set, stub }
        };
        let mut all: Vec<Listed> = sets.into_iter().map(list).collect();
        all.sort_by_cached_key(|listed| (listed.stub.is_some(), std::cmp::Reverse(listed.set.precedence())));
        let mut seen = BTreeSet::new();
        all.retain(|listed| seen.insert(listed.name.clone()));
        Self(all)
    }

    /// Their names, the default first and stubs last.
    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|listed| listed.name.as_str()).collect()
    }

    /// The same for people, with what each stub lacks.
    pub(crate) fn labels(&self) -> Vec<Message> {
        let label = |Listed { name, stub, .. }: &Listed| {
            let name = shorten(name, 50);
            stub.as_ref().map_or(name.to_message(), |lack| msg!("autochess-stub-label", name, lack))
        };
        self.0.iter().map(label).collect()
    }

    /// Names the default, and the stubs that would have come before it.
    fn describe_choice(&self, chosen: &Listed) -> Message {
        let passed = self.0.iter().filter(|other| other.set.precedence() > chosen.set.precedence());
        let passed =
            passed.filter_map(|stub| Some(msg!("autochess-stub", set = stub.title(), lack = stub.stub.as_ref()?)));
        let choice = msg!("autochess-chose-files-sets", set = chosen.title(), count = self.0.len());
        Message::list(Separator::Sentence, [choice].into_iter().chain(passed.take(5)))
    }

    pub(super) fn import(&self, wanted: Option<&str>) -> Result<Imported, ImportError> {
        let listed = match wanted.map(str::trim).filter(|_| !self.0.is_empty()) {
            None => self.0.first().ok_or(ImportError::NoUnits)?,
            Some(wanted) => {
                let number = plain(wanted).trim_start_matches("set").parse().ok().filter(|_| !wanted.contains('.'));
                let is_named = |listed: &&Listed| listed.name.eq_ignore_ascii_case(wanted);
                let by_number = self.0.iter().find(|listed| number.is_some() && listed.set.number() == number);
                let by_title = self.0.iter().find(|listed| listed.title().eq_ignore_ascii_case(wanted));
                self.0.iter().find(is_named).or(by_number).or(by_title).ok_or_else(|| ImportError::NoSuchSet {
                    wanted: shorten(wanted, 40),
                    known: shorten(&self.names().join(", "), 400).to_message(),
                })?
            }
        };
        let set = &listed.set;
        let imported = sift(&listed.title(), set.number(), set.champions(), set.traits.iter().flatten().flatten())?;
        Ok(Imported {
            choice: (wanted.is_none() && self.0.len() > 1).then(|| self.describe_choice(listed)),
            ..imported
        })
    }
}
