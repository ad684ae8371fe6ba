//! The picture on the game's card.

use std::sync::LazyLock;

use bevy_egui::egui::Rect;

use super::{Scene, draw_cells};
use crate::app::art::Canvas;
use crate::app::games::falling::Well;
use crate::game::TICKS_PER_SECOND;
use crate::pairs::play::Stage;
use crate::pairs::{Cells, Setup};

static POSTER: LazyLock<Setup> =
    LazyLock::new(|| "P.....\nPR...Y\nGRB.YY\nGGBBPR\nYRGPPR\nYYRRGG".parse().expect("the poster is a valid grid"));

pub fn draw_poster(canvas: &mut Canvas, rect: Rect, seconds: f32, is_calm: bool) {
    let well = Well { rect: rect.shrink(2.0), cell: (rect.width() - 4.0 - 2.0 * Well::PADDING) / 6.0 };
    let now = seconds * TICKS_PER_SECOND as f32;
    let scene =
        Scene { grid: &POSTER.grid, stage: &Stage::Stopped, landed: Cells::default(), now, is_calm, has_lost: false };
    draw_cells(canvas, &well, &scene);
}
