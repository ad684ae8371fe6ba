//! Makes a move through the same grips and drags as a person, with a hand as steady as its level.

use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;

use super::{Aim, Phase, Table};
use crate::tower::ai::Level;
use crate::tower::{LENGTH, Place, Vec2};

/// Centimetres a tick.
const PULL_SPEED: f32 = 0.2;

/// The hand of an AI, for one move.
#[derive(Clone, Debug)]
pub struct Puppet {
    pull: Place,
    aim: Aim,
    /// 1 or -1: which way along its own x the block leaves.
    side: f32,
    /// How far the hand wanders sideways as it pulls, in centimetres, and where in its wander it starts.
    tremor: (f32, f32),
    ticks: u32,
}

impl Puppet {
    /// The block leaves along its own x if `is_forward`, and else the other way. `seed` decides how the hand errs.
    pub fn new(pull: Place, slot: usize, is_forward: bool, level: Level, seed: u64) -> Self {
        let errs = match level {
            Level::Greedy | Level::Easy => (3.4, 0.7),
            Level::Normal => (3.05, 0.4),
            Level::Hard => (2.7, 0.2),
            Level::Master => (0.0, 0.05),
        };
        Self::erring(pull, slot, is_forward, errs, seed)
    }

    /// A hand that wanders so far sideways as it pulls, and may miss its aim on top by so much, in centimetres.
    pub(in crate::tower) fn erring(
        pull: Place,
        slot: usize,
        is_forward: bool,
        (wander, miss): (f32, f32),
        seed: u64,
    ) -> Self {
        let mut rng = Pcg32::seed_from_u64(seed);
        let mut draw = || 2.0 * (rng.next_u32() as f32 / u32::MAX as f32) - 1.0;
        let aim = Aim { slot, offset: miss * Vec2::new(draw(), draw()) };
        Self { pull, aim, side: if is_forward { 1.0 } else { -1.0 }, tremor: (wander, 4.0 * draw()), ticks: 0 }
    }

    /// Call before each of the table's ticks, until the turn ends.
    pub fn drive(&mut self, table: &mut Table) {
        // The move came from this position, so neither the grip nor the aim can be refused.
        match table.phase() {
            Phase::Choosing => _ = table.grip(self.pull),
            Phase::Pulling => {
                self.ticks += 1;
                let along = (self.ticks as f32 * PULL_SPEED).min(3.0 * LENGTH as f32);
                table.drag(self.side * along, self.tremor.0 * (self.tremor.1 + self.ticks as f32 / 4.0).sin());
            }
            Phase::Lifting | Phase::Placing => {
                _ = table.set_aim(self.aim);
                table.set_down();
            }
            _ => {}
        }
    }
}
