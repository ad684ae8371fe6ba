//! A match of auto chess in the window.

mod adviser;
mod board;
mod controls;
mod details;

mod hands;
mod layout;
mod live;
mod lobby;
pub mod new_game;
mod results;

mod shop;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::{Frame, Layer};

pub use adviser::LANE as ADVISER_LANE;
pub use live::Session;

pub fn plugin(app: &mut App) {
    let screen =
        (lobby::show, board::write, hands::show, shop::show, controls::show, details::show, hands::show_dragged);
    app.add_plugins(adviser::plugin)
        .add_systems(FixedPostUpdate, live::sound_cues)
        .init_resource::<hands::Hands>()
        .add_systems(Update, hands::obey_orders.run_if(resource_exists::<Session>).in_set(Frame::Obey))
        .add_systems(Update, board::draw.run_if(resource_exists::<Session>).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, screen.chain().run_if(resource_exists::<Session>).in_set(Layer::Screen));
}
