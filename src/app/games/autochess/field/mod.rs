//! The hexes and what stands on them, for both the match and the counter lab.

mod body;
pub mod cards;
mod figures;
mod numbers;
mod offer;
mod playback;
mod still;
pub mod tables;

use bevy_egui::egui::{Color32, Id, Pos2, Rect, Response, Sense, Ui, Vec2, WidgetType, vec2};

use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::{self, mix};
use crate::app::widgets::{describe_as, focus_ring};
use crate::autochess::hex::{self, COLUMNS, HALF, HEXES};
use crate::autochess::lineup::Lineup;
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, ToMessage, msg};

pub use body::{Body, draw_poster};
pub use figures::{Brush, draw_item, draw_piece, on_canvas, on_panel};
pub use offer::draw_offer;
pub use playback::Playback;

/// The near side's, and the far side's.
pub const SIDE_COLOURS: [Color32; 2] = [theme::hex(0x3ff0e0), theme::hex(0xff5470)];
/// From one row to the next, as a share of a hex's width.
const RISE: f32 = 0.866;

/// Seen from the side: how much nearer together the rows are, and how much smaller the farthest is.
const SLANT: f32 = 0.85;
const TAPER: f32 = 0.17;
const LAST_ROW: f32 = 7.0;

/// Where the hexes are on the screen.
#[derive(Clone, Copy)]
pub struct Field {
    /// The middle of the nearest row, and the width of a hex there.
    origin: Pos2,
    pitch: f32,
    first: u8,
    is_slanted: bool,
}

impl Field {
    /// From above, as large as fits: the whole arena, or only its near half.
    pub fn fitting(room: Rect, is_whole: bool) -> Self {
        Self::new(room, is_whole, false, [0.5 / RISE; 2])
    }

    /// From the side, with room over the far row for the units that stand on it.
    pub fn slanted(room: Rect, is_whole: bool) -> Self {
        Self::new(room, is_whole, true, [0.85, 0.5])
    }

    /// The margins over and under the rows are in hexes.
    fn new(room: Rect, is_whole: bool, is_slanted: bool, [over, under]: [f32; 2]) -> Self {
        let unit = Self { origin: Pos2::ZERO, pitch: 1.0, first: if is_whole { 0 } else { HALF }, is_slanted };
        let shape = vec2(7.5, over - unit.centre(unit.first).y + under);
        let pitch = (room.size() / shape).min_elem().max(1.0);
        Self { origin: room.center() + pitch * vec2(0.0, shape.y / 2.0 - under), pitch, ..unit }
    }

    /// The width of a hex so many rows from the nearest, and how far up the screen it is.
    fn row(&self, back: f32) -> (f32, f32) {
        let (slant, taper) = if self.is_slanted { (SLANT, TAPER * back / LAST_ROW) } else { (1.0, 0.0) };
        (self.pitch * (1.0 - taper), self.pitch * RISE * slant * back * (1.0 - taper / 2.0))
    }

    fn cell_size(&self, hex: u8) -> Vec2 {
        let back = LAST_ROW - f32::from(hex / COLUMNS);
        vec2(self.row(back).0, self.row(back + 0.5).1 - self.row(back - 0.5).1)
    }

    pub fn centre(&self, hex: u8) -> Pos2 {
        let (column, row) = (hex % COLUMNS, hex / COLUMNS);
        let (width, rise) = self.row(LAST_ROW - f32::from(row));
        self.origin + vec2(width * (f32::from(column) + 0.5 * f32::from(row % 2) - 3.25), -rise)
    }

    /// What the pointer picks it by. On a slant that is a little higher, to take in the face of a unit on it.
    pub fn rect(&self, hex: u8) -> Rect {
        let lift = if self.is_slanted { 0.18 * self.pitch } else { 0.0 };
        Rect::from_center_size(self.centre(hex) - vec2(0.0, lift), self.cell_size(hex))
    }

    /// The size of a unit in the nearest row.
    pub fn size(&self) -> f32 {
        1.02 * self.pitch
    }

    /// Where a unit on a hex has its feet, and its size there.
    pub fn footing(&self, hex: u8) -> (Pos2, f32) {
        let size = self.cell_size(hex);
        (self.centre(hex) + vec2(0.0, 0.2 * size.y), size.x)
    }

    pub fn is_whole(&self) -> bool {
        self.first == 0
    }

    /// Round all the hexes that are shown.
    pub fn ground(&self) -> Rect {
        let rows = self.centre(self.first).y - 0.5 * self.pitch..=self.origin.y + 0.5 * self.pitch;
        Rect::from_x_y_ranges(self.origin.x - 3.75 * self.pitch..=self.origin.x + 3.75 * self.pitch, rows)
    }

    pub fn hex_at(&self, point: Pos2) -> Option<u8> {
        (self.first..HEXES).find(|hex| self.rect(*hex).contains(point))
    }

    /// In a panel, from above.
    pub fn paint_hex(&self, brush: Brush, hex: u8, tint: Color32) {
        brush(Tile::Hexagon, self.centre(hex), 0.96 * self.pitch / RISE, tint);
    }

    pub fn paint_ground(&self, brush: Brush) {
        for hex in self.first..HEXES {
            self.paint_hex(brush, hex, mix(theme::WELL, SIDE_COLOURS[usize::from(hex < HALF)], 0.05));
        }
    }

    pub fn draw_hex(&self, canvas: &mut Canvas, hex: u8, tint: Color32) {
        let size = self.cell_size(hex);
        canvas
            .stamp(Tile::Hexagon, self.centre(hex), 0.94 * size.x / RISE)
            .stretch(vec2(1.0, size.y / size.x / RISE))
            .tint(tint);
    }

    /// In a tint for the near side's hexes, and one for the far side's.
    pub fn draw_ground(&self, canvas: &mut Canvas, tints: [Color32; 2]) {
        (self.first..HEXES).for_each(|hex| self.draw_hex(canvas, hex, tints[usize::from(hex < HALF)]));
    }

    /// A team at ease, from the back to the front. `change` may alter the body at each place.
    pub fn draw_team(
        &self,
        canvas: &mut Canvas,
        (set, lineup, side): (&Set, &Lineup, usize),
        seconds: f32,
        change: impl Fn(u8, Body) -> Body,
    ) {
        let mut pieces: Vec<_> = lineup.iter().collect();
        pieces.sort_by_key(|(place, _)| hex::of_place(side, *place));
        for (place, piece) in pieces {
            let body = Body::at_ease(piece, self.footing(hex::of_place(side, place)), seconds);
            change(place, Body { side: Some(side), ..body }).draw(canvas, set);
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
    let offer = kind.map(|kind| {
        let cost = msg!("autochess-cost-gold", cost = set.kind(kind).cost);
        let traits = set.kind(kind).traits.iter().map(|name| set.title_of(name));
        Message::list(Separator::Comma, [set.kind_title(kind), cost].into_iter().chain(traits))
    });
    let words = [Some(msg!("autochess-shop-number", number = slot + 1)), offer];
    cell(ui, &format!("shop/{}", slot + 1), rect.expand(2.0), words)
}

/// One of `count` equal columns.
pub fn column(rect: Rect, index: usize, count: usize) -> Rect {
    let width = rect.width() / count as f32;
    Rect::from_min_size(rect.min + vec2(width * index as f32, 0.0), vec2(width, rect.height()))
}
