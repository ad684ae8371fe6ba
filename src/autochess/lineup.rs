//! Units with their stars and items, and a team on its hexes. As text: `Maw*2+Cleaver@d1, Quill`.

use serde::{Deserialize, Serialize};

use super::hex::{COLUMNS, HALF};
use super::set::{Role, Set};
use super::{listed, normalised};
use crate::locale::{Message, ToMessage, msg};
use crate::text::{shorten, without_comments};

/// The highest level, and so the most units on a side.
pub const MAX_LEVEL: usize = 9;

/// A unit that somebody has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Piece {
    /// Its place in the set.
    pub kind: u8,
    /// 1 to 3.
    pub stars: u8,
    worn: [Option<u8>; 3],
}

impl Piece {
    /// One with no items.
    pub fn new(kind: u8, stars: u8) -> Self {
        Self { kind, stars: stars.clamp(1, 3), worn: [None; 3] }
    }

    /// What it wears.
    pub fn items(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        self.worn.into_iter().flatten()
    }

    /// The copies that made it.
    pub fn copies(&self) -> u32 {
        3u32.pow(u32::from(self.stars) - 1)
    }

    /// What they cost, which is also what it sells for.
    pub fn gold(&self, set: &Set) -> u32 {
        self.copies() * u32::from(set.kind(self.kind).cost)
    }

    /// The same with one more item, which combines with a component that it has. Or else why it does not fit.
    pub fn wearing(mut self, item: u8, set: &Set) -> Result<Self, Message> {
        let kind = self.kind;
        let made = self.items().enumerate().find_map(|(slot, worn)| Some((slot, set.combined(worn, item)?)));
        let (slot, item) = made.unwrap_or((self.items().count(), item));
        *self.worn.get_mut(slot).ok_or_else(|| msg!("autochess-three-items-already", name = set.kind_title(kind)))? =
            None;
        if let Some(emblem) = set.item(item).emblem.as_ref().filter(|_| set.traits_of(&self) & set.emblem_of(item) != 0)
        {
            return Err(msg!(
                "autochess-trait-already-emblem",
                name = set.kind_title(kind),
                emblem = set.title_of(emblem)
            ));
        }
        self.worn[slot] = Some(item);
        Ok(self)
    }

    /// "Maw", or "2-star Maw".
    pub fn title(&self, set: &Set) -> Message {
        let name = set.kind_title(self.kind);
        if self.stars > 1 { msg!("autochess-stars-star-name", name, stars = self.stars) } else { name }
    }

    fn read(set: &Set, text: &str) -> Result<(Option<u8>, Self), Message> {
        let mut parts = text.split(['*', '+', '@']).map(str::trim);
        let kind = set.find_kind(parts.next().unwrap_or_default()).map_err(|unknown| unknown.to_message())?;
        let (mut place, mut piece) = (None, Self::new(kind, 1));
        for (mark, part) in text.matches(['*', '+', '@']).zip(parts) {
            match (mark, part.to_ascii_lowercase().as_bytes()) {
                ("*", [stars @ b'1'..=b'3']) => piece.stars = stars - b'0',
                ("*", _) => return Err(msg!("autochess-expected-1-2")),
                ("@", [column @ b'a'..=b'g', row @ b'1'..=b'4']) => {
                    place = Some((row - b'1') * COLUMNS + column - b'a')
                }
                ("@", _) => return Err(msg!("autochess-expected-hex-a1")),
                _ => piece = piece.wearing(set.find_item(part).map_err(|unknown| unknown.to_message())?, set)?,
            }
        }
        Ok((place, piece))
    }
}

/// A place on one side as people write it: its column from `a`, and its row from 1 at the front.
pub(crate) fn place_name(place: u8) -> String {
    format!("{}{}", char::from(b'a' + place % COLUMNS), place / COLUMNS + 1)
}

/// Up to nine pieces on one side's hexes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineup([Option<Piece>; HALF as usize]);

impl Lineup {
    /// Places a team as a beginner would: those that fight up close in front, the others behind, from the middle out.
    pub(crate) fn arranged(set: &Set, team: &[Piece]) -> Self {
        let (mut lineup, mut team) = (Self::default(), team.to_vec());
        team.sort_by_key(|piece| (set.kind(piece.kind).role, std::cmp::Reverse(piece.gold(set)), *piece));
        team.into_iter().for_each(|piece| _ = lineup.add(set, piece));
        lineup
    }

