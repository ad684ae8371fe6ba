//! The list of saved games.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Ui, vec2};
use jiff::tz::TimeZone;

use super::go_home;
use crate::app::input::KeyNames;
use crate::app::open::watch;
use crate::app::storage::Storage;
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{Button, Gui, from_right, paragraph, row, write};
use crate::app::{Layer, Screen, capsules, falling, pairs, tower};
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
    }
}

pub(super) fn resume(commands: &mut Commands, record: AnyRecord) {
    commands.queue(move |world: &mut World| match record {
        AnyRecord::Pairs(record) => falling::resume::<crate::pairs::play::Game>(world, &record),
        AnyRecord::Capsules(record) => falling::resume::<crate::capsules::play::Game>(world, &record),
        AnyRecord::Tower(record) => tower::resume(world, &record),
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
    let area = gui.view.rect(190.0, 70.0, 900.0, 604.0);
    let mut ui = gui.panel("replays", area);
    let pages = shelf.names.len().div_ceil(PAGE).max(1);
    row(&mut ui, 36.0, |ui| {
        if Button::new("Home").default_focus(!shelf.rows.iter().any(|(_, record)| record.is_ok())).show(ui) {
            commands.queue(go_home);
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
    for (name, record) in &shelf.rows {
        row(&mut ui, 51.0, |ui| show_row(ui, name, record.as_ref(), &mut commands));
    }
}

fn show_row(ui: &mut Ui, name: &str, record: Result<&AnyRecord, &String>, commands: &mut Commands) {
    let rect = ui.max_rect();
    ui.painter().rect_filled(rect, 12, theme::mix(theme::PANEL, theme::WELL, 0.55));
    let (summary, colour) = match record {
        Ok(record) => (summarise(record), theme::DIM),
        Err(cause) => (
            Summary { title: shorten(name, 80), outcome: shorten(&format!("Cannot read it: {cause}"), 130) },
            theme::DANGER,
        ),
    };
    write(
        ui.painter(),
        rect.left_center() + vec2(16.0, -10.0),
        Align2::LEFT_CENTER,
        &summary.title,
        bold(15.0),
        theme::TEXT,
    );
    write(
        ui.painter(),
        rect.left_center() + vec2(16.0, 11.0),
        Align2::LEFT_CENTER,
        &summary.outcome,
        regular(13.0),
        colour,
    );
    let Ok(record) = record else {
        return;
    };
    let date = record.started().to_zoned(TimeZone::system()).strftime("%-d %b %Y, %H:%M").to_string();
    write(ui.painter(), rect.right_center() - vec2(206.0, 0.0), Align2::RIGHT_CENTER, &date, regular(13.0), theme::DIM);
    from_right(ui, |ui| {
        ui.add_space(10.0);
        if Button::new("Watch").width(84.0).default_focus(true).show(ui) {
            let record = record.clone();
            commands.queue(move |world: &mut World| watch(world, record));
        }
        if record.has_human() && !record.is_finished() && Button::new("Continue").width(90.0).show(ui) {
            resume(commands, record.clone());
        }
    });
}
