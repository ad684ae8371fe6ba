//! Where on top a block can be set down, given where the top really is.

use crate::tower::physics::{Body, FRICTION, GRAVITY, pose_at};
use crate::tower::{HEIGHT, Place, Pose, Quat, Vec2, Vec3, WIDTH};

/// A hand leaves this much between neighbours, so that one does not catch on another.
const GAP: f32 = 0.1;
const PITCH: f32 = WIDTH as f32 + GAP;
/// How far from true a block may be set: along its length, outwards from a side slot, and either way from the middle.
const MOST_ALONG: f32 = 1.5;
const MOST_OUTWARD: f32 = 0.8;
const MOST_OFF_MIDDLE: f32 = 0.3;

/// A slot on top, and how far from true the block is set in it.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Aim {
    /// 0, 1 or 2.
    pub slot: usize,
    /// In x and z. Only hands-on play heeds it, and only as far as the block still fits.
    pub offset: Vec2,
}

/// The layer that is being filled.
pub(super) struct Seats {
    layer: usize,
    /// The middle slot's centre.
    middle: Vec3,
    twist: Quat,
    /// For each block already in the layer, how far across from there another may be centred: below it, and above.
    neighbours: [Option<[f32; 2]>; 3],
    is_exact: bool,
}

impl Seats {
    pub fn new(layer: usize, blocks: &[Place], poses: &[Pose], is_exact: bool) -> Self {
        let in_layer = |layer: usize| blocks.iter().zip(poses).filter(move |(place, _)| place.layer == layer);
        let below = || in_layer(layer - 1);
        let middle = below().map(|(_, pose)| pose.translation).sum::<Vec3>() / 3.0 + Vec3::Y * HEIGHT as f32;
        let twist =
            below().map(|(place, pose)| pose.rotation * pose_at(*place).rotation.inverse()).nth(1).unwrap_or_default();
        let mut seats = Self { layer, middle, twist, neighbours: [None; 3], is_exact };
        for (place, pose) in in_layer(layer) {
            let at = (pose.translation - middle).dot(seats.across());
            // One that lies askew takes more room.
            let room = PITCH + (pose.rotation * Vec3::X).dot(seats.across()).abs() * Body::HALF.x;
            seats.neighbours[place.slot] = Some([at - room, at + room]);
        }
        seats
    }

    fn across(&self) -> Vec3 {
        let across = Place { layer: self.layer, slot: 1 }.across().as_vec2();
        self.twist * Vec3::new(across.x, 0.0, across.y)
    }

    /// If the side blocks have crept together, the push that slides the one in `slot` clear of the middle.
    pub(crate) fn nudge_aside(&self, slot: usize) -> Option<Vec3> {
        let [Some([_, low]), None, Some([high, _])] = self.neighbours else {
            return None;
        };
        (low > high).then(|| self.across() * (slot as f32 - 1.0) * (FRICTION * GRAVITY * (low - high)).sqrt())
    }

    pub fn pose(&self, aim: Aim) -> Pose {
        let exact = pose_at(Place { layer: self.layer, slot: aim.slot });
        if self.is_exact {
            return exact;
        }
        let (rotation, offset) = (self.twist * exact.rotation, Vec3::new(aim.offset.x, 0.0, aim.offset.y));
        let along = rotation * Vec3::X;
        let [first, middle, last] = self.neighbours;
        let side = aim.slot as f32 - 1.0;
        let across = if aim.slot == 1 {
            let (low, high) =
                (first.map_or(-MOST_OFF_MIDDLE, |[_, above]| above), last.map_or(MOST_OFF_MIDDLE, |[below, _]| below));
            if low < high { offset.dot(self.across()).clamp(low, high) } else { low.midpoint(high) }
        } else {
            // Never inwards, or the middle slot would be too narrow for its block.
            let inmost = middle.map_or(PITCH, |room| (side * room[aim.slot / 2]).max(PITCH));
            side * (PITCH + (side * offset.dot(self.across())).min(MOST_OUTWARD)).max(inmost)
        };
        Pose::from_parts(
            self.middle + across * self.across() + offset.dot(along).clamp(-MOST_ALONG, MOST_ALONG) * along,
            rotation,
        )
    }
}
