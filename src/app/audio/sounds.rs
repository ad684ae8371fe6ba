//! Every sound effect, as notes.

use bevy::prelude::Message;

use super::synth::Timbre::{Hiss, Mallet, Round};
use super::synth::{Clip, Note};

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Sound {
    Click,
    Refusal,
    Shift,
    Turn,
    Lock,
    /// The link's number: each is a step higher, and fuller.
    Link(u32),
    /// A virus goes, in a voice of its colour.
    Squeak(u8),
    AllClear,
    Send,
    Cancel,
    LightRain,
    HeavyRain,
    /// Wood on wood. `pitch` is 0 to 6, and `force` 0 to 3.
    Knock {
        pitch: u8,
        force: u8,
    },
    Scrape,
    Creak,
    Go,
    Win,
    Loss,
    /// A personal best.
    Best,
}

impl Sound {
    pub(super) fn clip(self) -> Clip {
        let run = |pitches: &[f32], gap: f32, length: f32| -> Vec<Note> {
            (0u8..)
                .zip(pitches)
                .map(|(index, pitch)| Note::new(Mallet, f32::from(index) * gap, length, *pitch, 0.26))
                .collect()
        };
        let thud = |start: f32, gain: f32| {
            [Note::new(Round, start, 0.22, 50.0, gain).sliding(-14.0), Note::new(Hiss, start, 0.16, 76.0, gain)]
        };
        Clip::new(match self {
            Self::Click => run(&[79.0, 86.0], 0.045, 0.12),
            Self::Refusal => run(&[57.0, 53.0], 0.11, 0.25),
            Self::Shift => vec![Note::new(Round, 0.0, 0.04, 81.0, 0.14)],
            Self::Turn => vec![Note::new(Round, 0.0, 0.08, 74.0, 0.2).sliding(9.0)],
            Self::Lock => vec![Note::new(Round, 0.0, 0.13, 60.0, 0.42).sliding(-13.0)],
            Self::Link(number) => {
                let pitch = link_pitch(number);
                let mut notes = run(&[pitch, pitch + 7.0, pitch + 12.0], 0.05, 0.5);
                notes.push(Note::new(Hiss, 0.0, 0.09, 108.0, 0.22));
                // A long chain gains a boom under it, and then a shimmer over it.
                let weight = (number as f32 / 10.0).min(1.0);
                notes.extend(
                    (number > 2).then(|| Note::new(Round, 0.0, 0.3 + 0.5 * weight, 48.0, 0.3 * weight).sliding(-12.0)),
                );
                let shimmer =
                    |step: u32| Note::new(Round, 0.12 + 0.05 * step as f32, 0.3, link_pitch(15 + 2 * step), 0.07);
                notes.extend((0..number.saturating_sub(4).min(5)).map(shimmer));
                notes
            }
            Self::Squeak(voice) => {
                let pitch = 90.0 - 7.0 * f32::from(voice);
                vec![
                    Note::new(Round, 0.03, 0.09, pitch, 0.16).sliding(7.0),
                    Note::new(Round, 0.1, 0.2, pitch + 7.0, 0.16).sliding(-16.0),
                ]
            }
            Self::AllClear => run(&[74.0, 78.0, 81.0, 86.0, 90.0, 93.0], 0.06, 0.6),
            Self::Send => vec![Note::new(Hiss, 0.05, 0.4, 78.0, 0.3).sliding(36.0)],
            Self::Cancel => run(&[93.0, 88.0], 0.05, 0.18),
            Self::LightRain => thud(0.35, 0.3).to_vec(),
            Self::HeavyRain => [thud(0.3, 0.45), thud(0.39, 0.4), thud(0.5, 0.3)].concat(),
            Self::Knock { pitch, force } => {
                let (pitch, gain) = (71.0 + 1.3 * f32::from(pitch), 0.1 + 0.08 * f32::from(force));
                // A block's overtones are not harmonic, which is what makes it sound like wood.
                let tones = [(0.0, 0.07, 1.0), (17.5, 0.04, 0.6)]
                    .map(|(above, length, share)| Note::new(Round, 0.0, length, pitch + above, gain * share));
                [&tones[..], &[Note::new(Hiss, 0.0, 0.025, 104.0, gain)]].concat()
            }
            Self::Scrape => vec![Note::new(Hiss, 0.0, 0.04, 92.0, 0.16)],
            Self::Creak => {
                vec![Note::new(Mallet, 0.0, 0.9, 43.0, 0.3).sliding(-9.0), Note::new(Hiss, 0.0, 0.7, 62.0, 0.3)]
            }
            Self::Go => run(&[74.0, 81.0, 86.0], 0.02, 0.5),
            Self::Win => run(&[69.0, 74.0, 78.0, 76.0, 81.0, 86.0], 0.11, 0.8),
            Self::Best => run(&[74.0, 78.0, 81.0, 86.0, 81.0, 86.0, 90.0, 93.0, 98.0], 0.1, 0.7),
            Self::Loss => run(&[71.0, 66.0, 64.0, 59.0], 0.19, 0.9),
        })
    }
}

/// Up the scale of D major, which the music is in.
fn link_pitch(number: u32) -> f32 {
    let degree = number.saturating_sub(1) as usize;
    (57 + 12 * (degree / 7) + [0, 2, 4, 5, 7, 9, 10][degree % 7]) as f32
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::Sound::*;
    use super::*;

    #[test]
    fn every_clip_is_audible_and_none_clips() {
        let effects =
            [Click, Refusal, Shift, Turn, Lock, AllClear, Send, Cancel, LightRain, HeavyRain, Go, Win, Loss, Best];
        let clips = effects
            .into_iter()
            .chain((1..=19).map(Link))
            .chain([Squeak(0), Squeak(2), Scrape, Creak, Knock { pitch: 0, force: 0 }, Knock { pitch: 6, force: 3 }])
            .map(Sound::clip);
        for (index, clip) in clips.enumerate() {
            let peak = clip.decoder().map(f32::abs).fold(0.0, f32::max);
            assert!((0.05..1.0).contains(&peak), "clip {index} peaks at {peak}");
        }
    }

    #[test]
    fn a_chain_rises_in_pitch() {
        assert!((1..19).all(|number| link_pitch(number) < link_pitch(number + 1)));
    }
}
