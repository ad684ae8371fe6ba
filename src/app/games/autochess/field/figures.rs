//! Units' portraits and items, as sprites or in a panel.

use bevy_egui::egui::{Color32, Painter, Pos2, Vec2, vec2};

use crate::app::art::{Art, COMPONENTS, Canvas, Hue, Mood, Tile};
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::autochess::portrait;
use crate::autochess::lineup::Piece;
use crate::autochess::set::Set;

/// Something that draws a tile at a centre, with a size and a tint.
pub type Brush<'a> = &'a mut dyn FnMut(Tile, Pos2, f32, Color32);

pub fn on_canvas(canvas: &mut Canvas) -> impl FnMut(Tile, Pos2, f32, Color32) {
    |tile, centre, size, tint| _ = canvas.stamp(tile, centre, size).tint(tint)
}

pub fn on_panel(painter: &Painter, art: &Art) -> impl FnMut(Tile, Pos2, f32, Color32) {
    |tile, centre, size, tint| art.paint(painter, tile, centre, size, tint)
}

/// A combined item shows its two components, in a ring that is gold for an emblem.
pub fn draw_item(brush: Brush, set: &Set, item: u8, centre: Pos2, size: f32) {
    let icon = |item: u8| Tile::Component(set.components().position(|other| other == item).unwrap_or(0) % COMPONENTS);
    let edge = match (set.recipe(item), &set.item(item).emblem) {
        (_, Some(_)) => theme::WARNING,
        (Some(_), _) => theme::TEXT,
        _ => theme::BUTTON_LIT,
    };
    brush(Tile::Disc, centre, size, edge);
    brush(Tile::Disc, centre, 0.9 * size, theme::WELL);
    match set.recipe(item) {
        Some([first, second]) => [(first, -0.14), (second, 0.14)].into_iter().for_each(|(part, shift)| {
            brush(icon(part), centre + Vec2::splat(shift * size), 0.52 * size, Color32::WHITE)
        }),
        None => brush(icon(item), centre, 0.68 * size, Color32::WHITE),
    }
}

/// Creeps are the other games' pests.
pub(super) fn creep_tile(set: &Set, piece: Piece) -> Option<Tile> {
    usize::from(piece.kind).checked_sub(set.units().len()).map(|creep| match creep % 4 {
        0 => Tile::Blob(None, Mood::Calm),
        creep => Tile::Virus(Hue::PRIMARY[creep - 1], Mood::Calm),
    })
}

/// `light` is from 0 for one that is lost in the ground to 1 for its own colours.
pub fn draw_piece(brush: Brush, set: &Set, piece: Piece, centre: Pos2, size: f32, light: f32) {
    let mut lit = |tile, at: Pos2, size: f32, tint| brush(tile, at, size, mix(theme::WELL, tint, light));
    match creep_tile(set, piece) {
        None => portrait::layers(set.roster(), piece.kind.into())
            .into_iter()
            .for_each(|(tile, offset, share, tint)| lit(tile, centre + offset * size, share * size, tint)),
        Some(tile) => lit(tile, centre, 0.76 * size, Color32::WHITE),
    }
    for star in (0..piece.stars).filter(|_| piece.stars > 1) {
        let at = centre + vec2(0.22 * (f32::from(star) - f32::from(piece.stars - 1) / 2.0), 0.38) * size;
        lit(Tile::Star, at, 0.34 * size, theme::WELL);
        lit(Tile::Star, at, 0.25 * size, if piece.stars == 3 { theme::WARNING } else { theme::TEXT });
    }
    for (slot, item) in (0u8..).zip(piece.items()) {
        let faded = &mut |tile, at, size, tint| brush(tile, at, size, fade(tint, light));
        draw_item(faded, set, item, centre + vec2(0.35, 0.27 * f32::from(slot) - 0.2) * size, 0.31 * size);
    }
}
