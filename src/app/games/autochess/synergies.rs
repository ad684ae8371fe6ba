//! The synergy table of the shown team, its sum, its best swap, and how the search found the best.

use bevy_egui::egui::{Align2, Color32, CursorIcon, Rect, Sense, Stroke, Ui, WidgetType, pos2, vec2};

use super::Planner;
use super::board::capitalised;
use super::planner::Shown;
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Large, Small, Title, bold, regular, text_scale};
use crate::app::overlay::{plot, sentence};
use crate::app::widgets::{
    Button, WithHelp, caption, describe_as, focus_ring, from_right, heading, mark, paragraph, row, scrolling, write_at,
};
use crate::autochess::import::BONUS_NOTE;
use crate::autochess::solve::{Method, Objective};
use crate::autochess::{Roster, Synergy, Team, Trait};
use crate::locale::{Message, Separator, fixed, msg, percent};

const ROW: f32 = 33.0;
const BRONZE: Color32 = Color32::from_rgb(0xcd, 0x8b, 0x5a);

pub fn show(ui: &mut Ui, planner: &mut Planner, art: &Art) {
    // With large text the whole panel scrolls, so the sum comes before the long list.
    let is_large = text_scale(ui.ctx()) > 1.0;
    if is_large {
        show_worth(ui, planner);
    }
    let (team, roster) = (planner.shown_team(), &planner.roster);
    let mut synergies = roster.synergies(team.iter(), &planner.plan().request.emblems);
    let kind = |synergy: &Synergy| roster.traits()[synergy.place].kind.as_deref();
    // Origins before classes, and in each the largest bonus and then the nearest one.
    synergies.sort_by_key(|synergy| {
        let nearness = synergy.next.map_or(u8::MAX, |(more, _)| more);
        (kind(synergy) != Some("origin"), kind(synergy), std::cmp::Reverse(synergy.bonus_percent), nearness)
    });
    sentence(ui, summarise(roster, team, &synergies), theme::TEXT);
    let list = |ui: &mut Ui| {
        if roster.has_assumed_bonuses() {
            paragraph(ui, msg!("autochess-bonuses-assumed-power-not"), Small, theme::WARNING).help(BONUS_NOTE);
        }
        if let Some(warning) = roster.unmarked_exceptions() {
            paragraph(ui, warning, Small, theme::WARNING);
        }
        ui.spacing_mut().item_spacing.y = 0.0;
        let (idle, live): (Vec<&Synergy>, Vec<_>) =
            synergies.iter().partition(|synergy| roster.traits()[synergy.place].thresholds.is_empty());
        let mut clicked = None;
        for group in live.chunk_by(|a, b| kind(a) == kind(b)) {
            if let Some(kind) = kind(group[0]) {
                row(ui, 20.0, |ui| caption(ui, roster.title_of(kind).to_string().to_uppercase()));
            }
            for synergy in group {
                clicked = show_row(ui, art, roster, synergy).then_some(synergy.place).or(clicked);
            }
        }
        if !idle.is_empty() {
            let names = idle.iter().map(|synergy| roster.trait_title(synergy.place));
            paragraph(ui, msg!("autochess-no-bonus", list = Message::list(Separator::Comma, names)), Small, theme::DIM);
        }
        clicked
    };

    let clicked = if is_large { ui.scope(list).inner } else { scrolling(ui, "synergies", 306.0, list) };
    if let Some(name) = clicked.map(|place| roster.trait_title(place).to_string()) {
        planner.search = if planner.search == name { String::new() } else { name };
    }
    if !is_large {
        show_worth(ui, planner);
    }
    show_progress(ui, planner);
}

fn show_worth(ui: &mut Ui, planner: &mut Planner) {
    let team = planner.shown_team();
    row(ui, 38.0, |ui| show_sum(ui, planner, team));
    row(ui, 28.0, |ui| show_swap(ui, planner, team));
}

fn summarise(roster: &Roster, team: Team, synergies: &[Synergy]) -> Message {
    let name = |synergy: &Synergy| roster.trait_title(synergy.place);
    let best =
        synergies.iter().filter_map(|synergy| Some((synergy.bonus_percent?, synergy))).max_by_key(|(bonus, _)| *bonus);
    let step = |synergy: &Synergy| {
        synergy.next.filter(|(more, _)| *more == 1)?.1.checked_sub(synergy.bonus_percent.unwrap_or(0))
    };
    let nearest = synergies.iter().filter_map(|synergy| Some((step(synergy)?, synergy))).max_by_key(|(step, _)| *step);
    let opening = match best {
        _ if team.is_empty() => return msg!("autochess-there-no-team-here"),
        Some((bonus, synergy)) => {
            msg!("autochess-adds-most", bonus, name = name(synergy), count = synergy.count)
        }
        None => msg!("autochess-no-trait-active"),
    };
    let advice = nearest.map(|(step, synergy)| msg!("autochess-one-more-would", step, name = name(synergy)));
    Message::list(Separator::Sentence, [Some(opening), advice])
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
fn show_row(ui: &mut Ui, art: &Art, roster: &Roster, synergy: &Synergy) -> bool {
    let each = &roster.traits()[synergy.place];
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), ROW * text_scale(ui.ctx())), Sense::click());
    let (painter, tier) = (ui.painter(), each.tier(synergy.count));
    focus_ring(ui, &response.clone().with_new_rect(rect.shrink(3.5)), 6.0);
    let (badge, ink) = badge_colours(each, synergy.count);
    let centre = rect.left_center() + vec2(15.0, 0.0);
    art.paint(painter, Tile::Hexagon, centre, 28.0, badge);
    mark(painter, centre, Align2::CENTER_CENTER, synergy.count, 13.5, ink);
    let ink = if tier.is_some() { theme::TEXT } else { theme::DIM };
    write_at(
        painter,
        centre + vec2(22.0, 0.0),
        Align2::LEFT_CENTER,
        vec2(104.0, rect.height()),
        roster.trait_title(synergy.place),
        regular(Body),
        ink,
    );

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

    let next = synergy.next.map(|(more, bonus)| {
        (msg!("autochess-more", more, bonus), if more == 1 { theme::WARNING } else { theme::DIM })
    });
    let now = synergy.bonus_percent.map(|bonus| (msg!("common-gain", amount = percent(bonus)), theme::ACCENT));
    let lift = if now.is_some() && next.is_some() { 0.24 * rect.height() } else { 0.0 };
    let spoilt = (now.is_none() && next.is_none()).then(|| (msg!("autochess-too-many"), theme::DANGER));
    for (line, font, drop) in [(now, bold(Body), -lift), (next.or(spoilt), regular(Small), lift)] {
        if let Some((text, ink)) = line {
            let slot = vec2(rect.width() - 274.0, 0.46 * rect.height());
            write_at(painter, rect.right_center() + vec2(0.0, drop), Align2::RIGHT_CENTER, slot, text, font, ink);
        }
    }
    describe_as(&response, format_args!("trait/{}", each.name), WidgetType::Button, || describe(roster, synergy));
    response.on_hover_cursor(CursorIcon::PointingHand).help(describe(roster, synergy)).clicked()
}

