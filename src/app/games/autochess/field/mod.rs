//! The hexes and what stands on them, for both the match and the counter lab.

pub mod cards;
mod figures;
mod offer;
mod playback;
pub mod tables;

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetType, vec2};

use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::{self, mix};
use crate::app::widgets::{describe_as, focus_ring};
use crate::autochess::hex::{self, COLUMNS, HALF, HEXES};
use crate::autochess::lineup::Lineup;
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, ToMessage, msg};

pub use figures::{Brush, draw_item, draw_piece, on_canvas, on_panel};
pub use offer::draw_offer;
pub use playback::Playback;

/// The near side's, and the far side's.
pub const SIDE_COLOURS: [Color32; 2] = [theme::ACCENT, theme::DANGER];
/// From one row to the next, as a share of a hex's width.
const RISE: f32 = 0.866;

/// Where the hexes are on the screen.
#[derive(Clone, Copy)]
pub struct Field {
    /// The centre of the first hex, even if it is not shown.
    origin: Pos2,
    pitch: f32,
    first: u8,
}

impl Field {
    /// As large as fits: the whole arena, or only its near half.
    pub fn fitting(room: Rect, is_whole: bool) -> Self {
        let (first, rows) = if is_whole { (0, 8.0) } else { (HALF, 4.0) };
        let shape = vec2(7.5, (rows - 1.0) * RISE + 1.0 / RISE);
        let pitch = (room.size() / shape).min_elem();
        Self { origin: room.center() - pitch * vec2(3.25, RISE * (7.5 - rows / 2.0)), pitch, first }
    }

    pub fn centre(&self, hex: u8) -> Pos2 {
        let (column, row) = (hex % COLUMNS, hex / COLUMNS);
        self.origin + self.pitch * vec2(f32::from(column) + 0.5 * f32::from(row % 2), RISE * f32::from(row))
    }

    pub fn rect(&self, hex: u8) -> Rect {
        Rect::from_center_size(self.centre(hex), self.pitch * vec2(1.0, RISE))
    }

    /// The size of a unit.
    pub fn size(&self) -> f32 {
        1.02 * self.pitch
    }

    pub fn is_whole(&self) -> bool {
        self.first == 0
    }

    pub fn middle(&self) -> Pos2 {
        self.centre(self.first).lerp(self.centre(HEXES - 1), 0.5)
    }

    pub fn hex_at(&self, point: Pos2) -> Option<u8> {
        (self.first..HEXES).find(|hex| self.rect(*hex).contains(point))
    }

    pub fn draw_hex(&self, brush: Brush, hex: u8, tint: Color32) {
        brush(Tile::Hexagon, self.centre(hex), 0.96 * self.pitch / RISE, tint);
    }

    pub fn draw_ground(&self, brush: Brush) {
        for hex in self.first..HEXES {
            self.draw_hex(brush, hex, mix(theme::WELL, SIDE_COLOURS[usize::from(hex < HALF)], 0.05));
        }
    }

    pub fn draw_team(&self, canvas: &mut Canvas, set: &Set, lineup: &Lineup, side: usize, light: impl Fn(u8) -> f32) {
        for (place, piece) in lineup.iter() {
            draw_piece(
                &mut on_canvas(canvas),
                set,
                piece,
                self.centre(hex::of_place(side, place)),
                self.size(),
                light(place),
            );
        }
    }
}

/// A place that takes clicks, drags and the focus. Tests know it by `name`, and a screen reader says `words`.
pub fn cell<const N: usize>(ui: &Ui, name: &str, rect: Rect, words: [impl ToMessage; N]) -> Response {
    let response = ui.interact(rect, Id::new((ui.id(), name)), Sense::click_and_drag());
    focus_ring(ui, &response.clone().with_new_rect(rect.shrink2(Vec2::splat(3.0))), 10.0);
    describe_as(&response, name, WidgetType::Button, || Message::list(Separator::Comma, &words));
    response
}

/// The cell of one of the shop's slots.
pub fn shop_cell(ui: &Ui, rect: Rect, set: &Set, slot: u8, kind: Option<u8>) -> Response {
    let words =
        [Some(msg!("autochess-shop-number", number = slot + 1)), kind.map(|kind| set.kind(kind).name.to_message())];
    cell(ui, &format!("shop/{}", slot + 1), rect.expand(2.0), words)
}

/// One of `count` equal columns.
pub fn column(rect: Rect, index: usize, count: usize) -> Rect {
    let width = rect.width() / count as f32;
    Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()))
}
