//! A roster and a request, checked and reduced to the numbers that a search needs.

use std::cmp::Reverse;

use arrayvec::ArrayVec;

use super::scoring::Scoring;
use super::{MAX_TOP, Objective, Refusal, Request};
use crate::autochess::{MAX_SIZE, MAX_TRAITS, MAX_UNIT_TRAITS, Roster, Team, Unit};
use crate::locale::{Message, msg};

const COUNTS: usize = MAX_SIZE as usize + 1;

/// A team and the number that is maximised. The better of two sorts first.
pub(super) type Ranked = (Reverse<u64>, Team);

pub(super) struct Pick {
    /// Cost × stars.
    pub base: u32,
    pub gold: u32,
    pub slots: u32,
    /// Only those that can matter. One that it counts twice toward is there twice running.
    pub traits: ArrayVec<usize, MAX_UNIT_TRAITS>,
    pub variants: Team,
}

pub(super) struct Problem {
    pub objective: Objective,
    pub top: usize,
    /// What every team fills.
    pub slots: u32,
    /// The fewest units that could fill them.
    pub fewest_units: usize,
    /// The allowed units that take no slot, and those that count twice toward a trait.
    pub slotless: Team,
    pub doublers: Team,
    pub budget: Option<u32>,
    pub units: Vec<Pick>,
    pub traits: Vec<Scoring>,
    pub locked: Team,
    /// What there is to choose from.
    pub free: Team,
}

impl Problem {
    pub fn new(roster: &Roster, request: &Request) -> Result<Self, Refusal> {
        check(roster, request).map_err(Refusal::Impossible)?;
        let Request { objective, top, locked, budget, .. } = *request;
        let is_allowed = |unit: &usize| {
            request.owned.is_none_or(|owned| owned.has(*unit))
                && request.max_cost.is_none_or(|most| roster.units()[*unit].cost <= most)
                && (roster.variants_of(*unit) & locked).is_empty()
        };
        let free = (0..roster.units().len()).filter(is_allowed).collect::<Team>() - request.banned - locked;
        let slots = fillable(roster, locked, free, request.size);
        let allowed = free | locked;
        let with_slots =
            |slots: u8| allowed.iter().filter(|unit| roster.units()[*unit].slots == slots).collect::<Team>();
        let slotless = with_slots(0);
        if slots == 0 && slotless.is_empty() {
            return Err(Refusal::Impossible(msg!("autochess-no-unit-left")));
        }
        let fewest_units = slots as usize - with_slots(2).len().min(slots as usize / 2);
        let most_units = slots as usize + slotless.len();
        let (mut traits, mut places) = (Vec::new(), vec![None; roster.traits().len()]);
        for (place, kept_at) in places.iter_mut().enumerate() {
            let scoring = Scoring::new(roster, request, place, allowed, most_units);
            let mut values =
                (0..=scoring.most()).map(|count| scoring.value(most_units, count, scoring.doubles(allowed)));
            if values.clone().all(|value| value.is_none()) {
                let least = scoring.required.filter(|least| *least > 1);
                let name = roster.trait_title(place);
                return Err(Refusal::Impossible(match least {
                    Some(least) => msg!("autochess-no-allowed-team", name, least),
                    None => msg!("autochess-no-allowed-team-make", name),
                }));
            }
            if scoring.required.is_some() || values.any(|value| value != Some(0)) {
                *kept_at = Some(traits.len());
                traits.push(scoring);
            }
        }
        let doublers = traits.iter().fold(Team::default(), |all, scoring| all | scoring.doublers);
        let pick = |(place, unit): (usize, &Unit)| Pick {
            base: unit.base() / 10,
            gold: unit.gold(),
            slots: unit.slots.into(),
            traits: roster.traits_of(place).iter().filter_map(|each| places[*each]).collect(),
            variants: roster.variants_of(place),
        };
        let units = roster.units().iter().enumerate().map(pick).collect();
        Ok(Self { objective, top, slots, fewest_units, slotless, doublers, budget, units, traits, locked, free })
    }

    pub fn sum(&self, team: Team, of: impl Fn(&Pick) -> u32) -> u32 {
        team.iter().map(|unit| of(&self.units[unit])).sum()
    }

    /// For each trait, what the team's units count for.
    pub(crate) fn members(&self, team: Team) -> [u16; MAX_TRAITS] {
        let mut members = [0; MAX_TRAITS];
        team.iter().flat_map(|unit| &self.units[unit].traits).for_each(|each| members[*each] += 1);
        members
    }

