//! Capsules in the window: its games, its lab, and its part of the overlay.

mod cards;
pub mod desk;
mod game;
mod hud;
mod lab;
mod new_game;
mod panel;
mod results;
mod view;

use bevy::prelude::*;
use jiff::Timestamp;

pub use lab::Lab;
pub use lab::Run;
pub use results::summarise;
pub use view::draw_poster;

use super::falling::{self, Falling, Plan};
use super::settings::Settings;
use crate::capsules::Setup;
use crate::capsules::play::{Game, Rules};
use crate::launch::{Course, Mode, Wish};

pub type Session = falling::Session<Game>;
pub type Adviser = falling::Adviser<Game>;
type Effects = falling::Effects<Game>;

pub fn plugin(app: &mut App) {
    app.add_plugins((falling::plugin::<Game>, hud::plugin, new_game::plugin, lab::plugin));
}

pub fn open(world: &mut World, wish: Wish<Setup>, course: Course) {
    let mut choices = world.resource::<Settings>().capsules.clone();
    choices.speed = course.speed.or(wish.start.as_ref().and_then(|start| start.speed)).unwrap_or(choices.speed);
    choices.versus_level = course.versus_level.or(choices.versus_level.filter(|_| course.level.is_none()));
    choices.level = course.level.unwrap_or(choices.level);
    let seed = || wish.seed.unwrap_or_else(|| Game::fresh_seed(Timestamp::now()));
    if wish.mode == Mode::Lab {
        let is_dealt = wish.seed.is_some() || course.level.is_some();
        let dealt = is_dealt.then(|| lab::dealt(seed(), choices.level, Some(choices.speed)).ok()).flatten();
        return open_lab(world, wish.start.or(dealt));
    }
    let players = choices.rivals.seats(&wish);
    // Against the clock, Retry deals the same bottle again.
    let seed = if wish.mode == Mode::Clock { Some(seed()) } else { wish.seed };
    let marathon = players.len() == 1 && wish.mode != Mode::Clock && wish.start.is_none();
    let rules = Rules { marathon, start: wish.start, ..choices.rules(players.len()) };
    falling::start::<Game>(world, Plan { rules, players, seed });
}

pub fn open_lab(world: &mut World, setup: Option<Setup>) {
    falling::lab::open::<lab::Run>(world, setup);
}
