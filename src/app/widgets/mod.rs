//! The pieces that every menu and panel is made of. Each works by mouse, keys and gamepad, has a role and a label for
//! screen readers, and takes the room that its words need.

mod bubble;
mod button;
mod field;
mod fonts;
mod gui;
mod keycap;
mod layout;
mod moments;
mod neighbours;
pub mod probe;
mod reader;
mod slider;
mod speech;
mod table;
mod text;

pub use bubble::bubble;
pub use button::{Button, chips, focused_chips, take_click};
pub use field::{is_entered, text_field};
#[cfg(test)]
pub use fonts::FontFolders;
pub use gui::{Aside, Gui, docked_card, modal, title_row};
pub use keycap::{gesture, hints, hints_in};
pub use layout::{
    card, entry, even_width, foot, from_right, is_narrow, named_row, note, option_row, page, row, scrolling, share,
    strip,
};
pub use moments::{CONFETTI_SECONDS, CallOut, confetti};
#[cfg(target_arch = "wasm32")]
pub use reader::Reading;
pub use slider::{slider, slider_response, stepper};
pub use speech::{Spoken, announce, is_read, spoken_button, tell};
pub use table::{Cell, Table};
pub use text::{
    banner, caption, heading, label, legend, mark, one_line, paragraph, tag, text_width, write_at, write_in,
};

use std::fmt::Display;

use bevy::prelude::{App, IntoScheduleConfigs};
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Response, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType};

use crate::app::base::Layer;
use crate::app::base::theme::{self, Body};
use crate::locale::{Message, ToMessage};

pub fn plugin(app: &mut App) {
    app.add_plugins((fonts::plugin, gui::plugin, reader::plugin))
        .add_systems(EguiPrimaryContextPass, neighbours::follow_arrows.after(Layer::Notice));
}

/// Gives a widget of our own its role and its label. Tests know it by the label's key.
pub fn describe(response: &Response, role: WidgetType, label: impl ToMessage) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), label.to_message()));
    if response.sense.interactive() {
        probe::note(response, None, || label.to_message());
    }
}

/// The same for one of many that are alike, such as a board's cells. Tests know it by `name`.
pub fn describe_as(response: &Response, name: impl Display, role: WidgetType, label: impl Fn() -> Message) {
    response.widget_info(|| WidgetInfo::labeled(role, response.enabled(), label()));
    probe::note(response, Some(&name), label);
}

/// A widget that can explain itself.
pub trait WithHelp {
    /// Shows `help` while the pointer is on it.
    fn help(self, help: impl ToMessage) -> Self;
}

impl WithHelp for Response {
    fn help(self, help: impl ToMessage) -> Self {
        self.ctx.accesskit_node_builder(self.id, |node| {
            let help = help.to_message();
            if !help.is_empty() {
                node.set_description(help.to_string());
            }
        });
        let help = self.contains_pointer().then(|| help.to_message()).filter(|help| !help.is_empty());
        help.into_iter()
            .fold(self, |response, help| response.on_hover_ui(|ui| _ = paragraph(ui, help, Body, theme::TEXT)))
    }
}

/// Marks the widget that keys and gamepads act on.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if ui.memory(|memory| memory.has_focus(response.id)) {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            radius + 1.5,
            Stroke::new(2.0, theme::TEXT),
            StrokeKind::Outside,
        );
    }
}

/// Gives this widget the focus if nothing has it, so that Enter always does something.
pub fn focus_by_default(response: &Response) {
    if response.enabled() && response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
