//! The two teams that were last built by hand. They are stored, and every change to the field can be undone.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Duelling, Lab};
use crate::app::storage::{self, Document, Saving, Storage};
use crate::autochess::lineup::Lineup;
use crate::autochess::set::Set;
use crate::files::MIB;
use crate::locale::Message;

/// What is on the field.
pub(super) type Pairing = (Set, [Lineup; 2]);

#[derive(Clone)]
pub(super) struct Step {
    pub pairing: Pairing,
    pub is_by_hand: bool,
}

#[derive(Resource, Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct OwnTeams {
    /// As the command line takes them.
    teams: [String; 2],
    /// Unless it is the built-in one.
    #[serde(skip_serializing_if = "Option::is_none")]
    set: Option<Set>,
}

impl OwnTeams {
    fn of((set, teams): &Pairing) -> Self {
        Self { teams: teams.map(|team| team.write(set)), set: (*set != Set::default()).then(|| set.clone()) }
    }

    fn read(&self) -> Result<Pairing, Message> {
        let set = self.set.clone().unwrap_or_default();
        let [near, far] = self.teams.each_ref().map(|text| Lineup::read(&set, text));
        Ok((set, [near?, far?]))
    }

    /// `None` while both are empty.
    pub(super) fn pairing(&self) -> Option<Pairing> {
        self.read().ok().filter(|(_, teams)| teams.iter().any(|team| !team.is_empty()))
    }
}

impl Document for OwnTeams {
    const NAME: &'static str = "lab-teams";
    const VERSION: u32 = 1;
    const MAX_BYTES: usize = 16 * MIB;

    fn check(&self) -> Result<(), Message> {
        self.read().map(drop)
    }

    /// The two belong together, so the last to be built are kept whole.
    fn merged(self, _: &Self, now: &Self) -> Self {
        now.clone()
    }

    fn joined(&self, backup: Self) -> Self {
        if self.pairing().is_some() { self.clone() } else { backup }
    }
}

impl Lab {
    /// Puts two teams on the field, and leaves the stored ones as they are.
    pub(super) fn set_up(&mut self, pairing: Pairing, is_by_hand: bool) {
        if pairing != self.history.now().pairing {
            self.history.change(Step { pairing: pairing.clone(), is_by_hand }, false);
        }
        self.duel = Duelling::new(pairing.0, pairing.1);
    }

    /// Undoes, or else redoes.
    pub(super) fn travel(&mut self, is_back: bool) {
        if is_back {
            self.history.undo()
        } else {
            self.history.redo()
        }
        let Step { pairing, is_by_hand } = self.history.now().clone();
        ((self.duel.set, self.duel.teams), self.is_unsaved) = (pairing, is_by_hand);
    }
}

pub fn plugin(app: &mut App) {
    storage::keep::<OwnTeams>(app);
    app.add_systems(Last, save_edits.run_if(resource_exists::<Lab>).in_set(Saving));
}

fn save_edits(mut lab: ResMut<Lab>, mut own: ResMut<OwnTeams>, mut storage: ResMut<Storage>) {
    if lab.duel.teams != lab.history.now().pairing.1 {
        let pairing = (lab.duel.set.clone(), lab.duel.teams);
        lab.history.change(Step { pairing, is_by_hand: true }, false);
        lab.is_unsaved = true;
    }
    if std::mem::take(&mut lab.is_unsaved) {
        let now = OwnTeams::of(&lab.history.now().pairing);
        storage.save(&*own, &now);
        *own = now;
    }
}
