//! A graded move, and the accuracy of many.

use serde::{Deserialize, Serialize};

use crate::game::{Idea, Marks, Unit};
use crate::games::AnyMove;
use crate::insight::Candidate;
use crate::locale::{Message, msg};

/// The loss at which a mistake begins.
pub(super) const MISTAKE: f64 = 10.0;
pub(super) const MOST_LOSS: f64 = 100.0;
/// No move counts for more than a mistake in an accuracy, or one moment would hide the rest of the game.
pub(super) const MOST_COUNTED: f64 = MISTAKE;

/// How good a move is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// No move is measurably better.
    Best,
    /// It loses under 5, or under 10 while it builds a form.
    Good,
    /// Under 10.
    Inaccuracy,
    /// Under 15.
    Mistake,
    /// 15 or more.
    Blunder,
}

impl Grade {
    /// Best first.
    pub const ALL: [Self; 5] = [Self::Best, Self::Good, Self::Inaccuracy, Self::Mistake, Self::Blunder];

    pub(super) fn of(loss: f64) -> Self {
        let bounds = [f64::MIN_POSITIVE, 0.5 * MISTAKE, MISTAKE, 1.5 * MISTAKE];
        Self::ALL[bounds.into_iter().filter(|least| loss >= *least).count()]
    }

    /// Its name on screen.
    pub fn title(self) -> Message {
        match self {
            Self::Best => msg!("grade-best"),
            Self::Good => msg!("grade-good"),
            Self::Inaccuracy => msg!("grade-inaccuracy"),
            Self::Mistake => msg!("grade-mistake"),
            Self::Blunder => msg!("grade-blunder"),
        }
    }
}

/// A graded move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Verdict<Move = AnyMove> {
    /// By its loss. `None` for a forced move, or one in a game that was lost whatever the move.
    pub grade: Option<Grade>,
    /// How much worse the player stands than after the better move.
    pub cost: f64,
    /// Of the cost, and of the moves' scores.
    pub unit: Unit,
    /// The cost on one scale for all games, from 0 to 100, where a mistake begins at 10.
    pub loss: f64,
    /// The mean loss of all the moves, which is what an arbitrary one would lose.
    pub stake: f64,
    /// How the player stands after it, as [`Unit::title`] names it.
    pub evaluation: f64,
    /// Before it, from 0 to 1, in a match.
    pub win_chance: Option<f64>,
    /// Beside a better move its fault, and else what it does well. `None` if no idea fits.
    pub idea: Option<Idea>,
    /// What it does, and what the better move does.
    pub sentence: Message,
    /// The move that was made. Its score is how the player stands after it.
    pub played: Candidate<Move>,
    /// The move to make instead, unless the one that was made is as good.
    pub better: Option<Candidate<Move>>,
    /// What to point out after each of the two.
    pub marks: [Marks; 2],
    /// Whether it is final. A first verdict may still wait for its playouts.
    pub is_checked: bool,
}

impl<Move> Verdict<Move> {
    /// Whether it is an inaccuracy or worse.
    pub fn is_slip(&self) -> bool {
        self.grade > Some(Grade::Good)
    }

    /// Its idea, if that is a fault.
    pub fn fault(&self) -> Option<&Idea> {
        self.idea.as_ref().filter(|_| self.better.is_some())
    }

    /// Its idea, if that is something done well.
    pub fn merit(&self) -> Option<&Idea> {
        self.idea.as_ref().filter(|_| self.better.is_none())
    }

    /// What to play instead and what that is worth, in a sentence or two. Empty if there is nothing better.
    /// A move that `is_marked` on a board needs no name.
    pub fn advice(&self, is_marked: bool) -> Message {
        let Some(better) = &self.better else { return Message::default() };
        let cost = self.unit.amount(self.cost);
        if self.idea.is_none() && better.effect == self.played.effect {
            let better = if is_marked { msg!("coach-better-move") } else { better.label.clone() };
            return msg!("coach-advice-alike", better, cost);
        }
        let better = if is_marked { msg!("coach-the-better-move", effect = better.effect) } else { better.describe() };
        match self.idea {
            Some(_) => msg!("coach-advice", better, cost),
            None => msg!("coach-advice-without-idea", better, cost),
        }
    }

    /// The same with each move in another form.
    pub fn map<Other>(self, change: fn(Move) -> Other) -> Verdict<Other> {
        Verdict {
            played: self.played.map(change),
            better: self.better.map(|better| better.map(change)),
            grade: self.grade,
            cost: self.cost,
            unit: self.unit,
            loss: self.loss,
            stake: self.stake,
            evaluation: self.evaluation,
            win_chance: self.win_chance,
            idea: self.idea,
            sentence: self.sentence,
            marks: self.marks,
            is_checked: self.is_checked,
        }
    }
}

/// How much of the gap between arbitrary play and the best play some moves closed, in percent. `None` if there are none.
pub fn accuracy<'a, Move: 'a>(verdicts: impl IntoIterator<Item = &'a Verdict<Move>>) -> Option<f64> {
    let each = verdicts.into_iter().map(|verdict| (verdict.loss.min(MOST_COUNTED), verdict.stake));
    let (lost, at_stake) = each.reduce(|sums, each| (sums.0 + each.0, sums.1 + each.1))?;
    Some(if lost > 0.0 { 100.0 * (1.0 - lost / at_stake).max(0.0) } else { 100.0 })
}
