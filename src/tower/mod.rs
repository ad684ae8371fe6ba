//! A tower of blocks, by the rules of Jenga.
//!
//! Lengths are in centimetres, and y is up. Layers and slots count from 0 here; people see them from 1.
//! Even layers spread their slots along x, and odd layers along z.

pub mod ai;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
pub mod coach;
mod format;
mod grid;
pub mod model;
mod networks;
pub mod physics;
pub mod play;
mod polygon;
mod rules;
mod samples;
mod scores;
mod settings;
mod traces;

pub use format::{MAX_POSITION_BYTES, ParseError, Problem};
pub use grid::{Layer, Place, Tower};
pub use networks::{dangers, win_chance};
/// The vector types of this module, which are Rapier's.
pub use rapier3d::glamx::{DVec2, Pose3 as Pose, Quat, Vec2, Vec3};
pub use rules::IllegalMove;
pub use samples::{opening, sample};
pub use scores::Bests;
pub use settings::Settings;

/// A block's long side.
pub const LENGTH: f64 = 7.5;
/// A block's width, and a slot's.
pub const WIDTH: f64 = 2.5;
/// A block's height, and a layer's.
pub const HEIGHT: f64 = 1.5;
/// Slots in a layer.
pub const SLOTS: usize = 3;
/// The layers that a new game may start with.
pub(crate) const STARTING_LAYERS: std::ops::RangeInclusive<usize> = 2..=30;
/// The most layers in any tower. A game from 30 layers stays under it.
pub const MAX_LAYERS: usize = 100;
