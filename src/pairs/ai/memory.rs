//! Both sides are dealt the same pairs, so a side that is ahead shows the other its future.

use crate::pairs::Pair;
use crate::pairs::play::Sight;

/// The pairs that have been on screen in this round, from its first.
#[derive(Clone, Debug, Default)]
pub(super) struct Memory {
    round: u32,
    dealt: Vec<Pair>,
}

impl Memory {
    pub fn watch(&mut self, sight: &Sight) {
        if self.round != sight.turn.0 {
            *self = Self { round: sight.turn.0, dealt: Vec::new() };
        }
        // After a gap, a pair's place in the list would be wrong.
        if let Some(known) = self.dealt.len().checked_sub(sight.rival_placed as usize) {
            self.dealt.extend(sight.rival_queue.iter().skip(known));
        }
    }

    /// The pairs that follow those in this seat's own queue.
    pub(crate) fn beyond(&self, sight: &Sight) -> impl Iterator<Item = Pair> {
        self.dealt.iter().copied().skip(sight.turn.1 as usize + sight.queue.len())
    }
}
