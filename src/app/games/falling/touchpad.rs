//! The optional buttons for fingers.

use bevy_egui::egui::{Painter, Pos2, Rect, Shape, Stroke, Vec2, pos2, vec2};

use crate::app::base::theme::{self, fade};
use crate::falling::Buttons;

/// Draws directions at the left end of `strip` and turns at its right, and gives where they are.
/// The turns move up if they would lie over `others`.
pub fn show(painter: &Painter, strip: Rect, pitch: f32, others: Rect) -> Vec<(Rect, Buttons)> {
    let turns = strip.with_min_x(strip.right() - 2.0 * pitch);
    let lift = if turns.intersects(others) { strip.bottom() - others.top() + 2.0 } else { 0.0 };
    let from_left = [Buttons::LEFT, Buttons::DOWN, Buttons::RIGHT]
        .into_iter()
        .zip([0.5, 1.5, 2.5].map(|place| pos2(strip.left() + place * pitch, strip.center().y)));
    let from_right = [Buttons::ANTICLOCKWISE, Buttons::CLOCKWISE]
        .into_iter()
        .zip([1.5, 0.5].map(|place| pos2(strip.right() - place * pitch, strip.center().y - lift)));
    let draw = |(button, centre): (Buttons, Pos2)| {
        let rect = Rect::from_center_size(centre, vec2(pitch, strip.height()));
        painter.rect_filled(rect.shrink(4.0), 16, fade(theme::BUTTON, 0.6));
        match button {
            Buttons::LEFT => arrowhead(painter, rect.center(), Vec2::LEFT * 13.0),
            Buttons::RIGHT => arrowhead(painter, rect.center(), Vec2::RIGHT * 13.0),
            Buttons::DOWN => arrowhead(painter, rect.center(), Vec2::DOWN * 13.0),
            _ => turning_arrow(painter, rect.center(), if button == Buttons::CLOCKWISE { 1.0 } else { -1.0 }),
        }
        (rect, button)
    };
    from_left.chain(from_right).map(draw).collect()
}

fn arrowhead(painter: &Painter, centre: Pos2, way: Vec2) {
    let corners = vec![centre + way, centre - 0.6 * way - way.rot90(), centre - 0.6 * way + way.rot90()];
    painter.add(Shape::convex_polygon(corners, theme::TEXT, Stroke::NONE));
}

fn turning_arrow(painter: &Painter, centre: Pos2, sense: f32) {
    let point =
        |step: u8| centre + Vec2::angled(f32::from(step) * std::f32::consts::FRAC_PI_8) * vec2(13.0 * sense, 13.0);
    painter.line((0..=12).map(point).collect(), Stroke::new(3.5, theme::TEXT));
    arrowhead(painter, point(12) + vec2(3.0 * sense, 0.0), vec2(7.5 * sense, 0.0));
}
