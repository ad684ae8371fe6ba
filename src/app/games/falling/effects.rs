//! Bursts, counters and flying attacks. Each is a function of its age, so that it
//! freezes, slows and speeds up with the game.

use std::f32::consts::TAU;

use bevy::prelude::Resource;
use bevy_egui::egui::{Color32, Painter, Pos2, Vec2, vec2};

use super::{Falling, Well};
use crate::app::art::{Canvas, Tile};
use crate::app::art::{Joint, pictures, scatter};
use crate::app::base::theme::{self, fade};
use crate::app::widgets::CallOut;
use crate::app::widgets::banner;
use crate::falling::Event;
use crate::game::TICKS_PER_SECOND;
use crate::locale::{Message, msg};

const LIFE_TICKS: u32 = 75;
const BURST_TICKS: f32 = 30.0;
const COUNTER_TICKS: f32 = 54.0;
const GLORY_TICKS: f32 = 44.0;
const FLIGHT_TICKS: f32 = 26.0;

/// The share of the way that the picture of a piece closes on its true place: nearly all in three frames.
pub fn glide_share(seconds: f32) -> f32 {
    1.0 - (-45.0 * seconds).exp()
}

#[derive(Resource)]
pub struct Effects<G: Falling> {
    ticks: u32,
    fraction: f32,
    pub is_calm: bool,
    /// Each with the tick of its birth.
    events: Vec<(u32, Event<G::EventKind>)>,
}

impl<G: Falling> Default for Effects<G> {
    fn default() -> Self {
        Self { ticks: 0, fraction: 0.0, is_calm: false, events: Vec::new() }
    }
}

