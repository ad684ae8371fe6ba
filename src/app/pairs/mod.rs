//! Pairs in the window: its games, its lab, and its part of the overlay.

pub mod desk;
mod game;
mod hud;
mod lab;
mod new_game;
mod panel;
mod results;
mod view;

use bevy::prelude::*;

pub use lab::Lab;
pub use lab::Run;
pub use results::summarise;
pub use view::draw_poster;

use super::falling::{self, Plan};
use super::settings::Settings;
use crate::launch::{Mode, Wish};
use crate::pairs::Setup;
use crate::pairs::play::{Game, Rules};

pub type Session = falling::Session<Game>;
pub type Adviser = falling::Adviser<Game>;
type Effects = falling::Effects<Game>;

pub fn plugin(app: &mut App) {
    app.add_plugins((falling::plugin::<Game>, hud::plugin, new_game::plugin, lab::plugin));
}

pub fn open(world: &mut World, wish: Wish<Setup>) {
    if wish.mode == Mode::Lab {
        return open_lab(world, wish.start);
    }
    let choices = &world.resource::<Settings>().pairs;
    let players = choices.rivals.seats(&wish);
    let rules = Rules { start: wish.start, ..choices.rules(players.len()) };
    falling::start::<Game>(world, Plan { rules, players, seed: wish.seed });
}

pub fn open_lab(world: &mut World, setup: Option<Setup>) {
    falling::lab::open::<lab::Run>(world, setup);
}
