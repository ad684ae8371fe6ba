//! Units and traits, checked against the limits.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::set::PRISM;
use super::{MAX_BONUS, MAX_COST, MAX_SLOTLESS, MAX_TRAITS, MAX_UNIT_TRAITS, MAX_UNITS, Team, Unknown, names};
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use crate::text::{quoted, shorten};

const MAX_NAME: usize = 60;
const TEXTBOOK: &str = include_str!("../../assets/rosters/textbook.json");

/// Something that units share, and the bonuses for having enough of them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Trait {
    /// Its name.
    pub name: String,
    /// Such as `origin` or `class`. The synergy table groups by it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub kind: Option<String>,
    /// The counts at which its tiers begin, rising.
    pub thresholds: Vec<u8>,
    /// What each tier adds.
    pub bonus_percent: Vec<u32>,
    /// For a trait of exact counts, the count at which each tier ends. Otherwise empty.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub max_counts: Vec<Option<u8>>,
}

/// A unit of a roster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Unit {
    /// Its name, which no other has.
    pub name: String,
    /// 1 to 10 gold.
    pub cost: u8,
    /// The names of its traits. It counts twice toward one that is here twice.
    pub traits: Vec<String>,
    /// 1 to 3.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub stars: u8,
    /// Its room in a team: 0, 1 or 2.
    #[serde(default = "one", skip_serializing_if = "is_one")]
    pub slots: u8,
    /// Units that name the same one here, and that one itself, are variants: a team may have one of them.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub variant_of: Option<String>,
}

fn one() -> u8 {
    1
}

fn is_one(value: &u8) -> bool {
    *value == 1
}

/// Why there is no such roster.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct RosterError(pub(super) Message);

impl ToMessage for RosterError {
    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

/// Traits and units that are known to fit together.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    name: String,
    traits: Vec<Trait>,
    units: Vec<Unit>,
    has_assumed_bonuses: bool,
    has_built_in_names: bool,
    /// For each unit, the places of its traits, and its other variants.
    links: Vec<(Vec<usize>, Team)>,
}

impl Trait {
    /// A trait whose threshold t gives t(t + 3) percent, which is the rule where a source has no figures.
    pub fn new(name: &str, thresholds: Vec<u8>) -> Self {
        let bonus_percent = thresholds.iter().map(|count| u32::from(*count) * (u32::from(*count) + 3)).collect();
        Self { name: name.to_owned(), thresholds, bonus_percent, ..Self::default() }
    }

    /// The place of the threshold that is active at this count, if one is.
    pub fn tier(&self, count: u8) -> Option<usize> {
        let tier = self.thresholds.iter().rposition(|threshold| *threshold <= count)?;
        self.max_counts.get(tier).copied().flatten().is_none_or(|most| count <= most).then_some(tier)
    }

    /// The bonus at this count, in percent; `None` if it is not active.
    pub fn bonus(&self, count: u8) -> Option<u32> {
        self.bonus_percent.get(self.tier(count)?).copied()
    }

    /// Whether one unit is all that it ever needs.
    pub(crate) fn is_unique(&self) -> bool {
        self.thresholds == [1]
    }

    /// The count when a team's own `members` come to this. Each emblem needs one of the `wearers`, which are the
    /// units without the trait, and is left off if it would lower the bonus.
    pub fn count(&self, members: u8, wearers: u8, emblems: u8) -> u8 {
        let most = members.saturating_add(emblems.min(wearers));
        (members..=most).max_by_key(|count| self.bonus(*count)).unwrap_or(members)
    }

