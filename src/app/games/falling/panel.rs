//! The overlay's panel in a falling game or its lab: the shared part, the game's own, and the buttons.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Ui};

use super::live::play_advice;
use super::{Adviser, Falling};
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, bold, text_scale};
use crate::app::overlay::{Overlay, plot};
use crate::app::play::Session;
use crate::app::widgets::{Button, Gui, caption, foot, from_right, page, row, write_in};
use crate::locale::{Message, ToMessage, msg};

/// What the panel's buttons ask of the game or the lab.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Request {
    Step,
    PlayLine,
    OtherBoard,
}

/// What differs between a game and the lab.
pub(super) struct Setting {
    /// The sentence while there is no answer.
    pub excuse: Message,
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
        excuse: G::WAITING.to_message(),
        can_step: session.may_play_for(seat) || session.people() == 0,
        can_play_line: session.may_play_for(seat),
        has_other_board: session.titles.len() > 1,
    };
    match panel.show(&setting) {
        Some(Request::OtherBoard) => {
            session.observed = 1 - seat;
            panel.adviser.turn_to_seat(1 - seat, session.level(1 - seat));
        }
        Some(request) => play_advice(&mut session, &panel.adviser, &panel.overlay, request == Request::PlayLine),
        None => {}
    }
}

impl<G: Falling> Panel<'_, '_, G> {
    pub fn show(&mut self, setting: &Setting) -> Option<Request> {
        let Self { gui, adviser, overlay, art } = self;
        let ui = &mut overlay.panel(gui)?;
        let selected = adviser.insight.as_ref().and_then(|insight| overlay.selected(insight)).map(|(rank, _)| rank);
        let request = foot(ui, |ui| show_buttons(ui, overlay, setting, selected.is_some()));
        let mut level = adviser.level;
        page(ui, "insight", |ui| {
            overlay.heading(ui, &mut level);
            overlay.explain(ui, adviser.insight.as_ref(), &setting.excuse);
            if let Some(rank) = selected {
                G::show_insight(ui, adviser, overlay, art, rank);
            }
        });
        if level != adviser.level {
            adviser.choose(level);
        }
        request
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
        offer(
            msg!("overlay-play-move"),
            setting.can_step && has_moves,
            msg!("common-play-selected-move"),
            Request::Step,
        );
        let help = msg!("falling-play-expected-line");
        offer(msg!("falling-play-line"), setting.can_play_line && has_moves, help, Request::PlayLine);
        if setting.has_other_board {
            offer(msg!("falling-swap-side"), true, msg!("falling-think-about-other"), Request::OtherBoard);
        }
        from_right(ui, |ui| overlay.tuning_button(ui));
    });
    request
}

/// The name over a picture in the panel. Gives the room under it.
pub fn titled(ui: &Ui, area: egui::Rect, title: Message) -> egui::Rect {
    let (line, rest) = area.split_top_bottom_at_y(area.top() + (22.0 * text_scale(ui.ctx())).round());
    write_in(ui.painter(), line.with_max_y(line.bottom() - 3.0), Align2::LEFT_CENTER, title, bold(Body), theme::DIM);
    rest
}

pub fn score_plot(ui: &Ui, area: egui::Rect, history: &[f32]) {
    plot(ui.painter(), titled(ui, area, msg!("falling-score-by-move")), history);
}

/// A switch for each kind of mark on the board, with its name and help.
pub fn marks_row<'a>(ui: &mut Ui, marks: impl IntoIterator<Item = (Message, &'a mut bool, Message)>) {
    row(ui, 24.0, |ui| {
        caption(ui, msg!("falling-on-the-board"));
        for (name, is_on, help) in marks {
            *is_on ^= Button::new(name).height(22.0).chosen(*is_on).help(help).show(ui);
        }
    });
}
