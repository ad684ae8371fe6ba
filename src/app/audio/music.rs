//! The tunes: each is sixteen bars in the scale of D major, played twice, with the melody resting at both ends.
//! Danger brings in drums and a driving bass, and the end of a game a high, quick descant.

use super::synth::Timbre::{Hiss, Mallet, Pad, Round};
use super::synth::{Clip, Mixer, Note, Part};

/// A rest in the melody.
const __: u8 = 0;

/// The bass, then three notes of the chord.
type Chord = [u8; 4];
const D: Chord = [38, 57, 62, 66];
const E_MINOR: Chord = [40, 59, 62, 67];
const F_SHARP_MINOR: Chord = [42, 57, 61, 64];
const G: Chord = [43, 59, 62, 66];
const A: Chord = [45, 57, 61, 64];
const B_MINOR: Chord = [47, 57, 62, 66];

type Bars = [(Chord, [u8; 8]); 16];

const STROLL: Bars = [
    (D, [78, __, 76, 81, __, __, 74, __]),
    (F_SHARP_MINOR, [76, __, __, 73, 69, __, __, __]),
    (G, [71, __, 74, 78, __, 79, 78, __]),
    (A, [76, __, __, __, __, __, 69, 73]),
    (D, [78, __, 76, 81, __, __, 83, __]),
    (B_MINOR, [81, __, __, 78, 74, __, __, __]),
    (E_MINOR, [79, __, 78, 74, __, 71, 76, __]),
    (A, [73, __, __, __, __, __, __, __]),
    (G, [__, 83, 81, 78, __, __, 74, 76]),
    (F_SHARP_MINOR, [81, __, __, 76, __, __, 73, __]),
    (E_MINOR, [__, 79, 78, 74, __, __, 71, 74]),
    (B_MINOR, [78, __, __, __, 81, __, __, __]),
    (G, [__, 83, 81, 86, __, __, 83, __]),
    (F_SHARP_MINOR, [85, __, 81, __, 76, __, 78, __]),
    (E_MINOR, [79, __, __, 74, 71, __, 78, __]),
    (A, [76, __, __, __, __, __, __, __]),
];

const WARD: Bars = [
    (B_MINOR, [71, 74, __, 71, 78, __, 76, 74]),
    (B_MINOR, [__, 71, __, 69, 71, __, __, __]),
    (G, [71, 74, __, 71, 79, __, 78, 74]),
    (A, [__, 76, __, 73, 69, __, __, __]),
    (B_MINOR, [71, 74, __, 78, 83, __, 81, 78]),
    (E_MINOR, [__, 79, __, 78, 76, __, 71, __]),
    (G, [74, __, 71, 74, __, 79, 78, 76]),
    (F_SHARP_MINOR, [73, __, 78, __, 66, __, __, __]),
    (E_MINOR, [76, 76, __, 79, __, 83, 79, __]),
    (A, [76, 76, __, 81, __, 85, 81, __]),
    (D, [86, __, 81, 78, __, 81, 78, 74]),
    (G, [79, __, __, 74, 71, __, __, __]),
    (E_MINOR, [76, 76, __, 79, __, 83, 86, __]),
    (F_SHARP_MINOR, [85, __, 81, 78, __, 76, 73, __]),
    (G, [74, __, 71, __, 76, __, 73, __]),
    (B_MINOR, [71, __, 66, __, 71, __, __, __]),
];

const DUSK: Bars = [
    (G, [74, __, 79, __, 81, 83, __, 79]),
    (A, [81, __, __, 76, __, __, 73, 76]),
    (F_SHARP_MINOR, [78, __, 81, __, 85, 83, __, 81]),
    (B_MINOR, [78, __, __, __, 74, __, __, __]),
    (G, [74, __, 79, __, 81, 83, __, 86]),
    (A, [85, __, __, 81, __, __, 76, 79]),
    (D, [78, __, 74, __, 81, __, 78, 76]),
    (D, [74, __, __, __, __, __, 78, 81]),
    (B_MINOR, [83, __, 83, 81, __, 78, __, 74]),
    (F_SHARP_MINOR, [76, 78, __, 81, __, __, __, __]),
    (G, [83, __, 83, 81, __, 79, __, 74]),
    (D, [76, 78, __, 69, __, __, __, __]),
    (E_MINOR, [71, __, 76, __, 79, 78, __, 76]),
    (F_SHARP_MINOR, [73, __, 78, __, 81, 79, __, 78]),
    (G, [79, __, 83, __, 86, __, 83, 79]),
    (A, [81, __, __, __, 85, __, __, __]),
];

