//! What the chain at the end of a line is worth, for one goal.

use super::evaluation::Evaluator;
use super::{Goal, Question};
use crate::pairs::Chain;

/// The points that a chain is built for: fifteen links, or fourteen heavy ones.
pub(super) const TARGET: u32 = 100_000;
/// They make the chain that the AI was waiting for outrank any hope of a longer one.
const TARGET_PAYOFF: i32 = 4000;
const ATTACK_PAYOFF: i32 = 10_000;
const MAIN_CHAIN: u32 = 4;
/// A chain that is ready needs about this many pairs to bring its trigger.
const TRIGGER_PAIRS: usize = 4;

pub(super) struct Judge {
    pub evaluator: Evaluator,
    pairs_left: Option<u32>,
    /// The chain that it fires without waiting for more, if that is short of the target.
    attack_links: Option<u32>,
    known_pairs: usize,
}

impl Judge {
    pub fn new(question: &Question, attack_links: Option<u32>) -> Self {
        Self {
            evaluator: Evaluator::new(question),
            pairs_left: question.pairs_left,
            attack_links: attack_links.filter(|_| question.goal == Goal::Versus),
            known_pairs: question.queue.len(),
        }
    }

    /// A chain this long ends a line, as the field that it leaves is a new game.
    pub fn main_chain(&self) -> u32 {
        self.attack_links.unwrap_or(u32::MAX).min(MAIN_CHAIN)
    }

    /// Whether a chain is what all the building was for.
    pub fn is_payoff(&self, chain: Chain) -> bool {
        chain.score >= TARGET || self.attack_links.is_some_and(|links| chain.links >= links)
    }

    pub fn has_time_after(&self, depth: usize) -> bool {
        self.pairs_left.is_none_or(|left| left as usize >= depth + TRIGGER_PAIRS)
    }

    pub fn waste(&self, chain: Chain) -> i32 {
        i32::from(self.evaluator.weights.wasted_cell) * chain.cleared as i32
    }

    /// A tenth of its points, and a bonus for a payoff. Sooner is surer, and a guessed pair may not come.
    pub fn fired(&self, chain: Chain, depth: usize) -> i32 {
        let points = chain.score.min(TARGET) + chain.score.saturating_sub(TARGET) / 4;
        let payoff = if self.attack_links.is_some() { ATTACK_PAYOFF } else { TARGET_PAYOFF };
        let worth = points as i32 / 10 + if self.is_payoff(chain) { payoff } else { 0 };
        let waits = depth - 1 + depth.saturating_sub(self.known_pairs);
        worth - worth * waits as i32 / 200
    }
}
