//! The well that holds a field, and the tray of nuisance over it.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::art::Tile;
use crate::app::canvas::Canvas;
use crate::app::theme::{self, bold, fade, mix, regular};
use crate::app::widgets::write;
use crate::pairs::play::tray;
use crate::pairs::{Field, HEIGHT, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};
use crate::text::thousands;

const PADDING: f32 = 8.0;
const ICON: f32 = 21.0;

#[derive(Clone, Copy)]
pub struct Well {
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
}

impl Well {
    pub fn at(corner: Pos2) -> Self {
        let cell = 42.0;
        Self {
            rect: Rect::from_min_size(corner, vec2(WIDTH as f32, HEIGHT as f32) * cell + Vec2::splat(2.0 * PADDING)),
            cell,
        }
    }

    /// Where a cell's centre is, between cells too.
    pub fn point(&self, x: f32, y: f32) -> Pos2 {
        self.rect.left_bottom() + vec2(PADDING + (x + 0.5) * self.cell, -PADDING - (y + 0.5) * self.cell)
    }

    pub fn centre(&self, (x, y): (usize, usize)) -> Pos2 {
        self.point(x as f32, y as f32)
    }

    pub fn square(&self, place: (usize, usize)) -> Rect {
        Rect::from_center_size(self.centre(place), Vec2::splat(self.cell))
    }

    pub fn place_under(&self, pointer: Pos2) -> Option<(usize, usize)> {
        let cells = (pointer - self.square((0, 0)).left_bottom()) / self.cell * vec2(1.0, -1.0);
        let is_inside = (0.0..WIDTH as f32).contains(&cells.x) && (0.0..HEIGHT as f32).contains(&cells.y);
        is_inside.then_some((cells.x as usize, cells.y as usize))
    }

    /// The middle of the tray, where attacks fly to.
    pub fn tray(&self) -> Pos2 {
        self.rect.right_top() + vec2(-70.0, -20.0)
    }

    pub fn draw(&self, canvas: &mut Canvas, is_studied: bool, field: &Field) {
        let is_in_danger = field.heights()[SPAWN_COLUMN] + 3 >= VISIBLE_HEIGHT;
        let edge = match (is_in_danger, is_studied) {
            (true, _) => mix(theme::LINE, theme::DANGER, 0.7),
            (_, true) => mix(theme::LINE, theme::ACCENT, 0.5),
            _ => theme::LINE,
        };
        canvas.framed(self.rect, 14.0, theme::WELL, edge);
        // Row 13 is shown, but set apart, as nothing clears there.
        let hidden_row = self.rect.shrink(3.0).with_max_y(self.square((0, VISIBLE_HEIGHT)).bottom());
        let band = mix(theme::WELL, theme::PANEL, 0.6);
        canvas.rounded(hidden_row, 12.0, band);
        canvas.rect(hidden_row.with_min_y(hidden_row.center().y), band);
        for x in 1..WIDTH {
            let left = self.square((x, 0)).left();
            let line = Rect::from_min_max(
                pos2(left - 0.5, hidden_row.bottom()),
                pos2(left + 0.5, self.rect.bottom() - PADDING),
            );
            canvas.rect(line, mix(theme::WELL, theme::LINE, 0.25));
        }
        canvas.stamp(Tile::Cross, self.centre((SPAWN_COLUMN, VISIBLE_HEIGHT - 1)), 15.0).tint(mix(
            theme::WELL,
            theme::DANGER,
            0.55,
        ));
    }
}

pub fn draw_tray(canvas: &mut Canvas, well: &Well, nuisance: u32) {
    if nuisance == 0 {
        return;
    }
    let count_width = 14.0 + 9.0 * thousands(nuisance.into()).len() as f32;
    let width = count_width + 8.0 + ICON * tray(nuisance).count() as f32;
    let pill = Rect::from_min_size(well.rect.right_top() - vec2(width, 34.0), vec2(width, 29.0));
    canvas.framed(pill, 14.0, theme::PANEL, mix(theme::LINE, theme::DANGER, if nuisance >= 30 { 0.8 } else { 0.3 }));
    for (index, icon) in tray(nuisance).enumerate() {
        canvas.stamp(Tile::Tray(icon), pill.left_center() + vec2(8.0 + ICON * (index as f32 + 0.5), 0.0), ICON - 3.0);
    }
}

/// The columns' numbers, this far below the top of row 13.
pub fn write_columns(painter: &Painter, well: &Well, drop: f32) {
    for x in 0..WIDTH {
        let at = well.square((x, HEIGHT - 1)).center_top() + vec2(0.0, drop);
        write(painter, at, Align2::CENTER_CENTER, &(x + 1).to_string(), regular(12.5), theme::DIM);
    }
}

pub fn write_tray(painter: &Painter, well: &Well, nuisance: u32) {
    if nuisance > 0 {
        let end = well.rect.right_top() - vec2(10.0, 19.5);
        write(painter, end, Align2::RIGHT_CENTER, &thousands(nuisance.into()), bold(14.0), fade(theme::TEXT, 0.95));
    }
}
