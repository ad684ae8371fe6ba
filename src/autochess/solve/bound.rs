//! An upper bound on every team that a node of the search can still become.
//!
//! **Proof.** Give each free unit u a price p(u, t) for each of its traits t. For a completion S, with S(t) its
//! members of t and f(t, n) what t adds with n more members, the prices cancel in
//!
//! ```text
//! Σ_t f(t, |S(t)|) + Σ_{u in S} w(u)  =  Σ_t [f(t, |S(t)|) − Σ_{u in S(t)} p(u, t)]  +  Σ_{u in S} [w(u) + Σ_t p(u, t)].
//! ```
//!
//! Let every trait choose its own members, and the slots their own units. Each bracket can only grow, so the sum D of
//! their separate maxima is at least the left side for any S, whatever the prices.
//!
//! Power is a product B × M of base and multiplier, and the bonuses multiply the units that are already chosen too.
//! For any μ > 0, B × M ≤ (μB + M)² / 4μ, as the difference is (μB − M)² / 4μ. With w(u) = μ × base(u), μB + M is a sum as
//! above, so power ≤ D² / 4μ. A budget adds ν × (gold left over) ≥ 0, which keeps that true.
//!
//! A unit that counts twice toward t is two members of it, with a price each. S(t) then has both or neither, which is
//! among the choices of t's bracket. The slots' bracket may add any unit that takes no slot, and takes one at most from
//! variants of equal size, as S does. Emblems are given as many wearers as any completion could have, and f never falls
//! with more.
//!
//! Every choice of p, μ and ν is sound. Subgradient steps look for a tight one, starting from the parent's.

use std::ops::Range;

use arrayvec::ArrayVec;

use super::Objective;
use super::problem::Problem;
use crate::autochess::{MAX_SIZE, MAX_SLOTLESS, MAX_TRAITS, MAX_UNIT_TRAITS, Team};

/// From none to a largest team in which every unit counts twice.
const COUNTS: usize = 2 * (MAX_SIZE as usize + MAX_SLOTLESS) + 1;
/// Stands for a requirement that is not met. It is far below any bonus, and far from overflow.
const NEVER: f64 = -1e9;
/// More than rounding can take from a bound.
const ROUNDING: f64 = 1e-6;
/// The share of its last direction that a price keeps, which damps zigzags.
const MOMENTUM: f64 = 0.5;
/// μ and ν move every unit at once, so they take smaller steps than a price.
const GLOBAL_STEP: f64 = 0.05;

/// The multipliers that a node hands to its children.
#[derive(Clone)]
pub(super) struct Prices {
    /// By unit, then by the place of the trait among the unit's.
    of_traits: Vec<[f32; MAX_UNIT_TRAITS]>,
    /// μ.
    of_base: f64,
    /// ν.
    of_gold: f64,
}

impl Prices {
    /// Each trait pays its members its best rate. `team` is a guess at a good one, which sets μ.
    pub fn new(problem: &Problem, team: Option<(u64, Team)>) -> Self {
        let rate = |each: usize| {
            let value =
                |members: usize| problem.traits[each].value(problem.slots as usize, members, 0).unwrap_or(0) as f32;
            (1..=problem.slots.min(4) as usize)
                .map(|members| (value(members) - value(0)) / members as f32)
                .fold(0.0, f32::max)
        };
        let of_traits = problem
            .units
            .iter()
            .map(|pick| std::array::from_fn(|place| pick.traits.get(place).map_or(0.0, |each| rate(*each))));
        let of_base = match team {
            _ if problem.objective == Objective::Traits => 0.0,
            Some((value, team)) => value as f64 / f64::from(problem.sum(team, |pick| pick.base)).powi(2),
            None => 50.0 / f64::from(problem.slots.max(1)),
        };
        Self { of_traits: of_traits.collect(), of_base, of_gold: 0.0 }
    }
}

#[derive(Default)]
struct Unit {
    place: usize,
    base: f64,
    gold: f64,
    slots: u32,
    /// From the traits in which it is the last free member.
    bonus: f64,
    /// Its bracket.
    value: f64,
    /// The best bracket among its variants of equal size, if it has any that are free.
    rival: f64,
    /// Whether one of those goes before it.
    is_outdone: bool,
    /// 1 if the slots choose it, or a half if it only half fits.
    share: f64,
    /// The sum of its shares over the steps.
    votes: f64,
}

