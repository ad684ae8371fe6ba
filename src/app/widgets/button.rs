//! Buttons, and rows of them of which one is chosen.

use std::fmt::Display;

use bevy_egui::egui::{Align, Color32, Context, CursorIcon, Id, Response, Sense, Ui, WidgetInfo, WidgetType, vec2};

use super::text::wrapped;
use super::{WithHelp, focus_by_default, focus_ring};
use crate::app::base::theme::{self, Body, Large, Small, bold, mix};
use crate::locale::{Message, ToMessage};

const RADIUS: f32 = 9.0;

#[must_use]
pub struct Button {
    text: Message,
    /// What tests know it by, if not its text's key.
    name: Option<String>,
    width: f32,
    height: f32,
    fill: Color32,
    ink: Color32,
    is_enabled: bool,
    is_default: bool,
    is_snug: bool,
    is_lit_by_focus: bool,
    is_chosen: Option<bool>,
    help: Message,
    label: Option<Message>,
}

impl Button {
    pub fn new(text: impl ToMessage) -> Self {
        let (fill, ink) = (theme::BUTTON, theme::TEXT);
        Self {
            text: text.to_message(),
            name: None,
            width: 0.0,
            height: 32.0,
            fill,
            ink,
            is_enabled: true,
            is_default: false,
            is_snug: false,
            is_lit_by_focus: false,
            is_chosen: None,
            help: Message::default(),
            label: None,
        }
    }

    /// Its least width. It grows if its text needs more.
    pub fn width(self, width: f32) -> Self {
        Self { width, ..self }
    }

    pub fn height(self, height: f32) -> Self {
        Self { height, ..self }
    }

    /// With less room around the text.
    pub fn snug(self) -> Self {
        Self { is_snug: true, ..self }
    }

    /// In a menu the accent goes with the focus, so that it always marks what Enter will press.
    pub fn lit_by_focus(self) -> Self {
        Self { is_lit_by_focus: true, ..self }
    }

    pub fn accent(self, is_lit: bool) -> Self {
        if is_lit { Self { fill: theme::ACCENT, ink: theme::NIGHT, ..self } } else { self }
    }

    /// Shows that an option is on, more quietly than the accent.
    pub fn chosen(self, is_chosen: bool) -> Self {
        let (fill, ink) =
            if is_chosen { (mix(theme::PANEL, theme::ACCENT, 0.24), theme::ACCENT) } else { (self.fill, theme::DIM) };
        Self { fill, ink, is_chosen: Some(is_chosen), ..self }
    }

    pub fn warning(self, is_warning: bool) -> Self {
        if is_warning {
            Self { fill: mix(theme::PANEL, theme::WARNING, 0.24), ink: theme::WARNING, ..self }
        } else {
            self
        }
    }

    pub fn quiet(self, is_quiet: bool) -> Self {
        if is_quiet { Self { ink: mix(theme::BUTTON, theme::DIM, 0.6), ..self } } else { self }
    }

    /// The button that has the focus when its screen opens.
    pub fn default_focus(self, is_default: bool) -> Self {
        Self { is_default, ..self }
    }

    pub fn primary(self) -> Self {
        self.lit_by_focus().default_focus(true)
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { is_enabled, ..self }
    }

    pub fn help(self, help: impl ToMessage) -> Self {
        Self { help: help.to_message(), ..self }
    }

    /// What a screen reader says in place of its text, for one that shows only a sign or a picture.
    pub fn label(self, label: impl ToMessage) -> Self {
        Self { label: Some(label.to_message()), ..self }
    }

    /// What tests know it by, for one of several whose texts have the same key.
    pub fn named(self, name: impl Display) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    /// Returns whether it was pressed.
    pub fn show(self, ui: &mut Ui) -> bool {
        let is_enabled = self.is_enabled;
        self.respond(ui).clicked() && is_enabled
    }

    pub fn respond(mut self, ui: &mut Ui) -> Response {
        let font = bold(match self.height {
            ..30.0 => Small,
            ..40.0 => Body,
            _ => Large,
        });
        let (room, padding) =
            (ui.max_rect().width(), if self.is_snug || self.width > 40.0 { 0.45 } else { 0.8 } * self.height.min(34.0));
        let (words, font) = (self.text.to_string(), font.id(ui.ctx()));
        let galley = wrapped(ui.painter(), words, font, Color32::PLACEHOLDER, room - padding, Align::Center);
        let size = vec2(self.width.min(room), self.height).max((galley.size() + vec2(padding, 2.0)).round());
        // A disabled button can still hold the focus, or the last Undo would throw the keys elsewhere.
        let (rect, mut response) = ui.allocate_exact_size(size, Sense::click());
        let is_lit = self.is_lit_by_focus
            && ui.memory(|memory| memory.focused().map_or(self.is_default, |id| id == response.id));
        self = self.accent(is_lit);
        let (fill, ink) = match (self.is_enabled, response.hovered(), response.is_pointer_button_down_on()) {
            (false, ..) => (mix(theme::PANEL, theme::BUTTON, 0.5), mix(theme::PANEL, theme::DIM, 0.5)),
            (_, _, true) => (mix(self.fill, theme::NIGHT, 0.2), self.ink),
            (_, true, _) => (mix(self.fill, theme::TEXT, 0.14), self.ink),
            _ => (self.fill, self.ink),
        };
        ui.painter().rect_filled(rect, RADIUS, fill);
        ui.painter().galley(rect.center() - galley.rect.center().to_vec2(), galley, ink);
        if self.is_default {
            focus_by_default(&response);
        }
        focus_ring(ui, &response, RADIUS);
        super::neighbours::note(&response);
        if self.is_enabled {
            response = response.on_hover_cursor(CursorIcon::PointingHand);
            if response.clicked() {
                ui.data_mut(|data| data.insert_temp(click_id(), true));
            }
        }
        let label = self.label.unwrap_or(self.text);
        response.widget_info(|| WidgetInfo {
            selected: self.is_chosen,
            ..WidgetInfo::labeled(WidgetType::Button, self.is_enabled && response.enabled(), &label)
        });
        super::probe::note(&response, self.name.as_ref().map(|name| name as _), || label);
        response.help(self.help)
    }
}

fn click_id() -> Id {
    Id::new("a button was pressed")
}

/// Whether any button was pressed since the last call, for its sound.
pub fn take_click(context: &Context) -> bool {
    context.data_mut(|data| data.remove_temp(click_id())).unwrap_or(false)
}

/// One small button for each option. Returns whether the choice changed.
pub fn chips<T: PartialEq + Copy>(
    ui: &mut Ui,
    choice: &mut T,
    options: impl IntoIterator<Item = (T, impl ToMessage)>,
) -> bool {
    focused_chips(ui, choice, options, false)
}

/// The same. With `has_focus`, the chosen one takes the focus if nothing has it.
pub fn focused_chips<T: PartialEq + Copy>(
    ui: &mut Ui,
    choice: &mut T,
    options: impl IntoIterator<Item = (T, impl ToMessage)>,
    has_focus: bool,
) -> bool {
    let before = *choice;
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 5.0);
    for (option, text) in options {
        let chip = Button::new(text).width(34.0).height(28.0).chosen(option == before);
        if chip.default_focus(has_focus && option == before).show(ui) {
            *choice = option;
        }
    }
    ui.spacing_mut().item_spacing.x = gap;
    *choice != before
}
