//! The overlay's panel for pairs: the shared part, then the expected line and the heat map.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Color32, Sense, Stroke, StrokeKind, Ui, vec2};

use super::adviser::Adviser;
use super::flow::play_advice;
use super::session::Session;
use super::view::heat_colour;
use crate::app::Layer;
use crate::app::art::{Art, Tile};
use crate::app::overlay::{Insight, Overlay, plot};
use crate::app::theme::{self, bold, fade, regular};
use crate::app::widgets::{Button, Gui, caption, from_right, row, write};
use crate::pairs::ai::Move;
use crate::pairs::{Placement, Rotation, WIDTH};
use crate::text::rounded;

/// What the panel's buttons ask of the game or the lab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Request {
    Step,
    PlayLine,
    OtherBoard,
}

/// What differs between a game and the lab.
pub struct Setting<'a> {
    /// The sentence while there is no answer.
    pub excuse: &'a str,
    pub can_step: bool,
    pub can_play_line: bool,
    pub has_other_board: bool,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_in_game.run_if(resource_exists::<Session>).in_set(Layer::Panel));
}

fn show_in_game(
    mut gui: Gui,
    mut session: ResMut<Session>,
    mut adviser: ResMut<Adviser>,
    mut overlay: ResMut<Overlay>,
    art: Res<Art>,
) {
    let seat = adviser.seat;
    let setting = Setting {
        excuse: "The AI starts to think when a pair appears.",
        can_step: session.may_play_for(seat) || session.people() == 0,
        can_play_line: session.may_play_for(seat),
        has_other_board: session.seats.len() > 1,
    };
    match show(&mut gui, &mut adviser, &mut overlay, &art, &setting) {
        Some(Request::OtherBoard) => adviser.turn_to_seat(1 - seat, session.plan.players[1 - seat]),
        Some(request) => play_advice(&mut session, &adviser, &overlay, request == Request::PlayLine),
        None => {}
    }
}

pub fn show(
    gui: &mut Gui,
    adviser: &mut Adviser,
    overlay: &mut Overlay,
    art: &Art,
    setting: &Setting,
) -> Option<Request> {
    let mut level = adviser.level;
    let ui = &mut overlay.panel(gui, &mut level)?;
    if level != adviser.level {
        adviser.choose(level);
    }
    let Adviser { insight, history, shows_groups, shows_heat, line_shown, .. } = adviser;
    let selected = insight.as_ref().and_then(|insight| overlay.selected(insight));
    overlay.explain(ui, insight.as_ref(), setting.excuse);
    if let (Some(insight), Some((rank, candidate))) = (&*insight, selected) {
        *line_shown = show_line(ui, art, &[&[candidate.action], &candidate.line[..]].concat());
        let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 92.0), Sense::hover());
        let (left, right) = area.split_left_right_at_x(area.left() + 196.0);
        show_heat_map(ui, left, overlay, insight, rank);
        write(ui.painter(), right.left_top(), Align2::LEFT_TOP, "Score by move", bold(13.5), theme::DIM);
        plot(ui.painter(), right.with_min_y(right.top() + 22.0), history);
        row(ui, 24.0, |ui| {
            caption(ui, "On the board");
            let toggle = |text, is_on, help| Button::new(text).height(22.0).chosen(is_on).help(help);
            *shows_groups ^=
                toggle("Groups", *shows_groups, "Mark each group that breadth-first search finds, with its size")
                    .show(ui);
            *shows_heat ^=
                toggle("Heat map", *shows_heat, "Colour each landing cell by the best move that fills it").show(ui);
        });
    }
    let has_moves = selected.is_some();
    let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - 29.0);
    show_buttons(&mut gui.region("overlay buttons", bottom), overlay, setting, has_moves)
}

