//! The frame of a scatter plot.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, Vec2, pos2, remap, vec2};

use crate::app::base::theme::{self, Small, fade, regular, text_scale};
use crate::app::widgets::{mark, write_in};
use crate::locale::Message;

pub struct Axes {
    /// On the screen.
    inner: Rect,
    values: Rect,
}

/// Round values within a range, about four of them.
fn marks(least: f32, most: f32) -> impl Iterator<Item = f32> {
    let mut steps = [1.0, 10.0, 100.0, 1000.0].into_iter().flat_map(|power| [power, 2.0 * power, 5.0 * power]);
    let step = steps.find(|step| 5.0 * step >= most - least).unwrap_or(most - least);
    ((least / step).ceil() as i32..=(most / step).floor() as i32).map(move |mark| mark as f32 * step)
}

impl Axes {
    /// Draws axes that hold all of `points`, with the names of what goes across and up.
    pub fn draw(painter: &Painter, rect: Rect, points: impl Iterator<Item = Vec2>, [across, up]: [Message; 2]) -> Self {
        let tight = Rect::from_points(&points.map(Vec2::to_pos2).collect::<Vec<_>>());
        let line = 16.0 * text_scale(painter.ctx());
        let inner = Rect::from_min_max(rect.min + vec2(36.0, line + 12.0), rect.max - vec2(14.0, line + 20.0));
        let axes = Self { inner, values: tight.expand2((0.06 * tight.size()).max(Vec2::splat(0.9))) };
        let grid = Stroke::new(1.0, fade(theme::LINE, 0.7));
        painter.rect_filled(rect, 10, theme::WELL);
        for value in marks(axes.values.top(), axes.values.bottom()) {
            let y = axes.point(vec2(0.0, value)).y;
            painter.hline(inner.x_range(), y, grid);
            mark(painter, pos2(inner.left() - 6.0, y), Align2::RIGHT_CENTER, value, 11.0, theme::DIM);
        }
        for value in marks(axes.values.left(), axes.values.right()) {
            mark(
                painter,
                pos2(axes.point(vec2(value, 0.0)).x, inner.bottom() + 9.0),
                Align2::CENTER_CENTER,
                value,
                11.0,
                theme::DIM,
            );
        }
        let names = rect.shrink2(vec2(10.0, 3.0));
        write_in(painter, names.with_max_y(names.top() + line), Align2::LEFT_CENTER, up, regular(Small), theme::DIM);
        write_in(
            painter,
            names.with_min_y(names.bottom() - line),
            Align2::RIGHT_CENTER,
            across,
            regular(Small),
            theme::DIM,
        );
        axes
    }

    pub fn point(&self, value: Vec2) -> Pos2 {
        let Self { inner, values } = self;
        pos2(
            remap(value.x, values.x_range(), inner.x_range()),
            remap(value.y, values.y_range(), inner.bottom()..=inner.top()),
        )
    }

    /// The values at its left and right ends.
    pub fn across(&self) -> [f32; 2] {
        [self.values.left(), self.values.right()]
    }
}
