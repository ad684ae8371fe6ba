//! The planner's dialogs: stored rosters, importing, and the editor.

mod editor;
mod importing;
mod rosters;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::base::{Dialogs, Layer};
use crate::app::screens::{FileRequest, pick_file};
use crate::locale::{Key, Message};

pub use importing::offer;

#[derive(Clone, Debug, PartialEq)]
pub enum PlannerDialog {
    Rosters,
    Files,
    /// The names of the sets to choose from.
    Sets(Vec<Message>),
    /// What an import left out.
    Report(Vec<Message>),
    Editor,
}

const IMPORT: FileRequest = FileRequest {
    title: Key("autochess-import-a-roster"),
    help: Key("autochess-choose-communitydragons-file"),
    open: offer,
};

pub fn plugin(app: &mut App) {
    let shown = |dialog: PlannerDialog| move |dialogs: Res<Dialogs>| dialogs.own() == Some(&dialog);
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
        PlannerDialog::Files => return pick_file(world, IMPORT),
        PlannerDialog::Editor => editor::prepare(world),
        PlannerDialog::Sets(_) | PlannerDialog::Report(_) => {}
    }
    world.resource_mut::<Dialogs>().open_own(dialog);
}
