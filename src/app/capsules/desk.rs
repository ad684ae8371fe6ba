//! A bottle on the coach's desk.

use bevy_egui::egui::{Pos2, Rect, vec2};

use super::view::{self, Scene};
use super::{Effects, Run};
use crate::app::art::Tile;
use crate::app::canvas::Canvas;
use crate::app::falling::Well;
use crate::app::falling::lab::Cascade;
use crate::app::theme;
use crate::capsules::play::Stage;
use crate::capsules::{Half, Lock, Setup, Side};

/// The well, and all that is drawn round it.
pub fn well(corner: Pos2) -> (Well, Rect) {
    let well = view::well_at(corner);
    (well, well.rect.expand2(vec2(18.0, 5.0)).with_min_y(well.rect.top() - 58.0))
}

pub fn draw(canvas: &mut Canvas, well: &Well, setup: &Setup, run: Option<&Run>, effects: &Effects) {
    let bottle = run.map_or(setup.bottle, |run| run.shown(setup).bottle);
    view::draw_glass(canvas, well, false, &bottle);
    let stage = run.map_or(&Stage::Stopped, |run| &run.stage);
    view::draw_cells(canvas, well, &Scene::new(&bottle, stage, effects.now(), effects.is_calm));
    effects.draw(canvas, &[*well]);
}

/// The capsules after the one in hand, in a column from `corner`.
pub fn draw_queue(canvas: &mut Canvas, corner: Pos2, setup: &Setup, most: usize) {
    for (place, capsule) in (0u8..).zip(setup.queue.iter().skip(1).take(most)) {
        let card = Rect::from_min_size(corner + vec2(-8.0, 50.0 * f32::from(place)), vec2(70.0, 44.0));
        canvas.framed(card, 14.0, theme::PANEL, theme::LINE);
        view::draw_capsule(canvas, *capsule, card.center(), 26.0, 0.0, 1.0);
    }
}

/// Where the halves lock, and how they look.
pub fn halves(lock: &Lock) -> Vec<((usize, usize), Tile)> {
    let side = if lock.is_flat() { Side::Right } else { Side::Above };
    let half = |(&Half(x, y, colour), side): (&Half, Side)| ((x, y), Tile::Half(colour, Some(side)));
    lock.halves().iter().zip([side, side.opposite()]).map(half).collect()
}

pub use view::write_rulers;