const MARCH: Bars = [
    (D, [69, __, __, 69, 74, __, 76, __]),
    (D, [78, __, __, 76, 74, __, 69, __]),
    (G, [71, __, __, 71, 79, __, 78, __]),
    (A, [76, __, __, __, 69, __, __, __]),
    (D, [69, __, __, 69, 74, __, 78, __]),
    (B_MINOR, [83, __, __, 81, 78, __, 74, __]),
    (E_MINOR, [76, __, 79, 78, 76, __, 73, __]),
    (D, [74, __, __, __, __, __, __, __]),
    (B_MINOR, [78, __, __, 78, 83, __, 78, __]),
    (G, [79, __, __, 81, 83, __, __, __]),
    (A, [76, __, __, 76, 81, __, 76, __]),
    (F_SHARP_MINOR, [78, __, __, 79, 81, __, __, __]),
    (G, [83, __, 81, 79, 86, __, 83, __]),
    (D, [81, __, 79, 78, 74, __, 78, __]),
    (E_MINOR, [79, __, __, 76, 71, __, 76, __]),
    (A, [73, __, 76, __, 81, __, __, __]),
];

/// In three: the last two eighths of each bar are not played.
const PARLOUR: Bars = [
    (E_MINOR, [71, __, __, __, 76, 78, __, __]),
    (A, [79, __, __, __, 73, __, __, __]),
    (D, [69, __, __, __, 74, 76, __, __]),
    (G, [78, __, __, __, 71, __, __, __]),
    (E_MINOR, [67, __, 71, __, 76, __, __, __]),
    (F_SHARP_MINOR, [73, __, __, 74, 76, __, __, __]),
    (B_MINOR, [74, __, __, __, 71, __, __, __]),
    (B_MINOR, [66, __, __, __, __, __, __, __]),
    (G, [74, __, 79, __, 83, __, __, __]),
    (A, [81, __, __, 79, 76, __, __, __]),
    (F_SHARP_MINOR, [73, __, 78, __, 81, __, __, __]),
    (B_MINOR, [78, __, __, 76, 74, __, __, __]),
    (E_MINOR, [79, __, __, __, 71, __, __, __]),
    (A, [76, __, __, 74, 73, __, __, __]),
    (D, [74, __, __, __, 69, __, __, __]),
    (D, [74, __, __, __, __, __, __, __]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    /// For the menus.
    Stroll,
    Dusk,
    Ward,
    March,
    Parlour,
}

struct Arrangement {
    bars: &'static Bars,
    /// An eighth note in seconds, and how many make a bar.
    beat: f32,
    eighths: usize,
    /// The eighth of each note, and its rise over the root.
    bass_line: &'static [(usize, u8)],
}

impl Tune {
    pub fn clip(self, mixer: Mixer) -> Clip {
        let (bars, beat, eighths, bass_line): (_, _, _, &[_]) = match self {
            Self::Stroll => (&STROLL, 0.29, 8, &[(0, 0), (3, 0), (6, 7)]),
            Self::Dusk => (&DUSK, 0.24, 8, &[(0, 0), (3, 7), (4, 12), (6, 7)]),
            Self::Ward => (&WARD, 0.21, 8, &[(0, 0), (2, 12), (4, 7), (7, 12)]),
            Self::March => (&MARCH, 0.27, 8, &[(0, 0), (2, 7), (4, 0), (6, 7)]),
            Self::Parlour => (&PARLOUR, 0.33, 6, &[(0, 0)]),
        };
        let arrangement = Arrangement { bars, beat, eighths, bass_line };
        let notes = (0..2 * bars.len()).flat_map(|bar| arrangement.notes(bar)).collect();
        Clip::endless(notes, (2 * bars.len() * eighths) as f32 * beat, mixer)
    }
}

impl Arrangement {
    fn notes(&self, bar: usize) -> Vec<Note> {
        let (length, mut notes) = (self.bars.len(), Vec::new());
        let ([bass, chord @ ..], melody) = self.bars[bar % length];
        let has_melody = bar >= length / 8 && bar < 2 * length - length / 4;
        let mut play = |part, timbre, eighth: f32, eighths: f32, pitch: u8, gain: f32| {
            let start = ((self.eighths * bar) as f32 + eighth) * self.beat;
            notes.push(Note { part, ..Note::new(timbre, start, eighths * self.beat, pitch.into(), gain) });
        };
        chord.iter().for_each(|pitch| play(Part::Always, Pad, 0.0, self.eighths as f32 + 1.0, *pitch, 0.05));
        for &(eighth, rise) in self.bass_line {
            play(Part::Always, Round, eighth as f32, 3.0, bass + rise, 0.26);
        }
        for (eighth, pitch) in melody.into_iter().enumerate().take(self.eighths) {
            let (at, broken) = (eighth as f32, |turn: usize| chord[[0, 2, 1, 2, 0, 1, 2, 1][turn % 8]]);
            if has_melody && pitch != __ {
                play(Part::Always, Mallet, at, 4.0, pitch, 0.18);
            }
            play(Part::Ease, Mallet, at, 1.5, broken(eighth), 0.08);
            play(Part::Danger, Mallet, at, 0.9, bass + 12, 0.14);
            play(Part::Danger, Hiss, at + 0.5, 0.2, 118, 0.05);
            match eighth % 4 {
                0 => play(Part::Danger, Hiss, at, 0.6, 50, 0.5),
                2 => {
                    play(Part::Always, Hiss, at, 0.25, 116, 0.05);
                    play(Part::Danger, Hiss, at, 0.6, 100, 0.16);
                }
                _ => {}
            }
            for half in 0..2 {
                play(Part::Climax, Round, at + half as f32 / 2.0, 0.9, broken(2 * eighth + half) + 24, 0.06);
            }
        }
        notes
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    const TUNES: [Tune; 5] = [Tune::Stroll, Tune::Dusk, Tune::Ward, Tune::March, Tune::Parlour];
    const SECOND: usize = 44_100;

    fn playing(tune: Tune, danger: f32, climax: f32) -> (Mixer, impl Iterator<Item = f32>, usize) {
        let mixer = Mixer::default();
        mixer.follow(danger, climax);
        let clip = tune.clip(mixer.clone());
        (mixer, clip.decoder(), (clip.length().as_secs_f32() * SECOND as f32) as usize)
    }

    #[test]
    fn every_tune_goes_on_past_its_end_and_never_clips_with_all_its_parts() {
        for tune in TUNES {
            let (_, mut samples, length) = playing(tune, 1.0, 1.0);
            let [first, again] =
                [length, SECOND].map(|count| samples.by_ref().take(count).map(f32::abs).fold(0.0, f32::max));
            assert!(first < 1.0 && again > 0.05, "{tune:?} peaks at {first}, then {again}");
        }
    }

    #[test]
    fn danger_and_the_climax_are_each_heard_within_a_second() {
        for (tune, (danger, climax)) in TUNES.into_iter().flat_map(|tune| [(tune, (1.0, 0.0)), (tune, (0.0, 1.0))]) {
            let ((_, calm, _), (mixer, changed, _)) = (playing(tune, 0.0, 0.0), playing(tune, 0.0, 0.0));
            let mut differences = calm.zip(changed).map(|(calm, changed)| (calm - changed).abs());
            assert_eq!(differences.by_ref().take(SECOND).sum::<f32>(), 0.0);
            mixer.follow(danger, climax);
            assert!(differences.take(SECOND).fold(0.0, f32::max) > 0.05, "{tune:?}");
        }
    }
}
