//! A person's progress, over the games of the library.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::listing::Listing;
use super::{Catalogue, habits};
use crate::app::base::theme::{self, Body, Heading, regular};
use crate::app::overlay::plot;
use crate::app::storage::Progress;
use crate::app::widgets::{caption, heading, paragraph, write_in};
use crate::game::Scored;
use crate::games::{GameKind, with_game};
use crate::locale::{Message, ToMessage, msg};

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

fn show_plot(ui: &mut Ui, name: Message, newest_first: impl Iterator<Item = f32>, if_empty: Message) {
    let mut values: Vec<f32> = newest_first.take(PLOTTED).collect();
    values.reverse();
    let mean = values.iter().sum::<f32>() / values.len() as f32;
    let title = match values.len() {
        0 => name.clone(),
        PLOTTED => msg!("library-over-last", name, mean, plotted = PLOTTED),
        games => msg!("library-name-over-games", name, mean, games),
    };
    caption(ui, &title);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 120.0), Sense::hover());
    plot(ui.painter(), rect, &values);
    if values.is_empty() {
        write_in(ui.painter(), rect.shrink(12.0), Align2::CENTER_CENTER, if_empty, regular(Body), theme::DIM);
    }
}

/// With no game chosen, it shows the one that was played last.
pub fn show(ui: &mut Ui, game: Option<GameKind>, catalogue: &Catalogue, progress: &Progress) {
    let latest = || catalogue.listings().filter(|listing| listing.is_own()).max_by_key(|listing| listing.last_played());
    let game = game.or_else(|| Some(latest()?.game)).unwrap_or(GameKind::ALL[0]);
    heading(ui, msg!("library-your-progress-in-game", game = game.title().form("inline")), Heading, theme::TEXT);
    let Some(Totals { games, won, lost, uncounted }) = Totals::of(catalogue, game) else {
        paragraph(ui, msg!("library-shows-once-every"), Body, theme::DIM);
        return;
    };
    let puzzles = progress.puzzles.iter().filter(|name| name.starts_with(game.name())).count();
    paragraph(ui, msg!("library-games-won-lost", games, won, lost, puzzles), Body, theme::DIM);
    if uncounted > 0 {
        paragraph(ui, msg!("library-not-counted-games", games = uncounted), Body, theme::DIM);
    }
    let own: Vec<&Listing> =
        catalogue.listings().filter(|listing| listing.game == game && listing.is_counted()).collect();
    ui.add_space(6.0);
    let reviews: Vec<_> = own.iter().filter_map(|listing| listing.review(progress)).collect();
    habits::show(ui, &reviews);
    let accuracies = reviews.iter().map(|review| review.accuracy);
    show_plot(ui, msg!("library-accuracy-in-percent"), accuracies, msg!("library-review-game-add"));
    ui.add_space(6.0);
    show_plot(
        ui,
        with_game!(game, G => G::MEASURE.to_message()),
        own.iter().filter_map(|listing| listing.figure),
        msg!("library-finish-game-add"),
    );
    let mut earlier = own.iter().filter_map(|listing| listing.earlier_accuracy(progress)).peekable();
    if earlier.peek().is_some() {
        ui.add_space(6.0);
        show_plot(ui, msg!("library-earlier-accuracy"), earlier, Message::default());
        paragraph(ui, msg!("library-earlier-means"), Body, theme::DIM);
    }
}
