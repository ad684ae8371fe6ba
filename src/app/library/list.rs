//! The library's screen: filters, and a page of games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::catalogue::{Catalogue, Entry, Fault};
use super::listing::Listing;
use super::{Kind, Library, adopt, backup, complain, delete, plots, resume, with_record};
use crate::app::coach::{self, Progress};
use crate::app::input::KeyNames;
use crate::app::menu::{Question, Wanted, go_home, pick_file};
use crate::app::storage::Storage;
use crate::app::widgets::{Button, Gui, chips, entry, from_right, is_narrow, page, paragraph, row};
use crate::app::{records, sharing, theme};
use crate::launch::GameKind;
use crate::text::{counted, shorten, thousands};

const PAGE: usize = 8;
const KINDS: [(Kind, &str); 6] = [
    (Kind::Any, "Any result"),
    (Kind::Won, "Won"),
    (Kind::Lost, "Lost"),
    (Kind::Unfinished, "Unfinished"),
    (Kind::Watched, "Watched"),
    (Kind::Imported, "Imported"),
];

fn subtitle(catalogue: &Catalogue, storage: &Storage) -> String {
    let (read, place) = (catalogue.entries().len(), shorten(&storage.records_location(), 70));
    match (catalogue.unread(), &catalogue.failure) {
        (_, Some(cause)) => format!("Cannot list the stored games: {}", shorten(cause, 70)),
        (0, _) => format!("{} in {place}", counted(catalogue.listings().count() as u64, "game")),
        (unread, _) => format!("Reading {} of {}…", thousands(read as u64), thousands((read + unread) as u64)),
    }
}

pub fn show(
    mut gui: Gui,
    (mut library, catalogue): (ResMut<Library>, Res<Catalogue>),
    (storage, progress): (Res<Storage>, Res<Progress>),
    keys: KeyNames,
    mut commands: Commands,
) {
    let (library, view) = (&mut *library, *gui.view);
    let shown: Vec<&Entry> = catalogue.entries().iter().filter(|entry| library.shows(entry)).collect();
    let is_read = catalogue.unread() == 0;
    gui.title("Library", &subtitle(&catalogue, &storage));
    gui.footer(&[keys.arrows("choose"), keys.confirm("open"), keys.back("home")]);
    gui.title_buttons(1252.0, |ui| {
        let has_no_game = shown.iter().all(|entry| entry.listing.is_err());
        if Button::new("Home").default_focus(is_read && has_no_game).show(ui) {
            commands.queue(go_home);
        }
        if Button::new("Import…").help("Add a game’s record, or a backup").show(ui) {
            commands.queue(|world: &mut World| pick_file(world, Wanted::Record));
        }
        if Button::new("Export all").help("Save a backup of your games, bests, progress, rosters and settings").show(ui)
        {
            commands.queue(backup::export);
        }
    });
    if !view.is_tall() {
        plots::show(
            &mut gui.panel("progress", view.rect(896.0, 62.0, 356.0, 616.0)),
            library.game,
            &catalogue,
            &progress,
        );
    }
    let ui =
        &mut gui.panel("library", if view.is_tall() { view.whole_page() } else { view.rect(28.0, 62.0, 856.0, 616.0) });
    if view.is_tall() {
        row(ui, 30.0, |ui| chips(ui, &mut library.shows_progress, [(false, "Games"), (true, "Progress")]));
    }
    let games = [(None, "All games")].into_iter().chain(GameKind::ALL.map(|game| (Some(game), game.title())));
    let mut has_changed = row(ui, 30.0, |ui| chips(ui, &mut library.game, games));
    if view.is_tall() && library.shows_progress {
        return plots::show(ui, library.game, &catalogue, &progress);
    }
    let pages = shown.len().div_ceil(PAGE).max(1);
    let at = library.page.min(pages - 1);
    row(ui, 32.0, |ui| {
        has_changed |= chips(ui, &mut library.kind, KINDS);
        from_right(ui, |ui| {
            let is_older = Button::new("Older").height(28.0).enabled(at + 1 < pages).show(ui);
            let is_newer = Button::new("Newer").height(28.0).enabled(at > 0).show(ui);
            library.page = at + usize::from(is_older) - usize::from(is_newer);
            let of = if is_read { format!(" of {}", thousands(pages as u64)) } else { String::new() };
            paragraph(ui, format!("Page {}{of}", thousands(at as u64 + 1)), 14.0, theme::DIM);
        });
    });
    library.page *= usize::from(!has_changed);
    page(ui, "records", 0.0, |ui| {
        for entry in shown.iter().skip(at * PAGE).take(PAGE) {
            // Ids by the file, so that the focus stays with its game as others come and go.
            ui.push_id(&entry.file, |ui| show_entry(ui, entry, &progress, &mut commands));
        }
        if catalogue.is_whole() && shown.is_empty() {
            let words = if catalogue.entries().is_empty() {
                "Every game that you play or watch is kept here."
            } else {
                "No game fits these filters."
            };
            ui.add_space(120.0);
            ui.vertical_centered(|ui| paragraph(ui, words, 17.0, theme::DIM));
        }
    });
}