fn describe(roster: &Roster, synergy: &Synergy) -> Message {
    let each = &roster.traits()[synergy.place];
    let tiers = each.thresholds.iter().zip(&each.bonus_percent).enumerate().map(|(tier, (least, bonus))| {
        match each.max_counts.get(tier).copied().flatten() {
            Some(most) if most == *least => msg!("autochess-exactly-least", least, bonus),
            Some(most) => msg!("autochess-tier-range", least, most, bonus),
            None => msg!("autochess-tier-from", least, bonus),
        }
    });
    let emblems = (synergy.emblems > 0).then(|| msg!("autochess-counts-emblems", emblems = synergy.emblems));
    let last = Message::list(Separator::Sentence, [emblems, Some(msg!("autochess-click-list-units"))]);
    Message::list(Separator::Line, [roster.trait_title(synergy.place)].into_iter().chain(tiers).chain([last]))
}

fn show_sum(ui: &mut Ui, planner: &mut Planner, team: Team) {
    let (rect, worth, name) = (ui.max_rect(), planner.worth(team), planner.shown.name());
    ui.painter().hline(rect.x_range(), rect.top(), Stroke::new(1.0, theme::LINE));
    let (words, value) = if planner.plan().request.objective == Objective::Power {
        let times = f64::from(100 + worth.bonus_percent) / 100.0;
        (msg!("autochess-name-times", name, times, base = worth.base), fixed(worth.power(), 1))
    } else {
        (
            msg!("autochess-team-power", name, power = worth.power()),
            msg!("autochess-traits", traits = worth.active_traits),
        )
    };
    paragraph(ui, capitalised(words), Large, theme::DIM);
    from_right(ui, |ui| heading(ui, value, Title, theme::TEXT));
}

fn show_swap(ui: &mut Ui, planner: &mut Planner, team: Team) {
    let request = &planner.plan().request;
    let swap = planner.roster.best_swap(team, planner.bench(), request);
    let name = |unit: usize| planner.roster.unit_title(unit);
    let text = swap.map_or(msg!("autochess-no-single-swap"), |swap| {
        let gain = request.objective.of(swap.worth) - planner.value(team);
        let gain = if gain > 0.0 {
            planner.figure(gain)
        } else {
            msg!("autochess-power-power", power = swap.worth.power() - planner.worth(team).power())
        };
        msg!("autochess-best-swap", gain, into = name(swap.into), out = name(swap.out))
    });
    let is_yours = planner.shown == Shown::Yours;
    if !team.is_empty() {
        paragraph(ui, text, Small, if swap.is_some() { theme::WARNING } else { theme::DIM });
    }
    from_right(ui, |ui| {
        let button = |text| Button::new(text).height(26.0).snug();
        let help = if is_yours { msg!("autochess-empty-your-team") } else { msg!("autochess-put-team-own") };
        if button(if is_yours { msg!("common-clear") } else { msg!("autochess-make-it-yours") })
            .enabled(!team.is_empty())
            .help(help)
            .show(ui)
        {
            planner.set_yours(if is_yours { Team::default() } else { team });
        }
        if let Some(swap) =
            swap.filter(|_| button(msg!("autochess-swap")).help(msg!("autochess-make-best-single")).show(ui))
        {
            planner.set_yours(team.without(swap.out).with(swap.into));
        }
    });
}

fn show_progress(ui: &mut Ui, planner: &Planner) {
    const SAMPLES: u64 = 120;
    caption(ui, msg!("autochess-best-found-exact"));
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 72.0), Sense::hover());
    let values = planner.searches.solution(Method::Exact).into_iter().flat_map(|solution| {
        let at =
            |sample: u64| solution.history.iter().rfind(|(nodes, _)| *nodes * SAMPLES <= sample * (solution.nodes + 1));
        (0..=SAMPLES).filter_map(move |sample| Some(at(sample)?.1 as f32))
    });
    plot(ui.painter(), rect, &values.collect::<Vec<_>>());
}
