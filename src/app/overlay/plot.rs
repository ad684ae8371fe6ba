//! A line through a few values.

use bevy_egui::egui::{Align2, Painter, Pos2, Rect, Stroke, lerp, pos2};

use crate::app::base::theme;
use crate::app::widgets::mark;
use crate::locale::{fixed, rounded};

pub fn plot(painter: &Painter, rect: Rect, values: &[f32]) {
    painter.rect_filled(rect, 8, theme::WELL);
    let inner = rect.shrink(9.0).with_min_x(rect.left() + 46.0);
    let (least, most) =
        values.iter().fold((f32::MAX, f32::MIN), |(least, most), value| (value.min(least), value.max(most)));
    let point = |(index, value): (usize, &f32)| {
        let height = if most > least { (value - least) / (most - least) } else { 0.5 };
        pos2(
            lerp(inner.x_range(), index as f32 / (values.len() - 1).max(8) as f32),
            lerp(inner.bottom()..=inner.top(), height),
        )
    };
    let points: Vec<Pos2> = values.iter().enumerate().map(point).collect();
    let is_fine = most.max(-least) < 100.0 && values.iter().any(|value| value.fract() != 0.0);
    let levels = if most > least { vec![&most, &least] } else { values.iter().take(1).collect() };
    for value in levels {
        let at = pos2(inner.left() - 6.0, point((0, value)).y);
        let text = if is_fine { fixed(*value, 1) } else { rounded((*value).into()) };
        mark(painter, at, Align2::RIGHT_CENTER, text, 11.0, theme::DIM);
    }
    if let Some(last) = points.last() {
        painter.circle_filled(*last, 3.0, theme::ACCENT);
    }
    // Segments, because a joined line grows spikes at sharp turns.
    for ends in points.windows(2) {
        painter.line_segment([ends[0], ends[1]], Stroke::new(2.0, theme::ACCENT));
    }
}
