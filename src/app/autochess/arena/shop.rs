//! The five cards of the shop.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, vec2};

use super::adviser::Adviser;
use super::hands::{Thing, Turn};
use super::layout::{Layout, column};
use crate::app::art::{Art, Tile};
use crate::app::autochess::field::{cards, cell, draw_piece, on_panel};
use crate::app::autochess::portrait::cost_colour;
use crate::app::overlay::Overlay;
use crate::app::theme::{self, bold, fade, mix, regular};
use crate::app::widgets::{Gui, focus_by_default, write, write_within};
use crate::autochess::lineup::Piece;
use crate::autochess::odds::SHOP_SLOTS;
use crate::autochess::play::{Action, Player};
use crate::autochess::set::Set;

pub fn show(mut gui: Gui, mut turn: Turn, (art, adviser, overlay): (Res<Art>, Res<Adviser>, Res<Overlay>)) {
    let layout = Layout::of(&gui.view, &turn.session);
    let Some(shop) = layout.shop else { return };
    let (ui, set, own) = (gui.region("shop", shop), turn.session.game.set().clone(), turn.session.own().clone());
    let is_open = turn.session.showing().is_none();
    for (slot, kind) in (0u8..).zip(own.shop) {
        let rect = column(shop, slot.into(), SHOP_SLOTS).shrink2(vec2(if gui.view.is_tall() { 2.0 } else { 4.0 }, 2.0));
        ui.painter().rect_filled(rect, 12, theme::WELL);
        if let Some(kind) = kind {
            let is_advised = adviser.selected(&overlay).contains(&Action::Buy(slot));
            draw_card(ui.painter(), &art, rect, (&set, &own), kind, is_open, is_advised);
            adviser.worth(slot, &overlay).into_iter().for_each(|worth| draw_worth(ui.painter(), rect, worth));
        }
        if is_open {
            let response = cell(&ui, slot, rect.expand(2.0), &format!("Shop {}", slot + 1));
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
            format!("Sell for {} gold", piece.gold(&set)),
        );
        ui.painter().rect(shop, 12, fade(fill, 0.95), Stroke::new(1.5, theme::WARNING), StrokeKind::Inside);
        write(ui.painter(), shop.center(), Align2::CENTER_CENTER, &words, bold(22.0), theme::WARNING);
    }
}

fn draw_card(
    painter: &Painter,
    art: &Art,
    rect: Rect,
    (set, own): (&Set, &Player),
    kind: u8,
    is_open: bool,
    is_advised: bool,
) {
    let (unit, copies, is_narrow) = (set.kind(kind), own.copies(kind), rect.width() < 120.0);
    let light = if is_open && u32::from(unit.cost) <= own.gold { 1.0 } else { 0.45 };
    let (lit, colour) = (|colour| mix(theme::WELL, colour, light), cost_colour(unit.cost));
    let edge = if is_advised {
        Stroke::new(3.0, theme::WARNING)
    } else {
        Stroke::new(1.5, mix(theme::WELL, colour, 0.6 * light))
    };
    painter.rect(
        rect,
        12,
        lit(mix(theme::PANEL, colour, if copies > 0 { 0.24 } else { 0.06 })),
        edge,
        StrokeKind::Inside,
    );
    let (portrait, size, text) =
        if is_narrow { (vec2(24.0, 24.0), 40.0, vec2(7.0, 51.0)) } else { (vec2(34.0, 43.0), 62.0, vec2(68.0, 19.0)) };
    draw_piece(&mut on_panel(painter, art), set, Piece::new(kind, 1), rect.min + portrait, size, light);
    let (pitch, small, width) =
        if is_narrow { (12.5, 11.0, rect.width() - 10.0) } else { (16.5, 12.5, rect.width() - 72.0) };
    write_within(
        painter,
        rect.min + text,
        Align2::LEFT_CENTER,
        &unit.name,
        (bold(small + 2.0), lit(theme::TEXT)),
        width,
    );
    for (line, name) in (1u8..=2).zip(&unit.traits) {
        let is_fielded =
            own.board.iter().any(|(_, piece)| piece.kind != kind && set.kind(piece.kind).traits.contains(name));
        let look = (regular(small), lit(if is_fielded { theme::ACCENT } else { theme::DIM }));
        write_within(
            painter,
            rect.min + text + vec2(0.0, pitch * f32::from(line)),
            Align2::LEFT_CENTER,
            name,
            look,
            width,
        );
    }
    let price = if is_narrow { rect.right_top() + vec2(-12.0, 15.0) } else { rect.right_bottom() - vec2(14.0, 14.0) };
    art.paint(painter, Tile::Coin, price, 12.0, lit(theme::TEXT));
    write(
        painter,
        price - vec2(9.0, 0.0),
        Align2::RIGHT_CENTER,
        &unit.cost.to_string(),
        bold(14.0),
        lit(theme::WARNING),
    );
    // A pip for each copy towards the next star, and a star if this one makes it.
    let pips = if is_narrow { price + vec2(-12.0, 18.0) } else { price - vec2(rect.width() - 88.0, 0.0) };
    if own.would_merge(kind) {
        art.paint(painter, Tile::Star, pips + vec2(5.0, 0.0), 19.0, lit(theme::WARNING));
    } else if copies > 0 {
        (0..(copies % 3).max(1))
            .for_each(|pip| _ = painter.circle_filled(pips + vec2(10.0 * pip as f32, 0.0), 3.5, lit(theme::TEXT)));
    }
}

fn draw_worth(painter: &Painter, card: Rect, worth: f32) {
    let tag = Rect::from_min_size(card.min + vec2(3.0, -3.0), vec2(42.0, 17.0));
    let (fill, ink) = if worth > 0.0 { (theme::ACCENT, theme::NIGHT) } else { (theme::BUTTON_LIT, theme::TEXT) };
    painter.rect_filled(tag, 8, fill);
    write(
        painter,
        tag.center(),
        Align2::CENTER_CENTER,
        &format!("{worth:+.*}", usize::from(worth.abs() < 99.0)),
        bold(11.5),
        ink,
    );
}
