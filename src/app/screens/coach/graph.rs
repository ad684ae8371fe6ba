//! How the player stood over a game, with its slips marked.

use std::ops::Range;

use bevy_egui::egui::{
    Align2, CursorIcon, Mesh, Pos2, Sense, Shape, Stroke, Ui, WidgetType, lerp, pos2, remap_clamp, vec2,
};

use super::frame::colour;
use crate::app::base::theme::{self, fade};
use crate::app::widgets::{describe, mark};
use crate::coach::{Grade, Verdict};
use crate::locale::{Message, percent, rounded};

/// A match is drawn by its chance before each move, as its bar showed it.
fn value(verdict: &Verdict) -> f64 {
    verdict.win_chance.map_or(verdict.evaluation, |chance| 100.0 * chance)
}

/// Shows some of the moves, and gives the one that the pointer picks. A match that they end goes on to its result.
pub fn show(
    ui: &mut Ui,
    (title, height): (Message, f32),
    verdicts: &[Option<Verdict>],
    (moves, result): (Range<usize>, Option<f64>),
    at: usize,
) -> Option<usize> {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
    let (painter, inner) = (ui.painter(), rect.shrink(10.0).with_min_x(rect.left() + 44.0));
    let is_match = verdicts.iter().flatten().any(|verdict| verdict.win_chance.is_some());
    let end = result.filter(|_| is_match && moves.end == verdicts.len());
    let span = moves.start as f32..=moves.end.saturating_sub(usize::from(end.is_none())).max(moves.start + 1) as f32;
    painter.rect_filled(rect, 10, theme::WELL);
    describe(&response, WidgetType::ProgressIndicator, title);
    let graded: Vec<(usize, &Verdict)> =
        moves.clone().filter_map(|number| Some((number, verdicts[number].as_ref()?))).collect();
    // A long game has no room for its lesser slips.
    let least = if moves.len() > 60 { Grade::Mistake } else { Grade::Inaccuracy };

    let most = if is_match { 100.0 } else { graded.iter().fold(1.0, |most, (_, each)| value(each).max(most)).ceil() };
    let point = |number: usize, value: f64| {
        pos2(
            remap_clamp(number as f32, span.clone(), inner.x_range()),
            lerp(inner.bottom()..=inner.top(), (value / most).clamp(0.0, 1.0) as f32),
        )
    };
    for value in [0.0, most].into_iter().chain(is_match.then_some(50.0)) {
        let (left, figure) = (point(moves.start, value), if is_match { percent(value) } else { rounded(value) });
        painter.hline(inner.x_range(), left.y, Stroke::new(1.0, fade(theme::LINE, 0.8)));
        mark(painter, left - vec2(6.0, 0.0), Align2::RIGHT_CENTER, figure, 11.0, theme::DIM);
    }
    let values = graded.iter().map(|(number, each)| (*number, value(each)));
    let values = values.chain(end.map(|share| (moves.end, 100.0 * share)));
    let (points, mut area): (Vec<Pos2>, _) =
        (values.map(|(number, value)| point(number, value)).collect(), Mesh::default());
    for (place, top) in (0..).zip(&points) {
        [*top, pos2(top.x, inner.bottom())]
            .into_iter()
            .for_each(|corner| area.colored_vertex(corner, fade(theme::ACCENT, 0.2)));
        (2 * place.max(1) - 2..2 * place).for_each(|first| area.add_triangle(first, first + 1, first + 2));
    }
    painter.add(Shape::mesh(area));
    painter.vline(point(at, 0.0).x, inner.expand(5.0).y_range(), Stroke::new(1.5, theme::TEXT));
    for ends in points.windows(2) {
        painter.line_segment([ends[0], ends[1]], Stroke::new(2.0, theme::ACCENT));
    }
    for (point, (_, verdict)) in points.iter().zip(&graded).filter(|(_, (_, verdict))| verdict.grade >= Some(least)) {
        painter.circle(
            *point,
            (2.5 + verdict.loss as f32 / 8.0).min(5.5),
            colour(verdict),
            Stroke::new(1.0, theme::TEXT),
        );
    }
    let pointer = response.on_hover_cursor(CursorIcon::PointingHand).interact_pointer_pos()?;
    Some((remap_clamp(pointer.x, inner.x_range(), span).round() as usize).min(moves.end.saturating_sub(1)))
}
