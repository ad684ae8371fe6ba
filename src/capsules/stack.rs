//! One column, read from the top down as runs of one colour.

const LINE: u32 = 4;

/// Cells of one colour that would meet if the halves among them fell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Run {
    /// A bit for each row.
    pub cells: u32,
    pub colour: usize,
}

impl Run {
    /// The halves that it takes to clear it.
    pub fn lacks(self) -> u32 {
        LINE.saturating_sub(self.cells.count_ones()).max(1)
    }
}

/// Every bit up to the highest.
fn up_to_top(cells: u32) -> u32 {
    u32::MAX.checked_shr(cells.leading_zeros()).unwrap_or(0)
}

/// A run ends at another colour, or under a virus with a gap, as only halves fall.
#[inline(always)]
pub(super) fn runs(colours: [u32; 3], viruses: u32) -> impl Iterator<Item = Run> {
    let mut rest = colours[0] | colours[1] | colours[2];
    let floating = viruses & !(rest << 1);
    std::iter::from_fn(move || {
        let row = rest.checked_ilog2()?;
        let colour = ((colours[1] >> row & 1) + 2 * (colours[2] >> row & 1)) as usize;
        let cells = rest & !(up_to_top(rest & !colours[colour]) | up_to_top(rest & floating) >> 1);
        rest &= !cells;
        Some(Run { cells, colour })
    })
}
