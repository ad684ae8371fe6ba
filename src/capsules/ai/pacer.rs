//! A run of one level to race against: `master`'s, or a route that is planned on the known queue.

use std::collections::VecDeque;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::route::Planner;
use super::{Bot, CapsulesSearch, Level, Question};
use crate::capsules::play::{Game, Options};
use crate::capsules::{Lock, Setup, Speed};
use crate::falling::{Buttons, FallingBot, FallingGame};
use crate::game::{Game as _, Record, TICKS_PER_SECOND};
use crate::insight::thinker::Remote;
use crate::insight::{Progress, Search};

/// A run that is still going by then is left unfinished.
const MOST_TICKS: u32 = 30 * 60 * TICKS_PER_SECOND;
/// It reports the run so far after this many capsules, as a report costs a message.
const REPORT_EVERY: u32 = 8;

/// One level of one seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs, reason = "the names say it all")]
pub struct Course {
    pub level: u8,
    pub speed: Speed,
    pub seed: u16,
}

/// Who makes a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Runner {
    /// The AI, which sees one capsule ahead.
    Master,
    /// The solver, which sees the whole queue.
    Route,
}

enum Thought {
    Searching(Box<CapsulesSearch>),
    Planning(Box<Planner>, Box<Question>),
}

/// Plays a course by the real rules and buttons. It reports the record so far, or `None` if there is no such course.
pub struct Pacer {
    course: Course,
    runner: Runner,
    game: Option<Game>,
    hands: Bot,
    thought: Option<Thought>,
    plan: VecDeque<Lock>,
}

impl Pacer {
    /// Has the hands make the plan's next move. Returns whether the buttons can reach it.
    fn follow_plan(&mut self, question: &Question) -> bool {
        let lock = self.plan.pop_front();
        let found = question.moves().into_iter().find(|(each, _)| Some(&each.cells) == lock.as_ref());
        found.map(|(planned, _)| self.hands.obey(&planned)).is_some()
    }

    fn think_about(&mut self, question: Question) -> Option<Thought> {
        if self.runner == Runner::Master {
            return Some(Thought::Searching(Box::new(CapsulesSearch::start(question))));
        }
        let Course { level, seed, .. } = Some(self.course).filter(|_| !self.follow_plan(&question))?;
        let mut queue = Setup::dealt(seed.into(), level, None).ok()?.queue;
        let dealt = question.setup.placed as usize % queue.len();
        queue.rotate_left(dealt);
        Some(Thought::Planning(Box::new(Planner::new(Setup { queue, ..question.setup.clone() })), Box::new(question)))
    }
}

impl Search for Pacer {
    type Question = (Course, Runner);
    type Report = Option<Record<Game>>;

    fn start((course, runner): Self::Question) -> Self {
        let game = Game::new(Options::solo(course.level, course.speed), course.seed.into()).ok();
        Self { course, runner, game, hands: Bot::new(Level::Master), thought: None, plan: VecDeque::new() }
    }

    fn advance(&mut self) -> Progress {
        match &mut self.thought {
            Some(Thought::Searching(search)) => {
                if search.advance() != Progress::Done {
                    return Progress::Working;
                }
                self.hands.accept(&search.report(), true);
            }
            Some(Thought::Planning(planner, question)) => {
                let Some(plan) = planner.advance() else { return Progress::Working };
                let question = question.clone();
                self.plan = plan.into();
                self.follow_plan(&question);
            }
            None => {}
        }
        while let Some(game) = self.game.as_mut().filter(|game| game.outcome().is_none() && game.moment() < MOST_TICKS)
        {
            let sight = game.sight(0);
            if let Some(question) = self.hands.question(&sight) {
                self.thought = self.think_about(question);
                return if sight.placed % REPORT_EVERY == 1 { Progress::Improved } else { Progress::Working };
            }
            game.tick([self.hands.buttons(&sight), Buttons::NONE], &mut Vec::new());
        }
        Progress::Done
    }

    fn report(&self) -> Self::Report {
        let name = if self.runner == Runner::Master { Level::Master.name() } else { "route" };
        Some(Record::new(self.game.as_ref()?, self.course.seed.into(), vec![name.to_owned()], Timestamp::UNIX_EPOCH))
    }
}

impl Remote for Pacer {
    const NAME: &'static str = "pacer";
}
