//! The synergy table of the shown team, its sum, its best swap, and how the search found the best.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Stroke, Ui, pos2, vec2};

use super::Planner;
use super::board::capitalised;
use super::planner::Shown;
use crate::app::art::{Art, Tile};
use crate::app::overlay::{plot, sentence};
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, caption, focus_ring, from_right, paragraph, row, scrolling, write, write_within};
use crate::autochess::import::BONUS_NOTE;
use crate::autochess::solve::{Method, Objective};
use crate::autochess::{Roster, Synergy, Team, Trait};
use crate::text::counted;

const ROW: f32 = 33.0;
const BRONZE: Color32 = Color32::from_rgb(0xcd, 0x8b, 0x5a);

pub fn show(ui: &mut Ui, planner: &mut Planner, art: &Art) {
    let (team, roster) = (planner.shown_team(), &planner.roster);
    let mut synergies = roster.synergies(team.iter(), &planner.plan().request.emblems);
    let kind = |synergy: &Synergy| roster.traits()[synergy.place].kind.as_deref();
    // Origins before classes, and in each the largest bonus and then the nearest one.
    synergies.sort_by_key(|synergy| {
        let nearness = synergy.next.map_or(u8::MAX, |(more, _)| more);
        (kind(synergy) != Some("origin"), kind(synergy), std::cmp::Reverse(synergy.bonus_percent), nearness)
    });
    sentence(ui, &summarise(roster, team, &synergies), theme::TEXT);
    let clicked = scrolling(ui, "synergies", 306.0, |ui| {
        if roster.has_assumed_bonuses() {
            paragraph(ui, "The bonuses are assumed, so power is not the real game’s.", 12.5, theme::WARNING)
                .on_hover_text(BONUS_NOTE);
        }
        if let Some(warning) = roster.unmarked_exceptions() {
            paragraph(ui, warning, 12.5, theme::WARNING);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let (idle, live): (Vec<&Synergy>, Vec<_>) =
            synergies.iter().partition(|synergy| roster.traits()[synergy.place].thresholds.is_empty());
        let mut clicked = None;
        for group in live.chunk_by(|a, b| kind(a) == kind(b)) {
            if let Some(kind) = kind(group[0]) {
                row(ui, 20.0, |ui| caption(ui, &kind.to_uppercase()));
            }
            for synergy in group {
                let each = &roster.traits()[synergy.place];
                clicked = show_row(ui, art, each, synergy).then(|| each.name.clone()).or(clicked.take());
            }
        }
        if !idle.is_empty() {
            let names: Vec<&str> = idle.iter().map(|synergy| roster.traits()[synergy.place].name.as_str()).collect();
            paragraph(ui, format!("No bonus: {}", names.join(", ")), 12.5, theme::DIM);
        }
        clicked
    });
    if let Some(name) = clicked {
        planner.search = if planner.search == name { String::new() } else { name };
    }
    row(ui, 38.0, |ui| show_sum(ui, planner, team));
    row(ui, 28.0, |ui| show_swap(ui, planner, team));
    show_progress(ui, planner);
}

fn summarise(roster: &Roster, team: Team, synergies: &[Synergy]) -> String {
    let name = |synergy: &Synergy| &roster.traits()[synergy.place].name;
    let best =
        synergies.iter().filter_map(|synergy| Some((synergy.bonus_percent?, synergy))).max_by_key(|(bonus, _)| *bonus);
    let step = |synergy: &Synergy| {
        synergy.next.filter(|(more, _)| *more == 1)?.1.checked_sub(synergy.bonus_percent.unwrap_or(0))
    };
    let nearest = synergies.iter().filter_map(|synergy| Some((step(synergy)?, synergy))).max_by_key(|(step, _)| *step);
    let opening = match best {
        _ if team.is_empty() => return "There is no team here yet. Pick units to build yours.".to_owned(),
        Some((bonus, synergy)) => format!("{} at {} adds the most: {bonus}%.", name(synergy), synergy.count),
        None => "No trait is active yet.".to_owned(),
    };
    nearest
        .map_or(opening.clone(), |(step, synergy)| format!("{opening} One more {} would add {step}%.", name(synergy)))
}

/// Bronze, silver or gold by the tier, and the ink on it.
pub fn badge_colours(each: &Trait, count: u8) -> (Color32, Color32) {
    match each.tier(count) {
        Some(tier) if tier + 1 == each.thresholds.len() => (theme::WARNING, theme::NIGHT),
        Some(0) => (BRONZE, theme::NIGHT),
        Some(_) => (theme::NUISANCE, theme::NIGHT),
        None => (theme::LINE, theme::DIM),
    }
}

/// Returns whether it was clicked.
fn show_row(ui: &mut Ui, art: &Art, each: &Trait, synergy: &Synergy) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
    let (painter, tier) = (ui.painter(), each.tier(synergy.count));
    focus_ring(ui, &response.clone().with_new_rect(rect.shrink(3.5)), 6.0);
    let (badge, ink) = badge_colours(each, synergy.count);
    let centre = rect.left_center() + vec2(15.0, 0.0);
    art.paint(painter, Tile::Hexagon, centre, 28.0, badge);
    write(painter, centre, Align2::CENTER_CENTER, &synergy.count.to_string(), bold(13.5), ink);
    let look = (regular(14.5), if tier.is_some() { theme::TEXT } else { theme::DIM });
    write_within(painter, centre + vec2(22.0, 0.0), Align2::LEFT_CENTER, &each.name, look, 104.0);

    let pips = each.thresholds.last().copied().unwrap_or(0).max(synergy.count);
    let pitch = (128.0 / f32::from(pips)).min(16.0);
    for pip in 1..=pips {
        let size = vec2(0.72 * pitch, if each.thresholds.contains(&pip) { 16.0 } else { 9.0 });
        let fill = match pip {
            _ if pip > synergy.count => theme::LINE,
            _ if pip > synergy.count - synergy.emblems => theme::PURPLE,
            _ => theme::ACCENT,
        };
        painter.rect_filled(
            Rect::from_center_size(pos2(rect.left() + 140.0 + pitch * f32::from(pip) - pitch / 4.0, centre.y), size),
            3,
            fill,
        );
    }

    let next = synergy
        .next
        .map(|(more, bonus)| (format!("{more} more: +{bonus}%"), if more == 1 { theme::WARNING } else { theme::DIM }));
    let now = synergy.bonus_percent.map(|bonus| (format!("+{bonus}%"), theme::ACCENT));
    let lift = if now.is_some() && next.is_some() { 7.5 } else { 0.0 };
    let spoilt = (now.is_none() && next.is_none()).then(|| ("too many".to_owned(), theme::DANGER));
    for (line, font, drop) in [(now, bold(14.0), -lift), (next.or(spoilt), regular(11.5), lift)] {
        line.inspect(|(text, ink)| {
            _ = write(painter, rect.right_center() + vec2(0.0, drop), Align2::RIGHT_CENTER, text, font, *ink)
        });
    }
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(describe(each, synergy)).clicked()
}

