//! Pairs in the window: its games, its lab, and its part of the overlay.

mod adviser;
mod flow;
mod hud;
mod lab;
mod new_game;
mod panel;
mod results;
mod seat;
mod session;
mod view;

use bevy::prelude::*;

#[cfg(test)]
pub use adviser::Adviser;
pub use flow::{resume, watch};
#[cfg(test)]
pub use lab::Lab;
pub use lab::open as open_lab;
pub use results::summarise;
#[cfg(test)]
pub use session::Session;
pub use view::draw_poster;

use super::menu::Entrance;
use super::settings::Settings;
use super::thinker::{Hosting, Thinking};
use crate::launch::Mode;
use crate::pairs::Setup;
use crate::pairs::ai::{Level, PairsSearch};
use crate::pairs::play::Rules;

type Thinkers = Thinking<PairsSearch>;

/// A game to open. The settings fill in whatever is left out.
#[derive(Clone)]
pub struct Wish {
    pub mode: Mode,
    pub start: Option<Setup>,
    pub seed: Option<u64>,
    pub ai: Option<Level>,
    pub versus: Option<Level>,
}

impl Wish {
    pub fn new(mode: Mode) -> Self {
        Self { mode, start: None, seed: None, ai: None, versus: None }
    }
}

pub fn plugin(app: &mut App) {
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(Thinkers::new(hosting)).add_plugins((
        view::plugin,
        flow::plugin,
        hud::plugin,
        adviser::plugin,
        panel::plugin,
        new_game::plugin,
        lab::plugin,
    ));
}

pub fn enter(world: &mut World, entrance: Entrance) {
    let mode = match entrance {
        Entrance::Play => Mode::Solo,
        Entrance::Watch => Mode::Watch,
        Entrance::Lab => Mode::Lab,
    };
    open(world, Wish::new(mode));
}

pub fn open(world: &mut World, wish: Wish) {
    let choices = &world.resource::<Settings>().pairs;
    let players = match wish.mode {
        Mode::Lab => return open_lab(world, wish.start),
        Mode::Solo => vec![None],
        Mode::Versus => vec![None, wish.ai.or(Some(choices.opponent))],
        Mode::Local => vec![None, None],
        Mode::Watch => {
            let opponent = wish.versus.or(choices.watched_against.filter(|_| wish.ai.is_none()));
            [wish.ai.unwrap_or(choices.watched)].into_iter().chain(opponent).map(Some).collect()
        }
    };
    let rules = Rules { start: wish.start, ..choices.rules(players.len()) };
    flow::start(world, session::Plan { rules, players, seed: wish.seed });
}
