//! The list of stored rosters.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{PlannerDialog, title_row};
use crate::app::autochess::shelf::{self, Sheet, TEXTBOOK};
use crate::app::autochess::{Planner, open_file, show as show_sheet};
use crate::app::fonts::Lettering;
use crate::app::menu::modal;
use crate::app::sharing;
use crate::app::storage::Storage;
use crate::app::theme;
use crate::app::widgets::{Button, Gui, entry, is_narrow, scrolling};
use crate::autochess::Roster;
use crate::text::{counted, shorten};

#[derive(Resource)]
pub struct Listing {
    sheets: Vec<(String, Sheet)>,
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
    let sheets = shelf::all(&mut world.resource_mut::<Storage>());
    world.write_message(Lettering(sheets.iter().map(|(_, sheet)| sheet.roster.name()).collect()));
    world.insert_resource(Listing { sheets, doomed: None });
}

pub fn show(mut gui: Gui, mut listing: ResMut<Listing>, planner: Res<Planner>, mut commands: Commands) {
    let Listing { sheets, doomed } = &mut *listing;
    let is_done = modal(&mut gui, "rosters", 620.0, |ui| {
        let is_done = title_row(ui, "Rosters", "Close", true);
        scrolling(
            ui,
            "rosters",
            (if is_narrow(ui) { 96.0 } else { 60.0 } * sheets.len() as f32).clamp(120.0, 420.0),
            |ui| {
                for (file, sheet) in sheets.iter() {
                    if let Some(order) = show_row(ui, file, &sheet.roster, *file == planner.file, doomed) {
                        let (file, sheet) = (file.clone(), sheet.clone());
                        commands.queue(move |world: &mut World| obey(world, order, &file, sheet));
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
    let name = if roster.name().is_empty() { file } else { roster.name() };
    let counts = format!(
        "{} · {}",
        counted(roster.units().len() as u64, "unit"),
        counted(roster.traits().len() as u64, "trait")
    );
    let detail =
        if is_doomed { ("Its edits and saved teams will be gone.", theme::WARNING) } else { (&counts[..], theme::DIM) };
    entry(ui, [(name, if is_open { theme::ACCENT } else { theme::TEXT }), detail], |ui| {
        let button = |text| Button::new(text).width(74.0).height(30.0);
        let removal = if file == TEXTBOOK { "Reset" } else { "Delete" };
        let is_removed = button(if is_doomed { "Really?" } else { removal }).warning(is_doomed).show(ui);
        if is_removed {
            *doomed = Some(file.to_owned());
        }
        let orders = [
            (button("Export").show(ui), Order::Export),
            (button("Copy").show(ui), Order::Copy),
            (button("Open").show(ui), Order::Open),
            (is_removed && is_doomed, Order::Delete),
        ];
        orders.into_iter().find_map(|(is_given, order)| is_given.then_some(order))
    })
}

fn obey(world: &mut World, order: Order, file: &str, Sheet { roster, plan }: Sheet) {
    match order {
        Order::Open => open_file(world, file),
        Order::Export => sharing::export(world, file, format!("{:#}\n", serde_json::json!(roster)).as_bytes()),
        Order::Copy => {
            let mut storage = world.resource_mut::<Storage>();
            let taken = shelf::all(&mut storage);
            let mut names = (2..).map(|number: u32| format!("{} {number}", shorten(roster.name(), 50)));
            let name = names
                .find(|name| taken.iter().all(|(_, sheet)| sheet.roster.name() != name.trim()))
                .unwrap_or_default();
            let (file, sheet) = shelf::add(&mut storage, Sheet { roster: roster.renamed(&name), plan });
            show_sheet(world, file, sheet);
            super::open(world, PlannerDialog::Editor);
        }
        Order::Delete => {
            world.resource_mut::<Storage>().remove_one::<Sheet>(file);
            let open = world.resource::<Planner>().file.clone();
            open_file(world, &open);
            super::open(world, PlannerDialog::Rosters);
        }
    }
}