    fn check(&self) -> Result<(), Message> {
        let tiers = self.thresholds.len();
        let is_below = |(most, least): (&Option<u8>, &u8)| most.is_some_and(|most| most < *least);
        if self.thresholds.first() == Some(&0) || !self.thresholds.is_sorted_by(|a, b| a < b) {
            Err(msg!("autochess-thresholds-must-rise"))
        } else if self.bonus_percent.len() != tiers {
            Err(msg!("autochess-thresholds-bonuses-expected", tiers, bonus_percent = self.bonus_percent.len()))
        } else if self.bonus_percent.iter().any(|bonus| *bonus > MAX_BONUS) {
            Err(msg!("autochess-bonus-past-limit", max_bonus = MAX_BONUS))
        } else if ![0, tiers].contains(&self.max_counts.len())
            || self.max_counts.iter().zip(&self.thresholds).any(is_below)
        {
            Err(msg!("autochess-max-counts-must"))
        } else {
            Ok(())
        }
    }
}

impl Unit {
    /// A unit of one star and one slot.
    pub fn new(name: &str, cost: u8, traits: Vec<String>) -> Self {
        Self { name: name.to_owned(), cost, traits, stars: 1, slots: 1, variant_of: None }
    }

    /// Its power before bonuses: cost × 10 × stars.
    pub fn base(&self) -> u32 {
        10 * u32::from(self.cost) * u32::from(self.stars)
    }

    /// What its copies cost: three make each further star.
    pub fn gold(&self) -> u32 {
        u32::from(self.cost) * 3u32.pow(u32::from(self.stars.saturating_sub(1)))
    }

    /// The traits toward which it counts twice.
    pub fn doubled_traits(&self) -> impl Iterator<Item = &str> {
        self.traits.chunk_by(|a, b| a == b).filter(|copies| copies.len() > 1).map(|copies| copies[0].as_str())
    }

    /// The name that it shares with its variants.
    pub fn family(&self) -> &str {
        self.variant_of.as_deref().unwrap_or(&self.name).trim()
    }

    fn check(&self) -> Result<(), Message> {
        let limits = [("cost", self.cost, 1, MAX_COST), ("stars", self.stars, 1, 3), ("slots", self.slots, 0, 2)];
        match limits.into_iter().find(|(_, value, least, most)| !(least..=most).contains(&value)) {
            Some((field, value, least, most)) => {
                Err(msg!("autochess-field-takes-least-to-most-not", field, least, most, value))
            }
            None if self.traits.len() > MAX_UNIT_TRAITS => {
                Err(msg!("autochess-more-than-limit", max_unit_traits = MAX_UNIT_TRAITS))
            }
            None => Ok(()),
        }
    }
}

/// Trims each name, and checks that there are not too many and that none is blank, long or repeated.
fn tidy_names<'a>(
    [kind, kinds]: [Key; 2],
    names: impl ExactSizeIterator<Item = &'a mut String>,
    limit: usize,
) -> Result<(), RosterError> {
    if names.len() > limit {
        return Err(RosterError(msg!("autochess-roster-past-limit", kinds, limit, names = names.len())));
    }
    let mut seen = Vec::new();
    for name in names {
        *name = name.trim().to_owned();
        let fault = match name.chars().count() {
            0 => msg!("autochess-no-name", kind, seen = seen.len() + 1),
            length if length > MAX_NAME => {
                msg!("autochess-name-past-limit", max_name = MAX_NAME, name = shorten(name, 30))
            }
            _ if name.contains(char::is_control) => {
                msg!("autochess-name-control-character", name = quoted(&name))
            }
            _ if seen.contains(name) => msg!("autochess-two-called", kinds, name),
            _ => {
                seen.push(name.clone());
                continue;
            }
        };
        return Err(RosterError(fault));
    }
    Ok(())
}

