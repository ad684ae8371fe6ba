//! The arena: 7 × 8 hexes, numbered by rows from the far side. Odd rows lie half a hex to the right.
//!
//! Half a turn takes hex `h` to `HEXES - 1 - h`, so both sides see the same shape.

/// Hexes in a row.
pub(crate) const COLUMNS: u8 = 7;
/// Hexes in the arena.
pub(crate) const HEXES: u8 = 56;
/// Hexes on one side. A side's own places count from its front row's left end.
pub const HALF: u8 = HEXES / 2;

/// A set of hexes, a bit each.
pub(super) type Hexes = u64;

pub(super) const ALL: Hexes = (1 << HEXES) - 1;
const LEFT_EDGE: Hexes = ALL / 0x7f;
const ODD_ROWS: Hexes = (ALL / 0x3fff) * 0x3f80;

/// Where a side's own place is in the arena. Side 0 is the near one.
pub(crate) fn of_place(side: usize, place: u8) -> u8 {
    if side == 0 { HALF + place } else { HALF - 1 - place }
}

/// The steps between two hexes, on an empty arena.
pub fn distance(from: u8, to: u8) -> u8 {
    let axial = |hex: u8| ((hex % COLUMNS) as i8 - (hex / COLUMNS / 2) as i8, (hex / COLUMNS) as i8);
    let ((q1, r1), (q2, r2)) = (axial(from), axial(to));
    (q1 - q2).abs().max((r1 - r2).abs()).max((q1 - q2 + r1 - r2).abs()) as u8
}

/// These hexes, and those within `steps` of one.
pub(super) fn around(mut hexes: Hexes, steps: u8) -> Hexes {
    for _ in 0..steps {
        let (left, right) = ((hexes & !LEFT_EDGE) >> 1, (hexes << 1) & !LEFT_EDGE & ALL);
        let slanted = hexes | (right & ODD_ROWS) | (left & !ODD_ROWS);
        hexes = (hexes | left | right | slanted >> COLUMNS | slanted << COLUMNS) & ALL;
    }
    hexes
}

/// The places of the set bits, lowest first.
pub(super) fn each(mut bits: u64) -> impl Iterator<Item = u8> + Clone {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as u8)?;
        bits &= bits - 1;
        Some(place)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sets_of_hexes_agree_with_distances_from_either_side() {
        for (from, to) in (0..HEXES).flat_map(|from| (0..HEXES).map(move |to| (from, to))) {
            assert_eq!((0..).find(|steps| around(1 << from, *steps) >> to & 1 == 1), Some(distance(from, to)));
            assert_eq!(distance(HEXES - 1 - from, HEXES - 1 - to), distance(from, to));
        }
    }
}