fn show_buttons(ui: &mut Ui, overlay: &mut Overlay, setting: &Setting, has_moves: bool) -> Option<Request> {
    let mut request = None;
    ui.spacing_mut().item_spacing.x = 6.0;
    row(ui, 29.0, |ui| {
        let mut offer = |text, is_enabled, help, meaning| {
            request = Button::new(text)
                .height(29.0)
                .snug()
                .enabled(is_enabled)
                .help(help)
                .show(ui)
                .then_some(meaning)
                .or(request);
        };
        offer("Play move", setting.can_step && has_moves, "Play the selected move", Request::Step);
        offer(
            "Play line",
            setting.can_play_line && has_moves,
            "Play the expected line as far as its pairs are known",
            Request::PlayLine,
        );
        if setting.has_other_board {
            offer("Swap side", true, "Think about the other player’s field", Request::OtherBoard);
        }
        from_right(ui, |ui| overlay.tuning_button(ui));
    });
    request
}

/// Gives the number of moves up to the one under the pointer.
fn show_line(ui: &mut Ui, art: &Art, line: &[Move]) -> usize {
    caption(ui, "Expected line")
        .on_hover_text("Each pair as it would be turned, over its column. Faded pairs are guesses, and a gold frame marks one that clears.");
    let (strip, _) = ui.allocate_exact_size(vec2(ui.available_width(), 45.0), Sense::hover());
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
        let column = (step.placement.column() + 1).to_string();
        write(
            ui.painter(),
            rect.center_bottom() - vec2(0.0, 8.0),
            Align2::CENTER_CENTER,
            &column,
            bold(11.0),
            theme::DIM,
        );
        if response.hovered() {
            shown = index + 1;
            let firing = if step.chain > 0 {
                format!(": a chain of {} for {} points", step.chain, rounded(step.points.into()))
            } else {
                String::new()
            };
            response.on_hover_text(format!(
                "{}{firing}{}",
                step.placement,
                if step.guessed { " (a guessed pair)" } else { "" }
            ));
        }
    }
    shown
}

/// A cell for each column and rotation, with the rank of that move.
fn show_heat_map(ui: &mut Ui, area: egui::Rect, overlay: &mut Overlay, insight: &Insight<Move>, selected: usize) {
    const CELL: egui::Vec2 = vec2(22.0, 17.5);
    let moves = &insight.ranked.moves;
    let corner = area.min + vec2(50.0, 22.0);
    write(ui.painter(), area.min, Align2::LEFT_TOP, "Rank", bold(13.5), theme::DIM);
    for x in 0..WIDTH {
        write(
            ui.painter(),
            corner + vec2((x as f32 + 0.5) * CELL.x, -2.0),
            Align2::CENTER_BOTTOM,
            &(x + 1).to_string(),
            regular(12.0),
            theme::DIM,
        );
    }
    for (y, rotation) in Rotation::ALL.into_iter().enumerate() {
        let start = corner + vec2(-50.0, (y as f32 + 0.5) * CELL.y);
        write(ui.painter(), start, Align2::LEFT_CENTER, rotation.name(), regular(12.0), theme::DIM);
        for x in 0..WIDTH {
            let rect = egui::Rect::from_min_size(corner + vec2(x as f32, y as f32) * CELL, CELL);
            let is_here = |step: &Move| {
                let mirror = (step.pair.axis == step.pair.partner).then(|| step.placement.swapped());
                Placement::new(x, rotation).is_some_and(|here| here == step.placement || Some(here) == mirror)
            };
            let Some(rank) = moves.iter().position(|candidate| is_here(&candidate.action)) else {
                ui.painter().rect_filled(rect.shrink(1.0), 4, fade(theme::WELL, 0.5));
                continue;
            };
            // Not for the keys, which reach every move in the list.
            overlay.offer(&ui.interact(rect, ui.id().with(("heat", x, y)), Sense::CLICK), rank);
            let fill = heat_colour(moves, rank);
            let edge = if rank == selected { theme::TEXT } else { Color32::TRANSPARENT };
            ui.painter().rect(rect.shrink(1.0), 4, fill, Stroke::new(1.5, edge), StrokeKind::Middle);
            let ink = if fill.intensity() > 0.5 { theme::NIGHT } else { theme::TEXT };
            write(ui.painter(), rect.center(), Align2::CENTER_CENTER, &(rank + 1).to_string(), bold(10.5), ink);
        }
    }
}
