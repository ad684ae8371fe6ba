//! Where a board's cells are on the screen.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, StrokeKind, Vec2, vec2};

use crate::app::base::theme;
use crate::app::widgets::{mark, tag};
use crate::locale::Message;

#[derive(Clone, Copy)]
pub struct Well {
    pub rect: Rect,
    /// The side of a cell.
    pub cell: f32,
}

impl Well {
    pub const PADDING: f32 = 8.0;

    pub fn new(corner: Pos2, (columns, rows): (usize, usize), cell: f32) -> Self {
        let size = vec2(columns as f32, rows as f32) * cell + Vec2::splat(2.0 * Self::PADDING);
        Self { rect: Rect::from_min_size(corner, size), cell }
    }

    /// One whose cells are where a transform takes these.
    pub fn transformed(&self, transform: TSTransform) -> Self {
        Self {
            rect: (transform * self.rect.shrink(Self::PADDING)).expand(Self::PADDING),
            cell: transform.scaling * self.cell,
        }
    }

    /// Columns and rows.
    pub fn size(&self) -> (usize, usize) {
        let cells = (self.rect.shrink(Self::PADDING).size() / self.cell).round();
        (cells.x as usize, cells.y as usize)
    }

    /// Where a cell's centre is, between cells too.
    pub fn point(&self, x: f32, y: f32) -> Pos2 {
        self.rect.shrink(Self::PADDING).left_bottom() + vec2(x + 0.5, -y - 0.5) * self.cell
    }

    pub fn centre(&self, (x, y): (usize, usize)) -> Pos2 {
        self.point(x as f32, y as f32)
    }

    pub fn middle_of(&self, places: impl Iterator<Item = (usize, usize)>) -> Pos2 {
        let (sum, count) =
            places.fold((Vec2::ZERO, 0.0), |(sum, count), place| (sum + self.centre(place).to_vec2(), count + 1.0));
        (sum / count).to_pos2()
    }

    pub fn square(&self, place: (usize, usize)) -> Rect {
        Rect::from_center_size(self.centre(place), Vec2::splat(self.cell))
    }

    pub fn place_under(&self, pointer: Pos2) -> Option<(usize, usize)> {
        let (cells, (columns, rows)) =
            ((pointer - self.square((0, 0)).left_bottom()) / self.cell * vec2(1.0, -1.0), self.size());
        let is_inside = (0.0..columns as f32).contains(&cells.x) && (0.0..rows as f32).contains(&cells.y);
        is_inside.then_some((cells.x as usize, cells.y as usize))
    }

    /// The middle of the tray, where attacks fly to.
    pub fn tray(&self) -> Pos2 {
        self.rect.right_top() + vec2(-60.0, -28.0)
    }

    /// The sides of some places that face outwards, as thin rectangles.
    pub fn outline(&self, places: &[(usize, usize)]) -> Vec<Rect> {
        let sides = |&(x, y): &(usize, usize)| {
            let square = self.square((x, y));
            [
                ((x.wrapping_sub(1), y), square.with_max_x(square.left() + 1.4)),
                ((x + 1, y), square.with_min_x(square.right() - 1.4)),
                ((x, y.wrapping_sub(1)), square.with_min_y(square.bottom() - 1.4)),
                ((x, y + 1), square.with_max_y(square.top() + 1.4)),
            ]
        };
        places.iter().flat_map(sides).filter(|(beyond, _)| !places.contains(beyond)).map(|(_, side)| side).collect()
    }

    /// The columns' numbers, this far below the top of the highest row.
    pub fn write_columns(&self, painter: &Painter, drop: f32) {
        let (columns, rows) = self.size();
        for x in 0..columns {
            let at = self.square((x, rows - 1)).center_top() + vec2(0.0, drop);
            mark(painter, at, Align2::CENTER_CENTER, x + 1, 12.5, theme::DIM);
        }
    }

    /// Rings the few cells that count most for a network, with their figures. `is_gain` says which are good.
    pub fn write_shares(
        &self,
        painter: &Painter,
        mut shares: Vec<((usize, usize), f64)>,
        is_gain: fn(f64) -> bool,
        figure: fn(f64) -> Message,
    ) {
        const SHOWN: usize = 6;
        shares.sort_by(|a, b| b.1.abs().total_cmp(&a.1.abs()));
        for (place, share) in shares.into_iter().take(SHOWN) {
            let (square, colour) = (self.square(place), if is_gain(share) { theme::ACCENT } else { theme::WARNING });
            painter.rect_stroke(square.shrink(1.0), 7, Stroke::new(2.0, colour), StrokeKind::Inside);
            tag(painter, square.center_bottom() - vec2(0.0, 7.0), figure(share), colour, theme::NIGHT);
        }
    }

    /// The coach's mark, which covers no cell: a line round these places.
    pub fn mark_spot(&self, painter: &Painter, places: &[(usize, usize)]) {
        self.outline(places).into_iter().for_each(|side| _ = painter.rect_filled(side.expand(0.6), 1, theme::ACCENT));
    }
}
