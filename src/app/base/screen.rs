//! Which screen is up, and the ways to another.

use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;

use super::{Dialogs, Notices};
use crate::game::{Mode, Request};
use crate::games::Listed;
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
    /// One of a game's algorithms, step by step.
    Workshop(GameKind),
    /// Opening a room, joining one, or waiting in it between matches.
    Room,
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

type WayBack = Box<dyn FnOnce(&mut World) + Send + Sync>;

/// The screens that are visited from somewhere, each with what leaving it does. The latest is last.
#[derive(Resource, Default)]
struct Visits(Vec<(Screen, WayBack)>);

/// The screens that were opened during this frame.
#[derive(Resource, Default)]
struct Opened(Vec<Screen>);

pub fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .init_resource::<Opened>()
        .init_resource::<Visits>()
        .add_systems(StateTransition, close_passed_screens.after(StateTransitionSystems::EnterSchedules));
}

/// Opens a screen afresh, with no dialog over it.
pub fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<Opened>().0.push(screen);
    world.insert_resource(Dialogs::default());
    if !matches!(screen, Screen::Workshop(_)) {
        world.resource_mut::<Visits>().0.retain(|(visited, _)| *visited == screen);
    }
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

/// The screen that was last opened during this frame.
pub fn just_opened(world: &World) -> Option<Screen> {
    world.resource::<Opened>().0.last().copied()
}

/// Has [`go_back`] do `back` on the screen that has just been opened. Any other screen but a workshop forgets it.
pub fn return_by(world: &mut World, back: impl FnOnce(&mut World) + Send + Sync + 'static) {
    if let Some(screen) = just_opened(world) {
        world.resource_mut::<Visits>().0.push((screen, Box::new(back)));
    }
}

/// Leaves a screen for where it was opened from, or else for `otherwise`.
pub fn go_back(world: &mut World, otherwise: Screen) {
    match world.resource_mut::<Visits>().0.pop() {
        Some((_, back)) => back(world),
        None => go_to(world, otherwise),
    }
}

/// Opens the workshop on a position. Leaving it then does `back`.
pub fn step_through<G: Listed>(
    world: &mut World,
    subject: &G::Subject,
    back: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    open(world, Opening::Game(G::KIND, Request { mode: Mode::Workshop, fields: G::write_subject(subject) }));
    return_by(world, back);
}

/// The same from a screen that keeps its state, such as a lab.
pub fn step_through_from<G: Listed>(screen: Screen, subject: G::Subject) -> impl FnOnce(&mut World) + Send {
    move |world| step_through::<G>(world, &subject, move |world| go_to(world, screen))
}

pub fn leave_workshop(world: &mut World) {
    go_back(world, Screen::Home);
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
