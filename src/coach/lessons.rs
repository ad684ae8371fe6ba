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

    /// The position of the step that says this.
    fn saying(words: &str) -> Position {
        let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
        let place = steps.clone().position(|step| step.text.contains(words));
        let so_far = steps.take(place.unwrap_or_else(|| panic!("no lesson says “{words}”")) + 1);
        so_far.filter_map(|step| step.scene.as_ref()).last().unwrap().position()
    }

    fn spelt(number: usize) -> &'static str {
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"][number]
    }

    #[test]
    fn the_figures_of_the_searches_are_those_of_the_code() {
        let Position::Pairs(asked) = saying("Master keeps") else { panic!() };
        let effort = |level| pairs::ai::Effort::of(&pairs::ai::Question { level, ..*asked.clone() }).unwrap();
        let (easy, master) = (effort(Level::Easy), effort(Level::Master));
        saying(&format!("Easy looks {} pairs ahead", spelt(easy.depth)));
        saying(&format!("keeps only the {} most promising", easy.width));
        saying(&format!("Master keeps {} fields for {} pairs", master.width, master.depth));
        saying(&format!("it guesses {} futures", spelt(master.futures)));

        let (sight, games) = crate::tower::ai::effort(Level::Normal);
        saying(&format!("Normal plays each kind of pull out to the end {games} times"));
        saying(&format!("a forced result only {} moves ahead", spelt(sight as usize)));
    }

    #[test]
    fn the_figures_of_the_rules_are_those_of_the_code() {
        use crate::autochess::play::{EXPERIENCE, interest};

        let first = (1..).find(|gold| interest(*gold) == 1).unwrap();
        saying(&format!("Every {first} gold that you hold earns 1 more each round, up to {}.", interest(1000)));

        let Position::Shop(_, sight) = saying("Three copies of a unit") else { panic!() };
        saying(&format!("a shop of {}.", spelt(sight.own.shop.len())));

        let Position::Draft(draft) = saying("These three cost the same") else { panic!() };
        let units: Vec<_> = draft.offered.iter().map(|unit| &Draft::roster().units()[unit]).collect();
        assert!(units.len() == 3 && units.iter().all(|unit| unit.cost == units[0].cost));
        saying(&format!("base power is {} for each gold", units[0].base() / u32::from(units[0].cost)));

        let Position::Shop(set, sight) = saying("Greedy buys any copy") else { panic!() };
        let buys_experience = |gold: &u32| {
            let mut sight = sight.clone();
            sight.own.gold = *gold;
            let choices = Inquiry::finish((Position::Shop(set.clone(), sight), Level::Greedy)).moves;
            choices.iter().any(|choice| choice.label.contains("experience"))
        };
        saying(&format!("only what it has over {} gold", (0..100).find(buys_experience).unwrap() - EXPERIENCE));

        let Position::Tower(asked) = saying("Only one block here can be spared") else { panic!() };
        assert_eq!(asked.tower.pulls().filter(|pull| asked.tower.is_safe(*pull)).count(), 1);
        let Position::Tower(asked) = saying("Now a whole game") else { panic!() };
        saying(&format!("a whole game of {} layers", spelt(asked.tower.layers().len())));
    }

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
