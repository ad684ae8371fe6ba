//! All that the window asks of the coach, as one search, so that one thinker serves it.

use serde::{Deserialize, Serialize};

use super::inquiry::Inquiry;
use super::lessons::Scene;
use super::puzzle::{Goal, Puzzle, Source};
use super::verdict::Judging;
use super::{Play, Position, Verdict};
use crate::insight::{Analysis, Level, Progress, Search};

#[derive(Serialize, Deserialize)]
pub(crate) enum Question {
    Grade(Vec<(Position, Play)>),
    Analyse(Position, Level),
    Set(Source),
    Stage(Scene, Option<Goal>),
    Attempt(Puzzle, Play),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Report {
    Grades(Vec<Option<Verdict>>),
    Analysis(Analysis<Play>),
    Puzzle(Puzzle),
    Position(Position),
}

pub(crate) enum Consultation {
    Grading { judging: Option<Box<Judging>>, waiting: std::vec::IntoIter<(Position, Play)>, done: Vec<Option<Verdict>> },
    Analysing(Inquiry),
    Answered(Report),
}

impl Search for Consultation {
    type Question = Question;
    type Report = Report;

    fn start(question: Question) -> Self {
        Self::Answered(match question {
            Question::Grade(turns) => {
                return Self::Grading { judging: None, waiting: turns.into_iter(), done: Vec::new() };
            }
            Question::Analyse(position, level) => return Self::Analysing(Inquiry::start((position, level))),
            Question::Set(source) => Report::Puzzle(source.puzzle()),
            Question::Stage(scene, Some(goal)) => Report::Puzzle(Puzzle::new(scene.position(), goal)),
            Question::Stage(scene, None) => Report::Position(scene.position()),
            Question::Attempt(puzzle, play) => Report::Puzzle(puzzle.after(&play)),
        })
    }

    fn advance(&mut self) -> Progress {
        match self {
            Self::Grading { judging, waiting, done } => {
                *judging = judging.take().or_else(|| waiting.next().map(|turn| Box::new(Judging::start(turn))));
                let finished = judging.take_if(|judging| judging.advance() == Progress::Done);
                done.extend(finished.iter().map(|judging| judging.report()));
                match (finished, &judging, waiting.len()) {
                    (_, None, 0) => Progress::Done,
                    (Some(_), ..) => Progress::Improved,
                    _ => Progress::Working,
                }
            }
            Self::Analysing(inquiry) => inquiry.advance(),
            Self::Answered(_) => Progress::Done,
        }
    }

    fn report(&self) -> Report {
        match self {
            Self::Grading { done, .. } => Report::Grades(done.clone()),
            Self::Analysing(inquiry) => Report::Analysis(inquiry.report()),
            Self::Answered(report) => report.clone(),
        }
    }
}