    /// The objective of a team with this base power whose traits add `bonus`.
    pub fn value(&self, base: u32, bonus: u32) -> u64 {
        if self.objective == Objective::Power { u64::from(base) * u64::from(100 + bonus) } else { bonus.into() }
    }

    /// `None` unless it is a whole, legal team.
    pub fn rank(&self, team: Team) -> Option<Ranked> {
        let is_legal = self.sum(team, |pick| pick.slots) == self.slots
            && !team.is_empty()
            && self.budget.is_none_or(|budget| self.sum(team, |pick| pick.gold) <= budget)
            && team.iter().all(|unit| (self.units[unit].variants & team).is_empty());
        let (members, units) = (is_legal.then(|| self.members(team))?, team.len());
        let values = self
            .traits
            .iter()
            .zip(members)
            .map(|(scoring, members)| scoring.value(units, members.into(), scoring.doubles(team)));
        Some((Reverse(self.value(self.sum(team, |pick| pick.base), values.sum::<Option<u32>>()?)), team))
    }

    /// The least gold that fills the slots that `team` leaves, with units of `free`. `None` if they cannot be filled.
    pub(crate) fn cheapest_completion(&self, team: Team, free: Team) -> Option<u32> {
        let left = self.slots.checked_sub(self.sum(team, |pick| pick.slots))? as usize;
        let mut cheapest: [Option<u32>; COUNTS] = [None; COUNTS];
        cheapest[0] = Some(0);
        for family in families(free, |unit| self.units[unit].variants) {
            for filled in (1..=left).rev() {
                let with = |unit: usize| {
                    let Pick { slots, gold, .. } = self.units[unit];
                    Some(cheapest[filled.checked_sub(slots as usize)?]? + gold)
                };
                cheapest[filled] = family.iter().filter_map(with).chain(cheapest[filled]).min();
            }
        }
        cheapest[left]
    }

    /// Whether some units of `free` make `team` whole within the budget.
    pub(crate) fn can_complete(&self, team: Team, free: Team) -> bool {
        let is_affordable = |rest| self.budget.is_none_or(|budget| self.sum(team, |pick| pick.gold) + rest <= budget);
        self.cheapest_completion(team, free).is_some_and(is_affordable)
    }
}

/// The units in groups of variants, most of which are one unit alone.
pub(super) fn families(mut units: Team, variants: impl Fn(usize) -> Team) -> impl Iterator<Item = Team> {
    std::iter::from_fn(move || {
        let first = units.iter().next()?;
        let family = variants(first).with(first) & units;
        units = units - family;
        Some(family)
    })
}

/// The most slots up to `size` that can be filled.
fn fillable(roster: &Roster, locked: Team, free: Team, size: u8) -> u32 {
    // A bit for each number of slots that some choice fills.
    let sums = families(free, |unit| roster.variants_of(unit)).fold(1u32 << roster.slots(locked), |sums, family| {
        family.iter().fold(sums, |more, unit| more | sums << roster.units()[unit].slots) & ((2 << size) - 1)
    });
    sums.ilog2()
}

fn check(roster: &Roster, request: &Request) -> Result<(), Message> {
    let Request { size, top, locked, banned, .. } = *request;
    let name = |unit: usize| roster.unit_title(unit);
    let mut traits = request.emblems.iter().chain(request.required.iter().map(|(place, _)| place));
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(msg!("autochess-team-1-slots", max_size = MAX_SIZE, size));
    }
    if !(1..=MAX_TOP).contains(&top) {
        return Err(msg!("autochess-search-lists-1", max_top = MAX_TOP, top));
    }
    if locked.iter().any(|unit| unit >= roster.units().len()) || traits.any(|place| *place >= roster.traits().len()) {
        return Err(msg!("autochess-request-names-unit"));
    }
    if let Some(unit) = (locked & banned).iter().next() {
        return Err(msg!("autochess-both-locked-banned", name = name(unit)));
    }
    if let Some([one, other]) = roster.clash(locked) {
        return Err(msg!("autochess-both-locked-but", name = name(one), other_name = name(other)));
    }
    if roster.slots(locked) > size.into() {
        return Err(msg!("autochess-locked-units-take", size, slots = roster.slots(locked)));
    }
    match request.budget.filter(|budget| roster.gold(locked) > *budget) {
        Some(budget) => Err(msg!("autochess-locked-units-cost", budget, gold = roster.gold(locked))),
        None => Ok(()),
    }
}
