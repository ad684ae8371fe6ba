//! Decides when a scene is worth rendering. A tower is mostly still, and its last picture then serves.

use bevy::prelude::*;

use super::Scene;

/// Less than a third of a pixel: what a resting simulation jitters by.
const UNSEEN_CM: f32 = 0.02;
/// New meshes and materials take a frame or two to reach the renderer.
const FRAMES_TO_ARRIVE: u32 = 3;
/// A software renderer smooths edges only once the scene has been still for a while, as that doubles its work.
const SMOOTHING_FRAMES: std::ops::Range<u32> = 10..12;

#[derive(Default)]
pub struct Redraw {
    shown: Option<Scene>,
    still_frames: u32,
}

impl Redraw {
    pub fn forget(&mut self) {
        self.shown = None;
    }

    /// How to render this frame, or `None` to keep the last picture.
    pub fn plan(&mut self, scene: &Scene, is_slow: bool) -> Option<Msaa> {
        if self.shown.as_ref().is_some_and(|shown| looks_alike(shown, scene)) {
            self.still_frames = self.still_frames.saturating_add(1);
        } else {
            (self.shown, self.still_frames) = (Some(scene.clone()), 0);
        }
        match self.still_frames {
            ..FRAMES_TO_ARRIVE if is_slow => Some(Msaa::Off),
            frames if frames < FRAMES_TO_ARRIVE || SMOOTHING_FRAMES.contains(&frames) => Some(Msaa::Sample4),
            _ => None,
        }
    }
}

fn looks_alike(shown: &Scene, scene: &Scene) -> bool {
    let corners = |scene: &Scene, block: usize| {
        [Vec3::ONE, Vec3::NEG_X].map(|corner| scene.tilt * scene.blocks[block].0.transform_point(3.0 * corner))
    };
    let is_unmoved = |block: usize| {
        let is_near = |(before, now): (Vec3, Vec3)| before.distance(now) < UNSEEN_CM;
        shown.blocks[block].1 == scene.blocks[block].1
            && corners(shown, block).into_iter().zip(corners(scene, block)).all(is_near)
    };
    shown.lens.rect == scene.lens.rect
        && shown.table == scene.table
        && shown.lens.eye.translation.distance(scene.lens.eye.translation) < UNSEEN_CM
        && shown.blocks.len() == scene.blocks.len()
        && (0..scene.blocks.len()).all(is_unmoved)
}
