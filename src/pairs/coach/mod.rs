//! Pairs as decisions: where each pair goes, what a move costs, and puzzles.

mod goal;
mod puzzles;
mod rescoring;
mod solver;
mod tally;

pub use goal::{Clearance, Goal, Links};
pub use solver::{Solution, solve};
pub use tally::{Measure, Tally};

use serde_json::{Value, json};

use super::ai::{self, Bot, Level, PairsSearch, Question, networks};
use super::play::{Game, Sight};
use super::{Field, Pair, ParseError, Placement, Rotation, Setup};
use crate::dice::Dice;
use crate::falling;
use crate::game::{Coached, Forecast, Outlook, Ranked, Ranking, Record, RecordError, Turn};
use crate::insight::{Analysis, Candidate, Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, Separator, ToMessage, msg};

/// One move needs only this share of the nodes that all of them share, in percent.
const FOCUSED_EFFORT: u16 = 50;
/// Enough for every line of five pairs.
const MOST_PLACEMENTS: u64 = 6_000_000;
/// The pair in hand and two more.
const PAIRS_IN_SIGHT: usize = 3;

/// The position of a field and its queue, played alone.
pub fn position(field: Field, queue: Vec<Pair>) -> Question {
    Question::new(Level::Master, ai::Goal::Chain, field, queue)
}

fn placements(position: &Question) -> impl Iterator<Item = Placement> {
    position.field.placements().filter(|_| !position.queue.is_empty() && !position.field.is_dead())
}

/// The field as a pair lands on it.
fn landed(position: &Question, placement: Placement) -> Option<Question> {
    let mut after = position.clone();
    after.field.place(*position.queue.first()?, placement);
    after.queue.remove(0);
    Some(after)
}

fn capped(played: &Candidate<Placement>, open: &Analysis<Placement>) -> Candidate<Placement> {
    open.moves.iter().take(1).fold(played.clone(), rescoring::capped)
}

impl Coached for Game {
    const REVIEW_TERMS: &'static [TermInfo] = &[rescoring::REACH];
    const LOSING_EFFECT: Key = Key("falling-tops-out");
    const PUZZLE_TASK: Key = Key("pairs-fire-chain-few");

    const NETWORKS: &'static [&'static BuiltIn] = &networks::ALL;

    type Position = Question;
    type Move = Placement;
    type Goal = Goal;

    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<Turn<Question, Placement>>, RecordError> {
        // A move is judged on what was on screen when it was made.
        let master = Bot::new(Level::Master, ai::Goal::for_seats(record.players.len())).forgetful();
        falling::turns(record, seat, master, |before: &Sight, _, game: &Self| {
            let board = Some(&game.boards()[seat]).filter(|board| board.steering().is_none())?;
            before.field.placements().find(|placement| {
                let mut field = before.field;
                field.place(before.queue[0], *placement);
                field == *board.field()
            })
        })
    }

    fn forecast(position: &Question) -> Option<Forecast> {
        networks::win_chance(position).map(Forecast::new)
    }

    fn legal_moves(position: &Question) -> Vec<(Placement, Message)> {
        placements(position).map(|placement| (placement, placement.to_message())).collect()
    }

    fn after(position: &Question, placement: &Placement) -> Option<(Question, u32)> {
        let mut after = landed(position, *placement)?;
        let links = after.field.resolve().links;
        Some((after, links))
    }

    /// A pair of one colour is the same either way round.
    fn are_alike(position: &Question, one: &Placement, other: &Placement) -> bool {
        one == other
            || (one.swapped() == *other && position.queue.first().is_some_and(|pair| pair.axis == pair.partner))
    }

    fn analyse(position: &Question, level: Level) -> Box<dyn Ranking<Placement>> {
        // An AI sees no more of a long queue than a player would.
        let queue = position.queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
        Box::new(Ranked(PairsSearch::start(Question { level, queue, ..position.clone() }), |step: ai::Move| {
            step.placement
        }))
    }

    fn analyse_one(position: &Question, placement: &Placement) -> Option<Box<dyn Ranking<Placement>>> {
        let question = Question { level: Level::Master, effort: FOCUSED_EFFORT, ..position.clone() };
        Some(Box::new(Ranked(PairsSearch::focused(question, *placement), |step: ai::Move| step.placement)))
    }

    fn glossary(_: &Question, level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn compare(
        position: &Question,
        played: Candidate<Placement>,
        open: &Analysis<Placement>,
    ) -> (Candidate<Placement>, Option<Candidate<Placement>>) {
        let rescored = |candidate| rescoring::rescored(position, candidate);
        (rescored(capped(&played, open)), open.moves.first().cloned().map(rescored))
    }

    fn mistake(_: &Question, better: &Candidate<Placement>) -> f64 {
        0.1 * (better.score.abs() + 2000.0)
    }

    fn evaluation(_: &Question, played: &Candidate<Placement>, open: &Analysis<Placement>) -> f64 {
        capped(played, open).score
    }

    fn describe_evaluation(_: &Question) -> Message {
        msg!("pairs-masters-score-each")
    }

    fn hints(_: &Question, placement: &Placement) -> [Message; 2] {
        let is_flat = matches!(placement.rotation(), Rotation::Left | Rotation::Right);
        let pose = if is_flat { msg!("pairs-pair-goes-flat") } else { msg!("pairs-pair-goes-upright") };
        [pose, msg!("falling-look-at-column", column = placement.column() + 1)]
    }

    fn move_to_json(placement: &Placement) -> Value {
        json!({ "pair": placement })
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
        puzzles::attempt(rank, dice)
    }

    fn scene(json: &Value) -> Result<Question, Message> {
        let Setup { grid, queue, .. } =
            json.as_str().unwrap_or_default().parse().map_err(|error: ParseError| error.to_message())?;
        Ok(position(grid.settled(), queue))
    }

    fn attempt(position: &Question, mut goal: Goal, placement: &Placement) -> Option<(Question, Goal, bool)> {
        let mut after = landed(position, *placement)?;
        let is_met = goal.fire(&mut after.field);
        Some((after, goal, is_met))
    }

    fn solve(position: &Question, goal: Goal) -> Outlook<Placement> {
        if placements(position).next().is_none() {
            return Outlook::Failed;
        }
        match solve(position.field, &position.queue, goal, MOST_PLACEMENTS) {
            Solution::Found(line) => Outlook::Line(line),
            Solution::None => Outlook::Hopeless,
            Solution::Unknown(_) => Outlook::Unknown,
        }
    }

    fn describe_goal(start: &Question, goal: Goal) -> Message {
        goal.describe(start.queue.len())
    }

    fn describe_puzzle(_: &Question, goal: Goal, outlook: &Outlook<()>, steps: Option<u32>) -> Option<Message> {
        let progress = if let Goal::Tally(tally) = goal { tally.progress() } else { None };
        let failure = match steps {
            Some(links @ 1..) => msg!("pairs-last-pair-fired", links),
            _ => msg!("pairs-no-pair-left"),
        };
        match outlook {
            Outlook::Solved => None,
            Outlook::Failed => Some(Message::list(Separator::Sentence, [progress, Some(failure)])),
            _ => progress,
        }
    }
}
