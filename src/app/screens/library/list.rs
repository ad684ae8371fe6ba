//! The library's screen: filters, and a page of games.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::catalogue::{Catalogue, Entry, Fault};
use super::listing::Listing;
use super::{Kind, Library, adopt, backup, complain, delete, plots, resume, with_record};
use crate::app::base::theme::{self, Body, Large, Small};
use crate::app::base::{Question, go_home, open};
use crate::app::input::KeyNames;
use crate::app::screens::{FileRequest, coach, pick_file};
use crate::app::sharing;
use crate::app::storage::{Progress, Storage};
use crate::app::widgets::{Button, Gui, chips, entry, from_right, is_narrow, page, paragraph, row};
use crate::games::GameKind;
use crate::launch::Opening;
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use crate::text::shorten;

const PAGE: usize = 8;
const KINDS: [(Kind, Key); 6] = [
    (Kind::Any, Key("library-any-result")),
    (Kind::Won, Key("library-won")),
    (Kind::Lost, Key("library-lost")),
    (Kind::Unfinished, Key("library-unfinished")),
    (Kind::Watched, Key("library-watched")),
    (Kind::Imported, Key("common-imported")),
];

const IMPORT: FileRequest =
    FileRequest { title: Key("library-import-games"), help: Key("library-choose-games-record"), open: super::import };

