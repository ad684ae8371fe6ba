//! The tower in the window: its games, its physics lab, and its part of the overlay.

mod clatter;
mod cursor;
pub mod desk;
mod flow;
mod hands;
mod hud;
mod lab;
mod marks;
mod new_game;
mod panel;
#[cfg(target_arch = "wasm32")]
mod probe;
mod results;
mod session;
mod stage;

use bevy::prelude::*;

pub use flow::{freeze_at, resume, watch};
#[cfg(test)]
pub use hands::Hands;
pub use lab::Lab;
pub use lab::open as open_lab;
pub use results::summarise;
#[cfg(test)]
pub use session::Session;
pub use stage::Stage;

use super::menu::{self, Entrance};
use super::settings::Settings;
#[cfg(target_arch = "wasm32")]
pub use probe::probe;

use super::thinker::{Hosting, Thinking};
use super::viewport::Viewport;
use super::{Frame, GameKind, Screen};
use crate::launch::{Mode, Wish};
use crate::tower::ai::TowerSearch;
use crate::tower::physics::pose_at;
use crate::tower::play::{Rules, Style};
use crate::tower::{Tower, opening};

type Thinkers = Thinking<TowerSearch>;

pub fn plugin(app: &mut App) {
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(Thinkers::new(hosting))
        .add_plugins((
            stage::plugin,
            flow::plugin,
            hands::plugin,
            hud::plugin,
            panel::plugin,
            new_game::plugin,
            lab::plugin,
        ))
        .add_systems(Update, draw_poster.run_if(in_state(Screen::Home)).in_set(Frame::Draw));
}

pub fn enter(world: &mut World, entrance: Entrance) {
    open(world, Wish::new(entrance.mode()));
}

/// Opens a game in the style that was last chosen.
fn open(world: &mut World, wish: Wish<Tower>) {
    let style = world.resource::<Settings>().tower.style;
    open_as(world, wish, style);
}

pub fn open_as(world: &mut World, wish: Wish<Tower>, style: Style) {
    let choices = &world.resource::<Settings>().tower;
    let against = |opponent| if choices.moves_first { vec![None, Some(opponent)] } else { vec![Some(opponent), None] };
    let players = match wish.mode {
        Mode::Lab => return open_lab(world, wish.start),
        Mode::Solo | Mode::Clock | Mode::Planner => vec![None],
        Mode::HandsOn => wish.ai.map_or(vec![None], against),
        Mode::Versus => against(wish.ai.unwrap_or(choices.opponent)),
        Mode::Local => choices.seats.clone(),
        Mode::Watch => vec![wish.ai.or(Some(choices.watched)), wish.versus.or(Some(choices.opponent))],
    };
    let style = if wish.mode == Mode::HandsOn { Style::HandsOn } else { style };
    let rules = Rules::new(players.len(), style, wish.start.unwrap_or_else(|| Tower::full(choices.layers.into())));
    flow::start(world, session::Plan { rules, players, seed: wish.seed });
}

fn draw_poster(mut stage: ResMut<stage::Stage>, view: Res<Viewport>, mut tower: Local<Option<Tower>>) {
    let tower = tower.get_or_insert_with(|| opening(7, 9, 9));
    let rect = menu::poster_rect(&view, GameKind::Tower).shrink(5.0);
    let scene = stage.open(stage::Orbit::framing(tower.layers().len() as f32 - 2.5).lens(rect, rect.center().x));
    scene.table_scale = 0.66;
    for (index, place) in tower.places().enumerate() {
        scene.block(pose_at(place), stage::wood(index));
    }
}
