//! The drills of auto chess. Each takes a player from a match, and leaves one thing for it to do.

use super::{Goal, Position, puzzles};
use crate::autochess::ai::{Bot, Level, play_turns};
use crate::autochess::hex::HALF;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::play::{Game, SEATS, Sight};
use crate::autochess::set::Set;
use crate::game::{Dice, Drill, Task};
use crate::locale::Key;

type Dealt = Option<Task<Game>>;

pub(super) const DRILLS: &[Drill<Game>] = &[
    Drill {
        title: Key("drill-autochess-slots"),
        faults: &[Key("idea-empty-slot"), Key("idea-benched-unit")],
        deal: slots,
    },
    Drill { title: Key("drill-autochess-stars"), faults: &[Key("idea-passed-star")], deal: stars },
    Drill { title: Key("drill-autochess-interest"), faults: &[Key("idea-missed-interest")], deal: interest },
    Drill { title: Key("drill-autochess-traits"), faults: &[], deal: |dice| puzzles::attempt(dice.below(2), dice) },
    Drill { title: Key("drill-autochess-items"), faults: &[Key("idea-unused-item")], deal: items },
    Drill {
        title: Key("drill-autochess-places"),
        faults: &[Key("idea-exposed-carry"), Key("idea-hid-tank")],
        deal: places,
    },
];

/// Someone who has done all that there was to do in a round from the fifth to the tenth, before a fresh shop.
fn player(dice: &mut Dice) -> (Set, Sight) {
    let (set, bots) = (Set::default(), [Bot::new(Level::Greedy); SEATS]);
    let mut game = Game::new(set.clone(), dice.seed());
    for _ in 0..4 + dice.below(6) {
        play_turns(&mut game, &bots);
        game.fight();
    }
    let seat = dice.below(SEATS);
    let shop = game.sight(seat).own.shop;
    play_turns(&mut game, &bots);
    let mut sight = game.sight(seat);
    (sight.own.shop, sight.own.is_ready) = (shop, false);
    (set, sight)
}

fn shop(set: Set, sight: Sight, goal: Goal) -> Dealt {
    let position = Position::Shop(set, Box::new(sight));
    (!goal.is_met(&position)).then_some((position, goal))
}

fn slots(dice: &mut Dice) -> Dealt {
    let (set, mut sight) = player(dice);
    sight.own.level += 1;
    shop(set, sight, Goal::Full)
}

/// The gold pays for one unit, so the wrong one costs the star.
fn stars(dice: &mut Dice) -> Dealt {
    let (set, mut sight) = player(dice);
    let pairs: Vec<u8> =
        sight.own.pieces().map(|(_, piece)| piece.kind).filter(|kind| sight.own.copies(*kind) == 2).collect();
    let kind = dice.pick(&pairs)?;
    let others = sight.own.shop.map(|offer| offer.filter(|other| !sight.own.would_merge(*other)));
    (sight.own.shop, sight.own.gold) = (others, set.kind(kind).cost.into());
    sight.own.shop[dice.below(others.len())] = Some(kind);
    shop(set, sight, Goal::Merged(kind))
}

fn interest(dice: &mut Dice) -> Dealt {
    let (set, mut sight) = player(dice);
    let kind =
        dice.pick(&Vec::from_iter(sight.own.shop.into_iter().flatten())).filter(|kind| sight.own.copies(*kind) == 0)?;
    let (spare, ten) = (Piece::new(kind, 1), 10 * (1 + dice.below(4) as u32));
    *sight.own.bench.iter_mut().find(|seat| seat.is_none())? = Some(spare);
    (sight.own.gold, sight.own.shop) =
        (ten - spare.gold(&set), sight.own.shop.map(|offer| offer.filter(|other| *other != kind)));
    shop(set, sight, Goal::Gold(ten))
}

fn items(dice: &mut Dice) -> Dealt {
    let (set, mut sight) = player(dice);
    sight.own.items = vec![dice.pick(&Vec::from_iter(set.components()))?];
    shop(set, sight, Goal::Armed)
}

fn places(dice: &mut Dice) -> Dealt {
    let (set, mut sight) = player(dice);
    let (team, mut hexes) = (sight.own.board.team(), Vec::from_iter(0..HALF));
    dice.shuffle(&mut hexes);
    sight.own.board = Lineup::default();
    team.into_iter().zip(hexes).for_each(|(piece, place)| _ = sight.own.board.put(place, Some(piece)));
    let position = Position::Layout(set, Box::new(sight));
    (!Goal::Guarded.is_met(&position)).then_some((position, Goal::Guarded))
}
