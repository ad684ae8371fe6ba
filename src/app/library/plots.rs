//! A person's progress, over the games of the library.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::Library;
use super::listing::{Listing, measure};
use crate::app::coach::Progress;
use crate::app::overlay::plot;
use crate::app::theme::{self, regular};
use crate::app::widgets::{caption, heading, paragraph, write};
use crate::launch::GameKind;
use crate::text::counted;

/// The latest games that a plot has.
const PLOTTED: usize = 60;

fn show_plot(ui: &mut Ui, name: &str, newest_first: impl Iterator<Item = f32>, if_empty: &str) {
    let mut values: Vec<f32> = newest_first.take(PLOTTED).collect();
    values.reverse();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    caption(
        ui,
        &if values.is_empty() {
            name.to_owned()
        } else {
            format!("{name}: {mean:.1} over {}", counted(values.len() as u64, "game"))
        },
    );
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 190.0), Sense::hover());
    plot(ui.painter(), rect, &values);
    if values.is_empty() {
        write(ui.painter(), rect.center(), Align2::CENTER_CENTER, if_empty, regular(14.0), theme::DIM);
    }
}

/// With no game chosen, it shows the one that was played last.
pub fn show(ui: &mut Ui, library: &Library, progress: &Progress) {
    let all =
        || library.entries.iter().filter_map(|(_, listing)| listing.as_ref().ok()).filter(|listing| listing.is_own);
    let game = library.game.or(all().next().map(|listing| listing.game)).unwrap_or(GameKind::Pairs);
    let own: Vec<&Listing> = all().filter(|listing| listing.game == game).collect();
    let count = |has_won| own.iter().filter(|listing| listing.has_won == Some(has_won)).count();
    let solved = progress.puzzles.iter().filter(|name| name.starts_with(game.name())).count();
    heading(ui, &format!("Your progress in {}", game.title().to_lowercase()), 19.0, theme::TEXT);
    let (games, puzzles) = (counted(own.len() as u64, "game"), counted(solved as u64, "puzzle"));
    paragraph(
        ui,
        format!("{games} · {} won · {} lost · {puzzles} solved", count(true), count(false)),
        14.0,
        theme::DIM,
    );
    ui.add_space(6.0);
    let accuracies = own.iter().filter_map(|listing| progress.accuracy.get(&listing.key).copied());
    show_plot(ui, "Accuracy in percent", accuracies, "Review a game to add it here.");
    ui.add_space(6.0);
    show_plot(ui, measure(game), own.iter().filter_map(|listing| listing.figure), "Finish a game to add it here.");
}
