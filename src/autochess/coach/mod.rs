//! Auto chess as decisions: the choices of a turn, a layout and a draft; what each costs; and puzzles.

mod drills;
mod ideas;
mod position;
mod puzzles;
mod scene;
mod turns;

pub use ideas::{BENCH, BOARD, SHOP, mark};
pub use position::{Draft, Goal, Move, Position};

use serde::Deserialize;
use serde_json::{Value, json};

use super::ai::{self, Level, hindsight, network};

use super::lineup::Lineup;
use super::play::{Action, Game};
use crate::dice::Dice;
use crate::game::{
    Account, Coached, Drill, Explanation, Forecast, Outlook, Ranking, Record, RecordError, Scale, Turn, Unit, Worth,
    solver,
};
use crate::insight::{Analysis, TermInfo};
use crate::learn::BuiltIn;
use crate::locale::{Key, Message, ToMessage, msg};

use ideas::Reading;

/// A turn has no end of its own, so a puzzle's solver stops after this many choices.
const SHOP_MOVES: usize = 3;

impl Coached for Game {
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

    /// Layouts are too many to list, so the one that there is stands for them all. A turn lists those that its adviser weighs.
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
            Position::Layout(_, sight) => vec![(Move::Stand(Box::new(sight.own.board)), msg!("autochess-the-layout"))],
            Position::Draft(draft) => {
                let pick = |unit: usize| (Move::Pick(unit), Draft::roster().unit_title(unit));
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
        Box::new(match position {
            Position::Shop(set, sight) => hindsight::choices(set, sight, level).map(|choice| Move::Act(choice.actions)),
            _ => Analysis::new(Vec::new(), 0, 0),
        })
    }

