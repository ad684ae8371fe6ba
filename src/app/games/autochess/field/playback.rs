//! A fight on screen. The whole film is known, so a shot can leave before the moment that it lands.

use bevy_egui::egui::{Color32, Painter};

use super::Field;
use super::still::Still;
use crate::app::art::Canvas;
use crate::app::audio::Sound;
use crate::app::base::theme::{self, fade};
use crate::app::widgets::banner;
use crate::autochess::fight::{Event, Film, OVERTIME, Pose};
use crate::autochess::set::Set;
use crate::game::TICKS_PER_SECOND;
use crate::locale::msg;

/// In milliseconds: before the first step, and after the last blow.
const LEAD: f32 = 600.0;
const LINGER: f32 = 1500.0;

pub const HARM_COLOURS: [Color32; 3] = [theme::ORANGE, theme::BLUE, theme::TEXT];

pub struct Playback {
    pub set: Set,
    pub film: Film,
    /// The side that is drawn at the bottom.
    pub near: usize,
    ticks: u32,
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

    pub(super) fn between(&self, from: f32, to: f32) -> impl Iterator<Item = (f32, Event)> {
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

    /// The sides of the units that fell in the last tick, with the near one as 0.
    pub fn fallen(&self) -> impl Iterator<Item = usize> {
        self.between(self.time(-1.0), self.time(0.0)).filter_map(|(_, event)| match event {
            Event::Vitals { who, vitals } if vitals.health == 0 => Some(self.film.actors[who].side ^ self.near),
            _ => None,
        })
    }

    /// Seconds since the last blow.
    pub fn since_decided(&self, fraction: f32) -> f32 {
        (self.time(fraction) - self.film.outcome.milliseconds as f32) / 1000.0
    }

    pub(super) fn still(&self, field: Field, fraction: f32, is_calm: bool) -> Still<'_> {
        Still::new(self, field, self.time(fraction), is_calm)
    }

    pub fn draw(&self, canvas: &mut Canvas, field: Field, fraction: f32, is_calm: bool) {
        self.still(field, fraction, is_calm).draw(canvas);
    }

    /// The figures and names that come off the units.
    pub fn write(&self, painter: &Painter, field: Field, fraction: f32, is_calm: bool) {
        for number in self.still(field, fraction, is_calm).numbers(theme::least_text(painter.ctx())) {
            let ink = fade(number.ink, number.opacity);
            banner(painter, number.rect.center(), number.text, (number.points, number.rect.width()), ink);
        }
        if self.time(fraction) > OVERTIME as f32 && !self.is_decided() {
            banner(painter, field.ground().center_bottom(), msg!("autochess-overtime"), (26.0, 260.0), theme::WARNING);
        }
    }
}
