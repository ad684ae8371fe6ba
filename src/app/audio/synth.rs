//! A small synthesiser: a clip is a list of notes, turned into samples on the audio thread.

use std::f32::consts::TAU;
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};
use std::time::Duration;

use bevy::audio::{ChannelCount, SampleRate, Source};
use bevy::prelude::*;

const RATE: SampleRate = SampleRate::new(44_100).unwrap();
const SECONDS_PER_SAMPLE: f32 = 1.0 / RATE.get() as f32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timbre {
    /// A pure tone that dies away.
    Round,
    /// A struck bar, bright at first.
    Mallet,
    /// Swells and fades.
    Pad,
    /// Noise, filtered to the note's pitch.
    Hiss,
}

/// The parts of a tune, which come and go with the play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Always,
    /// It gives way to the other two.
    Ease,
    Danger,
    Climax,
}

/// How loud each [`Part`] is. The game sets it while the audio thread plays.
#[derive(Clone, Default)]
pub struct Mixer(Arc<[AtomicU8; 4]>);

impl Mixer {
    /// Each from 0 to 1.
    pub fn follow(&self, danger: f32, climax: f32) {
        for (level, loudness) in self.0.iter().zip([1.0, 1.0 - danger.max(climax), danger, climax]) {
            level.store((255.0 * loudness).round() as u8, Ordering::Relaxed);
        }
    }

    fn loudness(&self, part: Part) -> f32 {
        f32::from(self.0[part as usize].load(Ordering::Relaxed)) / 255.0
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub timbre: Timbre,
    /// In seconds.
    pub start: f32,
    /// In seconds.
    pub length: f32,
    /// A MIDI note number: 60 is middle C.
    pub pitch: f32,
    /// Semitones that it slides over its length.
    pub slide: f32,
    pub gain: f32,
    pub part: Part,
}

impl Note {
    pub fn new(timbre: Timbre, start: f32, length: f32, pitch: f32, gain: f32) -> Self {
        Self { timbre, start, length, pitch, slide: 0.0, gain, part: Part::Always }
    }

    pub fn sliding(self, slide: f32) -> Self {
        Self { slide, ..self }
    }
}

#[derive(Asset, TypePath, Clone)]
pub struct Clip {
    /// By their start.
    notes: Arc<[Note]>,
    seconds: f32,
    /// A tune has one, and plays without end.
    mixer: Option<Mixer>,
}

impl Clip {
    /// It lasts until its last note has died.
    pub fn new(mut notes: Vec<Note>) -> Self {
        notes.sort_by(|a, b| a.start.total_cmp(&b.start));
        let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
        Self { notes: notes.into(), seconds, mixer: None }
    }

    /// It begins again after so many seconds. Bevy's own loop would repeat the first round's mix for ever.
    pub fn endless(notes: Vec<Note>, seconds: f32, mixer: Mixer) -> Self {
        Self { seconds, mixer: Some(mixer), ..Self::new(notes) }
    }

    pub fn length(&self) -> Duration {
        Duration::from_secs_f32(self.seconds)
    }
}

struct Voice {
    note: Note,
    age: u32,
    phase: f32,
    /// Cycles a sample, and what multiplies that each sample.
    step: f32,
    glide: f32,
    noise: u32,
    filtered: f32,
}

impl Voice {
    fn new(note: Note) -> Self {
        let step = 440.0 * ((note.pitch - 69.0) / 12.0).exp2() * SECONDS_PER_SAMPLE;
        let glide = (note.slide / 12.0 * SECONDS_PER_SAMPLE / note.length).exp2();
        Self { note, age: 0, phase: 0.0, step, glide, noise: 1, filtered: 0.0 }
    }

    fn sample(&mut self) -> Option<f32> {
        let seconds = self.age as f32 * SECONDS_PER_SAMPLE;
        let left = Some(1.0 - seconds / self.note.length).filter(|left| *left > 0.0)?;
        self.age += 1;
        self.step *= self.glide;
        self.phase = (self.phase + self.step).fract();
        let angle = TAU * self.phase;
        // The first milliseconds ramp up, or every note would click.
        let struck = (seconds / 0.004).min(1.0) * left * left;
        let wave = match self.note.timbre {
            Timbre::Round => struck * angle.sin(),
            Timbre::Mallet => struck * left * (angle + 1.3 * left.powi(6) * (3.0 * angle).sin()).sin(),
            Timbre::Pad => (4.0 * left * (1.0 - left)).min(0.7) * (angle + 0.5 * angle.sin()).sin(),
            Timbre::Hiss => {
                self.noise = self.noise.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
                self.filtered +=
                    (self.noise as i32 as f32 / i32::MAX as f32 - self.filtered) * (TAU * self.step).min(1.0);
                struck * self.filtered
            }
        };
        Some(wave * self.note.gain)
    }
}

pub struct Samples {
    clip: Clip,
    position: u32,
    next_note: usize,
    voices: Vec<Voice>,
}

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        if self.position as f32 * SECONDS_PER_SAMPLE >= self.clip.seconds {
            self.clip.mixer.as_ref()?;
            (self.position, self.next_note) = (0, 0);
        }
        let now = self.position as f32 * SECONDS_PER_SAMPLE;
        self.position += 1;
        while let Some(note) = self.clip.notes.get(self.next_note).filter(|note| note.start <= now) {
            // A note keeps the loudness that it starts with, so a change of the mix never clicks.
            let gain = note.gain * self.clip.mixer.as_ref().map_or(1.0, |mixer| mixer.loudness(note.part));
            self.voices.extend((gain > 0.003).then(|| Voice::new(Note { gain, ..*note })));
            self.next_note += 1;
        }
        let mut mixed = 0.0;
        self.voices.retain_mut(|voice| voice.sample().map(|sample| mixed += sample).is_some());
        Some(mixed)
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        ChannelCount::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        RATE
    }

    fn total_duration(&self) -> Option<Duration> {
        self.clip.mixer.is_none().then(|| self.clip.length())
    }
}

impl Decodable for Clip {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples { clip: self.clone(), position: 0, next_note: 0, voices: Vec::with_capacity(16) }
    }
}
