//! The lab's position, its history, and the cascade that is being stepped through.

use bevy::prelude::Resource;

use super::{Cascade, EventKindOf};
use crate::app::base::History;
use crate::game::QuestionOf;
use crate::insight::Level;
use crate::locale::{Message, msg};

const ALL: u32 = u32::MAX;

#[derive(Resource)]
pub struct Lab<R: Cascade> {
    history: History<R::Setup>,
    pub brush: R::Brush,
    /// It leaves the position as it is.
    pub run: Option<R>,
    /// The run waits after this many steps.
    until: u32,
    /// Moves to make, each when the last has come to rest. Last first.
    pending: Vec<R::Placement>,
}

impl<R: Cascade> Default for Lab<R> {
    fn default() -> Self {
        let sample = R::SAMPLE.parse().expect("the sample is a valid position");
        Self { history: History::new(sample), brush: R::BRUSHES[0], run: None, until: 0, pending: Vec::new() }
    }
}

impl<R: Cascade> Lab<R> {
    pub fn setup(&self) -> &R::Setup {
        self.history.now()
    }

    pub fn history(&self) -> &History<R::Setup> {
        &self.history
    }

    /// The position, if it was made here.
    pub fn own_work(&self) -> Option<&R::Setup> {
        self.history.is_edited().then(|| self.setup())
    }

    pub(super) fn load(&mut self, setup: R::Setup) {
        if self.edit(false, |shown| *shown = setup) {
            self.history.mark_opened();
        }
    }

    /// What is on the screen: the position, or how far its cascade has got.
    pub fn shown(&self) -> R::Setup {
        self.run.as_ref().map_or_else(|| self.setup().clone(), |run| run.shown(self.setup()))
    }

    /// The steps that have cleared.
    pub fn steps(&self) -> u32 {
        self.run.as_ref().map_or(0, |run| run.progress().0)
    }

    /// Changes what is on the screen. With `joins_last`, one undo takes back this and the last change.
    /// Returns whether anything changed.
    pub fn edit(&mut self, joins_last: bool, change: impl FnOnce(&mut R::Setup)) -> bool {
        let mut setup = self.shown();
        change(&mut setup);
        let has_changed = setup != self.shown();
        if has_changed {
            self.history.change(setup, joins_last);
            self.rewind();
        }
        has_changed
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.rewind();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.rewind();
    }

    pub fn rewind(&mut self) {
        self.run = None;
        self.pending.clear();
    }

    /// Whether a step or a fall is still to come.
    pub fn can_fire(&self) -> bool {
        self.shown() != R::after(self.setup(), ALL).shown(self.setup())
    }

    pub fn is_moving(&self) -> bool {
        self.run.as_ref().is_some_and(R::is_moving)
    }

    /// Plays on until `steps` have cleared in all.
    fn fire_until(&mut self, steps: u32) {
        self.run.get_or_insert_with(|| R::start(self.history.now()));
        self.until = steps;
    }

    pub fn next_step(&mut self) {
        let (done, is_flashing) = self.run.as_ref().map(R::progress).unwrap_or_default();
        let under_way = done + u32::from(is_flashing);
        self.jump_to(under_way);
        self.fire_until(under_way + 1);
    }

    /// Fires the whole cascade, or stops it after the step under way.
    pub fn fire_or_stop(&mut self) {
        self.fire_until(if self.is_firing_all() { 0 } else { ALL });
    }

    pub fn is_firing_all(&self) -> bool {
        self.is_moving() && self.until == ALL
    }

    /// Shows the board as it rests after this many steps.
    pub fn jump_to(&mut self, steps: u32) {
        self.rewind();
        (self.run, self.until) = ((steps > 0).then(|| R::after(self.setup(), steps)), steps);
    }

    /// Places the queue's pieces in turn, once the cascade on the board has ended.
    pub fn play(&mut self, mut moves: Vec<R::Placement>) {
        moves.reverse();
        self.pending = moves;
    }

    pub(super) fn question(&self, level: Level) -> Result<QuestionOf<R::Game>, Message> {
        let question = R::question(self.setup(), level)?;
        // Advice about the board after a cascade would not fit the board on the screen.
        if self.can_fire() && !self.is_moving() {
            return Err(msg!("lab-something-here-about"));
        }
        Ok(question)
    }

    /// Advances one tick, and gives what happens in it.
    pub(super) fn tick(&mut self) -> Option<EventKindOf<R>> {
        let event = self.run.as_mut().and_then(|run| run.tick(self.until));
        if event.is_some() || self.is_moving() {
            return event;
        }
        let (setup, run, lock) = R::place(self.history.now(), self.pending.pop()?)?;
        self.history.change(setup, false);
        (self.run, self.until) = (Some(run), ALL);
        Some(lock)
    }
}
