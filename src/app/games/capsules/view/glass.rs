//! The bottle itself.

use bevy_egui::egui::Color32;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, pos2, vec2};

use crate::app::art::Canvas;
use crate::app::base::theme::{self, mix};
use crate::app::games::falling::Well;
use crate::app::widgets::mark;
use crate::capsules::{Bottle, HEIGHT, WIDTH};

const THICKNESS: f32 = 3.0;

pub fn well_at(corner: Pos2) -> Well {
    Well::new(corner, (WIDTH, HEIGHT), 33.0)
}

/// The bottle's body, without its neck.
pub fn glass(well: &Well) -> Rect {
    well.rect.expand(4.0).with_min_y(well.rect.top() - 10.0)
}

/// Where a capsule waits to come into play.
pub fn neck(well: &Well) -> Pos2 {
    glass(well).center_top() - vec2(0.0, 14.0)
}

pub fn draw_glass(canvas: &mut Canvas, well: &Well, tint: Color32, bottle: &Bottle) {
    let is_in_danger = (HEIGHT - 3..HEIGHT).any(|y| bottle.is_filled(3, y) || bottle.is_filled(4, y));
    let edge = if is_in_danger { theme::RED } else { tint };
    let body = glass(well);
    let neck = Rect::from_center_size(body.center_top() - vec2(0.0, 10.0), vec2(96.0, 50.0));
    canvas.rim(body.expand(4.0), 30.0, 4.0, mix(edge, theme::WELL, 0.62));
    canvas.rect(neck.expand2(vec2(4.0, 0.0)), mix(edge, theme::WELL, 0.62));
    canvas.rim(body, 26.0, THICKNESS, edge);
    canvas.rect(neck, edge);
    canvas.rounded(body.shrink(THICKNESS), 26.0 - THICKNESS, theme::WELL);
    canvas.rect(neck.shrink2(vec2(THICKNESS, -1.0)), theme::WELL);
    canvas.rounded(Rect::from_center_size(neck.center_top() - vec2(0.0, 4.0), vec2(116.0, 15.0)), 7.5, edge);
    for x in 1..WIDTH {
        let left = well.square((x, 0)).left();
        let line = Rect::from_x_y_ranges(left - 0.5..=left + 0.5, well.rect.shrink(Well::PADDING).y_range());
        canvas.rect(line, mix(theme::WELL, theme::LINE, 0.22));
    }
    let shine = Rect::from_min_size(body.min + vec2(6.0, 42.0), vec2(4.0, 300.0));
    canvas.rounded(shine, 2.0, mix(theme::WELL, theme::TEXT, 0.12));
}

/// The numbers that moves name: columns along the top, and rows down the left side.
pub fn write_rulers(painter: &Painter, well: &Well) {
    well.write_columns(painter, -7.0);
    write_rows(painter, well, true);
}

pub fn write_rows(painter: &Painter, well: &Well, is_on_the_left: bool) {
    let x = if is_on_the_left { glass(well).left() - 14.0 } else { glass(well).right() + 14.0 };
    for y in 0..HEIGHT {
        let at = pos2(x, well.centre((0, y)).y);
        mark(painter, at, Align2::CENTER_CENTER, y + 1, 11.0, theme::MIST);
    }
}
