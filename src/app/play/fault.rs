//! The card that says what a bot did wrong.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::theme::{self, Body, Heading, Small};
use crate::app::base::{Choice, Layer, go_home};
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, caption, card, heading, modal, paragraph, row};
use crate::game::bot::Fault;
use crate::locale::msg;
use crate::text::shorten;

/// The rest of a position is a press of Copy away.
const SHOWN_OF_A_POSITION: usize = 520;

#[derive(Clone)]
pub struct Stopped {
    pub seat: usize,
    pub fault: Fault,
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(mut gui: Gui, mut choices: MessageWriter<Choice>, mut commands: Commands) {
    let Some(Stopped { seat, fault }) = gui.dialogs.own().cloned() else { return };
    let is_closed = modal(&mut gui, "fault", 700.0, |ui| {
        heading(ui, msg!("bot-fault-title", seat = seat + 1), Heading, theme::DANGER);
        paragraph(ui, msg!("bot-fault-cause", cause = fault.cause), Body, theme::TEXT);
        // With spaces, so that it wraps between its fields.
        let position = shorten(&fault.position.to_string().replace(',', ", "), SHOWN_OF_A_POSITION);
        let parts = [
            (msg!("bot-standard-error"), fault.errors.join("\n")),
            (msg!("bot-last-output"), fault.output),
            (msg!("bot-position"), position),
        ];
        for (name, text) in parts.into_iter().filter(|(_, text)| !text.is_empty()) {
            caption(ui, name);
            card(ui, theme::WELL, 0.0, |ui| paragraph(ui, text, Small, theme::MIST));
        }
        row(ui, 38.0, |ui| {
            let button = |text| Button::new(text).height(38.0).lit_by_focus();
            let restart = button(msg!("play-restart")).help(msg!("bot-restart")).default_focus(true);
            choices.write_batch(restart.show(ui).then_some(Choice::Retry));
            if button(msg!("bot-copy-position")).show(ui) {
                commands.queue(sharing::copy(fault.position.to_string(), msg!("bot-copied-position")));
            }
            let is_closed = button(msg!("play-look-around")).show(ui);
            if button(msg!("common-home")).show(ui) {
                commands.queue(go_home);
            }
            is_closed
        })
    });
    if is_closed {
        gui.dialogs.close();
    }
}