/// Whether every name is that of the textbook, or of the built-in set. Stars and figures may differ. It goes by the
/// names alone, so that it holds through a file, a link or the worker, and no file can claim it.
fn are_built_in(name: &str, traits: &[Trait], units: &[Unit]) -> bool {
    // Not a `Roster`, as making one asks this.
    #[derive(Deserialize)]
    struct Outline {
        name: String,
        traits: Vec<Trait>,
        units: Vec<Unit>,
    }
    static BUILT_IN: LazyLock<[Outline; 2]> =
        LazyLock::new(|| [TEXTBOOK, PRISM].map(|file| serde_json::from_str(file).expect("a built-in file is valid")));
    BUILT_IN.iter().any(|own| {
        let own_traits = own.traits.iter().map(|each| (&each.name, &each.kind));
        let own_units = own.units.iter().map(|unit| (&unit.name, &unit.variant_of));
        own.name == name
            && own_traits.eq(traits.iter().map(|each| (&each.name, &each.kind)))
            && own_units.eq(units.iter().map(|unit| (&unit.name, &unit.variant_of)))
    })
}

impl Roster {
    /// The format version that this build writes, and the newest that it reads.
    pub(crate) const VERSION: u32 = 1;

    /// Checks the limits, and that every trait of a unit is among `traits`.
    pub fn new(name: &str, mut traits: Vec<Trait>, mut units: Vec<Unit>) -> Result<Self, RosterError> {
        tidy_names(
            [Key("autochess-noun-trait"), Key("autochess-noun-traits")],
            traits.iter_mut().map(|each| &mut each.name),
            MAX_TRAITS,
        )?;
        tidy_names(
            [Key("autochess-noun-unit"), Key("autochess-noun-units")],
            units.iter_mut().map(|unit| &mut unit.name),
            MAX_UNITS,
        )?;
        if units.is_empty() {
            return Err(RosterError(msg!("autochess-roster-no-units")));
        }
        if units.iter().filter(|unit| unit.slots == 0).count() > MAX_SLOTLESS {
            return Err(RosterError(msg!("autochess-more-than-limit-units", max_slotless = MAX_SLOTLESS)));
        }
        for each in &traits {
            each.check().map_err(|fault| RosterError(msg!("autochess-the-trait-name", fault, name = each.name)))?;
        }
        let mut links = Vec::new();
        for (place, unit) in units.iter().enumerate() {
            let refuse = |fault: Message| RosterError(msg!("autochess-the-unit-name", fault, name = unit.name));
            unit.check().map_err(refuse)?;
            let mut own = Vec::new();
            for name in &unit.traits {
                let found =
                    names::find(Key("autochess-noun-trait"), name, traits.iter().map(|each| each.name.as_str()));
                let found = found.map_err(|unknown| refuse(unknown.to_message()))?;
                if own.iter().filter(|other| **other == found).count() == 2 {
                    return Err(refuse(msg!("autochess-names-three-times", name)));
                }
                own.insert(own.iter().position(|other| *other == found).unwrap_or(own.len()), found);
            }
            let family = (0..units.len()).filter(|other| units[*other].family() == unit.family());
            links.push((own, family.collect::<Team>().without(place)));
        }
        for (unit, (own, _)) in units.iter_mut().zip(&links) {
            unit.traits = own.iter().map(|place| traits[*place].name.clone()).collect();
        }
        Ok(Self { name: String::new(), traits, units, has_assumed_bonuses: false, has_built_in_names: false, links }
            .renamed(name))
    }

    /// The same roster, with its bonuses marked as assumed or as its author's own.
    #[must_use]
    pub fn with_assumed_bonuses(self, has_assumed_bonuses: bool) -> Self {
        Self { has_assumed_bonuses, ..self }
    }

    /// Whether its bonuses stand in for figures that its source lacks, so that its power is not the real game's.
    pub fn has_assumed_bonuses(&self) -> bool {
        self.has_assumed_bonuses
    }

    /// The same roster under another name, which is cut short if it is long.
    #[must_use]
    pub fn renamed(self, name: &str) -> Self {
        let name: String = name.trim().chars().filter(|letter| !letter.is_control()).take(MAX_NAME).collect();
        Self { has_built_in_names: are_built_in(&name, &self.traits, &self.units), name, ..self }
    }

    /// The 22 units of the textbook.
    pub fn textbook() -> Self {
        serde_json::from_str(TEXTBOOK).expect("the built-in roster is valid")
    }

