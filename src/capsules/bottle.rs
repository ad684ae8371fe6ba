//! The bottle as bitboards, a byte a row: locking, clearing and falling.

use super::places::bit;
use super::{Cell, Colour, HEIGHT, Half, Lock, Places, Side, WIDTH};
use crate::insight::{Tracer, Untraced};

/// The leftmost column. Multiplying by it copies one row's bits into all sixteen.
pub(super) const LEFT_WALL: u128 = u128::MAX / 0xff;

/// The first cell of every four in a line. A `step` of 1 is along a row.
fn fours(plane: u128, step: usize) -> u128 {
    let starts = if step == 1 { LEFT_WALL * 0x1f } else { u128::MAX };
    starts & plane & plane >> step & plane >> (2 * step) & plane >> (3 * step)
}

/// One column of a plane, the floor in the lowest bit.
pub(super) fn gather(plane: u128, x: usize) -> u32 {
    let eight = |rows: u64| ((rows >> x & (u64::MAX / 0xff)).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u32;
    eight(plane as u64) | eight((plane >> 64) as u64) << 8
}

/// Viruses and halves. A link always has a half at both ends.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Bottle {
    colours: [u128; 3],
    viruses: u128,
    /// The left halves of flat capsules, and the lower halves of upright ones.
    flat: u128,
    upright: u128,
}

/// All that one capsule sets off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cascade {
    /// Rounds of clearing.
    pub rounds: u32,
    /// Viruses cleared.
    pub viruses: u32,
    /// Steps of falling, each of one row.
    pub rows_fallen: u32,
}

/// What a cascade does, each with the bottle after it.
pub(super) enum Settling {
    /// These have come down a row.
    Fell(Places, Bottle),
    Cleared(Bottle),
}

impl Bottle {
    pub(super) fn occupied(&self) -> u128 {
        self.colours[0] | self.colours[1] | self.colours[2]
    }

    pub(super) fn colour_planes(&self) -> [u128; 3] {
        self.colours
    }

    /// The same with the colours of `order` renamed to those of [`Colour::ALL`].
    pub(super) fn reordered(&self, order: [Colour; 3]) -> Self {
        Self { colours: order.map(|colour| self.colours[colour as usize]), ..*self }
    }

    pub(super) fn virus_plane(&self) -> u128 {
        self.viruses
    }

    /// The halves of flat capsules, and those of upright ones.
    pub(super) fn linked_planes(&self) -> [u128; 2] {
        [self.flat | self.flat << 1, self.upright | self.upright << WIDTH]
    }

    /// A bit for each column whose colours or viruses differ.
    pub(super) fn columns_unlike(&self, other: &Self) -> u8 {
        let places = (0..3).fold(self.viruses ^ other.viruses, |places, colour| {
            places | (self.colours[colour] ^ other.colours[colour])
        });
        [64, 32, 16, 8].into_iter().fold(places, |places, rows| places | places >> rows) as u8
    }

    /// The places that hold anything.
    pub fn filled(&self) -> Places {
        Places(self.occupied())
    }

    /// Whether a place has anything in it. None outside the bottle does.
    pub fn is_filled(&self, x: usize, y: usize) -> bool {
        self.occupied() & bit(x, y) != 0
    }

