//! A tower on the coach's desk. Its camera stands still, where one end of every block is in view.

use bevy::prelude::Vec3;
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Stroke, vec2};

use super::stage::{Lens, Orbit, Stage, wood};
use super::{cursor, marks};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::write;
use crate::tower::physics::pose_at;
use crate::tower::{LENGTH, Place, Tower};

fn lens(layers: usize, room: Rect) -> Lens {
    Orbit::framing(layers.max(9) as f32).lens(room, room.center().x)
}

/// A block's place from left to right on the screen.
pub fn lane(place: Place) -> i32 {
    (place.slot as i32 - 1) * cursor::rightwards(place.layer, &lens(0, Rect::from_min_size(Pos2::ZERO, vec2(1.0, 1.0))))
}

pub fn draw(stage: &mut Stage, room: Rect, tower: &Tower, tint: impl Fn(Place) -> Option<Color32>) {
    let scene = stage.open(lens(tower.layers().len(), room));
    scene.table_scale = 0.66;
    for place in tower.places() {
        scene.block(pose_at(place), tint(place).unwrap_or(wood(3 * place.layer + place.slot)));
    }
}

pub fn block_under(stage: &Stage, tower: &Tower, pointer: Pos2) -> Option<Place> {
    stage.0.first()?.lens.pick(pointer, tower.places().map(|place| (place, pose_at(place)))).map(|(place, _)| place)
}

/// The layers' numbers down the left, and each layer from above, as not all of its blocks can be seen.
pub fn write_layers(painter: &Painter, stage: &Stage, tower: &Tower) {
    let Some(scene) = stage.0.first() else { return };
    let beside = |layer: usize| {
        // Level with the ends that face the camera.
        let axis = scene.project(
            3.0 * scene.lens.backward().with_y(0.0) + Vec3::Y * pose_at(Place { layer, slot: 1 }).translation.y,
        );
        axis - vec2(0.72 * LENGTH as f32 * scene.lens.points_per_cm() + 14.0, 0.0)
    };
    let pitch = beside(0).y - beside(1).y;
    for (layer, blocks) in tower.layers().iter().enumerate() {
        for slot in 0..blocks.0.len() {
            let at = beside(layer) + vec2(10.0 * lane(Place { layer, slot }) as f32 - 14.0, 0.0);
            let square = Rect::from_center_size(at, vec2(8.0, (0.7 * pitch).min(8.0)));
            painter.rect_filled(square, 2, if blocks.0[slot] { wood(0) } else { theme::LINE });
        }
        if pitch > 11.0 || layer % 5 == 4 {
            write(
                painter,
                beside(layer) - vec2(34.0, 0.0),
                Align2::RIGHT_CENTER,
                &(layer + 1).to_string(),
                regular(12.0),
                theme::DIM,
            );
        }
    }
}

/// Outlines a block, or the gap that it left, with a label on the right. Labels of one layer take a `line` each.
pub fn write_mark(painter: &Painter, stage: &Stage, place: Place, (title, colour): (&str, Color32), line: usize) {
    let Some(scene) = stage.0.first() else { return };
    let pose = pose_at(place);
    marks::outline(painter, scene, &pose, Stroke::new(2.0, colour));
    if !title.is_empty() {
        let axis = scene.project(Vec3::Y * pose.translation.y);
        let at = axis + vec2(0.72 * LENGTH as f32 * scene.lens.points_per_cm() + 18.0, 18.0 * line as f32);
        painter.line_segment([marks::near_end(scene, &pose), at], Stroke::new(1.5, colour));
        write(painter, at + vec2(5.0, 0.0), Align2::LEFT_CENTER, title, bold(14.0), colour);
    }
}
