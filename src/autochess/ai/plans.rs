//! The trade-off of a whole turn: gold kept against strength gained, by playing it out on sampled shops.

use serde::{Deserialize, Serialize};

use super::Bot;
use super::appraisal::Appraisal;
use super::bot::Draft;
use super::options::total;
use crate::autochess::odds::REROLL;
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;
use crate::dice::Dice;

const SAMPLES: u64 = 6;
/// Enough for the whole plot, and a limit for a hoard.
const MOST_ROLLS: usize = 40;

/// A way to spend this turn, as it goes on average.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// The level that it buys first, or stays at.
    pub level: u8,
    /// It then rolls down to this much gold. With none, it buys nothing.
    pub floor: Option<u32>,
    /// The gold that is left.
    pub gold: f32,
    /// The team's strength, as a share of the lobby's mean.
    pub strength: f32,
    /// Whether no other plan leaves both more gold and more strength.
    pub is_frontier: bool,
}

/// Gold and strength after each shop, as it buys all that helps and rolls to the end.
fn roll_down(mut draft: Draft, bot: &Bot, seed: u64) -> Vec<(u32, f32)> {
    let (set, mut dice, mut trail) = (draft.set, Dice::new(seed), Vec::new());
    while trail.len() <= MOST_ROLLS {
        draft.field(bot.level);
        let mut appraisal = Appraisal::new(set, &draft.sight, bot);
        appraisal.patience = appraisal.patience.min(0.3);
        let best = appraisal.trades().into_iter().max_by(|a, b| total(&a.values).total_cmp(&total(&b.values)));
        let (share, mut pool) = (appraisal.best.worth / appraisal.lobby.max(1.0), appraisal.pool);
        if !draft.play(best.filter(|best| total(&best.values) > 0.0).map(|best| best.action)) {
            trail.push((draft.sight.own.gold, share));
            if !draft.play([Action::Roll]) {
                break;
            }
            pool.deal(set, &mut draft.sight.own, &mut dice);
        }
    }
    trail
}

/// Saving, and for this level and the next, rolling down to each ten of gold.
pub(super) fn plans(set: &Set, sight: &Sight, bot: &Bot) -> Vec<Plan> {
    let (now, own) = (Appraisal::new(set, sight, bot), &sight.own);
    if now.lobby == 0.0 {
        return Vec::new();
    }
    let plan = |level, floor, gold, strength| Plan { level, floor, gold, strength, is_frontier: false };
    let mut plans = vec![plan(own.level, None, own.gold as f32, now.best.worth / now.lobby)];
    for level in own.level..=own.level + 1 {
        let mut start = Draft { set, sight: sight.clone(), actions: Vec::new() };
        while start.sight.own.level < level && start.play([Action::Level]) {}
        if start.sight.own.level < level {
            break;
        }
        let trails: Vec<_> = (0..SAMPLES)
            .map(|seed| roll_down(Draft { set, sight: start.sight.clone(), actions: Vec::new() }, bot, seed))
            .collect();
        let first = trails[0][0].0;
        for floor in (0..first.min(100)).step_by(10).filter(|floor| floor + REROLL <= first).chain([first]) {
            let ends = trails
                .iter()
                .filter_map(|trail| trail.iter().find(|(gold, _)| *gold < floor + REROLL).or(trail.last()));
            let (gold, strength) = ends.fold((0.0, 0.0), |sum, end| (sum.0 + end.0 as f32, sum.1 + end.1));
            plans.push(plan(level, Some(floor), gold / SAMPLES as f32, strength / SAMPLES as f32));
        }
    }
    let all = plans.clone();
    for plan in &mut plans {
        let is_better = |other: &Plan| {
            other.gold >= plan.gold
                && other.strength >= plan.strength
                && (other.gold, other.strength) != (plan.gold, plan.strength)
        };
        plan.is_frontier = !all.iter().any(is_better);
    }
    plans
}
