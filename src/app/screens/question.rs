//! A dialog that asks before something is done.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::ScrollArea;

use crate::app::base::theme::{self, Large, Title};
use crate::app::base::{Dialog, Layer, Question};
use crate::app::widgets::{Button, Gui, heading, modal, paragraph, row};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(mut gui: Gui, mut commands: Commands) {
    let Some(Dialog::Question(question)) = gui.dialogs.top().cloned() else { return };
    let [is_no, is_yes] = modal(&mut gui, "question", 480.0, |ui| {
        heading(ui, &question.title, Title, theme::TEXT);
        ScrollArea::vertical()
            .id_salt("text")
            .max_height(360.0)
            .show(ui, |ui| paragraph(ui, &question.text, Large, theme::TEXT));
        ui.add_space(8.0);
        let button = |text| Button::new(text).width(150.0).height(38.0).lit_by_focus();
        row(ui, 38.0, |ui| [button(&question.no).default_focus(true).show(ui), button(&question.yes).show(ui)])
    });
    if is_no || is_yes {
        gui.dialogs.close();
        commands.queue(move |world: &mut World| Question::answer(world, is_yes));
    }
}
