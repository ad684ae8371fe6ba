//! Capsules as decisions: where each capsule goes, what a move costs, and puzzles.

mod puzzles;
mod rescoring;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ai::{self, Bot, CapsulesSearch, Level, Question};
use super::play::{Game, Sight};
use super::{Lock, ParseError, Setup, networks};
use crate::dice::Dice;
use crate::falling;
use crate::game::{Coached, Forecast, Outlook, Ranked, Ranking, Record, RecordError, Turn, solver};
use crate::insight::{Analysis, Candidate, Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, ToMessage, msg};

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// No virus is left.
    Viruses,
}

fn locks(position: &Question) -> Vec<Lock> {
    let Setup { bottle, queue, speed, placed } = &position.setup;
    match (queue.first().filter(|_| bottle.viruses() > 0), speed) {
        (None, _) => Vec::new(),
        (Some(capsule), None) => bottle.locks(*capsule),
        (Some(capsule), Some(speed)) => {
            bottle.routes(*capsule, speed.frames_per_row(*placed)).into_iter().map(|route| route.lock).collect()
        }
    }
}

impl Coached for Game {
    const REVIEW_TERMS: &'static [TermInfo] = &[rescoring::BURIAL];
    const LOSING_EFFECT: Key = Key("falling-tops-out");
    const PUZZLE_TASK: Key = Key("capsules-clear-every-virus-few");

    type Position = Question;
    type Move = Lock;
    type Goal = Goal;

    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<Turn<Question, Lock>>, RecordError> {
        falling::turns(record, seat, Bot::new(Level::Master), |before: &Sight, held, _| {
            before.steering?.tick(held, &before.bottle)
        })
    }

    const NETWORKS: &'static [&'static BuiltIn] = &networks::ALL;

    fn forecast(position: &Question) -> Option<Forecast> {
        networks::win_chance(position).map(Forecast::new)
    }

    fn legal_moves(position: &Question) -> Vec<(Lock, Message)> {
        locks(position).into_iter().map(|lock| (lock.clone(), lock.label(&position.setup.bottle))).collect()
    }

    fn after(position: &Question, lock: &Lock) -> Option<(Question, u32)> {
        let mut after = Some(position.clone()).filter(|_| !position.setup.queue.is_empty())?;
        after.setup.bottle.lock(lock);
        after.setup.queue.remove(0);
        let rounds = after.setup.bottle.resolve().rounds;
        Some((after, rounds))
    }

    fn analyse(position: &Question, level: Level) -> Box<dyn Ranking<Lock>> {
        Box::new(Ranked(CapsulesSearch::start(Question { level, ..position.clone() }), |step: ai::Move| step.cells))
    }

    fn analyse_one(position: &Question, lock: &Lock) -> Option<Box<dyn Ranking<Lock>>> {
        let question = Question { level: Level::Master, ..position.clone() };
        Some(Box::new(Ranked(CapsulesSearch::focused(&question, lock.clone()), |step: ai::Move| step.cells)))
    }

    fn glossary(_: &Question, level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn compare(
        position: &Question,
        played: Candidate<Lock>,
        open: &Analysis<Lock>,
    ) -> (Candidate<Lock>, Option<Candidate<Lock>>) {
        let rescored = |candidate| rescoring::rescored(position, candidate);
        (rescored(played), open.moves.first().cloned().map(rescored))
    }

    fn mistake(_: &Question, _: &Candidate<Lock>) -> f64 {
        150.0
    }

    /// A lost bottle is scored far off the scale, and would flatten a graph.
    fn evaluation(position: &Question, played: &Candidate<Lock>, _: &Analysis<Lock>) -> f64 {
        f64::from(position.standing()) + played.score.max(-2000.0)
    }

    fn describe_evaluation(_: &Question) -> Message {
        msg!("capsules-the-bottles-evaluation")
    }

    fn hints(_: &Question, lock: &Lock) -> [Message; 2] {
        let pose =
            if lock.is_flat() { msg!("capsules-capsule-goes-flat") } else { msg!("capsules-capsule-goes-upright") };
        [pose, msg!("falling-look-at-column", column = lock.halves()[0].0 + 1)]
    }

    fn move_to_json(lock: &Lock) -> Value {
        json!({ "capsule": lock })
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
        puzzles::attempt(rank, dice)
    }

    fn scene(json: &Value) -> Result<Question, Message> {
        let setup = json.as_str().unwrap_or_default().parse().map_err(|error: ParseError| error.to_message())?;
        Ok(Question::new(Level::Master, setup))
    }

    fn attempt(position: &Question, goal: Goal, lock: &Lock) -> Option<(Question, Goal, bool)> {
        let (after, _) = Self::after(position, lock)?;
        let is_met = after.setup.bottle.viruses() == 0;
        Some((after, goal, is_met))
    }

    fn solve(position: &Question, goal: Goal) -> Outlook<Lock> {
        solver::solve::<Self>(locks, position, goal, position.setup.queue.len())
    }

    fn describe_goal(start: &Question, Goal::Viruses: Goal) -> Message {
        msg!("capsules-clear-every-virus-capsules", capsules = start.setup.queue.len())
    }

    fn describe_puzzle(position: &Question, _: Goal, outlook: &Outlook<()>, _: Option<u32>) -> Option<Message> {
        (*outlook == Outlook::Failed)
            .then(|| msg!("capsules-no-capsule-left", viruses = position.setup.bottle.viruses()))
    }
}
