//! The forms that people build chains in, in any colours and against either wall.

use serde::{Deserialize, Serialize};

use crate::locale::{Message, msg};
use crate::pairs::batch::{Columns, Fields, any, by_column, count};
use crate::pairs::lanes::Lanes;
use crate::pairs::{Cells, WIDTH};

/// A way to lay the end of a chain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Pattern {
    /// Columns of one colour, each with its last cell on top of the next
    Stairs,
    /// Columns of one colour, each parted by a cell of the next
    Sandwich,
    /// Two colours folded into a corner, which turns a chain round
    Gtr,
}

impl Pattern {
    /// From the simplest.
    pub const ALL: [Self; 3] = [Self::Stairs, Self::Sandwich, Self::Gtr];

    /// Its name on screen.
    pub fn title(self) -> Message {
        match self {
            Self::Stairs => msg!("pairs-form-stairs"),
            Self::Sandwich => msg!("pairs-form-sandwich"),
            Self::Gtr => msg!("pairs-form-gtr"),
        }
    }

    /// Against the left wall, top row first. A letter is a colour, and the next letter must be another.
    const fn drawings(self) -> &'static [&'static [&'static [u8]]] {
        match self {
            Self::Stairs => &[&[b".AB", b"ABC", b"ABC", b"ABC"], &[b".AB", b".AB", b"ABC", b"ABC"]],
            Self::Sandwich => &[&[b"AB.", b"BC.", b"ABC", b"ABC"], &[b"AB.", b"BC.", b"ABC", b"ABC", b"ABC"]],
            Self::Gtr => &[&[b"AB.", b"AAB", b"BB."]],
        }
    }

    pub(super) fn templates(self) -> Vec<Template> {
        self.drawings()
            .iter()
            .flat_map(|rows| [false, true].map(|is_mirrored| Template::of(rows, is_mirrored)))
            .collect()
    }
}

/// The places of each letter of a drawing.
#[derive(Clone, Debug)]
pub(super) struct Template(Vec<Cells>);

impl Template {
    fn of(rows: &[&[u8]], is_mirrored: bool) -> Self {
        let mut letters = vec![Cells::default(); 3];
        for (y, row) in rows.iter().rev().enumerate() {
            for (x, letter) in row.iter().enumerate().filter(|(_, letter)| **letter != b'.') {
                let places = &mut letters[usize::from(letter - b'A')];
                *places = *places | Cells::at(if is_mirrored { WIDTH - 1 - x } else { x }, y);
            }
        }
        Self(letters.into_iter().filter(|places| !places.is_empty()).collect())
    }

    pub fn places(&self) -> Cells {
        self.0.iter().fold(Cells::default(), |all, places| all | *places)
    }

    /// How many of its places are filled, in sixteenths of them all; or 0 if any has the wrong colour.
    #[inline(always)]
    pub fn fit<L: Lanes>(&self, fields: &Fields<L>) -> L {
        let (mut filled, mut wrong, mut last_code) = (L::zero(), L::zero(), L::zero());
        for places in &self.0 {
            let cells: Columns<L> = by_column!(|x| fields.occupied(x) & L::splat(places.column(x) as i16));
            let mut code = L::zero();
            for (bit, plane) in [(1, &fields.0), (2, &fields.1), (4, &fields.2)] {
                let is_set = !any(by_column!(|x| cells[x] & plane[x])).is_zero();
                wrong = wrong | (is_set & any(by_column!(|x| cells[x] & !plane[x])));
                code = code | (is_set & L::splat(bit));
            }
            wrong = wrong | (code & code.equals(last_code)) | code.equals(L::splat(6));
            (filled, last_code) = (filled + count(cells), code);
        }
        wrong.is_zero() & filled.times((WHOLE as u32 * 256).div_ceil(self.places().len()) as i16).down(8)
    }
}

/// The fit of a template that is complete.
pub(super) const WHOLE: u16 = 16;
