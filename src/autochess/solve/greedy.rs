//! The textbook method: add the unit with the best marginal gain, again and again.

use super::problem::{Problem, Ranked};
use super::{Objective, Working};
use crate::autochess::Team;
use crate::insight::Tracer;

/// The team, unless it comes to a dead end, and the number of units that were weighed.
pub(super) fn build(problem: &Problem, tracer: &mut impl Tracer<Working>) -> (Option<Ranked>, u64) {
    let (mut team, mut free, mut weighed) = (problem.locked, problem.free, 0);
    loop {
        let (members, base) = (problem.members(team), i64::from(problem.sum(team, |pick| pick.base)));
        let mut gains: Vec<_> =
            free.iter().map(|unit| (std::cmp::Reverse(gain(problem, team, &members, base, unit)), unit)).collect();
        gains.sort_unstable();
        let rest = |unit: usize| free.without(unit) - problem.units[unit].variants;
        let is_whole = problem.sum(team, |pick| pick.slots) == problem.slots;
        // A team with its slots filled can still take units that need none, but need not.
        let is_wanted = |unit: usize| {
            !is_whole
                || problem.rank(team).is_none_or(|now| problem.rank(team.with(unit)).is_some_and(|with| with < now))
        };
        let next =
            gains.iter().find(|(_, unit)| is_wanted(*unit) && problem.can_complete(team.with(*unit), rest(*unit)));
        let Some(&(_, unit)) = next else {
            return (problem.rank(team), weighed);
        };
        tracer.note(|| {
            let gain = |(gain, unit): &(std::cmp::Reverse<(usize, i64, u32)>, usize)| {
                (*unit, problem.objective.figure(gain.0.1 as f64))
            };
            Working::Added { team, gains: gains.iter().map(gain).collect(), unit }
        });
        weighed += gains.len() as u64;
        (team, free) = (team.with(unit), rest(unit));
    }
}

/// First the required traits that the unit brings closer. Then, for power, its own base and the base so far × each
/// bonus step that it unlocks; for traits, those that it makes active, and then its base.
fn gain(problem: &Problem, team: Team, members: &[u16], base: i64, unit: usize) -> (usize, i64, u32) {
    let pick = &problem.units[unit];
    let value = |each: usize, team: Team, more: usize| {
        let scoring = &problem.traits[each];
        scoring.value(problem.slots as usize, usize::from(members[each]) + more, scoring.doubles(team)).map(i64::from)
    };
    let (mut wanted, mut steps) = (0, 0);
    for copies in pick.traits.chunk_by(|a, b| a == b) {
        let (before, after) = (value(copies[0], team, 0), value(copies[0], team.with(unit), copies.len()));
        wanted += if before.is_none() { copies.len() } else { 0 };
        steps += after.unwrap_or(0) - before.unwrap_or(0);
    }
    match problem.objective {
        Objective::Power => (wanted, 100 * i64::from(pick.base) + base * steps, 0),
        Objective::Traits => (wanted, steps, pick.base),
    }
}

/// Swaps one unit at a time while that gains. It gives the exact search a good team to beat.
pub(super) fn polish(problem: &Problem, mut best: Ranked) -> Ranked {
    loop {
        let team: Team = best.1;
        let swaps = (team - problem.locked)
            .iter()
            .flat_map(|out| (problem.free - team).iter().map(move |into| team.without(out).with(into)));
        match swaps.filter_map(|team| problem.rank(team)).min().filter(|next| next.0 < best.0) {
            Some(next) => best = next,
            None => return best,
        }
    }
}
