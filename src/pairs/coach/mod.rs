//! Pairs as decisions: where each pair goes, what a move costs, and puzzles.

mod drills;
mod faults;
mod forms;
mod goal;
mod merits;
mod practice;
mod puzzles;
mod reading;
mod scene;
mod solver;
mod tally;
mod worth;

pub use goal::{Clearance, Goal, Links};
pub use solver::{Solution, solve};
pub use tally::{Measure, Tally};

use serde_json::{Value, json};

use super::ai::{self, Bot, Level, PairsSearch, Question, networks};
use super::play::{Game, Sight};
use super::{Cells, Field, Pair, Placement, Rotation};
use crate::dice::Dice;
use crate::falling;
use crate::game::{
    Coached, Drill, Explanation, Forecast, Outlook, Part, Ranked, Ranking, Record, RecordError, Scale, Turn, Worth,
};
use crate::insight::{Search, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, Separator, ToMessage, msg};

use forms::Drawing;
use reading::{Prospect, Reading, places};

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

impl Coached for Game {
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

    fn turned_over(placement: &Placement) -> Option<Placement> {
        Some(placement.swapped())
    }

    fn analyse(position: &Question, level: Level) -> Box<dyn Ranking<Placement>> {
        // An AI sees no more of a long queue than a player would.
        let queue = position.queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
        Box::new(Ranked(PairsSearch::start(Question { level, queue, ..position.clone() }), |step: ai::Move| {
            step.placement
        }))
    }

