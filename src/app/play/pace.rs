//! How fast a game runs: frozen, a move at a time, or at one of several speeds.

use bevy_egui::egui::{Align2, Sense, Ui, WidgetType, vec2};

use crate::app::base::theme::{self, Body, bold};
use crate::app::settings::Action;
use crate::app::widgets::{Button, describe, write_in};
use crate::locale::msg;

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

    /// Slower and faster, each of at least `width`, round the speed. Gives the action of the one that was pressed.
    pub fn speed_buttons(&self, ui: &mut Ui, width: f32, between: f32) -> Option<Action> {
        let button =
            |sign: char, action: Action| Button::new(sign).width(width).label(action.title()).help(action.title());
        let is_slower = button('−', Action::Slower).enabled(self.speed > 0).show(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(between, 32.0), Sense::hover());
        let speed = msg!("play-speed", speed = SPEEDS[self.speed]);
        ui.painter().rect_filled(rect, 9, theme::VEIL);
        write_in(ui.painter(), rect, Align2::CENTER_CENTER, &speed, bold(Body), theme::TEXT);
        describe(&response, WidgetType::Label, speed);
        let is_faster = button('+', Action::Faster).enabled(self.speed + 1 < SPEEDS.len()).show(ui);
        is_slower.then_some(Action::Slower).or(is_faster.then_some(Action::Faster))
    }
}
