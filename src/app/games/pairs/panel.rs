//! Pairs' own part of the overlay: what the move is for, the expected line and the heat map.

use bevy_egui::egui::{self, Align2, Color32, Sense, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::Adviser;
use super::view::heat_colour;
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Small, bold, fade, regular, text_scale};
use crate::app::games::falling::panel::{marks_row, score_plot};
use crate::app::overlay::{Insight, Overlay};
use crate::app::widgets::{Button, WithHelp, caption, describe_as, from_right, heading, mark, row, strip, write_at};
use crate::locale::{Message, ToMessage, msg, rounded};
use crate::pairs::ai::{Intent, Level, Move, Pattern};
use crate::pairs::{Placement, Rotation, WIDTH};

#[derive(Clone, Copy)]
pub struct Marks {
    pub groups: bool,
    pub heat: bool,
    pub chain: bool,
    pub network: bool,
    /// The form that the AI is told to build.
    pub form: Option<Pattern>,
}

impl Default for Marks {
    fn default() -> Self {
        Self { groups: true, heat: false, chain: true, network: false, form: None }
    }
}

pub fn show(ui: &mut Ui, adviser: &mut Adviser, overlay: &mut Overlay, art: &Art, rank: usize) {
    let Adviser { insight: Some(insight), history, marks, line_shown, level, .. } = adviser else {
        return;
    };
    let candidate = &insight.ranked.moves[rank];
    row(ui, 22.0, |ui| {
        caption(ui, msg!("pairs-expected-line")).help(msg!("pairs-each-pair-would"));
        if let Some(intent) = candidate.action.intent {
            heading(ui, intent.title(), Body, intent_colour(intent)).help(msg!("pairs-what-move"));
        }
        if *level != Level::Greedy && !overlay.shows_bot() {
            from_right(ui, |ui| choose_form(ui, &mut marks.form));
        }
    });
    *line_shown = show_line(ui, art, &[&[candidate.action], &candidate.line[..]].concat());
    let area = strip(ui, 92.0);
    let (left, right) = area.split_left_right_at_x(area.left() + 144.0 + 52.0 * text_scale(ui.ctx()));
    show_heat_map(ui, left, overlay, insight, rank);
    score_plot(ui, right, history);
    let network = (*level == Level::Master && !overlay.shows_bot())
        .then(|| (msg!("falling-network"), &mut marks.network, msg!("pairs-network-cells")));
    marks_row(
        ui,
        [
            (msg!("pairs-groups"), &mut marks.groups, msg!("pairs-mark-each-group")),
            (msg!("pairs-chain"), &mut marks.chain, msg!("pairs-outline-form-trigger")),
            (msg!("pairs-heat-map"), &mut marks.heat, msg!("pairs-colour-each-landing")),
        ]
        .into_iter()
        .chain(network),
    );
}

fn intent_colour(intent: Intent) -> Color32 {
    match intent {
        Intent::Build => theme::ACCENT,
        Intent::Counter | Intent::Dig => theme::DANGER,
        _ => theme::WARNING,
    }
}

fn choose_form(ui: &mut Ui, form: &mut Option<Pattern>) {
    let text = form.map_or(msg!("pairs-form-any"), |form| msg!("pairs-form-chosen", form = form.title()));
    let help = msg!("pairs-tell-ai-build");
    if Button::new(&text).height(22.0).chosen(form.is_some()).help(help).show(ui) {
        *form = Pattern::ALL.get(form.map_or(0, |form| form as usize + 1)).copied();
    }
}

