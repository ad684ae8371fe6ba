//! A set: the units, traits, items, creeps and rounds that a match is played with, all from one data file.
//!
//! Kinds, traits and items are known by their places. The creeps come after the units.

mod bonus;
mod check;
mod kind;
mod traits;

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use super::import::{ImportError, Source};
use super::lineup::Lineup;
use super::{Roster, Unknown, names};
use crate::insight::tuning::Version;
use crate::locale::{Key, Message, ToMessage};
use crate::text;
use kind::is_default;
use traits::WrittenTrait;

pub use bonus::{Bonus, Stat};
pub(crate) use kind::force_at;
pub use kind::{Ability, Aim, Kind, Role};
pub use traits::{Reach, Tier};

pub(super) const PRISM: &str = include_str!("../../../assets/sets/prism.json");

static BUILT_IN: LazyLock<Written> = LazyLock::new(|| text::from_json(PRISM).expect("the built-in set is well formed"));

/// A component, or what two of them make.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Item {
    /// Its name.
    pub name: String,
    /// The names of its two components. A component has none.
    #[serde(default, skip_serializing_if = "is_default")]
    pub recipe: Option<[String; 2]>,
    /// The trait that its wearer gains.
    #[serde(default, skip_serializing_if = "is_default")]
    pub emblem: Option<String>,
    /// What it adds to its wearer.
    pub gives: Bonus,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Wave {
    creeps: String,
    items: u8,
}

/// Its duels come first, and then its waves. The last stage repeats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StageRules {
    loss: u8,
    duels: u8,
    waves: Vec<Wave>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a set: an object with `traits`, `units`, `creeps`, `items` and `stages`")]
struct Written {
    version: Version,
    name: String,
    traits: Vec<WrittenTrait>,
    units: Vec<Kind>,
    creeps: Vec<Kind>,
    items: Vec<Item>,
    stages: Vec<StageRules>,
}

/// One round of the schedule.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Round {
    /// Its stage, from 1.
    pub stage: usize,
    /// Its place in the stage, from 1.
    pub number: usize,
    /// The health that losing it costs, before survivors.
    pub loss: u8,
    /// What everyone fights, unless it is a round of duels.
    pub creeps: Option<Lineup>,
    /// The components that everyone gets after it.
    pub items: u8,
}

impl std::fmt::Display for Round {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}-{}", self.stage, self.number)
    }
}

/// Why there is no such set. It names the field.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct SetError(Message);

impl ToMessage for SetError {
    fn to_message(&self) -> Message {
        self.0.clone()
    }
}

/// A set that is known to be playable. A clone is cheap.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub struct Set(Arc<Checked>);

#[derive(Clone, Debug, PartialEq)]
struct Checked {
    written: Written,
    is_built_in: bool,
    roster: Roster,
    /// A bit for each trait of each kind, and of each item.
    traits_of_kinds: Vec<u32>,
    traits_of_items: Vec<u32>,
    recipes: Vec<Option<[u8; 2]>>,
    rounds: Vec<Round>,
}

impl From<Set> for Written {
    fn from(set: Set) -> Self {
        set.0.written.clone()
    }
}

impl Default for Set {
    /// Prism, the set that is built in.
    fn default() -> Self {
        static SET: LazyLock<Set> = LazyLock::new(|| BUILT_IN.clone().try_into().expect("the built-in set is valid"));
        SET.clone()
    }
}

impl Set {
    /// Reads a set's file.
    pub fn read(bytes: &[u8]) -> Result<Self, SetError> {
        let text = text::without_comments(&text::decode(bytes));
        if !text.contains("\"ability\"") || text.contains("\"champions\"") {
            match Source::read(bytes) {
                Ok(_) => return Err(SetError(NO_FIGHT_STATS.to_message())),
                Err(ImportError::DataDragon) => return Err(SetError(DATA_DRAGON.to_message())),
                Err(_) => {}
            }
        }
        text::from_json::<Written>(&text).map_err(|error| SetError(error.to_message()))?.try_into()
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.0.roster.name()
    }

