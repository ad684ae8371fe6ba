//! Games without buttons or ticks, quick enough to tune weights on.

use super::level::Effort;
use super::lookahead::Lookahead;
use super::{Goal, Level, Question, Weights};
use crate::insight::tuning::HELD_OUT;
use crate::insight::{Progress, Untraced};
use crate::pairs::{Field, queue};

/// Too few to fill the field, as a game that tops out says more about luck than about weights.
const PAIRS: usize = 32;
const NARROW: Effort = Effort { width: 16, depth: 6, futures: 2, attack_links: None, watches: false };

/// How well some weights play the game of a number: the root of its best chain's points, which grows as the links do.
pub(crate) fn fitness(weights: Weights, game: u32) -> f64 {
    let seed = HELD_OUT + 1 + (game % u32::from(u16::MAX - HELD_OUT)) as u16;
    let (mut field, mut best) = (Field::default(), 0);
    for (placed, shown) in queue(seed, 4).windows(2).take(PAIRS).enumerate() {
        let question = Question::new(Level::Master, Goal::Chain, field, shown.to_vec());
        let question = Question { pairs_left: Some((PAIRS - placed) as u32), weights: Some(weights), ..question };
        let mut search = Lookahead::new(question, NARROW);
        while search.advance(&mut Untraced) != Progress::Done {}
        let Some(root) = search.best_builder() else {
            break;
        };
        (field, best) = (root.field, best.max(root.chain.score));
    }
    f64::from(best).sqrt()
}
