//! A dialog that asks before something is done.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::ScrollArea;

use super::{Dialog, Dialogs, modal};
use crate::app::widgets::{Button, Gui, heading, paragraph, row};
use crate::app::{Layer, theme};

#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    /// It has the focus, so that a stray Enter changes nothing.
    pub no: &'static str,
}

/// What a yes to the open question does.
#[derive(Resource)]
struct Consequence(Box<dyn FnOnce(&mut World) + Send + Sync>);

impl Question {
    /// It takes the place of any question that is still open.
    pub fn ask(self, world: &mut World, if_yes: impl FnOnce(&mut World) + Send + Sync + 'static) {
        world.insert_resource(Consequence(Box::new(if_yes)));
        let mut dialogs = world.resource_mut::<Dialogs>();
        dialogs.0.retain(|dialog| !matches!(dialog, Dialog::Question(_)));
        dialogs.open(Dialog::Question(self));
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialog));
}

fn show(mut gui: Gui, mut commands: Commands) {
    let Some(Dialog::Question(question)) = gui.dialogs.top().cloned() else { return };
    let [is_no, is_yes] = modal(&mut gui, "question", 480.0, |ui| {
        heading(ui, question.title, 26.0, theme::TEXT);
        ScrollArea::vertical().max_height(360.0).show(ui, |ui| paragraph(ui, &question.text, 15.5, theme::TEXT));
        ui.add_space(8.0);
        let button = |text| Button::new(text).width(150.0).height(38.0).lit_by_focus();
        row(ui, 38.0, |ui| [button(question.no).default_focus(true).show(ui), button(question.yes).show(ui)])
    });
    if is_no || is_yes {
        gui.dialogs.close();
        commands.queue(move |world: &mut World| {
            if let Some(Consequence(action)) = world.remove_resource().filter(|_| is_yes) {
                action(world);
            }
        });
    }
}
