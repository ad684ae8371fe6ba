//! The cells of a bottle: halves at rest, landing, falling and flashing, and the viruses' moods.

use std::f32::consts::PI;
use std::sync::LazyLock;

use bevy_egui::egui::{Color32, Pos2, Rect, vec2};

use crate::app::art::{Canvas, Hue, Mood, Tile};
use crate::app::base::theme::{self, fade};
use crate::app::games::falling::Well;
use crate::capsules::play::Stage;
use crate::capsules::{Bottle, Cell, Colour, HEIGHT, Places, Setup};
use crate::game::TICKS_PER_SECOND;

/// One moment of one bottle.
pub struct Scene<'a> {
    pub bottle: &'a Bottle,
    pub stage: &'a Stage,
    /// What the capsule would clear if it were dropped now.
    pub threatened: Places,
    /// Ticks since the screen opened.
    pub now: f32,
    pub is_calm: bool,
    pub has_lost: bool,
}

impl<'a> Scene<'a> {
    pub fn new(bottle: &'a Bottle, stage: &'a Stage, now: f32, is_calm: bool) -> Self {
        Self { bottle, stage, threatened: Places::default(), now, is_calm, has_lost: false }
    }

    fn progress(&self, elapsed: u32) -> f32 {
        (elapsed as f32 + self.now.fract()) / self.stage.duration() as f32
    }

    /// How white a cell is, if it is about to clear.
    fn flash(&self, (x, y): (usize, usize)) -> Option<f32> {
        let Stage::Flashing { elapsed, clear } = self.stage else {
            return None;
        };
        clear.places.contains(x, y).then(|| self.progress(*elapsed) * if self.is_calm { 0.3 } else { 0.75 })
    }

    /// A half's rows above its resting place, and how far it is squashed.
    fn motion(&self, (x, y): (usize, usize)) -> (f32, f32) {
        match *self.stage {
            Stage::Falling { elapsed, places } if places.contains(x, y) => (1.0 - self.progress(elapsed), 0.0),
            Stage::Locking { elapsed, places, .. } if places.contains(x, y) && !self.is_calm => {
                (0.0, 0.16 * (PI * self.progress(elapsed)).sin())
            }
            _ => (0.0, 0.0),
        }
    }

    fn mood(&self, (x, y): (usize, usize)) -> Mood {
        let giggle_phase = (self.now as usize + 131 * x + 277 * y + 53 * x * y) % 811;
        if self.flash((x, y)).is_some() || self.threatened.contains(x, y) {
            Mood::Startled
        } else if self.has_lost || (giggle_phase < 22 && !self.is_calm) {
            Mood::Blinking
        } else {
            Mood::Calm
        }
    }
}

/// A virus that is alive at `ticks`: red stamps, yellow rocks and blue breathes. Any shivers in fright, or bounces in glee.
pub fn draw_virus(canvas: &mut Canvas, (colour, mood): (Colour, Mood), centre: Pos2, size: f32, ticks: Option<f32>) {
    let wave = |period: f32| ticks.map_or(0.0, |ticks| (2.0 * PI * ticks / period).sin());
    let (offset, angle, squash) = match (mood, colour) {
        (Mood::Startled, _) => (vec2(0.035 * wave(5.0), 0.0), 0.0, 0.0),
        (Mood::Blinking, _) => (vec2(0.0, -0.09 * wave(22.0).abs()), 0.0, 0.0),
        (_, Colour::Red) => (vec2(0.0, -0.035 * wave(50.0).abs()), 0.07 * wave(50.0), 0.0),
        (_, Colour::Yellow) => (vec2(0.0, 0.0), 0.2 * wave(100.0), 0.0),
        (_, Colour::Blue) => (vec2(0.0, 0.0), 0.0, 0.05 * wave(150.0)),
    };
    canvas
        .stamp(Tile::Virus(Hue::from(colour), mood), centre + offset * size, size)
        .turn(angle)
        .stretch(vec2(1.0 + squash, 1.0 - squash));
}

pub fn draw_cells(canvas: &mut Canvas, well: &Well, scene: &Scene) {
    for (x, y) in scene.bottle.filled().iter() {
        match scene.bottle.get(x, y) {
            Cell::Virus(colour) => {
                let ticks = (!scene.is_calm).then_some(scene.now + (9 * x + 17 * y) as f32);
                draw_virus(canvas, (colour, scene.mood((x, y))), well.centre((x, y)), well.cell, ticks);
            }
            Cell::Half(colour, side) => {
                let (lift, squash) = scene.motion((x, y));
                let shade = if scene.has_lost { Color32::from_rgb(120, 124, 150) } else { Color32::WHITE };
                // Garbage fades in as it enters.
                canvas
                    .stamp(Tile::half(colour, side), well.point(x as f32, y as f32 + lift - squash / 2.0), well.cell)
                    .stretch(vec2(1.0, 1.0 - squash))
                    .tint(fade(shade, (HEIGHT - y) as f32 - lift));
            }
            Cell::Empty => {}
        }
        if let Some(whiteness) = scene.flash((x, y)) {
            canvas.stamp(Tile::Disc, well.centre((x, y)), 0.96 * well.cell).tint(fade(theme::TEXT, whiteness));
        }
    }
}

static POSTER: LazyLock<Setup> = LazyLock::new(|| {
    let rows = r#"["........", "........", "...ry...", "....B...", "b.R.....", "y.RY.Bb.", "Y.B.RY.R", "RB.YB.YB"]"#;
    let links = r#"["........", "........", "...><...", "........", "v.......", "^.......", "........", "........"]"#;
    format!(r#"{{"rows": {rows}, "links": {links}}}"#).parse().expect("the poster is a valid bottle")
});

/// The picture on the game's card.
pub fn draw_poster(canvas: &mut Canvas, rect: Rect, seconds: f32, is_calm: bool) {
    let well = Well { rect: rect.shrink2(vec2(0.0, 4.0)), cell: (rect.width() - 2.0 * Well::PADDING) / 8.0 };
    draw_cells(canvas, &well, &Scene::new(&POSTER.bottle, &Stage::Stopped, seconds * TICKS_PER_SECOND as f32, is_calm));
}
