//! A trace's boards, with a step's marks on them.

use bevy_egui::egui::{Align2, Painter, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetType, vec2};

use super::colour;
use crate::app::base::theme::{self, Small, bold, fade};
use crate::app::widgets::{describe, mark, text_width};
use crate::game::trace::{Mark, Step, Tone};
use crate::locale::msg;

/// The room for the numbers of the rows and the columns.
const RULER: f32 = 20.0;
const LARGEST_CELL: f32 = 62.0;

/// Paints what the board of some number has at a place.
type Paint<'a> = &'a dyn Fn(&Painter, Rect, usize, (usize, usize));

#[derive(Clone, Copy)]
pub struct Boards<'a> {
    /// Columns and rows.
    pub size: (usize, usize),
    /// For a height of 1.
    pub cell_width: f32,
    pub has_rulers: bool,
    pub paint: Paint<'a>,
}

impl Boards<'_> {
    /// Their size where a cell's height is 1.
    pub fn shape(&self) -> Vec2 {
        vec2(self.size.0 as f32 * self.cell_width, self.size.1 as f32)
    }

    fn cell(&self, well: Rect, (x, y): (usize, usize)) -> Rect {
        let size = well.size() / vec2(self.size.0 as f32, self.size.1 as f32);
        Rect::from_min_size(well.left_bottom() + size * vec2(x as f32, -1.0 - y as f32), size)
    }

    /// One of them, so that it fills `well`.
    pub fn paint_in(&self, painter: &Painter, well: Rect, board: usize) {
        painter.rect_filled(well.expand(3.0), 7, theme::WELL);
        for place in (0..self.size.0).flat_map(|x| (0..self.size.1).map(move |y| (x, y))) {
            (self.paint)(painter, self.cell(well, place), board, place);
        }
    }

    /// A step's, as large as fits the width and this height.
    pub fn show(&self, ui: &mut Ui, height: f32, step: &Step) {
        let (room, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height.max(2.0 * RULER)), Sense::hover());
        describe(&response, WidgetType::Image, msg!("workshop-board"));
        let (painter, ruler) = (ui.painter(), if self.has_rulers { RULER } else { 0.0 });
        let room = room.with_min_x(room.left() + ruler).with_max_y(room.bottom() - ruler).shrink(3.0);
        let cell = (room.size() / self.shape()).min_elem().min(LARGEST_CELL);
        let well = Rect::from_center_size(room.center(), cell * self.shape());
        self.paint_in(painter, well, step.board);
        if self.has_rulers {
            self.write_rulers(painter, well, cell);
        }
        step.marks.iter().for_each(|mark| self.outline(painter, well, mark));
        // Where cells are small, a label gives way to one that is drawn already.
        let mut taken: Vec<Rect> = Vec::new();
        for Mark { places, tone, label } in step.marks.iter().rev().filter(|mark| !mark.label.is_empty()) {
            let size = vec2(text_width(painter, label, bold(Small)) / theme::text_scale(ui.ctx()) + 9.0, 16.0);
            let badge = Align2::RIGHT_TOP
                .anchor_size(self.cell(well, places[0]).right_top() + vec2(2.0, -2.0), size.max(vec2(16.0, 0.0)));
            let badge = badge.translate(vec2((well.left() - badge.left()).max(0.0), 0.0));
            if taken.iter().all(|other| !other.intersects(badge)) {
                painter.rect(badge, 8, colour(*tone), Stroke::new(1.0, theme::NIGHT), StrokeKind::Outside);
                mark(painter, badge.center(), Align2::CENTER_CENTER, label, 12.0, theme::NIGHT);
                taken.push(badge);
            }
        }
    }

    fn write_rulers(&self, painter: &Painter, well: Rect, cell: f32) {
        for x in (0..self.size.0).filter(|_| cell * self.cell_width > 12.0) {
            let at = self.cell(well, (x, 0)).center_bottom() + vec2(0.0, 3.0 + RULER / 2.0);
            mark(painter, at, Align2::CENTER_CENTER, x + 1, 12.0, theme::DIM);
        }
        for y in (0..self.size.1).step_by((15.0 / cell).ceil() as usize) {
            mark(
                painter,
                self.cell(well, (0, y)).left_center() - vec2(7.0, 0.0),
                Align2::RIGHT_CENTER,
                y + 1,
                12.0,
                theme::DIM,
            );
        }
    }

    /// A line round a mark's cells, or for a faint one a shade over them. What is cut is also crossed, as colour is never the only cue.
    fn outline(&self, painter: &Painter, well: Rect, Mark { places, tone, .. }: &Mark) {
        let (ink, mut sides) = (colour(*tone), Vec::new());
        let width = (0.1 * self.cell(well, (0, 0)).height()).clamp(1.0, if *tone == Tone::Current { 4.0 } else { 2.5 });
        for &(x, y) in places {
            let cell = self.cell(well, (x, y));
            painter.rect_filled(cell, 0, if *tone == Tone::Faint { fade(theme::WELL, 0.68) } else { fade(ink, 0.12) });
            let all = [
                ((x.wrapping_sub(1), y), cell.with_max_x(cell.left() + width)),
                ((x + 1, y), cell.with_min_x(cell.right() - width)),
                ((x, y.wrapping_sub(1)), cell.with_min_y(cell.bottom() - width)),
                ((x, y + 1), cell.with_max_y(cell.top() + width)),
            ];
            sides.extend(
                all.into_iter()
                    .filter(|(beyond, _)| !places.contains(beyond) && *tone != Tone::Faint)
                    .map(|(_, side)| side),
            );
            if *tone == Tone::Cut {
                let cross = Rect::from_center_size(cell.center(), Vec2::splat(0.36 * cell.height()));
                for ends in [[cross.left_top(), cross.right_bottom()], [cross.left_bottom(), cross.right_top()]] {
                    painter.line_segment(ends, Stroke::new(width, ink));
                }
            }
        }
        sides.iter().for_each(|side| _ = painter.rect_filled(side.expand(1.0), 1, theme::WELL));
        sides.iter().for_each(|side| _ = painter.rect_filled(*side, 1, ink));
    }
}
