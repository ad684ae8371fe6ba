//! What a character says.

use bevy_egui::egui::{Align, Align2, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::text::fitted;
use crate::app::base::theme::{self, Font, fade};
use crate::locale::Message;

const PADDING: Vec2 = vec2(12.0, 8.0);
const TAIL: f32 = 11.0;
const RADIUS: f32 = 14.0;

/// A speech bubble inside `room`, as near as it can be to the speaker, who is outside it. Gives where it is,
/// unless the room is too small for one.
pub fn bubble(painter: &Painter, room: Rect, speaker: Pos2, text: &Message, font: Font) -> Option<Rect> {
    let is_beside = room.y_range().contains(speaker.y);
    let way = if is_beside { Vec2::X * (speaker.x - room.center().x).signum() } else { Vec2::DOWN };
    let room = room.translate(-way * TAIL).intersect(room);
    let inside = Some(room.size() - 2.0 * PADDING).filter(|inside| inside.min_elem() > 0.0)?;
    let galley = fitted(painter, text.to_string(), font.id(painter.ctx()), theme::INK, inside, Align::Min);
    let size = (galley.size() + 2.0 * PADDING).max(Vec2::splat(2.0 * RADIUS + 8.0)).min(room.size());
    let centres = room.shrink2(size / 2.0 - Vec2::splat(0.01));
    let rect = Rect::from_center_size(centres.clamp(speaker), size);
    let root = rect.shrink2(way.rot90().abs() * (RADIUS + 4.0).min(size.min_elem() / 2.0 - 0.01)).clamp(speaker) - way;
    painter.rect_filled(rect.translate(vec2(0.0, 3.0)), RADIUS, fade(theme::INK, 0.35));
    painter.rect_filled(rect, RADIUS, theme::PAPER);
    let corners = vec![root + 8.0 * way.rot90(), root + TAIL * way, root - 8.0 * way.rot90()];
    painter.add(Shape::convex_polygon(corners, theme::PAPER, Stroke::NONE));
    painter.galley(Align2::CENTER_CENTER.align_size_within_rect(galley.size(), rect).min, galley, theme::INK);
    Some(rect)
}
