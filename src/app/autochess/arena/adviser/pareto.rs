//! The ways to spend a turn, as gold kept against strength gained. The line joins those that nothing beats on both.

use bevy_egui::egui::{Align2, Sense, Stroke, Ui, vec2};

use crate::app::overlay::Axes;
use crate::app::theme::{self, fade, regular};
use crate::app::widgets::{note, paragraph, write};
use crate::autochess::ai::Plan;

pub fn show(ui: &mut Ui, plans: &[Plan], level: u8, is_final: bool) {
    if plans.len() < 2 {
        paragraph(
            ui,
            if is_final {
                "The plot needs gold to spend, and other teams to compare with."
            } else {
                "Playing the turn out…"
            },
            13.5,
            theme::DIM,
        );
        return;
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 176.0), Sense::click());
    let value = |plan: &Plan| vec2(plan.gold, 100.0 * plan.strength);
    let (axes, painter) = (
        Axes::draw(ui.painter(), rect, plans.iter().map(value), ["gold left", "strength, % of the lobby’s"]),
        ui.painter(),
    );
    let mut frontier: Vec<_> =
        plans.iter().filter(|plan| plan.is_frontier).map(|plan| axes.point(value(plan))).collect();
    frontier.sort_by(|a, b| a.x.total_cmp(&b.x));
    frontier.windows(2).for_each(|ends| _ = painter.line_segment([ends[0], ends[1]], Stroke::new(1.5, theme::TEXT)));
    let colour = |plan_level: u8| if plan_level > level { theme::PURPLE } else { theme::ACCENT };
    for plan in plans {
        let (at, tint) = (axes.point(value(plan)), fade(colour(plan.level), if plan.is_frontier { 1.0 } else { 0.45 }));
        match plan.level > level {
            true => painter.rect_filled(bevy_egui::egui::Rect::from_center_size(at, vec2(9.0, 9.0)), 1, tint),
            false => painter.circle_filled(at, 4.5, tint),
        };
    }
    for (line, shown) in
        [(0.0, level), (14.0, level + 1)].into_iter().filter(|(_, shown)| plans.iter().any(|plan| plan.level == *shown))
    {
        let words = format!("{} level {shown}", if shown > level { "squares:" } else { "dots:" });
        write(
            painter,
            rect.right_top() + vec2(-10.0, 12.0 + line),
            Align2::RIGHT_CENTER,
            &words,
            regular(11.5),
            colour(shown),
        );
    }
    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let key = |plan: &Plan| pointer.map_or(-plan.strength, |at| at.distance(axes.point(value(plan))));
    if let Some(plan) = plans.iter().min_by(|a, b| key(a).total_cmp(&key(b))) {
        painter.circle_stroke(axes.point(value(plan)), 8.5, Stroke::new(1.5, theme::WARNING));
        note(ui, 34.0, &plan.describe(level), 13.0, theme::TEXT);
    }
}
