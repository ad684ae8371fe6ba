//! A fight on screen. The whole film is known, so a shot can leave before the moment that it lands.

use std::f32::consts::{PI, TAU};

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Vec2, vec2};

use super::{Field, SIDE_COLOURS, draw_piece, on_canvas};
use crate::app::art::{Canvas, Tile};
use crate::app::audio::Sound;
use crate::app::base::theme::{self, fade, mix};
use crate::app::widgets::banner;
use crate::autochess::fight::{Event, Film, Harm, OVERTIME, Pose, STEP};
use crate::autochess::hex::{self, HEXES};
use crate::autochess::set::Set;
use crate::game::TICKS_PER_SECOND;
use crate::locale::{ToMessage, msg};

/// In milliseconds: before the first step, after the last blow, and the lives of effects.
const LEAD: f32 = 600.0;
const LINGER: f32 = 1500.0;
const FLIGHT: f32 = 240.0;
const LUNGE: f32 = 130.0;
const BURST: f32 = 450.0;
const FLOAT: f32 = 650.0;

pub const HARM_COLOURS: [Color32; 3] = [Color32::from_rgb(0xff, 0x9f, 0x5a), theme::BLUE, theme::TEXT];

pub struct Playback {
    pub set: Set,
    pub film: Film,
    /// The side that is drawn at the bottom.
    pub near: usize,
    ticks: u32,
}

/// One frame of it.
struct Still<'a> {
    playback: &'a Playback,
    field: Field,
    now: f32,
    poses: Vec<Pose>,
    is_calm: bool,
}

impl Playback {
    pub fn new(set: &Set, film: Film, near: usize) -> Self {
        Self { set: set.clone(), film, near, ticks: 0 }
    }

    fn time(&self, fraction: f32) -> f32 {
        (self.ticks as f32 + fraction) * 1000.0 / TICKS_PER_SECOND as f32 - LEAD
    }

    pub fn poses(&self) -> Vec<Pose> {
        self.film.at(self.time(0.0) as u32)
    }

    pub fn seconds(&self) -> u32 {
        (self.time(0.0) as u32).min(self.film.outcome.milliseconds) / 1000
    }

    pub fn is_decided(&self) -> bool {
        self.time(0.0) >= self.film.outcome.milliseconds as f32
    }

    pub fn is_over(&self) -> bool {
        self.time(0.0) >= self.film.outcome.milliseconds as f32 + LINGER
    }

    /// To the last blow, or from there to the end.
    pub fn skip(&mut self) {
        let end = self.film.outcome.milliseconds as f32 + LEAD + if self.is_decided() { LINGER } else { 0.0 };
        self.ticks = (end * TICKS_PER_SECOND as f32 / 1000.0) as u32 + 1;
    }

    fn between(&self, from: f32, to: f32) -> impl Iterator<Item = (f32, Event)> {
        let events = &self.film.events;
        let rest = &events[events.partition_point(|(time, _)| *time as f32 <= from)..];
        rest.iter().map(|(time, event)| (*time as f32, *event)).take_while(move |(time, _)| *time <= to)
    }

    /// Goes on by one tick, and gives its sounds.
    pub fn tick(&mut self) -> Vec<Sound> {
        self.ticks += 1;
        let sound = |(_, event): (f32, Event)| match event {
            Event::Attack { who, is_dodged: false, is_critical, .. } => {
                Some(Sound::Knock { pitch: who as u8 % 7, force: u8::from(is_critical) })
            }
            Event::Cast { .. } => Some(Sound::Turn),
            Event::Vitals { who, vitals } if vitals.health == 0 => Some(Sound::Squeak(who as u8 % 3)),
            _ => None,
        };
        self.between(self.time(-1.0), self.time(0.0)).filter_map(sound).collect()
    }

