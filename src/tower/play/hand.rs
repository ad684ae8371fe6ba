//! The path of a block in the hand: out of the tower, up, over the top and down.

use crate::game::TICKS_PER_SECOND;
use crate::tower::physics::Grip;
use crate::tower::{HEIGHT, LENGTH, Place, Pose, Vec2, Vec3};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
/// Distances from the tower's axis, along the block. Past the first it would fall if let go; past
/// the second it is out; at the third it clears any block that juts from the tower.
const COMMITTED: f32 = 2.5;
const OUT: f32 = LENGTH as f32 + 0.2;
const CLEAR: f32 = 10.5;
/// Fingers work a block along in quick taps of this length. Under one long pull, a block that
/// bears weight would carry the tower with it; under a tap, the tower's inertia holds it back.
const TAP: f32 = 0.2;
/// The fingers take up this much sideways movement before any reaches the block.
const SLACK: f32 = 2.5;
const HOVER: f32 = HEIGHT as f32 + 0.8;

#[derive(Clone, Copy, Debug)]
pub(super) struct Hand {
    pub block: usize,
    pub pull: Place,
    /// Where the block was when it was gripped.
    home: Pose,
    pub target: Pose,
    /// How far the player has moved since the grip: along the block, and across it.
    pub wish: Vec2,
    /// How far along the target has got.
    travel: f32,
}

impl Hand {
    pub fn new(block: usize, pull: Place, home: Pose) -> Self {
        Self { block, pull, home, target: home, wish: Vec2::ZERO, travel: 0.0 }
    }

    fn axis(&self) -> Vec3 {
        (self.home.rotation * Vec3::X).with_y(0.0).normalize_or(Vec3::X)
    }

    fn reach(&self, pose: &Pose) -> f32 {
        pose.translation.dot(self.axis())
    }

    pub(crate) fn is_committed(&self) -> bool {
        self.reach(&self.target).abs() > COMMITTED
    }

    pub(crate) fn is_out(&self, pose: &Pose) -> bool {
        self.reach(pose).abs() > OUT
    }

    /// Takes the block's present place as the start of a new drag.
    pub(crate) fn regrip(&mut self) {
        self.home.translation += self.travel * self.axis();
        (self.wish, self.travel) = (Vec2::ZERO, 0.0);
    }

    /// How hard the hand is pushing sideways, from 0 to 1.
    pub(crate) fn strain(&self) -> f32 {
        ((self.wish.y.abs() - SLACK) / SLACK).clamp(0.0, 1.0)
    }

    /// Moves the target towards the wish. Returns whether it moved.
    pub(crate) fn slide(&mut self) -> bool {
        let gap = self.wish.x - self.travel;
        let step = if gap.abs() < TAP { 0.0 } else { gap.signum() * (gap.abs() / 16.0).clamp(TAP, 3.0 * TAP) };
        self.travel += step;
        let sideways = self.wish.y.signum() * (self.wish.y.abs() - SLACK).max(0.0) / 2.0;
        self.target.translation =
            self.home.translation + self.travel * self.axis() + sideways * self.axis().cross(Vec3::Y);
        step != 0.0
    }

    /// Slides the block on, the way that it was going.
    pub(crate) fn yank(&mut self) {
        self.wish.x = self.travel + self.travel.signum() * LENGTH as f32;
        self.slide();
    }

    /// Carries the block out, up and over `seat`. Returns whether it is above the tower.
    pub(crate) fn carry(&mut self, seat: &Pose) -> bool {
        let (here, hover) = (self.target.translation, seat.translation + Vec3::Y * HOVER);
        let is_above = here.y > hover.y - 0.5;
        let short_of_clear = CLEAR - self.reach(&self.target).abs();
        if is_above {
            self.approach(hover, 45.0);
            self.target.rotation = self.target.rotation.rotate_towards(seat.rotation, 6.0 * TICK);
        } else if short_of_clear > 0.0 {
            self.target.translation += self.reach(&self.target).signum() * self.axis() * 24.0 * TICK;
        } else {
            self.approach(here.with_y(hover.y + 0.5), 70.0);
        }
        is_above
    }

    pub fn is_over(&self, seat: &Pose) -> bool {
        (self.target.translation - seat.translation).with_y(0.0).length() < 0.05
            && self.target.rotation.abs_diff_eq(seat.rotation, 0.01)
    }

    /// Returns whether the block, now at `pose`, is down. The hand lets go at the first touch, and never presses.
    pub(crate) fn lower(&mut self, seat: &Pose, pose: &Pose) -> bool {
        let has_touched =
            pose.translation.y > self.target.translation.y + 0.01 && pose.translation.y < seat.translation.y + 0.3;
        self.target.rotation = seat.rotation;
        has_touched || self.approach(seat.translation, 12.0)
    }

    /// Slows as it nears `goal`. Returns whether it is there.
    fn approach(&mut self, goal: Vec3, top_speed: f32) -> bool {
        let speed = (1.5 + 12.0 * self.target.translation.distance(goal)).min(top_speed);
        self.target.translation = self.target.translation.move_towards(goal, speed * TICK);
        self.target.translation == goal
    }

    /// Strong along the block, and otherwise no firmer than holding it takes, so that it rides with the tower.
    pub(crate) fn sliding_grip(&self) -> Grip {
        Grip { target: self.target, force: Vec3::new(300.0, 1.2, 0.5 + 30.0 * self.strain()), twist: 0.6 }
    }

    pub(crate) fn carrying_grip(&self) -> Grip {
        Grip { target: self.target, force: Vec3::splat(12.0), twist: 4.0 }
    }

    pub(crate) fn placing_grip(&self) -> Grip {
        Grip { target: self.target, force: Vec3::new(0.5, 1.3, 0.5), twist: 0.3 }
    }
}
