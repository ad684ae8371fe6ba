//! The library's screen: filters, and a page of games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::listing::Listing;
use super::{Kind, Library, complain, plots, resume, with_record};
use crate::app::coach::{self, Progress};
use crate::app::input::KeyNames;
use crate::app::menu::{Wanted, go_home, pick_file};
use crate::app::storage::Storage;
use crate::app::widgets::{Button, Gui, chips, entry, from_right, is_narrow, page, paragraph, row};
use crate::app::{records, sharing, theme};
use crate::launch::GameKind;
use crate::text::{counted, shorten};

const PAGE: usize = 8;
const KINDS: [(Kind, &str); 5] = [
    (Kind::Any, "Any result"),
    (Kind::Won, "Won"),
    (Kind::Lost, "Lost"),
    (Kind::Unfinished, "Unfinished"),
    (Kind::Watched, "Watched"),
];

pub fn show(
    mut gui: Gui,
    mut library: ResMut<Library>,
    (storage, progress): (Res<Storage>, Res<Progress>),
    keys: KeyNames,
    mut commands: Commands,
) {
    let (library, view) = (&mut *library, *gui.view);
    let games = counted((library.entries.len() + library.unread.len()) as u64, "game");
    gui.title("Library", &format!("{games} in {}", shorten(&storage.records_location(), 90)));
    gui.footer(&[keys.arrows("choose"), keys.confirm("open"), keys.back("home")]);
    gui.title_buttons(1252.0, |ui| {
        if Button::new("Home")
            .default_focus(library.unread.is_empty() && library.shown().all(|(_, listing)| listing.is_err()))
            .show(ui)
        {
            commands.queue(go_home);
        }
        if Button::new("Import…").show(ui) {
            commands.queue(|world: &mut World| pick_file(world, Wanted::Record));
        }
        library.shows_progress ^= view.is_tall() && Button::new("Progress").chosen(library.shows_progress).show(ui);
    });
    if !view.is_tall() {
        plots::show(&mut gui.panel("progress", view.rect(896.0, 62.0, 356.0, 616.0)), library, &progress);
    }
    let ui =
        &mut gui.panel("library", if view.is_tall() { view.whole_page() } else { view.rect(28.0, 62.0, 856.0, 616.0) });
    let games = [(None, "All games")].into_iter().chain(GameKind::ALL.map(|game| (Some(game), game.title())));
    let mut has_changed = row(ui, 30.0, |ui| chips(ui, &mut library.game, games));
    if view.is_tall() && library.shows_progress {
        return plots::show(ui, library, &progress);
    }
    let pages = library.shown().count().div_ceil(PAGE).max(1);
    row(ui, 32.0, |ui| {
        has_changed |= chips(ui, &mut library.kind, KINDS);
        from_right(ui, |ui| {
            let at = library.page.min(pages - 1);
            library.page += usize::from(Button::new("Older").height(28.0).enabled(at + 1 < pages).show(ui));
            library.page =
                if Button::new("Newer").height(28.0).enabled(at > 0).show(ui) { at - 1 } else { library.page };
            paragraph(ui, format!("Page {} of {pages}", at + 1), 14.0, theme::DIM);
        });
    });
    library.page *= usize::from(!has_changed);
    page(ui, "records", 0.0, |ui| {
        for (file, listing) in library.shown().skip(library.page.min(pages - 1) * PAGE).take(PAGE) {
            show_entry(ui, file, listing.as_ref(), &progress, &mut commands);
        }
        if library.unread.is_empty() && library.shown().next().is_none() {
            let words = if library.entries.is_empty() {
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
    match world.resource::<Storage>().record_bytes(file) {
        Ok(bytes) => sharing::export(world, file, &bytes),
        Err(cause) => complain(world, file, cause),
    }
}

fn show_entry(
    ui: &mut Ui,
    file: &str,
    listing: Result<&Listing, &String>,
    progress: &Progress,
    commands: &mut Commands,
) {
    let (title, detail) = match listing {
        Ok(listing) => {
            let accuracy =
                progress.accuracy.get(&listing.key).map(|percent| format!("{percent:.1}% · ")).unwrap_or_default();
            let (result, ink) = listing
                .has_won
                .map_or(("", theme::DIM), |won| if won { ("Won · ", theme::ACCENT) } else { ("Lost · ", theme::DIM) });
            (listing.summary.title.as_str(), (format!("{result}{accuracy}{}", listing.summary.outcome), ink))
        }
        Err(cause) => (file, (format!("Cannot read it: {cause}"), theme::DANGER)),
    };
    entry(ui, [(title, theme::TEXT), (&detail.0, detail.1)], |ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let mut offer = |ui: &mut Ui, button: Button, action: fn(&mut World, &str)| {
            if button.snug().show(ui) {
                let file = file.to_owned();
                commands.queue(move |world: &mut World| action(world, &file));
            }
        };
        offer(ui, Button::new("Export"), export);
        if let Ok(listing) = listing {
            offer(ui, Button::new("Review").default_focus(true), |world, file| with_record(world, file, coach::review));
            offer(ui, Button::new("Watch"), |world, file| with_record(world, file, records::watch));
            if listing.is_own && !listing.is_finished {
                offer(ui, Button::new("Continue"), resume);
            }
            paragraph(ui, listing.date(is_narrow(ui)), 13.0, theme::DIM);
        }
    });
}
