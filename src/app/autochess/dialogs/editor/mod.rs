//! The editor of a roster's units and bonuses. Nothing changes until Save.

mod draft;
mod forms;

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, UiBuilder, vec2};

use crate::app::autochess::{Planner, show as show_sheet};
use crate::app::menu::modal;
use crate::app::storage::Storage;
use crate::app::theme;
use crate::app::widgets::{
    Button, Gui, chips, from_right, heading, is_narrow, option_row, paragraph, row, scrolling, text_field,
};
use crate::text::shorten;
use draft::Draft;

const BODY: f32 = 470.0;

/// A draft that was left with Esc is taken up again.
pub fn prepare(world: &mut World) {
    let roster = &world.resource::<Planner>().roster;
    if world.get_resource::<Draft>().is_none_or(|draft| draft.source != *roster) {
        world.insert_resource(Draft::of(roster));
    }
}

pub fn show(
    mut gui: Gui,
    mut draft: ResMut<Draft>,
    planner: Res<Planner>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let roster = draft.roster();
    let (is_saved, is_cancelled) = modal(&mut gui, "editor", 900.0, |ui| {
        let pressed = row(ui, 40.0, |ui| {
            heading(ui, "Edit", 26.0, theme::TEXT);
            text_field(ui, &mut draft.name, "The roster’s name", 260.0);
            if roster.as_ref().ok() != Some(&draft.source) {
                heading(ui, "Not saved yet", 14.0, theme::WARNING);
            }
            from_right(ui, |ui| {
                let is_cancelled = Button::new("Cancel").width(96.0).lit_by_focus().show(ui);
                (Button::new("Save").width(96.0).lit_by_focus().enabled(roster.is_ok()).show(ui), is_cancelled)
            })
        });
        let (body, _) = ui
            .allocate_exact_size(vec2(ui.available_width(), if is_narrow(ui) { 600.0 } else { BODY }), Sense::hover());
        let (list, form) = if is_narrow(ui) {
            (body.with_max_y(body.top() + 190.0), body.with_min_y(body.top() + 204.0))
        } else {
            (body.with_max_x(body.left() + 220.0), body.with_min_x(body.left() + 242.0))
        };
        show_list(&mut ui.new_child(UiBuilder::new().max_rect(list)), &mut draft);
        let form = &mut ui.new_child(UiBuilder::new().max_rect(form).id_salt((draft.shows_traits, draft.selected)));
        if draft.shows_traits && draft.source.has_assumed_bonuses() {
            option_row(
                form,
                "Bonuses",
                &mut draft.has_assumed_bonuses,
                [(true, "All assumed"), (false, "My own figures")],
            );
        }
        let Draft { traits, units, selected, shows_traits, .. } = &mut *draft;
        match (*shows_traits, units.get_mut(*selected)) {
            (true, _) => traits.get_mut(*selected).into_iter().for_each(|(_, each)| forms::show_trait(form, each)),
            (false, unit) => unit.into_iter().for_each(|unit| forms::show_unit(form, unit, traits)),
        }
        let fault = roster.as_ref().err().map(|fault| format!("Cannot save: {fault}."));
        row(ui, 22.0, |ui| paragraph(ui, fault.unwrap_or_default(), 14.0, theme::DANGER));
        pressed
    });
    if let Some(roster) = roster.ok().filter(|_| is_saved) {
        let (file, sheet) = (planner.file.clone(), draft.sheet(roster, &planner));
        storage.save_one(&file, &planner.stored, &sheet);
        commands.queue(|world: &mut World| show_sheet(world, file, sheet));
    } else if is_cancelled {
        *draft = Draft::of(&planner.roster);
        gui.dialogs.close();
    }
}

fn show_list(ui: &mut Ui, draft: &mut Draft) {
    if row(ui, 30.0, |ui| chips(ui, &mut draft.shows_traits, [(false, "Units"), (true, "Traits and bonuses")])) {
        draft.selected = 0;
    }
    let names = draft.names();
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), draft.selected)) != draft.selected;
    scrolling(ui, "entries", ui.available_height() - 38.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (place, name) in names.iter().enumerate() {
            let (text, is_chosen) = (shorten(name, 22), place == draft.selected);
            let response = Button::new(&text)
                .width(ui.available_width())
                .height(26.0)
                .chosen(is_chosen)
                .default_focus(place == 0)
                .respond(ui);
            if is_chosen && is_new {
                response.scroll_to_me(None);
            }
            draft.selected = if response.clicked() { place } else { draft.selected };
        }
    });
    row(ui, 30.0, |ui| {
        if Button::new("New").width(102.0).height(29.0).show(ui) {
            draft.add();
        }
        if Button::new("Remove").width(102.0).height(29.0).enabled(!names.is_empty()).show(ui) {
            draft.remove_selected();
        }
    });
}
