//! What every part of the window stands on: screens, the order of systems, dialogs, notices, the theme and the stage.

mod atmosphere;
mod dialogs;
mod history;
mod luck;
mod notices;
mod rest;
mod screen;
pub mod theme;
mod typefaces;
pub mod viewport;

pub use atmosphere::{Atmosphere, Tension};
pub use dialogs::{Choice, Dialog, Dialogs, Hint, Intro, Question, Results};
pub use history::History;
pub use luck::Luck;
pub use notices::Notices;
pub use rest::Rest;
pub use screen::{
    Open, Screen, ScreenOpened, go_back, go_home, go_to, just_opened, leave_workshop, open, return_by, step_through,
    step_through_from,
};
pub use typefaces::Typefaces;
pub use viewport::Viewport;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Frame {
    Obey,
    Arrange,
    /// What is behind the boards.
    Scenery,
    Draw,
    Present,
}

/// The order in which egui's parts are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Screen,
    Panel,
    Dialog,
    Notice,
}

/// Nobody is at the window: no first-visit card, and no pause when it loses focus.
#[derive(Resource)]
pub struct Unattended;

pub fn plugin(app: &mut App) {
    app.init_resource::<Dialogs>()
        .init_resource::<Notices>()
        .init_resource::<Luck>()
        .add_message::<Choice>()
        .configure_sets(Update, (Frame::Obey, Frame::Arrange, Frame::Scenery, Frame::Draw, Frame::Present).chain())
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Panel, Layer::Dialog, Layer::Notice).chain())
        .add_plugins((screen::plugin, viewport::plugin, theme::plugin, rest::plugin, atmosphere::plugin));
}
