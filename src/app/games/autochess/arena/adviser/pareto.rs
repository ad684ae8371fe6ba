//! The ways to spend a turn, as gold kept against strength gained. The line joins those that nothing beats on both.

use bevy_egui::egui::{Sense, Stroke, Ui, WidgetType, vec2};

use crate::app::base::theme::{self, Body, Small, fade};
use crate::app::overlay::Axes;
use crate::app::widgets::{describe, note, paragraph, row};
use crate::autochess::ai::Plan;
use crate::locale::msg;

pub fn show(ui: &mut Ui, plans: &[Plan], level: u8, is_final: bool) {
    if plans.len() < 2 {
        paragraph(
            ui,
            if is_final { msg!("autochess-plot-needs-gold") } else { msg!("autochess-playing-turn-out") },
            Body,
            theme::DIM,
        );
        return;
    }
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 176.0), Sense::click());
    describe(&response, WidgetType::Image, msg!("autochess-gold-left-against"));
    let value = |plan: &Plan| vec2(plan.gold, 100.0 * plan.strength);
    let (axes, painter) = (
        Axes::draw(
            ui.painter(),
            rect,
            plans.iter().map(value),
            [msg!("autochess-gold-left"), msg!("autochess-strength-lobbys")],
        ),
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
    let pointer = response.hover_pos().or(response.interact_pointer_pos());
    let key = |plan: &Plan| pointer.map_or(-plan.strength, |at| at.distance(axes.point(value(plan))));
    if let Some(plan) = plans.iter().min_by(|a, b| key(a).total_cmp(&key(b))) {
        painter.circle_stroke(axes.point(value(plan)), 8.5, Stroke::new(1.5, theme::WARNING));
        row(ui, 16.0, |ui| {
            for shown in [level, level + 1].into_iter().filter(|shown| plans.iter().any(|plan| plan.level == *shown)) {
                let words = if shown > level {
                    msg!("autochess-squares", level = shown)
                } else {
                    msg!("autochess-dots", level)
                };
                paragraph(ui, words, Small, colour(shown));
            }
        });
        note(ui, 34.0, plan.describe(level), Small, theme::TEXT);
    }
}
