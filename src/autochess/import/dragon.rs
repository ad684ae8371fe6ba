//! CommunityDragon's file: many sets, each of which may come in several game modes.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::sift::{Entry, TraitEntry, sift};
use super::{ImportError, Imported};
use crate::text::shorten;

#[derive(Deserialize)]
pub(super) struct Set {
    number: Option<f64>,
    mutator: Option<String>,
    champions: Option<Vec<Option<Entry>>>,
    traits: Option<Vec<Option<TraitEntry>>>,
}

/// The sets that have shop units, the default first.
pub struct Sets(Vec<(String, Set)>);

impl Set {
    fn champions(&self) -> impl Iterator<Item = &Entry> {
        self.champions.iter().flatten().flatten()
    }

    /// Standard play comes before other modes, a newer set before an older, and a mid-set update before its set.
    fn precedence(&self) -> (bool, i64, u8) {
        let number = self.number.unwrap_or(0.0) as i64;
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

impl Sets {
    pub(super) fn new(by_number: BTreeMap<String, Option<Set>>, listed: Vec<Option<Set>>) -> Self {
        let numbered =
            by_number.into_iter().filter_map(|(key, set)| Some(Set { number: key.trim().parse().ok(), ..set? }));
        let mut sets: Vec<Set> = listed.into_iter().flatten().chain(numbered).collect();
        sets.retain(|set| set.champions().any(|entry| entry.shop_cost().is_ok()));
        sets.sort_by_key(|set| std::cmp::Reverse(set.precedence()));
        let mut named: Vec<(String, Set)> = Vec::new();
        for set in sets {
            let name = set.mutator.clone().unwrap_or_else(|| format!("TFTSet{}", set.precedence().1));
            if named.iter().all(|(other, _)| *other != name) {
                named.push((name, set));
            }
        }
        Self(named)
    }

    /// Their names, the default first.
    pub fn names(&self) -> Vec<&str> {
        self.0.iter().map(|(name, _)| name.as_str()).collect()
    }

    pub(super) fn import(&self, wanted: Option<&str>) -> Result<Imported, ImportError> {
        let (name, set) = match wanted.map(str::trim).filter(|_| !self.0.is_empty()) {
            None => self.0.first().ok_or(ImportError::NoUnits)?,
            Some(wanted) => {
                let number = wanted.to_ascii_lowercase().trim_start_matches("set").trim().parse().ok();
                let by_name = self.0.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
                by_name.or(self.0.iter().find(|(_, set)| number.is_some() && set.number == number)).ok_or_else(
                    || ImportError::NoSuchSet {
                        wanted: shorten(wanted, 40),
                        known: shorten(&self.names().join(", "), 400),
                    },
                )?
            }
        };
        let title = name.strip_prefix("TFTSet").map_or(name.clone(), |rest| format!("Set {}", rest.replace('_', " ")));
        sift(&title, set.champions(), set.traits.iter().flatten().flatten())
    }
}
