//! The chance of finding a unit, plotted against gold.

use bevy_egui::egui::{Align2, Pos2, Rect, Sense, Stroke, Ui, UiBuilder, lerp, pos2, remap_clamp, vec2};

use super::Planner;
use crate::app::base::theme::{self, Body, Large, Small, bold, fade, regular, text_scale};
use crate::app::widgets::{WithHelp, is_narrow, label, mark, row, slider, strip, write_at, write_in};
use crate::autochess::odds::{Hunt, MAX_COPIES, POOL, REROLL, Shop};
use crate::locale::{Message, ToMessage, msg, percent};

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
    let (plot, mut controls) = if is_narrow(ui) {
        (strip(ui, 196.0), None)
    } else {
        let whole = strip(ui, 216.0);
        let (left, right) = whole.split_left_right_at_x(whole.left() + 300.0 * text_scale(ui.ctx()));
        (right, Some(ui.new_child(UiBuilder::new().max_rect(left))))
    };
    let ui = controls.as_mut().unwrap_or(ui);
    let Hunting { cost, level, copies, gold, taken, others_taken } = &mut planner.hunting;
    let mut set = |name: Message, value: &mut i32, least: u32, most: u32, help: Message| {
        row(ui, 35.0, |ui| {
            label(ui, &name, 98.0).help(help);
            slider(ui, name, value, least as i32..=most.max(least + 1) as i32, 1, 146.0, theme::ACCENT);
            *value = (*value).min(most as i32);
            label(ui, *value, 30.0);
        });
        *value as u32
    };
    let cost = set(msg!("autochess-units-cost"), cost, 1, POOL.len() as u32, msg!("autochess-click-unit-sets")) as u8;
    let (kinds, pool) = (planner.roster.kinds_of_cost(cost), POOL[usize::from(cost) - 1]);
    let shop = Shop::of(&planner.roster);
    let level =
        set(msg!("autochess-your-level"), level, 1, shop.odds().len() as u32, msg!("autochess-sets-odds-each")) as u8;
    let mut hunt = Hunt { shop, ..Hunt::new(level, cost, kinds) };
    let copies = set(msg!("autochess-copies-wanted"), copies, 1, MAX_COPIES, msg!("autochess-three-make-two"));
    let gold = set(msg!("autochess-gold-heading"), gold, 0, MOST_GOLD, msg!("autochess-pays-rerolls-copies"));
    hunt.taken = set(msg!("autochess-copies-taken"), taken, 0, pool, msg!("autochess-copies-unit-players"));
    hunt.others_taken = set(
        msg!("autochess-others-taken"),
        others_taken,
        0,
        pool * kinds.saturating_sub(1),
        msg!("autochess-copies-other-units"),
    );

    ui.painter().rect_filled(plot, 10, theme::WELL);
    match (1..=copies).map(|copies| hunt.chances(copies, MOST_GOLD)).collect::<Result<Vec<_>, _>>() {
        Ok(curves) => draw(ui, plot, &hunt, &curves, gold),
        Err(_) => {
            _ = write_in(
                ui.painter(),
                plot.shrink(12.0),
                Align2::CENTER_CENTER,
                msg!("autochess-roster-no-unit"),
                regular(Body),
                theme::DIM,
            )
        }
    }
}

/// A curve for each number of copies up to the wanted one, which is lit. The pointer reads any gold off it.
fn draw(ui: &Ui, rect: Rect, hunt: &Hunt, curves: &[Vec<f64>], gold: u32) {
    let (painter, inner) = (
        ui.painter(),
        Rect::from_min_max(rect.min + vec2(46.0, 58.0 * text_scale(ui.ctx())), rect.max - vec2(40.0, 22.0)),
    );
    let point = |gold: usize, chance: f64| -> Pos2 {
        pos2(lerp(inner.x_range(), gold as f32 / MOST_GOLD as f32), lerp(inner.bottom()..=inner.top(), chance as f32))
    };
    for chance in [0.0, 0.5, 1.0] {
        painter.hline(inner.x_range(), point(0, chance).y, Stroke::new(1.0, fade(theme::LINE, 0.7)));
        mark(
            painter,
            point(0, chance) - vec2(7.0, 0.0),
            Align2::RIGHT_CENTER,
            percent(100.0 * chance),
            11.5,
            theme::DIM,
        );
    }
    for gold in (0..=MOST_GOLD as usize).step_by(30) {
        let text = if gold == MOST_GOLD as usize { msg!("autochess-gold-gold", gold) } else { gold.to_message() };
        mark(painter, point(gold, 0.0) + vec2(0.0, 11.0), Align2::CENTER_CENTER, &text, 11.5, theme::DIM);
    }
    for (copies, curve) in (1..).zip(curves) {
        let stroke =
            if copies == curves.len() { Stroke::new(2.4, theme::ACCENT) } else { Stroke::new(1.2, theme::GLASS) };
        // Only the amounts that buy one more reroll.
        let steps =
            curve.iter().enumerate().skip(copies * usize::from(hunt.cost) % REROLL as usize).step_by(REROLL as usize);
        painter.line(steps.map(|(gold, chance)| point(gold, *chance)).collect(), stroke);
        if let Some(gold) = curve.iter().position(|chance| *chance > 0.6) {
            mark(painter, point(gold, 0.6) - vec2(5.0, 4.0), Align2::RIGHT_BOTTOM, copies, 11.5, stroke.color);
        }
    }
    let pointer = ui.interact(inner, ui.id().with("plot"), Sense::hover()).hover_pos();
    let gold = pointer.map_or(gold, |at| remap_clamp(at.x, inner.x_range(), 0.0..=MOST_GOLD as f32).round() as u32);
    let (copies, chance) = (curves.len() as u32, curves[curves.len() - 1][gold as usize]);
    painter.vline(point(gold as usize, 0.0).x, inner.y_range(), Stroke::new(1.0, theme::DIM));
    painter.circle(point(gold as usize, chance), 4.5, theme::ACCENT, Stroke::new(1.5, theme::TEXT));
    let headline = msg!("autochess-buy-cost-unit", copies, gold, chance = 100.0 * chance, cost = hunt.cost);
    write_at(
        painter,
        rect.min + vec2(14.0, 16.0 * text_scale(ui.ctx())),
        Align2::LEFT_CENTER,
        vec2(rect.width() - 28.0, 20.0 * text_scale(ui.ctx())),
        &headline,
        bold(Large),
        theme::ACCENT,
    );
    let share = hunt.percent_of_slots();
    let rerolls = msg!("autochess-rerolls", rerolls = (gold.saturating_sub(copies * u32::from(hunt.cost)) / REROLL));
    let detail = msg!("autochess-slots-cost-shared", rerolls, share, cost = hunt.cost, units = hunt.kinds);
    write_at(
        painter,
        rect.min + vec2(14.0, 37.0 * text_scale(ui.ctx())),
        Align2::LEFT_CENTER,
        vec2(rect.width() - 28.0, 18.0 * text_scale(ui.ctx())),
        &detail,
        regular(Small),
        theme::DIM,
    );
}
