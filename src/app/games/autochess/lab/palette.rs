//! The units and items that a duel's teams are made from.

use bevy_egui::egui::{Rect, Response, Sense, Ui, WidgetType, vec2};

use super::duel::{Duelling, SIDES};
use crate::app::art::Art;
use crate::app::games::autochess::field::{cards, draw_item, draw_piece, on_panel};
use crate::app::widgets::{Button, caption, chips, describe_as, focus_ring, from_right, row};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;
use crate::locale::{Message, msg};

const COLUMNS: usize = 9;

/// A cell for each name, in rows.
fn grid<'a>(ui: &mut Ui, set: &Set, names: impl ExactSizeIterator<Item = &'a str>, height: f32) -> Vec<Response> {
    let size = vec2(ui.available_width() / COLUMNS as f32, height);
    let (whole, _) = ui
        .allocate_exact_size(vec2(ui.available_width(), height * names.len().div_ceil(COLUMNS) as f32), Sense::hover());
    let cells = names.enumerate().map(|(index, name)| {
        let rect =
            Rect::from_min_size(whole.min + size * vec2((index % COLUMNS) as f32, (index / COLUMNS) as f32), size);
        let response = ui.interact(rect, ui.id().with(name), Sense::click());
        focus_ring(ui, &response, 8.0);
        describe_as(&response, name, WidgetType::Button, || set.title_of(name));
        response
    });
    cells.collect()
}

/// The error is why a unit or an item did not fit.
pub fn show(ui: &mut Ui, art: &Art, duel: &mut Duelling) -> Result<(), Message> {
    let (set, mut outcome) = (duel.set.clone(), Ok(()));
    row(ui, 30.0, |ui| {
        if chips(ui, &mut duel.side, SIDES.into_iter().enumerate()) {
            duel.selected = None;
        }
        if from_right(ui, |ui| Button::new(msg!("autochess-clear-it")).height(28.0).show(ui)) {
            duel.teams[duel.side] = Lineup::default();
        }
    });
    let mut kinds = Vec::from_iter(0..set.units().len() as u8);
    kinds.sort_by_key(|kind| set.kind(*kind).cost);
    for (response, &kind) in
        grid(ui, &set, kinds.iter().map(|kind| set.kind(*kind).name.as_str()), 44.0).into_iter().zip(&kinds)
    {
        draw_piece(&mut on_panel(ui.painter(), art), &set, Piece::new(kind, 1), response.rect.center(), 44.0, 1.0);
        if response.on_hover_ui(|ui| cards::unit(ui, art, &set, Piece::new(kind, 1), None)).clicked() {
            outcome = duel.add(kind);
        }
    }
    let Some(piece) = duel.piece() else {
        caption(ui, msg!("autochess-press-unit-here"));
        return outcome;
    };
    row(ui, 30.0, |ui| {
        let button = |text| Button::new(text).height(28.0);
        if button(msg!("autochess-stars")).show(ui) {
            duel.add_star();
        }
        if button(msg!("autochess-no-items")).enabled(piece.items().next().is_some()).show(ui) {
            duel.change(|piece| Some(Piece::new(piece.kind, piece.stars)));
        }
        if button(msg!("common-remove")).show(ui) {
            duel.change(|_| None);
        }
    });
    for (response, item) in grid(ui, &set, set.items().iter().map(|item| item.name.as_str()), 34.0).into_iter().zip(0..)
    {
        draw_item(&mut on_panel(ui.painter(), art), &set, item, response.rect.center(), 31.0);
        if response.on_hover_ui(|ui| cards::item(ui, art, &set, item)).clicked() {
            outcome = piece
                .wearing(item, &set)
                .map(|worn| duel.change(|_| Some(worn)))
                .map_err(|cause| msg!("common-sentence", words = cause));
        }
    }
    cards::unit(ui, art, &set, piece, duel.selected.map(|place| (&duel.teams[duel.side], place)));
    outcome
}
