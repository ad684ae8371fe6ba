//! The window. Nothing outside this module knows Bevy or egui.
//!
//! Data goes one way: devices → inputs → game → events → sprites and sound.

mod art;
mod audio;
mod autochess;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub mod benchmark;
mod bests;
mod canvas;
mod capsules;
mod coach;
mod falling;
mod fonts;
mod game_buttons;
mod history;
mod input;
mod library;
mod menu;
mod notices;
mod open;
mod overlay;
mod pace;
mod pairs;
mod platform;
mod players;
mod probe;
mod records;
#[cfg(not(target_arch = "wasm32"))]
mod screenshot;
mod settings;
mod sharing;
mod storage;
#[cfg(test)]
mod tests;
mod theme;
mod thinker;
mod tower;
mod viewport;
mod widgets;

use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::prelude::*;
use bevy::state::state::StateTransitionSystems;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass};

#[cfg(target_arch = "wasm32")]
pub use platform::run_in_browser;
#[cfg(not(target_arch = "wasm32"))]
pub use platform::{AppError, run};

use crate::controls::TICKS_PER_SECOND;
use crate::launch::{GameKind, Launch, Opening};

/// Which screen is up.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Screen {
    #[default]
    Home,
    Library,
    Puzzles,
    Lessons,
    /// The coach's: a review, a puzzle or a lesson.
    Desk,
    Pairs,
    PairsLab,
    Capsules,
    CapsulesLab,
    Planner,
    AutoChess,
    AutoChessLab,
    Tower,
    TowerLab,
}

impl Screen {
    /// The game that it belongs to.
    fn game(&self) -> Option<GameKind> {
        match self {
            Self::Home | Self::Library | Self::Puzzles | Self::Lessons | Self::Desk => None,
            Self::Pairs | Self::PairsLab => Some(GameKind::Pairs),
            Self::Capsules | Self::CapsulesLab => Some(GameKind::Capsules),
            Self::Planner | Self::AutoChess | Self::AutoChessLab => Some(GameKind::AutoChess),
            Self::Tower | Self::TowerLab => Some(GameKind::Tower),
        }
    }

    /// Whether a game runs on it, which can be paused.
    fn is_game(&self) -> bool {
        matches!(self, Self::Pairs | Self::Capsules | Self::AutoChess | Self::Tower)
    }
}

/// The screens that were opened during this frame.
#[derive(Resource, Default)]
struct Opened(Vec<Screen>);

/// Opens a screen afresh, with no dialog over it.
fn go_to(world: &mut World, screen: Screen) {
    world.resource_mut::<Opened>().0.push(screen);
    world.insert_resource(menu::Dialogs::default());
    world.insert_resource(input::Seating::default());
    world.resource_mut::<notices::Notices>().drop_old();
    world.resource_mut::<overlay::Overlay>().reset();
    world.resource_mut::<NextState<Screen>>().into_inner().set_if_neq(screen);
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

/// The order of a frame's work in `Update`.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Frame {
    Obey,
    Arrange,
    Draw,
    Present,
}

/// The order in which egui's parts are drawn.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Layer {
    Screen,
    Panel,
    Dialog,
    Notice,
}

/// What the game needs from the machine that it runs on.
struct Services {
    store: Box<dyn storage::Store>,
    thinking: thinker::Hosting,
}

/// Adds the game to an app that has the engine's plugins.
fn assemble(app: &mut App, launch: Launch, services: Services) {
    app.add_plugins(EguiPlugin::default())
        .insert_resource(Time::<Fixed>::from_hz(TICKS_PER_SECOND.into()))
        .insert_resource(storage::Storage::new(services.store))
        .insert_resource(services.thinking)
        .init_state::<Screen>()
        .init_resource::<Opened>()
        .add_systems(StateTransition, close_passed_screens.after(StateTransitionSystems::EnterSchedules))
        .configure_sets(Update, (Frame::Obey, Frame::Arrange, Frame::Draw, Frame::Present).chain())
        .configure_sets(EguiPrimaryContextPass, (Layer::Screen, Layer::Panel, Layer::Dialog, Layer::Notice).chain())
        .add_plugins((
            notices::plugin,
            storage::plugin,
            settings::plugin,
            bests::plugin,
            viewport::plugin,
            theme::plugin,
            fonts::plugin,
        ))
        .add_plugins((art::plugin, canvas::plugin, input::plugin, audio::plugin))
        .add_plugins((
            menu::plugin,
            overlay::plugin,
            open::plugin,
            pairs::plugin,
            capsules::plugin,
            autochess::plugin,
            tower::plugin,
            library::plugin,
            coach::plugin,
        ));
    let world = app.world_mut();
    // A frame is hundreds of tiny systems. Handing them to other threads costs more than running them.
    for (_, schedule) in world.resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
    world.resource_mut::<overlay::Overlay>().is_open = launch.overlay;
    #[cfg(not(target_arch = "wasm32"))]
    if let Some(request) = launch.screenshot {
        screenshot::arrange(app, request);
    }
    self::launch(app.world_mut(), launch.opening);
}

fn launch(world: &mut World, opening: Opening) {
    match opening {
        Opening::Home => {}
        Opening::Pairs(wish) => pairs::open(world, wish),
        Opening::Capsules(wish, course) => capsules::open(world, wish, course),
        Opening::Planner(None) => autochess::open(world),
        Opening::Planner(Some(imported)) => autochess::adopt(world, *imported),
        Opening::Team(roster, team) => autochess::open_team(world, *roster, team),
        Opening::AutoChess(wish) => autochess::arena::open(world, wish),
        Opening::Tower(wish) => tower::open_as(world, wish, crate::tower::play::Style::Strategy),
        Opening::Replay(record) => records::watch(world, *record),
        Opening::Review(record) => coach::review(world, *record),
        Opening::Puzzle(source) => coach::open_puzzle(world, source),
    }
}
