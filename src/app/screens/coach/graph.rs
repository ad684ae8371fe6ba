//! The evaluation over a game, with its worse moves marked.

use bevy_egui::egui::{Align2, CursorIcon, Sense, Stroke, Ui, WidgetType, lerp, pos2, remap_clamp, vec2};

use super::frame::colour;
use crate::app::base::theme::{self, Small, fade, regular, text_scale};
use crate::app::widgets::{describe, mark, write_in};
use crate::coach::{Grade, Verdict};
use crate::games::AnyPosition;
use crate::locale::rounded;

/// Gives the move that the pointer picks.
pub fn show(
    ui: &mut Ui,
    height: f32,
    position: &AnyPosition,
    verdicts: &[Option<Verdict>],
    at: usize,
) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    let (painter, last) = (ui.painter(), verdicts.len().saturating_sub(1).max(1) as f32);
    let inner =
        rect.shrink(10.0).with_min_x(rect.left() + 48.0).with_min_y(rect.top() + 12.0 + 16.0 * text_scale(ui.ctx()));
    painter.rect_filled(rect, 10, theme::WELL);
    describe(&response, WidgetType::ProgressIndicator, position.describe_evaluation());
    let name = rect.shrink2(vec2(10.0, 3.0)).with_max_y(inner.top() - 8.0);
    write_in(painter, name, Align2::LEFT_CENTER, position.describe_evaluation(), regular(Small), theme::DIM);
    let graded = || verdicts.iter().enumerate().filter_map(|(number, verdict)| Some((number, verdict.as_ref()?)));
    let (least, most) = graded()
        .fold((f64::MAX, f64::MIN), |(least, most), (_, each)| (least.min(each.evaluation), most.max(each.evaluation)));
    let point = |number: usize, value: f64| {
        let share = if most > least { (value - least) / (most - least) } else { 0.5 };
        pos2(lerp(inner.x_range(), number as f32 / last), lerp(inner.bottom()..=inner.top(), share as f32))
    };
    for value in [Some(least).filter(|_| most > least), Some(most).filter(|_| most >= least)].into_iter().flatten() {
        painter.hline(inner.x_range(), point(0, value).y, Stroke::new(1.0, fade(theme::LINE, 0.7)));
        mark(painter, point(0, value) - vec2(6.0, 0.0), Align2::RIGHT_CENTER, rounded(value), 11.0, theme::DIM);
    }
    painter.vline(point(at, 0.0).x, inner.expand(5.0).y_range(), Stroke::new(1.5, theme::TEXT));
    let points: Vec<_> = graded().map(|(number, verdict)| (point(number, verdict.evaluation), verdict.grade)).collect();
    for ends in points.windows(2) {
        painter.line_segment([ends[0].0, ends[1].0], Stroke::new(2.0, theme::GLASS));
    }
    for (point, grade) in points.into_iter().filter(|(_, grade)| *grade > Grade::Good) {
        painter.circle(point, 1.0 + grade as u8 as f32, colour(grade), Stroke::new(1.0, theme::WELL));
    }
    let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    Some(remap_clamp(pointer.x, inner.x_range(), 0.0..=last).round() as usize)
}
