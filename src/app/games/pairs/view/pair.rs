//! The pair in play, its ghost, and the previews.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy_egui::egui::{Rect, vec2};

use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::{self, fade};
use crate::app::games::falling::{Well, glide_share};
use crate::app::games::pairs::colour_of;
use crate::pairs::play::Steering;
use crate::pairs::{Cell, Field, Pair};

/// Where the pair in play is drawn, a little behind where it is.
#[derive(Default)]
pub struct Glide {
    /// The number of the pair that it follows.
    placed: Option<u32>,
    x: f32,
    y: f32,
    /// Clockwise from upright.
    angle: f32,
}

impl Glide {
    pub fn follow(&mut self, steering: &Steering, placed: u32, seconds: f32) {
        let (x, y) = steering.piece().cells()[0];
        let (x, y) = (x as f32, y as f32 - steering.sunk());
        let angle = steering.piece().placement().rotation() as u8 as f32 * FRAC_PI_2;
        let is_same_pair = self.placed.replace(placed) == Some(placed) && (y - self.y).abs() < 3.0;
        let share = if is_same_pair { glide_share(seconds) } else { 1.0 };
        self.x += share * (x - self.x);
        self.y += share * (y - self.y);
        self.angle += share * ((angle - self.angle + PI).rem_euclid(TAU) - PI);
    }
}

pub fn draw_pair(canvas: &mut Canvas, well: &Well, field: &Field, steering: &Steering, glide: &Glide) {
    let pair = steering.pair();
    let mut after = *field;
    for (landing, colour) in after.place(pair, steering.piece().placement()).into_iter().zip([pair.axis, pair.partner])
    {
        if let Some(place) = landing {
            canvas.stamp(Tile::Disc, well.centre(place), 0.3 * well.cell).tint(colour_of(Cell::Colour(colour)));
        }
    }
    // What would clear lights up.
    for place in after.next_link(1).iter().flat_map(|link| (link.coloured & field.grid().occupied()).iter()) {
        canvas.stamp(Tile::Ring, well.centre(place), well.cell).tint(fade(theme::TEXT, 0.85));
    }
    let axis = well.point(glide.x, glide.y);
    canvas.stamp(Tile::calm(pair.partner), axis + well.cell * vec2(glide.angle.sin(), -glide.angle.cos()), well.cell);
    canvas.stamp(Tile::Disc, axis, 1.06 * well.cell).tint(theme::TEXT);
    canvas.stamp(Tile::calm(pair.axis), axis, well.cell);
}

pub fn draw_previews(canvas: &mut Canvas, rect: Rect, previews: [Pair; 2]) {
    canvas.rounded(rect, 18.0, theme::PLATE);
    for (pair, (top, size)) in previews.into_iter().zip([(30.0, 42.0), (114.0, 30.0)]) {
        let partner = rect.center_top() + vec2(0.0, top);
        canvas.stamp(Tile::calm(pair.partner), partner, size);
        canvas.stamp(Tile::calm(pair.axis), partner + vec2(0.0, size - 1.0), size);
    }
}
