//! A dialog that picks a file. It is our own, so that a gamepad can use it and it needs no desktop service.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::{Dialog, Dialogs, modal, title_row};
use crate::app::fonts::Lettering;
use crate::app::notices::Notices;
use crate::app::platform::{self, IS_BROWSER};
use crate::app::theme::{self, regular};
use crate::app::widgets::{
    Button, Gui, focus_by_default, focus_ring, is_entered, paragraph, row, scrolling, text_field, write_within,
};
use crate::app::{Layer, autochess, library, sharing};
use crate::autochess::import::MAX_BYTES;
use crate::files;

const MOST_LISTED: usize = 500;

/// What a file is picked for.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Wanted {
    #[default]
    Roster,
    Record,
}

#[derive(Resource, Default)]
struct Browser {
    wanted: Wanted,
    folder: PathBuf,
    typed: String,
    /// Whether each is a file, and its path. Folders come first.
    entries: Vec<(bool, PathBuf)>,
}

pub fn plugin(app: &mut App) {
    let is_up = |dialogs: Res<Dialogs>| dialogs.top() == Some(&Dialog::Files);
    app.init_resource::<Browser>().add_systems(EguiPrimaryContextPass, show.run_if(is_up).in_set(Layer::Dialog));
}

/// A page has the browser's own dialog.
pub fn pick_file(world: &mut World, wanted: Wanted) {
    if IS_BROWSER {
        return sharing::upload();
    }
    let last = Some(world.resource::<Browser>().folder.clone());
    let folder = last
        .into_iter()
        .chain(platform::downloads_folder())
        .chain(std::env::current_dir())
        .find(|folder| folder.is_dir());
    world.resource_mut::<Browser>().wanted = wanted;
    world.resource_mut::<Dialogs>().open(Dialog::Files);
    visit(world, &folder.unwrap_or_default());
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned()
}

/// Lists a folder, or imports a file.
fn visit(world: &mut World, path: &Path) {
    let outcome = if path.is_dir() {
        list(world, path)
    } else {
        files::read(path, MAX_BYTES).map(|bytes| match world.resource::<Browser>().wanted {
            Wanted::Roster => autochess::offer(world, &name(path), &bytes),
            Wanted::Record => library::import(world, &name(path), &bytes),
        })
    };
    if let Err(error) = outcome {
        world.resource_mut::<Notices>().complain(format!("Cannot read {}: {error}", path.display()));
    }
}

fn list(world: &mut World, folder: &Path) -> std::io::Result<()> {
    let folder = std::path::absolute(folder)?;
    let is_listed = |(is_file, path): &(bool, PathBuf)| {
        !name(path).starts_with('.')
            && (!is_file || path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("json")))
    };
    let mut entries: Vec<_> =
        folder.read_dir()?.flatten().map(|entry| (!entry.path().is_dir(), entry.path())).filter(is_listed).collect();
    entries.sort_by_cached_key(|(is_file, path)| (*is_file, name(path).to_lowercase()));
    entries.truncate(MOST_LISTED);
    world.write_message(Lettering(entries.iter().map(|(_, path)| name(path)).collect()));
    let wanted = world.resource::<Browser>().wanted;
    world.insert_resource(Browser { wanted, typed: folder.display().to_string(), folder, entries });
    Ok(())
}

/// As a person would type or paste it: maybe in quotes, from their home, or from the open folder.
fn typed_path(browser: &Browser) -> PathBuf {
    let typed = Path::new(browser.typed.trim().trim_matches(['"', '\'']));
    match (typed.strip_prefix("~"), platform::home_folder()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => browser.folder.join(typed),
    }
}

fn show(mut gui: Gui, mut browser: ResMut<Browser>, mut commands: Commands) {
    let mut chosen = None;
    let is_done = modal(&mut gui, "files", 640.0, |ui| {
        let (title, help) = match browser.wanted {
            Wanted::Roster => (
                "Import a roster",
                "Choose CommunityDragon’s file of sets, such as en_us.json; or Riot’s champions.json and then its \
                 traits.json; or a Glassbox roster. You can also drop files on the window.",
            ),
            Wanted::Record => (
                "Import games",
                "Choose a game’s record, or a backup that Export all made. You can also drop files on the library.",
            ),
        };
        let is_done = title_row(ui, title, "Cancel", browser.entries.is_empty());
        paragraph(ui, help, 14.0, theme::DIM);
        row(ui, 30.0, |ui| {
            let parent = browser.folder.parent().map(Path::to_owned);
            if Button::new("Up").width(52.0).height(28.0).enabled(parent.is_some()).show(ui) {
                chosen = parent;
            }
            let field =
                text_field(ui, &mut browser.typed, "A folder or a file", ui.available_size_before_wrap().x - 73.0);
            if is_entered(ui, &field) | Button::new("Open").width(64.0).height(28.0).show(ui) {
                chosen = Some(typed_path(&browser));
            }
        });
        scrolling(ui, &browser.folder.to_string_lossy(), 320.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, (is_file, path)) in browser.entries.iter().enumerate() {
                chosen = show_entry(ui, *is_file, path, place == 0).then(|| path.clone()).or(chosen.take());
            }
            if browser.entries.is_empty() {
                paragraph(ui, "This folder has no JSON files.", 14.0, theme::DIM);
            }
        });
        is_done
    });
    if let Some(path) = chosen {
        commands.queue(move |world: &mut World| visit(world, &path));
    }
    if is_done {
        gui.dialogs.close();
    }
}

/// Returns whether it was chosen.
fn show_entry(ui: &mut Ui, is_file: bool, path: &Path, is_first: bool) -> bool {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 32.0), Sense::hover());
    let response = ui.interact(rect.shrink(3.5), ui.id().with(path), Sense::click());
    let (text, ink) = if is_file { (name(path), theme::ACCENT) } else { (format!("{}/", name(path)), theme::TEXT) };
    if is_first {
        focus_by_default(&response);
    }
    ui.painter().rect_filled(rect.shrink(1.5), 8, if response.hovered() { theme::BUTTON } else { theme::WELL });
    write_within(
        ui.painter(),
        rect.left_center() + vec2(12.0, 0.0),
        Align2::LEFT_CENTER,
        &text,
        (regular(14.0), ink),
        rect.width() - 24.0,
    );
    focus_ring(ui, &response, 6.0);
    crate::app::probe::note_button(ui, &text, &response);
    response.clicked()
}