fn subtitle(catalogue: &Catalogue, storage: &Storage) -> Message {
    let (read, place) = (catalogue.entries().len(), shorten(&storage.records_location(), 70));
    match (catalogue.unread(), &catalogue.failure) {
        (_, Some(cause)) => msg!("library-cannot-list-stored", cause = shorten(cause, 70)),
        (0, _) => msg!("library-games-in-place", place, games = catalogue.listings().count()),
        (unread, _) => msg!("library-reading-read-of-unread", read, unread = read + unread),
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
    gui.title(msg!("common-library"), subtitle(&catalogue, &storage));
    gui.footer(&[keys.arrows(msg!("hint-choose")), keys.confirm(msg!("hint-open")), keys.back(msg!("hint-home"))]);
    gui.title_buttons(|ui| {
        let has_no_game = shown.iter().all(|entry| entry.listing.is_err());
        if Button::new(msg!("common-home")).default_focus(is_read && has_no_game).show(ui) {
            commands.queue(go_home);
        }
        if Button::new(msg!("library-import")).help(msg!("library-add-games-record")).show(ui) {
            commands.queue(|world: &mut World| pick_file(world, IMPORT));
        }
        if Button::new(msg!("library-export-all")).help(msg!("library-save-backup-games")).show(ui) {
            commands.queue(backup::export);
        }
    });
    if !view.is_phone() {
        let ui = &mut gui.panel("progress", view.rect(896.0, 62.0, 356.0, 616.0));
        page(ui, "progress", |ui| plots::show(ui, library.game, &catalogue, &progress));
    }
    let ui = &mut gui
        .panel("library", if view.is_phone() { view.whole_page() } else { view.rect(28.0, 62.0, 856.0, 616.0) });
    page(ui, "library", |ui| {
        if view.is_phone() {
            row(ui, 30.0, |ui| {
                chips(
                    ui,
                    &mut library.shows_progress,
                    [(false, msg!("library-games")), (true, msg!("library-progress"))],
                )
            });
        }
        let games =
            [(None, msg!("library-all-games"))].into_iter().chain(GameKind::ALL.map(|game| (Some(game), game.title())));
        let mut has_changed = row(ui, 30.0, |ui| chips(ui, &mut library.game, games));
        if view.is_phone() && library.shows_progress {
            return plots::show(ui, library.game, &catalogue, &progress);
        }
        let pages = shown.len().div_ceil(PAGE).max(1);
        let at = library.page.min(pages - 1);
        row(ui, 32.0, |ui| {
            has_changed |= chips(ui, &mut library.kind, KINDS);
            from_right(ui, |ui| {
                let is_older = Button::new(msg!("library-older")).height(28.0).enabled(at + 1 < pages).show(ui);
                let is_newer = Button::new(msg!("library-newer")).height(28.0).enabled(at > 0).show(ui);
                library.page = at + usize::from(is_older) - usize::from(is_newer);
                let page = at + 1;
                paragraph(
                    ui,
                    if is_read { msg!("library-page-of-pages", page, pages) } else { msg!("library-page", page) },
                    Body,
                    theme::DIM,
                );
            });
        });
        library.page *= usize::from(!has_changed);
        ui.spacing_mut().item_spacing.y = 6.0;
        for entry in shown.iter().skip(at * PAGE).take(PAGE) {
            // Ids by the file, so that the focus stays with its game as others come and go.
            ui.push_id(&entry.file, |ui| show_entry(ui, entry, &progress, &mut commands));
        }
        if catalogue.is_whole() && shown.is_empty() {
            let words = if catalogue.entries().is_empty() {
                msg!("library-every-game-play")
            } else {
                msg!("library-no-game-fits")
            };
            ui.add_space(120.0);
            ui.vertical_centered(|ui| paragraph(ui, words, Large, theme::DIM));
        }
    });
}

fn export(world: &mut World, file: &str) {
    let read = world.resource_mut::<Storage>().record_bytes(file);
    match read {
        Ok(bytes) => sharing::export(world, file, &bytes),
        Err(cause) => complain(world, Key("library-cannot-export"), file, cause),
    }
}

fn ask_to_delete(world: &mut World, file: &str) {
    let entry = world.resource::<Catalogue>().entries().iter().find(|entry| entry.file == file);
    let describe =
        |listing: &Listing| msg!("library-title-and-date", title = listing.summary.title, date = listing.date(false));
    let name = entry.and_then(|entry| entry.listing.as_ref().ok()).map_or(file.to_message(), describe);
    let (text, file) = (msg!("library-will-gone-good", name), file.to_owned());
    Question {
        title: msg!("library-delete-this-game"),
        text,
        yes: msg!("library-delete-it"),
        no: msg!("library-keep-it"),
    }
    .ask(world, move |world| delete(world, &file));
}

fn ask_to_adopt(world: &mut World, file: &str) {
    let (text, file) = (msg!("library-then-counts-totals"), file.to_owned());
    Question { title: msg!("library-did-play-game"), text, yes: msg!("library-yes-count-it"), no: msg!("library-no") }
        .ask(world, move |world| adopt(world, &file));
}

fn detail(listing: &Listing, progress: &Progress) -> Message {
    let result = listing.has_won.map(|has_won| if has_won { msg!("library-won") } else { msg!("library-lost") });
    let tags = [
        listing.is_imported.then_some(msg!("common-imported")),
        result,
        listing.is_assisted.then_some(msg!("library-with-help")),
    ];
    let earlier = listing.earlier_accuracy(progress).map(|percent| msg!("library-percent-earlier", percent));
    let accuracy =
        listing.review(progress).map(|review| msg!("library-percent-accuracy", percent = review.accuracy)).or(earlier);
    Message::list(
        Separator::Dot,
        [Some(Message::list(Separator::Comma, tags)), accuracy, Some(listing.summary.outcome.clone())],
    )
}

fn show_entry(ui: &mut Ui, Entry { file, listing, .. }: &Entry, progress: &Progress, commands: &mut Commands) {
    let (title, (detail, ink)) = match listing {
        Ok(listing) => {
            let (title, ink) =
                (&listing.summary.title, if listing.has_won == Some(true) { theme::ACCENT } else { theme::DIM });
            let title =
                if is_narrow(ui) { Message::list(Separator::Dot, [&listing.date(true), title]) } else { title.clone() };
            (title, (detail(listing, progress), ink))
        }
        Err(Fault::Unread(cause) | Fault::Refused(cause)) => {
            (file.to_message(), (msg!("library-cannot-read", cause), theme::DANGER))
        }
    };
    entry(ui, [(title, theme::TEXT), (detail, ink)], |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let mut offer = |ui: &mut Ui, button: Button, action: fn(&mut World, &str)| {
            if button.snug().height(29.0).show(ui) {
                let file = file.to_owned();
                commands.queue(move |world: &mut World| action(world, &file));
            }
        };
        offer(ui, Button::new(msg!("library-delete")), ask_to_delete);
        offer(ui, Button::new(msg!("library-export")), export);
        let Ok(listing) = listing else { return };
        offer(ui, Button::new(msg!("common-review")).default_focus(true), |world, file| {
            with_record(world, file, coach::review)
        });
        offer(ui, Button::new(msg!("library-watch")), |world, file| {
            with_record(world, file, |world, record| open(world, Opening::Replay(record)))
        });
        if listing.can_continue() {
            offer(ui, Button::new(msg!("common-continue")), resume);
        } else if listing.is_imported && listing.people > 0 {
            offer(ui, Button::new(msg!("library-its-mine")).help(msg!("library-count-among-own")), ask_to_adopt);
        }
        if !is_narrow(ui) {
            paragraph(ui, listing.date(false), Small, theme::DIM);
        }
    });
}
