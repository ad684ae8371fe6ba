//! A fall, in slow motion: simulated, or shown from a record's film.

use super::film::{Frame, blend};
use super::hand::Hand;
use crate::tower::physics::{SUBSTEPS, Simulation};
use crate::tower::{HEIGHT, Place, Pose, Vec3};

/// Ticks between the frames of a film.
pub(super) const FRAME_TICKS: u32 = 6;
const TICKS: u32 = 45 * FRAME_TICKS;

/// Whether a block has dropped by half its height, or leans by more than about 12°.
pub(super) fn has_fallen(place: Place, pose: &Pose) -> bool {
    pose.translation.y < place.layer as f32 * HEIGHT as f32 || (pose.rotation * Vec3::Y).y < 0.978
}

pub(super) enum Collapse {
    /// A hand that was pulling finishes its pull, or the block would prop the tower up.
    Simulated(Box<Simulation>, Option<Hand>),
    Filmed(Vec<Frame>),
}

impl Collapse {
    /// The blocks after `ticks`, which counts up by one, or `None` once it is over.
    pub fn advance(&mut self, ticks: u32) -> Option<Vec<Pose>> {
        match self {
            Self::Simulated(simulation, hand) => {
                hand.take_if(|hand| hand.is_out(&simulation.poses()[hand.block]) || ticks > 60);
                match hand {
                    Some(hand) => {
                        hand.yank();
                        simulation.hold(hand.block, &hand.sliding_grip());
                    }
                    None => simulation.release(),
                }
                // A quarter of full speed at first, and all of it for the last clatter.
                simulation.step(((ticks as usize).saturating_sub(110) / 30 + 1).min(SUBSTEPS));
                (ticks <= TICKS).then(|| simulation.poses())
            }
            Self::Filmed(frames) => {
                let index = (ticks.saturating_sub(1) / FRAME_TICKS) as usize;
                let share = (ticks - index as u32 * FRAME_TICKS) as f32 / FRAME_TICKS as f32;
                Some(blend(&frames.get(index)?.poses(), &frames.get(index + 1)?.poses(), share))
            }
        }
    }
}
