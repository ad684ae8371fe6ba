//! What is drawn over a tower and beside it: outlines, the weakest support, and the margins as a plot.

use bevy::math::{DVec2, Vec3};
use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, lerp, pos2, vec2};

use super::stage::Scene;
use crate::app::base::theme::{self, bold, fade, mix, regular};
use crate::app::widgets::{banner, mark, write_at};
use crate::locale::{Key, Message, ToMessage, fixed, msg};
use crate::tower::model::Support;
use crate::tower::physics::Body;
use crate::tower::{HEIGHT, LENGTH, Pose};

/// Each colour, the least margin that has it, and its name in a key.
pub const MARGIN_COLOURS: [(Color32, f64, Key); 4] = [
    (theme::RED, f64::MIN, Key("tower-falls")),
    (theme::WARNING, 1e-9, Key("tower-under-1-cm")),
    (Color32::from_rgb(0x6c, 0xae, 0xf0), 1.0, Key("tower-1-to-2")),
    (theme::ACCENT, 2.0, Key("tower-over-2")),
];

pub fn margin_colour(margin: f64) -> Color32 {
    MARGIN_COLOURS.iter().rfind(|(_, least, _)| margin >= *least).map_or(theme::RED, |(colour, ..)| *colour)
}

/// Each colour, the least chance of a fall that has it, and its name in a key.
pub const DANGER_COLOURS: [(Color32, f64, Key); 4] = [
    (theme::ACCENT, 0.0, Key("tower-risk-low")),
    (MARGIN_COLOURS[2].0, 0.1, Key("tower-risk-some")),
    (theme::WARNING, 0.25, Key("tower-risk-high")),
    (theme::RED, 0.5, Key("tower-risk-grave")),
];

pub fn danger_colour(danger: f64) -> Color32 {
    DANGER_COLOURS.iter().rfind(|(_, least, _)| danger >= *least).map_or(theme::RED, |(colour, ..)| *colour)
}

pub fn centimetres(length: f64) -> Message {
    msg!("tower-centimetres", length = fixed(length, 2))
}

pub fn degrees(angle: impl ToMessage) -> Message {
    msg!("tower-degrees", angle)
}

/// The edges of a block that face the camera.
pub fn outline(painter: &Painter, scene: &Scene, pose: &Pose, stroke: Stroke) {
    let facing = (scene.tilt * pose.rotation).inverse() * scene.lens.backward();
    for (normal, first, second) in
        [(Vec3::X, Vec3::Y, Vec3::Z), (Vec3::Y, Vec3::Z, Vec3::X), (Vec3::Z, Vec3::X, Vec3::Y)]
    {
        let face = normal * normal.dot(facing).signum();
        let corners = [first + second, first - second, -first - second, second - first];
        let corners = corners.map(|corner| scene.project(pose.transform_point((face + corner) * Body::HALF)));
        for index in 0..corners.len() {
            painter.line_segment([corners[index], corners[(index + 1) % corners.len()]], stroke);
        }
    }
}

/// The middle of the block's end that is nearer the camera.
pub fn near_end(scene: &Scene, pose: &Pose) -> Pos2 {
    let along = pose.rotation * Vec3::X;
    scene.project(pose.translation + along * along.dot(scene.lens.backward()).signum() * Body::HALF.x)
}

/// A support's outline, its centre of mass, and the plumb line between them, with a label at the side.
pub fn support(painter: &Painter, scene: &Scene, support: &Support, label: Message, margin: f64) {
    let floor = (support.layer as f64 * HEIGHT) as f32;
    let lift = |point: DVec2, height: f32| Vec3::new(point.x as f32, height, point.y as f32);
    let corners: Vec<Pos2> = support.outline.iter().map(|corner| scene.project(lift(*corner, floor))).collect();
    let (shadow, ink) = (fade(theme::WELL, 0.55), if margin > 0.0 { theme::TEXT } else { theme::DANGER });
    painter.add(Shape::convex_polygon(corners.clone(), fade(theme::WELL, 0.5), Stroke::new(4.0, shadow)));
    painter.add(Shape::closed_line(corners.clone(), Stroke::new(2.0, ink)));

    let (centre, down) = (lift(support.centre, floor + support.height as f32), scene.tilt.inverse() * Vec3::NEG_Y);
    let ends = [centre, centre + down * support.height as f32 / -down.y].map(|point| scene.project(point));
    painter.line_segment(ends, Stroke::new(4.0, shadow));
    painter.extend(Shape::dashed_line(&ends, Stroke::new(2.0, theme::TEXT), 5.0, 4.0));
    painter.circle(ends[1], 3.5, ink, Stroke::new(1.0, shadow));
    painter.circle(ends[0], 5.5, theme::WELL, Stroke::new(3.0, theme::TEXT));

    let start = corners.iter().copied().max_by(|a, b| a.x.total_cmp(&b.x)).unwrap_or(ends[1]);
    let clear_of_tower = scene.project(Vec3::Y * floor).x + 0.72 * LENGTH as f32 * scene.lens.points_per_cm();
    let elbow = pos2((clear_of_tower + 22.0).min(painter.clip_rect().right() - 84.0), start.y - 18.0);
    let alarm = if margin < 1.5 { theme::DANGER } else { theme::DIM };
    painter.line_segment([start, elbow], Stroke::new(1.5, alarm));
    painter.rect_filled(Rect::from_min_size(elbow - vec2(0.0, 20.0), vec2(76.0, 40.0)), 8, fade(theme::WELL, 0.8));
    write_at(painter, elbow + vec2(5.0, -9.0), Align2::LEFT_CENTER, vec2(76.0, 17.0), label, bold(theme::Body), alarm);
    write_at(
        painter,
        elbow + vec2(5.0, 9.0),
        Align2::LEFT_CENTER,
        vec2(76.0, 17.0),
        centimetres(margin),
        regular(theme::Body),
        theme::TEXT,
    );
}