fn export(world: &mut World, file: &str) {
    let read = world.resource_mut::<Storage>().record_bytes(file);
    match read {
        Ok(bytes) => sharing::export(world, file, &bytes),
        Err(cause) => complain(world, "export", file, cause),
    }
}

fn ask_to_delete(world: &mut World, file: &str) {
    let entry = world.resource::<Catalogue>().entries().iter().find(|entry| entry.file == file);
    let describe = |listing: &Listing| format!("“{}”, of {},", listing.summary.title, listing.date(false));
    let name = entry.and_then(|entry| entry.listing.as_ref().ok()).map_or(file.to_owned(), describe);
    let (text, file) = (format!("{name} will be gone for good. Your bests stay as they are."), file.to_owned());
    Question { title: "Delete this game?", text, yes: "Delete it", no: "Keep it" }
        .ask(world, move |world| delete(world, &file));
}

fn ask_to_adopt(world: &mut World, file: &str) {
    let (text, file) = ("From then on it counts in your totals and your progress.".to_owned(), file.to_owned());
    Question { title: "Did you play this game?", text, yes: "Yes, count it", no: "No" }
        .ask(world, move |world| adopt(world, &file));
}

fn detail(listing: &Listing, progress: &Progress) -> String {
    let result = listing.has_won.map(|has_won| if has_won { "Won" } else { "Lost" });
    let tags = [listing.is_imported.then_some("Imported"), result, listing.is_assisted.then_some("with help")];
    let accuracy = listing.accuracy(progress).map(|percent| format!("{percent:.1}% accuracy"));
    let tags = Some(tags.into_iter().flatten().collect::<Vec<_>>().join(", ")).filter(|tags| !tags.is_empty());
    [tags, accuracy, Some(listing.summary.outcome.clone())].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn show_entry(ui: &mut Ui, Entry { file, listing, .. }: &Entry, progress: &Progress, commands: &mut Commands) {
    let (title, (detail, ink)) = match listing {
        Ok(listing) => {
            let (title, ink) =
                (&listing.summary.title, if listing.has_won == Some(true) { theme::ACCENT } else { theme::DIM });
            let title = if is_narrow(ui) { format!("{} · {title}", listing.date(true)) } else { title.clone() };
            (title, (detail(listing, progress), ink))
        }
        Err(Fault::Unread(cause) | Fault::Refused(cause)) => {
            (file.clone(), (format!("Cannot read it: {cause}"), theme::DANGER))
        }
    };
    entry(ui, [(&title, theme::TEXT), (&detail, ink)], |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let mut offer = |ui: &mut Ui, button: Button, action: fn(&mut World, &str)| {
            if button.snug().height(29.0).show(ui) {
                let file = file.to_owned();
                commands.queue(move |world: &mut World| action(world, &file));
            }
        };
        offer(ui, Button::new("Delete"), ask_to_delete);
        offer(ui, Button::new("Export"), export);
        let Ok(listing) = listing else { return };
        offer(ui, Button::new("Review").default_focus(true), |world, file| with_record(world, file, coach::review));
        offer(ui, Button::new("Watch"), |world, file| with_record(world, file, records::watch));
        if listing.can_continue() {
            offer(ui, Button::new("Continue"), resume);
        } else if listing.is_imported && listing.people > 0 {
            offer(ui, Button::new("It’s mine").help("Count it among your own games"), ask_to_adopt);
        }
        if !is_narrow(ui) {
            paragraph(ui, listing.date(false), 13.0, theme::DIM);
        }
    });
}
