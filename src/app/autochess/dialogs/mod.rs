//! The planner's dialogs: stored rosters, importing, and the editor.

mod editor;
mod files;
mod importing;
mod rosters;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

pub use importing::offer;

use crate::app::menu::{Dialog, Dialogs};
use crate::app::platform::IS_BROWSER;
use crate::app::widgets::{Button, from_right, heading, row};
use crate::app::{Layer, sharing, theme};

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
            files::show.run_if(shown(PlannerDialog::Files)),
            editor::show.run_if(shown(PlannerDialog::Editor)),
        )
            .in_set(Layer::Dialog),
    );
}

pub fn open(world: &mut World, dialog: PlannerDialog) {
    match dialog {
        PlannerDialog::Rosters => rosters::prepare(world),
        PlannerDialog::Files if IS_BROWSER => return sharing::upload(),
        PlannerDialog::Files => files::prepare(world),
        PlannerDialog::Editor => editor::prepare(world),
        PlannerDialog::Sets(_) | PlannerDialog::Report(_) => {}
    }
    world.resource_mut::<Dialogs>().open(Dialog::Planner(dialog));
}

/// A heading, and a button that leaves. Returns whether that was pressed.
fn title_row(ui: &mut Ui, title: &str, leave: &str, is_default: bool) -> bool {
    row(ui, 40.0, |ui| {
        heading(ui, title, 26.0, theme::TEXT);
        from_right(ui, |ui| Button::new(leave).width(96.0).lit_by_focus().default_focus(is_default).show(ui))
    })
}
