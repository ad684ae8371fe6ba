//! The pair in play, from its spawn to its lock.

use super::EventKind;
use crate::falling::{Buttons, Intent};
use crate::pairs::piece::{Heights, Step};
use crate::pairs::{Pair, Piece};

const GRAVITY_TICKS: u8 = 16;
const SOFT_DROP_TICKS: u8 = 2;
const LOCK_TICKS: u8 = 32;
const LAST_TOUCHDOWN: u8 = 8;
const QUICK_TURN_TICKS: u8 = 20;

/// The pair in play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Steering {
    pair: Pair,
    piece: Piece,
    /// Towards the next row, out of `GRAVITY_TICKS`.
    sunk: u8,
    grounded: bool,
    ground_ticks: u8,
    touchdowns: u8,
    quick_turn_ticks_left: u8,
    /// The rows that it has fallen with Down held.
    pub(super) dropped_rows: u32,
}

impl Steering {
    pub(super) fn new(pair: Pair) -> Self {
        let piece = Piece::SPAWN;
        Self {
            pair,
            piece,
            sunk: 0,
            grounded: false,
            ground_ticks: 0,
            touchdowns: 0,
            quick_turn_ticks_left: 0,
            dropped_rows: 0,
        }
    }

    /// Its colours.
    pub fn pair(&self) -> Pair {
        self.pair
    }

    /// Its place.
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// How far it has sunk towards the next row, from 0 to 1.
    pub fn sunk(&self) -> f32 {
        f32::from(self.sunk) / f32::from(GRAVITY_TICKS)
    }

    /// Shifts, turns and falls, in that order. Returns whether the pair locks.
    pub(super) fn tick(&mut self, intent: Intent, heights: &Heights, emit: &mut impl FnMut(EventKind)) -> bool {
        if intent.shift != 0 && self.step(Step::Shift(intent.shift), heights) {
            emit(EventKind::Shifted);
        }
        if self.turn(intent.pressed, heights) {
            emit(EventKind::Turned);
        }
        let dropping = intent.held.has(Buttons::DOWN);
        let was_resting = self.rests_on(heights);
        if !was_resting {
            self.sunk += if dropping { GRAVITY_TICKS / SOFT_DROP_TICKS } else { 1 };
            if self.sunk >= GRAVITY_TICKS {
                self.sunk -= GRAVITY_TICKS;
                self.step(Step::Fall, heights);
                self.dropped_rows += u32::from(dropping);
            }
        }
        let grounded = self.rests_on(heights);
        self.touchdowns += u8::from(grounded && !self.grounded);
        self.grounded = grounded;
        if grounded {
            self.sunk = 0;
            self.ground_ticks += u8::from(was_resting);
        }
        (was_resting && dropping) || self.ground_ticks >= LOCK_TICKS || self.touchdowns >= LAST_TOUCHDOWN
    }

    fn turn(&mut self, pressed: Buttons, heights: &Heights) -> bool {
        let is_second_press = self.quick_turn_ticks_left > 0;
        self.quick_turn_ticks_left = self.quick_turn_ticks_left.saturating_sub(1);
        let quarters = i8::from(pressed.has(Buttons::CLOCKWISE)) - i8::from(pressed.has(Buttons::ANTICLOCKWISE));
        if quarters == 0 {
            return false;
        }
        let turned = self.step(Step::Turn(quarters), heights) || (is_second_press && self.step(Step::Swap, heights));
        self.quick_turn_ticks_left = if !turned && self.piece.is_wedged(heights) { QUICK_TURN_TICKS } else { 0 };
        turned
    }

    fn step(&mut self, step: Step, heights: &Heights) -> bool {
        self.piece.stepped(step, heights).map(|piece| self.piece = piece).is_some()
    }

    fn rests_on(&self, heights: &Heights) -> bool {
        self.piece.stepped(Step::Fall, heights).is_none()
    }
}
