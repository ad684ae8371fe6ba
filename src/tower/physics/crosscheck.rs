//! Rapier's own answers about a tower: whether it stands, and at what tilt it gives way.

use serde::{Deserialize, Serialize};

use super::{FRICTION, Failure, Scene, Simulation, Trial, Verdict};
use crate::game::TICKS_PER_SECOND;
use crate::insight::thinker::Remote;
use crate::insight::{Progress, Search};
use crate::tower::model::{Block, Model, Statics};
use crate::tower::{Place, Tower, Vec2, Vec3};

/// The tilts that are searched, in degrees, and how often their ratio is halved: to 0.3%.
const TILTS: (f32, f32) = (0.2, 80.0);
const HALVINGS: u32 = 11;
/// A tilt comes on over this long. All at once, its jolt would sway a tower over.
const EASING_TICKS: u32 = TICKS_PER_SECOND;

/// What to simulate.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Experiment {
    /// The tower.
    pub tower: Tower,
    /// Blocks that are out of their slots, and by how much in x and z.
    pub shifts: Vec<(Place, [f32; 2])>,
    /// Between blocks, and on the table.
    pub friction: f32,
    /// Whether to search for the tilt that brings a standing tower down.
    pub tilts: bool,
}

impl Experiment {
    /// Wood on a level table.
    pub fn new(tower: Tower) -> Self {
        Self { tower, shifts: Vec::new(), friction: FRICTION, tilts: false }
    }

    /// How far the block at `place` is from its slot.
    pub fn shift(&self, place: Place) -> Vec2 {
        self.shifts.iter().find(|(shifted, _)| *shifted == place).map_or(Vec2::ZERO, |(_, shift)| (*shift).into())
    }

    /// The blocks, for the model.
    pub fn blocks(&self) -> Vec<Block> {
        let block = |place: Place| Block { centre: place.centre() + self.shift(place).as_dvec2(), ..Block::at(place) };
        self.tower.places().map(block).collect()
    }

    /// The blocks, for a simulation.
    pub fn scene(&self) -> Scene {
        let mut scene = Scene::new(&self.tower, self.friction);
        for (body, Vec2 { x, y: z }) in scene.bodies.iter_mut().zip(self.tower.places().map(|place| self.shift(place)))
        {
            body.pose.translation += Vec3::new(x, 0.0, z);
        }
        scene
    }

    /// The way that the table is tilted: towards the edge that the model finds weakest. That is
    /// all that the simulation takes from the model.
    pub fn downhill(&self) -> Vec2 {
        Statics::of_blocks(&self.blocks(), Model::Layers).first_to_tip().downhill.as_vec2()
    }

    /// Runs it to the end.
    pub fn run(self) -> Toppling {
        let mut search = Crosscheck::start(self);
        while search.advance() != Progress::Done {}
        search.report()
    }
}

/// The least tilt at which a tower gave way.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Tilt {
    /// In degrees.
    pub degrees: f32,
    /// How.
    pub failure: Failure,
}

/// What an experiment has found so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Toppling {
    /// On the level table.
    pub level: Option<Verdict>,
    /// An upper bound, until the search is done.
    pub tilt: Option<Tilt>,
}

/// An experiment under way, a tick at a time. It bisects the tilt with a fresh tower for each try.
pub struct Crosscheck {
    scene: Scene,
    downhill: Vec2,
    tries_left: u32,
    /// The most that the tower has stood, and the least that has brought it down.
    bracket: (f32, f32),
    simulation: Simulation,
    trial: Trial,
    ticks: u32,
    found: Toppling,
}

impl Crosscheck {
    fn angle(&self) -> f32 {
        if self.found.level.is_none() { 0.0 } else { (self.bracket.0 * self.bracket.1).sqrt() }
    }
}

impl Search for Crosscheck {
    type Question = Experiment;
    type Report = Toppling;

    fn start(experiment: Experiment) -> Self {
        let scene = experiment.scene();
        let simulation = Simulation::new(&scene);
        let (trial, tries_left) = (Trial::new(simulation.poses()), if experiment.tilts { HALVINGS } else { 0 });
        Self {
            scene,
            downhill: experiment.downhill(),
            tries_left,
            bracket: TILTS,
            simulation,
            trial,
            ticks: 0,
            found: Toppling::default(),
        }
    }

    fn advance(&mut self) -> Progress {
        self.ticks += 1;
        let (degrees, eased) = (self.angle(), (self.ticks as f32 / EASING_TICKS as f32).min(1.0));
        self.simulation.tilt(degrees * eased * eased * (3.0 - 2.0 * eased), self.downhill);
        self.simulation.tick();
        let Some(verdict) = self.trial.observe(&self.simulation.poses()) else {
            return Progress::Working;
        };
        match (self.found.level, verdict.failure) {
            (None, None) => self.found.level = Some(verdict),
            (None, Some(_)) => (self.found.level, self.tries_left) = (Some(verdict), 0),
            (_, None) => self.bracket.0 = degrees,
            (_, Some(failure)) => (self.bracket.1, self.found.tilt) = (degrees, Some(Tilt { degrees, failure })),
        }
        if self.tries_left == 0 {
            return Progress::Done;
        }
        self.simulation = Simulation::new(&self.scene);
        (self.trial, self.ticks, self.tries_left) = (Trial::new(self.simulation.poses()), 0, self.tries_left - 1);
        Progress::Improved
    }

    fn report(&self) -> Toppling {
        self.found
    }
}

impl Remote for Crosscheck {
    const NAME: &'static str = "crosscheck";
}
