//! From a file's bytes to a roster in the planner, by way of a choice of set or a second file.

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;

use super::{PlannerDialog, title_row};
use crate::app::autochess::{Planner, adopt};
use crate::app::menu::{Dialog, Dialogs, modal};
use crate::app::notices::Notices;
use crate::app::widgets::{Button, Gui, paragraph, scrolling};
use crate::app::{Screen, theme};
use crate::autochess::import::{ImportError, Source, import};
use crate::autochess::{Team, listed};
use crate::text::{self, counted};

/// A file that needs its other half, or a choice of set.
#[derive(Resource, Default)]
pub struct Waiting(Option<Source>);

/// Imports a file or pasted text. `name` is what to call it in a complaint.
pub fn offer(world: &mut World, name: &str, bytes: &[u8]) {
    let outcome = match Source::read(bytes) {
        Err(ImportError::OtherKind) if *world.resource::<State<Screen>>() == Screen::Planner && is_a_list(bytes) => {
            take_team(&mut world.resource_mut::<Planner>(), &text::decode(bytes))
        }
        source => source.and_then(|source| take(world, source)).map_err(|error| error.to_string()),
    };
    if let Err(cause) = outcome {
        world.resource_mut::<Notices>().complain(format!("Cannot open {name}: {cause}"));
    }
}

/// Whether it could be the names of a team.
fn is_a_list(bytes: &[u8]) -> bool {
    bytes.len() < 1000
        && str::from_utf8(bytes).is_ok_and(|text| !text.trim().is_empty() && !text.contains(['{', '[', '\0']))
}

fn take_team(planner: &mut Planner, names: &str) -> Result<(), String> {
    let units = listed(names).map(|name| planner.roster.find_unit(name));
    planner.set_yours(units.collect::<Result<Team, _>>().map_err(|unknown| unknown.to_string())?);
    Ok(())
}

fn take(world: &mut World, source: Source) -> Result<(), ImportError> {
    let mut sources = match (world.resource_mut::<Waiting>().0.take(), source) {
        (Some(half @ Source::Champions(_)), source @ Source::Traits(_))
        | (Some(half @ Source::Traits(_)), source @ Source::Champions(_)) => vec![half, source],
        (_, source) => vec![source],
    };
    match &sources[..] {
        [Source::Sets(sets)] if sets.names().len() > 1 => {
            world.resource_mut::<Dialogs>().open(Dialog::Planner(PlannerDialog::Sets(sets.labels())));
        }
        _ => match import(&sources, None) {
            Err(ImportError::Missing(other)) => world
                .resource_mut::<Notices>()
                .tell(format!("That is one of Riot’s two files. Now open its {other} file.")),
            imported => return imported.map(|imported| adopt(world, imported)),
        },
    }
    world.resource_mut::<Waiting>().0 = sources.pop();
    Ok(())
}

fn choose_set(world: &mut World, place: usize) {
    let sources = Vec::from_iter(world.resource_mut::<Waiting>().0.take());
    let [Source::Sets(sets)] = &sources[..] else {
        return;
    };
    match import(&sources, sets.names().get(place).copied()) {
        Ok(imported) => adopt(world, imported),
        Err(cause) => {
            world.resource_mut::<Notices>().complain(format!("Cannot import that set: {cause}"));
            world.resource_mut::<Waiting>().0 = sources.into_iter().next();
        }
    }
}

pub fn show(mut gui: Gui, planner: Option<Res<Planner>>, mut commands: Commands) {
    let is_done = match (gui.dialogs.top().cloned(), planner) {
        (Some(Dialog::Planner(PlannerDialog::Sets(names))), _) => modal(&mut gui, "sets", 400.0, |ui| {
            let is_done = title_row(ui, "Which set?", "Cancel", false);
            paragraph(
                ui,
                "The newest standard set comes first, then older sets and other game modes.",
                14.0,
                theme::DIM,
            );
            scrolling(ui, "sets", (40.0 * names.len() as f32).min(400.0), |ui| {
                for (place, name) in names.iter().enumerate() {
                    if Button::new(name).width(ui.available_width()).lit_by_focus().default_focus(place == 0).show(ui) {
                        commands.queue(move |world: &mut World| choose_set(world, place));
                    }
                }
            });
            is_done
        }),
        (Some(Dialog::Planner(PlannerDialog::Report(notes))), Some(planner)) => {
            modal(&mut gui, "report", 600.0, |ui| {
                let (is_done, roster) = (title_row(ui, "Imported", "Got it", true), &planner.roster);
                let (units, traits) =
                    (counted(roster.units().len() as u64, "unit"), counted(roster.traits().len() as u64, "trait"));
                paragraph(
                    ui,
                    format!("{}: {units} and {traits}. Edit… changes any of them.", roster.name()),
                    16.0,
                    theme::ACCENT,
                );
                ScrollArea::vertical()
                    .max_height(440.0)
                    .show(ui, |ui| notes.iter().for_each(|note| _ = paragraph(ui, note, 14.0, theme::TEXT)));
                is_done
            })
        }
        _ => false,
    };
    if is_done {
        gui.dialogs.close();
    }
}
