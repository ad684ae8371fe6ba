//! Watches a simulation, and says whether its tower stands. It knows nothing of the model.

use serde::{Deserialize, Serialize};

use crate::game::TICKS_PER_SECOND;
use crate::tower::{HEIGHT, Pose};

const FALL_DEGREES: f32 = 5.0;
const FALL_CM: f32 = 2.0;

/// How a tower gave way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Failure {
    /// Something leant over.
    Tips,
    /// Something moved away and stayed level.
    Slides,
}

/// What a trial found.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict {
    /// `None` if the tower stands.
    pub failure: Option<Failure>,
    /// The farthest that a block moved before the trial ended, in centimetres.
    pub max_travel: f32,
}

/// What has become of a tower, some time after one of its blocks was struck.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Damage {
    /// No other block has moved.
    OnlyStruckBlock,
    /// So many others have moved, but none has dropped by more than a layer.
    Shifted(usize),
    /// Others have dropped further.
    Collapse,
}

fn degrees_between(from: &Pose, to: &Pose) -> f32 {
    2.0 * (from.rotation.inverse() * to.rotation).xyz().length().min(1.0).asin().to_degrees()
}

/// A tower has fallen once any block turns 5° or moves 2 cm. It stands if none does in three seconds.
#[derive(Clone, Debug)]
pub struct Trial {
    start: Vec<Pose>,
    ticks: u32,
    verdict: Verdict,
}

impl Trial {
    /// How long a tower must last.
    pub(crate) const TICKS: u32 = 3 * TICKS_PER_SECOND;

    /// Starts to watch blocks that are at `start`.
    pub fn new(start: Vec<Pose>) -> Self {
        Self { start, ticks: 0, verdict: Verdict { failure: None, max_travel: 0.0 } }
    }

    /// Looks at the blocks after a tick. A tower that has stood can still fall later.
    pub(crate) fn observe(&mut self, poses: &[Pose]) -> Option<Verdict> {
        self.ticks = self.ticks.saturating_add(1);
        if self.verdict.failure.is_none() {
            let most = |measure: fn(&Pose, &Pose) -> f32| {
                self.start.iter().zip(poses).map(|(from, to)| measure(from, to)).fold(0.0, f32::max)
            };
            let travel = most(|from, to| from.translation.distance(to.translation));
            let turn = most(degrees_between);
            let lean =
                most(|_, to| (to.rotation * crate::tower::Vec3::Y).with_y(0.0).length().min(1.0).asin().to_degrees());
            // A tall tower that tips moves 2 cm at its top when it has leant well under 5°.
            let failure = if lean > 0.5 { Failure::Tips } else { Failure::Slides };
            let has_fallen = travel > FALL_CM || turn > FALL_DEGREES;
            self.verdict =
                Verdict { failure: has_fallen.then_some(failure), max_travel: travel.max(self.verdict.max_travel) };
        }
        self.verdict()
    }

    /// Looks at every block but the one that was struck, which alone is enough for a verdict.
    pub fn damage(&self, poses: &[Pose], struck: usize) -> Damage {
        let others =
            || self.start.iter().zip(poses).enumerate().filter(|(block, _)| *block != struck).map(|(_, two)| two);
        let has_moved = |(from, to): &(&Pose, &Pose)| {
            from.translation.distance(to.translation) > FALL_CM / 2.0 || degrees_between(from, to) > FALL_DEGREES
        };
        match others().filter(has_moved).count() {
            0 => Damage::OnlyStruckBlock,
            _ if others().any(|(from, to)| f64::from(from.translation.y - to.translation.y) > 1.5 * HEIGHT) => {
                Damage::Collapse
            }
            count => Damage::Shifted(count),
        }
    }

    /// Starts the three seconds again, after something has changed.
    pub fn extend(&mut self) {
        self.ticks = 0;
    }

    /// `None` until the tower has fallen or the time is up.
    pub fn verdict(&self) -> Option<Verdict> {
        (self.verdict.failure.is_some() || self.ticks >= Self::TICKS).then_some(self.verdict)
    }
}
