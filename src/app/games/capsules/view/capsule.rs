//! A whole capsule: in play with its ghost, or anywhere else.

use std::f32::consts::{FRAC_PI_2, PI, TAU};

use bevy_egui::egui::{Color32, Pos2, Vec2, vec2};

use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::fade;
use crate::app::games::falling::{Well, glide_share};
use crate::capsules::{Bottle, Capsule, Side, Steering};

/// Where the capsule in play is drawn, a little behind where it is.
#[derive(Default)]
pub struct Glide {
    /// The number of the capsule that it follows.
    placed: Option<u32>,
    /// In cells.
    middle: Vec2,
    /// Anticlockwise, from flat as it appeared.
    angle: f32,
}

impl Glide {
    pub fn follow(&mut self, steering: &Steering, placed: u32, seconds: f32) {
        let [(x, y), (other_x, other_y)] = steering.piece().places();
        let middle = vec2((x + other_x) as f32, (y + other_y) as f32) / 2.0;
        let is_same = self.placed.replace(placed) == Some(placed) && (middle.y - self.middle.y).abs() < 3.0;
        let share = if is_same { glide_share(seconds) } else { 1.0 };
        self.middle += share * (middle - self.middle);
        self.angle += share * shortest(f32::from(steering.piece().turns()) * FRAC_PI_2 - self.angle);
    }
}

fn shortest(turn: f32) -> f32 {
    (turn + PI).rem_euclid(TAU) - PI
}

/// `angle` is anticlockwise from flat. The tiles are those of the nearest quarter turn, so that light falls from above.
pub fn draw_capsule(canvas: &mut Canvas, Capsule(colours): Capsule, middle: Pos2, size: f32, angle: f32, opacity: f32) {
    let quarters = (angle / FRAC_PI_2).round();
    let side = [Side::Right, Side::Above, Side::Left, Side::Below][quarters.rem_euclid(4.0) as usize];
    let reach = Vec2::angled(-angle) * size / 2.0;
    for (colour, side, centre) in [(colours[0], side, middle - reach), (colours[1], side.opposite(), middle + reach)] {
        canvas
            .stamp(Tile::half(colour, Some(side)), centre, size)
            .turn(quarters * FRAC_PI_2 - angle)
            .tint(fade(Color32::WHITE, opacity));
    }
}

pub fn draw_in_play(canvas: &mut Canvas, well: &Well, bottle: &Bottle, steering: &Steering, glide: &Glide) {
    let (capsule, ghost) = (steering.capsule(), steering.piece().dropped(bottle));
    let angle = f32::from(ghost.turns()) * FRAC_PI_2;
    draw_capsule(canvas, capsule, well.middle_of(ghost.places().into_iter()), 0.9 * well.cell, angle, 0.14);
    draw_capsule(canvas, capsule, well.point(glide.middle.x, glide.middle.y), well.cell, glide.angle, 1.0);
}
