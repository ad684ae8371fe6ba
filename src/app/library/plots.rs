//! A person's progress, over the games of the library.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Catalogue;
use super::listing::{Listing, measure};
use crate::app::coach::Progress;
use crate::app::overlay::plot;
use crate::app::theme::{self, regular};
use crate::app::widgets::{caption, heading, paragraph, write};
use crate::launch::GameKind;
use crate::text::{counted, thousands};

/// The latest games that a plot has.
const PLOTTED: usize = 60;

/// Your games of one kind.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub games: u64,
    pub won: u64,
    pub lost: u64,
    /// Those that you played with help or with other people, which the others leave out.
    pub uncounted: u64,
}

impl Totals {
    /// `None` until every record has been read.
    pub fn of(catalogue: &Catalogue, game: GameKind) -> Option<Self> {
        let mut totals = catalogue.is_whole().then(Self::default)?;
        for listing in catalogue.listings().filter(|listing| listing.game == game && listing.is_own()) {
            if listing.is_counted() {
                totals.games += 1;
                totals.won += u64::from(listing.has_won == Some(true));
                totals.lost += u64::from(listing.has_won == Some(false));
            } else {
                totals.uncounted += 1;
            }
        }
        Some(totals)
    }
}

fn show_plot(ui: &mut Ui, name: &str, newest_first: impl Iterator<Item = f32>, if_empty: &str) {
    let mut values: Vec<f32> = newest_first.take(PLOTTED).collect();
    values.reverse();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let title = match values.len() {
        0 => name.to_owned(),
        PLOTTED => format!("{name}: {mean:.1} over the last {PLOTTED}"),
        games => format!("{name}: {mean:.1} over {}", counted(games as u64, "game")),
    };
    caption(ui, &title);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
    plot(ui.painter(), rect, &values);
    if values.is_empty() {
        write(ui.painter(), rect.center(), Align2::CENTER_CENTER, if_empty, regular(14.0), theme::DIM);
    }
}

/// With no game chosen, it shows the one that was played last.
pub fn show(ui: &mut Ui, game: Option<GameKind>, catalogue: &Catalogue, progress: &Progress) {
    let latest = || catalogue.listings().filter(|listing| listing.is_own()).max_by_key(|listing| listing.last_played());
    let game = game.or_else(|| Some(latest()?.game)).unwrap_or(GameKind::Pairs);
    heading(ui, &format!("Your progress in {}", game.title().to_lowercase()), 19.0, theme::TEXT);
    let Some(Totals { games, won, lost, uncounted }) = Totals::of(catalogue, game) else {
        paragraph(ui, "It shows once every game has been read.", 14.0, theme::DIM);
        return;
    };
    let puzzles =
        counted(progress.puzzles.iter().filter(|name| name.starts_with(game.name())).count() as u64, "puzzle");
    let (games, won, lost) = (counted(games, "game"), thousands(won), thousands(lost));
    paragraph(ui, format!("{games} · {won} won · {lost} lost · {puzzles} solved"), 14.0, theme::DIM);
    if uncounted > 0 {
        paragraph(
            ui,
            format!("Not counted: {} with help or with friends", counted(uncounted, "game")),
            14.0,
            theme::DIM,
        );
    }
    let own: Vec<&Listing> =
        catalogue.listings().filter(|listing| listing.game == game && listing.is_counted()).collect();
    ui.add_space(6.0);
    let accuracies = own.iter().filter_map(|listing| listing.accuracy(progress));
    show_plot(ui, "Accuracy in percent", accuracies, "Review a game to add it here.");
    ui.add_space(6.0);
    show_plot(ui, measure(game), own.iter().filter_map(|listing| listing.figure), "Finish a game to add it here.");
}
