//! The list of saved games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui};
use jiff::tz::TimeZone;

use super::go_home;
use crate::app::input::KeyNames;
use crate::app::open::watch;
use crate::app::platform::IS_BROWSER;
use crate::app::storage::Storage;
use crate::app::theme::{self, regular};
use crate::app::widgets::{Button, Gui, entry, from_right, is_narrow, page, paragraph, row, write};
use crate::app::{Layer, Screen, autochess, capsules, falling, pairs, sharing, tower};
use crate::record::AnyRecord;
use crate::text::{counted, shorten};

const PAGE: usize = 9;

/// A record in two lines.
pub struct Summary {
    pub title: String,
    pub outcome: String,
}

#[derive(Resource, Default)]
struct Shelf {
    names: Vec<String>,
    page: usize,
    /// Only the open page is read, so that a thousand records cost no more than nine.
    rows: Vec<(String, Result<AnyRecord, String>)>,
}

impl Shelf {
    fn turn_to(&mut self, page: usize, storage: &Storage) {
        self.page = page;
        self.rows = self
            .names
            .iter()
            .skip(page * PAGE)
            .take(PAGE)
            .map(|name| (name.clone(), storage.load_record(name)))
            .collect();
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Shelf>()
        .add_systems(OnEnter(Screen::Replays), read_shelf)
        .add_systems(EguiPrimaryContextPass, show_shelf.run_if(in_state(Screen::Replays)).in_set(Layer::Screen));
}

pub(super) fn summarise(record: &AnyRecord) -> Summary {
    match record {
        AnyRecord::Pairs(record) => pairs::summarise(record),
        AnyRecord::Capsules(record) => capsules::summarise(record),
        AnyRecord::Tower(record) => tower::summarise(record),
        AnyRecord::AutoChess(record) => autochess::arena::summarise(record),
    }
}

pub(super) fn resume(commands: &mut Commands, record: AnyRecord) {
    commands.queue(move |world: &mut World| match record {
        AnyRecord::Pairs(record) => falling::resume::<crate::pairs::play::Game>(world, &record),
        AnyRecord::Capsules(record) => falling::resume::<crate::capsules::play::Game>(world, &record),
        AnyRecord::Tower(record) => tower::resume(world, &record),
        AnyRecord::AutoChess(record) => autochess::arena::resume(world, &record),
    });
}

fn read_shelf(mut shelf: ResMut<Shelf>, mut storage: ResMut<Storage>) {
    shelf.names = storage.record_names();
    shelf.turn_to(0, &storage);
}

fn show_shelf(mut gui: Gui, mut shelf: ResMut<Shelf>, storage: Res<Storage>, keys: KeyNames, mut commands: Commands) {
    gui.title(
        "Replays",
        &format!("{} in {}", counted(shelf.names.len() as u64, "game"), shorten(&storage.records_location(), 110)),
    );
    gui.footer(&[keys.arrows("choose"), keys.confirm("open"), keys.back("home")]);
    let area = if gui.view.is_tall() {
        gui.view.below_title(gui.view.stage.bottom()).translate((0.0, 3.0).into())
    } else {
        gui.view.rect(190.0, 70.0, 900.0, 604.0)
    };
    let mut ui = gui.panel("replays", area);
    let pages = shelf.names.len().div_ceil(PAGE).max(1);
    row(&mut ui, 36.0, |ui| {
        if Button::new("Home").default_focus(!shelf.rows.iter().any(|(_, record)| record.is_ok())).show(ui) {
            commands.queue(go_home);
        }
        if IS_BROWSER && Button::new("Open a file…").show(ui) {
            sharing::upload();
        }
        from_right(ui, |ui| {
            let page = shelf.page;
            if Button::new("Older").width(84.0).enabled(page + 1 < pages).show(ui) {
                shelf.turn_to(page + 1, &storage);
            }
            if Button::new("Newer").width(84.0).enabled(page > 0).show(ui) {
                shelf.turn_to(page - 1, &storage);
            }
            paragraph(ui, format!("Page {} of {pages}", page + 1), 14.0, theme::DIM);
        });
    });
    if shelf.rows.is_empty() {
        let text = "Every game that you play or watch is kept here.";
        write(ui.painter(), area.center(), Align2::CENTER_CENTER, text, regular(17.0), theme::DIM);
    }
    page(&mut ui, "records", 0.0, |ui| {
        shelf.rows.iter().for_each(|(name, record)| show_row(ui, name, record.as_ref(), &storage, &mut commands));
    });
}

fn show_row(ui: &mut Ui, name: &str, record: Result<&AnyRecord, &String>, storage: &Storage, commands: &mut Commands) {
    let (summary, colour) = match record {
        Ok(record) => (summarise(record), theme::DIM),
        Err(cause) => (Summary { title: name.to_owned(), outcome: format!("Cannot read it: {cause}") }, theme::DANGER),
    };
    entry(ui, [(&summary.title, theme::TEXT), (&summary.outcome, colour)], |ui| {
        if let Ok(record) = record {
            if Button::new("Watch").width(66.0).default_focus(true).show(ui) {
                let record = record.clone();
                commands.queue(move |world: &mut World| watch(world, record));
            }
            if record.has_human() && !record.is_finished() && Button::new("Continue").width(78.0).show(ui) {
                resume(commands, record.clone());
            }
        }
        if IS_BROWSER && Button::new("Download").width(84.0).show(ui) {
            sharing::download(name, &storage.record_text(name));
        }
        let format = if is_narrow(ui) { "%-d %b, %H:%M" } else { "%-d %b %Y, %H:%M" };
        let date = record.ok().map(|record| record.started().to_zoned(TimeZone::system()).strftime(format).to_string());
        paragraph(ui, date.unwrap_or_default(), 13.0, theme::DIM);
    });
}