    fn glossary(_: &Question, level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn scale(position: &Question) -> Scale {
        worth::scale(position)
    }

    fn worths(position: &Question, _: &Placement, level: Level) -> Vec<Worth<Placement>> {
        worth::worths(position, level)
    }

    fn second_opinion(position: &Question) -> Option<Vec<Placement>> {
        Some(worth::second_opinion(position))
    }

    fn play_on(position: &Question, placement: &Placement, level: Level, run: u32) -> Option<f64> {
        Some(worth::play_on(position, *placement, level, run))
    }

    fn builds_form(position: &Question, placement: &Placement) -> bool {
        let cells = |field: &Field| ai::form_kept(&position.field, field).map_or(0, |(_, cells)| cells.len());
        cells(&Reading::new(position, *placement).rest) > cells(&position.field)
    }

    /// A cell of the form counts for more than leaving the chain that is ready as it is.
    fn keeps_to_plan(position: &Question, placement: &Placement) -> u32 {
        let (reading, before) = (Reading::new(position, *placement), Prospect::ready(&position.field).links());
        let is_kept = |link: &Cells| reading.chain().links().iter().any(|other| !(*other & *link).is_empty());
        let form = ai::form_kept(&position.field, &reading.rest).map_or(0, |(_, cells)| cells.len());
        2 * form + u32::from(before.iter().all(is_kept))
    }

    fn name(position: &Question, placement: &Placement) -> Message {
        let Some(Pair { axis, partner }) = position.queue.first() else { return placement.to_message() };
        let is_reversed = matches!(placement.rotation(), Rotation::Down | Rotation::Left);
        let [first, second] = if is_reversed { [partner, axis] } else { [axis, partner] }.map(|colour| colour.name());
        let ([x, other], colour) = (placement.columns(), msg!("pairs-colour", colour = first));
        match (x == other, first == second) {
            (true, true) => msg!("falling-name-upright", column = x + 1),
            (true, false) => msg!("falling-name-upright-colour", column = x + 1, colour),
            (false, true) => msg!("falling-name-flat", left = x.min(other) + 1, right = x.max(other) + 1),
            (false, false) => {
                msg!("falling-name-flat-colour", left = x.min(other) + 1, right = x.max(other) + 1, colour)
            }
        }
    }

    fn explain(position: &Question, placement: &Placement, better: Option<&Placement>) -> Explanation<Placement> {
        let (played, better) =
            (Reading::new(position, *placement), better.map(|better| Reading::new(position, *better)));
        let found = better.as_ref().map_or_else(|| merits::find(&played), |better| faults::find(&played, better));
        let mut found =
            found.unwrap_or_else(|| Explanation::plain(played.plain(), better.as_ref().map(Reading::plain)));
        let theirs = position.rival.map(|rival| Prospect::ready(&rival.field).links()).unwrap_or_default();
        found.played.marks.other = theirs.into_iter().map(places).collect();
        found
    }

    fn turning_point(position: &Question, placement: &Placement, next: Option<&Question>) -> Option<Message> {
        let (reading, coming) = (Reading::new(position, *placement), position.threat.nuisance);
        let ready = reading.ready.chain.links;
        match next.map_or(0, |next| next.threat.nuisance) {
            _ if reading.sent() > coming => {
                Some(msg!("pairs-your-chain-sent", links = reading.fired.links, nuisance = reading.sent()))
            }
            nuisance if nuisance > coming => Some(msg!("pairs-their-chain-sent", nuisance, ready)),
            _ if coming > reading.sent() => {
                Some(msg!("pairs-nuisance-fell", nuisance = coming - reading.sent(), ready))
            }
            _ => None,
        }
    }

    fn hints(_: &Question, placement: &Placement) -> [Message; 2] {
        let is_flat = matches!(placement.rotation(), Rotation::Left | Rotation::Right);
        let pose = if is_flat { msg!("pairs-pair-goes-flat") } else { msg!("pairs-pair-goes-upright") };
        let left = placement.columns().into_iter().min().unwrap_or_default() + 1;
        match is_flat {
            true => [pose, msg!("falling-look-at-columns", left, right = left + 1)],
            false => [pose, msg!("falling-look-at-column", column = left)],
        }
    }

    fn move_to_json(placement: &Placement) -> Value {
        json!({ "pair": placement })
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
        puzzles::attempt(rank, dice)
    }

    fn theme(position: &Question, line: &[Placement]) -> Message {
        puzzles::theme(position, line)
    }

    const DRILLS: &'static [Drill<Self>] = drills::DRILLS;

    fn outline(position: &Question, goal: Goal) -> Vec<Part> {
        let Goal::Stairs { links, .. } = goal else { return Vec::new() };
        Drawing::stairs(links as usize, 3).outline(&position.field)
    }

    fn scene(json: &Value) -> Result<Question, Message> {
        scene::read(json)
    }

    fn attempt(position: &Question, mut goal: Goal, placement: &Placement) -> Option<(Question, Goal, bool)> {
        let mut after = Question { queue: position.queue.get(1..)?.to_vec(), ..position.clone() };
        let is_met = goal.play(&mut after.field, position.queue[0], *placement);
        after.threat.spare_pairs = after.threat.spare_pairs.saturating_sub(1);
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
        // An outline's goal is told in the places that are still to fill.
        let goal = match goal {
            Goal::Stairs { links: links @ 1.., cells } => {
                let filled = Drawing::stairs(links as usize, 3).filled(&start.field).unwrap_or(0);
                Goal::Stairs { links, cells: cells.saturating_sub(filled) }
            }
            other => other,
        };
        goal.describe(start.queue.len())
    }

    fn describe_puzzle(position: &Question, goal: Goal, outlook: &Outlook<()>, steps: Option<u32>) -> Option<Message> {
        let progress = match goal {
            Goal::Tally(tally) => tally.progress(),
            Goal::Stairs { links: links @ 1.., cells } => {
                Some(match Drawing::stairs(links as usize, 3).filled(&position.field) {
                    Some(filled) => msg!("pairs-outline-filled", filled, cells),
                    None => msg!("pairs-outline-spoilt"),
                })
            }
            _ => None,
        };
        let failure = match (goal, steps) {
            (Goal::Ready { .. } | Goal::Stairs { .. } | Goal::Join, Some(1..)) => msg!("pairs-must-not-clear"),
            (Goal::Join | Goal::Room(_) | Goal::Watch { .. }, _) => return None,
            (Goal::Ready { .. }, _) => msg!("pairs-only-ready", links = Prospect::ready(&position.field).chain.links),
            (Goal::Chain(Links::AtLeast(wanted), _), Some(links @ 1..)) if links < wanted => Message::list(
                Separator::Sentence,
                [msg!("pairs-last-pair-fired", links), msg!("pairs-together-one-link")],
            ),
            (_, Some(links @ 1..)) => msg!("pairs-last-pair-fired", links),
            _ => msg!("pairs-no-pair-left"),
        };
        match outlook {
            Outlook::Solved => None,
            Outlook::Failed => Some(Message::list(Separator::Sentence, [progress, Some(failure)])),
            _ => progress,
        }
    }
}
