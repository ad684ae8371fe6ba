//! What a board is doing, and how long each thing takes.

use crate::capsules::{Bottle, Clear, Combo, HEIGHT, Lock, Places, Speed, Steering};

/// What a board is doing. `elapsed` counts up to [`Stage::duration`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// The next capsule is on its way to the neck.
    Entering {
        /// Ticks so far.
        elapsed: u32,
        /// The ticks of the throw that brings a lone player's capsule; 0 in a match.
        throw: u32,
    },
    /// A capsule is in play.
    Steering(Steering),
    /// A capsule has just locked.
    Locking {
        /// Ticks so far.
        elapsed: u32,
        /// Its halves.
        places: Places,
        /// Its lower row.
        row: usize,
    },
    /// Lines are about to clear. The bottle still has their cells.
    Flashing {
        /// Ticks so far.
        elapsed: u32,
        /// What clears.
        clear: Clear,
    },
    /// Halves fall one row. The bottle already has them in the lower one.
    Falling {
        /// Ticks so far.
        elapsed: u32,
        /// Where they are going.
        places: Places,
    },
    /// Nothing more happens here in this round.
    Stopped,
}

impl Stage {
    /// Its length in ticks, as on the console; 0 if it has none.
    pub fn duration(&self) -> u32 {
        match self {
            Self::Entering { throw, .. } => 9 + throw,
            Self::Locking { row, .. } => (HEIGHT - row).max(4) as u32,
            Self::Flashing { .. } => 20,
            Self::Falling { .. } => 16,
            Self::Steering(_) | Self::Stopped => 0,
        }
    }

    pub(crate) fn after_lock(lock: &Lock) -> Self {
        let places = lock.halves().iter().map(|half| (half.0, half.1)).collect();
        Self::Locking { elapsed: 0, places, row: lock.halves()[0].1 }
    }

    /// The cascade's next fall, which it makes in `bottle`, or else its next round. `None` once all is quiet.
    pub(crate) fn next_in_cascade(bottle: &mut Bottle, combo: &Combo, speed: Speed) -> Option<Self> {
        let places = bottle.fall_one_row();
        if places.is_empty() {
            combo.next_clear(bottle, speed).map(|clear| Self::Flashing { elapsed: 0, clear })
        } else {
            Some(Self::Falling { elapsed: 0, places })
        }
    }

    /// Counts one tick. Returns whether that was its last.
    pub(crate) fn count_tick(&mut self) -> bool {
        let duration = self.duration();
        match self {
            Self::Entering { elapsed, .. }
            | Self::Locking { elapsed, .. }
            | Self::Flashing { elapsed, .. }
            | Self::Falling { elapsed, .. } => {
                *elapsed += 1;
                *elapsed >= duration
            }
            Self::Steering(_) | Self::Stopped => false,
        }
    }
}