    /// Its name, which may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its name for people. Titles are in the player's language for a built-in roster, and verbatim for any other.
    pub fn title(&self) -> Message {
        self.title_of(&self.name)
    }

    /// A unit's name for people.
    pub fn unit_title(&self, unit: usize) -> Message {
        self.title_of(&self.units[unit].name)
    }

    /// A trait's name for people.
    pub fn trait_title(&self, place: usize) -> Message {
        self.title_of(&self.traits[place].name)
    }

    /// Any of its names for people, such as a kind of trait.
    pub(crate) fn title_of(&self, name: &str) -> Message {
        names::title(name, self.has_built_in_names)
    }

    /// A team's units for people: `Maw, Quill`.
    pub fn team_titles(&self, team: Team) -> Message {
        Message::list(Separator::Comma, team.iter().map(|unit| self.unit_title(unit)))
    }

    /// A unit's traits for people: `Void ×2, Slayer`.
    pub fn trait_titles(&self, unit: usize) -> Message {
        let entry = |copies: &[usize]| {
            let name = self.trait_title(copies[0]);
            if copies.len() > 1 { msg!("autochess-counted-twice", name) } else { name }
        };
        Message::list(Separator::Comma, self.traits_of(unit).chunk_by(|a, b| a == b).map(entry))
    }

    /// Its traits.
    pub fn traits(&self) -> &[Trait] {
        &self.traits
    }

    /// Its units.
    pub fn units(&self) -> &[Unit] {
        &self.units
    }

    /// The places of a unit's traits. One that it counts twice toward is there twice running.
    pub fn traits_of(&self, unit: usize) -> &[usize] {
        &self.links[unit].0
    }

    /// The units that cannot share a team with this one.
    pub fn variants_of(&self, unit: usize) -> Team {
        self.links[unit].1
    }

    /// Two units of a team that are variants of one, if it has any.
    pub(crate) fn clash(&self, team: Team) -> Option<[usize; 2]> {
        team.iter().find_map(|unit| Some([unit, (self.variants_of(unit) & team).iter().next()?]))
    }

    /// The slots that a team takes.
    pub fn slots(&self, team: Team) -> u32 {
        team.iter().map(|unit| u32::from(self.units[unit].slots)).sum()
    }

    /// What a team costs.
    pub fn gold(&self, team: Team) -> u32 {
        team.iter().map(|unit| self.units[unit].gold()).sum()
    }

    /// The different units of a cost that a shop can show. Variants count as one.
    pub fn kinds_of_cost(&self, cost: u8) -> u32 {
        let is_first =
            |unit: usize| self.variants_of(unit).iter().all(|other| other > unit || self.units[other].cost != cost);
        (0..self.units.len()).filter(|unit| self.units[*unit].cost == cost && is_first(*unit)).count() as u32
    }

    /// The names of a team's units.
    pub fn names(&self, team: Team) -> Vec<&str> {
        team.iter().map(|unit| self.units[unit].name.as_str()).collect()
    }

    /// The place of a unit, by its name or its title. Case, width and punctuation need not match.
    pub fn find_unit(&self, name: &str) -> Result<usize, Unknown> {
        let units = self.units.iter().map(|unit| unit.name.as_str());
        names::find_titled(Key("autochess-noun-unit"), name, units, self.has_built_in_names)
    }

    /// The place of a trait, by its name or its title. Case, width and punctuation need not match.
    pub fn find_trait(&self, name: &str) -> Result<usize, Unknown> {
        let traits = self.traits.iter().map(|each| each.name.as_str());
        names::find_titled(Key("autochess-noun-trait"), name, traits, self.has_built_in_names)
    }

    /// Gives a unit 1 to 3 stars, or the nearest of those.
    pub fn set_stars(&mut self, unit: usize, stars: u8) {
        self.units[unit].stars = stars.clamp(1, 3);
    }
}
