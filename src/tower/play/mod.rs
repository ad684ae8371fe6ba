//! Games of the tower: turns and their record in [`Game`], and blocks in motion on a [`Table`].

mod collapse;
mod film;
mod game;
mod hand;
mod online;
mod options;
mod puppet;
mod seat;
mod table;

pub use film::Frame;
pub use game::{End, Game, Turn};
pub(super) use options::read_tower;
pub use options::{Options, Style};
pub use puppet::Puppet;
pub use seat::Aim;
pub use table::{Event, Phase, Table};
