//! What the lab paints with.

use crate::app::art::{Hue, Mood, Tile};
use crate::capsules::{Bottle, Cell, Colour};
use crate::locale::{Message, msg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Brush {
    Virus(Colour),
    Half(Colour),
    Join,
    Eraser,
}

impl Brush {
    pub fn colour(self) -> Option<Colour> {
        if let Self::Virus(colour) | Self::Half(colour) = self { Some(colour) } else { None }
    }

    /// Its name and its picture.
    pub fn looks(self) -> (Message, Tile) {
        match self {
            Self::Virus(colour) => {
                (msg!("capsules-colour-virus", colour = Hue::from(colour)), Tile::Virus(Hue::from(colour), Mood::Calm))
            }
            Self::Half(colour) => {
                (msg!("capsules-colour-half", colour = Hue::from(colour)), Tile::Half(Hue::from(colour), None))
            }
            Self::Join => (msg!("capsules-join-half-loose"), Tile::Joined),
            Self::Eraser => (msg!("common-eraser-right-click"), Tile::Cross),
        }
    }

    pub fn paint(self, bottle: &mut Bottle, (x, y): (usize, usize)) {
        match self {
            Self::Half(colour) if matches!(bottle.get(x, y), Cell::Half(own, _) if own == colour) => {}
            Self::Virus(colour) | Self::Half(colour) => bottle.put(x, y, colour, self == Self::Virus(colour)),
            Self::Join => bottle.cycle_link(x, y),
            Self::Eraser => bottle.erase(x, y),
        }
    }
}
