//! What the search is asked for: size and objective, limits, emblems and required traits.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Planner;
use super::plan::Choices;
use crate::app::base::theme::{self, Body, bold, regular, text_scale};
use crate::app::widgets::{Button, WithHelp, chips, label, row, slider, stepper, write_in};
use crate::autochess::solve::{MAX_TOP, Objective, Request};
use crate::autochess::{MAX_SIZE, Roster, Team, Trait};
use crate::locale::{Message, Separator, ToMessage, msg};

const LABEL: f32 = 130.0;
const MOST_EMBLEMS: u32 = 9;
const MOST_GOLD: i32 = 150;

/// The two choices that are always in view, from the right.
pub fn show_essentials(ui: &mut Ui, planner: &mut Planner) {
    planner.edit(|Choices { request, .. }| {
        chips(
            ui,
            &mut request.objective,
            [(Objective::Traits, msg!("autochess-most-traits")), (Objective::Power, msg!("autochess-most-power"))],
        );
        ui.add_space(12.0);
        let text = msg!("autochess-team-of-size", size = request.size);
        request.size =
            stepper(ui, msg!("autochess-team-size"), request.size.into(), 1..=MAX_SIZE.into(), text, 82.0) as u8;
    });
}

/// It counts the limits that are on, as they are out of sight behind the synergies.
pub fn title(planner: &Planner, name: Message) -> Message {
    let Choices { request, only_owned, .. } = planner.plan();
    let limits = [*only_owned, request.max_cost.is_some(), request.budget.is_some(), request.no_unique]
        .into_iter()
        .filter(|is_on| *is_on);
    match limits.count() + request.emblems.len() + request.required.len() {
        0 => name,
        count => Message::list(Separator::Dot, [name, count.to_message()]),
    }
}

pub fn show(ui: &mut Ui, planner: &mut Planner) {
    let roster = planner.roster.clone();
    planner.edit(|plan| {
        show_limits(ui, plan, &roster);
        show_traits(ui, &mut plan.request, &roster);
    });
}

fn show_limits(ui: &mut Ui, plan: &mut Choices, roster: &Roster) {
    let Choices { request, only_owned, owned, .. } = plan;
    row(ui, 28.0, |ui| {
        label(ui, msg!("autochess-choose-from"), LABEL).help(msg!("autochess-mark-units-own"));
        chips(
            ui,
            only_owned,
            [(false, msg!("autochess-all")), (true, msg!("autochess-only-units-i", owned = owned.len()))],
        );
    });
    row(ui, 28.0, |ui| {
        label(ui, msg!("autochess-dearest-unit"), LABEL);
        let dearest = u32::from(roster.units().iter().map(|unit| unit.cost).max().unwrap_or(1));
        let text = request.max_cost.map_or(msg!("autochess-any"), |cost| msg!("autochess-cost-gold", cost));
        let before = request.max_cost.map_or(dearest, u32::from).min(dearest);
        let cost = stepper(ui, msg!("autochess-dearest-unit"), before, 1..=dearest, &text, 70.0);
        request.max_cost = (cost < dearest).then_some(cost as u8);
    });
    row(ui, 28.0, |ui| {
        label(ui, msg!("autochess-teams-budget"), LABEL).help(msg!("autochess-each-further-star"));
        let mut gold = request.budget.map_or(MOST_GOLD, |budget| budget.min(MOST_GOLD as u32) as i32);
        if slider(ui, msg!("autochess-teams-budget"), &mut gold, 1..=MOST_GOLD, 1, 160.0, theme::ACCENT) {
            request.budget = (gold < MOST_GOLD).then_some(gold as u32);
        }
        label(ui, request.budget.map_or(msg!("autochess-any"), |gold| msg!("autochess-gold-gold", gold)), 60.0);
    });
    if roster.traits().iter().any(Trait::is_unique) {
        row(ui, 28.0, |ui| {
            label(ui, msg!("autochess-unique-traits"), LABEL).help(msg!("autochess-one-unit-all"));
            chips(
                ui,
                &mut request.no_unique,
                [(false, msg!("autochess-count-as-active")), (true, msg!("autochess-leave-out"))],
            );
        });
    }
    row(ui, 28.0, |ui| {
        label(ui, msg!("autochess-teams-to-list"), LABEL);
        chips(ui, &mut request.top, [5, 10, 25, MAX_TOP].map(|top| (top, top)));
    });
    row(ui, 28.0, |ui| {
        let counts = msg!("autochess-locks-bans", locks = request.locked.len(), bans = request.banned.len());
        label(ui, &counts, LABEL);
        if Button::new(msg!("autochess-clear-them"))
            .height(28.0)
            .enabled(!(request.locked | request.banned).is_empty())
            .show(ui)
        {
            (request.locked, request.banned) = (Team::default(), Team::default());
        }
        if Button::new(msg!("autochess-reset-everything"))
            .height(28.0)
            .snug()
            .help(msg!("autochess-clears-locks-bans"))
            .show(ui)
        {
            *request =
                Request { size: request.size, objective: request.objective, top: request.top, ..Request::default() };
            *only_owned = false;
        }
    });
}

