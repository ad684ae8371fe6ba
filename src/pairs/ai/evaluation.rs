//! How promising a field is for building on. The beam sums these parts; the overlay names them.

use std::sync::LazyLock;

use serde::Deserialize;

use super::potential::{self, Potential};
use crate::pairs::chain::Bonds;
use crate::pairs::{Cell, Field, SPAWN_COLUMN, WIDTH};

/// The spawn column is safe up to this height.
const SAFE_HEIGHT: usize = 8;
/// Heights relative to the mean that leave the middle open and the sides for the chain's ends.
const BOWL: [i32; WIDTH] = [2, 0, -1, -1, -1, 1];

#[derive(Deserialize)]
struct Weights {
    link: i32,
    missing_cell: i32,
    trigger_row: i32,
    bond: i32,
    three: i32,
    step: i32,
    bowl: i32,
    spawn_row: i32,
    nuisance: i32,
    wasted_cell: i32,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/weights/pairs.json")).expect("the built-in weights are valid")
});

#[derive(Clone, Copy, Debug)]
pub(super) struct Evaluation {
    /// The chain behind `potential`.
    pub ready: Potential,
    pub potential: i32,
    pub connections: i32,
    pub shape: i32,
    pub danger: i32,
    pub waste: i32,
}

impl Evaluation {
    /// Judges a quiet field that was reached by clearing `wasted` coloured cells.
    pub fn of(field: &Field, wasted: u32) -> Self {
        let weights = &*WEIGHTS;
        let worth = |ready: Potential| {
            weights.link * ready.links as i32
                + weights.missing_cell * ready.missing as i32
                + weights.trigger_row * ready.row as i32
        };
        let ready = potential::best(field, worth);
        let bonds = Bonds::of(field);
        let heights = field.heights().map(|height| height as i32);
        let total: i32 = heights.iter().sum();
        let steps: i32 = heights.windows(2).map(|two| (two[0] - two[1]).pow(2)).sum();
        let off_bowl: i32 = (0..WIDTH).map(|x| (6 * (heights[x] - BOWL[x]) - total).pow(2)).sum::<i32>() / 36;
        let crowding = (heights[SPAWN_COLUMN] - SAFE_HEIGHT as i32).max(0);
        let nuisance = field.grid().holding(Cell::Nuisance).len() as i32;
        Self {
            ready,
            potential: worth(ready),
            connections: weights.bond * bonds.count() as i32 + weights.three * bonds.joints().0.count_ones() as i32,
            shape: weights.step * steps + weights.bowl * off_bowl,
            danger: weights.spawn_row * crowding.pow(2) + weights.nuisance * nuisance,
            waste: weights.wasted_cell * wasted as i32,
        }
    }

    pub fn total(&self) -> i32 {
        self.potential + self.connections + self.shape + self.danger + self.waste
    }
}
