//! The orbit camera, and the mapping between the table and the screen.

use std::f32::consts::FRAC_PI_4;

use bevy::math::bounding::{Aabb3d, BoundingCircle, RayCast3d};
use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect, Response, vec2};

use crate::tower::physics::Body;
use crate::tower::{HEIGHT, Pose};

/// A long lens, so that the tower's edges stay upright.
pub(super) const FIELD_OF_VIEW: f32 = 0.34;
/// Two faces are in view, one a little more than the other.
const FIRST_YAW: f32 = 0.68;
/// In centimetres. A block that has slid further is let go.
const WIDEST_RUBBLE: f32 = 60.0;

#[derive(Clone, Copy, Debug)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    zoom: f32,
    /// The height in view, in layers.
    layers: f32,
    /// The part of a key's turn that is still to come.
    owed_yaw: f32,
    /// The spot of the table that is looked at, and the width round it that stays in view, in centimetres.
    aim: Vec2,
    spread: f32,
}

impl Orbit {
    pub fn framing(layers: f32) -> Self {
        Self { yaw: FIRST_YAW, pitch: 0.33, zoom: 1.0, layers, owed_yaw: 0.0, aim: Vec2::ZERO, spread: 0.0 }
    }

    /// Eases towards showing `layers`.
    pub fn follow(&mut self, layers: f32, seconds: f32) {
        self.layers += (layers - self.layers) * (1.0 - (-3.0 * seconds).exp());
        let turned = self.owed_yaw * (1.0 - (-14.0 * seconds).exp());
        (self.yaw, self.owed_yaw) = (self.yaw + turned, self.owed_yaw - turned);
    }

    /// Eases towards showing all of these fallen blocks, or back to the tower's axis if there are none.
    pub fn follow_rubble(&mut self, blocks: &[Pose], seconds: f32) {
        let spots: Vec<Vec2> = blocks.iter().map(|block| block.translation.xz()).collect();
        let (aim, spread) = if spots.is_empty() {
            (Vec2::ZERO, 0.0)
        } else {
            let circle = BoundingCircle::from_point_cloud(Isometry2d::IDENTITY, &spots);
            (circle.center, (2.0 * (circle.radius() + Body::HALF.max_element())).min(WIDEST_RUBBLE))
        };
        let share = 1.0 - (-3.0 * seconds).exp();
        (self.aim, self.spread) = (self.aim.lerp(aim, share), self.spread.lerp(spread, share));
    }

    #[cfg(target_arch = "wasm32")]
    pub fn yaw_and_zoom(&self) -> (f32, f32) {
        (self.yaw, self.zoom)
    }

    pub fn turn(&mut self, eighths: f32) {
        self.owed_yaw += eighths * FRAC_PI_4;
    }

    pub fn zoom_by(&mut self, factor: f32) {
        self.zoom = (self.zoom * factor).clamp(0.6, 2.5);
    }

    pub fn drag(&mut self, points: egui::Vec2) {
        self.yaw -= 0.008 * points.x;
        self.pitch = (self.pitch + 0.005 * points.y).clamp(0.08, 1.2);
    }

    /// Follows the wheel, and a drag if `may_drag`.
    pub fn steer(&mut self, response: &Response, may_drag: bool) {
        if may_drag && response.ctx.multi_touch().is_none() {
            self.drag(response.drag_delta());
        }
        if response.hovered() || response.dragged() {
            self.zoom_by(response.ctx.input(|input| input.zoom_delta() * (0.002 * input.smooth_scroll_delta.y).exp()));
        }
    }

    /// The camera for a picture in `rect`, with the tower's axis at `centre_x`.
    pub fn lens(&self, rect: Rect, centre_x: f32) -> Lens {
        self.lens_on(rect, rect.translate(vec2(centre_x - rect.center().x, 0.0)))
    }

    /// The camera for a picture in `rect`, with the tower in the middle of `frame` and as high.
    pub fn lens_on(&self, rect: Rect, frame: Rect) -> Lens {
        let height = self.layers * HEIGHT as f32;
        // In a wide frame, panels stand on both sides.
        let room = vec2(frame.width().min(0.8 * frame.height()), frame.height()).max(egui::Vec2::splat(60.0));
        let cm_per_point = (vec2(self.spread, 1.06 * height + 13.0) / room).max_elem() / self.zoom;
        let distance = cm_per_point * rect.height() / 2.0 / (FIELD_OF_VIEW / 2.0).tan();
        let rotation = Quat::from_euler(EulerRot::YXZ, self.yaw, -self.pitch, 0.0);
        let aside = (rect.center() - frame.center()) * cm_per_point;
        let eye =
            Vec3::new(self.aim.x, height / 2.0 + 1.0, self.aim.y) + rotation * Vec3::new(aside.x, -aside.y, distance);
        Lens { rect, eye: Transform::from_translation(eye).with_rotation(rotation), distance }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Lens {
    pub rect: Rect,
    pub(super) eye: Transform,
    pub(super) distance: f32,
}

impl Lens {
    /// Points on the screen for one centimetre at a distance of one.
    fn focal_length(&self) -> f32 {
        self.rect.height() / 2.0 / (FIELD_OF_VIEW / 2.0).tan()
    }

    pub fn points_per_cm(&self) -> f32 {
        self.focal_length() / self.distance
    }

    pub fn project(&self, point: Vec3) -> Pos2 {
        let seen = self.eye.rotation.inverse() * (point - self.eye.translation);
        self.rect.center() + vec2(seen.x, -seen.y) * self.focal_length() / (-seen.z).max(1.0)
    }

    pub fn ray(&self, pointer: Pos2) -> Ray3d {
        let from_centre = (pointer - self.rect.center()) / self.focal_length();
        Ray3d::new(
            self.eye.translation,
            self.eye.rotation * Dir3::new(Vec3::new(from_centre.x, -from_centre.y, -1.0)).unwrap_or(Dir3::NEG_Z),
        )
    }

    /// From the tower towards the camera.
    pub fn backward(&self) -> Vec3 {
        *self.eye.back()
    }

    pub fn right(&self) -> Vec3 {
        *self.eye.right()
    }

    /// The nearest of some blocks under the pointer, and the point on it in the block's own space.
    pub fn pick<T>(&self, pointer: Pos2, blocks: impl Iterator<Item = (T, Pose)>) -> Option<(T, Vec3)> {
        let ray = self.ray(pointer);
        let hits = blocks.filter_map(|(block, pose)| {
            let local = Ray3d::new(pose.inverse_transform_point(ray.origin), pose.rotation.inverse() * ray.direction);
            let distance =
                RayCast3d::from_ray(local, f32::MAX).aabb_intersection_at(&Aabb3d::new(Vec3::ZERO, Body::HALF))?;
            Some((distance, block, local.get_point(distance)))
        });
        hits.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, block, point)| (block, point))
    }
}
