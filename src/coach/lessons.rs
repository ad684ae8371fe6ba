//! The lessons, from `assets/lessons.json`. A step is a task to solve, or a look at an AI on a live position.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::puzzle::Goal;
use super::{Draft, Position};
use crate::autochess::Team;
use crate::autochess::ai::{Bot, play_turns};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::play::Game;
use crate::autochess::set::Set;
use crate::insight::Level;
use crate::launch::GameKind;
use crate::{capsules, pairs};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lesson {
    /// What a player's progress knows it by.
    pub id: String,
    pub game: GameKind,
    pub title: String,
    pub summary: String,
    pub steps: Vec<Step>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Step {
    pub text: String,
    /// Left out, the position stays as the last step left it.
    pub scene: Option<Scene>,
    pub goal: Option<Goal>,
    /// The AI whose thinking is shown, in a step with no goal.
    pub level: Option<Level>,
}

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Scene {
    Pairs(String),
    Capsules(String),
    Tower(String),
    Draft {
        team: Vec<String>,
        offered: Vec<String>,
        picks: u8,
    },
    Shop {
        gold: u32,
        board: String,
        bench: Vec<String>,
        shop: [String; 5],
    },
    /// A seed, and the rounds that `easy` has played of it.
    Match(u64, usize),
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

impl Scene {
    pub fn position(&self) -> Position {
        self.read().expect("the lessons are valid")
    }

    fn read(&self) -> Result<Position, Box<dyn std::error::Error>> {
        let set = Set::default();
        Ok(match self {
            Self::Pairs(text) => {
                text.parse().map(|pairs::Setup { grid, queue, .. }| Position::of_pairs(grid.settled(), queue))?
            }
            Self::Capsules(text) => Position::of_capsules(text.parse::<capsules::Setup>()?),
            Self::Tower(text) => Position::of_tower(text.parse()?),
            Self::Draft { team, offered, picks } => {
                let units = |names: &[String]| {
                    names.iter().map(|name| Draft::roster().find_unit(name)).collect::<Result<Team, _>>()
                };
                Position::Draft(Draft { team: units(team)?, offered: units(offered)?, picks: *picks })
            }
            Self::Shop { gold, board, bench, shop } => {
                let mut sight = Game::new(set.clone(), 0).sight(0);
                (sight.own.gold, sight.own.board) = (*gold, Lineup::read(&set, board)?);
                sight.own.level = sight.own.board.len() as u8;
                for (seat, name) in sight.own.bench.iter_mut().zip(bench) {
                    *seat = Some(Piece::new(set.find_kind(name)?, 1));
                }
                for (slot, name) in sight.own.shop.iter_mut().zip(shop) {
                    *slot = Some(set.find_kind(name)?);
                }
                Position::Shop(set, Box::new(sight))
            }
            Self::Match(seed, rounds) => {
                let mut game = Game::new(set.clone(), *seed);
                for _ in 0..*rounds {
                    play_turns(&mut game, &[Bot::new(Level::Easy); _]);
                    game.fight();
                }
                Position::Shop(set, Box::new(game.sight(0)))
            }
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::inquiry::Inquiry;
    use crate::coach::puzzle::{Outlook, Puzzle};
    use crate::insight::Search;

    #[test]
    fn every_task_can_be_solved_and_every_tour_has_moves() {
        for lesson in lessons() {
            let mut position = None;
            for (step, number) in lesson.steps.iter().zip(1..) {
                let name = format!("step {number} of {}", lesson.id);
                position = step.scene.as_ref().map(|scene| scene.read().expect(&name)).or(position);
                let position = position.clone().expect(&name);
                assert_eq!(position.game(), lesson.game, "{name}");
                match (step.goal, step.level) {
                    (Some(goal), None) if step.scene.is_some() => {
                        assert!(!goal.is_met(&position, 0), "{name}");
                        let puzzle = Puzzle::new(position, goal);
                        let Outlook::Line(line) = puzzle.outlook.clone() else {
                            panic!("{name}: {:?}", puzzle.outlook)
                        };
                        assert_eq!(
                            line.iter().fold(puzzle, |puzzle, play| puzzle.after(play)).outlook,
                            Outlook::Solved,
                            "{name}"
                        );
                    }
                    (None, Some(level)) => assert!(Inquiry::finish((position, level)).moves.len() > 1, "{name}"),
                    _ => panic!("{name} needs a goal and a scene, or a level"),
                }
            }
        }
    }
}
