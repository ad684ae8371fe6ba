//! One list of this frame's presses and releases, from the keyboard and every gamepad.

use std::collections::HashSet;

use bevy::input::gamepad::{GamepadButtonStateChangedEvent, GamepadConnectionEvent};
use bevy::input::keyboard::{Key, KeyboardFocusLost, KeyboardInput};
use bevy::prelude::*;

use super::UsesGamepad;
use crate::app::settings::Control;

/// A stick presses a direction past the first, and lets go inside the second.
const STICK_THRESHOLDS: (f32, f32) = (0.6, 0.4);

/// One key, or one button of one gamepad.
pub type Source = (Control, Option<Entity>);

#[derive(Clone, Copy, Debug)]
pub struct Press {
    pub control: Control,
    pub pad: Option<Entity>,
    /// Whose gamepad it is when two play. A lone gamepad is the right player's.
    pub pad_seat: usize,
    pub is_down: bool,
    /// From the system's own key repeat.
    pub is_repeat: bool,
    /// What the key types on the player's layout.
    pub letter: Option<char>,
    pub with_command: bool,
    pub with_shift: bool,
}

impl Press {
    fn new((control, pad): Source, is_down: bool) -> Self {
        Self {
            control,
            pad,
            pad_seat: 0,
            is_down,
            is_repeat: false,
            letter: None,
            with_command: false,
            with_shift: false,
        }
    }

    pub fn source(&self) -> Source {
        (self.control, self.pad)
    }

    pub fn is_fresh(&self) -> bool {
        self.is_down && !self.is_repeat
    }
}

#[derive(Resource, Default)]
pub struct Presses(pub Vec<Press>);

#[derive(Default)]
pub struct Held {
    sources: HashSet<Source>,
    sticks: HashSet<(Entity, GamepadButton)>,
}

impl Held {
    fn any(&self, keys: &[KeyCode]) -> bool {
        keys.iter().any(|key| self.sources.contains(&(Control::Key(*key), None)))
    }

    fn note(&mut self, press: Press) -> Press {
        if press.is_down {
            self.sources.insert(press.source());
        } else {
            self.sources.remove(&press.source());
        }
        press
    }
}

#[derive(bevy::ecs::system::SystemParam)]
pub struct Devices<'w, 's> {
    keys: MessageReader<'w, 's, KeyboardInput>,
    focus_losses: MessageReader<'w, 's, KeyboardFocusLost>,
    buttons: MessageReader<'w, 's, GamepadButtonStateChangedEvent>,
    connections: MessageReader<'w, 's, GamepadConnectionEvent>,
    pads: Query<'w, 's, (Entity, &'static Gamepad)>,
}

pub fn gather_presses(
    mut devices: Devices,
    mut held: Local<Held>,
    mut presses: ResMut<Presses>,
    mut uses_gamepad: ResMut<UsesGamepad>,
) {
    use KeyCode::{ControlLeft, ControlRight, ShiftLeft, ShiftRight, SuperLeft, SuperRight};
    presses.0.clear();
    for key in devices.keys.read() {
        let press = Press {
            is_repeat: key.repeat,
            letter: letter(key),
            with_command: held.any(&[ControlLeft, ControlRight, SuperLeft, SuperRight]),
            with_shift: held.any(&[ShiftLeft, ShiftRight]),
            ..Press::new((Control::Key(key.key_code), None), key.state.is_pressed())
        };
        presses.0.push(held.note(press));
    }

    let mut pads: Vec<Entity> = devices.pads.iter().map(|(entity, _)| entity).collect();
    pads.sort_by_key(|pad| pad.index());
    let mut changes: Vec<_> =
        devices.buttons.read().map(|change| (change.entity, change.button, change.state.is_pressed())).collect();
    changes.extend(devices.pads.iter().flat_map(|(entity, pad)| stick_changes(entity, pad.left_stick(), &mut held)));
    for (pad, button, is_down) in changes {
        let pad_seat = usize::from(pads.len() == 1 || pads.first() != Some(&pad));
        presses.0.push(held.note(Press { pad_seat, ..Press::new((Control::Pad(button), Some(pad)), is_down) }));
    }

    // What is held as the window loses focus, or as a gamepad is unplugged, never reports its release.
    let mut gone: Vec<Option<Entity>> = devices.focus_losses.read().map(|_| None).collect();
    gone.extend(devices.connections.read().filter(|change| change.disconnected()).map(|change| Some(change.gamepad)));
    presses.0.extend(held.sources.extract_if(|(_, pad)| gone.contains(pad)).map(|source| Press::new(source, false)));

    if let Some(press) = presses.0.iter().rfind(|press| press.is_down) {
        uses_gamepad.0 = press.pad.is_some();
    }
}

/// On a layout without Latin letters, the key's place stands in, so that Ctrl+V still pastes.
fn letter(key: &KeyboardInput) -> Option<char> {
    let typed = match &key.logical_key {
        Key::Character(text) => text.chars().next().filter(|letter| letter.is_ascii_alphanumeric() || *letter == '/'),
        _ => None,
    };
    let by_place = || Control::Key(key.key_code).name().to_string().parse().ok();
    typed.or_else(by_place).map(|letter: char| letter.to_ascii_lowercase())
}

/// The left stick works as a second D-pad.
fn stick_changes(pad: Entity, stick: Vec2, held: &mut Held) -> Vec<(Entity, GamepadButton, bool)> {
    use GamepadButton::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let tilts = [(DPadLeft, -stick.x), (DPadRight, stick.x), (DPadUp, stick.y), (DPadDown, -stick.y)];
    let change = |(button, tilt): (GamepadButton, f32)| {
        let is_pressed = tilt > STICK_THRESHOLDS.0 && held.sticks.insert((pad, button));
        let is_released = tilt < STICK_THRESHOLDS.1 && held.sticks.remove(&(pad, button));
        (is_pressed || is_released).then_some((pad, button, is_pressed))
    };
    tilts.into_iter().filter_map(change).collect()
}
