//! Reading rosters: Glassbox's own form, CommunityDragon's file of many sets or one set of it, and Riot's two files.

mod dragon;
mod riot;
mod sift;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::{Roster, RosterError};
use crate::files::MIB;
use crate::locale::{Key, Message, Separator, ToMessage, msg};
use crate::text;

pub use dragon::Sets;
pub use riot::{Champions, Traits};
pub use sift::{Reason, Skipped};

/// The largest file that is read, in bytes.
pub(crate) const MAX_BYTES: usize = 64 * MIB;
/// What to tell people about an imported roster's bonuses.
pub(crate) const BONUS_NOTE: Key = Key("autochess-bonuses-assumed-power");

/// Why no roster came of some files.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum ImportError {
    /// It holds something else.
    OtherKind,
    /// It is from Riot's Data Dragon.
    DataDragon,
    /// It is over the size limit.
    TooLarge,
    /// The JSON is malformed, or a value in it is wrong.
    Malformed(text::Located<Message>),
    /// One of Riot's files came without the other, which this names.
    Missing(Key),
    /// These files do not go together.
    Mismatched,
    /// The file has no such set.
    NoSuchSet {
        /// What was asked for.
        wanted: String,
        /// What there is.
        known: Message,
    },
    /// No entry is a unit that a shop sells.
    NoUnits,
    /// What it holds is past a limit.
    Roster(#[from] RosterError),
}

impl ToMessage for ImportError {
    fn to_message(&self) -> Message {
        match self {
            Self::OtherKind => msg!("autochess-not-roster-expected"),
            Self::DataDragon => msg!("autochess-file-riots-data"),
            Self::TooLarge => msg!("autochess-file-larger-than"),
            Self::Malformed(cause) => cause.to_message(),
            Self::Missing(file) => msg!("autochess-one-riots-two-files", file),
            Self::Mismatched => msg!("autochess-expected-one-file"),
            Self::NoSuchSet { wanted, known } => msg!("autochess-there-no-set", wanted, known),
            Self::NoUnits => msg!("autochess-file-no-shop"),
            Self::Roster(cause) => cause.to_message(),
        }
    }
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
    pub choice: Option<Message>,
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
        .map_err(|error| ImportError::Malformed(text::Located::new(error.line, error.column, error.problem)))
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
            Err(ImportError::NoSuchSet { wanted: text::shorten(set, 40), known: msg!("autochess-no-sets-choose") })
        }
        ([Source::Roster(roster)], _) => {
            Ok(Imported { roster: roster.clone(), skipped: Vec::new(), unknown_traits: Vec::new(), choice: None })
        }
        (
            [Source::Champions(champions), Source::Traits(traits)]
            | [Source::Traits(traits), Source::Champions(champions)],
            _,
        ) => riot::import(champions, traits),
        ([Source::Champions(_)], _) => Err(ImportError::Missing(Key("autochess-traits-file"))),
        ([Source::Traits(_)], _) => Err(ImportError::Missing(Key("autochess-champions-file"))),
        _ => Err(ImportError::Mismatched),
    }
}

impl Imported {
    /// What people should know about it, a sentence each.
    pub fn notes(&self) -> Vec<Message> {
        let skipped = Reason::ALL.into_iter().filter_map(|reason| {
            let name = |entry: &Skipped| match self.roster.units().iter().any(|unit| unit.name == entry.name) {
                true if reason != Reason::Repeat => msg!("autochess-a-second-name", name = entry.name),
                _ if entry.name == sift::NO_NAME => msg!("autochess-blank-name"),
                _ => entry.name.to_message(),
            };
            let names: Vec<Message> = self.skipped.iter().filter(|entry| entry.reason == reason).map(name).collect();
            (!names.is_empty()).then(|| {
                msg!(
                    "autochess-skipped-names-reason",
                    reason,
                    names = names.len(),
                    first = first_of(Separator::Comma, &names, 25)
                )
            })
        });
        let unknown = (!self.unknown_traits.is_empty())
            .then(|| msg!("autochess-source-does-not", first = first_of(Separator::Comma, &self.unknown_traits, 25)));
        let is_real = self.roster.has_assumed_bonuses();
        let exceptions = Some(self.roster.exceptions()).filter(|all| is_real && !all.is_empty());
        let rules =
            exceptions.map(|all| msg!("autochess-exceptions-applied", first = first_of(Separator::Sentence, &all, 12)));
        let about_rules = rules.into_iter().chain(self.roster.unmarked_exceptions());
        let bonuses = is_real.then(|| BONUS_NOTE.to_message());
        self.choice.clone().into_iter().chain(skipped).chain(unknown).chain(about_rules).chain(bonuses).collect()
    }
}

/// A list that stops after `most` parts.
fn first_of(separator: Separator, parts: &[impl ToMessage], most: usize) -> Message {
    let rest = (parts.len() > most).then(|| '…'.to_message());
    Message::list(separator, parts.iter().take(most).map(ToMessage::to_message).chain(rest))
}
