//! Key hints: little keycaps, then what they do.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Sense, Stroke, Ui, Vec2, vec2};

use super::write;
use crate::app::theme::{self, bold, regular};

const HEIGHT: f32 = 20.0;

/// The names of some keys, and what they do.
pub type Hint = (Vec<String>, &'static str);

/// A hint for a finger.
pub fn gesture(name: &str, meaning: &'static str) -> Hint {
    (vec![name.to_owned()], meaning)
}

/// Draws hints from `start` rightwards, and returns their width.
pub fn hints_at(painter: &Painter, start: Pos2, hints: &[Hint]) -> f32 {
    let mut pen = start;
    for (keys, meaning) in hints.iter().filter(|(keys, _)| !keys.is_empty()) {
        for key in keys {
            pen.x += keycap(painter, pen, key) + 3.0;
        }
        pen.x = write(painter, pen + vec2(3.0, 0.0), Align2::LEFT_CENTER, meaning, regular(13.0), theme::DIM).right()
            + 16.0;
    }
    pen.x - start.x
}

/// Hints as the next widgets of a row.
pub fn hints(ui: &mut Ui, hints: &[Hint]) {
    let mut unseen = ui.painter().clone();
    unseen.set_invisible();
    for hint in hints.chunks(1).filter(|hint| !hint[0].0.is_empty()) {
        let (rect, _) = ui.allocate_exact_size(vec2(hints_at(&unseen, Pos2::ZERO, hint) - 8.0, HEIGHT), Sense::hover());
        hints_at(ui.painter(), rect.left_center(), hint);
    }
}

fn keycap(painter: &Painter, left: Pos2, key: &str) -> f32 {
    let arrow = match key {
        "Left" => Some(Vec2::LEFT),
        "Right" => Some(Vec2::RIGHT),
        "Up" => Some(Vec2::UP),
        "Down" => Some(Vec2::DOWN),
        _ => None,
    };
    let text = painter.layout_no_wrap(key.to_owned(), bold(11.5), theme::TEXT);
    let width = if arrow.is_some() { HEIGHT } else { (text.size().x + 12.0).max(HEIGHT) };
    let cap = Rect::from_min_size(left - vec2(0.0, HEIGHT / 2.0), vec2(width, HEIGHT));
    painter.rect_filled(cap, 5, theme::LINE);
    match arrow {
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
