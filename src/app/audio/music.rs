//! The tune: sixteen bars in D major, played twice, with the melody resting at both ends.

use super::synth::Timbre::{Hiss, Mallet, Pad, Round};
use super::synth::{Clip, Note};

/// An eighth note, in seconds.
const EIGHTH: f32 = 0.29;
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

const BARS: [(Chord, [u8; 8]); 16] = [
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

pub(super) fn theme() -> Clip {
    let mut notes = Vec::new();
    for (bar, ([bass, chord @ ..], melody)) in BARS.iter().chain(&BARS).enumerate() {
        let has_melody = bar >= BARS.len() / 2 && bar < 2 * BARS.len() - BARS.len() / 4;
        let mut play = |timbre, eighth: usize, eighths: f32, pitch: u8, gain: f32| {
            // Nothing rings past the end, where the clip loops.
            let position = 8 * bar + eighth;
            let eighths = eighths.min((16 * BARS.len() - position) as f32);
            notes.push(Note::new(timbre, position as f32 * EIGHTH, eighths * EIGHTH, pitch.into(), gain));
        };
        chord.iter().for_each(|pitch| play(Pad, 0, 9.0, *pitch, 0.055));
        for (eighth, rise) in [(0, 0), (3, 0), (6, 7)] {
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