    /// Its name for people. Titles are in the player's language for the built-in set, and verbatim for any other.
    pub fn title(&self) -> Message {
        self.title_of(self.name())
    }

    /// A unit's or a creep's name for people.
    pub fn kind_title(&self, kind: u8) -> Message {
        self.title_of(&self.kind(kind).name)
    }

    /// An item's name for people.
    pub fn item_title(&self, item: u8) -> Message {
        self.title_of(&self.item(item).name)
    }

    /// A trait's name for people.
    pub fn trait_title(&self, place: usize) -> Message {
        self.title_of(&self.roster().traits()[place].name)
    }

    /// Any of its names for people, such as an ability's.
    pub(crate) fn title_of(&self, name: &str) -> Message {
        names::title(name, self.0.is_built_in)
    }

    /// Its units and traits, for the planner and the power formula.
    pub fn roster(&self) -> &Roster {
        &self.0.roster
    }

    /// What the shop sells.
    pub fn units(&self) -> &[Kind] {
        &self.0.written.units
    }

    /// A unit or a creep.
    pub fn kind(&self, kind: u8) -> &Kind {
        let Written { units, creeps, .. } = &self.0.written;
        units.get(usize::from(kind)).unwrap_or_else(|| &creeps[usize::from(kind) - units.len()])
    }

    /// Its components and combined items.
    pub fn items(&self) -> &[Item] {
        &self.0.written.items
    }

    /// One of them.
    pub fn item(&self, item: u8) -> &Item {
        &self.items()[usize::from(item)]
    }

    /// The components of an item, unless it is one.
    pub fn recipe(&self, item: u8) -> Option<[u8; 2]> {
        self.0.recipes[usize::from(item)]
    }

    /// The items that creeps drop.
    pub fn components(&self) -> impl Iterator<Item = u8> + Clone {
        (0..self.items().len() as u8).filter(|item| self.recipe(*item).is_none())
    }

    /// What two items make together, if anything.
    pub fn combined(&self, first: u8, second: u8) -> Option<u8> {
        let is_made = |recipe: &Option<[u8; 2]>| *recipe == Some([first.min(second), first.max(second)]);
        self.0.recipes.iter().position(is_made).map(|item| item as u8)
    }

    /// The round after so many. The last stage repeats without end.
    pub fn round(&self, played: usize) -> Round {
        let rounds = &self.0.rounds;
        rounds.get(played).cloned().unwrap_or_else(|| {
            let (beyond, length) = (played - rounds.len(), rounds[rounds.len() - 1].number);
            let round = rounds[rounds.len() - length + beyond % length].clone();
            Round { stage: round.stage + 1 + beyond / length, ..round }
        })
    }

    /// The place of a unit or a creep, by its name or its title. Case and punctuation need not match.
    pub fn find_kind(&self, name: &str) -> Result<u8, Unknown> {
        let kinds = self.units().iter().chain(&self.0.written.creeps).map(|kind| kind.name.as_str());
        names::find_titled(Key("autochess-noun-unit"), name, kinds, self.0.is_built_in).map(|kind| kind as u8)
    }

    /// The place of an item, by its name or its title. Case and punctuation need not match.
    pub fn find_item(&self, name: &str) -> Result<u8, Unknown> {
        let items = self.items().iter().map(|item| item.name.as_str());
        names::find_titled(Key("autochess-noun-item"), name, items, self.0.is_built_in).map(|item| item as u8)
    }
}

const NO_FIGHT_STATS: Key = Key("autochess-roster-which-no");
const DATA_DRAGON: Key = Key("autochess-file-riots-data-dragon");

impl ToMessage for Round {
    fn to_message(&self) -> Message {
        Message::verbatim(self)
    }
}
