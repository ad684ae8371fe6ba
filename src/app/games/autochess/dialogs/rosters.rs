//! The list of stored rosters.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::PlannerDialog;
use crate::app::base::theme;
use crate::app::games::autochess::stored::{self, StoredRoster, TEXTBOOK};
use crate::app::games::autochess::{Planner, open_file, show as show_roster};
use crate::app::sharing;
use crate::app::storage::Storage;
use crate::app::widgets::{Button, Gui, entry, is_narrow, modal, scrolling, title_row};
use crate::autochess::Roster;
use crate::locale::{ToMessage, msg};
use crate::text::shorten;

#[derive(Resource)]
pub struct Listing {
    rosters: Vec<(String, StoredRoster)>,
    /// The file whose Delete has been pressed once.
    doomed: Option<String>,
}

#[derive(Clone, Copy)]
enum Order {
    Open,
    Copy,
    Export,
    Delete,
}

pub fn prepare(world: &mut World) {
    let rosters = stored::all(&mut world.resource_mut::<Storage>());
    world.insert_resource(Listing { rosters, doomed: None });
}

pub fn show(mut gui: Gui, mut listing: ResMut<Listing>, planner: Res<Planner>, mut commands: Commands) {
    let Listing { rosters, doomed } = &mut *listing;
    let is_done = modal(&mut gui, "rosters", 620.0, |ui| {
        let is_done = title_row(ui, msg!("autochess-rosters"), msg!("autochess-close"), true);
        scrolling(
            ui,
            "rosters",
            (if is_narrow(ui) { 96.0 } else { 60.0 } * rosters.len() as f32).clamp(120.0, 420.0),
            |ui| {
                for (file, stored_roster) in rosters.iter() {
                    if let Some(order) = show_row(ui, file, &stored_roster.roster, *file == planner.file, doomed) {
                        let (file, stored_roster) = (file.clone(), stored_roster.clone());
                        commands.queue(move |world: &mut World| obey(world, order, &file, stored_roster));
                    }
                }
            },
        );
        is_done
    });
    if is_done {
        gui.dialogs.close();
    }
}

fn show_row(ui: &mut Ui, file: &str, roster: &Roster, is_open: bool, doomed: &mut Option<String>) -> Option<Order> {
    let is_doomed = doomed.as_deref() == Some(file);
    let name = if roster.name().is_empty() { file.to_message() } else { roster.title() };
    let counts = msg!("autochess-units-traits", units = roster.units().len(), traits = roster.traits().len());
    let detail = if is_doomed { (msg!("autochess-edits-saved-teams"), theme::WARNING) } else { (counts, theme::DIM) };
    entry(ui, [(name, if is_open { theme::ACCENT } else { theme::TEXT }), detail], |ui| {
        let button = |text| Button::new(text).width(74.0).height(30.0);
        let removal = if file == TEXTBOOK { msg!("common-reset") } else { msg!("autochess-delete") };
        let is_removed = button(if is_doomed { msg!("autochess-really") } else { removal }).warning(is_doomed).show(ui);
        if is_removed {
            *doomed = Some(file.to_owned());
        }
        let orders = [
            (button(msg!("autochess-export")).show(ui), Order::Export),
            (button(msg!("autochess-copy-roster")).show(ui), Order::Copy),
            (button(msg!("autochess-open")).show(ui), Order::Open),
            (is_removed && is_doomed, Order::Delete),
        ];
        orders.into_iter().find_map(|(is_given, order)| is_given.then_some(order))
    })
}

fn obey(world: &mut World, order: Order, file: &str, StoredRoster { roster, plan }: StoredRoster) {
    match order {
        Order::Open => open_file(world, file),
        Order::Export => sharing::export(world, file, format!("{:#}\n", serde_json::json!(roster)).as_bytes()),
        Order::Copy => {
            let mut storage = world.resource_mut::<Storage>();
            let taken = stored::all(&mut storage);
            let mut names = (2..).map(|number: u32| format!("{} {number}", shorten(roster.name(), 50)));
            let name = names
                .find(|name| taken.iter().all(|(_, stored_roster)| stored_roster.roster.name() != name.trim()))
                .unwrap_or_default();
            let (file, stored_roster) = stored::add(&mut storage, StoredRoster { roster: roster.renamed(&name), plan });
            show_roster(world, file, stored_roster);
            super::open(world, PlannerDialog::Editor);
        }
        Order::Delete => {
            world.resource_mut::<Storage>().remove_one::<StoredRoster>(file);
            let open = world.resource::<Planner>().file.clone();
            open_file(world, &open);
            super::open(world, PlannerDialog::Rosters);
        }
    }
}
