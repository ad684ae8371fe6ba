//! The five cards of the shop.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};

use super::adviser::Adviser;
use super::hands::{Thing, Turn};
use super::layout::Layout;
use crate::app::art::Art;
use crate::app::base::theme::{self, Heading, bold, fade, mix};
use crate::app::games::autochess::field::{cards, column, draw_offer, shop_cell};
use crate::app::overlay::Overlay;
use crate::app::widgets::{Gui, focus_by_default, mark, write_in};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::SHOP_SLOTS;
use crate::autochess::play::Action;
use crate::locale::{msg, signed};

pub fn show(mut gui: Gui, mut turn: Turn, (art, adviser, overlay): (Res<Art>, Res<Adviser>, Res<Overlay>)) {
    let layout = Layout::of(&gui.view, &turn.session, &overlay);
    let Some(shop) = layout.shop else { return };
    let frame = Stroke::new(if gui.view.is_phone() { 2.0 } else { 5.0 }, theme::WOOD);
    gui.painter().rect(shop, 14, theme::PLATE, frame, StrokeKind::Outside);
    let (ui, set, own) = (gui.region("shop", shop), turn.session.live.game.set().clone(), turn.session.own().clone());
    let is_open = turn.session.showing().is_none();
    for (slot, kind) in (0u8..).zip(own.shop) {
        let rect =
            column(shop, slot.into(), SHOP_SLOTS).shrink2(vec2(if gui.view.is_phone() { 2.0 } else { 3.0 }, 3.0));
        ui.painter().rect_filled(rect, 12, theme::WELL);
        if let Some(kind) = kind {
            let is_advised = adviser.selected(&overlay).contains(&Action::Buy(slot));
            draw_offer(ui.painter(), &art, rect, (&set, &own), kind, is_open, is_advised.then_some(theme::WARNING));
            adviser.worth(slot, &overlay).into_iter().for_each(|worth| draw_worth(ui.painter(), rect, worth));
        }
        if is_open {
            let response = shop_cell(&ui, rect, &set, slot, kind);
            (slot == 0).then(|| focus_by_default(&response));
            turn.handle(&response, Thing::Offer(slot), kind.is_some(), &layout);
            match kind {
                Some(_) if response.clicked() => turn.press(Thing::Offer(slot), true),
                Some(_) if response.secondary_clicked() || response.long_touched() => {
                    turn.hands.selected = Some(Thing::Offer(slot))
                }
                Some(kind) => _ = response.on_hover_ui(|ui| cards::unit(ui, &art, &set, Piece::new(kind, 1), None)),
                None => {}
            }
        }
    }
    if let Some((_, piece)) = turn.piece(turn.hands.dragged.map(|(thing, _)| thing)) {
        let is_over = turn.hands.dragged.is_some_and(|(_, at)| shop.contains(at));
        let (fill, words) = (
            mix(theme::WELL, theme::WARNING, if is_over { 0.3 } else { 0.08 }),
            msg!("autochess-sell-for-gold", gold = piece.gold(&set)),
        );
        ui.painter().rect(shop, 12, fade(fill, 0.95), Stroke::new(1.5, theme::WARNING), StrokeKind::Inside);
        write_in(ui.painter(), shop.shrink(8.0), Align2::CENTER_CENTER, &words, bold(Heading), theme::WARNING);
    }
}

fn draw_worth(painter: &Painter, card: Rect, worth: f32) {
    let tag = Rect::from_min_size(card.min + vec2(3.0, -3.0), vec2(42.0, 17.0));
    let (fill, ink) = if worth > 0.0 { (theme::ACCENT, theme::NIGHT) } else { (theme::BUTTON_LIT, theme::TEXT) };
    painter.rect_filled(tag, 8, fill);
    mark(painter, tag.center(), Align2::CENTER_CENTER, signed(worth, u8::from(worth.abs() < 99.0)), 11.5, ink);
}
