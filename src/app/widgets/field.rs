//! A line of text to type.

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{self, Align, EventFilter, Key, Modifiers, Response, Stroke, TextEdit, Ui, vec2};

use crate::app::base::theme::{self, Body, regular, text_scale};
use crate::app::platform;
use crate::locale::ToMessage;

const MOST_CHARACTERS: usize = 500;

pub fn text_field(ui: &mut Ui, text: &mut String, hint: impl ToMessage, width: f32) -> Response {
    let (hint, scale) = (hint.to_message(), text_scale(ui.ctx()));
    let frame = egui::Frame::new().fill(theme::WELL).stroke(Stroke::new(1.0, theme::LINE)).corner_radius(8);
    let field = TextEdit::singleline(text)
        .frame(frame.inner_margin(vec2(9.0, 4.0)))
        .font(regular(Body).id(ui.ctx()))
        .hint_text(hint.to_string())
        .char_limit(MOST_CHARACTERS)
        .vertical_align(Align::Center)
        // Up and down go on to the next row.
        .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() });
    // Never so narrow that its hint is cut short.
    let least = (super::text_width(ui.painter(), &hint, regular(Body)) + 24.0).min(ui.max_rect().width());
    let width = width.min(ui.available_size_before_wrap().x.max(150.0)).max(least);
    let mut response = ui.add_sized(vec2(width, 10.0 + 18.0 * scale), field);
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_label(hint.to_string());
        node.add_action(Action::SetValue);
    });
    let tapped = response.clicked().then(|| platform::ask_for_text(&hint.to_string(), text)).flatten();
    if tapped.is_some() {
        response.surrender_focus();
    }
    let set = ui.input(|input| input.accesskit_action_requests(response.id, Action::SetValue).last()?.data.clone());
    if let Some(typed) = tapped.or(if let Some(ActionData::Value(set)) = set { Some(set.into()) } else { None }) {
        *text = typed.chars().take(MOST_CHARACTERS).collect();
        response.mark_changed();
    }
    super::focus_ring(ui, &response, 8.0);
    super::probe::note(&response, None, || hint);
    response
}

/// Whether Enter was pressed in a field. It takes the key, which would otherwise press the button that gets the focus next.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}