/// A unit's membership of a trait.
#[derive(Clone, Copy, Default)]
struct Edge {
    unit: usize,
    place: usize,
    price: f64,
    direction: f64,
    /// Whether the unit has a second one of the same trait.
    is_twin: bool,
}

struct Group {
    edges: Range<usize>,
    /// f, by the number of further members.
    values: Range<usize>,
    /// How many of its cheapest members it chooses, and what that is worth.
    chosen: usize,
    best: f64,
}

/// The bound of one node.
#[derive(Default)]
pub(super) struct Relaxation {
    units: Vec<Unit>,
    edges: Vec<Edge>,
    groups: Vec<Group>,
    values: Vec<f64>,
    /// Units that are variants of one another and of equal size.
    families: Vec<Vec<usize>>,
    slots: u32,
    /// The chosen units' base power, and the part of M that is settled.
    base: f64,
    settled: f64,
    gold_left: Option<f64>,
    of_base: f64,
    of_gold: f64,
    /// The value for a slot of the last unit that is chosen, and of the first that is not.
    margins: (f64, f64),
    sum: f64,
}

impl Relaxation {
    /// Sets it up for the completions of `team` from `free`. Returns false if a required trait is out of reach.
    pub fn load(&mut self, problem: &Problem, team: Team, free: Team, prices: &Prices) -> bool {
        self.slots = problem.slots - problem.sum(team, |pick| pick.slots);
        self.base = problem.sum(team, |pick| pick.base).into();
        self.settled = if problem.objective == Objective::Power { 100.0 } else { 0.0 };
        self.gold_left =
            problem.budget.map(|budget| f64::from(budget) - f64::from(problem.sum(team, |pick| pick.gold)));
        (self.of_base, self.of_gold) = (prices.of_base, prices.of_gold);
        self.units.clear();
        self.edges.clear();
        self.groups.clear();
        self.values.clear();
        self.families.clear();
        let (members, spare) = (problem.members(team), problem.members(free));
        let mut cursors = [None; MAX_TRAITS];
        let mut lone_gains = [0.0; MAX_TRAITS];
        // What each trait can gain beyond one member a slot.
        let mut extra = [0; MAX_TRAITS];
        for pick in (free & (problem.slotless | problem.doublers)).iter().map(|unit| &problem.units[unit]) {
            for copies in pick.traits.chunk_by(|a, b| a == b) {
                extra[copies[0]] += copies.len().saturating_sub(pick.slots as usize);
            }
        }
        let most_units = team.len() + self.slots as usize + (free & problem.slotless).len();
        for (each, scoring) in problem.traits.iter().enumerate() {
            let (doubles, spare_doubles) = (scoring.doubles(team), scoring.doubles(free));
            let value = |more: usize| {
                let (count, doubles) = (usize::from(members[each]) + more, doubles + spare_doubles.min(more / 2));
                scoring.value(most_units, count, doubles).map_or(NEVER, f64::from)
            };
            let most = usize::from(spare[each]).min(self.slots as usize + extra[each]).min(scoring.most());
            let start = self.values.len();
            self.values.extend((0..=most).map(value));
            let values = &self.values[start..];
            if values.iter().all(|value| *value == NEVER) {
                return false;
            }
            if values.iter().all(|value| *value == values[0]) || (spare[each] == 1 && !values.contains(&NEVER)) {
                self.settled += values[0];
                lone_gains[each] = values[values.len() - 1] - values[0];
            } else {
                let edges = self.edges.len()..self.edges.len() + usize::from(spare[each]);
                cursors[each] = Some(edges.start);
                self.edges.resize(edges.end, Edge::default());
                self.groups.push(Group { edges, values: start..self.values.len(), chosen: 0, best: 0.0 });
            }
        }
        for (unit, place) in free.iter().enumerate() {
            let pick = &problem.units[place];
            for (own, each) in pick.traits.iter().enumerate() {
                if let Some(cursor) = &mut cursors[*each] {
                    let (price, is_twin) =
                        (prices.of_traits[place][own].into(), problem.traits[*each].doublers.has(place));
                    self.edges[*cursor] = Edge { unit, place: own, price, direction: 0.0, is_twin };
                    *cursor += 1;
                }
            }
            if !(pick.variants & free).is_empty() {
                let is_alike = |other: &Unit| pick.variants.has(other.place) && other.slots == pick.slots;
                match self.families.iter_mut().find(|family| is_alike(&self.units[family[0]])) {
                    Some(family) => family.push(unit),
                    None => self.families.push(vec![unit]),
                }
            }
            let (bonus, base, gold) =
                (pick.traits.iter().map(|each| lone_gains[*each]).sum(), pick.base.into(), pick.gold.into());
            self.units.push(Unit { place, base, gold, slots: pick.slots, bonus, rival: NEVER, ..Unit::default() });
        }
        true
    }

