//! The textbook method: add the unit with the best marginal gain, again and again.

use super::Objective;
use super::problem::{Problem, Ranked};
use crate::autochess::Team;

/// The team, unless it comes to a dead end, and the number of units that were weighed.
pub(super) fn build(problem: &Problem) -> (Option<Ranked>, u64) {
    let (mut team, mut free, mut weighed) = (problem.locked, problem.free, 0);
    loop {
        let (members, base) = (problem.members(team), i64::from(problem.sum(team, |pick| pick.base)));
        let mut gains: Vec<_> =
            free.iter().map(|unit| (std::cmp::Reverse(gain(problem, &members, base, unit)), unit)).collect();
        gains.sort_unstable();
        let rest = |unit: usize| free.without(unit) - problem.units[unit].variants;
        let is_whole = problem.sum(team, |pick| pick.slots) == problem.slots;
        let next = gains.iter().find(|(_, unit)| !is_whole && problem.can_complete(team.with(*unit), rest(*unit)));
        let Some(&(_, unit)) = next else {
            return (problem.rank(team), weighed);
        };
        weighed += gains.len() as u64;
        (team, free) = (team.with(unit), rest(unit));
    }
}

/// First the required traits that the unit brings closer. Then, for power, its own base and the base so far × each
/// bonus step that it unlocks; for traits, those that it makes active, and then its base.
fn gain(problem: &Problem, members: &[u8], base: i64, unit: usize) -> (usize, i64, u32) {
    let pick = &problem.units[unit];
    let value = |each: usize, more: usize| {
        let count = (usize::from(members[each]) + more).min(problem.slots as usize);
        problem.traits[each].value(problem.slots as usize, count).map(i64::from)
    };
    let wanted = pick.traits.iter().filter(|each| value(**each, 0).is_none()).count();
    let steps: i64 = pick.traits.iter().map(|each| value(*each, 1).unwrap_or(0) - value(*each, 0).unwrap_or(0)).sum();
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
