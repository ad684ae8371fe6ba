//! The pairs of one round: a position's own, then the seed's, looping.

use super::Options;
use crate::pairs::queue::{DEALT, palette};
use crate::pairs::{Colour, Pair, QUEUE_LENGTH, queue};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::pairs) struct Dealer {
    opening: Vec<Pair>,
    looping: [Pair; QUEUE_LENGTH],
}

impl Dealer {
    pub fn new(rules: &Options, seed: u16) -> Self {
        let start = rules.start.clone().unwrap_or_default();
        // A position drawn in purple goes on in purple, rather than gaining a fifth colour.
        let colours = palette(&start.grid, &start.queue, rules.colours);
        let recolour = |colour: Colour| colours[DEALT.iter().position(|dealt| *dealt == colour).unwrap_or(0)];
        let looping = queue(seed, colours.len() as u8)
            .map(|pair| Pair { axis: recolour(pair.axis), partner: recolour(pair.partner) });
        Self { opening: start.queue, looping }
    }

    pub fn pair(&self, index: u32) -> Pair {
        let index = index as usize;
        self.opening.get(index).copied().unwrap_or_else(|| self.looping[(index - self.opening.len()) % QUEUE_LENGTH])
    }
}
