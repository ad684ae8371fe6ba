//! Which key or gamepad button does what.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::falling::Buttons;
use crate::locale::{Message, ToMessage, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Left,
    Right,
    Drop,
    TurnLeft,
    TurnRight,
    Insight,
    Freeze,
    Step,
    Slower,
    Faster,
    Details,
}

impl Action {
    pub const ALL: [Self; 11] = {
        use Action::*;
        [Left, Right, Drop, TurnLeft, TurnRight, Insight, Freeze, Step, Slower, Faster, Details]
    };

    pub fn title(self) -> Message {
        match self {
            Self::Left => msg!("action-move-left"),
            Self::Right => msg!("action-move-right"),
            Self::Drop => msg!("action-drop"),
            Self::TurnLeft => msg!("action-turn-left"),
            Self::TurnRight => msg!("action-turn-right"),
            Self::Insight => msg!("common-ai-insight"),
            Self::Freeze => msg!("action-freeze"),
            Self::Step => msg!("action-one-move"),
            Self::Slower => msg!("action-slower"),
            Self::Faster => msg!("action-faster"),
            Self::Details => msg!("action-details"),
        }
    }

    /// The game's button, if this action is one.
    pub fn button(self) -> Option<Buttons> {
        let buttons = [Buttons::LEFT, Buttons::RIGHT, Buttons::DOWN, Buttons::ANTICLOCKWISE, Buttons::CLOCKWISE];
        buttons.get(self as usize).copied()
    }
}

/// A key, by its place on the keyboard, or a gamepad button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Control {
    Key(KeyCode),
    Pad(GamepadButton),
}

impl Control {
    /// These always pause or go back, and so cannot be bound.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Key(KeyCode::Escape) | Self::Pad(GamepadButton::Start))
    }

    /// As printed on a US keyboard or an Xbox gamepad.
    pub fn name(self) -> Message {
        match self {
            Self::Key(KeyCode::ArrowLeft) | Self::Pad(GamepadButton::DPadLeft) => msg!("key-left"),
            Self::Key(KeyCode::ArrowRight) | Self::Pad(GamepadButton::DPadRight) => msg!("key-right"),
            Self::Key(KeyCode::ArrowUp) | Self::Pad(GamepadButton::DPadUp) => msg!("key-up"),
            Self::Key(KeyCode::ArrowDown) | Self::Pad(GamepadButton::DPadDown) => msg!("key-down"),
            _ => self.printed().to_message(),
        }
    }

    fn printed(self) -> String {
        const PRINTED: [(&str, &str); 25] = [
            ("Comma", ","),
            ("Period", "."),
            ("Slash", "/"),
            ("Backslash", "\\"),
            ("Semicolon", ";"),
            ("Quote", "'"),
            ("Backquote", "`"),
            ("BracketLeft", "["),
            ("BracketRight", "]"),
            ("Minus", "−"),
            ("Equal", "="),
            ("Escape", "Esc"),
            ("ShiftLeft", "L Shift"),
            ("ShiftRight", "R Shift"),
            ("ControlLeft", "L Ctrl"),
            ("ControlRight", "R Ctrl"),
            ("South", "A"),
            ("East", "B"),
            ("West", "X"),
            ("North", "Y"),
            ("LeftTrigger", "LB"),
            ("RightTrigger", "RB"),
            ("LeftTrigger2", "LT"),
            ("RightTrigger2", "RT"),
            ("Select", "Back"),
        ];
        let code = match self {
            Self::Key(key) => format!("{key:?}"),
            Self::Pad(button) => format!("{button:?}"),
        };
        let printed = PRINTED.iter().find(|(known, _)| *known == code).map(|(_, printed)| *printed);
        let bare = ["Key", "Digit", "Arrow", "DPad"].iter().find_map(|prefix| code.strip_prefix(prefix));
        crate::text::shorten(&printed.or(bare).unwrap_or(&code).replace("Numpad", "Num "), 11)
    }
}

/// One set of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Column {
    Key,
    SpareKey,
    LeftPlayer,
    RightPlayer,
    Gamepad,
}

impl Column {
    pub const ALL: [Self; 5] = [Self::Key, Self::SpareKey, Self::LeftPlayer, Self::RightPlayer, Self::Gamepad];

    pub fn title(self) -> Message {
        match self {
            Self::Key => msg!("controls-key"),
            Self::SpareKey => msg!("controls-second-key"),
            Self::LeftPlayer => msg!("controls-left-player"),
            Self::RightPlayer => msg!("controls-right-player"),
            Self::Gamepad => msg!("controls-gamepad"),
        }
    }

    pub fn takes(self, control: Control) -> bool {
        (self == Self::Gamepad) == matches!(control, Control::Pad(_))
    }

    /// Only the game's buttons differ between two players.
    pub fn applies_to(self, action: Action) -> bool {
        action.button().is_some() || !self.is_split()
    }

