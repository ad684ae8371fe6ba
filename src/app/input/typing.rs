//! While a text field has the focus, keys type into it and do nothing else.

use bevy::input::keyboard::KeyboardInput;
use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};
use bevy_egui::{EguiClipboard, EguiContext, EguiInput};

use super::devices::{Press, Presses};
use crate::app::platform::IS_BROWSER;
use crate::app::settings::Control;

pub fn type_text(
    mut keys: MessageReader<KeyboardInput>,
    (mut input_method, mut is_composing): (MessageReader<Ime>, Local<bool>),
    mut presses: ResMut<Presses>,
    mut clipboard: ResMut<EguiClipboard>,
    mut egui: Single<(&mut EguiInput, &mut EguiContext)>,
) {
    let (input, context) = &mut *egui;
    let was_composing = *is_composing;
    for news in input_method.read() {
        *is_composing = matches!(news, Ime::Preedit { value, .. } if !value.is_empty());
    }
    *is_composing &= context.get_mut().text_edit_focused();
    if was_composing || *is_composing {
        // Enter, Backspace and the arrows are the input method's, though some systems pass them on too.
        presses.0.retain(|press| !press.is_down);
        return keys.clear();
    } else if !context.get_mut().text_edit_focused() {
        return keys.clear();
    }
    // The presses begin with one for each of these messages, in their order.
    let mut texts = keys.read().map(|key| key.text.as_deref().filter(|text| !text.contains(char::is_control)));
    presses.0.retain(|press| {
        let text = texts.next().flatten();
        let event = match (editing_key(press), text) {
            // In a browser, the clipboard's own events reach the field.
            _ if !press.is_down || (IS_BROWSER && press.with_command && press.letter == Some('v')) => None,
            _ if press.with_command && press.letter == Some('v') => {
                Some(Event::Paste(clipboard.get_text().unwrap_or_default()))
            }
            _ if press.with_command && press.letter == Some('c') => Some(Event::Copy),
            (Some(key), _) => {
                let modifiers = Modifiers {
                    command: press.with_command,
                    ctrl: press.with_command,
                    shift: press.with_shift,
                    ..Modifiers::NONE
                };
                let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
                input.events.push(event(true));
                Some(event(false))
            }
            (None, text) => text.filter(|_| !press.with_command).map(|text| Event::Text(text.to_owned())),
        };
        let is_for_the_screen = event.is_none();
        input.events.extend(event);
        is_for_the_screen
    });
}

fn editing_key(press: &Press) -> Option<Key> {
    Some(match press.control {
        Control::Key(KeyCode::Backspace) => Key::Backspace,
        Control::Key(KeyCode::Delete) => Key::Delete,
        Control::Key(KeyCode::ArrowLeft) => Key::ArrowLeft,
        Control::Key(KeyCode::ArrowRight) => Key::ArrowRight,
        Control::Key(KeyCode::Home) => Key::Home,
        Control::Key(KeyCode::End) => Key::End,
        // It leaves the field, and only a second one leaves the screen.
        Control::Key(KeyCode::Escape) => Key::Escape,
        _ if press.with_command && press.letter == Some('a') => Key::A,
        _ if press.with_command && press.letter == Some('z') => Key::Z,
        _ => return None,
    })
}