    /// Maximises each bracket at the present prices, and gives the bound.
    pub fn solve(&mut self) -> f64 {
        self.sum = self.settled + self.of_base * self.base + self.of_gold * self.gold_left.unwrap_or(0.0);
        for unit in &mut self.units {
            (unit.value, unit.share) = (unit.bonus + self.of_base * unit.base - self.of_gold * unit.gold, 0.0);
        }
        for group in &mut self.groups {
            let edges = &mut self.edges[group.edges.clone()];
            // They are nearly in order from the last step.
            for index in 0..edges.len() {
                let (edge, mut at) = (edges[index], index);
                while at > 0 && edges[at - 1].price > edge.price {
                    edges[at] = edges[at - 1];
                    at -= 1;
                }
                edges[at] = edge;
                self.units[edge.unit].value += edge.price;
            }
            let (values, mut paid) = (&self.values[group.values.clone()], 0.0);
            (group.chosen, group.best) = (0, values[0]);
            for (index, (value, edge)) in values[1..].iter().zip(&*edges).enumerate() {
                paid += edge.price;
                if value - paid > group.best {
                    (group.chosen, group.best) = (index + 1, value - paid);
                }
            }
            self.sum += group.best;
        }
        self.compare_variants();
        self.fill_slots();
        self.bound_of(self.sum)
    }

    /// Leaves only the best of each family to the slots.
    fn compare_variants(&mut self) {
        for family in &self.families {
            let (mut best, mut second) = (family[0], NEVER);
            for &unit in &family[1..] {
                second = second.max(self.units[unit].value.min(self.units[best].value));
                best = if self.units[unit].value > self.units[best].value { unit } else { best };
            }
            for &unit in family {
                self.units[unit].rival = if unit == best { second } else { self.units[best].value };
                self.units[unit].is_outdone = unit != best;
            }
        }
    }

    /// By value for a slot, which is exact for single slots and an upper bound for double ones.
    fn fill_slots(&mut self) {
        let mut best = ArrayVec::<(f64, usize), { MAX_SIZE as usize + 1 }>::new();
        let (wanted, mut floor) = (self.slots as usize + 1, f64::NEG_INFINITY);
        for (index, unit) in self.units.iter_mut().enumerate().filter(|(_, unit)| !unit.is_outdone) {
            if unit.slots == 0 {
                unit.share = f64::from(unit.value > 0.0);
                self.sum += unit.value.max(0.0);
                continue;
            }
            let rate = if unit.slots == 1 { unit.value } else { unit.value / 2.0 };
            if rate > floor {
                best.truncate(wanted - 1);
                best.push((rate, index));
                let mut at = best.len() - 1;
                while at > 0 && best[at - 1].0 < rate {
                    best.swap(at, at - 1);
                    at -= 1;
                }
                floor = best.get(wanted - 1).map_or(floor, |(rate, _)| *rate);
            }
        }
        let mut left = self.slots;
        self.margins = (NEVER, NEVER);
        for (rate, index) in best {
            let unit = &mut self.units[index];
            let taken = unit.slots.min(left);
            (unit.share, left) = (f64::from(taken) / f64::from(unit.slots), left - taken);
            self.sum += rate * f64::from(taken);
            if taken > 0 {
                self.margins.0 = rate;
            }
            if taken < unit.slots {
                self.margins.1 = rate;
                break;
            }
        }
    }

    fn bound_of(&self, sum: f64) -> f64 {
        let bound = if self.of_base > 0.0 { sum * sum.abs() / (4.0 * self.of_base) } else { sum };
        bound + ROUNDING * (1.0 + bound.abs() / 1e3)
    }

