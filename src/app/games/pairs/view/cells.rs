//! The cells of a field: at rest, falling, landing and flashing.

use std::f32::consts::PI;

use bevy_egui::egui::{Color32, Pos2, vec2};

use crate::app::art::{Canvas, Mood, Tile};
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::falling::Well;
use crate::app::games::pairs::{colour_of, hue_of};
use crate::pairs::play::{Stage, fall_ticks};
use crate::pairs::{Cell, Cells, Grid, HEIGHT, VISIBLE_HEIGHT};

const SQUASH_TICKS: f32 = 14.0;

/// One moment of one field.
pub struct Scene<'a> {
    pub grid: &'a Grid,
    pub stage: &'a Stage,
    /// The cells of the pair that locked last, which bounce even if they did not fall.
    pub landed: Cells,
    /// Ticks since the screen opened.
    pub now: f32,
    pub is_calm: bool,
    pub has_lost: bool,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Motion {
    /// Rows above its resting place.
    lift: f32,
    squash: f32,
}

impl Scene<'_> {
    fn motion(&self, (x, y): (usize, usize)) -> Motion {
        let Stage::Falling { drops, elapsed, duration } = self.stage else {
            return Motion::default();
        };
        let rows = drops.get(x, y);
        if rows == 0 && !self.landed.contains(x, y) {
            return Motion::default();
        }
        // Time that the rules leave over is spent before the fall, so that a burst is seen first.
        let wait = (*duration as f32 - fall_ticks(drops.longest()) as f32 - SQUASH_TICKS).max(0.0);
        let ticks = (*elapsed as f32 + self.now.fract() - wait).max(0.0);
        let fall = fall_ticks(rows) as f32;
        if ticks < fall {
            return Motion { lift: rows as f32 * (1.0 - (ticks / fall).powi(2)), squash: 0.0 };
        }
        let after = (ticks - fall) / SQUASH_TICKS;
        let squash = if after < 1.0 && !self.is_calm { 0.3 * (1.0 - after) * (2.0 * PI * after).sin() } else { 0.0 };
        Motion { lift: 0.0, squash }
    }

    /// How white a cell is, if it is about to clear.
    fn flash(&self, (x, y): (usize, usize)) -> Option<f32> {
        let Stage::Flashing { link, elapsed } = self.stage else {
            return None;
        };
        let progress = (*elapsed as f32 + self.now.fract()) / Stage::FLASH_TICKS as f32;
        // Two pulses in two thirds of a second: no faster than is safe to look at.
        let whiteness = if self.is_calm { 0.3 * progress } else { 0.6 * (1.5 * PI * progress).sin().powi(2) };
        link.cells().contains(x, y).then_some(whiteness)
    }

    fn mood(&self, (x, y): (usize, usize)) -> Mood {
        let blink_phase = (self.now as usize + 131 * x + 277 * y + 53 * x * y) % 547;
        if self.has_lost || self.flash((x, y)).is_some() {
            Mood::Startled
        } else if blink_phase < 8 && !self.is_calm {
            Mood::Blinking
        } else {
            Mood::Calm
        }
    }

    fn shade(&self) -> Color32 {
        if self.has_lost { Color32::from_rgb(120, 124, 150) } else { Color32::WHITE }
    }
}

pub fn draw_cells(canvas: &mut Canvas, well: &Well, scene: &Scene) {
    for place in scene.grid.occupied().iter() {
        draw_necks(canvas, well, scene, place);
    }
    for (x, y) in scene.grid.occupied().iter() {
        let Motion { lift, squash } = scene.motion((x, y));
        let row = y as f32 + lift;
        let centre: Pos2 = well.point(x as f32, row - squash / 2.0);
        // Nuisance fades in as it enters the well.
        let opacity = (HEIGHT as f32 - row).min(if row >= VISIBLE_HEIGHT as f32 { 0.5 } else { 1.0 });
        let tile = Tile::Blob(hue_of(scene.grid.get(x, y)), scene.mood((x, y)));
        canvas
            .stamp(tile, centre, well.cell)
            .stretch(vec2(1.0 + squash, 1.0 - squash))
            .tint(fade(scene.shade(), opacity));
        if let Some(whiteness) = scene.flash((x, y)) {
            canvas.stamp(Tile::Disc, centre, 0.96 * well.cell).tint(fade(theme::TEXT, whiteness));
        }
    }
}

/// Joins a cell to its like on the right and above.
fn draw_necks(canvas: &mut Canvas, well: &Well, scene: &Scene, (x, y): (usize, usize)) {
    let cell = scene.grid.get(x, y);
    for (other, angle) in [((x + 1, y), 0.0), ((x, y + 1), PI / 2.0)] {
        let are_at_rest = [(x, y), other].iter().all(|place| scene.motion(*place).lift == 0.0);
        if matches!(cell, Cell::Colour(_))
            && scene.grid.get(other.0, other.1) == cell
            && other.1 < VISIBLE_HEIGHT
            && are_at_rest
        {
            let colour = mix(colour_of(cell), theme::TEXT, scene.flash((x, y)).unwrap_or(0.0)) * scene.shade();
            canvas
                .stamp(Tile::Neck, well.centre((x, y)).lerp(well.centre(other), 0.5), well.cell)
                .turn(angle)
                .tint(colour);
        }
    }
}