/// A note left of the tower and a little above a block, with a line to it. It keeps right of `least_x`.
pub fn note(painter: &Painter, scene: &Scene, pose: &Pose, least_x: f32, lines: &[Message]) {
    let axis = scene.project(Vec3::Y * pose.translation.y);
    let x = (axis.x - 0.72 * LENGTH as f32 * scene.lens.points_per_cm() - 90.0).max(least_x + 70.0);
    let last = pos2(x, axis.y - 44.0);
    painter.line_segment([last + vec2(30.0, 12.0), near_end(scene, pose)], Stroke::new(1.0, fade(theme::TEXT, 0.6)));
    for (from_last, line) in lines.iter().rev().enumerate() {
        let ink = if from_last + 1 == lines.len() { theme::TEXT } else { theme::DIM };
        banner(painter, last - vec2(0.0, 18.0 * from_last as f32), line, (13.0, 140.0), ink);
    }
}

/// A bar for each layer's margin, the top layer first, and a tick for each of `measured`.
pub fn margin_plot(ui: &mut Ui, height: f32, margins: &[f64], measured: &[f64]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let painter = ui.painter();
    painter.rect_filled(rect, 10, theme::WELL);
    let inner = Rect::from_min_max(rect.min + vec2(28.0, 8.0), rect.max - vec2(14.0, 19.0));
    let least = if margins.iter().any(|margin| *margin < 0.0) { -2.0 } else { 0.0 };
    let at = |margin: f64| lerp(inner.x_range(), ((margin - least) / (4.0 - least)).clamp(0.0, 1.0) as f32);
    for centimetres in least as i32..=4 {
        let x = at(centimetres.into());
        painter.vline(
            x,
            inner.y_range(),
            Stroke::new(1.0, mix(theme::WELL, theme::LINE, if centimetres == 0 { 1.0 } else { 0.5 })),
        );
        let text =
            if centimetres == 3 { msg!("tower-centimetres", length = centimetres) } else { centimetres.to_message() };
        mark(painter, pos2(x, rect.bottom() - 10.0), Align2::CENTER_CENTER, &text, 11.0, theme::DIM);
    }
    let pitch = (inner.height() / margins.len().max(1) as f32).min(14.0);
    for (layer, margin) in margins.iter().enumerate() {
        let y = inner.bottom() - (layer as f32 + 0.5) * pitch;
        let bar =
            Rect::from_x_y_ranges(at(margin.min(0.0))..=at(margin.max(0.0)) + 1.0, y - 0.37 * pitch..=y + 0.37 * pitch);
        painter.rect_filled(bar, 2, margin_colour(*margin));
        if let Some(measured) = measured.get(layer) {
            painter.vline(at(*measured), y - pitch / 2.0..=y + pitch / 2.0, Stroke::new(2.0, theme::TEXT));
        }
        if layer == 0 || (layer + 1).is_multiple_of(if pitch > 3.0 { 5 } else { 10 }) {
            mark(painter, pos2(inner.left() - 7.0, y), Align2::RIGHT_CENTER, layer + 1, 11.0, theme::DIM);
        }
    }
    let pointed = response.hover_pos().map(|pointer| ((inner.bottom() - pointer.y) / pitch) as usize);
    if let Some((layer, margin)) = pointed.and_then(|layer| Some((layer, margins.get(layer)?))) {
        let words = msg!("tower-layer-centre-mass", margin, layer = layer + 1);
        response.on_hover_text_at_pointer(words.to_string());
    }
}
