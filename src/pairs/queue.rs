//! The arcade's generator of pairs, and which colours a game uses.

use super::{Cell, Colour, Grid, Pair};

/// Pairs in a queue before it loops.
pub(crate) const QUEUE_LENGTH: usize = 128;

const HALVES: usize = 2 * QUEUE_LENGTH;
/// A game of n colours uses the first n.
pub(super) const DEALT: [Colour; 5] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue, Colour::Purple];

/// The arcade's linear congruential generator.
struct Lcg(u32);

impl Lcg {
    /// A number below `limit`, which is a power of two.
    fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_mul(0x5D58_8B65).wrapping_add(0x0026_9EC3);
        ((u64::from(self.0) * limit as u64) >> 32) as usize
    }

    /// Even shares of the colours, mixed by swaps between neighbouring blocks of growing size.
    fn deal(&mut self, colours: usize) -> [Colour; HALVES] {
        let mut halves = std::array::from_fn(|index| DEALT[index % colours]);
        for block in [16, 32, 64] {
            for boundary in (block..HALVES).step_by(block) {
                for _ in 0..block / 2 {
                    let before = boundary - block + self.below(block);
                    halves.swap(before, boundary + self.below(block));
                }
            }
        }
        halves
    }
}

/// The pairs of one seed. `colours` is held within 3 to 5.
pub fn queue(seed: u16, colours: u8) -> [Pair; QUEUE_LENGTH] {
    let mut lcg = Lcg(seed.into());
    for _ in 0..5 {
        lcg.below(2);
    }
    // The arcade deals for three colours first, and every game opens with two pairs of that deal.
    let opening = lcg.deal(3);
    let mut halves = (4..=colours.min(5)).fold(opening, |_, colours| lcg.deal(colours.into()));
    halves[..4].copy_from_slice(&opening[..4]);
    std::array::from_fn(|index| Pair { axis: halves[2 * index], partner: halves[2 * index + 1] })
}

/// The colours in `grid` and `pairs`, topped up to `count` in the order that games use them.
pub(super) fn palette(grid: &Grid, pairs: &[Pair], count: u8) -> Vec<Colour> {
    let is_seen = |colour: Colour| {
        !grid.holding(Cell::Colour(colour)).is_empty()
            || pairs.iter().any(|pair| pair.axis == colour || pair.partner == colour)
    };
    let missing = usize::from(count.max(3)).saturating_sub(DEALT.into_iter().filter(|colour| is_seen(*colour)).count());
    let added: Vec<Colour> = DEALT.into_iter().filter(|colour| !is_seen(*colour)).take(missing).collect();
    DEALT.into_iter().filter(|colour| is_seen(*colour) || added.contains(colour)).collect()
}
