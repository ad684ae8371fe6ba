//! The paths, from `assets/paths.json`: lessons, drills, rivals and feats in one order.

use std::collections::HashMap;
use std::sync::LazyLock;

use serde::Deserialize;

use crate::coach::drills;
use crate::coach::lessons::{Lesson, lessons};
use crate::game::{Fields, Game, Idea, Mode, Player, Request, Rival, Rung};
use crate::games::{GameKind, with_game};
use crate::locale::{Message, ToMessage, msg};

/// Those of a run for its first star, its second and its third.
const SPEEDS: [&str; 3] = ["low", "med", "hi"];

#[derive(Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Task {
    /// By its id.
    Lesson(String),
    Drill(String),
    Rival(String),
    /// A chain of this length, from an empty field in free practice.
    Chain(u32),
    /// This level, cleared against the clock.
    Level(u8),
}

#[derive(Debug, Deserialize)]
pub(crate) struct Stop {
    #[serde(flatten)]
    pub task: Task,
    /// The faults that it helps with, beside those that a drill is about.
    #[serde(default)]
    ideas: Vec<Idea>,
    /// Those of the game that it starts, as a link has them.
    #[serde(default)]
    fields: String,
}

pub(crate) fn path(game: GameKind) -> &'static [Stop] {
    static PATHS: LazyLock<HashMap<GameKind, Vec<Stop>>> = LazyLock::new(|| {
        serde_json::from_str(include_str!("../../../assets/paths.json")).expect("the paths are valid")
    });
    PATHS.get(&game).map_or(&[], Vec::as_slice)
}

/// The id of a rival's stop.
pub(crate) fn rival_stop(rival: Rival) -> String {
    format!("rival-{}", rival.id())
}

impl Stop {
    /// What a player's stars know it by.
    pub fn id(&self) -> String {
        match &self.task {
            Task::Lesson(id) => format!("lesson-{id}"),
            Task::Drill(id) => id.clone(),
            Task::Rival(id) => format!("rival-{id}"),
            Task::Chain(links) => format!("chain-{links}"),
            Task::Level(level) => format!("level-{level}"),
        }
    }

    /// Its place among the lessons, and the lesson.
    pub fn lesson(&self) -> Option<(usize, &'static Lesson)> {
        let Task::Lesson(id) = &self.task else { return None };
        lessons().iter().enumerate().find(|(_, lesson)| lesson.id == *id)
    }

    pub fn rung(&self, game: GameKind) -> Option<Rung> {
        let Task::Rival(id) = &self.task else { return None };
        with_game!(game, G => G::rivals()).into_iter().find(|rung| Some(rung.rival) == Player::named(id).rival())
    }

    pub fn title(&self) -> Message {
        match self.task {
            Task::Chain(links) => msg!("path-chain", links),
            Task::Level(level) => msg!("common-level", level),
            _ => Message::new(self.id()),
        }
    }

    pub fn summary(&self, game: GameKind) -> Message {
        match self.task {
            Task::Chain(links) => msg!("path-chain-summary", links),
            Task::Level(level) => msg!("path-level-summary", level),
            Task::Rival(_) => self.rung(game).map(|rung| rung.style).to_message(),
            _ => self.title().form("summary"),
        }
    }

    /// What kind of stop it is, and what its stars are for.
    pub fn kind(&self) -> [Message; 2] {
        let kind = match self.task {
            Task::Lesson(_) => msg!("path-lesson"),
            Task::Drill(_) => msg!("path-drill"),
            Task::Rival(_) => msg!("path-rival"),
            Task::Chain(_) => msg!("path-feat"),
            Task::Level(_) => msg!("path-run"),
        };
        [kind.clone(), kind.form("stars")]
    }

    pub fn helps_with(&self, game: GameKind, idea: &Idea) -> bool {
        self.ideas.contains(idea) || matches!(&self.task, Task::Drill(id) if drills::is_about(game, id, idea))
    }

    /// The game that it starts for someone with so many stars there, unless it is a lesson or a drill.
    pub fn request(&self, stars: u8) -> Option<Request> {
        let mut fields: Fields = form_urlencoded::parse(self.fields.as_bytes()).into_owned().collect();
        let mode = match &self.task {
            Task::Lesson(_) | Task::Drill(_) => return None,
            Task::Chain(links) => {
                fields.set("goal", links);
                Mode::Practice
            }
            Task::Rival(id) => {
                fields.set("ai", id);
                Mode::Versus
            }
            Task::Level(level) => {
                fields.set("level", level);
                fields.set("speed", SPEEDS[usize::from(stars).min(SPEEDS.len() - 1)]);
                Mode::Clock
            }
        };
        Some(Request { mode, fields })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Coached, Drill, Linked};

    #[test]
    fn each_path_has_every_lesson_drill_and_rival_of_its_game_once_and_the_rivals_in_order() {
        for game in GameKind::ALL {
            let (drills, rivals): (Vec<&str>, Vec<Rung>) =
                with_game!(game, G => (G::DRILLS.iter().map(Drill::id).collect(), G::rivals()));
            let own =
                lessons().iter().filter(|lesson| lesson.game == game).map(|lesson| format!("lesson-{}", lesson.id));
            let mut wanted: Vec<String> = own.chain(drills.into_iter().map(String::from)).collect();
            let mut found: Vec<String> =
                path(game).iter().filter(|stop| stop.request(0).is_none()).map(Stop::id).collect();
            wanted.sort();
            found.sort();
            assert_eq!(found, wanted);
            assert_eq!(Vec::from_iter(path(game).iter().filter_map(|stop| stop.rung(game))), rivals);
        }
    }

    #[test]
    fn every_stop_has_its_words_and_starts_a_game_that_exists() {
        for (game, stop) in GameKind::ALL.into_iter().flat_map(|game| path(game).iter().map(move |stop| (game, stop))) {
            assert!(stop.summary(game).to_string().ends_with('.'), "{}", stop.id());
            assert!(stop.ideas.iter().all(|idea| idea.rule().to_string().contains(' ')), "{}", stop.id());
            for request in (0..=3).filter_map(|stars| stop.request(stars)) {
                with_game!(game, G => _ = request.resolve::<G>(&<G as Linked>::Settings::default()).unwrap());
            }
        }
    }
}
