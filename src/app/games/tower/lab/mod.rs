//! The physics lab: one tower, by the model and in Rapier, side by side.

mod batch;
mod bench;
mod comparison;
mod editing;
mod panel;
mod panes;
mod presets;
mod rig;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::Rest;
use crate::app::base::{Frame, Layer, Screen, go_to};
use crate::app::input::{Order, Seating};
use crate::app::platform::Thinking;
use crate::app::settings::Action;
use crate::app::sharing;
use crate::games::GameKind;
use crate::locale::msg;
use crate::tower::physics::{Crosscheck, Experiment};

pub use bench::Lab;

type Testers = Thinking<Crosscheck>;

/// The tower on the bench is measured in this lane, and the batch in the next.
const BENCH_LANE: usize = 0;
/// A tower is measured once it has been left alone this long, not at each step of a drag.
const REST_TICKS: u32 = 15;

pub fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab(GameKind::Tower));
    app.add_plugins(Testers::plugin)
        .init_resource::<Lab>()
        .init_resource::<batch::Batch>()
        .add_plugins(rig::plugin)
        .add_systems(
            Update,
            (obey_orders, editing::obey_keys, measure, batch::advance).chain().run_if(in_lab()).in_set(Frame::Arrange),
        )
        .add_systems(Update, panes::draw.run_if(in_lab()).in_set(Frame::Draw))
        .add_systems(
            EguiPrimaryContextPass,
            (editing::follow_pointer, panes::show, panel::show).chain().run_if(in_lab()).in_set(Layer::Screen),
        )
        .add_systems(
            OnExit(Screen::Lab(GameKind::Tower)),
            |mut testers: ResMut<Testers>, mut batch: ResMut<batch::Batch>| {
                testers.cancel_all();
                batch.stop();
            },
        );
}

/// Opens the lab on an experiment, or as it was left. Undo brings back what it replaces.
pub fn open(world: &mut World, experiment: Option<Experiment>) {
    go_to(world, Screen::Lab(GameKind::Tower));
    let mut lab = world.resource_mut::<Lab>();
    lab.forget_measurement();
    match experiment {
        Some(experiment) => lab.load(experiment),
        None => lab.reset(),
    }
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut lab: ResMut<Lab>,
    mut seating: ResMut<Seating>,
    mut commands: Commands,
) {
    for order in orders.read() {
        match order {
            Order::Undo => lab.undo(),
            Order::Redo => lab.redo(),
            Order::Copy => copy(&lab, &mut commands),
            Order::Do(Action::Freeze) => seating.is_pointing ^= true,
            _ => {}
        }
    }
}

fn copy(lab: &Lab, commands: &mut Commands) {
    let notice = if lab.experiment().shifts.is_empty() {
        msg!("tower-copied-tower-grid")
    } else {
        msg!("tower-copied-tower-grid-which")
    };
    commands.queue(sharing::copy(lab.experiment().tower.to_string(), notice));
}

fn measure(mut lab: ResMut<Lab>, mut testers: ResMut<Testers>, mut rest: ResMut<Rest>) {
    rest.stay_awake(lab.measured.is_none() || lab.is_tilting_on);
    if lab.measured.is_none() && lab.ticks >= REST_TICKS {
        testers.ask(BENCH_LANE, Experiment { tilts: true, ..lab.experiment().clone() });
        lab.measured = Some((default(), false));
    }
    if let Some(answer) = testers.answer(BENCH_LANE).filter(|_| lab.measured.is_some()) {
        lab.measured = Some((answer.report, answer.done));
    }
}
