//! Holds presses until a tick reads them, so that no tap is lost however slow the frame.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::devices::Source;
use crate::falling::Buttons;

#[derive(Default)]
struct Latch {
    down: Vec<(Source, Buttons)>,
    /// What was held after each change that no tick has seen yet.
    changes: VecDeque<Buttons>,
    held: Buttons,
    touched: Buttons,
    /// A flick holds the drop until the piece locks.
    is_plunging: bool,
}

impl Latch {
    fn note_change(&mut self) {
        self.changes.push_back(self.down.iter().fold(self.touched, |held, (_, button)| held | *button));
    }
}

/// One latch for each person.
#[derive(Resource, Default)]
pub struct Latches([Latch; 2]);

impl Latches {
    pub(super) fn press(&mut self, person: usize, source: Source, button: Buttons) {
        self.0[person].down.push((source, button));
        self.0[person].note_change();
    }

    pub(super) fn release(&mut self, source: Source) {
        for latch in &mut self.0 {
            if latch.down.extract_if(.., |(down, _)| *down == source).count() > 0 {
                latch.note_change();
            }
        }
    }

    /// Sets what a person's fingers hold.
    pub(super) fn touch(&mut self, person: usize, buttons: Buttons) {
        if std::mem::replace(&mut self.0[person].touched, buttons) != buttons {
            self.0[person].note_change();
        }
    }

    pub(super) fn tap(&mut self, person: usize, button: Buttons) {
        let touched = self.0[person].touched;
        self.touch(person, touched | button);
        self.touch(person, touched);
    }

    pub fn plunge(&mut self, person: usize, is_on: bool) {
        self.0[person].is_plunging = is_on;
    }

    /// The buttons for one tick. A change that would undo another in the same tick waits for the next.
    pub fn take(&mut self, person: usize) -> Buttons {
        let latch = &mut self.0[person];
        let mut changed = Buttons::NONE;
        while let Some(&next) = latch.changes.front() {
            let difference = next.without(latch.held) | latch.held.without(next);
            if changed.has(difference) {
                break;
            }
            changed = changed | difference;
            latch.held = next;
            latch.changes.pop_front();
        }
        latch.held | if latch.is_plunging { Buttons::DOWN } else { Buttons::NONE }
    }

    /// Drops the taps that were made while nothing was listening. Held buttons stay held.
    pub fn discard_taps(&mut self) {
        for latch in &mut self.0 {
            latch.is_plunging = false;
            latch.held = latch.changes.drain(..).next_back().unwrap_or(latch.held);
        }
    }
}
