//! Where any capsule can come to rest, a row at a time. Lines beyond the capsule in hand use this in place of buttons.

use arrayvec::ArrayVec;

use crate::capsules::{Bottle, Capsule, HEIGHT, Half, Lock, WIDTH};

/// The bottom-left half's place, and the halves' colours from there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::capsules) struct Landing {
    pub x: u8,
    pub y: u8,
    pub is_flat: bool,
    pub halves: Capsule,
}

impl Landing {
    pub fn of(lock: &Lock) -> Self {
        let (Half(x, y, first), last) = (lock.halves()[0], lock.halves()[lock.halves().len() - 1]);
        Self { x: x as u8, y: y as u8, is_flat: lock.is_flat(), halves: Capsule([first, last.2]) }
    }

    /// Plays it in a quiet bottle. Gives the frames until that is quiet again, and the lines that clear.
    /// `steering` is the frames up to the lock, if they are known. Otherwise it takes a soft drop all the way.
    pub fn play(self, bottle: &mut Bottle, steering: Option<usize>) -> (i32, u32) {
        bottle.lock(&self.lock());
        let rows = HEIGHT - usize::from(self.y);
        let (frames, runs) = if bottle.matched() == 0 { (0, 0) } else { bottle.settle() };
        ((steering.unwrap_or(2 * rows) + rows.max(4)) as i32 + frames, runs)
    }

    pub fn lock(self) -> Lock {
        let (x, y, [first, second]) = (usize::from(self.x), usize::from(self.y), self.halves.0);
        let other = if self.is_flat { Half(x + 1, y, second) } else { Half(x, y + 1, second) };
        Lock::of([Half(x, y, first), other])
    }
}

/// The places, each with whether the capsule lies flat there.
pub(in crate::capsules) struct Landings(ArrayVec<(u8, u8, bool), { 2 * WIDTH * HEIGHT }>);

impl Landings {
    /// A tap takes two frames, so gravity allows only so many in each row.
    pub(crate) fn in_bottle(bottle: &Bottle, frames_per_row: u8) -> Self {
        let (free, mut landings) = ((!bottle.occupied()).to_le_bytes(), ArrayVec::new());
        let fits = |y: usize| (free[y] & free[y] >> 1, free[y] & free.get(y + 1).unwrap_or(&0xff));
        let (mut flat, mut upright) = (fits(HEIGHT - 1).0 & 1 << 3, 0);
        for y in (0..HEIGHT).rev() {
            let (fits_flat, fits_upright) = fits(y);
            for _ in 0..frames_per_row.div_ceil(2) {
                let before = (flat, upright);
                flat |= (flat << 1 | flat >> 1) & fits_flat;
                upright |= (upright << 1 | upright >> 1) & fits_upright;
                (flat, upright) =
                    (flat | ((upright | (upright & !fits_flat) >> 1) & fits_flat), upright | (flat & fits_upright));
                if (flat, upright) == before {
                    break;
                }
            }
            let (falls_flat, falls_upright) = y.checked_sub(1).map_or((0, 0), fits);
            for (mut resting, is_flat) in [(flat & !falls_flat, true), (upright & !falls_upright, false)] {
                while resting != 0 {
                    landings.push((resting.trailing_zeros() as u8, y as u8, is_flat));
                    resting &= resting - 1;
                }
            }
            (flat, upright) = (flat & falls_flat, upright & falls_upright);
        }
        Self(landings)
    }

    /// A capsule can always turn over as it appears, so each place takes its colours either way round.
    pub fn of(&self, Capsule([first, second]): Capsule) -> impl Iterator<Item = Landing> {
        let orders =
            [Capsule([first, second]), Capsule([second, first])].into_iter().take(1 + usize::from(first != second));
        orders.flat_map(|halves| self.0.iter().map(move |&(x, y, is_flat)| Landing { x, y, is_flat, halves }))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::capsules::Deal;

    #[test]
    fn slow_gravity_reaches_what_the_rules_do_and_fast_gravity_less() {
        for number in 0..40 {
            let Deal { bottle, queue } = Deal::new(Deal::spread_seed(number), number as u8 % 21).unwrap();
            let found =
                |gravity| Landings::in_bottle(&bottle, gravity).of(queue[0]).map(Landing::lock).collect::<HashSet<_>>();
            assert_eq!(found(40), bottle.locks(queue[0]).into_iter().collect());
            assert!(found(2).is_subset(&found(40)) && (number % 21 < 19 || found(2).len() < found(40).len()));
        }
    }
}
