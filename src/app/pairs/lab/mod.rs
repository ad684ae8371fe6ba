//! The lab: paint a position, step through its chain, share it and play on from it.

mod field;
mod links;
mod run;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use run::Run;

use crate::app::falling::lab;
use crate::app::{Frame, Layer, Screen};

pub type Lab = lab::Lab<Run>;

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::PairsLab);
    app.add_plugins(lab::plugin::<Run>)
        .add_systems(Update, field::draw.run_if(in_lab()).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, (field::show, tools::show).chain().run_if(in_lab()).in_set(Layer::Screen));
}