    /// Puts a piece on the usual hex for its role, and gives that place. `None` if there are nine already.
    pub fn add(&mut self, set: &Set, piece: Piece) -> Option<u8> {
        let place = self.usual_place(set, &piece).filter(|_| self.len() < MAX_LEVEL)?;
        self.put(place, Some(piece));
        Some(place)
    }

    pub(crate) fn usual_place(&self, set: &Set, piece: &Piece) -> Option<u8> {
        let rows = match set.kind(piece.kind).role {
            Role::Tank | Role::Fighter => [0, 1, 2, 3],
            Role::Stalker => [2, 1, 3, 0],
            _ => [3, 2, 1, 0],
        };
        let mut places = rows.into_iter().flat_map(|row| [3, 2, 4, 1, 5, 0, 6].map(|column| row * COLUMNS + column));
        places.find(|place| self.at(*place).is_none())
    }

    /// The piece on a place.
    pub fn at(&self, place: u8) -> Option<Piece> {
        self.0.get(usize::from(place)).copied().flatten()
    }

    pub(crate) fn put(&mut self, place: u8, piece: Option<Piece>) -> Option<Piece> {
        std::mem::replace(&mut self.0[usize::from(place)], piece)
    }

    /// Exchanges what is on two places.
    pub fn swap(&mut self, first: u8, second: u8) {
        self.0.swap(first.into(), second.into());
    }

    /// Each piece with its place, from the front left.
    pub fn iter(&self) -> impl Iterator<Item = (u8, Piece)> + Clone + '_ {
        (0..).zip(&self.0).filter_map(|(place, piece)| Some((place, (*piece)?)))
    }

    /// Its pieces, in that order.
    pub fn team(&self) -> Vec<Piece> {
        self.iter().map(|(_, piece)| piece).collect()
    }

    /// How many pieces it has.
    pub fn len(&self) -> usize {
        self.iter().count()
    }

    /// Whether it has none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// What its pieces cost.
    pub fn gold(&self, set: &Set) -> u32 {
        self.iter().map(|(_, piece)| piece.gold(set)).sum()
    }

    /// Reads units parted by commas or lines. Those with no hex take the usual one for their role.
    pub fn read(set: &Set, text: &str) -> Result<Self, Message> {
        // A set's names may hold the commas and marks of other scripts, so the text is first taken as it stands.
        let text = without_comments(text);
        let entries = text.split([',', ';', '\n']).map(str::trim).filter(|entry| !entry.is_empty());
        Self::of_entries(set, entries).or_else(|_| Self::of_entries(set, listed(&normalised(&text))))
    }

    fn of_entries<'a>(set: &Set, entries: impl Iterator<Item = &'a str>) -> Result<Self, Message> {
        let (mut lineup, mut unplaced) = (Self::default(), Vec::new());
        for entry in entries {
            let refuse = |cause: Message| msg!("autochess-in-entry", cause, entry = shorten(entry, 60));
            match Piece::read(set, entry).map_err(refuse)? {
                _ if lineup.len() + unplaced.len() == MAX_LEVEL => {
                    return Err(refuse(msg!("autochess-team-nine-units")));
                }
                (Some(place), _) if lineup.at(place).is_some() => {
                    return Err(refuse(msg!("autochess-another-unit-hex")));
                }
                (Some(place), piece) => _ = lineup.put(place, Some(piece)),
                (None, piece) => unplaced.push(piece),
            }
        }
        unplaced.into_iter().for_each(|piece| _ = lineup.add(set, piece));
        Ok(lineup)
    }

    /// As [`Lineup::read`] takes it.
    pub fn write(&self, set: &Set) -> String {
        let entries = self.iter().map(|(place, piece)| {
            let stars = if piece.stars > 1 { format!("*{}", piece.stars) } else { String::new() };
            let items: String = piece.items().map(|item| format!("+{}", set.item(item).name)).collect();
            format!("{}{stars}{items}@{}", set.kind(piece.kind).name, place_name(place))
        });
        entries.collect::<Vec<_>>().join(", ")
    }
}
