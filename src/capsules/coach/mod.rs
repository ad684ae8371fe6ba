//! Capsules as decisions: where each capsule goes, what a move costs, and puzzles.

mod drills;
mod ideas;
mod practice;
mod puzzles;
mod reading;
mod worth;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::ai::{self, Bot, CapsulesSearch, Level, Question};
use super::play::{Game, Sight};
use super::{Combo, Half, Lock, ParseError, Setup, networks};
use crate::dice::Dice;
use crate::falling;
use crate::game::{
    Coached, Drill, Explanation, Forecast, Outlook, Ranked, Ranking, Record, RecordError, Scale, Turn, Worth, solver,
};
use crate::insight::{Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, ToMessage, msg};

use reading::Reading;

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// No virus is left.
    Viruses,
    /// A virus clears.
    Virus,
    /// One capsule clears two lines or more.
    Combo,
    /// Both halves meet their own colours.
    Match,
    /// No virus gets another colour over it.
    Uncovered,
    /// A buried virus is opened.
    Dig,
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

    fn glossary(_: &Question, level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn scale(position: &Question) -> Scale {
        worth::scale(position)
    }

    fn worths(position: &Question, played: &Lock, level: Level) -> Vec<Worth<Lock>> {
        worth::worths(position, played, level)
    }

    fn second_opinion(position: &Question) -> Option<Vec<Lock>> {
        worth::second_opinion(position)
    }

    fn play_on(position: &Question, lock: &Lock, level: Level, run: u32) -> Option<f64> {
        position.rival.is_none().then(|| worth::play_on(position, lock, level, run))
    }

    fn name(position: &Question, lock: &Lock) -> Message {
        let [Half(x, y, first), Half(_, _, second)] = *lock.halves() else { return lock.label(&position.setup.bottle) };
        let (column, colour) = (x + 1, msg!("capsules-colour", colour = first.name()));
        let name = match (lock.is_flat(), first == second) {
            (false, true) => msg!("falling-name-upright", column),
            (false, false) => msg!("falling-name-upright-colour", column, colour),
            (true, true) => msg!("falling-name-flat", left = column, right = column + 1),
            (true, false) => msg!("falling-name-flat-colour", left = column, right = column + 1, colour),
        };
        if lock.is_tucked(&position.setup.bottle) { msg!("capsules-name-tucked", name, row = y + 1) } else { name }
    }

    fn explain(position: &Question, lock: &Lock, better: Option<&Lock>) -> Explanation<Lock> {
        let (played, better) = (Reading::new(position, lock), better.map(|better| Reading::new(position, better)));
        let found = better.as_ref().map_or_else(|| ideas::merit(&played), |better| ideas::fault(&played, better));
        found.unwrap_or_else(|| Explanation::plain(played.plain(), better.as_ref().map(Reading::plain)))
    }

    fn turning_point(position: &Question, lock: &Lock, next: Option<&Question>) -> Option<Message> {
        let (reading, theirs) = (Reading::new(position, lock), next.unwrap_or(position).rival?.bottle.viruses());
        Some(match (Combo::halves_for(reading.lines), next.map_or(0, |next| next.incoming).max(position.incoming)) {
            (halves @ 1.., _) => msg!("capsules-your-combo-sent", halves),
            (_, halves @ 1..) => msg!("capsules-their-combo-sent", halves),
            _ => msg!("capsules-viruses-stood", own = reading.rest.viruses(), theirs),
        })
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

    fn theme(position: &Question, line: &[Lock]) -> Message {
        let (mut at, mut rounds, mut lines, mut is_tucked) = (position.clone(), 0, 0, false);
        for lock in line {
            let reading = Reading::new(&at, lock);
            (rounds, lines) = (rounds.max(reading.cascade.rounds), lines.max(reading.lines));
            is_tucked |= lock.is_tucked(&at.setup.bottle);
            at.setup.bottle = reading.rest;
        }
        match () {
            () if is_tucked => msg!("capsules-theme-tuck"),
            () if lines > rounds => msg!("capsules-theme-double"),
            () if rounds > 1 => msg!("capsules-theme-fall"),
            () => msg!("capsules-theme-lines"),
        }
    }

    const DRILLS: &'static [Drill<Self>] = drills::DRILLS;

    fn scene(json: &Value) -> Result<Question, Message> {
        let setup = json.as_str().unwrap_or_default().parse().map_err(|error: ParseError| error.to_message())?;
        Ok(Question::new(Level::Master, setup))
    }

    fn attempt(position: &Question, goal: Goal, lock: &Lock) -> Option<(Question, Goal, bool)> {
        let (after, _) = Self::after(position, lock)?;
        let reading = || Reading::new(position, lock);
        let is_met = match goal {
            Goal::Viruses => after.setup.bottle.viruses() == 0,
            Goal::Virus => after.setup.bottle.viruses() < position.setup.bottle.viruses(),
            Goal::Combo => reading().lines > 1,
            Goal::Match => reading().matched().len() == 2,
            Goal::Uncovered => reading().covered().is_empty(),
            Goal::Dig => !reading().opened().is_empty(),
        };
        Some((after, goal, is_met))
    }

    fn solve(position: &Question, goal: Goal) -> Outlook<Lock> {
        solver::solve::<Self>(locks, position, goal, position.setup.queue.len())
    }

    fn describe_goal(start: &Question, goal: Goal) -> Message {
        let capsules = start.setup.queue.len();
        match goal {
            Goal::Viruses => msg!("capsules-clear-every-virus-capsules", capsules),
            Goal::Virus => msg!("capsules-goal-virus", capsules),
            Goal::Combo => msg!("capsules-goal-combo", capsules),
            Goal::Match => msg!("capsules-goal-match"),
            Goal::Uncovered => msg!("capsules-goal-uncovered"),
            Goal::Dig => msg!("capsules-goal-dig"),
        }
    }

    fn describe_puzzle(position: &Question, goal: Goal, outlook: &Outlook<()>, _: Option<u32>) -> Option<Message> {
        (*outlook == Outlook::Failed && goal == Goal::Viruses)
            .then(|| msg!("capsules-no-capsule-left", viruses = position.setup.bottle.viruses()))
    }
}
