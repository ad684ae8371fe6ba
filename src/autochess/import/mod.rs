//! Reading rosters: Glassbox's own form, CommunityDragon's file of many sets or one set of it, and Riot's two files.

mod dragon;
mod riot;
mod sift;

use serde::Deserialize;
use serde::de::IgnoredAny;

pub use dragon::Sets;
pub use riot::{Champions, Traits};
pub use sift::{Reason, Skipped};

use super::{Roster, RosterError};
use crate::files::MIB;
use crate::text;

/// The largest file that is read, in bytes.
pub const MAX_BYTES: usize = 64 * MIB;
/// What to tell people about an imported roster's bonuses.
pub const BONUS_NOTE: &str = "The bonuses are assumed, so power is not the real game’s: the source has no figures, and a threshold of t units is given t × (t + 3) percent.";

/// Why no roster came of some files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ImportError {
    /// It holds something else.
    #[error(
        "this is not a roster; expected JSON with `units` and `traits`, CommunityDragon's file with `sets` or `setData`, or Riot's champions and traits"
    )]
    OtherKind,
    /// It is from Riot's Data Dragon.
    #[error(
        "this is a file of Riot’s Data Dragon, which does not say what traits a unit has; use CommunityDragon’s file, such as raw.communitydragon.org/latest/cdragon/tft/en_us.json"
    )]
    DataDragon,
    /// It is over the size limit.
    #[error("the file is larger than the limit of 64 MiB")]
    TooLarge,
    /// The JSON is malformed, or a value in it is wrong.
    #[error("{0}")]
    Malformed(text::Located<String>),
    /// One of Riot's files came without the other, which this names.
    #[error("this is one of Riot's two files; the {0} file is needed too")]
    Missing(&'static str),
    /// These files do not go together.
    #[error("expected one file, or Riot's champions file and traits file")]
    Mismatched,
    /// The file has no such set.
    #[error("there is no set \"{wanted}\"; the file has {known}")]
    NoSuchSet {
        /// What was asked for.
        wanted: String,
        /// What there is.
        known: String,
    },
    /// No entry is a unit that a shop sells.
    #[error("the file has no shop units")]
    NoUnits,
    /// What it holds is past a limit.
    #[error(transparent)]
    Roster(#[from] RosterError),
}

/// What one file holds.
#[non_exhaustive]
pub enum Source {
    /// Glassbox's own form.
    Roster(Roster),
    /// CommunityDragon's.
    Sets(Sets),
    /// Riot's champions.
    Champions(Champions),
    /// Riot's traits.
    Traits(Traits),
}

/// A roster, and what was left out of it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Imported {
    /// The units and traits.
    pub roster: Roster,
    /// Which set of a file's several it is, if none was asked for.
    pub choice: Option<String>,
    /// The entries that are not in it.
    pub skipped: Vec<Skipped>,
    /// Traits that units name and the source does not define. They give no bonus.
    pub unknown_traits: Vec<String>,
}

#[derive(Deserialize)]
struct Outline {
    units: Option<IgnoredAny>,
    /// As the planner stores it, beside its plan.
    roster: Option<Roster>,
    sets: Option<std::collections::BTreeMap<String, Option<dragon::Set>>>,
    #[serde(rename = "setData")]
    set_data: Option<Vec<Option<dragon::Set>>>,
    /// One of CommunityDragon's sets, cut out of the file.
    champions: Option<IgnoredAny>,
    /// Every file of Data Dragon has these two.
    #[serde(rename = "type")]
    kind: Option<IgnoredAny>,
    data: Option<IgnoredAny>,
}

fn parse<T: serde::de::DeserializeOwned>(json: &str) -> Result<T, ImportError> {
    text::from_json(json)
        .map_err(|error| ImportError::Malformed(text::Located::new(error.line, error.column, error.message)))
}

impl Source {
    /// Tells the forms apart by what is in them.
    pub fn read(bytes: &[u8]) -> Result<Self, ImportError> {
        if bytes.len() > MAX_BYTES {
            return Err(ImportError::TooLarge);
        }
        let json = text::without_comments(&text::decode(bytes));
        match json.trim_start().chars().next() {
            Some('[') => riot::read(&json),
            Some('{') => match parse(&json)? {
                Outline { roster: Some(roster), .. } => Ok(Self::Roster(roster)),
                Outline { units: Some(_), .. } => parse(&json).map(Self::Roster),
                Outline { sets: None, set_data: None, champions: Some(_), .. } => {
                    parse(&json).map(|set| Self::Sets(Sets::new(Default::default(), vec![set])))
                }
                Outline { sets: None, set_data: None, kind: Some(_), data: Some(_), .. } => {
                    Err(ImportError::DataDragon)
                }
                Outline { sets: None, set_data: None, .. } => Err(ImportError::OtherKind),
                Outline { sets, set_data, .. } => {
                    Ok(Self::Sets(Sets::new(sets.unwrap_or_default(), set_data.unwrap_or_default())))
                }
            },
            _ => Err(ImportError::OtherKind),
        }
    }
}

/// The roster of one file, or of Riot's two in either order. `set` is a number or a name among [`Sets::names`];
/// the default is the newest standard set that is no stub.
pub fn import(sources: &[Source], set: Option<&str>) -> Result<Imported, ImportError> {
    match (sources, set) {
        ([Source::Sets(sets)], set) => sets.import(set),
        (_, Some(set)) => {
            Err(ImportError::NoSuchSet { wanted: text::shorten(set, 40), known: "no sets to choose from".to_owned() })
        }
        ([Source::Roster(roster)], _) => {
            Ok(Imported { roster: roster.clone(), skipped: Vec::new(), unknown_traits: Vec::new(), choice: None })
        }
        (
            [Source::Champions(champions), Source::Traits(traits)]
            | [Source::Traits(traits), Source::Champions(champions)],
            _,
        ) => riot::import(champions, traits),
        ([Source::Champions(_)], _) => Err(ImportError::Missing("traits")),
        ([Source::Traits(_)], _) => Err(ImportError::Missing("champions")),
        _ => Err(ImportError::Mismatched),
    }
}

impl Imported {
    /// What people should know about it, a sentence each.
    pub fn notes(&self) -> Vec<String> {
        let list = |names: Vec<String>| text::shorten(&names.join(", "), 300);
        let skipped = Reason::ALL.into_iter().filter_map(|reason| {
            let name = |entry: &Skipped| match self.roster.units().iter().any(|unit| unit.name == entry.name) {
                true if reason != Reason::Repeat => format!("a second {}", entry.name),
                _ => entry.name.clone(),
            };
            let names: Vec<String> = self.skipped.iter().filter(|entry| entry.reason == reason).map(name).collect();
            (!names.is_empty()).then(|| format!("Skipped {} {reason}: {}.", names.len(), list(names)))
        });
        let unknown = (!self.unknown_traits.is_empty()).then(|| {
            format!(
                "The source does not define these traits, so they give no bonus: {}.",
                list(self.unknown_traits.clone())
            )
        });
        let is_real = self.roster.has_assumed_bonuses();
        let exceptions = Some(self.roster.exceptions().join(" ")).filter(|all| is_real && !all.is_empty());
        let rules = exceptions.map(|all| format!("Exceptions applied: {}", text::shorten(&all, 600)));
        let about_rules = rules.into_iter().chain(self.roster.unmarked_exceptions());
        let bonuses = is_real.then(|| BONUS_NOTE.to_owned());
        self.choice.clone().into_iter().chain(skipped).chain(unknown).chain(about_rules).chain(bonuses).collect()
    }
}
