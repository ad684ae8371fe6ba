//! The bottle as bitboards, a byte a row: locking, clearing and falling.

use super::{Cell, Colour, HEIGHT, Half, Lock, Side, WIDTH};

/// The leftmost column. Multiplying by it copies one row's bits into all sixteen.
const LEFT_WALL: u128 = u128::MAX / 0xff;

fn bit(x: usize, y: usize) -> u128 {
    if x < WIDTH && y < HEIGHT { 1 << (y * WIDTH + x) } else { 0 }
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

impl Bottle {
    pub(super) fn occupied(&self) -> u128 {
        self.colours[0] | self.colours[1] | self.colours[2]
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

    fn remove(&mut self, gone: u128) {
        self.colours.iter_mut().chain([&mut self.viruses]).for_each(|plane| *plane &= !gone);
        self.flat &= !(gone | gone >> 1);
        self.upright &= !(gone | gone >> WIDTH);
    }

    /// The viruses that are left.
    pub fn viruses(&self) -> u32 {
        self.viruses.count_ones()
    }

    /// Whether a capsule has no room to appear.
    pub fn is_blocked(&self) -> bool {
        self.is_filled(3, HEIGHT - 1) || self.is_filled(4, HEIGHT - 1)
    }

    /// Whether the game is lost. Clearing the last virus wins even in a blocked bottle.
    pub fn is_lost(&self) -> bool {
        self.is_blocked() && self.viruses != 0
    }

    /// Puts a capsule in. Nothing clears until [`Bottle::resolve`].
    pub fn lock(&mut self, lock: &Lock) {
        lock.halves().iter().for_each(|Half(x, y, colour)| self.put(*x, *y, *colour, false));
        if let [Half(x, y, _), Half(_, other_y, _)] = *lock.halves() {
            self.join(x, y, y == other_y);
        }
    }

    fn matched(&self) -> u128 {
        let lines = |plane: u128, step: usize, starts: u128| {
            let starts = starts & plane & plane >> step & plane >> (2 * step) & plane >> (3 * step);
            starts | starts << step | starts << (2 * step) | starts << (3 * step)
        };
        self.colours
            .iter()
            .fold(0, |all, plane| all | lines(*plane, 1, LEFT_WALL * 0x1f) | lines(*plane, WIDTH, u128::MAX))
    }

    /// Clears every line of four or more. Returns whether there was one.
    pub fn clear_lines(&mut self) -> bool {
        let matched = self.matched();
        self.remove(matched);
        matched != 0
    }

    /// Drops by one row everything that nothing holds up. Returns whether anything fell.
    pub fn fall_one_row(&mut self) -> bool {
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
        held != occupied
    }

    /// Drops and clears until the bottle is quiet.
    ///
    /// ```
    /// let mut bottle = "r.......\nrRRR....".parse::<glassbox::capsules::Setup>()?.bottle;
    /// assert_eq!(bottle.resolve().viruses, 3);
    /// # Ok::<(), glassbox::capsules::ParseError>(())
    /// ```
    pub fn resolve(&mut self) -> Cascade {
        let (viruses, mut cascade) = (self.viruses(), Cascade::default());
        loop {
            while self.fall_one_row() {
                cascade.rows_fallen += 1;
            }
            if !self.clear_lines() {
                return Cascade { viruses: viruses - self.viruses(), ..cascade };
            }
            cascade.rounds += 1;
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
