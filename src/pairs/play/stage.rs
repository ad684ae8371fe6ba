//! What a board is doing, and how long each thing takes.

use super::Steering;
use crate::pairs::{Drops, Field, Link};

/// From the lock until cells may clear, when neither half falls further.
const LOCK_REST: u32 = 14;
/// From the last nuisance landing to the next pair.
const NUISANCE_REST: u32 = 12;

/// What a board is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// A pair is in play.
    Steering(Steering),
    /// Cells are coming to rest. The field already has them where they land.
    #[non_exhaustive]
    Falling {
        /// How far each one falls.
        drops: Drops,
        /// Ticks so far.
        elapsed: u32,
        /// Ticks in all.
        duration: u32,
    },
    /// A link flashes. The field still has its cells.
    #[non_exhaustive]
    Flashing {
        /// What is about to clear.
        link: Link,
        /// Ticks so far, out of [`Stage::FLASH_TICKS`].
        elapsed: u32,
    },
    /// Nothing more happens here in this round.
    Stopped,
}

/// Ticks until a cell that falls this many rows has landed.
pub fn fall_ticks(rows: u32) -> u32 {
    if rows == 0 { 0 } else { 6 + 2 * rows }
}

impl Stage {
    /// How long a link flashes before it bursts.
    pub const FLASH_TICKS: u32 = 40;

    pub(crate) fn flashing(link: Link) -> Self {
        Self::Flashing { link, elapsed: 0 }
    }

    pub(crate) fn after_lock(drops: Drops) -> Self {
        Self::Falling { drops, elapsed: 0, duration: LOCK_REST + fall_ticks(drops.longest()) }
    }

    pub(super) fn after_nuisance(drops: Drops) -> Self {
        Self::Falling { drops, elapsed: 0, duration: NUISANCE_REST + fall_ticks(drops.longest()) }
    }

    /// Takes `link` out of `field`, and gives the fall that follows.
    pub(crate) fn after_burst(link: &Link, field: &mut Field) -> Self {
        let holed = link.removed_from(field);
        *field = holed.settled();
        let drops = holed.drops();
        let link_ticks = if drops.longest() == 0 { 55 } else { 78 + 2 * drops.longest() };
        Self::Falling { drops, elapsed: 0, duration: link_ticks - Self::FLASH_TICKS }
    }

    /// The ticks of a fall or a flash in all.
    pub(super) fn duration(&self) -> u32 {
        match self {
            Self::Falling { duration, .. } => *duration,
            Self::Flashing { .. } => Self::FLASH_TICKS,
            Self::Steering(_) | Self::Stopped => 0,
        }
    }

    /// Counts one tick of a fall or a flash. Returns whether that was its last.
    pub(crate) fn count_tick(&mut self) -> bool {
        let duration = self.duration();
        let (Self::Falling { elapsed, .. } | Self::Flashing { elapsed, .. }) = self else { return false };
        *elapsed += 1;
        *elapsed >= duration
    }
}
