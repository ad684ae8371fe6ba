//! Key hints that name the current bindings, on the device that was last used.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Action, Column, UsesGamepad, UsesTouch};
use crate::app::settings::Settings;
use crate::app::widgets::Hint;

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

    pub fn of(&self, actions: &[Action], meaning: &'static str) -> Hint {
        self.in_column(self.column(), actions, meaning)
    }

    pub fn in_column(&self, column: Column, actions: &[Action], meaning: &'static str) -> Hint {
        (self.settings.bindings.names(actions, column), meaning)
    }

    pub fn arrows(&self, meaning: &'static str) -> Hint {
        (["Left", "Up", "Down", "Right"].map(String::from).to_vec(), meaning)
    }

    pub fn camera(&self) -> Hint {
        if self.uses_gamepad.0 {
            (vec!["Right stick".to_owned()], "orbit")
        } else {
            self.of(&[Action::TurnLeft, Action::TurnRight], "turn")
        }
    }

    pub fn confirm(&self, meaning: &'static str) -> Hint {
        self.either("Enter", "A", meaning)
    }

    pub fn back(&self, meaning: &'static str) -> Hint {
        self.either("Esc", "Start", meaning)
    }

    /// A hint that a gamepad has no use for.
    pub fn typed(&self, key: &str, meaning: &'static str) -> Hint {
        (if self.uses_gamepad.0 { Vec::new() } else { vec![key.to_owned()] }, meaning)
    }

    fn either(&self, key: &str, button: &str, meaning: &'static str) -> Hint {
        (vec![if self.uses_gamepad.0 { button } else { key }.to_owned()], meaning)
    }
}
