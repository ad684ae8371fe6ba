//! The fewest taps that lead to one lock, from anywhere in the bottle. It is how a person would go.

use super::{Bottle, Capsule, HEIGHT, Lock, Piece, Steering};
use crate::falling::Buttons;

const NO_WAY: u8 = u8::MAX;

/// The way to one lock.
pub struct Way<'a> {
    bottle: &'a Bottle,
    target: &'a Lock,
    /// By [`Piece::index`].
    taps_left: [u8; Piece::COUNT],
}

impl<'a> Way<'a> {
    /// Works up from the floor, as a capsule never rises.
    pub fn new(bottle: &'a Bottle, capsule: Capsule, target: &'a Lock) -> Self {
        let mut way = Self { bottle, target, taps_left: [NO_WAY; Piece::COUNT] };
        for y in target.halves()[0].1..HEIGHT {
            let row: Vec<Piece> = Piece::in_row(y).filter_map(|piece| piece.fitting(bottle)).collect();
            for piece in &row {
                way.taps_left[piece.index()] = match piece.fallen(bottle) {
                    Some(lower) => way.taps_left[lower.index()],
                    None if piece.lock(capsule) == *target => 0,
                    None => NO_WAY,
                };
            }
            while row.iter().filter(|piece| way.shorten(**piece)).count() > 0 {}
        }
        way
    }

    fn shorten(&mut self, piece: Piece) -> bool {
        let by_tap = self.taps(piece).map(|(_, next)| self.taps_left[next.index()].saturating_add(1)).min();
        let shorter = by_tap.filter(|taps| *taps < self.taps_left[piece.index()]);
        shorter.inspect(|taps| self.taps_left[piece.index()] = *taps).is_some()
    }

    fn taps(&self, piece: Piece) -> impl Iterator<Item = (Buttons, Piece)> + use<> {
        let taps = [
            (Buttons::CLOCKWISE, piece.turned(true, false, self.bottle)),
            (Buttons::ANTICLOCKWISE, piece.turned(false, false, self.bottle)),
            (Buttons::LEFT, piece.shifted(-1, self.bottle)),
            (Buttons::RIGHT, piece.shifted(1, self.bottle)),
        ];
        taps.into_iter().filter_map(|(button, next)| Some((button, next?)))
    }

    /// Whether the lock can be reached from there, given time.
    pub(crate) fn leads_from(&self, piece: Piece) -> bool {
        self.taps_left[piece.index()] != NO_WAY
    }

    /// A tap that helps now, if one does. Otherwise the capsule has to fall.
    fn next_tap(&self, piece: Piece) -> Option<(Buttons, Piece)> {
        self.taps(piece).find(|(_, next)| self.taps_left[next.index()] < self.taps_left[piece.index()])
    }

    /// Every place from `piece` to the lock; none if it is out of reach.
    pub fn path(&self, piece: Piece) -> Vec<Piece> {
        let step = |piece: &Piece| self.next_tap(*piece).map(|(_, next)| next).or(piece.fallen(self.bottle));
        std::iter::successors(self.leads_from(piece).then_some(piece), step).collect()
    }

    /// The buttons of each frame for a hand that starts after `wait` frames and taps every `tap`, which is 2 at least.
    /// `None` if gravity is too quick for it.
    pub fn inputs(&self, mut steering: Steering, wait: u32, tap: u32) -> Option<Vec<Buttons>> {
        let (mut inputs, mut rest) =
            (Vec::new(), wait.max((steering.held.without(Buttons::DOWN) != Buttons::NONE).into()));
        while self.leads_from(steering.piece) {
            let held = match self.next_tap(steering.piece) {
                _ if rest > 0 => Buttons::NONE,
                Some((button, _)) => {
                    rest = tap;
                    button
                }
                None => Buttons::DOWN,
            };
            rest = rest.saturating_sub(1);
            inputs.push(held);
            if let Some(lock) = steering.tick(held, self.bottle) {
                return (lock == *self.target).then_some(inputs);
            }
        }
        None
    }
}
