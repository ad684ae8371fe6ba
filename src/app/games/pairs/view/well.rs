//! The well that holds a field, and the tray of nuisance over it.

use bevy_egui::egui::Color32;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, pos2, vec2};

use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::falling::Well;
use crate::app::widgets::mark;
use crate::locale::ToMessage;
use crate::pairs::play::tray;
use crate::pairs::{Field, HEIGHT, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

const ICON: f32 = 21.0;

pub fn well_at(corner: Pos2) -> Well {
    Well::new(corner, (WIDTH, HEIGHT), 42.0)
}

pub fn draw_well(canvas: &mut Canvas, well: &Well, edge: Color32, field: &Field) {
    let edge = if field.heights()[SPAWN_COLUMN] + 3 >= VISIBLE_HEIGHT { theme::RED } else { edge };
    canvas.framed(well.rect, 14.0, theme::WELL, edge);
    if well.size().1 < HEIGHT {
        return;
    }
    // Row 13 is shown, but set apart, as nothing clears there.
    let hidden_row = well.rect.shrink(3.0).with_max_y(well.square((0, VISIBLE_HEIGHT)).bottom());
    let band = mix(theme::WELL, theme::PANEL, 0.6);
    canvas.rounded(hidden_row, 12.0, band);
    canvas.rect(hidden_row.with_min_y(hidden_row.center().y), band);
    for x in 1..WIDTH {
        let left = well.square((x, 0)).left();
        let line = Rect::from_min_max(
            pos2(left - 0.5, hidden_row.bottom()),
            pos2(left + 0.5, well.rect.bottom() - Well::PADDING),
        );
        canvas.rect(line, mix(theme::WELL, theme::LINE, 0.25));
    }
    canvas.stamp(Tile::Cross, well.centre((SPAWN_COLUMN, VISIBLE_HEIGHT - 1)), 15.0).tint(mix(
        theme::WELL,
        theme::DANGER,
        0.55,
    ));
}

pub fn draw_tray(canvas: &mut Canvas, well: &Well, nuisance: u32) {
    if nuisance == 0 {
        return;
    }
    let count_width = 14.0 + 9.0 * nuisance.to_message().to_string().len() as f32;
    let width = count_width + 8.0 + ICON * tray(nuisance).count() as f32;
    let pill = Rect::from_min_size(well.rect.right_top() - vec2(width, 42.0), vec2(width, 29.0));
    canvas.framed(pill, 14.0, theme::PANEL, mix(theme::LINE, theme::DANGER, if nuisance >= 30 { 0.8 } else { 0.3 }));
    for (index, icon) in tray(nuisance).enumerate() {
        canvas.stamp(Tile::Tray(icon), pill.left_center() + vec2(8.0 + ICON * (index as f32 + 0.5), 0.0), ICON - 3.0);
    }
}

pub fn write_tray(painter: &Painter, well: &Well, nuisance: u32) {
    if nuisance > 0 {
        let end = well.rect.right_top() - vec2(10.0, 27.5);
        mark(painter, end, Align2::RIGHT_CENTER, nuisance, 14.0, fade(theme::TEXT, 0.95));
    }
}
