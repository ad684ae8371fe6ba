//! The editor of a roster's units and bonuses. Nothing changes until Save.

mod draft;
mod forms;

use bevy::prelude::*;
use bevy_egui::egui::{Sense, Ui, UiBuilder, vec2};

use crate::app::base::theme::{self, Body, Title, text_scale};
use crate::app::games::autochess::{Planner, show as show_roster};
use crate::app::storage::Storage;
use crate::app::widgets::{
    Button, Gui, chips, from_right, heading, is_narrow, modal, option_row, page, paragraph, row, scrolling, text_field,
};
use crate::locale::{Message, msg};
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
            heading(ui, msg!("common-edit"), Title, theme::TEXT);
            text_field(ui, &mut draft.name, msg!("autochess-the-rosters-name"), 260.0);
            if roster.as_ref().ok() != Some(&draft.source) {
                heading(ui, msg!("autochess-not-saved-yet"), Body, theme::WARNING);
            }
            from_right(ui, |ui| {
                let is_cancelled = Button::new(msg!("autochess-cancel")).width(96.0).lit_by_focus().show(ui);
                (
                    Button::new(msg!("autochess-save-roster"))
                        .width(96.0)
                        .lit_by_focus()
                        .enabled(roster.is_ok())
                        .show(ui),
                    is_cancelled,
                )
            })
        });
        if is_narrow(ui) {
            show_list(ui, &mut draft, 150.0);
            show_form(ui, &mut draft);
        } else {
            let (body, _) = ui.allocate_exact_size(vec2(ui.available_width(), BODY), Sense::hover());
            let (list, form) = body.split_left_right_at_fraction(0.27);
            let list = &mut ui.new_child(UiBuilder::new().max_rect(list.with_max_x(list.right() - 22.0)));
            page(list, "list", |ui| show_list(ui, &mut draft, BODY - 82.0 * text_scale(ui.ctx()).powi(2)));
            page(&mut ui.new_child(UiBuilder::new().max_rect(form)), "form", |ui| show_form(ui, &mut draft));
        }
        let fault = roster.as_ref().err().map(|fault| msg!("autochess-cannot-save", fault));
        row(ui, 22.0, |ui| paragraph(ui, fault.unwrap_or_default(), Body, theme::DANGER));
        pressed
    });
    if let Some(roster) = roster.ok().filter(|_| is_saved) {
        let (file, stored_roster) = (planner.file.clone(), draft.stored(roster, &planner));
        storage.save_one(&file, &planner.stored, &stored_roster);
        commands.queue(|world: &mut World| show_roster(world, file, stored_roster));
    } else if is_cancelled {
        *draft = Draft::of(&planner.roster);
        gui.dialogs.close();
    }
}

fn show_form(ui: &mut Ui, draft: &mut Draft) {
    ui.push_id((draft.shows_traits, draft.selected), |ui| {
        if draft.shows_traits && draft.source.has_assumed_bonuses() {
            option_row(
                ui,
                msg!("autochess-bonuses"),
                &mut draft.has_assumed_bonuses,
                [(true, msg!("autochess-all-assumed")), (false, msg!("autochess-my-own-figures"))],
            );
        }
        let titles: Vec<Message> = draft.traits.iter().map(|(_, each)| draft.title(&each.name)).collect();
        let Draft { traits, units, selected, shows_traits, .. } = draft;
        match (*shows_traits, units.get_mut(*selected)) {
            (true, _) => traits.get_mut(*selected).into_iter().for_each(|(_, each)| forms::show_trait(ui, each)),
            (false, unit) => unit.into_iter().for_each(|unit| forms::show_unit(ui, unit, &titles)),
        }
    });
}

fn show_list(ui: &mut Ui, draft: &mut Draft, height: f32) {
    if row(ui, 30.0, |ui| {
        chips(
            ui,
            &mut draft.shows_traits,
            [(false, msg!("autochess-units-heading")), (true, msg!("autochess-traits-and-bonuses"))],
        )
    }) {
        draft.selected = 0;
    }
    let names = draft.names();
    let is_new =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), draft.selected)) != draft.selected;
    scrolling(ui, "entries", height, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (place, name) in names.iter().enumerate() {
            let (text, is_chosen) = (draft.title(name), place == draft.selected);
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
        if Button::new(msg!("autochess-new")).width(102.0).height(29.0).show(ui) {
            draft.add();
        }
        if Button::new(msg!("common-remove")).width(102.0).height(29.0).enabled(!names.is_empty()).show(ui) {
            draft.remove_selected();
        }
    });
}
