//! What is on the lab's bench, how its table is tilted, and what each side makes of it.

use bevy::prelude::*;

use super::presets;
use crate::app::base::History;
use crate::app::games::tower::stage::Orbit;
use crate::game::TICKS_PER_SECOND;
use crate::tower::model::{Block, Model, Statics};
use crate::tower::physics::{Damage, Experiment, Failure, Rest, Toppling, Trial, Verdict};
use crate::tower::{Place, Pose};

const TICK: f32 = 1.0 / TICKS_PER_SECOND as f32;
pub const MOST_TILT: f32 = 70.0;

/// What a click on a block does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Edit,
    Nudge,
    Knock,
}

/// The last knock: its block, and the lab's ticks and tilt at the time.
#[derive(Clone, Copy)]
pub(super) struct Strike {
    block: usize,
    ticks: u32,
    tilt: f32,
}

#[derive(Resource)]
pub struct Lab {
    history: History<Experiment>,
    pub model: Model,
    pub(super) tool: Tool,
    pub(super) orbit: Orbit,
    pub pointed: Option<Place>,
    /// The tilt that is asked for, and the two stages by which the table eases to it.
    pub wanted_tilt: f32,
    easing: [f32; 2],
    pub(super) is_tilting_on: bool,
    /// The simulated blocks, in the tower's order.
    pub(super) poses: Vec<Pose>,
    trial: Trial,
    pub(super) rest: Rest,
    /// The tilt at which they fell, and the ticks since.
    pub(super) fall: Option<(f32, u32)>,
    pub(super) struck: Option<Strike>,
    /// A push that the simulation has yet to get.
    pub(super) knock: Option<(usize, Vec3)>,
    pub(super) needs_rebuild: bool,
    /// Since the blocks were last set up.
    pub(super) ticks: u32,
    /// The thinker's search for the tipping angle, and whether it is done.
    pub(super) measured: Option<(Toppling, bool)>,
}

impl Default for Lab {
    fn default() -> Self {
        let experiment = presets::first();
        Self {
            orbit: Orbit::framing(experiment.tower.layers().len() as f32),
            history: History::new(experiment),
            model: Model::Layers,
            tool: Tool::Edit,
            pointed: None,
            wanted_tilt: 0.0,
            easing: [0.0; 2],
            is_tilting_on: false,
            poses: Vec::new(),
            trial: Trial::new(Vec::new()),
            rest: Rest::default(),
            fall: None,
            struck: None,
            knock: None,
            needs_rebuild: true,
            ticks: 0,
            measured: None,
        }
    }
}

impl Lab {
    pub fn experiment(&self) -> &Experiment {
        self.history.now()
    }

    pub(super) fn history(&self) -> &History<Experiment> {
        &self.history
    }

    pub fn statics(&self) -> Statics {
        Statics::of_blocks(&self.experiment().blocks(), self.model)
    }

    /// The model applied to the blocks where Rapier has them, while they stand.
    pub(super) fn simulated_statics(&self) -> Option<Statics> {
        let blocks =
            self.experiment().tower.places().zip(&self.poses).map(|(place, pose)| Block::posed(place.layer, pose));
        self.fall.is_none().then(|| Statics::of_blocks(&blocks.collect::<Vec<_>>(), self.model))
    }

    /// The table's tilt now, in degrees.
    pub fn tilt(&self) -> f32 {
        self.easing[1]
    }

    /// Rapier's verdict on the scene in view. `None` while it is too early to say.
    pub fn verdict(&self) -> Option<Verdict> {
        self.trial.verdict()
    }

    pub(super) fn failure(&self) -> Option<Failure> {
        self.verdict().and_then(|verdict| verdict.failure)
    }

    /// The tilt at which Rapier gives way, once the search has ended: 0 if it falls on the level.
    pub fn measured_angle(&self) -> Option<f32> {
        let (found, _) = self.measured.filter(|(_, is_done)| *is_done)?;
        found.level?.failure.map(|_| 0.0).or(found.tilt.map(|tilt| tilt.degrees))
    }

    pub fn load(&mut self, experiment: Experiment) {
        self.change(experiment, false);
        self.history.mark_opened();
        self.reset();
    }

