//! The lessons, from `assets/lessons.json`. A step is a task to solve, or a look at an AI on a live position.
//! Their words are in the catalogue, by the lesson's id and the step's number.

use std::sync::LazyLock;

use serde::Deserialize;
use serde_json::Value;

use crate::games::GameKind;
use crate::insight::Level;
use crate::locale::Message;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// What a player's progress knows it by.
    pub id: String,
    pub game: GameKind,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    /// As its game reads it. Left out, the position stays as the last step left it.
    pub scene: Option<Value>,
    pub goal: Option<Value>,
    /// The AI whose thinking is shown, in a step with no goal.
    pub level: Option<Level>,
}

impl Lesson {
    pub fn title(&self) -> Message {
        Message::new(format!("lesson-{}", self.id))
    }

    /// The words of the step in this place.
    pub fn text(&self, step: usize) -> Message {
        Message::new(format!("lesson-{}-{}", self.id, step + 1))
    }
}

pub(crate) fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct File {
        lessons: Vec<Lesson>,
    }
    static FILE: LazyLock<File> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../assets/lessons.json")).expect("the lessons are valid")
    });
    &FILE.lessons
}

#[cfg(test)]
mod tests;
