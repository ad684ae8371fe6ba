//! The planner's dialogs: stored rosters, importing, and the editor.

mod editor;
mod importing;
mod rosters;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use importing::offer;

use crate::app::Layer;
use crate::app::menu::{Dialog, Dialogs, Wanted, pick_file, title_row};

#[derive(Clone, Debug, PartialEq)]
pub enum PlannerDialog {
    Rosters,
    Files,
    /// The names of the sets to choose from.
    Sets(Vec<String>),
    /// What an import left out.
    Report(Vec<String>),
    Editor,
}

pub fn plugin(app: &mut App) {
    let shown =
        |dialog: PlannerDialog| move |dialogs: Res<Dialogs>| dialogs.top() == Some(&Dialog::Planner(dialog.clone()));
    app.init_resource::<importing::Waiting>().add_systems(
        EguiPrimaryContextPass,
        (
            importing::show,
            rosters::show.run_if(shown(PlannerDialog::Rosters)),
            editor::show.run_if(shown(PlannerDialog::Editor)),
        )
            .in_set(Layer::Dialog),
    );
}

pub fn open(world: &mut World, dialog: PlannerDialog) {
    match dialog {
        PlannerDialog::Rosters => rosters::prepare(world),
        PlannerDialog::Files => return pick_file(world, Wanted::Roster),
        PlannerDialog::Editor => editor::prepare(world),
        PlannerDialog::Sets(_) | PlannerDialog::Report(_) => {}
    }
    world.resource_mut::<Dialogs>().open(Dialog::Planner(dialog));
}
