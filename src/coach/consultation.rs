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

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::coach::puzzle::Name;
    use crate::coach::turns;
    use crate::launch::GameKind;
    use crate::record::AnyRecord;

    /// As a Web Worker is asked, and answers.
    fn through_json(question: Question) -> Value {
        let (sent, direct) = (json!(question), json!(Consultation::finish(question)));
        let answer = json!(Consultation::finish(from_value(sent).unwrap()));
        assert_eq!(json!(from_value::<Report>(answer).unwrap()), direct);
        direct
    }

    #[test]
    fn puzzles_and_grades_survive_json() {
        for game in GameKind::ALL {
            let puzzle = Puzzle::named(Name::new(game, 2, 1).unwrap());
            let (position, play) = (puzzle.position.clone(), puzzle.position.plays().remove(0));
            through_json(Question::Attempt(puzzle, play.clone()));
            let grades = through_json(Question::Grade(vec![(position, play)]));
            assert_eq!(grades["Grades"][0].is_object(), game != GameKind::AutoChess);
        }
        let record = AnyRecord::from_bytes(include_bytes!("../../tests/fixtures/autochess-record-v1.json")).unwrap();
        let moves = turns(&record, 0).unwrap().into_iter().take(24).map(|turn| (turn.position, turn.play));
        assert!(through_json(Question::Grade(moves.collect())).to_string().contains("stand"));
    }
}
