//! Bursts, chain counters and flying attacks. Each is a function of its age, so that it
//! freezes, slows and speeds up with the game.

use std::f32::consts::{PI, TAU};

use bevy::prelude::Resource;
use bevy_egui::egui::{Painter, Pos2, Vec2, vec2};

use super::{Scene, Well};
use crate::app::art::{Mood, Tile, colour_of};
use crate::app::canvas::Canvas;
use crate::app::theme::{self, fade};
use crate::app::widgets::banner;
use crate::pairs::play::{Event, EventKind, Stage};
use crate::pairs::{Cells, Field, Grid, Link};
use crate::text::thousands;

const LIFE_TICKS: u32 = 75;
const BURST_TICKS: f32 = 30.0;
const COUNTER_TICKS: f32 = 54.0;
const FLIGHT_TICKS: f32 = 26.0;

#[derive(Resource, Default)]
pub struct Effects {
    ticks: u32,
    fraction: f32,
    is_calm: bool,
    /// Each with the tick of its birth.
    events: Vec<(u32, Event)>,
    landed: [Cells; 2],
}

impl Effects {
    pub fn tick(&mut self) {
        self.ticks += 1;
        self.events.retain(|(born, _)| self.ticks - born < LIFE_TICKS);
    }

    /// Takes in an event, with its board's field before and after the tick.
    pub fn note(&mut self, event: Event, before: &Field, after: &Field) {
        let is_new =
            |(x, y): &(usize, usize)| event.kind == EventKind::Locked && !before.grid().occupied().contains(*x, *y);
        if matches!(event.kind, EventKind::Locked | EventKind::Burst { .. } | EventKind::Rained(_) | EventKind::Spawned)
        {
            let cells = after.grid().occupied().iter().filter(is_new);
            self.landed[event.seat] = cells.fold(Cells::default(), |cells, (x, y)| cells | Cells::at(x, y));
        }
        self.events.push((self.ticks, event));
    }

    pub fn begin_frame(&mut self, fraction: f32, is_calm: bool) {
        (self.fraction, self.is_calm) = (fraction.min(0.99), is_calm);
    }

    pub fn scene<'a>(&self, seat: usize, grid: &'a Grid, stage: &'a Stage) -> Scene<'a> {
        // Wrapped, so that the fraction keeps its precision in a long game.
        let now = (self.ticks % 0x1_0000) as f32 + self.fraction;
        Scene { grid, stage, landed: self.landed[seat], now, is_calm: self.is_calm, has_lost: false }
    }

    fn aged(&self) -> impl Iterator<Item = (f32, &Event)> {
        self.events.iter().map(|(born, event)| ((self.ticks - born) as f32 + self.fraction, event))
    }

    /// The well, jolted if nuisance has just landed in it.
    pub fn shaken(&self, well: Well, seat: usize) -> Well {
        let jolt = |(age, event): (f32, &Event)| match (event.kind, (age - 20.0) / 20.0) {
            (EventKind::Rained(count), progress @ 0.0..1.0) if event.seat == seat && !self.is_calm => {
                (2.0 + count as f32 / 5.0) * (1.0 - progress) * (2.0 * TAU * progress).sin()
            }
            _ => 0.0,
        };
        Well { rect: well.rect.translate(vec2(0.0, self.aged().map(jolt).sum())), ..well }
    }

    pub fn draw(&self, canvas: &mut Canvas, wells: &[Well]) {
        let mut sources = [None; 2];
        for (age, &Event { seat, kind }) in self.aged() {
            match (kind, sources[seat]) {
                (EventKind::Burst { link, field }, _) => {
                    sources[seat] = Some(middle_of(&link, &wells[seat]));
                    self.draw_burst(canvas, &wells[seat], &link, &field, age / BURST_TICKS);
                }
                (EventKind::Sent(count), Some(from)) => {
                    self.draw_flight(canvas, from, wells[1 - seat].tray(), count, age)
                }
                (EventKind::Cancelled(count), Some(from)) => {
                    self.draw_flight(canvas, from, wells[seat].tray(), count, age)
                }
                _ => {}
            }
        }
    }

    fn draw_burst(&self, canvas: &mut Canvas, well: &Well, link: &Link, field: &Field, progress: f32) {
        for (x, y) in link.cells().iter().filter(|_| progress < 1.0) {
            let (cell, centre) = (field.grid().get(x, y), well.centre((x, y)));
            let left = 1.0 - progress;
            if self.is_calm {
                canvas
                    .stamp(Tile::Blob(cell, Mood::Startled), centre, well.cell)
                    .tint(fade(theme::TEXT, 1.0 - 2.0 * progress));
                continue;
            }
            let (colour, spread) = (colour_of(cell), 1.0 - left.powi(3));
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
    }

    fn draw_flight(&self, canvas: &mut Canvas, from: Pos2, to: Pos2, count: u32, age: f32) {
        let size = 16.0 + 3.0 * (count as f32).min(60.0).sqrt();
        if let landing @ 0.0..1.0 = (age - FLIGHT_TICKS) / 16.0 {
            canvas.stamp(Tile::Glow, to, 4.0 * size).tint(fade(theme::WARNING, 0.8 * (1.0 - landing)));
        }
        for lag in (0..6).rev().filter(|_| !self.is_calm) {
            if let progress @ 0.0..1.0 = (age - lag as f32) / FLIGHT_TICKS {
                let at = from.lerp(to, progress) - vec2(0.0, 90.0 * (PI * progress).sin());
                canvas.stamp(Tile::Glow, at, size * (2.4 - 0.3 * lag as f32)).tint(fade(theme::WARNING, 0.6));
                canvas.stamp(Tile::Spark, at, size / (1.0 + lag as f32)).turn(TAU * progress);
            }
        }
    }

    pub fn write(&self, painter: &Painter, wells: &[Well]) {
        for (age, &Event { seat, kind }) in self.aged() {
            let well = &wells[seat];
            match kind {
                EventKind::Burst { link, .. } if age < COUNTER_TICKS => self.write_counter(painter, well, &link, age),
                EventKind::AllClear => {
                    banner(painter, well.rect.center(), "All clear!", 36.0, fade(theme::WARNING, 5.0 - age / 15.0))
                }
                _ => {}
            }
        }
    }

    fn write_counter(&self, painter: &Painter, well: &Well, link: &Link, age: f32) {
        let opacity = (COUNTER_TICKS - age) / 10.0;
        let rise = if self.is_calm { 0.0 } else { 26.0 * (1.0 - (-age / 8.0).exp()) };
        let at = well.rect.shrink2(vec2(108.0, 70.0)).clamp(middle_of(link, well)) - vec2(0.0, rise);
        // Whole steps of size, as each size fills the font's atlas anew.
        let size = 24.0 + 4.0 * (link.number / 2).min(5) as f32;
        if link.number > 1 {
            let colour = theme::mix(theme::TEXT, theme::WARNING, link.number as f32 / 7.0);
            banner(painter, at, &format!("{} chain", link.number), size, fade(colour, opacity));
        }
        let points = format!("+{}", thousands(link.score().into()));
        banner(painter, at + vec2(0.0, 0.5 * size + 12.0), &points, 18.0, fade(theme::ACCENT, opacity));
    }
}

fn middle_of(link: &Link, well: &Well) -> Pos2 {
    let sum = link.coloured.iter().fold(Vec2::ZERO, |sum, place| sum + well.centre(place).to_vec2());
    (sum / link.coloured.len() as f32).to_pos2()
}
