//! What the lab paints with.

use crate::app::art::{Mood, Tile};
use crate::capsules::{Bottle, Cell, Colour};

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
    pub fn looks(self) -> (String, Tile) {
        match self {
            Self::Virus(colour) => (format!("{colour:?} virus"), Tile::Virus(colour, Mood::Calm)),
            Self::Half(colour) => (format!("{colour:?} half"), Tile::Half(colour, None)),
            Self::Join => (
                "Join a half to a loose neighbour. Click again for the next one, or to part them".to_owned(),
                Tile::Joined,
            ),
            Self::Eraser => ("Eraser. A right click erases too".to_owned(), Tile::Cross),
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
