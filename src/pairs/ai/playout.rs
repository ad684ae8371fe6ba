//! A few pairs played on from a position, with no buttons or ticks, and how the networks say that the player then stands.

use super::level::{Effort, Pace};
use super::lookahead::Lookahead;
use super::networks::{KNOWN_PAIRS, foreseen_chance, links_to_come};
use super::{Level, Question};
use crate::dice::Dice;
use crate::insight::{Progress, Untraced};
use crate::pairs::play::{MOST_AT_ONCE, Rival, TICKS_PER_LINK, Threat};
use crate::pairs::queue::palette;
use crate::pairs::{Cell, Chain, Pair, Placement, WIDTH};

/// The share of its nodes that `master` gets here, in percent.
const MASTERS_EFFORT: u16 = 5;

/// Deals pairs until so many are in sight.
pub(super) fn top_up(question: &mut Question, pairs: usize, dice: &mut Dice) {
    let colours = palette(question.field.grid(), &question.queue, question.colours);
    while question.queue.len() < pairs {
        let [axis, partner] = [(); 2].map(|()| colours[dice.below(colours.len())]);
        question.queue.push(Pair { axis, partner });
    }
}

/// The move of the question's level. `None` if the game is over.
pub(super) fn choose(question: &Question) -> Option<Placement> {
    let mut search = Lookahead::new(question.clone(), Effort::of(question)?);
    while search.advance(&mut Untraced) != Progress::Done {}
    match question.is_contested() {
        true => search.report().moves.first().map(|best| best.action.placement),
        false => search.best_builder().map(|root| root.action.placement),
    }
}

/// Plays the pair in hand, which the question must have.
pub(super) fn place(question: &mut Question, placement: Placement) -> Chain {
    question.field.place(question.queue.remove(0), placement);
    question.pairs_left = question.pairs_left.map(|left| left.saturating_sub(1));
    question.field.resolve()
}

fn asked_of(level: Level, question: &Question) -> Question {
    let effort = if level == Level::Master { MASTERS_EFFORT } else { question.effort };
    Question { level, effort, ..question.clone() }
}

/// The links of the best chain from `first` on, alone, with `level` playing so many more pairs.
pub(in crate::pairs) fn build_on(
    question: &Question,
    first: Placement,
    (level, pairs): (Level, usize),
    dice: &mut Dice,
) -> f64 {
    let question = &mut asked_of(level, question);
    let mut best = place(question, first).links;
    for _ in 0..pairs {
        top_up(question, KNOWN_PAIRS + 1, dice);
        let Some(placement) = choose(question) else { break };
        best = best.max(place(question, placement).links);
    }
    top_up(question, KNOWN_PAIRS, dice);
    links_to_come(question).max(best.into())
}

/// One side of a match.
struct Side {
    question: Question,
    /// The tick at which its next pair appears.
    clock: i32,
    /// The tick at which the other side's last chain ends, and so lets nuisance fall.
    storm: i32,
    dice: Dice,
}

impl Side {
    fn ticks_per_pair(&self) -> i32 {
        Pace::of(self.question.level).ticks_per_pair(self.question.field.grid().occupied().len()) as i32
    }

    /// Brings its question up to date, with so many pairs in sight.
    fn look(&mut self, other: &mut Self, pairs: usize) {
        top_up(&mut self.question, pairs, &mut self.dice);
        top_up(&mut other.question, KNOWN_PAIRS, &mut other.dice);
        let Question { field, queue, all_clear, threat, .. } = &other.question;
        let (queue, busy) = ([queue[0], queue[1]], other.clock - self.clock);
        self.question.rival =
            Some(Rival { field: *field, queue, all_clear: *all_clear, incoming: threat.nuisance, busy });
        self.question.threat.spare_pairs = ((self.storm - self.clock).max(0) / self.ticks_per_pair()) as u32;
    }

    /// Plays a pair, and takes the nuisance that is due. What makes no whole row falls on columns that chance picks.
    fn play(&mut self, other: &mut Self, placement: Placement) {
        self.clock += self.ticks_per_pair();
        let (chain, own) = (place(&mut self.question, placement), &mut self.question);
        let (attack, coming) = (own.nuisance_for(chain.score), own.threat.nuisance);
        own.all_clear = if chain.links > 0 { own.field.is_empty() } else { own.all_clear };
        self.clock += (chain.links * TICKS_PER_LINK) as i32;
        if attack > coming {
            (other.question.threat.nuisance, other.storm) =
                (other.question.threat.nuisance + attack - coming, self.clock);
        }
        let coming = coming.saturating_sub(attack);
        let due = if self.clock >= self.storm { coming } else { std::mem::take(&mut own.due).saturating_sub(attack) };
        let falling = due.min(MOST_AT_ONCE).min(coming);
        let first = self.dice.clone().below(WIDTH);
        (0..falling as usize).for_each(|number| _ = own.field.stack((first + number) % WIDTH, Cell::Nuisance));
        (own.threat, own.due) = (Threat { nuisance: coming - falling, spare_pairs: 0 }, 0);
    }
}

/// The chance to win after `first`, with `level` playing so many more pairs, and the other side's meanwhile. `None` unless it is a match.
pub(in crate::pairs) fn fight_on(
    question: &Question,
    first: Placement,
    (level, pairs): (Level, usize),
    dice: &mut Dice,
) -> Option<f64> {
    let busy = question.rival?.busy;
    let mut side = |question: &Question, clock: i32, storm: i32| Side {
        question: asked_of(level, question),
        clock,
        storm,
        dice: Dice::new(dice.seed()),
    };
    let own = &mut side(question, 0, if question.threat.spare_pairs > 0 { busy } else { 0 });
    let other = &mut side(&question.as_the_rival()?, busy, 0);
    own.play(other, first);
    let mut left = pairs;
    while left > 0 && !own.question.field.is_dead() && !other.question.field.is_dead() {
        let is_own = own.clock <= other.clock;
        let (mover, waiter) = if is_own { (&mut *own, &mut *other) } else { (&mut *other, &mut *own) };
        mover.look(waiter, KNOWN_PAIRS + 1);
        mover.play(waiter, choose(&mover.question)?);
        left -= usize::from(is_own);
    }
    own.look(other, KNOWN_PAIRS);
    foreseen_chance(&own.question)
}
