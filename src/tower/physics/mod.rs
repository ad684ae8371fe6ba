//! The tower in Rapier. The command line and the window build their simulations from one [`Scene`].

mod crosscheck;
mod gap;
mod rest;
mod scene;
mod simulation;
mod trial;

pub use crosscheck::{Crosscheck, Experiment, Tilt, Toppling};
pub use gap::Gap;
pub(crate) use rest::Rest;
pub use scene::{Body, FRICTION, Scene, gravity};
pub(crate) use scene::{FRICTIONS, parameters, pose_at};
pub(crate) use scene::{GRAVITY, SUBSTEPS, TABLE_HALF};
pub(crate) use simulation::Grip;
pub use simulation::Simulation;
pub use trial::{Damage, Failure, Trial, Verdict};