/// Gives the number of moves up to the one under the pointer.
fn show_line(ui: &mut Ui, art: &Art, line: &[Move]) -> usize {
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 43.0), Sense::hover());
    let pitch = (strip.width() / line.len() as f32).min(47.0);
    let mut shown = 0;
    for (index, step) in line.iter().enumerate() {
        let rect =
            egui::Rect::from_min_size(strip.min + vec2(index as f32 * pitch, 0.0), vec2(pitch - 3.0, strip.height()));
        let response = ui.interact(rect, ui.id().with(("line", index)), Sense::hover());
        let edge = if step.chain > 0 { theme::WARNING } else { Color32::TRANSPARENT };
        let fill = if response.hovered() { theme::BUTTON } else { theme::WELL };
        ui.painter().rect(rect, 7, fill, Stroke::new(1.5, edge), StrokeKind::Inside);
        let (dx, dy) = step.placement.rotation().offset();
        let size = ((pitch - 7.0) / 2.0).min(14.0);
        let half = vec2(dx.into(), (-dy).into()) * size / 2.0;
        let (centre, tint) =
            (rect.center_top() + vec2(0.0, 17.0), fade(Color32::WHITE, if step.guessed { 0.45 } else { 1.0 }));
        art.paint(ui.painter(), Tile::calm(step.pair.axis), centre - half, size, tint);
        art.paint(ui.painter(), Tile::calm(step.pair.partner), centre + half, size, tint);
        let column = step.placement.column() + 1;
        mark(ui.painter(), rect.center_bottom() - vec2(0.0, 8.0), Align2::CENTER_CENTER, column, 11.0, theme::DIM);
        describe_as(&response, format_args!("line/{}", index + 1), WidgetType::Label, || describe_step(step));
        if response.hovered() {
            shown = index + 1;
            response.help(describe_step(step));
        }
    }
    shown
}

fn describe_step(step: &Move) -> Message {
    let placement = step.placement;
    let words = match step.chain {
        0 => placement.to_message(),
        chain => msg!("pairs-chain-points", placement, chain, points = rounded(step.points.into())),
    };
    if step.guessed { msg!("pairs-guessed-pair", step = words) } else { words }
}

/// A cell for each column and rotation, with the rank of that move.
fn show_heat_map(ui: &mut Ui, area: egui::Rect, overlay: &mut Overlay, insight: &Insight<Move>, selected: usize) {
    let scale = text_scale(ui.ctx());
    let (names, cell) = (50.0 * scale, vec2(22.0, 17.5 * scale));
    let moves = &insight.ranked.moves;
    let corner = area.min + vec2(names, 22.0 * scale);
    write_at(
        ui.painter(),
        area.min,
        Align2::LEFT_TOP,
        vec2(names, 20.0 * scale),
        msg!("pairs-rank"),
        bold(Body),
        theme::DIM,
    );
    for x in 0..WIDTH {
        mark(
            ui.painter(),
            corner + vec2((x as f32 + 0.5) * cell.x, -2.0),
            Align2::CENTER_BOTTOM,
            x + 1,
            12.0,
            theme::DIM,
        );
    }
    for (y, rotation) in Rotation::ALL.into_iter().enumerate() {
        let start = corner + vec2(-names, (y as f32 + 0.5) * cell.y);
        write_at(
            ui.painter(),
            start,
            Align2::LEFT_CENTER,
            vec2(names - 4.0, cell.y),
            rotation.name(),
            regular(Small),
            theme::DIM,
        );
        for x in 0..WIDTH {
            let rect = egui::Rect::from_min_size(corner + vec2(x as f32, y as f32) * cell, cell);
            let is_here = |step: &Move| {
                let mirror = (step.pair.axis == step.pair.partner).then(|| step.placement.swapped());
                Placement::new(x, rotation).is_some_and(|here| here == step.placement || Some(here) == mirror)
            };
            let Some(rank) = moves.iter().position(|candidate| is_here(&candidate.action)) else {
                ui.painter().rect_filled(rect.shrink(1.0), 4, fade(theme::WELL, 0.5));
                continue;
            };
            // Not for the keys, which reach every move in the list.
            let response = ui.interact(rect, ui.id().with(("heat", x, y)), Sense::CLICK);
            describe_as(&response, format_args!("heat/{}/{y}", x + 1), WidgetType::Button, || moves[rank].describe());
            overlay.offer(&response, rank);
            let fill = heat_colour(moves, rank);
            let edge = if rank == selected { theme::TEXT } else { Color32::TRANSPARENT };
            ui.painter().rect(rect.shrink(1.0), 4, fill, Stroke::new(1.5, edge), StrokeKind::Middle);
            let ink = if fill.intensity() > 0.5 { theme::NIGHT } else { theme::TEXT };
            mark(ui.painter(), rect.center(), Align2::CENTER_CENTER, rank + 1, 10.5, ink);
        }
    }
}
