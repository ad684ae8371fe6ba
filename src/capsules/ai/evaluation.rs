//! How much work a bottle still is, in points of about one frame.

use super::column::Column;
use super::weights::Phase;
use crate::capsules::bottle::LEFT_WALL;
use crate::capsules::{Bottle, WIDTH};
use crate::insight::TermInfo;
use crate::locale::Key;

pub(super) const TERMS: [TermInfo; 10] = [
    TermInfo { name: "viruses", words: Key("capsules-term-viruses") },
    TermInfo { name: "digging", words: Key("capsules-term-digging") },
    TermInfo { name: "clutter", words: Key("capsules-term-clutter") },
    TermInfo { name: "danger", words: Key("capsules-term-danger") },
    TermInfo { name: "surface", words: Key("capsules-term-surface") },
    TermInfo { name: "time", words: Key("capsules-term-time") },
    TermInfo { name: "combo", words: Key("capsules-term-combo") },
    TermInfo { name: "doubt", words: Key("capsules-term-doubt") },
    TermInfo { name: "network", words: Key("capsules-term-network") },
    TermInfo { name: "race", words: Key("capsules-term-race") },
];

pub(super) const VIRUSES: usize = 0;
pub(super) const DIGGING: usize = 1;
pub(super) const CLUTTER: usize = 2;
pub(super) const DANGER: usize = 3;
pub(super) const SURFACE: usize = 4;
pub(super) const TIME: usize = 5;
pub(super) const COMBO: usize = 6;
pub(super) const DOUBT: usize = 7;
pub(super) const NETWORK: usize = 8;
pub(super) const RACE: usize = 9;

/// Worse than any bottle that is still in play.
const LOST: i32 = -100_000;

/// A value for each of [`TERMS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Evaluation(pub [i32; TERMS.len()]);

impl Evaluation {
    pub fn total(&self) -> i32 {
        self.0.iter().sum()
    }

    pub fn map(self, change: impl Fn(i32) -> i32) -> Self {
        Self(self.0.map(change))
    }
}

impl std::ops::Add for Evaluation {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(std::array::from_fn(|term| self.0[term] + other.0[term]))
    }
}

pub(super) type Columns = [Column; WIDTH];

pub(super) fn evaluate(bottle: &Bottle, columns: &Columns, weights: &Phase) -> Evaluation {
    let mut terms = [0; _];
    if bottle.virus_plane() == 0 {
        terms[VIRUSES] = weights.cleared;
        return Evaluation(terms);
    }
    for column in columns {
        terms.iter_mut().zip(column.terms).for_each(|(term, part)| *term += part);
    }
    let [digging, clutter] = along_rows(bottle, weights);
    terms[DIGGING] += digging;
    terms[CLUTTER] += clutter;
    terms[DANGER] += if bottle.is_blocked() { LOST } else { 0 };
    terms[SURFACE] = surface(columns, weights);
    Evaluation(terms)
}

/// The terms of a bottle by the built-in weights: viruses, digging, clutter, danger and surface.
#[cfg(any(test, feature = "train"))]
pub(in crate::capsules) fn hand_terms(bottle: &Bottle) -> [i32; 5] {
    let weights = super::Weights::default().with_viruses(bottle.viruses());
    let Evaluation(terms) = evaluate(bottle, &std::array::from_fn(|x| Column::of(bottle, x, &weights)), &weights);
    std::array::from_fn(|term| terms[term].max(LOST / 10))
}

fn surface(columns: &Columns, weights: &Phase) -> i32 {
    let (mut value, mut colours, mut neighbours) = (0, columns[0].top, 0u8);
    for (left, right) in columns.iter().zip(&columns[1..]) {
        let step = (left.height - right.height).abs();
        value += weights.step * step.min(4) + weights.level_pair * i32::from(step == 0);
        colours |= right.top;
        neighbours |= u8::from(left.top != 0 && right.top != 0) << (left.top | right.top);
    }
    let [colours, doubles, mixed] =
        [colours, neighbours & 0b001_0110, neighbours & 0b110_1000].map(|set| set.count_ones() as i32);
    value + weights.colour_on_top * colours + weights.double_on_top * doubles + weights.mixed_on_top * mixed
}

/// The leftmost place of every four in a row that are all among `places`.
fn fours(places: u128) -> u128 {
    let twos = places & places >> 1;
    twos & twos >> 2 & (LEFT_WALL * 0x1f)
}

/// The digging and the clutter that rows of four could save.
fn along_rows(bottle: &Bottle, weights: &Phase) -> [i32; 2] {
    let (occupied, viruses) = (bottle.occupied(), bottle.virus_plane());
    let shaded = [8, 16, 32, 64].into_iter().fold(occupied, |shaded, rows| shaded | shaded >> rows);
    let ready = !shaded & (occupied << WIDTH | 0xff);
    // Rows of four by how near they are to done, the nearest first.
    let mut starts = [0; 6];
    for own in bottle.colour_planes() {
        let (open, droppable) = (fours(own | !occupied), fours(own | ready));
        let under_a_half = (own & !viruses) >> WIDTH & !occupied;
        let hanging = fours(own | under_a_half | (under_a_half >> WIDTH & !occupied));
        let (both, either) = (own & own >> 1, own | own >> 1);
        let (one, two, three) = (
            either | either >> 2,
            both | both >> 2 | (either & either >> 2),
            (both & either >> 2) | (either & both >> 2),
        );
        let kinds = [three & droppable, three & hanging, three & open, two & droppable, two & open, one & droppable];
        starts.iter_mut().zip(kinds).for_each(|(starts, kind)| *starts |= kind);
    }
    let for_viruses = [
        weights.row_3_ready,
        weights.row_3_hanging,
        weights.row_3_waiting,
        weights.row_2_ready,
        weights.row_2_waiting,
        weights.row_1_ready,
    ];
    let (mut digging, mut covered) = (0, [0; 7]);
    for (kind, (starts, weight)) in starts.into_iter().zip(for_viruses).enumerate() {
        let twos = starts | starts << 1;
        covered[kind + 1] = covered[kind] | twos | twos << 2;
        digging += weight * (covered[kind + 1] & !covered[kind] & viruses).count_ones() as i32;
    }
    let halves = |places: u128| (places & occupied & !viruses).count_ones() as i32;
    [digging, weights.halves_row_3 * halves(covered[3]) + weights.halves_row_2 * halves(covered[4] & !covered[3])]
}
