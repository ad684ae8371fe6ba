//! Clearing and scoring, on all colours at once.

use super::cells::{STRIDE, VISIBLE_ROWS};
use super::{Cell, Cells, Colour, Field, Grid};
use crate::insight::{Tracer, Untraced};

/// One round of clearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// Its place in the chain, from 1.
    pub number: u32,
    /// The coloured cells that clear.
    pub coloured: Cells,
    /// The nuisance that clears beside them.
    pub nuisance: Cells,
    /// The bonus for its place in the chain.
    pub link_bonus: u32,
    /// The bonus for clearing several colours.
    pub colour_bonus: u32,
    /// The bonus for groups of five or more.
    pub group_bonus: u32,
}

impl Link {
    /// The three bonuses together, held within 1 to 999.
    pub(crate) fn multiplier(&self) -> u32 {
        (self.link_bonus + self.colour_bonus + self.group_bonus).clamp(1, 999)
    }

    /// 10 × coloured cells × the multiplier.
    pub fn score(&self) -> u32 {
        10 * self.coloured.len() * self.multiplier()
    }

    /// Everything that clears.
    pub fn cells(&self) -> Cells {
        self.coloured | self.nuisance
    }

    /// `field` with these cells taken out, before anything falls.
    pub fn removed_from(&self, field: &Field) -> Grid {
        let mut grid = field.0;
        grid.fill(self.cells(), Cell::Empty);
        grid
    }
}

/// The totals of a chain. All are 0 if nothing cleared.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Chain {
    /// Rounds of clearing.
    pub links: u32,
    /// Points.
    pub score: u32,
    /// Coloured cells cleared.
    pub cleared: u32,
}

impl Chain {
    /// Adds the next link.
    pub fn add(&mut self, link: &Link) {
        self.links += 1;
        self.score += link.score();
        self.cleared += link.coloured.len();
    }
}

pub(super) fn link_bonus(number: u32) -> u32 {
    match number {
        ..=1 => 0,
        2 => 8,
        3 => 16,
        _ => 32 * (number - 3),
    }
}

/// The visible cells whose neighbour on a side has their colour.
#[derive(Clone, Copy)]
pub(super) struct Bonds {
    up: u128,
    right: u128,
}

impl Bonds {
    pub fn of(field: &Field) -> Self {
        let [a, b, c] = field.0.planes;
        // Nuisance is the only code with both of the high bits.
        let coloured = (a | b | c) & !(b & c) & VISIBLE_ROWS;
        let alike = |by: usize| !((a ^ a >> by) | (b ^ b >> by) | (c ^ c >> by)) & coloured & coloured >> by;
        Self { up: alike(1), right: alike(STRIDE) }
    }

    /// Neighbouring cells of one colour, each two counted once.
    pub fn count(self) -> u32 {
        self.up.count_ones() + self.right.count_ones()
    }

    /// The cells bonded to one of `cells`.
    fn across(self, cells: u128) -> u128 {
        (cells & self.up) << 1
            | (cells >> 1 & self.up)
            | (cells & self.right) << STRIDE
            | (cells >> STRIDE & self.right)
    }

    /// The cells with at least two bonds, and those with at least three.
    pub(crate) fn joints(self) -> (u128, u128) {
        let (down, left) = (self.up << 1, self.right << STRIDE);
        let (both_vertical, any_vertical) = (self.up & down, self.up | down);
        let (both_level, any_level) = (self.right & left, self.right | left);
        let two = both_vertical | both_level | (any_vertical & any_level);
        (two, (both_vertical & any_level) | (both_level & any_vertical))
    }

    /// In a quiet field, the cells in groups of two, and those in groups of three.
    pub fn groups(self) -> [u128; 2] {
        let (middles, _) = self.joints();
        let threes = middles | self.across(middles);
        [self.across(u128::MAX) & !threes, threes]
    }

    /// The cells in groups of four or more. Such a group has a cell with three bonds or two
    /// bonded cells with two each, and every other cell of it is bonded to one of those.
    fn clearing(self) -> Cells {
        let (two, three) = self.joints();
        let cores = three | (two & self.across(two));
        Cells(cores | self.across(cores))
    }

    fn group_bonus(self, clearing: Cells) -> u32 {
        let (mut rest, mut bonus) = (clearing.0, 0);
        while rest != 0 {
            let mut group = rest & rest.wrapping_neg();
            while self.across(group) & !group != 0 {
                group |= self.across(group);
            }
            rest &= !group;
            bonus += match group.count_ones() {
                ..=4 => 0,
                size @ 5..=10 => size - 3,
                _ => 10,
            };
        }
        bonus
    }
}

impl Field {
    /// What would clear now, scored as link `number` of a chain.
    pub fn next_link(&self, number: u32) -> Option<Link> {
        let bonds = Bonds::of(self);
        let coloured = bonds.clearing();
        if coloured.is_empty() {
            return None;
        }
        let link_bonus = link_bonus(number);
        let (mut colour_bonus, mut group_bonus) = (0, 0);
        if coloured.len() > 4 {
            let clears = |colour: &&Colour| !(self.0.holding(Cell::Colour(**colour)) & coloured).is_empty();
            colour_bonus = [0, 0, 3, 6, 12, 24][Colour::ALL.iter().filter(clears).count()];
            group_bonus = bonds.group_bonus(coloured);
        }
        Some(Link { number, coloured, nuisance: self.nuisance_beside(coloured), link_bonus, colour_bonus, group_bonus })
    }

    /// Clears and drops until the field is quiet.
    ///
    /// ```
    /// let setup: glassbox::pairs::Setup = "G.....\nRGGG..\nRRR...".parse()?;
    /// let mut field = setup.grid.settled();
    /// let chain = field.resolve();
    /// assert_eq!((chain.links, chain.score), (2, 360));
    /// # Ok::<(), glassbox::pairs::ParseError>(())
    /// ```
    pub fn resolve(&mut self) -> Chain {
        self.resolve_traced(&mut Untraced)
    }

    /// It tells of each link, and the field once that has fallen.
    #[inline(always)]
    pub(super) fn resolve_traced(&mut self, tracer: &mut impl Tracer<(Link, Self)>) -> Chain {
        let mut chain = Chain::default();
        while let Some(link) = self.next_link(chain.links + 1) {
            chain.add(&link);
            self.0.collapse(link.cells());
            tracer.note(|| (link, *self));
        }
        chain
    }

    fn nuisance_beside(&self, cells: Cells) -> Cells {
        cells.neighbours() & self.0.holding(Cell::Nuisance)
    }
}