    fn is_split(self) -> bool {
        matches!(self, Self::LeftPlayer | Self::RightPlayer)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Binding {
    key: Option<KeyCode>,
    second_key: Option<KeyCode>,
    left_player: Option<KeyCode>,
    right_player: Option<KeyCode>,
    gamepad: Option<GamepadButton>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "BTreeMap<Action, Binding>", into = "BTreeMap<Action, Binding>")]
pub struct Bindings([Binding; Action::ALL.len()]);

impl Default for Bindings {
    fn default() -> Self {
        use GamepadButton::*;
        use KeyCode::*;
        let screen = |key, button| Binding { key: Some(key), gamepad: Some(button), ..default() };
        let game = |[key, second, left, right]: [KeyCode; 4], button| Binding {
            second_key: Some(second),
            left_player: Some(left),
            right_player: Some(right),
            ..screen(key, button)
        };
        Self([
            game([ArrowLeft, KeyA, KeyA, ArrowLeft], DPadLeft),
            game([ArrowRight, KeyD, KeyD, ArrowRight], DPadRight),
            game([ArrowDown, KeyS, KeyS, ArrowDown], DPadDown),
            game([KeyZ, KeyQ, KeyQ, Slash], South),
            game([KeyX, ArrowUp, KeyW, ArrowUp], East),
            screen(Tab, GamepadButton::Select),
            screen(Space, North),
            screen(KeyN, West),
            screen(Minus, LeftTrigger),
            screen(Equal, RightTrigger),
            screen(KeyI, RightTrigger2),
        ])
    }
}

/// An action that a file leaves out keeps its default, but for a control that the file gives to another.
impl From<BTreeMap<Action, Binding>> for Bindings {
    fn from(stored: BTreeMap<Action, Binding>) -> Self {
        let Self(usual) = Self::default();
        let mut bindings =
            Self(Action::ALL.map(|action| stored.get(&action).copied().unwrap_or(usual[action as usize])));
        for action in Action::ALL.into_iter().filter(|action| !stored.contains_key(action)) {
            for column in Column::ALL {
                if !bindings.clashes(action, column, bindings.get(action, column)).is_empty() {
                    bindings.set(action, column, None);
                }
            }
        }
        bindings
    }
}

impl From<Bindings> for BTreeMap<Action, Binding> {
    fn from(bindings: Bindings) -> Self {
        Action::ALL.into_iter().zip(bindings.0).collect()
    }
}

impl Bindings {
    pub fn get(&self, action: Action, column: Column) -> Option<Control> {
        let binding = &self.0[action as usize];
        match column {
            Column::Key => binding.key.map(Control::Key),
            Column::SpareKey => binding.second_key.map(Control::Key),
            Column::LeftPlayer => binding.left_player.map(Control::Key),
            Column::RightPlayer => binding.right_player.map(Control::Key),
            Column::Gamepad => binding.gamepad.map(Control::Pad),
        }
    }

    fn set(&mut self, action: Action, column: Column, control: Option<Control>) {
        let (key, button) = match control {
            Some(Control::Key(key)) => (Some(key), None),
            Some(Control::Pad(button)) => (None, Some(button)),
            None => (None, None),
        };
        let binding = &mut self.0[action as usize];
        match column {
            Column::Key => binding.key = key,
            Column::SpareKey => binding.second_key = key,
            Column::LeftPlayer => binding.left_player = key,
            Column::RightPlayer => binding.right_player = key,
            Column::Gamepad => binding.gamepad = button,
        }
    }

    /// The other slots in which `control` would be live together with this one.
    fn clashes(&self, action: Action, column: Column, control: Option<Control>) -> Vec<(Action, Column)> {
        let slots = Action::ALL.into_iter().flat_map(|other| Column::ALL.map(|column| (other, column)));
        let fight = |&(other, other_column): &(Action, Column)| {
            let is_live_together =
                column.is_split() == other_column.is_split() || action.button().is_none() || other.button().is_none();
            (other, other_column) != (action, column) && is_live_together && self.get(other, other_column) == control
        };
        slots.filter(|_| control.is_some()).filter(fight).collect()
    }

    /// Binds a control. Whatever else it did takes this slot's old control, if that is free. Gives those slots.
    pub fn bind(&mut self, action: Action, column: Column, control: Option<Control>) -> Vec<(Action, Column)> {
        let (old, displaced) = (self.get(action, column), self.clashes(action, column, control));
        self.set(action, column, control);
        for &(other, other_column) in &displaced {
            self.set(other, other_column, old.filter(|_| self.clashes(other, other_column, old).is_empty()));
        }
        displaced
    }

    /// The person and the game's button that a control stands for.
    pub fn button(&self, control: Control, is_split: bool, pad_seat: usize) -> Option<(usize, Buttons)> {
        let columns = if is_split {
            [(Column::LeftPlayer, 0), (Column::RightPlayer, 1), (Column::Gamepad, pad_seat)]
        } else {
            [(Column::Key, 0), (Column::SpareKey, 0), (Column::Gamepad, 0)]
        };
        columns.into_iter().find_map(|(column, person)| {
            let action = Action::ALL.into_iter().find(|action| self.get(*action, column) == Some(control))?;
            Some((person, action.button()?))
        })
    }

    pub fn screen_action(&self, control: Control) -> Option<Action> {
        let is_bound = |action: &Action| Column::ALL.iter().any(|column| self.get(*action, *column) == Some(control));
        Action::ALL.into_iter().filter(|action| action.button().is_none()).find(is_bound)
    }

    /// The names of some actions' controls in one column, for a hint.
    pub fn names(&self, actions: &[Action], column: Column) -> Vec<Message> {
        let spare = |action| self.get(action, Column::SpareKey).filter(|_| column == Column::Key);
        actions.iter().filter_map(|action| self.get(*action, column).or(spare(*action))).map(Control::name).collect()
    }
}
