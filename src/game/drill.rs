//! What a game gives the coach to teach with: drills, and the outlines of forms.

use serde::{Deserialize, Serialize};

use super::{Coached, Dice, Idea, Places};
use crate::locale::Key;

/// A position with its goal.
pub(crate) type Task<G> = (<G as Coached>::Position, <G as Coached>::Goal);

/// One skill, in as many fresh positions as are wanted.
pub struct Drill<G: Coached> {
    /// Its name, with the forms `summary` and `how`. The key starts with `drill-`.
    pub title: Key,
    /// The faults that it is about. Every position has a move with one of them, and every such move fails.
    pub faults: &'static [Key],
    /// One try at dealing a position. It is tried again until it gives one.
    pub deal: fn(&mut Dice) -> Option<Task<G>>,
}

impl<G: Coached> Drill<G> {
    /// What paths and a player's stars know it by.
    pub fn id(&self) -> &'static str {
        self.title.0
    }

    /// Whether this is one of its faults.
    pub fn is_about(&self, idea: &Idea) -> bool {
        self.faults.iter().any(|fault| Idea::from(*fault) == *idea)
    }
}

/// The places of one link in the outline of a form.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Part {
    /// They all take one colour.
    pub places: Places,
    /// Those that hold a cell which spoils the form.
    pub wrong: Places,
}