fn show_traits(ui: &mut Ui, request: &mut Request, roster: &Roster) {
    // The name takes what the two steppers leave.
    let scale = text_scale(ui.ctx());
    let (value, whole) = (if scale > 1.2 { 28.0 } else { 42.0 }, ui.available_width());
    let stepper_width = (value + 48.0) * scale + 4.0 + 2.0 * ui.spacing().item_spacing.x;
    let names = (whole - 2.0 * stepper_width).max(40.0);
    let (rect, response) = ui.allocate_exact_size(vec2(whole, 22.0 * scale), Sense::hover());
    response.help(msg!("autochess-emblem-lets-one"));
    let (first, rest) = rect.split_left_right_at_x(rect.left() + names);
    let (second, third) = rest.split_left_right_at_fraction(0.5);
    for (slot, anchor, text) in [
        (first, Align2::LEFT_CENTER, msg!("autochess-trait")),
        (second, Align2::CENTER_CENTER, msg!("autochess-emblems")),
        (third, Align2::CENTER_CENTER, msg!("autochess-required")),
    ] {
        write_in(ui.painter(), slot, anchor, text, bold(Body), theme::DIM);
    }
    ui.scope(|ui| {
        for (place, each) in roster.traits().iter().enumerate().filter(|(_, each)| !each.thresholds.is_empty()) {
            row(ui, 26.0, |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(names, 24.0 * scale), Sense::hover());
                write_in(
                    ui.painter(),
                    rect,
                    Align2::LEFT_CENTER,
                    roster.trait_title(place),
                    regular(Body),
                    theme::TEXT,
                );
                let emblems = request.emblems.iter().filter(|emblem| **emblem == place).count() as u32;
                let wanted = stepper(
                    ui,
                    msg!("autochess-emblems-of-name", name = roster.trait_title(place)),
                    emblems,
                    0..=MOST_EMBLEMS,
                    emblems,
                    value,
                );
                if wanted != emblems {
                    request.emblems.retain(|emblem| *emblem != place);
                    request.emblems.extend(std::iter::repeat_n(place, wanted as usize));
                }
                ui.add_space(ui.spacing().item_spacing.x);
                let least = request.required.iter().find(|(other, _)| *other == place).map(|(_, least)| *least);
                let tier = least
                    .map_or(0, |least| each.thresholds.iter().filter(|count| **count <= least).count().max(1))
                    as u32;
                let wanted = stepper(
                    ui,
                    msg!("autochess-required-count", name = roster.trait_title(place)),
                    tier,
                    0..=each.thresholds.len() as u32,
                    least.map_or(msg!("autochess-no"), |least| msg!("autochess-at-least", least)),
                    value,
                );
                if wanted != tier {
                    request.required.retain(|(other, _)| *other != place);
                    request.required.extend(wanted.checked_sub(1).map(|tier| (place, each.thresholds[tier as usize])));
                }
            });
        }
    });
}
