//! A roster that is being edited, and need not be valid yet.

use bevy::prelude::Resource;

use crate::app::games::autochess::Planner;
use crate::app::games::autochess::stored::StoredRoster;
use crate::autochess::{Roster, RosterError, Trait, Unit};
use crate::locale::{Message, ToMessage, msg};
use crate::text::shorten;

const LONGEST_SHOWN: usize = 22;

/// Each unit and trait keeps the place that it had, if any, so that the plan follows it through renaming.
#[derive(Resource)]
pub struct Draft {
    pub source: Roster,
    pub name: String,
    pub has_assumed_bonuses: bool,
    pub traits: Vec<(Option<usize>, Trait)>,
    pub units: Vec<DraftUnit>,
    pub shows_traits: bool,
    pub selected: usize,
}

pub struct DraftUnit {
    origin: Option<usize>,
    /// Its own list of traits is not used.
    pub unit: Unit,
    /// Places in the draft.
    pub traits: Vec<usize>,
}

impl Draft {
    pub fn of(roster: &Roster) -> Self {
        let unit = |(place, unit): (usize, &Unit)| DraftUnit {
            origin: Some(place),
            unit: unit.clone(),
            traits: roster.traits_of(place).to_vec(),
        };
        Self {
            source: roster.clone(),
            name: roster.name().to_owned(),
            has_assumed_bonuses: roster.has_assumed_bonuses(),
            traits: (0..).map(Some).zip(roster.traits().to_vec()).collect(),
            units: roster.units().iter().enumerate().map(unit).collect(),
            shows_traits: false,
            selected: 0,
        }
    }

    /// A name as the planner shows it: a built-in one is in the player's language until it is changed.
    pub fn title(&self, name: &str) -> Message {
        let (units, traits) = (self.source.units().iter(), self.source.traits().iter());
        let mut known = units.map(|unit| &unit.name).chain(traits.map(|each| &each.name));
        let short = shorten(name, LONGEST_SHOWN);
        if known.any(|known| *known == short) { self.source.title_of(name) } else { short.to_message() }
    }

    /// Of the units, or of the traits if those are shown.
    pub fn names(&self) -> Vec<String> {
        if self.shows_traits {
            self.traits.iter().map(|(_, each)| each.name.clone()).collect()
        } else {
            self.units.iter().map(|draft| draft.unit.name.clone()).collect()
        }
    }

    pub fn add(&mut self) {
        let names = self.names();
        let named = |number: usize| {
            if self.shows_traits {
                msg!("autochess-trait-number", number)
            } else {
                msg!("autochess-unit-number", number)
            }
        };
        let name = (names.len() + 1..)
            .map(|number| named(number).to_string())
            .find(|name| !names.contains(name))
            .unwrap_or_default();
        if self.shows_traits {
            self.traits.push((None, Trait::new(&name, vec![2, 4])));
        } else {
            self.units.push(DraftUnit { origin: None, unit: Unit::new(&name, 1, Vec::new()), traits: Vec::new() });
        }
        self.selected = names.len();
    }

    pub fn remove_selected(&mut self) {
        let gone = self.selected;
        if self.shows_traits {
            self.traits.remove(gone);
            for DraftUnit { traits, .. } in &mut self.units {
                *traits =
                    traits.iter().filter(|each| **each != gone).map(|each| each - usize::from(*each > gone)).collect();
            }
        } else {
            self.units.remove(gone);
        }
        self.selected = gone.saturating_sub(1);
    }

    pub fn roster(&self) -> Result<Roster, RosterError> {
        let unit = |DraftUnit { unit, traits, .. }: &DraftUnit| Unit {
            traits: traits.iter().map(|each| self.traits[*each].1.name.clone()).collect(),
            ..unit.clone()
        };
        Roster::new(
            &self.name,
            self.traits.iter().map(|(_, each)| each.clone()).collect(),
            self.units.iter().map(unit).collect(),
        )
        .map(|roster| roster.with_assumed_bonuses(self.has_assumed_bonuses))
    }

    /// `roster` with the planner's plan, under the new names.
    pub fn stored(&self, roster: Roster, planner: &Planner) -> StoredRoster {
        let unit = |place| Some(self.units.iter().find(|draft| draft.origin == Some(place))?.unit.name.clone());
        let each = |place| Some(self.traits.iter().find(|(origin, _)| *origin == Some(place))?.1.name.clone());
        StoredRoster { roster, plan: planner.plan().named(unit, each) }
    }
}
