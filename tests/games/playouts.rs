//! The coach's slips in the tower and in auto chess, held against whole games that `normal` plays out.

use glassbox::autochess::ai::{Bot, Level, moves_to, play_out, play_turns};
use glassbox::autochess::coach::{Move, Position};
use glassbox::autochess::play::{Action, Game};
use glassbox::coach::{Grade, Verdict, judge};
use glassbox::game::Coached;
use glassbox::tower;
use rayon::prelude::*;

/// What the coach said that a slip cost, and what the better move then gained, in points of chance.
#[derive(Clone, Copy)]
pub struct Slip {
    pub claimed: f64,
    pub gain: f64,
}

/// The mean claim, the mean gain, and two standard errors of that.
pub fn means(slips: &[Slip]) -> [f64; 3] {
    let mean = |of: &dyn Fn(&Slip) -> f64| slips.iter().map(of).sum::<f64>() / slips.len() as f64;
    let gain = mean(&|slip| slip.gain);
    [mean(&|slip| slip.claimed), gain, 2.0 * (mean(&|slip| (slip.gain - gain).powi(2)) / slips.len() as f64).sqrt()]
}

fn is_mistake<Move>(verdict: &Verdict<Move>) -> bool {
    verdict.grade >= Some(Grade::Mistake)
}

/// Whether the player who makes this pull outlasts the other.
fn outlasts(position: &tower::ai::Question, pull: tower::Place, seed: u64) -> bool {
    let Some((mut after, _)) = tower::play::Game::after(position, &pull) else { return false };
    (after.level, after.seed) = (Level::Normal, seed.wrapping_mul(31) + 1);
    tower::ai::analyze(&after).moves.first().is_none_or(|reply| !outlasts(&after, reply.action.pull, after.seed))
}

/// The mistakes of `greedy` in a game for two.
pub fn tower(seed: u64, playouts: u64) -> Vec<Slip> {
    let slip = |turn: glassbox::coach::AnyTurn| {
        let position = <tower::play::Game as glassbox::games::Listed>::own_position(&turn.position)?;
        let pull = <tower::play::Game as glassbox::games::Listed>::own_move(&turn.play)?;
        let verdict = judge::<tower::play::Game>(position, pull).filter(is_mistake)?;
        let wins = |pull| (0..playouts).filter(|run| outlasts(position, pull, seed << 20 | run)).count() as f64;
        Some(Slip {
            claimed: verdict.cost,
            gain: 100.0 * (wins(verdict.better?.action) - wins(*pull)) / playouts as f64,
        })
    };
    super::tower(Level::Greedy, seed, 10).turns(0).unwrap().into_par_iter().filter_map(slip).collect()
}

/// 100 if the first seat ends in the top four after this move, with `normal` in every seat.
fn top_four(game: &Game, play: &Move) -> f64 {
    let mut game = game.clone();
    let actions = match play {
        Move::Act(actions) => actions.clone(),
        Move::Stand(lineup) => [moves_to(game.set(), &game.players()[0], lineup), vec![Action::Ready]].concat(),
        _ => unreachable!(),
    };
    actions.into_iter().for_each(|action| game.act(0, action).unwrap());
    play_out(&mut game, &[Bot::new(Level::Normal); 8]);
    if game.players()[0].place.unwrap() <= 4 { 100.0 } else { 0.0 }
}

/// The mistakes of `easy` among seven of `normal`, in its choices or else in its layouts. A match has one deal, so each is played out once.
pub fn auto_chess(seed: u64, of_layouts: bool) -> Vec<Slip> {
    let (mut game, mut found) = (Game::new(Default::default(), seed), Vec::new());
    while game.players()[0].place.is_none() {
        while !game.players()[0].is_ready {
            for action in Bot::new(Level::Easy).think(game.set(), &game.sight(0)) {
                let (set, sight) = (game.set().clone(), Box::new(game.sight(0)));
                let turn = match action {
                    Action::Ready if of_layouts && game.round().creeps.is_none() => {
                        Some((Move::Stand(Box::new(sight.own.board)), Position::Layout(set, sight)))
                    }
                    Action::Move(..) | Action::Equip(..) | Action::Lock => None,
                    _ => (!of_layouts).then(|| (Move::Act(vec![action]), Position::Shop(set, sight))),
                };
                let verdict = turn.and_then(|(play, position)| judge::<Game>(&position, &play)).filter(is_mistake);
                found.extend(verdict.map(|verdict| (game.clone(), verdict)));
                game.act(0, action).unwrap();
            }
        }
        play_turns(&mut game, &[Bot::new(Level::Normal); 8]);
        game.fight();
    }
    let slip = |(game, verdict): (Game, Verdict<Move>)| Slip {
        claimed: verdict.cost,
        gain: top_four(&game, &verdict.better.unwrap().action) - top_four(&game, &verdict.played.action),
    };
    found.into_par_iter().map(slip).collect()
}