    /// The experiment, if it was made here.
    pub fn own_work(&self) -> Option<&Experiment> {
        self.history.is_edited().then(|| self.experiment())
    }

    /// With `joins_last`, one undo takes back this and the last change.
    pub(super) fn change(&mut self, experiment: Experiment, joins_last: bool) {
        if experiment != *self.experiment() {
            self.history.change(experiment, joins_last);
            self.after_change();
        }
    }

    pub(super) fn undo(&mut self) {
        self.history.undo();
        self.after_change();
    }

    pub(super) fn redo(&mut self) {
        self.history.redo();
        self.after_change();
    }

    fn after_change(&mut self) {
        self.forget_measurement();
        self.reset();
    }

    pub(super) fn forget_measurement(&mut self) {
        self.measured = None;
    }

    /// Sets the blocks up again on a level table.
    pub(super) fn reset(&mut self) {
        self.poses = self.experiment().scene().bodies.iter().map(|body| body.pose).collect();
        (self.trial, self.rest) = (Trial::new(self.poses.clone()), Rest::default());
        (self.wanted_tilt, self.easing, self.is_tilting_on) = (0.0, [0.0; 2], false);
        (self.fall, self.knock, self.struck, self.needs_rebuild, self.ticks) = (None, None, None, true, 0);
    }

    pub(super) fn strike(&mut self, block: usize, velocity: Vec3) {
        self.knock = Some((block, velocity));
        self.struck = Some(Strike { block, ticks: self.ticks, tilt: self.tilt() });
        self.disturb();
    }

    /// What a knock has done, if the tower gave way within a trial of it, on a table that had not moved.
    pub fn damage(&self) -> Option<Damage> {
        let (strike, (tilt, ticks_since)) = (self.struck?, self.fall?);
        let is_soon = self.ticks.saturating_sub(ticks_since) <= strike.ticks.saturating_add(Trial::TICKS);
        (is_soon && (tilt - strike.tilt).abs() < 0.1).then(|| self.trial.damage(&self.poses, strike.block))
    }

    /// A fallen tower is set up again first.
    pub(super) fn set_tilt(&mut self, degrees: f32) {
        if self.fall.is_some() {
            self.reset();
        }
        (self.wanted_tilt, self.is_tilting_on) = (degrees, false);
    }

    /// Moves the table for one tick. Tilting on slows down near where the tower is likely to go,
    /// so that it is seen to go close to its true angle.
    pub(super) fn move_table(&mut self) {
        self.ticks = self.ticks.saturating_add(1);
        if self.fall.is_some() {
            return;
        }
        if self.is_tilting_on {
            let guess = || {
                (self.statics().first_to_tip().tipping_angle() as f32)
                    .min(self.experiment().friction.atan().to_degrees())
            };
            let guess = self.measured_angle().unwrap_or_else(guess).max(0.5);
            let seconds = if (0.92 * guess..1.1 * guess).contains(&self.wanted_tilt) { 45.0 } else { 2.5 };
            self.wanted_tilt = (self.wanted_tilt + guess / seconds * TICK).min(MOST_TILT);
        }
        // Twice smoothed, as a jolt would sway the tower over before its time.
        let [first, second] = &mut self.easing;
        *first += (self.wanted_tilt - *first) * 4.0 * TICK;
        *second += (*first - *second) * 4.0 * TICK;
        if (self.wanted_tilt - *second).abs() > 0.02 {
            self.disturb();
        } else if self.wanted_tilt == 0.0 {
            self.easing = [0.0; 2];
        }
    }

    /// Something has changed, so the tower must stand its three seconds again.
    pub(super) fn disturb(&mut self) {
        self.trial.extend();
        self.rest.wake();
    }

    /// Takes in the simulation's blocks after a tick.
    pub(super) fn observe(&mut self, poses: Vec<Pose>) {
        let has_fallen = self.trial.observe(&poses).is_some_and(|verdict| verdict.failure.is_some());
        self.rest.observe(&poses);
        self.poses = poses;
        if has_fallen {
            self.fall = Some(self.fall.map_or((self.tilt(), 0), |(tilt, ticks)| (tilt, ticks.saturating_add(1))));
            (self.wanted_tilt, self.is_tilting_on) = (self.tilt(), false);
        }
    }
}
