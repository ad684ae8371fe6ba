//! Key hints: little keycaps, then what they do.

use bevy_egui::egui::{Align2, FontId, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, WidgetType, vec2};

use crate::app::base::Hint;
use crate::app::base::theme::{self, text_scale};
use crate::locale::{Message, Separator};

const HEIGHT: f32 = 20.0;

/// A hint for a finger.
pub fn gesture(name: Message, meaning: Message) -> Hint {
    (vec![name], meaning)
}

/// Draws hints from `start` rightwards at a scale, and returns their width.
fn draw(painter: &Painter, start: Pos2, hints: &[Hint], scale: f32) -> f32 {
    let mut pen = start;
    for (keys, meaning) in hints.iter().filter(|(keys, _)| !keys.is_empty()) {
        for key in keys {
            pen.x += keycap(painter, pen, key, scale) + 3.0 * scale;
        }
        let font = FontId::proportional(13.0 * scale);
        pen.x = painter.text(pen + vec2(3.0 * scale, 0.0), Align2::LEFT_CENTER, meaning, font, theme::MIST).right()
            + 16.0 * scale;
    }
    pen.x - start.x - 16.0 * scale
}

/// The text's own scale, or the largest tenth under it at which the hints fit `width`; and their width then.
fn fit(painter: &Painter, hints: &[Hint], width: f32) -> (f32, f32) {
    let mut unseen = painter.clone();
    unseen.set_invisible();
    let scale = text_scale(painter.ctx());
    let natural = draw(&unseen, Pos2::ZERO, hints, scale);
    let fitting =
        if natural <= width { scale } else { (10.0 * scale * 0.97 * width / natural).floor().max(4.0) / 10.0 };
    (fitting, natural * fitting / scale)
}

/// Hints on one line of the stage.
pub fn hints_in(painter: &Painter, line: Rect, hints: &[Hint]) {
    draw(painter, line.left_center(), hints, fit(painter, hints, line.width()).0);
}

/// Hints as the next widgets of a row.
pub fn hints(ui: &mut Ui, hints: &[Hint]) {
    for hint in hints.chunks(1).filter(|hint| !hint[0].0.is_empty()) {
        let (scale, width) = fit(ui.painter(), hint, ui.max_rect().width() - 8.0);
        let (rect, response) = ui.allocate_exact_size(vec2(width + 8.0, HEIGHT * scale), Sense::hover());
        draw(ui.painter(), rect.left_center(), hint, scale);
        let (keys, meaning) = &hint[0];
        super::describe(&response, WidgetType::Label, Message::list(Separator::Comma, keys.iter().chain([meaning])));
    }
}

fn keycap(painter: &Painter, left: Pos2, key: &Message, scale: f32) -> f32 {
    let arrow = match key.key() {
        Some("key-left") => Some(Vec2::LEFT),
        Some("key-right") => Some(Vec2::RIGHT),
        Some("key-up") => Some(Vec2::UP),
        Some("key-down") => Some(Vec2::DOWN),
        _ => None,
    };
    let (height, font) = (HEIGHT * scale, FontId::new(12.5 * scale, theme::family(true)));
    let text = painter.layout_no_wrap(key.to_string(), font, theme::TEXT);
    let width = if arrow.is_some() { height } else { (text.size().x + 12.0 * scale).max(height) };
    let cap = Rect::from_min_size(left - vec2(0.0, height / 2.0), vec2(width, height));
    painter.rect_filled(cap, 5, theme::LINE);
    match arrow.map(|way| way * scale) {
        // The font has no arrows.
        Some(way) => {
            let (tip, stroke) = (cap.center() + 4.5 * way, Stroke::new(1.5, theme::TEXT));
            painter.line_segment([tip - 9.0 * way, tip], stroke);
            painter.line(vec![tip - 3.8 * (way + way.rot90()), tip, tip - 3.8 * (way - way.rot90())], stroke);
        }
        None => painter.galley(cap.center() - text.size() / 2.0, text, theme::TEXT),
    }
    width
}
