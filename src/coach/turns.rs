//! A record as the turns of one player.

use super::{Play, Position};
use crate::autochess::play::Action;
use crate::controls::Buttons;
use crate::falling::{FallingGame, Phase, Player};
use crate::insight::{Level, Search};
use crate::pairs::Placement;
use crate::pairs::ai::Goal;
use crate::record::{AnyRecord, InputLog, Record, RecordError};
use crate::{autochess, capsules, pairs, tower};

/// One decision in a recorded game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Turn {
    /// Where a replay shows it: a tick in the falling games, a turn of the tower, or a round of auto chess, from 0.
    pub moment: u32,
    /// What the player knew.
    pub position: Position,
    /// What the player did.
    pub play: Play,
}

/// The turns of the player in `seat`. A seat that the game lacks has none.
pub fn turns(record: &AnyRecord, seat: usize) -> Result<Vec<Turn>, RecordError> {
    record.check()?;
    match record {
        _ if seat >= record.players().len() => Ok(Vec::new()),
        AnyRecord::Pairs(record) => {
            let goal = if record.players.len() > 1 { Goal::Versus } else { Goal::Chain };
            // A move is judged on what was on screen when it was made.
            let master = pairs::ai::Bot::new(Level::Master, goal).forgetful();
            falling::<pairs::play::Game, _>(
                record,
                seat,
                (master, |sight| sight.piece.is_some()),
                |asked, before, _, game| {
                    let after = game.boards()[seat].field();
                    let leads_there = |placement: &Placement| {
                        let mut field = before.field;
                        field.place(before.queue[0], *placement);
                        field == *after
                    };
                    let has_locked = game.boards()[seat].steering().is_none();
                    let placement = has_locked.then(|| before.field.placements().find(leads_there))??;
                    Some((Position::Pairs(Box::new(asked.clone())), Play::Pair(placement)))
                },
            )
        }
        AnyRecord::Capsules(record) => {
            let master = capsules::ai::Bot::new(Level::Master);
            falling::<capsules::play::Game, _>(
                record,
                seat,
                (master, |sight| sight.steering.is_some()),
                |asked, before, held, _| {
                    let lock = before.steering?.tick(held, &before.bottle)?;
                    Some((Position::Capsules(Box::new(asked.clone())), Play::Capsule(lock)))
                },
            )
        }
        AnyRecord::Tower(record) => {
            let game = tower::play::Game::replay(record)?;
            let own = game.turns().iter().enumerate().skip(seat).step_by(record.players.len());
            let turn = |(number, turn): (usize, &tower::play::Turn)| {
                let position = Position::Tower(game.rewound(number).question(Level::Master));
                Some(Turn { moment: number as u32, position, play: Play::Pull(turn.pull?) })
            };
            Ok(own.filter_map(turn).collect())
        }
        AnyRecord::AutoChess(record) => Ok(auto_chess(&autochess::play::Game::replay(record)?, seat)),
    }
}

/// `master` looks over the player's shoulder, so that each move is judged on what it would itself have asked.
/// `locked` is given the sight before a tick, the buttons, and the game after it, and gives the move if a piece locked.
fn falling<G: FallingGame, P: Player<G>>(
    record: &Record<G::Rules>,
    seat: usize,
    (mut master, has_piece): (P, fn(&G::Sight) -> bool),
    locked: impl Fn(&<P::Search as Search>::Question, &G::Sight, Buttons, &G) -> Option<(Position, Play)>,
) -> Result<Vec<Turn>, RecordError> {
    let mut game =
        G::under(record.rules_version, record.settings.clone(), record.seed).map_err(RecordError::Damaged)?;
    let mut inputs: Vec<_> = record.inputs.iter().map(InputLog::playback).collect();
    let (mut turns, mut asked, mut spawned, mut events) = (Vec::new(), None, None, Vec::new());
    for tick in 0..G::length(&record.end) {
        let buttons = [0, 1].map(|seat| inputs.get_mut(seat).and_then(Iterator::next).unwrap_or_default());
        let (before, is_live) = (game.sight(seat), game.phase() == Phase::Playing);
        asked = master.question(&before).or(asked);
        master.buttons(&before);
        spawned = spawned.or(Some(tick)).filter(|_| is_live && has_piece(&before));
        game.tick(buttons, &mut events);
        events.clear();
        let turn = |(moment, asked)| {
            locked(asked, &before, buttons[seat], &game).map(|(position, play)| Turn { moment, position, play })
        };
        turns.extend(spawned.zip(asked.as_ref()).and_then(turn));
    }
    Ok(turns)
}

/// Moves and items cost nothing and can be undone, so they are judged by where they leave the team.
fn auto_chess(whole: &autochess::play::Game, seat: usize) -> Vec<Turn> {
    let (mut game, mut turns) = (whole.rewound(0), Vec::<Turn>::new());
    for (moment, round) in (0..).zip(whole.log()) {
        let mut last = None;
        for &(actor, action) in round {
            let before = (actor == seat).then(|| game.sight(seat));
            let (Ok(()), Some(mut sight)) = (game.act(actor, action), before) else { continue };
            if action == Action::Ready {
                // The bench has filled the board's free places.
                sight.own = autochess::play::Player { is_ready: false, ..game.players()[seat].clone() };
            }
            let position = Position::Shop(game.set().clone(), Box::new(sight));
            match (last.replace(action), action, turns.last_mut().map(|turn| &mut turn.play)) {
                (Some(Action::Level), Action::Level, Some(Play::Act(actions))) => actions.push(action),
                (_, Action::Move(..) | Action::Equip(..) | Action::Lock, _) => {}
                _ => turns.push(Turn { moment, position, play: Play::Act(vec![action]) }),
            }
            let board = game.players()[seat].board;
            if action == Action::Ready && game.round().creeps.is_none() && !board.is_empty() {
                let position = Position::Layout(game.set().clone(), Box::new(game.sight(seat)));
                turns.push(Turn { moment, position, play: Play::Stand(Box::new(board)) });
            }
        }
        game.fight();
    }
    turns
}
