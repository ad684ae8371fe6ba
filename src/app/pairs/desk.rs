//! A field on the coach's desk.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::{Effects, Run, view};
use crate::app::art::Tile;
use crate::app::canvas::Canvas;
use crate::app::falling::Well;
use crate::app::falling::lab::Cascade;
use crate::app::theme;
use crate::pairs::ai::Question;
use crate::pairs::play::Stage;
use crate::pairs::{Placement, Setup};

/// The well, and all that is drawn round it.
pub fn well(corner: Pos2) -> (Well, Rect) {
    let well = view::well_at(corner);
    (well, well.rect.with_min_y(well.rect.top() - 36.0))
}

pub fn draw(canvas: &mut Canvas, well: &Well, asked: &Question, run: Option<&Run>, effects: &Effects) {
    let grid = run.map_or(*asked.field.grid(), |run| run.shown(&Setup::default()).grid);
    view::draw_well(canvas, well, false, &asked.field);
    view::draw_cells(canvas, well, &effects.scene(0, &grid, run.map_or(&Stage::Stopped, |run| &run.stage)));
    view::draw_tray(canvas, well, asked.threat.nuisance);
    effects.draw(canvas, &[*well]);
}

/// The pairs after the one in hand, in a column from `corner`.
pub fn draw_queue(canvas: &mut Canvas, corner: Pos2, asked: &Question, most: usize) {
    for (place, pair) in (0u8..).zip(asked.queue.iter().skip(1).take(most)) {
        let card = Rect::from_min_size(corner + vec2(0.0, 92.0 * f32::from(place)), vec2(54.0, 86.0));
        canvas.framed(card, 14.0, theme::PANEL, theme::LINE);
        canvas.stamp(Tile::calm(pair.partner), card.center() - vec2(0.0, 16.0), 33.0);
        canvas.stamp(Tile::calm(pair.axis), card.center() + vec2(0.0, 16.0), 33.0);
    }
}

/// Where the halves come to rest, and how they look.
pub fn halves(asked: &Question, placement: Placement) -> Vec<((usize, usize), Tile)> {
    let Some(pair) = asked.queue.first() else { return Vec::new() };
    let landings = { asked.field }.place(*pair, placement).into_iter().zip([pair.axis, pair.partner]);
    landings.filter_map(|(place, colour)| Some((place?, Tile::calm(colour)))).collect()
}

pub use view::write_tray;
