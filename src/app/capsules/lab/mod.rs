//! The lab: paint or deal a bottle, step through its cascade, and play on from it.

mod bottle;
mod brush;
mod run;
mod tools;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use run::Run;

use crate::app::falling::lab;
use crate::app::{Frame, Layer, Screen};
use crate::capsules::{Deal, DealError, Setup, Speed, check_seed};

pub type Lab = lab::Lab<Run>;

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::CapsulesLab);
    app.add_plugins(lab::plugin::<Run>)
        .add_systems(Update, bottle::draw.run_if(in_lab()).in_set(Frame::Draw))
        .add_systems(
            EguiPrimaryContextPass,
            (bottle::show, tools::show).chain().run_if(in_lab()).in_set(Layer::Screen),
        );
}

/// A level's viruses and all its capsules.
pub fn dealt(seed: u64, level: u8, speed: Option<Speed>) -> Result<Setup, DealError> {
    let Deal { bottle, queue } = Deal::new(check_seed(seed)?, level)?;
    Ok(Setup { bottle, queue: queue.to_vec(), speed, placed: 0 })
}
