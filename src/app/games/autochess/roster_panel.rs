//! The roster: every unit's portrait, with search, filters, marks and marginal gains.

use bevy_egui::egui::{Align2, CursorIcon, Id, LayerId, Order, Rect, Response, Sense, Ui, WidgetType, vec2};

use super::planner::{Tab, Tool};
use super::{Planner, portrait};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Large, Small, mix, regular};
use crate::app::widgets::{
    Button, chips, describe_as, focus_by_default, focus_ring, from_right, heading, is_narrow, mark, page, paragraph,
    row, scrolling, tag, text_field, write_at,
};
use crate::autochess::{Team, plain};
use crate::locale::{Key, Message, Separator, ToMessage, msg, signed};

const TOOLS: [(Tool, Key, Key); 6] = [
    (Tool::Add, Key("autochess-add"), Key("autochess-click-adds-unit")),
    (Tool::Carry, Key("autochess-carry"), Key("autochess-click-builds-round")),
    (Tool::Lock, Key("autochess-lock"), Key("autochess-click-puts-unit")),
    (Tool::Ban, Key("autochess-ban"), Key("autochess-click-keeps-unit")),
    (Tool::Own, Key("autochess-own"), Key("autochess-click-marks-unit")),
    (Tool::Stars, Key("autochess-stars"), Key("autochess-click-gives-unit")),
];

/// The error is why a click did nothing.
pub fn show(ui: &mut Ui, planner: &mut Planner, art: &Art) -> Result<(), Message> {
    // On a phone the tools may fill the panel, and so scroll away with the units.
    if is_narrow(ui) { page(ui, "roster", |ui| show_all(ui, planner, art)) } else { show_all(ui, planner, art) }
}

fn show_all(ui: &mut Ui, planner: &mut Planner, art: &Art) -> Result<(), Message> {
    let cost = row(ui, 28.0, |ui| show_header(ui, planner));
    let (roster, key) = (&planner.roster, plain(&planner.search));
    let is_sought =
        |name: &String| plain(name).contains(&key) || plain(&roster.title_of(name).to_string()).contains(&key);
    let is_listed = |place: &usize| {
        let unit = &roster.units()[*place];
        cost.is_none_or(|cost| cost == unit.cost.min(5)) && unit.traits.iter().chain([&unit.name]).any(is_sought)
    };
    let mut listed: Vec<usize> = (0..roster.units().len()).filter(is_listed).collect();
    listed.sort_by_key(|unit| roster.units()[*unit].cost);
    if listed.is_empty() {
        paragraph(ui, msg!("autochess-no-unit-trait"), Body, theme::DIM);
    }
    let (columns, height) = match (is_narrow(ui), roster.units().len()) {
        (true, _) => (5, 75.0),
        (_, ..=24) => (8, 88.0),
        _ => (10, 75.0),
    };
    // A finger's drag scrolls the list.
    let sense = if ui.input(|input| input.has_touch_screen()) { Sense::click() } else { Sense::click_and_drag() };
    let (gains, team) = (gains(planner), planner.shown_team());
    let (mut hovered, mut focused, mut result) = (None, None, Ok(()));
    scrolling(ui, "units", ui.available_height(), |ui| {
        let cell = vec2(ui.available_width() / columns as f32, height);
        let (grid, _) = ui.allocate_exact_size(
            vec2(ui.available_width(), height * listed.len().div_ceil(columns) as f32),
            Sense::hover(),
        );
        for (index, &unit) in listed.iter().enumerate() {
            let rect =
                Rect::from_min_size(grid.min + cell * vec2((index % columns) as f32, (index / columns) as f32), cell);
            let response = ui.interact(rect.shrink(3.5), ui.id().with(unit), sense);
            let name = &planner.roster.units()[unit].name;
            describe_as(&response, name, WidgetType::Button, || planner.roster.unit_title(unit));
            if index == 0 && !is_narrow(ui) && ui.ctx().pointer_latest_pos().is_none() {
                focus_by_default(&response);
            }
            (hovered, focused) =
                (response.hovered().then_some(unit).or(hovered), response.has_focus().then_some(unit).or(focused));
            if ui.is_rect_visible(rect) {
                paint_unit(ui, planner, art, (unit, team), &response, &gains);
            }
            if let Err(cause) = obey(ui, planner, art, unit, &response) {
                result = Err(cause);
            }
            let remark = gains[unit]
                .map(|gain| msg!("autochess-one-more-unit", value = planner.figure(gain), name = planner.shown.name()));
            portrait::describe(response.on_hover_cursor(CursorIcon::PointingHand), &planner.roster, unit, remark);
        }
    });
    planner.pointed = hovered.or(focused);
    result
}

