//! A line of text to type.

use bevy_egui::egui::{self, Align, EventFilter, Key, Modifiers, Response, Stroke, TextEdit, Ui, vec2};

use crate::app::platform;
use crate::app::theme::{self, regular};

const MOST_CHARACTERS: usize = 500;

pub fn text_field(ui: &mut Ui, text: &mut String, hint: &str, width: f32) -> Response {
    let frame = egui::Frame::new().fill(theme::WELL).stroke(Stroke::new(1.0, theme::LINE)).corner_radius(8);
    let field = TextEdit::singleline(text)
        .frame(frame.inner_margin(vec2(9.0, 4.0)))
        .font(regular(14.0))
        .hint_text(hint.to_owned())
        .char_limit(MOST_CHARACTERS)
        .vertical_align(Align::Center)
        // Up and down go on to the next row.
        .event_filter(EventFilter { horizontal_arrows: true, ..EventFilter::default() });
    let mut response = ui.add_sized(vec2(width.min(ui.available_size_before_wrap().x.max(150.0)), 28.0), field);
    if let Some(typed) = response.clicked().then(|| platform::ask_for_text(hint, text)).flatten() {
        *text = typed.chars().take(MOST_CHARACTERS).collect();
        response.mark_changed();
        response.surrender_focus();
    }
    super::focus_ring(ui, &response, 8.0);
    crate::app::probe::note_button(ui, hint, &response);
    response
}

/// Whether Enter was pressed in a field. It takes the key, which would otherwise press the button that gets the focus next.
pub fn is_entered(ui: &Ui, field: &Response) -> bool {
    field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter))
}
