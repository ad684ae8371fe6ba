//! Dynamic programming over trait counts.
//!
//! Units are decided one at a time. A state holds the counts of the traits that are still open; once a trait's last
//! member is decided, only its bonus is kept. Part-teams in one state have the same futures, so the best few stand for all.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::problem::{Problem, Ranked, families};
use super::{Entry, Objective, Refusal, Working};
use crate::autochess::{MAX_TRAITS, Team};
use crate::insight::Tracer;

/// The most states that `dp` makes in all before it refuses.
pub(crate) const MAX_STATES: u64 = 500_000;
const STATES_A_SLICE: usize = 2000;
/// The states of each pass that a trace is shown.
const TRACED_STATES: usize = 8;
/// Room for four bits a trait, which count the members of any team of usual units.
const WORDS: usize = MAX_TRAITS / 32;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    counts: [u128; WORDS],
    bonus: u32,
    gold: u32,
    slots_left: u8,
    units_left: u8,
    /// Emblems need wearers, so a trait's bonus can depend on the team's final number of units.
    units: u8,
}

/// Where a state keeps one number.
#[derive(Clone, Copy)]
struct Lane {
    word: usize,
    shift: u32,
    mask: u128,
}

impl State {
    fn get(&self, lane: Lane) -> usize {
        (self.counts[lane.word] >> lane.shift & lane.mask) as usize
    }

    fn set(&mut self, lane: Lane, count: usize) {
        let word = &mut self.counts[lane.word];
        *word = *word & !(lane.mask << lane.shift) | (count as u128 & lane.mask) << lane.shift;
    }
}

/// For each trait, a lane for its count and one for its members that count twice. `None` if a state has no room.
fn lanes(problem: &Problem) -> Option<Vec<[Lane; 2]>> {
    let (mut word, mut used) = (0, 0);
    let mut lane = |most: usize| {
        let bits = usize::BITS - most.leading_zeros();
        if used + bits > u128::BITS {
            (word, used) = (word + 1, 0);
        }
        used += bits;
        (word < WORDS).then(|| Lane { word, shift: (used - bits) % u128::BITS, mask: (1 << bits) - 1 })
    };
    problem
        .traits
        .iter()
        .map(|scoring| Some([lane(scoring.most())?, lane(scoring.doubles(scoring.doublers))?]))
        .collect()
}

/// The variants of one unit, and the traits that close once they are decided.
struct Pass {
    family: Team,
    closing: Vec<usize>,
}

pub(super) struct Dp {
    lanes: Vec<[Lane; 2]>,
    /// Last first.
    stages: Vec<Pass>,
    /// Each with its best part-teams, ranked by base power.
    layer: Vec<(State, Vec<Ranked>)>,
    next: Vec<(State, Vec<Ranked>)>,
    places: HashMap<State, usize>,
    pub states: u64,
    /// The times that a step led to a state that was already there.
    pub merged: u64,
    /// Those before this pass.
    merged_earlier: u64,
}

impl Dp {
    pub fn new(problem: &Problem) -> Result<Self, Refusal> {
        let start = |units: usize| {
            let (slots_left, units) = (problem.slots as u8, units as u8);
            let state = State { counts: Default::default(), bonus: 0, gold: 0, slots_left, units_left: units, units };
            (state, vec![(Reverse(0), Team::default())])
        };
        let layer: Vec<_> =
            (problem.fewest_units..=problem.slots as usize + problem.slotless.len()).map(start).collect();
        Ok(Self {
            lanes: lanes(problem).ok_or(Refusal::TooManyStates)?,
            stages: stages(problem),
            states: layer.len() as u64,
            layer,
            next: Vec::new(),
            places: HashMap::new(),
            merged: 0,
            merged_earlier: 0,
        })
    }

    /// Works for a slice. Gives the best teams once every unit is decided.
    pub fn advance(
        &mut self,
        problem: &Problem,
        tracer: &mut impl Tracer<Working>,
    ) -> Result<Option<Vec<Ranked>>, Refusal> {
        let Some(stage) = self.stages.pop() else {
            let whole = self.layer.iter().flat_map(|(_, teams)| teams).filter_map(|(_, team)| problem.rank(*team));
            let mut best: Vec<Ranked> = whole.collect();
            best.sort_unstable();
            best.truncate(problem.top);
            return Ok(Some(best));
        };
        let may_skip = (stage.family & problem.locked).is_empty();
        for (state, teams) in self.layer.split_off(self.layer.len().saturating_sub(STATES_A_SLICE)) {
            for unit in stage.family.iter().map(Some).chain(may_skip.then_some(None)) {
                if let Some(after) = follow(problem, &self.lanes, state, unit, &stage.closing)
                    .filter(|after| usize::from(after.units_left) <= self.stages.len())
                {
                    self.reach(problem, after, &teams, unit, tracer);
                }
            }
        }
        if self.layer.is_empty() {
            self.layer = std::mem::take(&mut self.next);
            self.places.clear();
            tracer.note(|| self.decided(problem, stage.family));
            self.merged_earlier = self.merged;
        } else {
            self.stages.push(stage);
        }
        if self.states > MAX_STATES { Err(Refusal::TooManyStates) } else { Ok(None) }
    }

