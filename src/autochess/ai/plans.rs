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
use crate::locale::{Message, msg};

const SAMPLES: u64 = 6;
/// Enough for the whole plot, and a limit for a hoard.
const MOST_ROLLS: u32 = 40;

/// A way to spend this turn, as it goes on average.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Plan {
    /// The level that it buys first, or stays at.
    pub level: u8,
    /// It then buys and rolls, and keeps at least this much gold. With none, it buys nothing.
    pub floor: Option<u32>,
    /// The new shops that it pays for.
    pub rolls: f32,
    /// The gold that is left.
    pub gold: f32,
    /// The team's strength, as a share of the lobby's mean.
    pub strength: f32,
    /// Whether no other plan leaves both more gold and more strength.
    pub is_frontier: bool,
}

impl Plan {
    /// For a player who is at `level` now.
    pub fn describe(&self, level: u8) -> Message {
        let first = if self.level > level {
            msg!("autochess-level-to-level", level = self.level)
        } else {
            msg!("autochess-stay-at-level", level)
        };
        let (gold, strength) = (self.gold, 100.0 * self.strength);
        let (then, left) = match self.floor {
            None => (msg!("autochess-save"), msg!("autochess-gold", gold)),
            Some(_) if self.rolls == 0.0 => (msg!("autochess-buy-shop"), msg!("autochess-gold", gold)),
            Some(0) => (msg!("autochess-roll-no-gold"), msg!("autochess-gold-average", gold)),
            Some(floor) => (msg!("autochess-roll-keeping-gold", floor), msg!("autochess-gold-average", gold)),
        };
        msg!("autochess-leaves-lobbys-strength", first, then, left, strength)
    }
}

/// A point at which a player could end the turn.
#[derive(Clone, Copy)]
struct Stop {
    rolls: u32,
    gold: u32,
    strength: f32,
}

/// A stop after each trade and each roll, as it buys all that helps and rolls to the end.
fn roll_down(mut draft: Draft, bot: &Bot, seed: u64) -> Vec<Stop> {
    let (set, mut dice, mut trail, mut rolls) = (draft.set, Dice::new(seed), Vec::new(), 0);
    loop {
        draft.field(bot.level);
        let mut appraisal = Appraisal::new(set, &draft.sight, bot);
        appraisal.patience = appraisal.patience.min(0.3);
        let best = appraisal.trades().into_iter().max_by(|a, b| total(&a.values).total_cmp(&total(&b.values)));
        let (strength, mut pool) = (appraisal.best.worth / appraisal.lobby.max(1.0), appraisal.pool);
        trail.push(Stop { rolls, gold: draft.sight.own.gold, strength });
        if !draft.play(best.filter(|best| total(&best.values) > 0.0).map(|best| best.action)) {
            if rolls == MOST_ROLLS || !draft.play([Action::Roll]) {
                return trail;
            }
            rolls += 1;
            pool.deal(set, &mut draft.sight.own, &mut dice);
        }
    }
}

/// Saving, and for this level and the next, rolling down to each ten of gold.
pub(super) fn plans(set: &Set, sight: &Sight, bot: &Bot) -> Vec<Plan> {
    let (now, own) = (Appraisal::new(set, sight, bot), &sight.own);
    if now.lobby == 0.0 {
        return Vec::new();
    }
    let plan = |level, floor, [rolls, gold, strength]: [f32; 3]| Plan {
        level,
        floor,
        rolls,
        gold,
        strength,
        is_frontier: false,
    };
    let mut plans = vec![plan(own.level, None, [0.0, own.gold as f32, now.best.worth / now.lobby])];
    for level in own.level..=own.level + 1 {
        let mut start = Draft { set, sight: sight.clone(), actions: Vec::new() };
        while start.sight.own.level < level && start.play([Action::Level]) {}
        if start.sight.own.level < level {
            break;
        }
        let trails: Vec<_> = (0..SAMPLES)
            .map(|seed| roll_down(Draft { set, sight: start.sight.clone(), actions: Vec::new() }, bot, seed))
            .collect();
        let Some(first) = trails[0].iter().rfind(|stop| stop.rolls == 0) else { break };
        for floor in (0..first.gold.min(100)).step_by(10).filter(|floor| floor + REROLL <= first.gold) {
            let ends = trails.iter().map(|trail| trail.iter().rfind(|stop| stop.gold >= floor).unwrap_or(first));
            let mean = |of: fn(&Stop) -> f32| ends.clone().map(of).sum::<f32>() / SAMPLES as f32;
            let means = [mean(|stop| stop.rolls as f32), mean(|stop| stop.gold as f32), mean(|stop| stop.strength)];
            plans.push(plan(level, Some(floor), means));
        }
        plans.push(plan(level, Some(first.gold), [0.0, first.gold as f32, first.strength]));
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
