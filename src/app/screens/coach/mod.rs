//! The coach in the window. Reviews, puzzles, lessons and free practice share one screen, on whose board any game is played turn by turn.
//!
//! A game draws its own positions there, from the [`Board`].

mod board;
mod frame;
mod graph;
mod guide;
mod path;
mod pictures;
mod practice;
mod puzzles;
mod retry;
mod review;
mod solving;
mod tour;

use bevy::prelude::*;

use crate::app::base::{Screen, go_back, go_home, go_to};
use crate::app::platform::Thinking;
use crate::app::registry::Games;
use crate::app::storage::{self, Progress};
use crate::coach::course::MOST_STARS;
use crate::coach::lessons::lessons;
use crate::coach::search::CoachSearch;
use crate::games::GameKind;
use crate::insight::Level;
use crate::locale::{Message, Separator, msg};

pub use board::{Board, Mark, point};
pub use frame::room;
pub use guide::{Guide, follow_advice};
#[cfg(test)]
pub use practice::Practising;
pub use practice::{add as add_practice, practising};
pub use review::{Review, open as review};
#[cfg(test)]
pub use solving::Solving;
pub use solving::open as open_puzzle;

type CoachThinkers = Thinking<CoachSearch>;

/// A review is graded on one lane, while the other serves what a person is waiting for.
const GRADING: usize = 0;
const ASKING: usize = 1;
/// A third lists the moves of a position, where that takes a search.
const LISTING: usize = 2;
/// A fourth deals the positions that lists show.
const PICTURING: usize = 3;

/// What the coach's board is used for.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Review,
    Retry,
    Puzzle,
    Tour,
    Practice,
}

/// A step of a lesson, by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bookmark {
    lesson: usize,
    step: usize,
    /// The steps so far that took a hint or a second try.
    slips: u8,
}

pub fn plugin(app: &mut App) {
    app.add_plugins(CoachThinkers::plugin)
        .add_plugins((guide::plugin, pictures::plugin, path::plugin, puzzles::plugin, board::plugin))
        .add_plugins((review::plugin, retry::plugin, solving::plugin, tour::plugin))
        .add_systems(OnExit(Screen::Coach), |mut commands: Commands| {
            commands.remove_resource::<Activity>();
            commands.remove_resource::<Board>();
        });
}

fn doing(activity: Activity) -> impl Fn(Option<Res<Activity>>) -> bool + Clone {
    move |now| now.is_some_and(|now| *now == activity)
}

fn begin(world: &mut World, activity: Activity, game: GameKind) {
    go_to(world, Screen::Coach);
    world.resource_mut::<CoachThinkers>().cancel(ASKING);
    world.insert_resource(Board::new(world.resource::<Games>().get(game)));
    world.insert_resource(activity);
}

/// Goes back a level from the coach's board.
pub fn leave(world: &mut World) {
    let Some(game) = world.get_resource::<Board>().map(Board::game) else { return go_home(world) };
    match world.get_resource::<Activity>() {
        Some(Activity::Retry) if world.resource::<retry::Retry>().is_of_review() => review::resume(world),
        Some(Activity::Practice) if world.contains_resource::<practice::Exploring>() => review::resume(world),
        Some(Activity::Review)
            if world.resource::<Review>().is_of_a_room() && world.contains_resource::<crate::app::play::Room>() =>
        {
            go_to(world, Screen::Room)
        }
        Some(Activity::Review) => go_back(world, Screen::Library),
        Some(Activity::Puzzle) if !world.resource::<solving::Solving>().is_on_a_path() => go_to(world, Screen::Puzzles),
        _ => go_to(world, Screen::Path(game)),
    }
}

impl Bookmark {
    fn is_last(self) -> bool {
        self.step + 1 == lessons()[self.lesson].steps.len()
    }

    fn stars(self) -> u8 {
        MOST_STARS.saturating_sub(self.slips).max(1)
    }

    fn game(self) -> GameKind {
        lessons()[self.lesson].game
    }

    fn text(self) -> Message {
        lessons()[self.lesson].text(self.step)
    }

    fn subtitle(self) -> Message {
        let lesson = &lessons()[self.lesson];
        let step = msg!("coach-step-of-steps", step = self.step + 1, steps = lesson.steps.len());
        Message::list(Separator::Dot, [lesson.game.title(), lesson.title(), step])
    }

    fn open(self, world: &mut World) {
        let step = &lessons()[self.lesson].steps[self.step];
        match (step.scene.clone(), step.goal.clone(), step.level) {
            (Some(scene), Some(goal), _) => solving::open_step(world, self, scene, goal),
            (scene, _, level) => {
                tour::open(world, self, scene, level.unwrap_or(Level::Master));
                // There is nothing to solve in it.
                self.complete(world);
            }
        }
    }

    /// Notes that this step is done. The last one finishes its lesson.
    fn complete(self, world: &mut World) {
        if self.is_last() {
            let id = lessons()[self.lesson].id.clone();
            guide::award(world, self.game(), &format!("lesson-{id}"), self.stars());
            storage::update(world, |progress: &mut Progress| progress.lessons.insert(id));
        }
    }

    /// On to the next step, or back to the path.
    fn go_on(self, world: &mut World) {
        if self.is_last() {
            go_to(world, Screen::Path(self.game()))
        } else {
            Self { step: self.step + 1, ..self }.open(world)
        }
    }
}
