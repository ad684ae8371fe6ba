//! Hears blocks land by watching them move, so that a simulation and a film sound alike.

use crate::app::audio::Sound;
use crate::tower::Pose;

#[derive(Default)]
pub struct Clatter {
    /// Each block's height, and how far it dropped in the last tick.
    blocks: Vec<(f32, f32)>,
}

impl Clatter {
    /// Call once a tick. Gives the knock of the hardest landing.
    pub fn listen(&mut self, poses: &[Pose]) -> Option<Sound> {
        self.blocks.resize(poses.len(), (0.0, 0.0));
        let mut hardest = (0.04, None);
        for (index, ((height, drop), pose)) in self.blocks.iter_mut().zip(poses).enumerate() {
            let now = (*height - pose.translation.y).max(0.0);
            if now < *drop / 2.0 && *drop > hardest.0 {
                hardest = (*drop, Some(index));
            }
            (*height, *drop) = (pose.translation.y, now);
        }
        hardest.1.map(|block| Sound::Knock { pitch: (block % 7) as u8, force: (hardest.0 * 5.0).min(3.0) as u8 })
    }
}