    pub(super) fn colour(&self, x: usize, y: usize) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| self.colours[*colour as usize] & bit(x, y) != 0)
    }

    pub(super) fn is_virus(&self, x: usize, y: usize) -> bool {
        self.viruses & bit(x, y) != 0
    }

    /// The cell at a place; empty outside the bottle.
    pub fn get(&self, x: usize, y: usize) -> Cell {
        let joined = [self.flat << 1, self.flat, self.upright, self.upright << WIDTH];
        match self.colour(x, y) {
            None => Cell::Empty,
            Some(colour) if self.is_virus(x, y) => Cell::Virus(colour),
            Some(colour) => {
                Cell::Half(colour, Side::ALL.into_iter().find(|side| joined[*side as usize] & bit(x, y) != 0))
            }
        }
    }

    /// Puts a virus or a single half at a place, in place of whatever was there.
    pub fn put(&mut self, x: usize, y: usize, colour: Colour, is_virus: bool) {
        self.remove(bit(x, y));
        self.colours[colour as usize] |= bit(x, y);
        self.viruses |= if is_virus { bit(x, y) } else { 0 };
    }

    /// Links the half at a place to the one on its right, or else above it. Both must be single halves.
    pub(super) fn join(&mut self, x: usize, y: usize, is_flat: bool) {
        *(if is_flat { &mut self.flat } else { &mut self.upright }) |= bit(x, y);
    }

    /// Empties a place. A partner that is left becomes single.
    pub fn erase(&mut self, x: usize, y: usize) {
        self.remove(bit(x, y));
    }

    /// Links the half at a place to its next single neighbour, in the order of [`Side::ALL`], and after the last to none.
    pub fn cycle_link(&mut self, x: usize, y: usize) {
        let Cell::Half(colour, linked) = self.get(x, y) else {
            return;
        };
        self.put(x, y, colour, false);
        for side in Side::ALL.into_iter().skip(linked.map_or(0, |side| side as usize + 1)) {
            let (other_x, other_y) = side.of(x, y);
            if matches!(self.get(other_x, other_y), Cell::Half(_, None)) {
                return self.join(x.min(other_x), y.min(other_y), y == other_y);
            }
        }
    }

    fn remove(&mut self, gone: u128) {
        self.colours.iter_mut().chain([&mut self.viruses]).for_each(|plane| *plane &= !gone);
        self.flat &= !(gone | gone >> 1);
        self.upright &= !(gone | gone >> WIDTH);
    }

    /// The viruses that are left.
    pub fn viruses(&self) -> u32 {
        self.viruses.count_ones()
    }

    /// The viruses of one colour.
    pub fn viruses_of(&self, colour: Colour) -> u32 {
        (self.viruses & self.colours[colour as usize]).count_ones()
    }

    /// Whether a capsule has no room to appear.
    pub fn is_blocked(&self) -> bool {
        self.is_filled(3, HEIGHT - 1) || self.is_filled(4, HEIGHT - 1)
    }

    /// Whether the game is lost. Clearing the last virus wins even in a blocked bottle.
    pub(crate) fn is_lost(&self) -> bool {
        self.is_blocked() && self.viruses != 0
    }

    /// Puts a capsule in. Nothing clears until [`Bottle::resolve`].
    pub fn lock(&mut self, lock: &Lock) {
        lock.halves().iter().for_each(|Half(x, y, colour)| self.put(*x, *y, *colour, false));
        if let [Half(x, y, _), Half(_, other_y, _)] = *lock.halves() {
            self.join(x, y, y == other_y);
        }
    }

    pub(super) fn matched(&self) -> u128 {
        let lines = |plane: u128, step: usize| {
            let starts = fours(plane, step);
            starts | starts << step | starts << (2 * step) | starts << (3 * step)
        };
        self.colours.iter().fold(0, |all, plane| all | lines(*plane, 1) | lines(*plane, WIDTH))
    }

    /// The colour of each line of four or more, rows first.
    pub(super) fn runs(&self) -> impl Iterator<Item = Colour> {
        [1, WIDTH].into_iter().flat_map(move |step| {
            Colour::ALL.into_iter().flat_map(move |colour| {
                let starts = fours(self.colours[colour as usize], step);
                // A longer line has several starts side by side.
                std::iter::repeat_n(colour, (starts & !(starts << step)).count_ones() as usize)
            })
        })
    }

    /// Clears every line of four or more. Returns whether there was one.
    pub(crate) fn clear_lines(&mut self) -> bool {
        let matched = self.matched();
        self.remove(matched);
        matched != 0
    }

    /// Drops by one row everything that nothing holds up, and gives where it is now.
    pub(crate) fn fall_one_row(&mut self) -> Places {
        let occupied = self.occupied();
        let mut held = occupied & (self.viruses | 0xff);
        loop {
            let partners = (held & self.flat) << 1 | (held >> 1 & self.flat);
            let more = held | partners | (held << WIDTH & occupied);
            if more == std::mem::replace(&mut held, more) {
                break;
            }
        }
        for plane in self.colours.iter_mut().chain([&mut self.flat, &mut self.upright]) {
            *plane = (*plane & held) | (*plane & !held) >> WIDTH;
        }
        Places((occupied & !held) >> WIDTH)
    }

    /// Drops and clears until the bottle is quiet.
    ///
    /// ```
    /// let mut bottle = "r.......\nrRRR....".parse::<glassbox::capsules::Setup>()?.bottle;
    /// assert_eq!(bottle.resolve().viruses, 3);
    /// # Ok::<(), glassbox::capsules::ParseError>(())
    /// ```
    pub fn resolve(&mut self) -> Cascade {
        self.resolve_traced(&mut Untraced)
    }

    pub(super) fn resolve_traced(&mut self, tracer: &mut impl Tracer<Settling>) -> Cascade {
        let (viruses, mut cascade) = (self.viruses(), Cascade::default());
        loop {
            while let Some(fallen) = Some(self.fall_one_row()).filter(|fallen| !fallen.is_empty()) {
                cascade.rows_fallen += 1;
                tracer.note(|| Settling::Fell(fallen, *self));
            }
            if !self.clear_lines() {
                return Cascade { viruses: viruses - self.viruses(), ..cascade };
            }
            cascade.rounds += 1;
            tracer.note(|| Settling::Cleared(*self));
        }
    }

    fn draw(&self, letter: impl Fn(Cell) -> char) -> Vec<String> {
        (0..HEIGHT).rev().map(|y| (0..WIDTH).map(|x| letter(self.get(x, y))).collect()).collect()
    }

    /// All 16 rows as letters, top first.
    pub fn rows(&self) -> Vec<String> {
        self.draw(Cell::letter)
    }

    /// The same rows, with the side of each half's partner.
    pub fn links(&self) -> Vec<String> {
        self.draw(|cell| if let Cell::Half(_, Some(side)) = cell { side.mark() } else { '.' })
    }
}

impl std::fmt::Debug for Bottle {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        (self.rows(), self.links()).fmt(f)
    }
}
