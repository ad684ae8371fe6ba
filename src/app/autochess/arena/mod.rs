//! A match of auto chess in the window.

mod adviser;
mod board;
mod controls;
mod details;
mod flow;
mod hands;
mod layout;
mod lobby;
mod new_game;
mod results;
mod session;
mod shop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use flow::{freeze_at, open, resume, watch};
pub use results::summarise;
pub use session::Session;

use crate::app::{Frame, Layer};

pub fn plugin(app: &mut App) {
    let screen =
        (lobby::show, board::write, hands::show, shop::show, controls::show, details::show, hands::show_dragged);
    app.add_plugins((flow::plugin, adviser::plugin, new_game::plugin))
        .init_resource::<hands::Hands>()
        .add_systems(Update, hands::obey_orders.run_if(resource_exists::<Session>).in_set(Frame::Obey))
        .add_systems(Update, board::draw.run_if(resource_exists::<Session>).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, screen.chain().run_if(resource_exists::<Session>).in_set(Layer::Screen));
}
