//! What a whole game teaches: the ideas that cost most, one thing done well, and what decided it.

use std::collections::BTreeMap;

use super::{Grade, Verdict};
use crate::game::{Coached, Idea, TurnOf, Unit};
use crate::locale::{Message, Separator, msg};

/// The takeaways of a review, besides what decided it.
const SHOWN: usize = 3;

/// One idea, over a whole game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Takeaway {
    /// What to learn, or to keep doing.
    pub idea: Idea,
    /// Whether it is a fault, rather than something done well.
    pub is_fault: bool,
    /// The places of the moves that show it, the clearest first.
    pub moves: Vec<usize>,
    /// Of those moves together.
    pub cost: f64,
    /// Of the cost.
    pub unit: Unit,
}

impl Takeaway {
    /// "3 times · cost 41 points of win chance".
    pub fn summary(&self) -> Message {
        let cost = self.is_fault.then(|| msg!("takeaway-cost", cost = self.unit.amount(self.cost)));
        Message::list(Separator::Dot, [Some(msg!("takeaway-times", times = self.moves.len())), cost])
    }
}

/// Every fault of a game, or everything done well, the weightiest first.
fn gather<Move>(verdicts: &[Option<Verdict<Move>>], is_fault: bool) -> Vec<Takeaway> {
    let mut by_idea: BTreeMap<&Idea, Vec<(usize, &Verdict<Move>)>> = BTreeMap::new();
    for (place, verdict) in verdicts.iter().enumerate().filter_map(|(place, verdict)| Some((place, verdict.as_ref()?)))
    {
        let idea = if is_fault { verdict.fault() } else { verdict.merit().filter(|_| verdict.grade.is_some()) };
        idea.into_iter().for_each(|idea| by_idea.entry(idea).or_default().push((place, verdict)));
    }
    // A good move counts for what an arbitrary one would have lost.
    let weight = |verdict: &Verdict<Move>| if is_fault { verdict.cost } else { verdict.stake };
    let takeaway = |(idea, mut moves): (&Idea, Vec<(usize, &Verdict<Move>)>)| {
        moves.sort_by(|a, b| weight(b.1).total_cmp(&weight(a.1)));
        let (cost, unit) = (moves.iter().map(|(_, verdict)| verdict.cost).sum(), moves[0].1.unit);
        let sum: f64 = moves.iter().map(|(_, verdict)| weight(verdict)).sum();
        (
            sum,
            Takeaway {
                idea: idea.clone(),
                is_fault,
                moves: moves.iter().map(|(place, _)| *place).collect(),
                cost,
                unit,
            },
        )
    };
    let mut all: Vec<(f64, Takeaway)> = by_idea.into_iter().map(takeaway).collect();
    all.sort_by(|a, b| b.0.total_cmp(&a.0));
    all.into_iter().map(|(_, takeaway)| takeaway).collect()
}

/// Every fault that a game's moves show, the costliest first. A move that is not graded is `None`.
pub fn faults<Move>(verdicts: &[Option<Verdict<Move>>]) -> Vec<Takeaway> {
    gather(verdicts, true)
}

/// Up to three: the two faults that cost most, and one thing done well. If either kind runs short, the other fills in.
pub fn takeaways<Move>(verdicts: &[Option<Verdict<Move>>]) -> Vec<Takeaway> {
    let (mut all, merits) = (faults(verdicts), gather(verdicts, false));
    all.truncate(SHOWN - merits.len().min(1));
    all.extend(merits);
    all.truncate(SHOWN);
    all
}

/// The moment that did most to decide a game.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TurningPoint {
    /// The place of its move.
    pub at: usize,
    /// What happened there.
    pub sentence: Message,
}

/// In a match, the largest swing of the last round towards its [`result`](super::result). Alone or unfinished, the costliest slip.
pub fn turning_point<G: Coached, Move>(
    turns: &[TurnOf<G>],
    verdicts: &[Option<Verdict<Move>>],
    result: Option<f64>,
) -> Option<TurningPoint> {
    let graded = || verdicts.iter().enumerate().filter_map(|(at, verdict)| Some((at, verdict.as_ref()?)));
    let blame = |verdict: &Verdict<Move>| msg!("takeaway-your-move", effect = verdict.played.effect);
    let has_won = result.filter(|share| *share != 0.5).map(|share| share > 0.5);
    let Some(has_won) = has_won.filter(|_| graded().any(|(_, verdict)| verdict.win_chance.is_some())) else {
        let (at, worst) =
            graded().filter(|(_, verdict)| verdict.is_slip()).max_by(|a, b| a.1.cost.total_cmp(&b.1.cost))?;
        let sentence =
            msg!("takeaway-costliest", number = at + 1, what = blame(worst), cost = worst.unit.amount(worst.cost));
        return Some(TurningPoint { at, sentence });
    };
    let chance = |at: usize| verdicts.get(at).map_or(Some(f64::from(has_won)), |verdict| verdict.as_ref()?.win_chance);
    let last_round = (0..turns.len()).filter(|at| Some(turns[*at].round) == turns.last().map(|last| last.round));
    let swings = last_round.filter_map(|at| Some((at, chance(at)?, chance(at + 1)?)));
    let swing = |(_, from, to): &(usize, f64, f64)| if has_won { to - from } else { from - to };
    let (at, from, to) = swings.max_by(|a, b| swing(a).total_cmp(&swing(b)))?;
    let verdict = verdicts[at].as_ref()?;
    let what =
        match G::turning_point(&turns[at].position, &turns[at].play, turns.get(at + 1).map(|next| &next.position)) {
            _ if !has_won && verdict.grade >= Some(Grade::Mistake) && verdict.fault().is_some() => blame(verdict),
            None if has_won && verdict.merit().is_some() => blame(verdict),
            event => event.unwrap_or_default(),
        };
    let round = turns[at].round + 1;
    let swing = msg!("takeaway-swing", round, number = at + 1, from = 100.0 * from, to = 100.0 * to);
    Some(TurningPoint { at, sentence: Message::list(Separator::Sentence, [swing, what]) })
}
