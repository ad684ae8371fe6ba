//! All that the window asks of the coach, as one search, so that one thinker serves it.

use std::task::Poll;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Verdict;
use super::any::with_position;
use super::drills::deal_any;
use super::judging::Judging;
use super::puzzle::{Card, Name, Puzzle, Source};
use crate::game::{Coached, Ranking};
use crate::games::GameKind;
use crate::games::{AnyMove, AnyPosition, Listed, with_game};
use crate::insight::thinker::Remote;
use crate::insight::{Analysis, Level, Progress, Search};
use crate::locale::Message;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Question {
    /// First verdicts, by the networks alone.
    Glance(Vec<(AnyPosition, AnyMove)>),
    Grade(Vec<(AnyPosition, AnyMove)>),
    Analyse(AnyPosition, Level),
    Moves(AnyPosition),
    Set(Source),
    Card(Name),
    /// A position of a drill, by its id and a seed.
    Drill(GameKind, String, u64),
    /// A lesson's scene, and its goal if it has one, as `assets/lessons.json` has them.
    Scene(GameKind, Value, Option<Value>),
    Attempt(Puzzle, AnyMove),
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Report {
    Grades(Vec<Option<Verdict>>),
    Analysis(Analysis<AnyMove>),
    Moves(Vec<(AnyMove, Message)>),
    Puzzle(Puzzle),
    Card(Card),
    Position(AnyPosition),
}

/// Takes a slice of one move's grading, and gives the verdict once it is done.
type Grader = Box<dyn FnMut() -> Poll<Option<Verdict>>>;

fn grader((position, play): (AnyPosition, AnyMove), is_glance: bool) -> Grader {
    with_position!(&position, G, own => {
        let Some(play) = G::own_move(&play) else { return Box::new(|| Poll::Ready(None)) };
        let mut judging = Judging::<G>::start((own.clone(), Clone::clone(play), Level::Normal));
        Box::new(move || match if is_glance { Progress::Done } else { judging.advance() } {
            Progress::Done => Poll::Ready(judging.report().map(|verdict| verdict.map(G::any_move))),
            _ => Poll::Pending,
        })
    })
}

pub(crate) enum CoachSearch {
    Grading {
        current: Option<Grader>,
        waiting: std::vec::IntoIter<(AnyPosition, AnyMove)>,
        done: Vec<Option<Verdict>>,
        is_glance: bool,
    },
    Analysing(Box<dyn Ranking<AnyMove>>),
    Answered(Report),
}

fn set_scene(game: GameKind, scene: &Value, goal: Option<Value>) -> Report {
    with_game!(game, G => {
        let position = G::any_position(G::scene(scene).expect("the lessons are valid"));
        match goal.map(|goal| serde_json::from_value(goal).expect("the lessons are valid")) {
            Some(goal) => Report::Puzzle(Source::Given(position, G::any_goal(goal)).puzzle()),
            None => Report::Position(position),
        }
    })
}

impl Search for CoachSearch {
    type Question = Question;
    type Report = Report;

    fn start(question: Question) -> Self {
        let is_glance = matches!(question, Question::Glance(_));
        Self::Answered(match question {
            Question::Glance(turns) | Question::Grade(turns) => {
                return Self::Grading { current: None, waiting: turns.into_iter(), done: Vec::new(), is_glance };
            }
            Question::Analyse(position, level) => return Self::Analysing(position.analyse(level)),
            Question::Moves(position) => Report::Moves(position.moves()),
            Question::Set(source) => Report::Puzzle(source.puzzle()),
            Question::Card(name) => Report::Card(Card::named(name)),
            Question::Drill(game, id, seed) => Report::Puzzle(deal_any(game, &id, seed).expect("the paths are valid")),
            Question::Scene(game, scene, goal) => set_scene(game, &scene, goal),
            Question::Attempt(puzzle, play) => Report::Puzzle(puzzle.after(&play)),
        })
    }

    fn advance(&mut self) -> Progress {
        match self {
            Self::Grading { current, waiting, done, is_glance } => {
                let Some(mut grade) = current.take().or_else(|| waiting.next().map(|turn| grader(turn, *is_glance)))
                else {
                    return Progress::Done;
                };
                let Poll::Ready(verdict) = grade() else {
                    *current = Some(grade);
                    return Progress::Working;
                };
                done.push(verdict);
                if waiting.len() == 0 { Progress::Done } else { Progress::Improved }
            }
            Self::Analysing(ranking) => ranking.advance(),
            Self::Answered(_) => Progress::Done,
        }
    }

    fn report(&self) -> Report {
        match self {
            Self::Grading { done, .. } => Report::Grades(done.clone()),
            Self::Analysing(ranking) => Report::Analysis(ranking.report()),
            Self::Answered(report) => report.clone(),
        }
    }
}

impl Remote for CoachSearch {
    const NAME: &'static str = "coach";
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, from_value, json};

    use super::*;
    use crate::games::AnyRecord;
    use crate::games::GameKind;

    /// As a Web Worker is asked, and answers.
    fn through_json(question: Question) -> Value {
        let (sent, direct) = (json!(question), json!(CoachSearch::finish(question)));
        let answer = json!(CoachSearch::finish(from_value(sent).unwrap()));
        assert_eq!(json!(from_value::<Report>(answer).unwrap()), direct);
        direct
    }

    #[test]
    fn puzzles_and_grades_survive_json() {
        for game in GameKind::ALL {
            let puzzle = Puzzle::named(Name::new(game, 2, 1).unwrap());
            let (position, play) = (puzzle.position.clone(), puzzle.position.moves().remove(0).0);
            through_json(Question::Attempt(puzzle, play.clone()));
            let grades = through_json(Question::Grade(vec![(position, play)]));
            assert_eq!(grades["Grades"][0].is_object(), game.name() != "autochess");
        }
        let record = AnyRecord::from_bytes(include_bytes!("../../tests/fixtures/autochess-record-v1.json")).unwrap();
        let moves = record.turns(0).unwrap().into_iter().take(24).map(|turn| (turn.position, turn.play));
        assert!(through_json(Question::Grade(moves.collect())).to_string().contains("stand"));
    }
}
