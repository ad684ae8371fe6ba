//! Puzzles of auto chess: a strong team with gaps, which only one choice of the offered units fills best.

use super::{Draft, Goal, Position};
use crate::autochess::Team;
use crate::autochess::solve::{Method, Request, solve};
use crate::dice::Dice;
use crate::locale::{Message, Separator, msg};

/// For each rank: the team's size, the units that it lacks, and those on offer.
const SIZES: [(usize, usize, usize); 5] = [(4, 1, 4), (6, 1, 7), (6, 2, 7), (8, 3, 9), (8, 4, 10)];

pub(super) fn attempt(rank: usize, dice: &mut Dice) -> Option<(Position, Goal)> {
    let ((size, picks, offers), roster) = (SIZES[rank], Draft::roster());
    let mut units = Vec::from_iter(0..roster.units().len());
    dice.shuffle(&mut units);
    let (team, offered) = units[..size - picks + offers].split_at(size - picks);
    let (team, offered) = (Team::from_iter(team.iter().copied()), Team::from_iter(offered.iter().copied()));
    let request = Request { size: size as u8, top: 2, locked: team, owned: Some(offered), ..Request::default() };
    let [best, second] = solve(roster, &request, Method::Exact).ok()?.teams[..] else { return None };
    // Taking the dearest units must not be the answer.
    let cost = |unit: usize| roster.units()[unit].cost;
    let needs_traits = (best.team - team).iter().map(cost).min() < (offered - best.team).iter().map(cost).max();
    let (draft, power) = (Draft { team, offered, picks: picks as u8 }, best.worth.tenths());
    (needs_traits && power > second.worth.tenths()).then_some((Position::Draft(draft), Goal::Power(power)))
}

/// Those of a unit's traits that have a bonus in the best team with it, and then its cost.
pub(super) fn hints(draft: &Draft, unit: usize) -> [Message; 2] {
    let (roster, size) = (Draft::roster(), draft.team.len() as u8 + draft.picks);
    let request = Request { size, locked: draft.team.with(unit), owned: Some(draft.offered), ..Request::default() };
    let best = solve(roster, &request, Method::Exact).ok().and_then(|solved| Some(solved.teams.first()?.team));
    let synergies = roster.synergies(best.unwrap_or(request.locked).iter(), &[]).into_iter();
    let active = synergies.filter(|each| each.bonus_percent.is_some() && roster.traits_of(unit).contains(&each.place));
    let idea = match Message::list(Separator::Or, active.map(|each| roster.trait_title(each.place))) {
        traits if traits.is_empty() => msg!("autochess-adds-no-bonus"),
        traits => msg!("autochess-look-for-traits", traits),
    };
    [idea, msg!("autochess-it-costs-cost-gold", cost = roster.units()[unit].cost)]
}
