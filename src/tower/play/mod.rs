//! Games of the tower: turns and their record in [`Game`], and blocks in motion on a [`Table`].

mod collapse;
mod film;
mod game;
mod hand;
mod puppet;
mod seat;
mod table;

pub use film::Frame;
pub use game::{End, Game, Rules, Style, Turn};
pub use puppet::Puppet;
pub use seat::Aim;
pub use table::{Event, Phase, Table};
