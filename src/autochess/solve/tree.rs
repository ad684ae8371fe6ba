//! The part of the search tree that is kept to be shown.

use serde::{Deserialize, Serialize};

use super::Request;
use crate::autochess::{Roster, Team};
use crate::locale::{Message, msg};

/// How many nodes are kept, from the first.
pub const MAX_BRANCHES: usize = 2000;

/// What a node settles about one unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Decision {
    /// Its teams have this unit.
    With(usize),
    /// They do not.
    Without(usize),
}

/// What became of a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    /// It was split on this unit.
    Split(usize),
    /// It is one whole team.
    Whole,
    /// It was cut, as none of its teams can beat those found.
    Outscored,
    /// It was cut, as none of its teams meets the request.
    Impossible,
}

/// One node. Parents come before their children.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Branch {
    /// Its parent's place, and what sets it apart from that. `None` at the root.
    pub origin: Option<(usize, Decision)>,
    /// The units that all of its teams have, by choice or because the bound demands them.
    pub team: Team,
    /// The units that they may have besides.
    pub free: Team,
    /// The units that were ruled out here without a split.
    pub ruled_out: usize,
    /// None of its teams is worth more.
    pub bound: Option<f64>,
    /// The last of the best teams at the time.
    pub to_beat: Option<f64>,
    /// What became of it.
    pub fate: Fate,
}

impl Branch {
    /// What sets it apart from its parent: "Take Maw".
    pub(crate) fn title(&self, roster: &Roster) -> Message {
        match self.origin {
            None => msg!("autochess-the-root"),
            Some((_, Decision::With(unit))) => msg!("autochess-take-name", name = roster.unit_title(unit)),
            Some((_, Decision::Without(unit))) => msg!("autochess-leave-name-out", name = roster.unit_title(unit)),
        }
    }

    /// That, and what became of it.
    pub(crate) fn explain(&self, roster: &Roster, request: &Request) -> Message {
        let [bound, to_beat] = [self.bound, self.to_beat]
            .map(|value| value.map_or(msg!("autochess-anything"), |value| request.objective.write(value)));
        let name = |unit: usize| roster.unit_title(unit);
        let fate = match self.fate {
            Fate::Whole if self.origin.is_none() && self.team != request.locked => {
                return msg!("autochess-no-branching-needed", bound);
            }
            Fate::Split(unit) if self.ruled_out > 0 => {
                let dropped = msg!("autochess-units", units = self.ruled_out);
                msg!("autochess-team-here-might", bound, dropped, name = name(unit))
            }
            Fate::Split(unit) => msg!("autochess-team-here-might-reach", bound, name = name(unit)),
            Fate::Outscored => msg!("autochess-cut-no-team", bound, to_beat),
            Fate::Impossible => msg!("autochess-cut-units-could"),
            Fate::Whole => msg!("autochess-whole-team-worth", bound),
        };
        let chosen = msg!("autochess-units", units = self.team.len());
        msg!("autochess-opening-with-chosen", opening = self.title(roster), chosen, fate)
    }
}
