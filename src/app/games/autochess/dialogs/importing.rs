//! From a file's bytes to a roster in the planner, by way of a choice of set or a second file.

use bevy::prelude::*;
use bevy_egui::egui::ScrollArea;

use super::PlannerDialog;
use crate::app::base::theme::{self, Body, Large};
use crate::app::base::{Dialogs, Notices, Screen};
use crate::app::games::autochess::{Planner, adopt};
use crate::app::widgets::{Button, Gui, modal, paragraph, scrolling, title_row};
use crate::autochess::import::{ImportError, Source, import};
use crate::autochess::{Team, listed};
use crate::games::GameKind;
use crate::locale::{Message, ToMessage, msg};
use crate::text;

/// A file that needs its other half, or a choice of set.
#[derive(Resource, Default)]
pub struct Waiting(Option<Source>);

/// Imports a file or pasted text. `name` is what to call it in a complaint.
pub fn offer(world: &mut World, name: &Message, bytes: &[u8]) {
    let outcome = match Source::read(bytes) {
        Err(ImportError::OtherKind)
            if *world.resource::<State<Screen>>() == Screen::Planner(GameKind::AutoChess) && is_a_list(bytes) =>
        {
            take_team(&mut world.resource_mut::<Planner>(), &text::decode(bytes))
        }
        source => source.and_then(|source| take(world, source)).map_err(|error| error.to_message()),
    };
    if let Err(cause) = outcome {
        world.resource_mut::<Notices>().complain(msg!("common-cannot-open-name", name, cause));
    }
}

/// Whether it could be the names of a team.
fn is_a_list(bytes: &[u8]) -> bool {
    bytes.len() < 1000
        && str::from_utf8(bytes).is_ok_and(|text| !text.trim().is_empty() && !text.contains(['{', '[', '\0']))
}

fn take_team(planner: &mut Planner, names: &str) -> Result<(), Message> {
    let units = listed(names).map(|name| planner.roster.find_unit(name));
    planner.set_yours(units.collect::<Result<Team, _>>().map_err(|unknown| unknown.to_message())?);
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
            world.resource_mut::<Dialogs>().open_own(PlannerDialog::Sets(sets.labels()));
        }
        _ => match import(&sources, None) {
            Err(ImportError::Missing(other)) => {
                world.resource_mut::<Notices>().tell(msg!("autochess-one-riots-two", other))
            }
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
            world.resource_mut::<Notices>().complain(msg!("autochess-cannot-import-set", cause));
            world.resource_mut::<Waiting>().0 = sources.into_iter().next();
        }
    }
}

pub fn show(mut gui: Gui, planner: Option<Res<Planner>>, mut commands: Commands) {
    let is_done = match (gui.dialogs.own::<PlannerDialog>().cloned(), planner) {
        (Some(PlannerDialog::Sets(names)), _) => modal(&mut gui, "sets", 400.0, |ui| {
            let is_done = title_row(ui, msg!("autochess-which-set"), msg!("autochess-cancel"), false);
            paragraph(ui, msg!("autochess-newest-standard-set"), Body, theme::DIM);
            scrolling(ui, "sets", (40.0 * names.len() as f32).min(400.0), |ui| {
                for (place, name) in names.iter().enumerate() {
                    if Button::new(name).width(ui.available_width()).lit_by_focus().default_focus(place == 0).show(ui) {
                        commands.queue(move |world: &mut World| choose_set(world, place));
                    }
                }
            });
            is_done
        }),
        (Some(PlannerDialog::Report(notes)), Some(planner)) => modal(&mut gui, "report", 600.0, |ui| {
            let (is_done, roster) =
                (title_row(ui, msg!("common-imported"), msg!("autochess-got-it"), true), &planner.roster);
            let (units, traits) = (
                msg!("autochess-units", units = roster.units().len()),
                msg!("autochess-traits", traits = roster.traits().len()),
            );
            paragraph(
                ui,
                msg!("autochess-edit-changes-any", units, traits, name = roster.title()),
                Large,
                theme::ACCENT,
            );
            ScrollArea::vertical()
                .max_height(440.0)
                .show(ui, |ui| notes.iter().for_each(|note| _ = paragraph(ui, note, Body, theme::TEXT)));
            is_done
        }),
        _ => false,
    };
    if is_done {
        gui.dialogs.close();
    }
}