    fn reach(
        &mut self,
        problem: &Problem,
        state: State,
        teams: &[Ranked],
        unit: Option<usize>,
        tracer: &mut impl Tracer<Working>,
    ) {
        let place = *self.places.entry(state).or_insert(self.next.len());
        if place == self.next.len() {
            self.next.push((state, Vec::new()));
            self.states += 1;
        } else {
            self.merged += 1;
        }
        let base = unit.filter(|_| problem.objective == Objective::Power).map_or(0, |unit| problem.units[unit].base);
        let best = &mut self.next[place].1;
        best.reserve_exact(teams.len());
        best.extend(
            teams.iter().map(|(Reverse(sum), team)| {
                (Reverse(sum + u64::from(base)), unit.map_or(*team, |unit| team.with(unit)))
            }),
        );
        best.sort_unstable();
        if best.len() > teams.len() && self.merged == self.merged_earlier + 1 {
            tracer.note(|| Working::Merged([0, 1].map(|rank| entry(problem, &self.lanes, &state, best[rank]))));
        }
        best.truncate(problem.top);
    }

    fn decided(&self, problem: &Problem, family: Team) -> Working {
        let mut layer: Vec<_> = self.layer.iter().map(|(state, teams)| (state, teams[0])).collect();
        layer.sort_by_key(|(state, (Reverse(base), team))| (Reverse(problem.value(*base as u32, state.bonus)), *team));
        let leading = layer.iter().take(TRACED_STATES).map(|(state, best)| entry(problem, &self.lanes, state, *best));
        Working::Decided {
            family,
            states: layer.len(),
            merged: self.merged - self.merged_earlier,
            leading: leading.collect(),
        }
    }
}

fn entry(problem: &Problem, lanes: &[[Lane; 2]], state: &State, (_, team): Ranked) -> Entry {
    let counts = problem.traits.iter().zip(lanes).map(|(scoring, [count, _])| (scoring.place, state.get(*count)));
    Entry {
        counts: counts.filter(|(_, count)| *count > 0).collect(),
        slots_left: state.slots_left,
        bonus: state.bonus,
        team,
        base: 10 * u64::from(problem.sum(team, |pick| pick.base)),
    }
}

/// The state after taking a unit or none. `None` if no whole team comes of it.
fn follow(
    problem: &Problem,
    lanes: &[[Lane; 2]],
    mut state: State,
    unit: Option<usize>,
    closing: &[usize],
) -> Option<State> {
    if let Some(pick) = unit.map(|unit| &problem.units[unit]) {
        state.slots_left = state.slots_left.checked_sub(pick.slots as u8)?;
        let can_fill =
            |left: &u8| (left.saturating_sub(problem.slotless.len() as u8)..=2 * left).contains(&state.slots_left);
        state.units_left = state.units_left.checked_sub(1).filter(can_fill)?;
        if let Some(budget) = problem.budget {
            state.gold = Some(state.gold + pick.gold).filter(|gold| *gold <= budget)?;
        }
        for copies in pick.traits.chunk_by(|a, b| a == b) {
            let [count, doubles] = lanes[copies[0]];
            state.set(count, state.get(count) + copies.len());
            state.set(doubles, state.get(doubles) + copies.len() - 1);
        }
    }
    for &each in closing {
        let [count, doubles] = lanes[each].map(|lane| state.get(lane));
        state.bonus += problem.traits[each].value(state.units.into(), count, doubles)?;
        lanes[each].into_iter().for_each(|lane| state.set(lane, 0));
    }
    Some(state)
}

/// An order that keeps few traits open at once, last first.
fn stages(problem: &Problem) -> Vec<Pass> {
    let all = problem.free | problem.locked;
    let (mut waiting, mut stages) =
        (families(all, |unit| problem.units[unit].variants).collect::<Vec<_>>(), Vec::new());
    let (mut left, totals) = (problem.members(all), problem.members(all));
    let mut closed = vec![false; problem.traits.len()];
    let urgency = |family: &Team, left: &[u16]| {
        let traits = family.iter().flat_map(|unit| &problem.units[unit].traits);
        let pull = traits.map(|each| 60 / i32::from(left[*each]) - if left[*each] == totals[*each] { 60 } else { 0 });
        (!(*family & problem.locked).is_empty(), pull.sum::<i32>())
    };
    while let Some(place) = (0..waiting.len()).max_by_key(|place| urgency(&waiting[*place], &left)) {
        let family = waiting.swap_remove(place);
        family.iter().flat_map(|unit| &problem.units[unit].traits).for_each(|each| left[*each] -= 1);
        let closing = (0..closed.len()).filter(|each| left[*each] == 0 && !std::mem::replace(&mut closed[*each], true));
        stages.insert(0, Pass { family, closing: closing.collect() });
    }
    stages
}
