//! Auto chess as decisions: the choices of a turn, a layout and a draft; what each costs; and puzzles.

mod position;
mod puzzles;
mod scene;
mod turns;

pub use position::{Draft, Goal, Move, Position};

use serde::Deserialize;
use serde_json::{Value, json};

use super::ai::{self, Level, Positioning, hindsight, network};
use super::lineup::Lineup;
use super::play::{Action, Game};
use crate::dice::Dice;
use crate::game::{Coached, Forecast, Outlook, Ranking, Record, RecordError, Turn, solver};
use crate::insight::{Analysis, Candidate, TermInfo, Terms};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, Separator, ToMessage, msg};

/// A turn has no end of its own, so a puzzle's solver stops after this many choices.
const SHOP_MOVES: usize = 3;

const LAYOUT_TERMS: [TermInfo; 1] = [TermInfo { name: "wins", words: Key("autochess-term-wins") }];

fn layouts(board: Lineup, Positioning { lineup, before, after, fights }: Positioning) -> Analysis<Move> {
    let candidate = |lineup, label: Message, share: f32| {
        let percent = (100.0 * share).round();
        let (effect, terms) = (msg!("autochess-win-share-simulated", percent), Terms::new(&LAYOUT_TERMS, [percent]));
        Candidate::new(Move::Stand(Box::new(lineup)), label, effect, terms)
    };
    let other = (lineup != board).then(|| candidate(lineup, msg!("autochess-another-layout"), after));
    Analysis::new(
        [candidate(board, msg!("autochess-the-layout"), before)].into_iter().chain(other).collect(),
        fights,
        1,
    )
}

impl Coached for Game {
    const LOSING_EFFECT: Key = Key("autochess-loses-the-match");
    const PUZZLE_TASK: Key = Key("autochess-complete-strongest-team");

