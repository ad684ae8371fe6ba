//! The tunes: each is sixteen bars in the scale of D major, played twice, with the melody resting at both ends.

use super::synth::Timbre::{Hiss, Mallet, Pad, Round};
use super::synth::{Clip, Note};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tune {
    Stroll,
    /// Brisk and in B minor, for capsules.
    Ward,
}

impl Tune {
    pub fn clip(self) -> Clip {
        match self {
            Self::Stroll => arrange(&STROLL, 0.29, &[(0, 0), (3, 0), (6, 7)]),
            Self::Ward => arrange(&WARD, 0.21, &[(0, 0), (2, 12), (4, 7), (7, 12)]),
        }
    }
}

/// `beat` is an eighth note, in seconds. The bass line is the eighth of each note, and its rise over the root.
fn arrange(bars: &Bars, beat: f32, bass_line: &[(usize, u8)]) -> Clip {
    let mut notes = Vec::new();
    for (bar, ([bass, chord @ ..], melody)) in bars.iter().chain(bars).enumerate() {
        let has_melody = bar >= bars.len() / 2 && bar < 2 * bars.len() - bars.len() / 4;
        let mut play = |timbre, eighth: usize, eighths: f32, pitch: u8, gain: f32| {
            // Nothing rings past the end, where the clip loops.
            let position = 8 * bar + eighth;
            let eighths = eighths.min((16 * bars.len() - position) as f32);
            notes.push(Note::new(timbre, position as f32 * beat, eighths * beat, pitch.into(), gain));
        };
        chord.iter().for_each(|pitch| play(Pad, 0, 9.0, *pitch, 0.055));
        for &(eighth, rise) in bass_line {
            play(Round, eighth, 3.0, bass + rise, 0.3);
        }
        for (eighth, pitch) in melody.iter().enumerate() {
            play(Mallet, eighth, 1.5, chord[[0, 2, 1, 2, 0, 1, 2, 1][eighth]], 0.08);
            if eighth % 4 == 2 {
                play(Hiss, eighth, 0.25, 116, 0.05);
            }
            if has_melody && *pitch != __ {
                play(Mallet, eighth, 4.0, *pitch, 0.19);
            }
        }
    }
    Clip::new(notes)
}
