//! Kinds of team, taken from the boards that AIs end their matches with, and brought to equal gold.

use serde::{Deserialize, Serialize};

use crate::autochess::ai::strength;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;
use crate::insight::tuning::Version;
use crate::locale::{Message, ToMessage, msg};
use crate::text;

/// The units of every board that is compared.
pub const SIZE: usize = 8;
/// What they cost, to within one gold.
pub const GOLD: u32 = 66;
/// A trait names a team from this threshold up.
const DEFINING: u8 = 3;
const LEAST_BOARDS: usize = 12;
const USUAL_BOARDS: usize = 48;
const MOST_ARCHETYPES: usize = 40;

/// The trait that a team is built on: of those at a threshold of three or more, the one with the largest bonus.
pub fn label(set: &Set, team: &[Piece]) -> Option<usize> {
    let traits = set.roster().traits();
    let defining = set.active(team).filter(|(place, tier)| traits[*place].thresholds[*tier] >= DEFINING);
    defining.max_by_key(|(place, tier)| traits[*place].bonus_percent[*tier]).map(|(place, _)| place)
}

/// Boards that are built on one trait.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Archetype {
    /// The trait's name.
    pub name: String,
    /// The boards, at equal gold and with no items.
    pub boards: Vec<Lineup>,
}

impl Archetype {
    /// Its name for people. A file may give it one that is no trait's.
    pub fn title(&self, set: &Set) -> Message {
        let place = set.roster().traits().iter().position(|each| each.name == self.name);
        place.map_or_else(|| self.name.to_message(), |place| set.trait_title(place))
    }
}

/// The archetypes of one set.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Archetypes(pub Vec<Archetype>);

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Written {
    version: Version,
    archetypes: Vec<WrittenArchetype>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct WrittenArchetype {
    name: String,
    boards: Vec<String>,
}

/// Drops the items and any ninth unit, and changes as few stars as will bring the cost to [`GOLD`].
fn at_equal_gold(set: &Set, board: &Lineup) -> Option<Lineup> {
    let mut placed: Vec<(u8, Piece)> =
        board.iter().map(|(place, piece)| (place, Piece::new(piece.kind, piece.stars))).collect();
    if placed.len() > SIZE {
        let without = |out: &usize| {
            let team: Vec<Piece> =
                placed.iter().enumerate().filter(|(index, _)| index != out).map(|(_, (_, piece))| *piece).collect();
            strength(set, &team) as u32
        };
        let out = (0..placed.len()).max_by_key(without)?;
        placed.remove(out);
    }
    let starred = |choice: u32| {
        placed
            .iter()
            .zip(0..)
            .map(move |((_, piece), index)| Piece::new(piece.kind, 1 + (choice / 3u32.pow(index) % 3) as u8))
    };
    let error = |choice: &u32| starred(*choice).map(|piece| piece.gold(set)).sum::<u32>().abs_diff(GOLD);
    let changes = |choice: &u32| {
        starred(*choice).zip(&placed).map(|(new, (_, old))| new.stars.abs_diff(old.stars).pow(2)).sum::<u8>()
    };
    let choices = (0..3u32.pow(SIZE as u32)).filter(|choice| placed.len() == SIZE && error(choice) <= 1);
    let (choice, mut lineup) = (choices.min_by_key(|choice| (changes(choice), error(choice)))?, Lineup::default());
    starred(choice).zip(&placed).for_each(|(piece, (place, _))| _ = lineup.put(*place, Some(piece)));
    Some(lineup)
}

impl Default for Archetypes {
    /// Those of the built-in set.
    fn default() -> Self {
        Self::read(&Set::default(), include_bytes!("../../../assets/sets/prism-archetypes.json"))
            .expect("the built-in archetypes are valid")
    }
}

impl Archetypes {
    /// Sorts final boards by their traits, and keeps 48 of each. A trait with too few boards to judge is left out.
    pub fn gather(set: &Set, boards: impl IntoIterator<Item = Lineup>) -> Self {
        Self::gather_up_to(set, boards, USUAL_BOARDS)
    }

    /// The same, with the first `most` boards of each. The more there are, the less the equilibrium owes to chance.
    pub(crate) fn gather_up_to(set: &Set, boards: impl IntoIterator<Item = Lineup>, most: usize) -> Self {
        let mut all: Vec<Archetype> = set
            .roster()
            .traits()
            .iter()
            .map(|each| Archetype { name: each.name.clone(), boards: Vec::new() })
            .collect();
        for board in boards.into_iter().filter_map(|board| at_equal_gold(set, &board)) {
            label(set, &board.team()).into_iter().for_each(|place| all[place].boards.push(board));
        }
        all.retain(|archetype| archetype.boards.len() >= LEAST_BOARDS);
        all.iter_mut().for_each(|archetype| archetype.boards.truncate(most.max(1)));
        Self(all)
    }

    /// The place of the archetype that a team belongs to.
    pub fn find(&self, set: &Set, team: &[Piece]) -> Option<usize> {
        let name = &set.roster().traits()[label(set, team)?].name;
        self.0.iter().position(|archetype| archetype.name == *name)
    }

    /// Reads the file that [`Archetypes::write`] makes.
    pub fn read(set: &Set, bytes: &[u8]) -> Result<Self, Message> {
        let written: Written =
            text::from_json(&text::without_comments(&text::decode(bytes))).map_err(|error| error.to_message())?;
        if !(2..=MOST_ARCHETYPES).contains(&written.archetypes.len()) {
            return Err(msg!("autochess-archetypes-expected-2", most_archetypes = MOST_ARCHETYPES));
        }
        let read = |(index, WrittenArchetype { name, boards })| {
            let boards: Result<Vec<Lineup>, Message> = boards.iter().map(|board| Lineup::read(set, board)).collect();
            let boards =
                boards.and_then(
                    |boards| if boards.is_empty() { Err(msg!("autochess-expected-least-one")) } else { Ok(boards) },
                );
            Ok(Archetype {
                name: text::shorten(&name, 24),
                boards: boards.map_err(|cause| msg!("autochess-archetypes-boards", index, cause))?,
            })
        };
        written.archetypes.into_iter().enumerate().map(read).collect::<Result<_, _>>().map(Self)
    }

    /// As JSON, with each board in its text form.
    pub fn write(&self, set: &Set) -> String {
        let write = |Archetype { name, boards }: &Archetype| WrittenArchetype {
            name: name.clone(),
            boards: boards.iter().map(|board| board.write(set)).collect(),
        };
        let written = Written { version: Version, archetypes: self.0.iter().map(write).collect() };
        serde_json::to_string_pretty(&written).expect("it has only string keys") + "\n"
    }
}
