//! The checks that make a file a playable set. Each refusal names its field.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;
use std::sync::Arc;

use super::traits::MAX_TRAITS;
use super::{Ability, Aim, BUILT_IN, Checked, Kind, Round, Set, SetError, Written};
use crate::autochess::lineup::Lineup;
use crate::autochess::{Roster, Trait, Unit, names};
use crate::locale::{Key, ToMessage, msg};

/// A team's kinds are a set of 64 bits.
const MAX_KINDS: usize = 64;
const MAX_ITEMS: usize = 100;

fn refuse(field: &str, cause: impl ToMessage) -> SetError {
    SetError(msg!("autochess-in-field", field, cause))
}

fn within(field: &str, value: impl Into<usize>, range: RangeInclusive<usize>) -> Result<(), SetError> {
    match value.into() {
        value if range.contains(&value) => Ok(()),
        value => Err(refuse(field, msg!("autochess-expected-not", value, least = range.start(), most = range.end()))),
    }
}

/// A name must be told apart from the others, and from the marks of a written team.
fn check_names<'a>(named: impl Iterator<Item = (String, &'a str)>) -> Result<(), SetError> {
    let mut seen = Vec::new();
    for (field, name) in named {
        let (field, plain) = (field + ".name", names::bare(name));
        if plain.is_empty()
            || name.chars().count() > 24
            || name.contains(|mark: char| ",;*+@#".contains(mark) || mark.is_control())
        {
            return Err(refuse(&field, msg!("autochess-expected-1-24")));
        } else if seen.contains(&plain) {
            return Err(refuse(&field, msg!("autochess-two-are-called-name", name)));
        }
        seen.push(plain);
    }
    Ok(())
}

fn check_kind(field: &str, kind: &Kind, costs: RangeInclusive<usize>) -> Result<(), SetError> {
    let Ability { aim, targets, radius, damage, strike, stun, sunder, heal, shield, haste, might, .. } = kind.ability;
    let limits = [
        ("cost", kind.cost.into(), costs),
        ("health", kind.health, 1..=50_000),
        ("attack", kind.attack, 0..=5000),
        ("speed", kind.speed, 10..=500),
        ("range", kind.range.into(), 1..=10),
        ("armour", kind.armour, 0..=1000),
        ("resist", kind.resist, 0..=1000),
        ("mana", kind.mana, 10..=1000),
        ("ability.targets", targets.into(), 0..=9),
        ("ability.radius", radius.into(), usize::from(aim == Aim::Around)..=10),
        ("ability.stun", stun, 0..=10_000),
    ];
    limits.into_iter().try_for_each(|(name, value, range)| within(&format!("{field}.{name}"), value, range))?;
    match (aim.is_friendly(), damage | strike | stun | sunder > 0, heal | shield | haste | might > 0) {
        (true, false, true) | (false, true, _) => Ok(()),
        (true, ..) => Err(refuse(&format!("{field}.ability"), msg!("autochess-cast-allies-must"))),
        (false, ..) => Err(refuse(&format!("{field}.ability"), msg!("autochess-cast-enemies-must"))),
    }
}

impl Written {
    /// A record of an earlier release has the built-in set with other figures, and the same of these.
    fn names(&self) -> impl Iterator<Item = &String> {
        let kinds = self.kinds().flat_map(|(_, kind)| [&kind.name, &kind.ability.name]);
        let (traits, items) = (self.traits.iter().map(|each| &each.name), self.items.iter().map(|item| &item.name));
        [&self.name].into_iter().chain(traits).chain(kinds).chain(items)
    }

    fn kinds(&self) -> impl Iterator<Item = (String, &Kind)> {
        let lists = [("units", &self.units), ("creeps", &self.creeps)].into_iter();
        lists.flat_map(|(list, kinds)| {
            kinds.iter().enumerate().map(move |(index, kind)| (format!("{list}[{index}]"), kind))
        })
    }

    fn trait_bit(&self, field: &str, name: &str) -> Result<u32, SetError> {
        let found = names::find(Key("autochess-noun-trait"), name, self.traits.iter().map(|each| each.name.as_str()));
        found.map(|place| 1 << place).map_err(|unknown| refuse(field, unknown))
    }

    fn check_sizes(&self) -> Result<(), SetError> {
        for (field, count, range) in [
            ("traits", self.traits.len(), 0..=MAX_TRAITS),
            ("units", self.units.len(), 1..=MAX_KINDS),
            ("creeps", self.creeps.len(), 0..=MAX_KINDS.saturating_sub(self.units.len())),
            ("items", self.items.len(), 0..=MAX_ITEMS),
            ("stages", self.stages.len(), 1..=20),
        ] {
            within(field, count, range).map_err(|SetError(cause)| SetError(msg!("autochess-cause-entries", cause)))?;
        }
        for (index, each) in self.traits.iter().enumerate() {
            if each.tiers.len() != each.thresholds.len() {
                return Err(refuse(&format!("traits[{index}].tiers"), msg!("autochess-expected-one-each")));
            }
        }
        if self.units.iter().any(|unit| unit.cost == 1) {
            Ok(())
        } else {
            Err(refuse("units", msg!("autochess-first-shops-need")))
        }
    }

