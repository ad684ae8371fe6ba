//! A few capsules played on from a bottle, with no buttons.

use super::expectimax::Expectimax;
use super::landings::Landing;
use super::level::Effort;
use super::position::{Judge, Position};
use super::{Level, Question};
use crate::capsules::{Odds, Setup};
use crate::insight::{Progress, Untraced};

/// The share of its nodes that `master` gets here, in percent.
const MASTERS_EFFORT: u16 = 10;

/// Where a level puts the first capsule of the queue, alone. `None` if it has no room.
pub(in crate::capsules) fn choose(level: Level, setup: &Setup) -> Option<Landing> {
    let mut question = Question::new(level, setup.clone());
    question.effort = if level == Level::Master { MASTERS_EFFORT } else { question.effort };
    let judge = Judge::new(&question);
    let start = Position::new(setup.bottle, &judge);
    let landings: Vec<Landing> = start.landings(&judge).of(*setup.queue.first()?).collect();
    let roots: Vec<Position> = landings.iter().map(|landing| start.after(*landing, None, &judge)).collect();
    let mut search =
        Expectimax::new(&roots, setup.queue.get(1).copied(), Odds::default(), Effort::of(&question), &mut Untraced);
    while search.advance(&judge, &mut Untraced) != Progress::Done {}
    search.verdicts().first().map(|best| landings[best.root])
}
