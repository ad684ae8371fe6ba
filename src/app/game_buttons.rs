//! The buttons beside any running game: in a column, or on a tall stage in the title's line and in a bar under the board.

use bevy::prelude::{Commands, MessageWriter};
use bevy_egui::egui::{Rect, Ui, vec2};

use super::input::Action;
use super::menu::{Choice, Dialog, go_home};
use super::overlay::Overlay;
use super::pace::Pace;
use super::theme;
use super::viewport::Viewport;
use super::widgets::{Button, Gui, caption, row, slider};

const BAR: f32 = 80.0;

/// On a tall stage: the room for the boards, and the bar under it if there is one.
pub fn split_room(view: &Viewport, overlay: &Overlay, has_bar: bool) -> (Rect, Rect) {
    let room = overlay.room(view);
    room.split_top_bottom_at_y(room.bottom() - if has_bar { BAR } else { 0.0 })
}

/// A replay's place, in ticks, turns or rounds.
pub struct Scrubber {
    pub at: u32,
    pub length: u32,
    pub step: u32,
    pub can_play_on: bool,
}

impl Scrubber {
    /// Over the other buttons of `column`, or beside them on a tall stage. Gives the place that it was moved to.
    pub fn show(
        &self,
        gui: &mut Gui,
        overlay: &Overlay,
        column: Rect,
        words: &str,
        choices: &mut MessageWriter<Choice>,
    ) -> Option<u32> {
        let bar = split_room(&gui.view, overlay, true).1;
        let area = if gui.view.is_tall() {
            bar.shrink2(vec2(4.0, 2.0)).with_min_x(bar.left() + 228.0)
        } else {
            column.with_min_y(column.bottom() - 196.0)
        };
        let ui = &mut gui.region("controls", area);
        ui.spacing_mut().item_spacing.y = 3.0;
        caption(ui, words);
        let moved = self.slider(ui, area.width());
        row(ui, 32.0, |ui| self.buttons(ui, ((area.width() - 8.5) / 2.0).floor(), choices));
        moved
    }

    pub fn slider(&self, ui: &mut Ui, width: f32) -> Option<u32> {
        let mut at = self.at as i32;
        slider(ui, &mut at, 0..=self.length.max(self.at).max(1) as i32, self.step as i32, width, theme::ACCENT)
            .then_some(at as u32)
    }

    pub fn buttons(&self, ui: &mut Ui, width: f32, choices: &mut MessageWriter<Choice>) {
        let back = Button::new("Move back").width(width).enabled(self.at > 0).show(ui);
        let play_on = Button::new("Play on")
            .width(width)
            .enabled(self.can_play_on)
            .help("Play on from here, as a new game")
            .show(ui);
        choices.write_batch(back.then_some(Choice::Back).into_iter().chain(play_on.then_some(Choice::PlayOn)));
    }
}

/// The part of a wide stage's column that the buttons take.
pub fn foot(column: Rect) -> Rect {
    column.with_min_y(column.bottom() - 112.0)
}

pub fn show(gui: &mut Gui, column: Rect, pace: &mut Pace, is_watched: bool, overlay: &mut Overlay) {
    let (mut action, mut is_menu) = (None, false);
    if gui.view.is_tall() {
        gui.title_buttons(0.0, |ui| {
            is_menu = Button::new("Menu").height(34.0).show(ui);
            overlay.is_open ^= Button::new("AI insight").height(34.0).accent(overlay.is_open).show(ui);
            let freeze = Button::new(if pace.is_frozen() { "Unfreeze" } else { "Freeze" }).accent(pace.is_frozen());
            action = (!is_watched && freeze.height(34.0).show(ui)).then_some(Action::Freeze);
        });
        let bar = split_room(&gui.view, overlay, true).1.shrink(4.0);
        if is_watched {
            action = pace.controls(&mut gui.region("buttons", bar.with_max_x(bar.left() + 212.0)));
        }
    } else {
        let ui = &mut gui.region("buttons", foot(column));
        action = if is_watched { pace.controls(ui) } else { pace.freeze_button(ui) };
        let half = (ui.available_width() - 8.0) / 2.0;
        row(ui, 32.0, |ui| {
            overlay.is_open ^= Button::new("AI insight").width(half).show(ui);
            is_menu = Button::new("Menu").width(half).show(ui);
        });
    }
    action.into_iter().for_each(|action| pace.obey(action));
    if is_menu {
        gui.dialogs.open(Dialog::Pause);
    }
}

/// Home and the overlay's switch for a lab, from the right.
pub fn lab_buttons(ui: &mut Ui, height: f32, overlay: &mut Overlay, commands: &mut Commands) {
    if Button::new("Home").height(height).show(ui) {
        commands.queue(go_home);
    }
    overlay.is_open ^= Button::new("AI insight").height(height).chosen(overlay.is_open).show(ui);
}

/// On a tall stage they are in the title's line.
pub fn show_for_lab(gui: &mut Gui, overlay: &mut Overlay, commands: &mut Commands) {
    gui.title_buttons(0.0, |ui| lab_buttons(ui, 34.0, overlay, commands));
}