    /// Moves the prices towards a bound of `goal`. Returns false if they cannot move: all the brackets agree.
    pub fn step(&mut self, goal: f64, pace: f64) -> bool {
        let mut length = 0.0;
        for group in &self.groups {
            for (rank, edge) in self.edges[group.edges.clone()].iter_mut().enumerate() {
                let excess = self.units[edge.unit].share - f64::from(rank < group.chosen);
                edge.direction = excess + MOMENTUM * edge.direction;
                length += edge.direction * edge.direction;
            }
        }
        let (mut base, mut gold) = (self.base, 0.0);
        for unit in &mut self.units {
            unit.votes += unit.share;
            (base, gold) = (base + unit.share * unit.base, gold + unit.share * unit.gold);
        }
        // A goal that is far out of reach would make the steps wild.
        let goal = goal.max(0.7 * self.bound_of(self.sum));
        let (target, base_slope) = if self.of_base > 0.0 {
            (2.0 * (self.of_base * goal).sqrt(), base - (goal / self.of_base).sqrt())
        } else {
            (goal, 0.0)
        };
        let gold_slope = self.gold_left.map_or(0.0, |left| left - gold);
        let gold_slope = if self.of_gold > 0.0 { gold_slope } else { gold_slope.min(0.0) };
        length += GLOBAL_STEP * (base_slope * base_slope + gold_slope * gold_slope);
        if length < 1e-12 || self.sum <= target {
            return false;
        }
        let stride = pace * (self.sum - target) / length;
        self.edges.iter_mut().for_each(|edge| edge.price -= stride * edge.direction);
        self.of_base =
            (self.of_base - GLOBAL_STEP * stride * base_slope).clamp(self.of_base * 0.8, self.of_base * 1.25);
        self.of_gold = (self.of_gold - GLOBAL_STEP * stride * gold_slope).max(0.0);
        true
    }

    /// The units that the slots choose.
    pub fn choice(&self) -> Team {
        self.units.iter().filter(|unit| unit.share == 1.0).map(|unit| unit.place).collect()
    }

    /// The units that no team worth `least` can have, and those that none can do without.
    /// Forcing a unit in or out lowers each bracket by an amount that is known from its sorted prices.
    pub fn settle(&self, least: f64, ruled_out: &mut Team, needed: &mut Team) {
        let mut losses: Vec<[f64; 2]> = self
            .units
            .iter()
            .map(|unit| {
                let (slots, (last_in, first_out)) = (f64::from(unit.slots), self.margins);
                [
                    (unit.rival.max(slots * last_in) - unit.value).max(0.0),
                    if unit.share == 1.0 { unit.value - unit.rival.max(slots * first_out) } else { 0.0 },
                ]
            })
            .collect();
        for group in &self.groups {
            let (edges, values) = (&self.edges[group.edges.clone()], &self.values[group.values.clone()]);
            let mut paid = ArrayVec::<f64, { COUNTS + 1 }>::from_iter([0.0]);
            edges.iter().take(values.len()).for_each(|edge| paid.push(paid[paid.len() - 1] + edge.price));
            for (rank, edge) in edges.iter().enumerate() {
                let is_chosen = rank < group.chosen;
                let flipped = values.iter().enumerate().filter_map(|(count, value)| match (is_chosen, rank < count) {
                    (true, true) => Some(value - paid.get(count + 1)? + edge.price),
                    (false, false) => Some(value - paid[count.checked_sub(1)?] - edge.price),
                    _ => Some(value - paid[count]),
                });
                // Forcing both twins costs at least as much as forcing either, and so at least their mean.
                let weight = if edge.is_twin { 0.5 } else { 1.0 };
                losses[edge.unit][usize::from(is_chosen)] += weight * (group.best - flipped.fold(NEVER, f64::max));
            }
        }
        for (unit, losses) in self.units.iter().zip(losses) {
            for (team, loss) in [&mut *ruled_out, &mut *needed].into_iter().zip(losses) {
                if self.bound_of(self.sum - loss) < least {
                    *team = team.with(unit.place);
                }
            }
        }
    }

    /// Of `free`, the unit that the slots chose most often. Taking it first finds good teams early.
    pub(crate) fn favourite(&self, free: Team) -> Option<usize> {
        let appeal = |unit: &&Unit| unit.votes + 28.0 * unit.value / self.sum;
        self.units
            .iter()
            .filter(|unit| free.has(unit.place))
            .max_by(|a, b| appeal(a).total_cmp(&appeal(b)))
            .map(|unit| unit.place)
    }

    pub(crate) fn store(&self, prices: &mut Prices) {
        (prices.of_base, prices.of_gold) = (self.of_base, self.of_gold);
        self.edges
            .iter()
            .for_each(|edge| prices.of_traits[self.units[edge.unit].place][edge.place] = edge.price as f32);
    }
}