impl<G: Falling> Effects<G> {
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.events.retain(|(born, _)| self.ticks - born < LIFE_TICKS);
    }

    pub fn note(&mut self, event: Event<G::EventKind>) {
        self.events.push((self.ticks, event));
    }

    pub fn begin_frame(&mut self, fraction: f32, is_calm: bool) {
        (self.fraction, self.is_calm) = (fraction.min(0.99), is_calm);
    }

    /// Ticks since the screen opened. It wraps, so that the fraction keeps its precision in a long game.
    pub fn now(&self) -> f32 {
        (self.ticks % 0x1_0000) as f32 + self.fraction
    }

    /// The recent events, oldest first, with their ages in ticks.
    pub fn aged(&self) -> impl DoubleEndedIterator<Item = (f32, Event<G::EventKind>)> {
        self.events.iter().map(|(born, event)| ((self.ticks - born) as f32 + self.fraction, *event))
    }

    /// The well, jolted by those of its events that `jolt` gives a delay in ticks and a force.
    pub fn shaken(&self, well: Well, seat: usize, jolt: fn(G::EventKind) -> Option<(f32, f32)>) -> Well {
        let offset = |(age, event): (f32, Event<G::EventKind>)| {
            let (delay, force) = jolt(event.kind).filter(|_| event.seat == seat && !self.is_calm)?;
            let progress = ((age - delay) / 20.0).clamp(0.0, 1.0);
            Some(force * (1.0 - progress) * (2.0 * TAU * progress).sin())
        };
        Well { rect: well.rect.translate(vec2(0.0, self.aged().filter_map(offset).sum())), ..well }
    }

    /// One cell that cleared, which looked like `tile`.
    pub fn draw_burst(
        &self,
        canvas: &mut Canvas,
        well: &Well,
        (x, y): (usize, usize),
        (tile, colour): (Tile, Color32),
        age: f32,
    ) {
        let (centre, progress) = (well.centre((x, y)), age / BURST_TICKS);
        let left = 1.0 - progress;
        if left <= 0.0 {
            return;
        }
        if self.is_calm {
            canvas.stamp(tile, centre, well.cell).tint(fade(theme::TEXT, 1.0 - 2.0 * progress));
            return;
        }
        let spread = 1.0 - left.powi(3);
        canvas.stamp(Tile::Glow, centre, 2.4 * well.cell).tint(fade(colour, 0.6 * left.powi(3)));
        canvas.stamp(Tile::Ring, centre, well.cell * (0.8 + 0.8 * spread)).tint(fade(colour, left.powi(4)));
        for spark in 0..6 {
            let angle = spark as f32 * TAU / 6.0 + (7 * x + 3 * y) as f32;
            let reach = well.cell * (0.9 + 0.5 * (spark % 3) as f32) * spread;
            let at = centre + Vec2::angled(angle) * reach + vec2(0.0, 46.0 * progress * progress);
            let (tile, tint) = if spark == 0 { (Tile::Spark, theme::TEXT) } else { (Tile::Disc, colour) };
            canvas.stamp(tile, at, 0.36 * well.cell * left).tint(tint);
        }
    }

    pub fn draw_flight(&self, canvas: &mut Canvas, from: Pos2, to: Pos2, count: u32, age: f32) {
        let size = 16.0 + 3.0 * (count as f32).min(60.0).sqrt();
        if let landing @ 0.0..1.0 = (age - FLIGHT_TICKS) / 16.0 {
            canvas.stamp(Tile::Glow, to, 4.0 * size).tint(fade(theme::WARNING, 0.8 * (1.0 - landing)));
        }
        for lag in (0..16u8).rev().filter(|_| !self.is_calm) {
            let strength = 1.0 - f32::from(lag) / 16.0;
            if let progress @ 0.0..1.0 = (age - 0.7 * f32::from(lag)) / FLIGHT_TICKS {
                // It leaves upwards, and comes in level with the tray.
                let at = from
                    .lerp(Pos2::new(from.x, to.y - 30.0), progress)
                    .lerp(Pos2::new(from.x, to.y - 30.0).lerp(to, progress), progress);
                canvas.stamp(Tile::Glow, at, size * (0.8 + 1.5 * strength)).tint(fade(theme::WARNING, 0.8 * strength));
                let (tile, share) = if lag == 0 { (Tile::Star, 1.3) } else { (Tile::Disc, 0.3 * strength) };
                canvas.stamp(tile, at, share * size).turn(TAU * progress);
            }
        }
    }

    /// The light behind a clear of this force, and the stars that it throws.
    pub fn draw_glory(&self, canvas: &mut Canvas, well: &Well, centre: Pos2, force: f32, age: f32) {
        let progress = age / GLORY_TICKS;
        if force == 0.0 || progress >= 1.0 || self.is_calm {
            return;
        }
        let (left, reach) = (1.0 - progress, well.cell * (2.0 + 4.0 * force) * (1.0 - (1.0 - progress).powi(3)));
        let rays = Joint::new(centre, well.cell * (2.0 + 4.0 * force) / 100.0).turned(0.5 * progress);
        canvas.picture(&pictures::RAYS, rays).tint(fade(theme::PAPER, (0.3 + 0.5 * force) * left * left));
        for star in 0..(6.0 + 18.0 * force) as u32 {
            let way = Vec2::angled(TAU * scatter(star, centre.x as u32)) * (0.4 + 0.6 * scatter(star, 1));
            let (at, size) =
                (centre + way * reach + vec2(0.0, 50.0 * progress * progress), 0.25 + 0.25 * scatter(star, 2));
            let ink = [theme::YELLOW, theme::TEXT, theme::ACCENT][star as usize % 3];
            canvas.stamp(Tile::Star, at, size * well.cell * left.sqrt()).tint(ink).turn(4.0 * progress * way.x);
        }
    }

    /// Whether anything is still in motion.
    pub fn is_active(&self) -> bool {
        !self.events.is_empty()
    }

    /// "3 chain!" on a ribbon across a well, at the height of `row`. It grows, and warms, with the count.
    pub fn call_out(&self, painter: &Painter, (well, row): (&Well, f32), count: Option<u32>, words: Message, age: f32) {
        let heat = count.map_or(1.0, |count| (count as f32 - 2.0).min(6.0) / 6.0);
        let colour = match heat {
            ..0.15 => theme::BLUE,
            ..0.3 => theme::PURPLE,
            ..0.8 => theme::PINK,
            _ => theme::ORANGE,
        };
        let (width, opacity) = (well.rect.width() * (0.85 + 0.45 * heat), (COUNTER_TICKS - age) / 10.0);
        let age = if self.is_calm { 9.0 } else { age / TICKS_PER_SECOND as f32 };
        if opacity > 0.0 {
            let centre = Pos2::new(well.rect.center().x, well.point(0.0, row).y);
            CallOut { count, words, colour, width, age, opacity }.draw(painter, centre);
        }
    }

    /// A clear's points, rising from where it was.
    pub fn write_points(&self, painter: &Painter, well: &Well, from: Pos2, points: u32, age: f32) {
        let opacity = (COUNTER_TICKS - age) / 10.0;
        let rise = if self.is_calm { 0.0 } else { 18.0 * (1.0 - (-age / 8.0).exp()) };
        let at = well.rect.shrink2(vec2(44.0, 20.0).min(0.49 * well.rect.size())).clamp(from) - vec2(0.0, rise);
        if points > 0 && opacity > 0.0 {
            banner(
                painter,
                at,
                msg!("common-gain", amount = points),
                (18.0, well.rect.width()),
                fade(theme::PAPER, opacity),
            );
        }
    }
}