    fn glossary(_: &Position, level: Level) -> &'static [TermInfo] {
        ai::glossary(level)
    }

    fn scale(_: &Position) -> Scale {
        Scale { unit: Unit::TopHalf, mistake: 1.5, noise: 0.15, playouts: 0 }
    }

    /// The network gives the chance with the best choice, and the others stand under that by what they give up.
    fn worths(position: &Position, played: &Move, _: Level) -> Vec<Worth<Move>> {
        let gains: Vec<(Move, f64)> = match (position, played) {
            (Position::Shop(set, sight), Move::Act(actions)) => hindsight::choice_gains(set, sight, actions)
                .into_iter()
                .map(|(actions, gain)| (Move::Act(actions), gain))
                .collect(),
            (Position::Layout(set, sight), Move::Stand(lineup)) => {
                let (stake, layouts) =
                    (hindsight::fight_stake(set, sight), hindsight::layouts(set, sight, lineup).into_iter());
                layouts.map(|(lineup, share)| (Move::Stand(Box::new(lineup)), stake * f64::from(share))).collect()
            }
            _ => Vec::new(),
        };
        let best = gains.iter().fold(f64::MIN, |best, (_, gain)| best.max(*gain));
        let chance = Self::forecast(position).map_or(0.0, |forecast| 100.0 * forecast.win_chance);
        gains
            .into_iter()
            .map(|(play, gain)| Worth { play, value: (chance + gain - best).max(0.0), loses: false })
            .collect()
    }

    /// Choices that leave the others open are all as good, so the coach shows the one that the adviser ranks first, or saving.
    fn keeps_to_plan(position: &Position, play: &Move) -> u32 {
        let Position::Shop(set, sight) = position else { return 0 };
        let ranked = hindsight::choices(set, sight, Level::Master).moves;
        ranked.iter().rev().position(|choice| Move::Act(choice.action.actions.clone()) == *play).unwrap_or(0) as u32
    }

    fn name(position: &Position, play: &Move) -> Message {
        match (position, play) {
            (Position::Shop(set, sight), Move::Act(actions)) => Reading::new(set, sight, actions).name(),
            (Position::Layout(_, sight), Move::Stand(lineup)) if **lineup == sight.own.board => {
                msg!("autochess-the-layout")
            }
            (_, Move::Pick(unit)) => {
                (*unit < Draft::roster().units().len()).then(|| Draft::roster().unit_title(*unit)).to_message()
            }
            _ => msg!("autochess-another-layout"),
        }
    }

    fn explain(position: &Position, play: &Move, better: Option<&Move>) -> Explanation<Move> {
        let plain = |play: &Move| match (position, play) {
            (Position::Shop(set, sight), Move::Act(actions)) => Reading::new(set, sight, actions).plain(),
            (Position::Layout(set, sight), Move::Stand(lineup)) => Account::new(msg!(
                "autochess-win-share-simulated",
                percent = (100.0 * hindsight::wins(set, sight, lineup)).round()
            )),
            _ => {
                let after = if let Some((Position::Draft(draft), _)) = Self::after(position, play) {
                    draft.worth().power()
                } else {
                    0.0
                };
                Account::new(msg!("autochess-brings-power", power = after))
            }
        };
        let found = match (position, play, better) {
            (Position::Shop(set, sight), Move::Act(own), None) => ideas::merit(&Reading::new(set, sight, own)),
            (Position::Shop(set, sight), Move::Act(own), Some(Move::Act(other))) => {
                ideas::fault(&Reading::new(set, sight, own), &Reading::new(set, sight, other))
            }
            (Position::Layout(set, _), Move::Stand(own), Some(Move::Stand(other))) => ideas::misplaced(set, own, other),
            _ => None,
        };
        found.unwrap_or_else(|| Explanation::plain(plain(play), better.map(plain)))
    }

    fn turning_point(position: &Position, _: &Move, next: Option<&Position>) -> Option<Message> {
        let Some(next) = next else { return Some(msg!("autochess-last-fight")) };
        let (Position::Layout(_, before) | Position::Shop(_, before), Position::Shop(_, after)) = (position, next)
        else {
            return None;
        };
        let (lost, health) = (before.own.health - after.own.health, after.own.health);
        (after.round > before.round).then(|| msg!("autochess-fight-went", lost, health))
    }

    fn hints(position: &Position, play: &Move) -> [Message; 2] {
        if let (Position::Draft(draft), Move::Pick(unit)) = (position, play) {
            return puzzles::hints(draft, *unit);
        }
        if let Move::Stand(_) = play {
            return [msg!("autochess-tough-in-front"), msg!("autochess-move-as-a-group")];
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

    fn theme(position: &Position, line: &[Move]) -> Message {
        let end = line.iter().fold(position.clone(), |at, play| Self::after(&at, play).map_or(at, |(after, _)| after));
        let (Position::Draft(before), Position::Draft(after)) = (position, &end) else { return Message::default() };
        let count = |draft: &Draft, name: &String| {
            draft.team.iter().filter(|unit| Draft::roster().units()[*unit].traits.contains(name)).count()
        };
        let names = (after.team - before.team).iter().flat_map(|unit| &Draft::roster().units()[unit].traits);
        match names.map(|name| count(after, name)).filter(|units| *units > 1).collect::<Vec<_>>()[..] {
            ref counts if counts.iter().any(|units| *units > 3) => msg!("autochess-theme-deep"),
            ref counts if counts.len() > line.len() => msg!("autochess-theme-double"),
            _ => msg!("autochess-theme-trait"),
        }
    }

    const DRILLS: &'static [Drill<Self>] = drills::DRILLS;

    fn scene(json: &Value) -> Result<Position, Message> {
        scene::Scene::deserialize(json).map_err(Message::verbatim)?.position()
    }

    fn attempt(position: &Position, goal: Goal, play: &Move) -> Option<(Position, Goal, bool)> {
        if let (Position::Layout(set, sight), Move::Stand(lineup)) = (position, play) {
            let mut sight = sight.clone();
            sight.own.board = **lineup;
            // A layout has one try.
            return Some(Position::Layout(set.clone(), sight))
                .filter(|after| goal.is_met(after))
                .map(|after| (after, goal, true));
        }
        let (after, _) = Self::after(position, play)?;
        let is_met = goal.is_met(&after);
        Some((after, goal, is_met))
    }

    fn solve(position: &Position, goal: Goal) -> Outlook<Move> {
        if let (Position::Layout(set, sight), Goal::Guarded) = (position, goal) {
            return Outlook::Line(vec![Move::Stand(Box::new(Lineup::arranged(set, &sight.own.board.team())))]);
        }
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
            Goal::Merged(_) => msg!("autochess-goal-merged"),
            Goal::Full => msg!("autochess-goal-full"),
            Goal::Armed => msg!("autochess-goal-armed"),
            Goal::Guarded => msg!("autochess-goal-guarded"),
        };
        if let Position::Draft(draft) = start { msg!("autochess-more-units", task, picks = draft.picks) } else { task }
    }

    fn describe_puzzle(position: &Position, _: Goal, outlook: &Outlook<()>, _: Option<u32>) -> Option<Message> {
        let (Position::Draft(draft), Outlook::Failed) = (position, outlook) else { return None };
        Some(msg!("autochess-team-power-only", power = draft.worth().power()))
    }
}