fn describe(each: &Trait, synergy: &Synergy) -> String {
    let tiers = each.thresholds.iter().zip(&each.bonus_percent).enumerate().map(|(tier, (least, bonus))| {
        match each.max_counts.get(tier).copied().flatten() {
            Some(most) if most == *least => format!("Exactly {least}: +{bonus}%\n"),
            Some(most) => format!("{least} to {most}: +{bonus}%\n"),
            None => format!("{least}: +{bonus}%\n"),
        }
    });
    let emblems = if synergy.emblems > 0 {
        format!("Counts {}. ", counted(synergy.emblems.into(), "emblem"))
    } else {
        String::new()
    };
    format!("{}\n{}{emblems}Click to list its units.", each.name, tiers.collect::<String>())
}

fn show_sum(ui: &mut Ui, planner: &mut Planner, team: Team) {
    let (rect, worth) = (ui.max_rect(), planner.worth(team));
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, theme::LINE));
    let sum = format!("base {} × {:.2}", worth.base, f64::from(100 + worth.bonus_percent) / 100.0);
    let (words, value) = if planner.plan().request.objective == Objective::Power {
        (format!("{}: {sum}", planner.shown.name()), format!("{:.1}", worth.power()))
    } else {
        (format!("{}: power {:.1}", planner.shown.name(), worth.power()), counted(worth.active_traits.into(), "trait"))
    };
    write(
        ui.painter(),
        rect.left_center() + vec2(0.0, 3.0),
        Align2::LEFT_CENTER,
        &capitalised(&words),
        regular(15.0),
        theme::DIM,
    );
    write(ui.painter(), rect.right_center() + vec2(0.0, 3.0), Align2::RIGHT_CENTER, &value, bold(26.0), theme::TEXT);
}

fn show_swap(ui: &mut Ui, planner: &mut Planner, team: Team) {
    let (request, rect) = (&planner.plan().request, ui.max_rect());
    let swap = planner.roster.best_swap(team, planner.bench(), request);
    let name = |unit: usize| &planner.roster.units()[unit].name;
    let text = swap.map_or("No single swap gains.".to_owned(), |swap| {
        let gain = request.objective.of(swap.worth) - planner.value(team);
        let gain = if gain > 0.0 {
            planner.figure(gain)
        } else {
            format!("{:.1} power", swap.worth.power() - planner.worth(team).power())
        };
        format!("Best swap, +{gain}: {} for {}", name(swap.into), name(swap.out))
    });
    let is_yours = planner.shown == Shown::Yours;
    let left = from_right(ui, |ui| {
        let button = |text| Button::new(text).height(26.0).snug();
        let help = if is_yours { "Empty your team" } else { "Put this team in your own row, to change it by hand" };
        if button(if is_yours { "Clear" } else { "Make it yours" }).enabled(!team.is_empty()).help(help).show(ui) {
            planner.set_yours(if is_yours { Team::default() } else { team });
        }
        if let Some(swap) = swap.filter(|_| button("Swap").help("Make the best single swap, as your team").show(ui)) {
            planner.set_yours(team.without(swap.out).with(swap.into));
        }
        ui.available_width()
    });
    let ink = if swap.is_some() { theme::WARNING } else { theme::DIM };
    write_within(
        ui.painter(),
        rect.left_center(),
        Align2::LEFT_CENTER,
        if team.is_empty() { "" } else { &text },
        (regular(13.5), ink),
        left,
    );
}

fn show_progress(ui: &mut Ui, planner: &Planner) {
    const SAMPLES: u64 = 120;
    caption(ui, "Best found as the exact search ran");
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let values = planner.searches.solution(Method::Exact).into_iter().flat_map(|solution| {
        let at =
            |sample: u64| solution.history.iter().rfind(|(nodes, _)| *nodes * SAMPLES <= sample * (solution.nodes + 1));
        (0..=SAMPLES).filter_map(move |sample| Some(at(sample)?.1 as f32))
    });
    plot(ui.painter(), rect, &values.collect::<Vec<_>>());
}
