//! What one column costs, run by run.

use super::evaluation::{CLUTTER, DANGER, DIGGING, VIRUSES};
use super::weights::Phase;
use crate::capsules::bottle::gather;
use crate::capsules::stack::{Run, runs};
use crate::capsules::{Bottle, HEIGHT, WIDTH};

/// Cells are safe up to this row.
const SAFE_ROWS: i32 = 10;

/// A column, judged alone. A move changes few columns, so the others keep theirs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Column {
    /// Its part of the first four terms.
    pub terms: [i32; 4],
    pub height: i32,
    /// A bit for the colour of its top cell.
    pub top: u8,
}

impl Column {
    pub fn of(bottle: &Bottle, x: usize, weights: &Phase) -> Self {
        let (colours, viruses) =
            (bottle.colour_planes().map(|plane| gather(plane, x)), gather(bottle.virus_plane(), x));
        let occupied = colours[0] | colours[1] | colours[2];
        let (mut terms, mut top) = ([0; 4], 0);
        let (mut rest, mut is_top, mut is_buried, mut needed) = (occupied, true, false, 0);
        let mut needed_for_viruses = 0;
        for found @ Run { cells: run, colour } in runs(colours, viruses) {
            let (row, lacks) = (run.ilog2(), found.lacks());
            let by_lack = |costs: [i32; 3]| costs[lacks as usize - 1];
            needed += lacks as i32;
            if run & viruses != 0 {
                terms[DIGGING] += i32::from(is_buried) * weights.buried
                    + by_lack(if is_top {
                        [weights.open_lacks_1, weights.open_lacks_2, weights.open_lacks_3]
                    } else {
                        [weights.covered_lacks_1, weights.covered_lacks_2, weights.covered_lacks_3]
                    });
                terms[VIRUSES] += weights.virus_row * row as i32;
                needed_for_viruses = needed;
            } else if rest & viruses != 0 {
                terms[CLUTTER] += by_lack(if is_top {
                    [weights.top_lacks_1, weights.top_lacks_2, weights.top_lacks_3]
                } else {
                    [weights.under_lacks_1, weights.under_lacks_2, weights.under_lacks_3]
                });
                is_buried = true;
            } else {
                terms[CLUTTER] += by_lack([weights.spare_lacks_1, weights.spare_lacks_2, weights.spare_lacks_3])
                    + i32::from(!is_top) * weights.spare_covered;
            }
            terms[DANGER] += i32::from(rest & viruses != 0 && row + lacks >= HEIGHT as u32) * weights.no_room;
            top |= u8::from(is_top) << colour;
            (rest, is_top) = (rest & !run, false);
            let lowest = run.trailing_zeros();
            let gap = (lowest - (rest << 1 | 1).ilog2()) as i32;
            if viruses >> lowest & 1 == 1 {
                terms[DIGGING] += weights.floating * gap.min(4);
            } else {
                terms[CLUTTER] += weights.hanging_row * gap;
            }
        }
        let (height, halves) = ((occupied << 1 | 1).ilog2() as i32, occupied & !viruses);
        let from_wall = x.min(WIDTH - 1 - x);
        let high = [weights.outer_high, weights.outer_high, weights.inner_high, weights.middle_high][from_wall];
        terms[VIRUSES] += weights.virus * viruses.count_ones() as i32;
        terms[DIGGING] += weights.depth * needed_for_viruses.pow(2) / 16;
        terms[CLUTTER] += weights.half * halves.count_ones() as i32
            + weights.hanging * (halves & !(occupied << 1 | 1)).count_ones() as i32;
        terms[DANGER] += high * (height - SAFE_ROWS).max(0).pow(2)
            + i32::from(from_wall >= 2) * weights.neck * (occupied >> (HEIGHT - 2)).count_ones() as i32;
        Self { terms, height, top }
    }
}
