//! The coach in the window. Reviews, puzzles and lessons share one screen, the desk, where any game is played turn by turn.

mod board;
mod frame;
mod graph;
mod menus;
mod progress;
mod retry;
mod review;
mod scene;
mod solving;
mod tour;

use bevy::prelude::*;

pub use board::{Board, Mark};
pub use progress::Progress;
pub use review::{Review, open as review};
#[cfg(test)]
pub use solving::Solving;
pub use solving::open as open_puzzle;

use super::thinker::{Hosting, Thinking};
use super::{Screen, go_to, storage};
use crate::coach::consultation::Consultation;
use crate::coach::lessons::lessons;
use crate::insight::Level;

type Consultations = Thinking<Consultation>;

/// A review is graded on one lane, while the other serves what a person is waiting for.
const GRADING: usize = 0;
const ASKING: usize = 1;

/// What the desk is used for.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq)]
enum Activity {
    Review,
    Retry,
    Puzzle,
    Tour,
}

/// A step of a lesson, by their places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Bookmark {
    lesson: usize,
    step: usize,
}

pub fn plugin(app: &mut App) {
    let hosting = *app.world().resource::<Hosting>();
    app.insert_resource(Consultations::new(hosting))
        .add_plugins((progress::plugin, menus::plugin, board::plugin, scene::plugin))
        .add_plugins((review::plugin, retry::plugin, solving::plugin, tour::plugin))
        .add_systems(OnExit(Screen::Desk), |mut commands: Commands| commands.remove_resource::<Activity>());
}

fn doing(activity: Activity) -> impl Fn(Option<Res<Activity>>) -> bool + Clone {
    move |now| now.is_some_and(|now| *now == activity)
}

fn begin(world: &mut World, activity: Activity) {
    go_to(world, Screen::Desk);
    world.resource_mut::<Consultations>().cancel(ASKING);
    world.insert_resource(Board::default());
    // A match may have left effects on its second board, which the desk lacks.
    world.insert_resource(scene::FieldEffects::default());
    world.insert_resource(scene::BottleEffects::default());
    world.insert_resource(activity);
}

/// Goes back a level from the desk.
pub fn leave(world: &mut World) {
    let is_lesson = world.get_resource::<solving::Solving>().is_some_and(solving::Solving::is_lesson);
    match world.get_resource::<Activity>() {
        Some(Activity::Retry) => review::resume(world),
        Some(Activity::Review) | None => go_to(world, Screen::Library),
        Some(Activity::Puzzle) if !is_lesson => go_to(world, Screen::Puzzles),
        Some(Activity::Puzzle | Activity::Tour) => go_to(world, Screen::Lessons),
    }
}

impl Bookmark {
    fn is_last(self) -> bool {
        self.step + 1 == lessons()[self.lesson].steps.len()
    }

    fn text(self) -> &'static str {
        &lessons()[self.lesson].steps[self.step].text
    }

    fn subtitle(self) -> String {
        let lesson = &lessons()[self.lesson];
        format!("{} · {} · step {} of {}", lesson.game.title(), lesson.title, self.step + 1, lesson.steps.len())
    }

    fn open(self, world: &mut World) {
        let step = &lessons()[self.lesson].steps[self.step];
        match (step.scene.clone(), step.goal, step.level) {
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
            storage::update(world, |progress: &mut Progress| progress.lessons.insert(id));
        }
    }

    /// On to the next step, or back to the list.
    fn go_on(self, world: &mut World) {
        if self.is_last() { go_to(world, Screen::Lessons) } else { Self { step: self.step + 1, ..self }.open(world) }
    }
}
