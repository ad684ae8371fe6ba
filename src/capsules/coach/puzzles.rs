//! Puzzles of capsules. Good moves are played on a heap of halves, and what they clear where it lies becomes viruses.

use super::Goal;
use crate::capsules::ai::{Level, Question};
use crate::capsules::play::Game;
use crate::capsules::{Bottle, Capsule, Colour, Lock, Setup, WIDTH};
use crate::dice::Dice;
use crate::game::solver::{is_sharp, takes};

/// For each rank: the capsules, the height of the heap, the fewest viruses, and the rounds of the longest cascade.
const SIZES: [(usize, usize, u32, u32); 5] = [(1, 3, 2, 1), (2, 4, 4, 1), (2, 5, 5, 2), (3, 5, 7, 2), (3, 7, 9, 3)];
/// The moves that are tried for each capsule.
const TRIES: usize = 30;

/// Colours tend to follow their neighbours', so that lines are near.
fn heap(height: usize, dice: &mut Dice) -> Option<Bottle> {
    let mut bottle = Bottle::default();
    for x in 0..WIDTH {
        for y in 0..dice.below(height + 1) {
            let near = [bottle.get(x, y.saturating_sub(1)), bottle.get(x.saturating_sub(1), y)][dice.below(2)].colour();
            let (colour, mut higher) = (near.filter(|_| dice.passes(50)).or(dice.pick(&Colour::ALL))?, bottle);
            higher.put(x, y, colour, false);
            if { higher }.clear_lines() {
                break;
            }
            bottle = higher;
        }
    }
    Some(bottle)
}

/// The bottle after some moves, and the rounds of each. `None` if one of them does not lock there.
fn play(mut bottle: Bottle, line: &[(Capsule, Lock)]) -> Option<(Bottle, Vec<u32>)> {
    let step = |(capsule, lock): &(Capsule, Lock)| {
        bottle.locks(*capsule).contains(lock).then(|| bottle.lock(lock))?;
        Some(bottle.resolve().rounds)
    };
    let rounds = line.iter().map(step).collect::<Option<_>>()?;
    Some((bottle, rounds))
}

/// Of some random moves, the one that clears most.
fn good_move(bottle: &Bottle, tries: usize, dice: &mut Dice) -> Option<(Capsule, Lock)> {
    let capsule = Capsule([dice.pick(&Colour::ALL)?, dice.pick(&Colour::ALL)?]);
    let (locks, left) = (bottle.locks(capsule), |lock: &Lock| {
        let mut after = *bottle;
        after.lock(lock);
        after.resolve();
        after.filled().iter().count()
    });
    Some((capsule, (0..tries).filter_map(|_| dice.pick(&locks)).min_by_key(left)?))
}

pub(super) fn attempt(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
    let (capsules, height, viruses, rounds) = SIZES[rank];
    let (mut bottle, mut line) = (heap(height, dice)?, Vec::new());
    for _ in 0..capsules {
        line.push(good_move(&play(bottle, &line)?.0, TRIES, dice)?);
    }
    let (_, cascades) =
        play(bottle, &line).filter(|(_, cascades)| cascades.iter().any(|cascade| *cascade >= rounds))?;
    let still_works =
        |changed: Bottle| play(changed, &line).is_some_and(|(end, own)| end.viruses() == 0 && own == cascades);
    let places: Vec<_> = bottle.filled().iter().collect();
    for &(x, y) in places.iter().rev() {
        let (mut infected, mut thinned) = (bottle, bottle);
        infected.put(x, y, bottle.get(x, y).colour()?, true);
        thinned.erase(x, y);
        if still_works(infected) {
            bottle = infected;
        } else if !bottle.is_filled(x, y + 1) && dice.passes(60) && still_works(thinned) {
            bottle = thinned;
        }
    }
    let setup = Setup { bottle, queue: line.iter().map(|(capsule, _)| *capsule).collect(), speed: None, placed: 0 };
    let (position, goal) =
        (Some(Question::new(Level::Master, setup)).filter(|_| bottle.viruses() >= viruses)?, Goal::Viruses);
    (is_sharp::<Game>(super::locks, &position, goal, capsules) && takes::<Game>(&position, goal, capsules))
        .then_some((position, goal))
}