    fn still(&self, field: Field, fraction: f32, is_calm: bool) -> Still<'_> {
        let now = self.time(fraction);
        Still { playback: self, field, now, poses: self.film.at(now as u32), is_calm }
    }

    pub fn draw(&self, canvas: &mut Canvas, field: Field, fraction: f32, is_calm: bool) {
        let still = self.still(field, fraction, is_calm);
        still.draw_actors(canvas);
        (0..still.poses.len())
            .filter(|who| still.poses[*who].fell.is_none())
            .for_each(|who| still.draw_bars(canvas, who));
        self.between(still.now - BURST, still.now + FLIGHT)
            .for_each(|(time, event)| still.draw_effect(canvas, still.now - time, event));
    }

    /// The figures and names that rise from the units.
    pub fn write(&self, painter: &Painter, field: Field, fraction: f32, is_calm: bool) {
        let still = self.still(field, fraction, is_calm);
        for (time, event) in self.between(still.now - FLOAT, still.now) {
            let (who, text, size, ink) = match event {
                Event::Hurt { who, amount: amount @ 1.., harm, .. } => (
                    who,
                    amount.to_message(),
                    if harm == Harm::Physical && amount < 200 { 11.0 } else { 14.0 },
                    HARM_COLOURS[harm as usize],
                ),
                Event::Heal { who, amount: amount @ 80.., .. } => {
                    (who, msg!("common-gain", amount = amount), 13.0, theme::GREEN)
                }
                Event::Attack { whom, is_dodged: true, .. } => (whom, msg!("autochess-miss"), 11.0, theme::DIM),
                Event::Cast { who, .. } => (
                    who,
                    self.set.kind(self.film.actors[who].piece.kind).ability.name.to_message(),
                    12.5,
                    theme::WARNING,
                ),
                _ => continue,
            };
            let age = (still.now - time) / FLOAT;
            let start =
                if matches!(event, Event::Cast { .. }) { vec2(0.0, -0.6) } else { vec2(time % 7.0 / 12.0 - 0.25, 0.1) };
            let rise = vec2(0.0, if is_calm { 0.0 } else { -0.3 * age });
            banner(
                painter,
                still.place(who) + (start + rise) * field.size(),
                text,
                (size, 200.0),
                fade(ink, 3.0 - 3.0 * age),
            );
        }
        if still.now > OVERTIME as f32 && !self.is_decided() {
            banner(painter, field.middle(), msg!("autochess-overtime"), (26.0, 260.0), theme::WARNING);
        }
    }
}

