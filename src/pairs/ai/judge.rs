//! What the chain at the end of a line is worth, for one goal.

use super::evaluation::Evaluator;
use super::networks::CHAIN;
use super::{Goal, Question};
use crate::learn::Network;
use crate::pairs::play::{MOST_AT_ONCE, Threat};
use crate::pairs::{Chain, WIDTH};

/// The points that a chain is built for: fifteen links, or fourteen heavy ones.
const TARGET: u32 = 100_000;
/// Whoever fires first gives the other side time to build on, and so needs more.
const FIRST_STRIKE: u32 = 115_000;
/// Against a larger attack, it builds for this many points more.
const OUTDO: u32 = 5000;
/// Reaching the target makes the chain that the AI was waiting for outrank any hope of a longer one.
const TARGET_PAYOFF: i32 = 4000;
/// A chain that falls just short is worth a quarter of that payoff, so that it is not thrown away for a slim hope.
const NEAR_TARGET: u32 = 80_000;
const ATTACK_PAYOFF: i32 = 10_000;
pub(super) const MAIN_CHAIN: u32 = 4;
/// A chain that is ready needs about this many pairs to bring its trigger.
const TRIGGER_PAIRS: usize = 4;
/// Guesses have no droughts, and a real one is fatal with more cells than this, or fewer pairs left.
const ROOMY_CELLS: u32 = 60;
const AMPLE_PAIRS: u32 = 14;
/// The guessed pairs that each add to that risk.
const RISKY_PAIRS: usize = 4;

pub(super) struct Judge {
    pub evaluator: Evaluator,
    /// It has the last word on the fields that the evaluator likes.
    pub network: Option<&'static Network>,
    /// The points that it builds for.
    pub target: u32,
    /// The pairs after which a small attack will fall, and the rows that it makes.
    pub rain: Option<(usize, usize)>,
    /// Whether any clear is an attack, as it is after an all clear.
    pub has_bonus: bool,
    pairs_left: Option<u32>,
    /// The chain that it fires without waiting for more, if that is short of the target.
    attack_links: Option<u32>,
    known_pairs: usize,
    /// What each of the first guessed pairs takes from a chain's worth, in halves of a percent.
    risk: usize,
}

impl Judge {
    pub fn new(question: &Question, attack_links: Option<u32>) -> Self {
        let crowding = question.field.grid().occupied().len().saturating_sub(ROOMY_CELLS);
        let haste = question.pairs_left.map_or(0, |left| AMPLE_PAIRS.saturating_sub(left));
        let Threat { nuisance, spare_pairs } = question.threat;
        let (attack, rows) =
            (nuisance.saturating_mul(question.points_per_nuisance), (nuisance as usize + WIDTH / 2) / WIDTH);
        Self {
            target: match question.goal {
                Goal::Chain => TARGET,
                Goal::Versus if nuisance <= MOST_AT_ONCE && question.rival.is_some() => FIRST_STRIKE,
                Goal::Versus => TARGET.max(attack.saturating_add(OUTDO)),
            },
            rain: (spare_pairs > 0 && rows > 0 && nuisance <= MOST_AT_ONCE)
                .then(|| ((spare_pairs as usize).saturating_add(1), rows)),
            has_bonus: question.all_clear,
            risk: (crowding * 6 / 10 + haste) as usize,
            evaluator: Evaluator::new(question),
            network: question.uses_network().then(|| CHAIN.get()),
            pairs_left: question.pairs_left,
            attack_links: attack_links.filter(|_| question.goal == Goal::Versus),
            known_pairs: question.queue.len(),
        }
    }

    /// A chain this long ends a line, as the field that it leaves is a new game.
    pub(crate) fn main_chain(&self) -> u32 {
        self.attack_links.unwrap_or(u32::MAX).min(MAIN_CHAIN)
    }

    /// Whether a chain is what all the building was for.
    pub(crate) fn is_payoff(&self, chain: Chain) -> bool {
        chain.score >= self.target || self.attack_links.is_some_and(|links| chain.links >= links)
    }

    pub(crate) fn has_time_after(&self, depth: usize) -> bool {
        self.pairs_left.is_none_or(|left| left as usize >= depth + TRIGGER_PAIRS)
    }

    pub(crate) fn waste(&self, cells: u32) -> i32 {
        i32::from(self.evaluator.weights.wasted_cell) * cells as i32
    }

    /// A tenth of its points, and a bonus for a payoff. Sooner is surer, and a guessed pair may not come.
    pub fn fired(&self, chain: Chain, depth: usize) -> i32 {
        let points = chain.score.min(self.target) + chain.score.saturating_sub(self.target) / 4;
        let payoff = if self.attack_links.is_some() { ATTACK_PAYOFF } else { TARGET_PAYOFF };
        let near_payoff = if chain.score >= NEAR_TARGET { TARGET_PAYOFF / 4 } else { 0 };
        let worth = points as i32 / 10 + if self.is_payoff(chain) { payoff } else { near_payoff };
        let guessed = depth.saturating_sub(self.known_pairs);
        let waits = depth - 1 + guessed + self.risk * guessed.min(RISKY_PAIRS);
        worth - worth * waits as i32 / 200
    }
}