    const NETWORKS: &'static [&'static BuiltIn] = &[&network::PLACE];
    const WINNING_PLACE: u8 = network::TOP_HALF;

    type Position = Position;
    type Move = Move;
    type Goal = Goal;

    fn turns(record: &Record<Self>, seat: usize) -> Result<Vec<Turn<Position, Move>>, RecordError> {
        Ok(turns::of(&record.replay()?, seat))
    }

    fn forecast(position: &Position) -> Option<Forecast> {
        match position {
            Position::Shop(set, sight) | Position::Layout(set, sight) => Some(ai::forecast(set, sight)),
            Position::Draft(_) => None,
        }
    }

    /// Layouts are too many to list, and a turn lists those that its adviser weighs.
    fn legal_moves(position: &Position) -> Vec<(Move, Message)> {
        match position {
            Position::Shop(set, sight) => {
                let choices = hindsight::choices(set, sight, Level::Master).moves.into_iter();
                let mut moves: Vec<_> =
                    choices.map(|choice| (Move::Act(choice.action.actions), choice.label.form("order"))).collect();
                // By their keys and arguments, so that the order is the same in every language.
                moves.sort_by_cached_key(|(_, name)| json!(name).to_string());
                moves.dedup_by(|a, b| a.1 == b.1);
                moves
            }
            Position::Layout(..) => Vec::new(),
            Position::Draft(draft) => {
                let pick = |unit: usize| (Move::Pick(unit), Draft::roster().units()[unit].name.to_message());
                draft.offered.iter().filter(|_| draft.picks > 0).map(pick).collect()
            }
        }
    }

    fn moves_take_thought(position: &Position) -> bool {
        matches!(position, Position::Shop(..))
    }

    fn after(position: &Position, play: &Move) -> Option<(Position, u32)> {
        let mut after = position.clone();
        match (&mut after, play) {
            (Position::Shop(set, sight), Move::Act(actions))
                if !matches!(actions[..], [Action::Roll | Action::Ready]) =>
            {
                actions.iter().try_for_each(|action| sight.own.act(set, *action)).ok()?;
            }
            (Position::Draft(draft), Move::Pick(unit)) if draft.offered.has(*unit) => {
                let picks = draft.picks.checked_sub(1)?;
                *draft = Draft { team: draft.team.with(*unit), offered: draft.offered.without(*unit), picks };
            }
            _ => return None,
        }
        Some((after, 0))
    }

    fn analyse(position: &Position, level: Level) -> Box<dyn Ranking<Move>> {
        let analysis = match position {
            Position::Shop(set, sight) => {
                Some(hindsight::choices(set, sight, level).map(|choice| Move::Act(choice.actions)))
            }
            Position::Layout(set, sight) => {
                hindsight::positioning(set, sight).map(|found| layouts(sight.own.board, found))
            }
            Position::Draft(_) => None,
        };
        Box::new(analysis.unwrap_or_else(|| Analysis::new(Vec::new(), 0, 0)))
    }

    fn analyse_one(position: &Position, play: &Move) -> Option<Box<dyn Ranking<Move>>> {
        let (Position::Shop(set, sight), Move::Act(actions)) = (position, play) else { return None };
        Some(Box::new(hindsight::weigh(set, sight, actions).map(|choice| Move::Act(choice.actions))))
    }

    fn glossary(position: &Position, level: Level) -> &'static [TermInfo] {
        match position {
            Position::Shop(..) => ai::glossary(level),
            Position::Layout(..) => &LAYOUT_TERMS,
            Position::Draft(_) => &[],
        }
    }

    /// A move is set against the best of what it gives up. Most choices leave the others open, and are set against saving.
    fn compare(
        _: &Position,
        played: Candidate<Move>,
        open: &Analysis<Move>,
    ) -> (Candidate<Move>, Option<Candidate<Move>>) {
        let is_given_up = |other: &&Candidate<Move>| match (played.action.first_action(), other.action.first_action()) {
            (None | Some(Action::Ready), _) | (_, Some(Action::Ready)) => true,
            (own, other) => own == Some(Action::Roll) && matches!(other, Some(Action::Buy(_))),
        };
        let rival = open.moves.iter().find(is_given_up).cloned();
        (played, rival)
    }

    fn mistake(position: &Position, _: &Candidate<Move>) -> f64 {
        if matches!(position, Position::Layout(..)) { 20.0 } else { 3.0 }
    }

    fn evaluation(position: &Position, played: &Candidate<Move>, _: &Analysis<Move>) -> f64 {
        match position {
            Position::Shop(set, sight) | Position::Layout(set, sight) => hindsight::standing(set, sight).round().into(),
            Position::Draft(_) => played.score,
        }
    }

    fn describe_evaluation(_: &Position) -> Message {
        msg!("autochess-strength-percent-lobbys")
    }

    /// Many choices do no harm, and still leave the point untouched.
    fn misses_the_point(play: &Move, score: f64, better_score: f64) -> bool {
        matches!(play, Move::Act(_)) && score < better_score / 2.0
    }

    fn hints(_: &Position, play: &Move) -> [Message; 2] {
        if let Move::Pick(unit) = play {
            let unit = &Draft::roster().units()[*unit];
            let traits = Message::list(Separator::Or, &unit.traits);
            return [msg!("autochess-look-for-traits", traits), msg!("autochess-it-costs-cost-gold", cost = unit.cost)];
        }
        let place = match play.first_action() {
            Some(Action::Buy(_)) => msg!("autochess-something-shop-worth"),
            Some(Action::Sell(_)) => msg!("autochess-hold-unit-spare"),
            Some(Action::Level | Action::Roll) => msg!("autochess-spend-gold-but"),
            Some(Action::Ready) => msg!("autochess-gold-kept-earns"),
            _ => msg!("autochess-it-costs-nothing"),
        };
        [msg!("autochess-look-what-hold"), place]
    }

    fn move_to_json(play: &Move) -> Value {
        json!(play)
    }

    fn make_puzzle(rank: usize, dice: &mut Dice) -> Option<(Position, Goal)> {
        puzzles::attempt(rank, dice)
    }

    fn scene(json: &Value) -> Result<Position, Message> {
        scene::Scene::deserialize(json).map_err(Message::verbatim)?.position()
    }

    fn attempt(position: &Position, goal: Goal, play: &Move) -> Option<(Position, Goal, bool)> {
        let (after, _) = Self::after(position, play)?;
        let is_met = goal.is_met(&after);
        Some((after, goal, is_met))
    }

    fn solve(position: &Position, goal: Goal) -> Outlook<Move> {
        let most = if let Position::Draft(draft) = position { draft.picks.into() } else { SHOP_MOVES };
        solver::solve::<Self>(
            |position| Self::legal_moves(position).into_iter().map(|(play, _)| play).collect(),
            position,
            goal,
            most,
        )
    }

    fn describe_goal(start: &Position, goal: Goal) -> Message {
        let task = match goal {
            Goal::Power(tenths) => msg!("autochess-reach-power", power = tenths as f64 / 10.0),
            Goal::Stars(stars) => msg!("autochess-make-unit-stars", stars),
            Goal::Gold(gold) => msg!("autochess-hold-gold", gold),
        };
        if let Position::Draft(draft) = start { msg!("autochess-more-units", task, picks = draft.picks) } else { task }
    }

    fn describe_puzzle(position: &Position, _: Goal, outlook: &Outlook<()>, _: Option<u32>) -> Option<Message> {
        let (Position::Draft(draft), Outlook::Failed) = (position, outlook) else { return None };
        Some(msg!("autochess-team-power-only", power = draft.worth().power()))
    }
}
