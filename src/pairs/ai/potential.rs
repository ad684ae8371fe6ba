//! The longest chain that a few more cells would fire.

use crate::pairs::{Cell, Cells, Colour, Field, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

const MOST_CELLS: usize = 3;

/// A chain that is built but not fired.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Potential {
    pub links: u32,
    /// The cells of one colour that its trigger lacks.
    pub missing: u32,
    /// The row where the first of them goes.
    pub row: usize,
}

/// Tries one to three cells of each colour on each column, and keeps what `worth` likes best.
pub(super) fn best(field: &Field, worth: impl Fn(Potential) -> i32) -> Potential {
    let heights = field.heights();
    let is_open = |x: &usize| heights[*x] < VISIBLE_HEIGHT;
    // A full column walls off those beyond it.
    let columns = (SPAWN_COLUMN..WIDTH).take_while(is_open).chain((0..SPAWN_COLUMN).rev().take_while(is_open));
    let colours = Colour::ALL.map(|colour| field.grid().holding(Cell::Colour(colour)).neighbours());
    let (mut best, mut best_worth) = (Potential::default(), 0);
    for x in columns {
        let row = heights[x];
        for (colour, beside_colour) in Colour::ALL.into_iter().zip(colours) {
            if (beside_colour & (Cells::at(x, row) | Cells::at(x, row + 1))).is_empty() {
                continue;
            }
            let mut trial = *field;
            for missing in 1..=MOST_CELLS.min(VISIBLE_HEIGHT - row) {
                trial.stack(x, Cell::Colour(colour));
                let found = Potential { links: trial.count_links(), missing: missing as u32, row };
                if found.links > 0 {
                    if worth(found) > best_worth {
                        (best, best_worth) = (found, worth(found));
                    }
                    break;
                }
            }
        }
    }
    best
}
