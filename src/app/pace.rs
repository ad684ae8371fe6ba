//! How fast a game runs: frozen, a move at a time, or at one of several speeds.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::input::Action;
use super::theme::{self, bold};
use super::widgets::{Button, row, write};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const NORMAL: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pace {
    is_frozen: bool,
    /// Frozen, but running on to the next move.
    is_stepping: bool,
    speed: usize,
    /// The part of a game tick that is owed.
    credit: f32,
}

impl Default for Pace {
    fn default() -> Self {
        Self { is_frozen: false, is_stepping: false, speed: NORMAL, credit: 0.0 }
    }
}

impl Pace {
    pub fn is_frozen(&self) -> bool {
        self.is_frozen
    }

    pub fn is_running(&self) -> bool {
        !self.is_frozen || self.is_stepping
    }

    pub fn obey(&mut self, action: Action) {
        match action {
            Action::Freeze => (self.is_frozen, self.is_stepping) = (!self.is_frozen, false),
            Action::Step => (self.is_frozen, self.is_stepping) = (true, true),
            Action::Slower => self.speed = self.speed.saturating_sub(1),
            Action::Faster => self.speed = (self.speed + 1).min(SPEEDS.len() - 1),
            _ => {}
        }
    }

    pub fn freeze(&mut self) {
        (self.is_frozen, self.is_stepping) = (true, false);
    }

    /// The game has come to its next move.
    pub fn end_step(&mut self) {
        self.is_stepping = false;
    }

    /// The game's ticks for one tick of the clock.
    pub fn ticks_due(&mut self) -> u32 {
        if !self.is_running() {
            return 0;
        }
        self.credit += SPEEDS[self.speed];
        let due = self.credit.floor();
        self.credit -= due;
        due as u32
    }

    /// How far the picture is into the next game tick, given how far the clock is into its own.
    pub fn fraction(&self, overstep: f32) -> f32 {
        if self.is_running() { (self.credit + overstep * SPEEDS[self.speed]).min(1.0) } else { 0.0 }
    }

    /// The one button of a game that people play, in the place of the second row of `controls`.
    pub fn freeze_button(&self, ui: &mut Ui) -> Option<Action> {
        ui.add_space(40.0);
        let button = Button::new(if self.is_frozen { "Unfreeze" } else { "Freeze" }).width(ui.available_width());
        button.accent(self.is_frozen).default_focus(self.is_frozen).show(ui).then_some(Action::Freeze)
    }

    /// The buttons of a watched game. Gives the action of the one that was pressed.
    pub fn controls(&self, ui: &mut Ui) -> Option<Action> {
        let mut pressed = None;
        let mut offer =
            |ui: &mut Ui, button: Button, action: Action| pressed = button.show(ui).then_some(action).or(pressed);
        let half = (ui.available_width() - 8.5) / 2.0;
        row(ui, 32.0, |ui| {
            let freeze = Button::new(if self.is_frozen { "Unfreeze" } else { "Freeze" }).accent(self.is_frozen);
            offer(ui, freeze.width(half).default_focus(true), Action::Freeze);
            offer(ui, Button::new("One move").width(half), Action::Step);
        });
        row(ui, 32.0, |ui| self.speed_buttons(ui, 44.0, 2.0 * half - 96.0)).or(pressed)
    }

    /// Slower and faster, each of `width`, round the speed.
    pub fn speed_buttons(&self, ui: &mut Ui, width: f32, between: f32) -> Option<Action> {
        let is_slower = Button::new("−").width(width).enabled(self.speed > 0).help("Slower").show(ui);
        let (rect, _) = ui.allocate_exact_size(vec2(between, 32.0), Sense::hover());
        let speed = format!("Speed {}×", SPEEDS[self.speed]);
        write(ui.painter(), rect.center(), Align2::CENTER_CENTER, &speed, bold(14.0), theme::TEXT);
        let is_faster = Button::new("+").width(width).enabled(self.speed + 1 < SPEEDS.len()).help("Faster").show(ui);
        is_slower.then_some(Action::Slower).or(is_faster.then_some(Action::Faster))
    }
}
