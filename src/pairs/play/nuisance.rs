//! Nuisance: its price in points, the tray where it waits, and its fall.

use rand::Rng;
use rand_pcg::Pcg32;

use crate::game::TICKS_PER_SECOND;
use crate::pairs::{Cell, Drops, Field, HEIGHT, WIDTH};

/// What the tray's icons stand for.
pub const TRAY_ICONS: [u32; 6] = [1, 6, 30, 180, 360, 720];
pub(crate) const BASE_POINTS: u32 = 70;
pub(crate) const MOST_AT_ONCE: u32 = 30;
pub(crate) const ALL_CLEAR_BONUS: u32 = 30;

/// The points that buy one nuisance this many ticks into a round: 70, until margin time.
pub fn points_per_nuisance(ticks: u32) -> u32 {
    const MARGIN: [u32; 11] = [52, 35, 26, 17, 13, 8, 6, 4, 3, 2, 1];
    match (ticks / TICKS_PER_SECOND).checked_sub(96) {
        None => BASE_POINTS,
        Some(seconds) => MARGIN[(seconds as usize / 16).min(MARGIN.len() - 1)],
    }
}

/// The icons for this much nuisance, largest first, as indices into [`TRAY_ICONS`]. Six at most.
pub fn tray(mut nuisance: u32) -> impl Iterator<Item = usize> {
    let icons = std::iter::from_fn(move || {
        let icon = TRAY_ICONS.iter().rposition(|worth| *worth <= nuisance)?;
        nuisance -= TRAY_ICONS[icon];
        Some(icon)
    });
    icons.take(WIDTH)
}

/// Nuisance on its way to one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Incoming {
    /// From chains that have ended: it falls after the next placement.
    pub ready: u32,
    /// From a chain that is still going.
    pub building: u32,
}

impl Incoming {
    pub fn total(self) -> u32 {
        self.ready + self.building
    }

    /// Cancels what it can with `attack`, and gives what is left of the attack.
    pub(crate) fn cancel(&mut self, mut attack: u32) -> u32 {
        for waiting in [&mut self.ready, &mut self.building] {
            let cancelled = attack.min(*waiting);
            *waiting -= cancelled;
            attack -= cancelled;
        }
        attack
    }

    pub fn release(&mut self) {
        self.ready += std::mem::take(&mut self.building);
    }
}

/// Drops whole rows, then the rest on distinct random columns.
pub(super) fn rain(field: &mut Field, count: u32, rng: &mut Pcg32) -> Drops {
    let mut per_column = [count as usize / WIDTH; WIDTH];
    let mut columns: [usize; WIDTH] = std::array::from_fn(|x| x);
    // Written out because records depend on it, and rand's shuffles may change between versions.
    for picked in 0..count as usize % WIDTH {
        columns.swap(picked, picked + rng.next_u32() as usize % (WIDTH - picked));
        per_column[columns[picked]] += 1;
    }
    let mut drops = Drops::default();
    for (x, height) in field.heights().into_iter().enumerate() {
        for _ in 0..per_column[x] {
            if let Some(y) = field.stack(x, Cell::Nuisance) {
                drops.set(x, y, HEIGHT - height);
            }
        }
    }
    drops
}
