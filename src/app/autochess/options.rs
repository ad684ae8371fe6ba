//! What the search is asked for: size and objective, limits, emblems and required traits.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Planner;
use super::plan::Plan;
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, chips, label, row, scrolling, slider, stepper, write, write_within};
use crate::autochess::solve::{MAX_TOP, Objective, Request};
use crate::autochess::{MAX_SIZE, Roster, Team, Trait};
use crate::text::counted;

const LABEL: f32 = 130.0;
const MOST_EMBLEMS: u32 = 9;
const MOST_GOLD: i32 = 150;

/// The two choices that are always in view.
pub fn show_essentials(ui: &mut Ui, planner: &mut Planner) {
    planner.edit(|Plan { request, .. }| {
        let text = format!("Team of {}", request.size);
        request.size = stepper(ui, request.size.into(), 1..=MAX_SIZE.into(), &text, 82.0) as u8;
        ui.add_space(16.0);
        chips(ui, &mut request.objective, [(Objective::Power, "Most power"), (Objective::Traits, "Most traits")]);
    });
}

/// It counts the limits that are on, as they are out of sight behind the synergies.
pub fn title(planner: &Planner, name: &str) -> String {
    let Plan { request, only_owned, .. } = planner.plan();
    let limits = [*only_owned, request.max_cost.is_some(), request.budget.is_some(), request.no_unique]
        .into_iter()
        .filter(|is_on| *is_on);
    match limits.count() + request.emblems.len() + request.required.len() {
        0 => name.to_owned(),
        count => format!("{name} · {count}"),
    }
}

pub fn show(ui: &mut Ui, planner: &mut Planner) {
    let roster = planner.roster.clone();
    planner.edit(|plan| {
        show_limits(ui, plan, &roster);
        show_traits(ui, &mut plan.request, &roster);
    });
}

fn show_limits(ui: &mut Ui, plan: &mut Plan, roster: &Roster) {
    let Plan { request, only_owned, owned, .. } = plan;
    row(ui, 28.0, |ui| {
        label(ui, "Choose from", LABEL)
            .on_hover_text("Mark units with the Own tool, or with O. Locked units are always chosen.");
        chips(ui, only_owned, [(false, "All".to_owned()), (true, format!("Only units I own ({})", owned.len()))]);
    });
    row(ui, 28.0, |ui| {
        label(ui, "Dearest unit", LABEL);
        let dearest = u32::from(roster.units().iter().map(|unit| unit.cost).max().unwrap_or(1));
        let text = request.max_cost.map_or("any".to_owned(), |cost| format!("{cost} gold"));
        let before = request.max_cost.map_or(dearest, u32::from).min(dearest);
        let cost = stepper(ui, before, 1..=dearest, &text, 70.0);
        request.max_cost = (cost < dearest).then_some(cost as u8);
    });
    row(ui, 28.0, |ui| {
        label(ui, "Team’s budget", LABEL).on_hover_text("Each further star costs three times the gold.");
        let mut gold = request.budget.map_or(MOST_GOLD, |budget| budget.min(MOST_GOLD as u32) as i32);
        if slider(ui, &mut gold, 1..=MOST_GOLD, 1, 160.0, theme::ACCENT) {
            request.budget = (gold < MOST_GOLD).then_some(gold as u32);
        }
        label(ui, &request.budget.map_or("any".to_owned(), |gold| format!("{gold} gold")), 60.0);
    });
    if roster.traits().iter().any(Trait::is_unique) {
        row(ui, 28.0, |ui| {
            label(ui, "Unique traits", LABEL)
                .on_hover_text("One unit is all that such a trait needs. Its bonus adds to power either way.");
            chips(ui, &mut request.no_unique, [(false, "Count as active"), (true, "Leave out")]);
        });
    }
    row(ui, 28.0, |ui| {
        label(ui, "Teams to list", LABEL);
        chips(ui, &mut request.top, [5, 10, 25, MAX_TOP].map(|top| (top, top.to_string())));
    });
    row(ui, 28.0, |ui| {
        let counts = format!(
            "{}, {}",
            counted(request.locked.len() as u64, "lock"),
            counted(request.banned.len() as u64, "ban")
        );
        label(ui, &counts, LABEL);
        if Button::new("Clear them").height(28.0).enabled(!(request.locked | request.banned).is_empty()).show(ui) {
            (request.locked, request.banned) = (Team::default(), Team::default());
        }
        if Button::new("Reset everything")
            .height(28.0)
            .snug()
            .help("Clears locks, bans, limits and emblems. Ctrl+Z undoes it")
            .show(ui)
        {
            *request =
                Request { size: request.size, objective: request.objective, top: request.top, ..Request::default() };
            *only_owned = false;
        }
    });
}

fn show_traits(ui: &mut Ui, request: &mut Request, roster: &Roster) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    response.on_hover_text(
        "An emblem lets one more unit count toward a trait. A required trait must be active, with at least that many.",
    );
    for (x, anchor, text) in [
        (0.0, Align2::LEFT_BOTTOM, "Trait"),
        (LABEL + 55.0, Align2::CENTER_BOTTOM, "Emblems"),
        (LABEL + 177.0, Align2::CENTER_BOTTOM, "Required"),
    ] {
        write(ui.painter(), rect.left_bottom() + vec2(x, 0.0), anchor, text, bold(13.5), theme::DIM);
    }
    scrolling(ui, "traits", ui.available_height() - 38.0, |ui| {
        for (place, each) in roster.traits().iter().enumerate().filter(|(_, each)| !each.thresholds.is_empty()) {
            row(ui, 26.0, |ui| {
                let (rect, _) = ui.allocate_exact_size(vec2(LABEL, 24.0), Sense::hover());
                write_within(
                    ui.painter(),
                    rect.left_center(),
                    Align2::LEFT_CENTER,
                    &each.name,
                    (regular(14.0), theme::TEXT),
                    LABEL,
                );
                let emblems = request.emblems.iter().filter(|emblem| **emblem == place).count() as u32;
                let wanted = stepper(ui, emblems, 0..=MOST_EMBLEMS, &emblems.to_string(), 42.0);
                if wanted != emblems {
                    request.emblems.retain(|emblem| *emblem != place);
                    request.emblems.extend(std::iter::repeat_n(place, wanted as usize));
                }
                ui.add_space(16.0);
                let least = request.required.iter().find(|(other, _)| *other == place).map(|(_, least)| *least);
                let tier = least
                    .map_or(0, |least| each.thresholds.iter().filter(|count| **count <= least).count().max(1))
                    as u32;
                let wanted = stepper(
                    ui,
                    tier,
                    0..=each.thresholds.len() as u32,
                    &least.map_or("no".to_owned(), |least| format!("{least}+")),
                    42.0,
                );
                if wanted != tier {
                    request.required.retain(|(other, _)| *other != place);
                    request.required.extend(wanted.checked_sub(1).map(|tier| (place, each.thresholds[tier as usize])));
                }
            });
        }
    });
}
