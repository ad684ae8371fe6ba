//! How much work a bottle still is, counted in the halves that it would take.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::capsules::{Bottle, Colour, HEIGHT, WIDTH};
use crate::insight::TermInfo;

pub(super) const TERMS: [TermInfo; 5] = [
    TermInfo { name: "viruses", label: "Viruses", help: "A gain for each virus that the expected line clears." },
    TermInfo {
        name: "digging",
        label: "Digging",
        help: "A gain for needing fewer halves to finish the viruses: by clearing all that lies on them, or along their rows.",
    },
    TermInfo {
        name: "clutter",
        label: "Clutter",
        help: "A cost for each half that is left, and more for each change of colour in a column.",
    },
    TermInfo { name: "danger", label: "Danger", help: "A cost for cells near the top, most of all in the middle." },
    TermInfo { name: "time", label: "Drop time", help: "A small cost for each frame that the capsule takes to lock." },
];

const LINE: i32 = 4;
/// Cells are safe up to this row.
const SAFE_ROWS: usize = 10;

#[derive(Deserialize)]
struct Weights {
    virus: i32,
    half_to_finish: i32,
    half_over_virus: i32,
    half_elsewhere: i32,
    loose_half: i32,
    colour_change: i32,
    high_cell: i32,
}

static WEIGHTS: LazyLock<Weights> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../../assets/weights/capsules.json")).expect("the built-in weights are valid")
});

/// The first four of [`TERMS`].
pub(super) type Evaluation = [i32; 4];

/// Cells of one colour in a column, with nothing else between them once halves have fallen.
#[derive(Clone, Copy)]
struct Run {
    colour: Colour,
    length: i32,
    top: usize,
    /// The row of its highest virus.
    virus: Option<usize>,
}

impl Run {
    /// The halves that would clear it from above. Without the room for them, it takes as many again.
    fn missing(&self) -> i32 {
        let missing = (LINE - self.length).max(1);
        if self.top + missing as usize >= HEIGHT { missing + LINE } else { missing }
    }
}

/// From the top down.
fn runs(bottle: &Bottle, x: usize) -> arrayvec::ArrayVec<Run, HEIGHT> {
    let (mut runs, mut last_y) = (arrayvec::ArrayVec::<Run, HEIGHT>::new(), HEIGHT);
    for (y, colour) in (0..HEIGHT).rev().filter_map(|y| Some((y, bottle.colour(x, y)?))) {
        let virus = bottle.is_virus(x, y).then_some(y);
        match runs.last_mut() {
            Some(run) if run.colour == colour && last_y - y <= 2 => {
                (run.length, run.virus) = (run.length + 1, run.virus.or(virus))
            }
            _ => runs.push(Run { colour, length: 1, top: y, virus }),
        }
        last_y = y;
    }
    runs
}

/// The halves that would clear a virus along its row, props under them included.
fn missing_along_row(bottle: &Bottle, x: usize, y: usize, colour: Colour) -> Option<i32> {
    let fill = |x: usize| match bottle.colour(x, y) {
        Some(other) => (other == colour).then_some(0),
        None => {
            let gap = (0..y).rev().take_while(|below| !bottle.is_filled(x, *below)).count() as i32;
            Some(1 + gap.min(3) + 2 * i32::from((y + 1..HEIGHT).any(|above| bottle.is_filled(x, above))))
        }
    };
    (x.saturating_sub(3)..=x.min(WIDTH - 4)).filter_map(|start| (start..start + 4).map(fill).sum::<Option<i32>>()).min()
}

pub(super) fn evaluate(bottle: &Bottle) -> Evaluation {
    let weights = &*WEIGHTS;
    if bottle.viruses() == 0 {
        return [0; 4];
    }
    let (mut digging, mut clutter, mut danger) = (0, 0, 0);
    for x in 0..WIDTH {
        let runs = runs(bottle, x);
        let lowest_virus = runs.iter().rposition(|run| run.virus.is_some());
        let mut to_dig = 0;
        for (index, run) in runs.iter().enumerate() {
            to_dig += run.missing();
            match run.virus {
                Some(y) => {
                    let from_above = std::mem::take(&mut to_dig);
                    digging += weights.half_to_finish
                        * missing_along_row(bottle, x, y, run.colour)
                            .map_or(from_above, |along| from_above.min(along + 1));
                }
                None => {
                    let weight =
                        if Some(index) < lowest_virus { weights.half_over_virus } else { weights.half_elsewhere };
                    clutter += weight * run.missing() + weights.colour_change;
                }
            }
        }
        let centrality = [1, 2, 3, 5, 5, 3, 2, 1][x];
        danger += (SAFE_ROWS..HEIGHT)
            .filter(|y| bottle.is_filled(x, *y))
            .map(|y| weights.high_cell * centrality * (y + 1 - SAFE_ROWS).pow(2) as i32)
            .sum::<i32>();
    }
    let halves = bottle.occupied().count_ones() - bottle.viruses();
    [weights.virus * bottle.viruses() as i32, digging, clutter + weights.loose_half * halves as i32, danger]
}
