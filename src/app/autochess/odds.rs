//! The chance of finding a unit, plotted against gold.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, lerp, pos2, remap_clamp, vec2};

use super::Planner;
use crate::app::theme::{self, bold, fade, regular};
use crate::app::widgets::{is_narrow, label, row, slider, write, write_within};
use crate::autochess::odds::{Hunt, MAX_COPIES, POOL, REROLL, Shop};
use crate::text::counted;

const MOST_GOLD: u32 = 120;

pub struct Hunting {
    cost: i32,
    level: i32,
    copies: i32,
    gold: i32,
    taken: i32,
    others_taken: i32,
}

impl Default for Hunting {
    fn default() -> Self {
        Self { cost: 4, level: 8, copies: 3, gold: 50, taken: 0, others_taken: 0 }
    }
}

impl Hunting {
    pub fn aim_at(&mut self, cost: u8) {
        self.cost = i32::from(cost).min(POOL.len() as i32);
    }
}

pub fn show(ui: &mut Ui, planner: &mut Planner) {
    let (whole, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), if is_narrow(ui) { 410.0 } else { 216.0 }), Sense::hover());
    let ((left, right), (top, bottom)) =
        (whole.split_left_right_at_x(whole.left() + 300.0), whole.split_top_bottom_at_y(whole.top() + 196.0));
    let (controls, plot) = if is_narrow(ui) { (bottom, top) } else { (left, right) };
    let Hunting { cost, level, copies, gold, taken, others_taken } = &mut planner.hunting;
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(controls));
    let mut set = |name: &str, value: &mut i32, least: u32, most: u32, help: &str| {
        row(ui, 35.0, |ui| {
            label(ui, name, 98.0).on_hover_text(help);
            slider(ui, value, least as i32..=most.max(least + 1) as i32, 1, 146.0, theme::ACCENT);
            *value = (*value).min(most as i32);
            label(ui, &value.to_string(), 30.0);
        });
        *value as u32
    };
    let cost = set("Unit’s cost", cost, 1, POOL.len() as u32, "A click on a unit sets it too") as u8;
    let (kinds, pool) = (planner.roster.kinds_of_cost(cost), POOL[usize::from(cost) - 1]);
    let shop = Shop::of(&planner.roster);
    let level = set("Your level", level, 1, shop.odds().len() as u32, "It sets the odds of each cost") as u8;
    let mut hunt = Hunt { shop, ..Hunt::new(level, cost, kinds) };
    let copies = set("Copies wanted", copies, 1, MAX_COPIES, "Three make two stars, and nine make three");
    let gold = set("Gold", gold, 0, MOST_GOLD, "It pays for the rerolls and for the copies");
    hunt.taken = set("Copies taken", taken, 0, pool, "Copies of this unit that players already hold, yours included");
    hunt.others_taken = set(
        "Others taken",
        others_taken,
        0,
        pool * kinds.saturating_sub(1),
        "Copies of other units of its cost that players hold",
    );

    ui.painter().rect_filled(plot, 10, theme::WELL);
    match (1..=copies).map(|copies| hunt.chances(copies, MOST_GOLD)).collect::<Result<Vec<_>, _>>() {
        Ok(curves) => draw(ui, plot, &hunt, &curves, gold),
        Err(_) => {
            _ = write(
                ui.painter(),
                plot.center(),
                Align2::CENTER_CENTER,
                "This roster has no unit of that cost.",
                regular(14.0),
                theme::DIM,
            )
        }
    }
}

/// A curve for each number of copies up to the wanted one, which is lit. The pointer reads any gold off it.
fn draw(ui: &Ui, rect: Rect, hunt: &Hunt, curves: &[Vec<f64>], gold: u32) {
    let (painter, inner) = (ui.painter(), Rect::from_min_max(rect.min + vec2(46.0, 58.0), rect.max - vec2(30.0, 22.0)));
    let point = |gold: usize, chance: f64| -> Pos2 {
        pos2(lerp(inner.x_range(), gold as f32 / MOST_GOLD as f32), lerp(inner.bottom()..=inner.top(), chance as f32))
    };
    for chance in [0.0, 0.5, 1.0] {
        painter.hline(inner.x_range(), point(0, chance).y, Stroke::new(1.0, fade(theme::LINE, 0.7)));
        write(
            painter,
            point(0, chance) - vec2(7.0, 0.0),
            Align2::RIGHT_CENTER,
            &format!("{}%", 100.0 * chance),
            regular(11.5),
            theme::DIM,
        );
    }
    for gold in (0..=MOST_GOLD as usize).step_by(20) {
        let text = if gold == MOST_GOLD as usize { format!("{gold} gold") } else { gold.to_string() };
        write(painter, point(gold, 0.0) + vec2(0.0, 11.0), Align2::CENTER_CENTER, &text, regular(11.5), theme::DIM);
    }
    for (copies, curve) in (1..).zip(curves) {
        let stroke =
            if copies == curves.len() { Stroke::new(2.4, theme::ACCENT) } else { Stroke::new(1.2, theme::GLASS) };
        // Only the amounts that buy one more reroll.
        let steps =
            curve.iter().enumerate().skip(copies * usize::from(hunt.cost) % REROLL as usize).step_by(REROLL as usize);
        painter.line(steps.map(|(gold, chance)| point(gold, *chance)).collect(), stroke);
        if let Some(gold) = curve.iter().position(|chance| *chance > 0.6) {
            write(
                painter,
                point(gold, 0.6) - vec2(5.0, 4.0),
                Align2::RIGHT_BOTTOM,
                &copies.to_string(),
                bold(11.5),
                stroke.color,
            );
        }
    }
    let pointer = ui.interact(inner, ui.id().with("plot"), Sense::hover()).hover_pos();
    let gold = pointer.map_or(gold, |at| remap_clamp(at.x, inner.x_range(), 0.0..=MOST_GOLD as f32).round() as u32);
    let (copies, chance) = (curves.len() as u32, curves[curves.len() - 1][gold as usize]);
    painter.vline(point(gold as usize, 0.0).x, inner.y_range(), Stroke::new(1.0, theme::DIM));
    painter.circle(point(gold as usize, chance), 4.5, theme::ACCENT, Stroke::new(1.5, theme::TEXT));
    let headline = format!("{:.1}% to buy {copies} of a {}-cost unit with {gold} gold", 100.0 * chance, hunt.cost);
    write(painter, rect.min + vec2(14.0, 16.0), Align2::LEFT_CENTER, &headline, bold(16.0), theme::ACCENT);
    let share = hunt.percent_of_slots();
    let rerolls = counted((gold.saturating_sub(copies * u32::from(hunt.cost)) / REROLL).into(), "reroll");
    let detail = format!(
        "{rerolls}. {share}% of slots cost {}, shared among {}.",
        hunt.cost,
        counted(hunt.kinds.into(), "unit")
    );
    write_within(
        painter,
        rect.min + vec2(14.0, 35.0),
        Align2::LEFT_CENTER,
        &detail,
        (regular(12.5), theme::DIM),
        rect.width() - 28.0,
    );
}
