//! Moves egui's focus for keys and gamepads alike.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::egui::{Event, Key, Modifiers};
use bevy_egui::{EguiContext, EguiInput};

use super::devices::Press;
use crate::app::settings::Control;

/// More than a person types ahead, and few enough that a held key stops soon after it is let go.
const MOST_WAITING: usize = 12;

#[derive(Resource, Default)]
pub struct Navigation {
    waiting: VecDeque<(Key, Modifiers)>,
    frames_to_wait: u8,
    /// Only this may repeat: a key still held from play must not run through the results.
    last_pressed: Option<Control>,
}

impl Navigation {
    pub(super) fn offer(&mut self, press: &Press) {
        let key = match press.control {
            Control::Key(KeyCode::ArrowLeft) | Control::Pad(GamepadButton::DPadLeft) => Key::ArrowLeft,
            Control::Key(KeyCode::ArrowRight) | Control::Pad(GamepadButton::DPadRight) => Key::ArrowRight,
            Control::Key(KeyCode::ArrowUp) | Control::Pad(GamepadButton::DPadUp) => Key::ArrowUp,
            Control::Key(KeyCode::ArrowDown) | Control::Pad(GamepadButton::DPadDown) => Key::ArrowDown,
            Control::Key(KeyCode::Enter | KeyCode::NumpadEnter | KeyCode::Space) => Key::Enter,
            Control::Pad(GamepadButton::South) => Key::Enter,
            Control::Key(KeyCode::Tab) => Key::Tab,
            _ => return,
        };
        let may_repeat = key != Key::Enter && self.last_pressed == Some(press.control) && self.waiting.is_empty();
        if (!press.is_repeat || may_repeat) && self.waiting.len() < MOST_WAITING {
            let modifiers = if key == Key::Tab && press.with_shift { Modifiers::SHIFT } else { Modifiers::NONE };
            self.waiting.push_back((key, modifiers));
            self.last_pressed = Some(press.control);
        }
    }
}

/// egui acts on one step a frame, and a new screen needs a few frames to place its focus.
pub fn step_through_menus(
    mut navigation: ResMut<Navigation>,
    seating: Res<super::Seating>,
    mut egui: Single<(&mut EguiInput, &mut EguiContext)>,
) {
    let (input, context) = &mut *egui;
    if seating.is_steering || seating.is_pointing {
        // Despite its name, this drops the focus from any widget.
        context.get_mut().memory_mut(|memory| memory.stop_text_input());
        *navigation = Navigation::default();
    }
    navigation.frames_to_wait = navigation.frames_to_wait.saturating_sub(1);
    if navigation.frames_to_wait == 0
        && let Some((key, modifiers)) = navigation.waiting.pop_front()
    {
        let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
        input.events.extend([event(true), event(false)]);
        navigation.frames_to_wait = if key == Key::Enter { 5 } else { 3 };
    }
}
