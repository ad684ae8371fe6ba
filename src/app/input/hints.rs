//! Key hints that name the current bindings, on the device that was last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{UsesGamepad, UsesTouch};
use crate::app::base::Hint;
use crate::app::settings::{Action, Column, Control, Settings};
use crate::locale::{ToMessage, msg};

#[derive(SystemParam)]
pub struct KeyNames<'w> {
    settings: Res<'w, Settings>,
    uses_gamepad: Res<'w, UsesGamepad>,
    uses_touch: Res<'w, UsesTouch>,
}

impl KeyNames<'_> {
    pub fn is_touch(&self) -> bool {
        self.uses_touch.0
    }

    /// The controls of a person who plays alone.
    pub fn column(&self) -> Column {
        if self.uses_gamepad.0 { Column::Gamepad } else { Column::Key }
    }

    pub fn of(&self, actions: &[Action], meaning: impl ToMessage) -> Hint {
        self.in_column(self.column(), actions, meaning)
    }

    pub fn in_column(&self, column: Column, actions: &[Action], meaning: impl ToMessage) -> Hint {
        (self.settings.bindings.names(actions, column), meaning.to_message())
    }

    /// Keys that are the same whatever the bindings are.
    pub fn fixed(&self, keys: &[KeyCode], meaning: impl ToMessage) -> Hint {
        (keys.iter().map(|key| Control::Key(*key).name()).collect(), meaning.to_message())
    }

    pub fn arrows(&self, meaning: impl ToMessage) -> Hint {
        self.fixed(&[KeyCode::ArrowLeft, KeyCode::ArrowUp, KeyCode::ArrowDown, KeyCode::ArrowRight], meaning)
    }

    pub fn camera(&self) -> Hint {
        match self.uses_gamepad.0 {
            true => (vec![msg!("input-right-stick")], msg!("input-orbit")),
            false => self.of(&[Action::TurnLeft, Action::TurnRight], msg!("input-turn")),
        }
    }

    pub fn confirm(&self, meaning: impl ToMessage) -> Hint {
        self.either("Enter", "A", meaning)
    }

    pub fn back(&self, meaning: impl ToMessage) -> Hint {
        self.either("Esc", "Start", meaning)
    }

    /// A hint that a gamepad has no use for. What is printed on a key is not translated.
    pub fn typed(&self, key: impl ToMessage, meaning: impl ToMessage) -> Hint {
        (if self.uses_gamepad.0 { Vec::new() } else { vec![key.to_message()] }, meaning.to_message())
    }

    fn either(&self, key: &str, button: &str, meaning: impl ToMessage) -> Hint {
        (vec![if self.uses_gamepad.0 { button } else { key }.to_message()], meaning.to_message())
    }
}