impl Still<'_> {
    fn centre(&self, hex: u8) -> Pos2 {
        self.field.centre(if self.playback.near == 0 { hex } else { HEXES - 1 - hex })
    }

    fn colour(&self, who: usize) -> Color32 {
        SIDE_COLOURS[self.playback.film.actors[who].side ^ self.playback.near]
    }

    fn is_ranged(&self, who: usize, whom: usize) -> bool {
        self.playback.set.kind(self.playback.film.actors[who].piece.kind).range > 1
            || hex::distance(self.poses[who].hex, self.poses[whom].hex) > 2
    }

    /// Between its last two hexes. A leap arcs.
    fn place(&self, who: usize) -> Pos2 {
        let Pose { hex, left, .. } = self.poses[who];
        let (from, since) = left.unwrap_or((hex, 0));
        let share = ((self.now - since as f32) / STEP as f32).clamp(0.0, 1.0);
        let height = if hex::distance(from, hex) > 1 && !self.is_calm { self.field.size() } else { 0.0 };
        self.centre(from).lerp(self.centre(hex), share) - vec2(0.0, height * (PI * share).sin())
    }

    fn draw_actors(&self, canvas: &mut Canvas) {
        let (size, mut shifts) = (self.field.size(), vec![Vec2::ZERO; self.poses.len()]);
        for (time, event) in self.playback.between(self.now - LUNGE, self.now + LUNGE).filter(|_| !self.is_calm) {
            if let Event::Attack { who, whom, .. } = event {
                let reach = if self.is_ranged(who, whom) { -0.05 } else { 0.24 } * size;
                shifts[who] =
                    (self.place(whom) - self.place(who)).normalized() * reach * (1.0 - (self.now - time).abs() / LUNGE);
            }
        }
        for (who, (actor, pose)) in self.playback.film.actors.iter().zip(&self.poses).enumerate() {
            let (life, at) =
                (pose.fell.map_or(1.0, |fell| 1.0 - (self.now - fell as f32) / BURST), self.place(who) + shifts[who]);
            if life <= 0.0 {
                continue;
            }
            canvas.stamp(Tile::Glow, at, 1.7 * size).tint(fade(self.colour(who), 0.55 * life));
            draw_piece(&mut on_canvas(canvas), &self.playback.set, actor.piece, at, size * (0.5 + 0.42 * life), life);
            let (sparks, radius, turn) = match pose.fell {
                Some(_) if !self.is_calm => (6u8, 0.8 * (1.0 - life), 0.0),
                None if self.now < pose.stunned_until as f32 && self.now > 0.0 => {
                    (3, 0.3, if self.is_calm { 0.0 } else { self.now / 150.0 })
                }
                _ => continue,
            };
            for angle in (0..sparks).map(|spark| turn + TAU * f32::from(spark) / f32::from(sparks)) {
                canvas
                    .stamp(Tile::Spark, at + Vec2::angled(angle) * radius * size, 0.26 * size)
                    .tint(fade(theme::YELLOW, life));
            }
        }
    }

    fn draw_bars(&self, canvas: &mut Canvas, who: usize) {
        let (vitals, size) = (self.poses[who].vitals, self.field.size());
        let bar = Rect::from_center_size(self.place(who) - vec2(0.0, 0.45 * size), vec2(0.72 * size, 5.0));
        let part = |bar: Rect, amount: i32, whole: i32| {
            bar.with_max_x(bar.left() + bar.width() * (amount as f32 / whole as f32).min(1.0))
        };
        let (whole, below) = (
            vitals.most_health.max(vitals.health + vitals.shield),
            bar.translate(vec2(0.0, 6.0)).with_max_y(bar.bottom() + 3.0),
        );
        let most_mana = self.playback.set.kind(self.playback.film.actors[who].piece.kind).mana;
        canvas.rect(bar.union(below).expand(1.0), theme::WELL);
        canvas.rect(part(bar, vitals.health + vitals.shield, whole), theme::TEXT);
        canvas.rect(part(bar, vitals.health, whole), self.colour(who));
        canvas.rect(part(below, vitals.mana(), most_mana.into()), theme::BLUE);
    }

    /// `age` is negative until the event comes.
    fn draw_effect(&self, canvas: &mut Canvas, age: f32, event: Event) {
        let size = self.field.size();
        let mut shot = |who: usize, to: Pos2, tile, share: f32, tint| {
            for (lag, strength) in [(0.16, 0.25), (0.08, 0.5), (0.0, 1.0)] {
                let at = self.place(who).lerp(to, (1.0 + age / FLIGHT - lag).max(0.0));
                canvas.stamp(tile, at, share * size * (0.5 + 0.5 * strength)).tint(fade(tint, strength));
            }
        };
        match event {
            Event::Attack { who, whom, .. } if age < 0.0 && self.is_ranged(who, whom) => {
                shot(who, self.place(whom), Tile::Disc, 0.14, mix(self.colour(who), theme::TEXT, 0.4));
            }
            Event::Attack { whom, is_critical: true, .. } if (0.0..LUNGE).contains(&age) && !self.is_calm => {
                canvas
                    .stamp(Tile::Spark, self.place(whom), 0.8 * size)
                    .tint(fade(theme::TEXT, 1.0 - age / LUNGE))
                    .turn(0.6);
            }
            Event::Cast { who, hex } => {
                let ability = &self.playback.set.kind(self.playback.film.actors[who].piece.kind).ability;
                let tint = if ability.aim.is_friendly() {
                    theme::GREEN
                } else if ability.damage > 0 {
                    theme::PURPLE
                } else {
                    HARM_COLOURS[0]
                };
                if age < 0.0 {
                    return shot(who, self.centre(hex), Tile::Spark, 0.5, tint);
                }
                let (growth, left) = (if self.is_calm { 1.0 } else { (age / BURST).sqrt() }, 1.0 - age / BURST);
                let width = size * (1.0 + 1.8 * f32::from(ability.radius.min(3)) * growth);
                canvas.stamp(Tile::Glow, self.centre(hex), 1.6 * width).tint(fade(tint, 0.8 * left));
                canvas.stamp(Tile::Ring, self.centre(hex), width).tint(fade(tint, 0.6 * left));
            }
            _ => {}
        }
    }
}
