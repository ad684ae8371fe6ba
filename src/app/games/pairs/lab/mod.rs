//! The lab: paint a position, step through its chain, share it and play on from it.

mod field;
mod links;
mod run;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::{Frame, Layer, Screen};
use crate::app::games::falling::lab;
use crate::games::GameKind;

pub use run::Run;

pub type Lab = lab::Lab<Run>;

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab(GameKind::Pairs));
    app.add_plugins(lab::plugin::<Run>)
        .add_systems(Update, field::draw.run_if(in_lab()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, (field::show, tools::show).chain().run_if(in_lab()).in_set(Layer::Screen));
}
