//! A character's parts, put together in a pose.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Vec2, vec2};

use crate::app::art::{Joint, Picture, pictures};
use crate::app::base::theme::{self, fade};

/// The room that any of them needs, in its picture's units.
const SIZE: Vec2 = vec2(200.0, 236.0);
/// How long it takes to get into a pose, in seconds.
const EASING: f32 = 0.14;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pose {
    #[default]
    Idle,
    Thinking,
    Attacking,
    Hit,
    Winning,
    Losing,
}

#[derive(Clone, Copy, Debug)]
pub struct Posing {
    pub pose: Pose,
    /// Seconds since it took the pose.
    pub age: f32,
    /// The time that it breathes and blinks by.
    pub seconds: f32,
    /// Whether whoever it plays against is on its right, rather than its left.
    pub faces_right: bool,
}

impl Posing {
    /// A pose that it has long been in.
    pub fn settled(pose: Pose, seconds: f32) -> Self {
        Self { pose, age: 99.0, seconds, faces_right: false }
    }
}

/// How far each joint is from rest. Angles are clockwise, for a puppet that faces left.
#[derive(Default)]
struct Bends {
    shift: Vec2,
    lean: f32,
    squash: f32,
    nod: f32,
    droop: f32,
    /// The left and the right, each raised outwards.
    arms: [f32; 2],
}

impl Pose {
    /// The names of its eyes and its mouth.
    fn face(self) -> [&'static str; 2] {
        match self {
            Self::Idle => ["calm", "smile"],
            Self::Thinking => ["wondering", "flat"],
            Self::Attacking => ["fierce", "shout"],
            Self::Hit => ["shocked", "gasp"],
            Self::Winning => ["happy", "grin"],
            Self::Losing => ["sad", "frown"],
        }
    }

    fn bends(self, age: f32, seconds: f32) -> Bends {
        let (wave, jolt) = (|period: f32| (2.0 * PI * seconds / period).sin(), (-5.0 * age).exp());
        let rest = Bends {
            squash: 0.014 * wave(2.8),
            nod: 0.03 * wave(5.3),
            arms: [0.14 + 0.04 * wave(2.8); 2],
            ..Bends::default()
        };
        match self {
            Self::Idle => rest,
            Self::Thinking => Bends { nod: 0.13 + 0.04 * wave(3.0), arms: [0.1, -1.9 + 0.08 * wave(0.7)], ..rest },
            Self::Attacking => {
                Bends { shift: vec2(-8.0, -26.0 * jolt), lean: -0.1, nod: -0.06, arms: [1.9 + 0.6 * jolt, 0.7], ..rest }
            }
            Self::Hit => {
                let shift = vec2(6.0 + 12.0 * jolt * (40.0 * age).cos(), 0.0);
                Bends { shift, lean: 0.09, squash: 0.12 * jolt, nod: 0.1, arms: [1.3 + 0.12 * wave(0.4); 2], ..rest }
            }
            Self::Winning => {
                let (shift, arms) = (vec2(0.0, -16.0 * wave(1.0).abs()), [2.0 + 0.25 * wave(0.5); 2]);
                Bends { shift, nod: 0.07 * wave(1.0), squash: -0.03 * wave(1.0).abs(), arms, ..rest }
            }
            Self::Losing => {
                Bends { squash: 0.05 + 0.012 * wave(3.6), nod: -0.14, droop: 10.0, arms: [-0.12; 2], ..rest }
            }
        }
    }
}

#[derive(Clone, Copy)]
pub struct Puppet(pub(super) &'static Picture);

impl Puppet {
    /// The width of the room that one of this height needs.
    pub fn width(height: f32) -> f32 {
        height * SIZE.x / SIZE.y
    }

    /// The share of its room's height that it fills.
    pub fn stature(self) -> f32 {
        -self.0.bounds().top() / SIZE.y
    }

    /// Stands it in the middle of the foot of `room`, as large as fits. Gives where its head is.
    pub fn draw(self, painter: &Painter, room: Rect, Posing { pose, age, seconds, faces_right }: Posing) -> Rect {
        let scale = (room.size() / SIZE).min_elem();
        let (bends, share) = (pose.bends(age, seconds), (age / EASING).min(1.0));
        let feet = Joint::new(room.center_bottom() - vec2(0.0, 6.0 * scale), scale).mirrored(faces_right);
        painter.add(Shape::ellipse_filled(feet.at, scale * vec2(58.0, 10.0), fade(theme::INK, 0.4)));
        let body = feet
            .moved(share * bends.shift)
            .turned(share * bends.lean)
            .stretched(vec2(1.0 + bends.squash, 1.0 - bends.squash));
        self.paint("tail", painter, body, 0.1 * (2.2 * seconds).sin());
        self.paint("body", painter, body, 0.0);
        let is_blinking = pose == Pose::Idle && (seconds + 0.013 * self.0.bounds().width()) % 4.3 > 4.14;
        let neck = body.moved(vec2(0.0, share * bends.droop));
        self.paint_head(painter, neck, share * bends.nod, pose, is_blinking);
        for (raise, is_left) in bends.arms.into_iter().zip([true, false]) {
            self.paint("arm", painter, body.mirrored(is_left), -share * raise);
        }
        if pose == Pose::Hit {
            pictures::SWEAT.paint(painter, body.moved(vec2(52.0, -150.0 + 14.0 * age.min(1.0))), Color32::WHITE);
        }
        Rect::from_center_size(feet.point(vec2(0.0, -135.0)), scale * vec2(130.0, 130.0))
    }

    /// The head alone. Ears and hats reach a little past `room`.
    pub fn draw_face(self, painter: &Painter, room: Rect, pose: Pose) {
        let eyes = self.0.part("eyes").map_or(Vec2::ZERO, |eyes| eyes.pivot);
        let joint = Joint::new(room.center(), room.height() / 128.0).moved(vec2(0.0, 10.0) - eyes);
        self.paint_head(painter, joint, 0.0, pose, false);
    }

    fn paint(self, name: &str, painter: &Painter, whole: Joint, angle: f32) {
        if let Some(part) = self.0.part(name) {
            part.paint(painter, whole.moved(part.pivot).turned(angle), Color32::WHITE);
        }
    }

    fn paint_head(self, painter: &Painter, whole: Joint, nod: f32, pose: Pose, is_blinking: bool) {
        let neck = self.0.part("head").map_or(Vec2::ZERO, |head| head.pivot);
        // The face turns with the head, about the neck.
        let head = whole.moved(neck).turned(nod).moved(-neck);
        self.paint("head", painter, head, 0.0);
        let [eyes, mouth] = pose.face();
        let features = [
            ("eyes", pictures::EYES.part(if is_blinking { "shut" } else { eyes })),
            ("mouth", pictures::MOUTHS.part(mouth)),
        ];
        for (place, feature) in features.into_iter().filter_map(|(name, feature)| self.0.part(name).zip(feature)) {
            feature.paint(painter, head.moved(place.pivot).stretched(Vec2::splat(place.scale)), Color32::WHITE);
        }
        self.paint("mask", painter, head, 0.0);
    }
}
