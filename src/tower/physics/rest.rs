//! Puts a whole tower to sleep once it is still.
//!
//! Contacts this stiff jitter, which walks a standing tower a few millimetres a minute. Rapier's own
//! sleep goes by speed, which the jitter defeats, so this goes by distance.

use super::Trial;
use crate::tower::Pose;

/// Longer than a trial, so that no verdict depends on it.
const STILL_TICKS: u32 = Trial::TICKS + 60;
const STILL_CM: f32 = 0.05;

#[derive(Clone, Debug, Default)]
pub(crate) struct Rest {
    /// The blocks when they last moved.
    since: Vec<Pose>,
    ticks: u32,
}

impl Rest {
    /// Looks at the blocks after a tick.
    pub(crate) fn observe(&mut self, poses: &[Pose]) {
        let is_near = |(before, now): (&Pose, &Pose)| before.translation.distance(now.translation) < STILL_CM;
        if self.since.len() == poses.len() && self.since.iter().zip(poses).all(is_near) {
            self.ticks = self.ticks.saturating_add(1);
        } else {
            *self = Self { since: poses.to_vec(), ticks: 0 };
        }
    }

    pub(crate) fn wake(&mut self) {
        self.ticks = 0;
    }

    pub(crate) fn is_asleep(&self) -> bool {
        self.ticks >= STILL_TICKS
    }
}