    fn roster(&self) -> Result<Roster, SetError> {
        let traits = self.traits.iter().cloned().map(|each| Trait {
            kind: each.kind,
            bonus_percent: each.bonus_percent,
            ..Trait::new(&each.name, each.thresholds)
        });
        let units = self.units.iter().map(|unit| {
            // A fight counts a trait once, however often a unit names it.
            let (mut own, mut seen) = (unit.traits.clone(), BTreeSet::new());
            own.retain(|name| seen.insert(self.trait_bit("traits", name).ok()));
            Unit::new(&unit.name, unit.cost, own)
        });
        Roster::new(&self.name, traits.collect(), units.collect()).map_err(|error| SetError(error.to_message()))
    }

    fn recipes(&self) -> Result<Vec<Option<[u8; 2]>>, SetError> {
        let mut recipes = Vec::new();
        for (index, item) in self.items.iter().enumerate() {
            let field = format!("items[{index}].recipe");
            let find = |name: &str| match names::find(
                Key("autochess-noun-item"),
                name,
                self.items.iter().map(|item| item.name.as_str()),
            ) {
                Ok(part) if self.items[part].recipe.is_none() => Ok(part as u8),
                Ok(_) => Err(refuse(&field, msg!("autochess-no-component", name))),
                Err(unknown) => Err(refuse(&field, unknown)),
            };
            let parts = item.recipe.as_ref().map(|[first, second]| Ok((find(first)?, find(second)?))).transpose()?;
            let recipe = parts.map(|(first, second)| [first.min(second), first.max(second)]);
            if recipe.is_some() && recipes.contains(&recipe) {
                return Err(refuse(&field, msg!("autochess-another-item-same")));
            }
            recipes.push(recipe);
        }
        Ok(recipes)
    }
}

fn schedule(set: &Set) -> Result<Vec<Round>, SetError> {
    let (stages, mut rounds) = (&set.0.written.stages, Vec::new());
    for (index, stage) in stages.iter().enumerate() {
        // Without losses in the stage that repeats, a match might never end.
        let (field, least) = (format!("stages[{index}]"), usize::from(index + 1 == stages.len()));
        within(&format!("{field}.loss"), stage.loss, least..=100)?;
        within(&format!("{field}.duels"), stage.duels, least..=12)?;
        within(&format!("{field}.waves"), stage.waves.len(), 0..=6)?;
        let round = |number| Round { stage: index + 1, number, loss: stage.loss, creeps: None, items: 0 };
        rounds.extend((1..=stage.duels.into()).map(round));
        for (place, wave) in stage.waves.iter().enumerate() {
            let field = format!("{field}.waves[{place}]");
            within(&format!("{field}.items"), wave.items, 0..=4 * set.components().count().min(1))?;
            let creeps = Lineup::read(set, &wave.creeps).map_err(|cause| refuse(&format!("{field}.creeps"), cause))?;
            rounds.push(Round {
                creeps: Some(creeps),
                items: wave.items,
                ..round(usize::from(stage.duels) + place + 1)
            });
        }
    }
    Ok(rounds)
}

impl TryFrom<Written> for Set {
    type Error = SetError;

    fn try_from(written: Written) -> Result<Self, SetError> {
        written.check_sizes()?;
        check_names(written.kinds().map(|(field, kind)| (field, kind.name.as_str())))?;
        check_names(
            written.items.iter().enumerate().map(|(index, item)| (format!("items[{index}]"), item.name.as_str())),
        )?;
        let mut traits_of_kinds = Vec::new();
        for (field, kind) in written.kinds() {
            check_kind(&field, kind, if traits_of_kinds.len() < written.units.len() { 1..=5 } else { 0..=0 })?;
            let mut bits = kind.traits.iter().map(|name| written.trait_bit(&format!("{field}.traits"), name));
            traits_of_kinds.push(bits.try_fold(0, |all, bit| Ok(all | bit?))?);
        }
        let emblems = written.items.iter().enumerate().map(|(index, item)| {
            item.emblem.as_ref().map_or(Ok(0), |name| written.trait_bit(&format!("items[{index}].emblem"), name))
        });
        let traits_of_items = emblems.collect::<Result<_, _>>()?;
        let (roster, recipes) = (written.roster()?, written.recipes()?);
        let (is_built_in, rounds) = (written.names().eq(BUILT_IN.names()), Vec::new());
        let mut set =
            Self(Arc::new(Checked { written, is_built_in, roster, traits_of_kinds, traits_of_items, recipes, rounds }));
        Arc::make_mut(&mut set.0).rounds = schedule(&set)?;
        Ok(set)
    }
}
