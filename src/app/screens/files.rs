//! A dialog that picks a file. It is our own, so that a gamepad can use it and it needs no desktop service.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Sense, Ui, WidgetType, vec2};

use crate::app::base::theme::{self, Body, regular, text_scale};
use crate::app::base::{Dialog, Dialogs, Layer, Notices};
use crate::app::platform::{self, IS_BROWSER};
use crate::app::widgets::{
    Button, Gui, describe, focus_by_default, focus_ring, is_entered, modal, paragraph, row, scrolling, text_field,
    title_row,
};
use crate::files;
use crate::game::record::MAX_BYTES;
use crate::locale::{Key, Message, ToMessage, msg};

const MOST_LISTED: usize = 500;

/// What a file is picked for.
#[derive(Clone, Copy)]
pub struct FileRequest {
    pub title: Key,
    pub help: Key,
    /// Takes the file's name and its bytes.
    pub open: fn(&mut World, &Message, &[u8]),
}

#[derive(Resource, Default)]
struct Browser {
    wanted: Option<FileRequest>,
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
pub fn pick_file(world: &mut World, wanted: FileRequest) {
    if IS_BROWSER {
        return platform::upload();
    }
    let last = Some(world.resource::<Browser>().folder.clone());
    let folder = last
        .into_iter()
        .chain(platform::downloads_folder())
        .chain(std::env::current_dir())
        .find(|folder| folder.is_dir());
    world.resource_mut::<Browser>().wanted = Some(wanted);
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
        let wanted = world.resource::<Browser>().wanted;
        files::read(path, MAX_BYTES)
            .map(|bytes| wanted.into_iter().for_each(|wanted| (wanted.open)(world, &name(path).to_message(), &bytes)))
    };
    if let Err(error) = outcome {
        world.resource_mut::<Notices>().complain(msg!("files-cannot-read-path", error, path = path.display()));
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
    let Some(FileRequest { title, help, .. }) = browser.wanted else { return };
    let mut chosen = None;
    let is_done = modal(&mut gui, "files", 640.0, |ui| {
        let is_done = title_row(ui, title, msg!("common-cancel"), browser.entries.is_empty());
        paragraph(ui, help, Body, theme::DIM);
        row(ui, 30.0, |ui| {
            let parent = browser.folder.parent().map(Path::to_owned);
            if Button::new(msg!("files-up")).width(52.0).height(28.0).enabled(parent.is_some()).show(ui) {
                chosen = parent;
            }
            let field = text_field(
                ui,
                &mut browser.typed,
                msg!("files-folder-file"),
                ui.available_size_before_wrap().x - 73.0 * text_scale(ui.ctx()),
            );
            if is_entered(ui, &field) | Button::new(msg!("files-open")).width(64.0).height(28.0).show(ui) {
                chosen = Some(typed_path(&browser));
            }
        });
        scrolling(ui, &browser.folder.to_string_lossy(), 320.0, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            for (place, (is_file, path)) in browser.entries.iter().enumerate() {
                chosen = show_entry(ui, *is_file, path, place == 0).then(|| path.clone()).or(chosen.take());
            }
            if browser.entries.is_empty() {
                paragraph(ui, msg!("files-folder-no-json"), Body, theme::DIM);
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
    let (text, ink) = if is_file { (name(path), theme::ACCENT) } else { (format!("{}/", name(path)), theme::TEXT) };
    let galley = ui.painter().layout(text.clone(), regular(Body).id(ui.ctx()), ink, ui.available_width() - 24.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), galley.size().y + 13.0), Sense::hover());
    let response = ui.interact(rect.shrink(3.5), ui.id().with(path), Sense::click());
    if is_first {
        focus_by_default(&response);
    }
    ui.painter().rect_filled(rect.shrink(1.5), 8, if response.hovered() { theme::BUTTON } else { theme::WELL });
    ui.painter().galley(rect.min + vec2(12.0, 6.5), galley, ink);
    focus_ring(ui, &response, 6.0);
    describe(&response, WidgetType::Button, text);
    response.clicked()
}
