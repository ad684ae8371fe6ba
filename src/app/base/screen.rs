//! Which screen is up, and the ways to another.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::{Dialogs, Notices};
use crate::launch::{GameKind, Opening};

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Home,
    Library,
    Puzzles,
    Path(GameKind),
    /// A review, a puzzle, a lesson, a drill or free practice.
    Coach,
    /// A game that is played, watched or replayed.
    Play(GameKind),
    Lab(GameKind),
    /// The tool of a game that has [`Mode::Planner`](crate::game::Mode::Planner).
    Planner(GameKind),
}

impl Screen {
    /// The game that it belongs to.
    pub fn game(&self) -> Option<GameKind> {
        match *self {
            Self::Play(game) | Self::Lab(game) | Self::Planner(game) => Some(game),
            _ => None,
        }
    }

    /// Whether a game runs on it, which can be paused.
    pub fn is_game(&self) -> bool {
        matches!(self, Self::Play(_))
    }
}

/// A screen has been opened afresh. Whatever belongs to the last one is reset at once.
#[derive(Event)]
pub struct ScreenOpened(pub Screen);

/// Asks for something that only a higher layer can open.
#[derive(Event)]
pub struct Open(pub Opening);

/// The screens that were opened during this frame.
#[derive(Resource, Default)]
struct Opened(Vec<Screen>);

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Opened>()
        .add_systems(StateTransition, close_passed_screens.after(StateTransitionSystems::EnterSchedules));
}

/// Opens a screen afresh, with no dialog over it.
pub fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<Opened>().0.push(screen);
    world.insert_resource(Dialogs::default());
    world.resource_mut::<Notices>().drop_old();
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(screen);
    world.trigger(ScreenOpened(screen));
}

pub fn go_home(world: &mut World) {
    go_to(world, Screen::Home);
}

pub fn open(world: &mut World, opening: Opening) {
    world.trigger(Open(opening));
    world.flush();
}

/// Of several screens opened in one frame, Bevy enters only the last, and would leave the others' games running.
fn close_passed_screens(world: &mut World) {
    let current = **world.resource::<State<Screen>>();
    for screen in std::mem::take(&mut world.resource_mut::<Opened>().0) {
        if screen != current {
            _ = world.try_run_schedule(OnExit(screen));
        }
    }
}