/// Gives the cost to list, if one is chosen. 5 stands for any dearer one too.
fn show_header(ui: &mut Ui, planner: &mut Planner) -> Option<u8> {
    heading(ui, msg!("autochess-roster"), Large, theme::TEXT);
    ui.spacing_mut().item_spacing.x = 5.0;
    for (tool, name, help) in TOOLS {
        if Button::new(name).height(28.0).snug().chosen(planner.tool == tool).help(help).show(ui) {
            planner.tool = tool;
        }
    }
    if is_narrow(ui) {
        ui.end_row()
    } else {
        ui.add_space(14.0)
    }
    let mut cost = ui.data(|data| data.get_temp(Id::new(("cost", &planner.file)))).unwrap_or(None);
    chips(
        ui,
        &mut cost,
        [(None, if is_narrow(ui) { msg!("autochess-all") } else { msg!("autochess-any-cost") })]
            .into_iter()
            .chain((1..=5u8).map(|cost| (Some(cost), cost.to_message()))),
    );
    ui.data_mut(|data| data.insert_temp(Id::new(("cost", &planner.file)), cost));
    let field = from_right(ui, |ui| text_field(ui, &mut planner.search, msg!("autochess-search-units-traits"), 150.0));
    if std::mem::take(&mut planner.wants_search) {
        field.request_focus();
    }
    cost
}

/// What each unit that could join the shown team would add to it.
fn gains(planner: &Planner) -> Vec<Option<f64>> {
    let team = planner.shown_team();
    let (now, bench) = (planner.value(team), planner.bench() - team);
    let can_join =
        |unit: usize| !team.is_empty() && bench.has(unit) && (planner.roster.variants_of(unit) & team).is_empty();
    (0..planner.roster.units().len()).map(|unit| can_join(unit).then(|| planner.value(team.with(unit)) - now)).collect()
}

fn obey(ui: &Ui, planner: &mut Planner, art: &Art, unit: usize, response: &Response) -> Result<(), Message> {
    match ui.ctx().pointer_latest_pos() {
        Some(pointer) if response.dragged() => {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Tooltip, response.id));
            portrait::paint(&painter, art, (&planner.roster, unit), pointer, 52.0, 1.0);
        }
        Some(pointer) if response.drag_stopped() => planner.dropped = Some((unit, pointer)),
        _ if response.secondary_clicked() => return planner.apply(Tool::Lock, unit),
        _ if response.clicked() && (planner.tab, planner.tool) == (Tab::Odds, Tool::Add) => {
            planner.hunting.aim_at(planner.roster.units()[unit].cost);
        }
        _ if response.clicked() => return planner.apply(planner.tool, unit),
        _ => {}
    }
    Ok(())
}

fn paint_unit(
    ui: &Ui,
    planner: &Planner,
    art: &Art,
    (unit, team): (usize, Team),
    response: &Response,
    gains: &[Option<f64>],
) {
    let (painter, rect, plan) = (ui.painter(), response.rect, planner.plan());
    if response.hovered() {
        painter.rect_filled(rect, 10, theme::BUTTON);
    }
    focus_ring(ui, response, 9.0);
    let size = rect.height() - 18.0;
    let (centre, reach) = (rect.center_top() + vec2(0.0, size / 2.0 + 1.0), size / 2.0);
    let light = match (team.has(unit) || team.is_empty() || response.hovered(), planner.bench().has(unit)) {
        (true, true) => 1.0,
        (false, false) => 0.2,
        _ => 0.5,
    };
    portrait::paint(painter, art, (&planner.roster, unit), centre, size, light);
    let (about, ink) = (&planner.roster.units()[unit], mix(theme::PANEL, theme::TEXT, 0.25 + light));
    let text = if rect.width() > 80.0 {
        Message::list(Separator::Dot, [planner.roster.unit_title(unit), about.cost.to_message()])
    } else {
        planner.roster.unit_title(unit)
    };
    write_at(
        painter,
        rect.center_bottom(),
        Align2::CENTER_BOTTOM,
        vec2(rect.width() + 1.0, 15.0),
        &text,
        regular(Small),
        ink,
    );
    if rect.width() <= 80.0 {
        mark(
            painter,
            centre + vec2(reach + 3.0, reach - 7.0),
            Align2::CENTER_CENTER,
            about.cost,
            11.5,
            portrait::cost_colour(about.cost),
        );
    }
    let marks =
        [(plan.request.locked, Tile::Padlock, theme::WARNING), (plan.request.banned, Tile::Cross, theme::DANGER)];
    for (_, tile, colour) in marks.into_iter().filter(|(units, ..)| units.has(unit)) {
        painter.circle_filled(centre + vec2(-reach + 1.0, -reach + 10.0), 9.5, colour);
        art.paint(painter, tile, centre + vec2(-reach + 1.0, -reach + 10.0), 11.0, theme::NIGHT);
    }
    if plan.owned.has(unit) {
        tag(painter, centre + vec2(-reach - 1.0, reach - 9.0), msg!("autochess-own-inline"), theme::BLUE, theme::NIGHT);
    }
    if let Some(gain) = gains[unit].filter(|gain| *gain != 0.0) {
        let has_room = planner.roster.slots(team) < plan.request.size.into();
        let is_best = has_room && gains.iter().flatten().all(|other| *other <= gain);
        let (fill, ink) = if is_best { (theme::ACCENT, theme::NIGHT) } else { (theme::WELL, theme::DIM) };
        tag(painter, centre + vec2(reach - 4.0, -reach + 7.0), signed(gain, 0), fill, ink);
    }
}
