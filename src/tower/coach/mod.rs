//! The tower as decisions: which block to pull, what a pull costs, and puzzles.
//!
//! A block's slot on top never decides a game, so a move is only its pull.

mod drills;
mod ideas;
mod puzzles;
mod worth;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ai::{self, Kind, Level, Question};
use super::physics::pose_at;
use super::play::{self, Frame, Game, Style};
use super::{ParseError, Place, networks};
use crate::dice::Dice;
use crate::game::{
    Coached, Drill, Explanation, Forecast, Game as _, Outlook, Ranking, Record, RecordError, Scale, Turn, Worth,
};
use crate::insight::TermInfo;
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, ToMessage, msg};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// The opponent is left with no safe pull.
    Outlast,
    /// A block is pulled, and the tower stands.
    Spare,
}

impl Coached for Game {
    const PUZZLE_TASK: Key = Key("tower-find-winning-pull");

    const NETWORKS: &'static [&'static BuiltIn] = &networks::ALL;

    type Position = Question;
    type Move = Place;
    type Goal = Goal;

    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<Turn<Question, Place>>, RecordError> {
        let game = record.replay()?;
        let own = game.turns().iter().enumerate().skip(seat).step_by(record.players.len());
        let turn = |(number, turn): (usize, &play::Turn)| {
            let before = game.rewound(number);
            let mut position = before.question(Level::Master);
            if game.options().style == Style::HandsOn {
                let filmed = before.turns().last().and_then(|turn| turn.film.last()).map(Frame::poses);
                let poses = filmed.unwrap_or_else(|| before.blocks().iter().copied().map(pose_at).collect());
                let each = before.blocks().iter().zip(networks::dangers(&before, &poses));
                position.dangers = each.filter_map(|(place, danger)| Some((*place, danger?))).collect();
            }
            Some(Turn { moment: number as u32, round: 0, position, play: turn.pull? })
        };
        Ok(own.filter_map(turn).collect())
    }

    fn forecast(position: &Question) -> Option<Forecast> {
        networks::win_chance(&position.tower, position.players, 0).map(Forecast::new)
    }

    fn legal_moves(position: &Question) -> Vec<(Place, Message)> {
        position.tower.pulls().map(|pull| (pull, pull.to_message())).collect()
    }

    fn after(position: &Question, pull: &Place) -> Option<(Question, u32)> {
        let tower = Some(&position.tower).filter(|tower| tower.is_safe(*pull))?;
        Some((
            Question {
                tower: tower.play(*pull, ai::most_central_slot(tower, *pull)).ok()??,
                dangers: Vec::new(),
                ..*position
            },
            0,
        ))
    }

    fn analyse(position: &Question, level: Level) -> Box<dyn Ranking<Place>> {
        Box::new(ai::analyze(&Question { level, ..position.clone() }).map(|step| step.pull))
    }

    fn glossary(position: &Question, level: Level) -> &'static [TermInfo] {
        Question { level, ..position.clone() }.glossary()
    }

    fn scale(position: &Question) -> Scale {
        worth::scale(position)
    }

    fn worths(position: &Question, _: &Place, level: Level) -> Vec<Worth<Place>> {
        worth::worths(position, level)
    }

    fn name(_: &Question, pull: &Place) -> Message {
        let layer = pull.layer + 1;
        if pull.slot == 1 { msg!("tower-name-middle", layer) } else { msg!("tower-name-side", layer) }
    }

    fn explain(position: &Question, pull: &Place, better: Option<&Place>) -> Explanation<Place> {
        let found =
            better.map_or_else(|| ideas::merit(position, *pull), |better| ideas::fault(position, *pull, *better));
        found.unwrap_or_else(|| {
            Explanation::plain(ideas::plain(position, *pull), better.map(|better| ideas::plain(position, *better)))
        })
    }

    fn turning_point(position: &Question, pull: &Place, next: Option<&Question>) -> Option<Message> {
        let is_won = |position: &Question| ai::solve(&position.tower).is_some_and(|outcome| outcome.mover_wins);
        let was_lost = Self::after(position, pull).is_some_and(|(after, _)| is_won(&after));
        (position.players == 2 && was_lost && is_won(next?)).then(|| msg!("tower-opponent-miscounted"))
    }

    fn hints(_: &Question, pull: &Place) -> [Message; 2] {
        let place = if pull.slot == 1 { msg!("tower-take-middle-block") } else { msg!("tower-take-side-block") };
        [msg!("tower-full-layer-gives"), place]
    }

    fn move_to_json(pull: &Place) -> Value {
        json!({ "pull": pull })
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
        puzzles::attempt(rank, dice)
    }

    fn theme(position: &Question, line: &[Place]) -> Message {
        match line.first().and_then(|pull| Kind::of(&position.tower, *pull)) {
            Some(Kind::Middle) => msg!("tower-theme-close"),
            Some(Kind::FirstSide) => msg!("tower-theme-open"),
            _ => msg!("tower-theme-wait"),
        }
    }

    const DRILLS: &'static [Drill<Self>] = drills::DRILLS;

    fn scene(json: &Value) -> Result<Question, Message> {
        let tower = json.as_str().unwrap_or_default().parse().map_err(|error: ParseError| error.to_message())?;
        Ok(Question::new(Level::Master, tower))
    }

    fn attempt(position: &Question, goal: Goal, pull: &Place) -> Option<(Question, Goal, bool)> {
        let (after, _) = Self::after(position, pull)?;
        let is_met = goal == Goal::Spare || !after.tower.pulls().any(|pull| after.tower.is_safe(pull));
        Some((after, goal, is_met))
    }

    fn solve(position: &Question, goal: Goal) -> Outlook<Place> {
        let line = match goal {
            Goal::Outlast => puzzles::winning_line(position),
            Goal::Spare => position.tower.pulls().find(|pull| position.tower.is_safe(*pull)).map(|pull| vec![pull]),
        };
        line.map_or(Outlook::Failed, Outlook::Line)
    }

    fn reply(position: &Question) -> Result<Option<(Place, Question)>, Outlook<Place>> {
        let losing = puzzles::best(position).filter(|(_, outcome)| !outcome.mover_wins);
        losing.and_then(|(reply, _)| Some((reply, Self::after(position, &reply)?.0))).map(Some).ok_or(Outlook::Failed)
    }

    fn describe_goal(_: &Question, goal: Goal) -> Message {
        if goal == Goal::Spare { msg!("tower-goal-spare") } else { msg!("tower-find-winning-pull-leave") }
    }

    fn describe_puzzle(_: &Question, goal: Goal, outlook: &Outlook<()>, steps: Option<u32>) -> Option<Message> {
        match outlook {
            Outlook::Solved if goal == Goal::Outlast => Some(msg!("tower-solved-opponent-no")),
            Outlook::Failed if steps.is_none() => Some(msg!("tower-would-bring-tower")),
            Outlook::Failed => Some(msg!("tower-after-pull-opponent")),
            _ => None,
        }
    }
}
