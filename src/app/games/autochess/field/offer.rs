//! A card of the shop.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Stroke, StrokeKind, vec2};

use super::{draw_piece, on_panel};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Small, bold, mix, regular};
use crate::app::games::autochess::portrait::cost_colour;
use crate::app::widgets::{mark, write_at};
use crate::autochess::lineup::Piece;
use crate::autochess::play::Player;
use crate::autochess::set::Set;

pub fn draw_offer(
    painter: &Painter,
    art: &Art,
    rect: Rect,
    (set, own): (&Set, &Player),
    kind: u8,
    is_open: bool,
    marked: Option<Color32>,
) {
    let (unit, copies, is_narrow) = (set.kind(kind), own.copies(kind), rect.width() < 120.0);
    let light = if is_open && u32::from(unit.cost) <= own.gold { 1.0 } else { 0.45 };
    let (lit, colour) = (|colour| mix(theme::WELL, colour, light), cost_colour(unit.cost));
    let edge =
        marked.map_or(Stroke::new(1.5, mix(theme::WELL, colour, 0.6 * light)), |colour| Stroke::new(3.0, colour));
    painter.rect(
        rect,
        12,
        lit(mix(theme::PANEL, colour, if copies > 0 { 0.24 } else { 0.06 })),
        edge,
        StrokeKind::Inside,
    );
    let (portrait, size, text) =
        if is_narrow { (vec2(24.0, 24.0), 40.0, vec2(5.0, 52.0)) } else { (vec2(34.0, 43.0), 62.0, vec2(68.0, 19.0)) };
    draw_piece(&mut on_panel(painter, art), set, Piece::new(kind, 1), rect.min + portrait, size, light);
    let (pitch, width) = if is_narrow { (14.0, rect.width() - 8.0) } else { (16.5, rect.width() - 72.0) };
    write_at(
        painter,
        rect.min + text,
        Align2::LEFT_CENTER,
        vec2(width, pitch),
        set.kind_title(kind),
        bold(Body),
        lit(theme::TEXT),
    );
    for (line, name) in (1u8..=2).zip(&unit.traits) {
        let is_fielded =
            own.board.iter().any(|(_, piece)| piece.kind != kind && set.kind(piece.kind).traits.contains(name));
        let ink = lit(if is_fielded { theme::ACCENT } else { theme::DIM });
        write_at(
            painter,
            rect.min + text + vec2(0.0, pitch * f32::from(line)),
            Align2::LEFT_CENTER,
            vec2(width, pitch - 0.5),
            set.title_of(name),
            regular(Small),
            ink,
        );
    }
    let price = if is_narrow { rect.right_top() + vec2(-12.0, 15.0) } else { rect.right_bottom() - vec2(14.0, 14.0) };
    art.paint(painter, Tile::Coin, price, 12.0, lit(theme::TEXT));
    mark(painter, price - vec2(9.0, 0.0), Align2::RIGHT_CENTER, unit.cost, 14.0, lit(theme::WARNING));
    // A pip for each copy towards the next star, and a star if this one makes it.
    let pips = if is_narrow { price + vec2(-12.0, 18.0) } else { price - vec2(rect.width() - 88.0, 0.0) };
    if own.would_merge(kind) {
        art.paint(painter, Tile::Star, pips + vec2(5.0, 0.0), 19.0, lit(theme::WARNING));
    } else if copies > 0 {
        (0..(copies % 3).max(1))
            .for_each(|pip| _ = painter.circle_filled(pips + vec2(10.0 * pip as f32, 0.0), 3.5, lit(theme::TEXT)));
    }
}
