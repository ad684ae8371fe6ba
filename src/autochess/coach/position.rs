//! The decisions of auto chess, and their moves.

use serde::{Deserialize, Serialize};

use crate::autochess::lineup::Lineup;
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;
use crate::autochess::{Roster, Team, Worth};

/// What a player has to decide on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Position {
    /// What to do with the gold of a turn.
    Shop(Set, Box<Sight>),
    /// Where to stand for a duel.
    Layout(Set, Box<Sight>),
    /// Which unit joins a team.
    Draft(Draft),
}

/// A team of the textbook roster, with slots to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// Its units so far.
    pub team: Team,
    /// The units to choose from.
    pub offered: Team,
    /// The free slots.
    pub picks: u8,
}

impl Draft {
    /// The roster that its units are from.
    pub fn roster() -> &'static Roster {
        static TEXTBOOK: std::sync::LazyLock<Roster> = std::sync::LazyLock::new(Roster::textbook);
        &TEXTBOOK
    }

    /// What the team is worth so far.
    pub fn worth(&self) -> Worth {
        Self::roster().worth(self.team.iter(), &[])
    }
}

/// A move in one of those.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Move {
    /// One choice of a turn.
    Act(Vec<Action>),
    /// A layout.
    Stand(Box<Lineup>),
    /// A unit's place in the roster.
    Pick(usize),
}

impl Move {
    pub(super) fn first_action(&self) -> Option<Action> {
        if let Self::Act(actions) = self { actions.first().copied() } else { None }
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// A draft's full team has this power, in tenths.
    Power(u64),
    /// A unit has this many stars.
    Stars(u8),
    /// This much gold is in hand.
    Gold(u32),
    /// This kind of unit has two stars.
    Merged(u8),
    /// Every slot has a unit.
    Full,
    /// Every item is worn.
    Armed,
    /// The carry stands behind, and a tank in front.
    Guarded,
}

impl Goal {
    pub(super) fn is_met(self, position: &Position) -> bool {
        match (self, position) {
            (Self::Power(tenths), Position::Draft(draft)) => draft.picks == 0 && draft.worth().tenths() >= tenths,
            (Self::Stars(stars), Position::Shop(_, sight)) => sight.own.pieces().any(|(_, piece)| piece.stars >= stars),
            (Self::Gold(gold), Position::Shop(_, sight)) => sight.own.gold >= gold,
            (Self::Merged(kind), Position::Shop(_, sight)) => {
                sight.own.pieces().any(|(_, piece)| piece.kind == kind && piece.stars > 1)
            }
            (Self::Full, Position::Shop(_, sight)) => !sight.own.has_room(),
            (Self::Armed, Position::Shop(_, sight)) => sight.own.items.is_empty(),
            (Self::Guarded, Position::Layout(set, sight)) => {
                super::ideas::misplaced(set, &sight.own.board, &Lineup::arranged(set, &sight.own.board.team()))
                    .is_none()
            }
            _ => false,
        }
    }
}
