//! The screens and dialogs that every game shares. They ask the registry, and name no game.

pub mod coach;
mod files;
mod home;
pub mod library;
mod new_game;
mod notices;
mod open;
mod question;
pub mod room;
mod settings;
pub mod workshop;

pub use files::{FileRequest, pick_file};
pub use home::{Cards, poster_rect};
pub use new_game::{add_new_game_dialog, level_options, opponent_rows};
#[cfg(any(test, target_arch = "wasm32"))]
pub use open::OpenText;
#[cfg(target_arch = "wasm32")]
pub use open::open_link;

use bevy::prelude::*;

use crate::app::base::{Dialog, Dialogs, Frame, Screen, go_home, leave_workshop};
use crate::app::input::Order;

pub fn plugin(app: &mut App) {
    app.add_plugins((home::plugin, files::plugin, question::plugin, settings::plugin, notices::plugin))
        .add_plugins((open::plugin, library::plugin, coach::plugin, workshop::plugin, room::plugin))
        .add_systems(Update, go_back.in_set(Frame::Obey));
}

fn go_back(
    mut orders: MessageReader<Order>,
    screen: Res<State<Screen>>,
    mut dialogs: ResMut<Dialogs>,
    mut commands: Commands,
) {
    for _ in orders.read().filter(|order| **order == Order::Back) {
        match (dialogs.top(), **screen) {
            (Some(Dialog::Results(_)), _) => commands.queue(go_home),
            (Some(_), _) => dialogs.close(),
            (None, Screen::Play(_)) => dialogs.open(Dialog::Pause),
            (None, Screen::Home) => {}
            (None, Screen::Coach) => commands.queue(coach::leave),
            (None, Screen::Workshop(_)) => commands.queue(leave_workshop),
            (None, _) => commands.queue(go_home),
        }
    }
}
