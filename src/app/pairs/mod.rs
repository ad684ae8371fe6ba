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
use crate::launch::{Mode, Wish};
use crate::pairs::Setup;
use crate::pairs::ai::PairsSearch;
use crate::pairs::play::Rules;

type Thinkers = Thinking<PairsSearch>;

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
    open(world, Wish::new(entrance.mode()));
}

pub fn open(world: &mut World, wish: Wish<Setup>) {
    let choices = &world.resource::<Settings>().pairs;
    let players = match wish.mode {
        Mode::Lab => return open_lab(world, wish.start),
        Mode::Solo | Mode::HandsOn => vec![None],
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
