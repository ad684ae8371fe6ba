//! The overlay's panel in a falling game or its lab: the shared part, the game's own, and the buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use super::flow::play_advice;
use super::{Adviser, Falling, Session};
use crate::app::art::Art;
use crate::app::overlay::{Overlay, plot};
use crate::app::theme::{self, bold};
use crate::app::widgets::{Button, Gui, caption, from_right, page, row, write};

/// What the panel's buttons ask of the game or the lab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    Step,
    PlayLine,
    OtherBoard,
}

/// What differs between a game and the lab.
pub(super) struct Setting<'a> {
    /// The sentence while there is no answer.
    pub excuse: &'a str,
    pub can_step: bool,
    pub can_play_line: bool,
    pub has_other_board: bool,
}

#[derive(SystemParam)]
pub(super) struct Panel<'w, 's, G: Falling> {
    gui: Gui<'w, 's>,
    pub adviser: ResMut<'w, Adviser<G>>,
    pub overlay: ResMut<'w, Overlay>,
    art: Res<'w, Art>,
}

pub(super) fn show_in_game<G: Falling>(mut panel: Panel<G>, mut session: ResMut<Session<G>>) {
    let seat = panel.adviser.seat;
    let setting = Setting {
        excuse: &format!("The AI starts to think when a {} appears.", G::PIECE),
        can_step: session.may_play_for(seat) || session.people() == 0,
        can_play_line: session.may_play_for(seat),
        has_other_board: session.seats.len() > 1,
    };
    match panel.show(&setting) {
        Some(Request::OtherBoard) => panel.adviser.turn_to_seat(1 - seat, session.plan.players[1 - seat]),
        Some(request) => play_advice(&mut session, &panel.adviser, &panel.overlay, request == Request::PlayLine),
        None => {}
    }
}

impl<G: Falling> Panel<'_, '_, G> {
    pub fn show(&mut self, setting: &Setting) -> Option<Request> {
        let Self { gui, adviser, overlay, art } = self;
        let mut level = adviser.level;
        let ui = &mut overlay.panel(gui, &mut level)?;
        if level != adviser.level {
            adviser.choose(level);
        }
        let selected = adviser.insight.as_ref().and_then(|insight| overlay.selected(insight)).map(|(rank, _)| rank);
        let bottom = ui.max_rect().with_min_y(ui.max_rect().bottom() - 29.0);
        page(ui, "insight", 35.0, |ui| {
            overlay.explain(ui, adviser.insight.as_ref(), setting.excuse);
            if let Some(rank) = selected {
                G::show_insight(ui, adviser, overlay, art, rank);
            }
        });
        show_buttons(&mut gui.region("overlay buttons", bottom), overlay, setting, selected.is_some())
    }
}

fn show_buttons(ui: &mut Ui, overlay: &mut Overlay, setting: &Setting, has_moves: bool) -> Option<Request> {
    let mut request = None;
    ui.spacing_mut().item_spacing.x = 6.0;
    row(ui, 29.0, |ui| {
        let mut offer = |text, is_enabled, help, meaning| {
            let button = Button::new(text).height(29.0).snug().enabled(is_enabled).help(help);
            request = button.show(ui).then_some(meaning).or(request);
        };
        offer("Play move", setting.can_step && has_moves, "Play the selected move", Request::Step);
        let help = "Play the expected line as far as its pieces are known";
        offer("Play line", setting.can_play_line && has_moves, help, Request::PlayLine);
        if setting.has_other_board {
            offer("Swap side", true, "Think about the other player’s board", Request::OtherBoard);
        }
        from_right(ui, |ui| overlay.tuning_button(ui));
    });
    request
}

pub fn score_plot(ui: &Ui, area: egui::Rect, history: &[f32]) {
    write(ui.painter(), area.left_top(), Align2::LEFT_TOP, "Score by move", bold(13.5), theme::DIM);
    plot(ui.painter(), area.with_min_y(area.top() + 22.0), history);
}

/// A switch for each kind of mark on the board, with its name and help.
pub fn marks_row<const N: usize>(ui: &mut Ui, marks: [(&str, &mut bool, &str); N]) {
    row(ui, 24.0, |ui| {
        caption(ui, "On the board");
        for (name, is_on, help) in marks {
            *is_on ^= Button::new(name).height(22.0).chosen(*is_on).help(help).show(ui);
        }
    });
}
