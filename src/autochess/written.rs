//! The JSON form of a roster.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::exceptions::{self, Ids};
use super::{Roster, RosterError, Trait, Unit};
use crate::locale::msg;

/// So many traits do not follow the stand-in rule by chance.
const TELLING_TRAITS: usize = 10;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a roster: an object with `traits` and `units`")]
struct Written {
    version: Option<u32>,
    name: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    assumed_bonuses: Option<bool>,
    traits: Vec<Trait>,
    units: Vec<Unit>,
}

/// For a file that does not say whether its bonuses are assumed.
fn seems_imported(roster: &Roster) -> bool {
    let live = roster.traits().iter().filter(|each| !each.thresholds.is_empty());
    let is_stand_in = |each: &&Trait| each.bonus_percent == Trait::new("", each.thresholds.clone()).bonus_percent;
    let stand_ins = live.clone().filter(is_stand_in).count();
    2 * stand_ins > live.count() && (stand_ins >= TELLING_TRAITS || exceptions::set_of_title(roster.name()).is_some())
}

impl Written {
    fn read(self) -> Result<Roster, RosterError> {
        if let Some(version) = self.version.filter(|version| *version > Roster::VERSION) {
            return Err(RosterError(msg!("autochess-roster-format-version", version)));
        }
        let mut roster = Roster::new(self.name.as_deref().unwrap_or_default(), self.traits, self.units)?;
        let is_assumed = self.assumed_bonuses.unwrap_or_else(|| seems_imported(&roster));
        // An import that was stored without this mark was stored without its set's exceptions too.
        if is_assumed && self.assumed_bonuses.is_none() && self.version.is_some() {
            let (set, mut units) = (exceptions::set_of_title(roster.name()), roster.units().to_vec());
            if set.is_some() {
                exceptions::join_forms(&mut units);
            }
            exceptions::apply(set, &mut units, roster.traits(), &Ids::default());
            // Edits may have left no room for them.
            roster = Roster::new(roster.name(), roster.traits().to_vec(), units).unwrap_or(roster);
        }
        Ok(roster.with_assumed_bonuses(is_assumed))
    }
}

impl<'de> Deserialize<'de> for Roster {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Written::deserialize(deserializer)?.read().map_err(de::Error::custom)
    }
}

impl Serialize for Roster {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let is_assumed = self.has_assumed_bonuses();
        let written = Written {
            version: Some(Self::VERSION),
            name: Some(self.name().to_owned()),
            assumed_bonuses: (is_assumed || seems_imported(self)).then_some(is_assumed),
            traits: self.traits().to_vec(),
            units: self.units().to_vec(),
        };
        written.serialize(serializer)
    }
}
