//! What a lock does, by the rules alone: what it clears, what it lands on, and what the preview can do next.

use crate::capsules::ai::Question;
use crate::capsules::{Bottle, Cascade, Cell, Colour, HEIGHT, Half, Lock, Speed, WIDTH};
use crate::game::{Account, Marks, Places};
use crate::locale::{Message, msg};

const LINE: usize = 4;

/// The cells of a column under a row, from the top down, with their rows.
fn under(bottle: &Bottle, x: usize, row: usize) -> impl Iterator<Item = (usize, Cell)> + '_ {
    (0..row).rev().map(move |y| (y, bottle.get(x, y))).filter(|(_, cell)| *cell != Cell::Empty)
}

/// The highest virus of a column under a row.
pub(super) fn virus_under(bottle: &Bottle, x: usize, row: usize) -> Option<(usize, Colour)> {
    under(bottle, x, row).find_map(|(y, cell)| if let Cell::Virus(colour) = cell { Some((y, colour)) } else { None })
}

/// The highest virus of a column, if nothing but its own colour is over it.
pub(super) fn open_virus(bottle: &Bottle, x: usize) -> Option<(usize, Colour)> {
    virus_under(bottle, x, HEIGHT)
        .filter(|(row, colour)| under(bottle, x, HEIGHT).all(|(y, cell)| y < *row || cell.colour() == Some(*colour)))
}

/// The halves that it takes, straight down a column, to clear all that is over a row in other colours than this one.
pub(super) fn halves_to_open(bottle: &Bottle, x: usize, row: usize, colour: Colour) -> usize {
    let above: Vec<_> =
        (row + 1..HEIGHT).filter_map(|y| bottle.colour(x, y)).skip_while(|own| *own == colour).collect();
    above.chunk_by(|a, b| a == b).map(|run| LINE.saturating_sub(run.len()).max(1)).sum()
}

/// One lock.
pub(super) struct Reading<'a> {
    pub position: &'a Question,
    pub lock: Lock,
    /// Before anything clears, and after.
    landed: Bottle,
    pub rest: Bottle,
    pub cascade: Cascade,
    /// The lines of four or more.
    pub lines: u32,
}

impl<'a> Reading<'a> {
    pub fn new(position: &'a Question, lock: &Lock) -> Self {
        Self::in_bottle(position, position.setup.bottle, lock.clone())
    }

    fn in_bottle(position: &'a Question, mut landed: Bottle, lock: Lock) -> Self {
        landed.lock(&lock);
        let mut rest = landed;
        Self { position, lock, landed, cascade: rest.resolve(), lines: { landed }.settle().1, rest }
    }

    pub fn before(&self) -> &Bottle {
        &self.position.setup.bottle
    }

    pub fn places(&self) -> Places {
        self.lock.halves().iter().map(|Half(x, y, _)| (*x, *y)).collect()
    }

    /// The cells of each round, where they are before any falls.
    pub fn rounds(&self) -> Vec<Places> {
        self.landed.rounds(Speed::Low).into_iter().map(|(_, places)| places.iter().collect()).collect()
    }

    /// The viruses that it clears.
    pub fn viruses(&self) -> Places {
        self.before()
            .filled()
            .iter()
            .filter(|(x, y)| self.before().is_virus(*x, *y) && !self.rest.is_virus(*x, *y))
            .collect()
    }

    /// The viruses that were open from above, and now lie under another colour.
    pub fn covered(&self) -> Vec<(usize, usize, Colour)> {
        let open = (0..WIDTH).filter_map(|x| open_virus(self.before(), x).map(|(y, colour)| (x, y, colour)));
        open.filter(|(x, y, colour)| self.rest.is_virus(*x, *y) && open_virus(&self.rest, *x) != Some((*y, *colour)))
            .collect()
    }

    /// The viruses that lay under other colours, and are now open from above.
    pub fn opened(&self) -> Places {
        let was_buried = |x: usize, y: usize| {
            virus_under(self.before(), x, HEIGHT).is_some_and(|(top, _)| top == y)
                && open_virus(self.before(), x).is_none()
        };
        (0..WIDTH).filter_map(|x| Some((x, open_virus(&self.rest, x)?.0))).filter(|(x, y)| was_buried(*x, *y)).collect()
    }

    /// Each half that stays where it lands, with the colour of the first cell under it that was there before.
    pub fn landings(&self) -> impl Iterator<Item = (Half, Option<Colour>)> + '_ {
        let stays = |Half(x, y, colour): &&Half| self.rest.colour(*x, *y) == Some(*colour);
        let below = |Half(x, y, _): Half| under(self.before(), x, y).next().and_then(|(_, cell)| cell.colour());
        self.lock.halves().iter().filter(stays).map(move |half| (*half, below(*half)))
    }

    /// The halves that clear, or that have their own colour next under them, or touch it.
    pub fn matched(&self) -> Places {
        let cleared = self.rounds().concat();
        let is_matched = |Half(x, y, colour): &&Half| {
            let below = under(&self.landed, *x, *y).find(|(row, _)| self.before().is_filled(*x, *row));
            let is_on_own = below.is_some_and(|(row, _)| {
                (row..*y).all(|row| self.landed.colour(*x, row).is_none_or(|own| own == *colour))
            });
            let is_beside = [(x.wrapping_sub(1), *y), (x + 1, *y), (*x, y + 1)]
                .into_iter()
                .any(|(x, y)| self.before().colour(x, y) == Some(*colour));
            cleared.contains(&(*x, *y)) || is_on_own || is_beside
        };
        self.lock.halves().iter().filter(is_matched).map(|Half(x, y, _)| (*x, *y)).collect()
    }

    /// The viruses that it clears, or that a half joins in an unbroken line of their colour.
    pub fn served(&self) -> Places {
        let line = |Half(x, y, colour): Half, (right, up): (isize, isize)| {
            let step = move |(x, y): &(usize, usize)| Some((x.wrapping_add_signed(right), y.wrapping_add_signed(up)));
            std::iter::successors(Some((x, y)), step)
                .take_while(move |(x, y)| self.landed.colour(*x, *y) == Some(colour))
        };
        let lines =
            self.lock.halves().iter().flat_map(|half| [(-1, 0), (1, 0), (0, -1), (0, 1)].map(|way| line(*half, way)));
        lines.flatten().filter(|(x, y)| self.landed.is_virus(*x, *y)).chain(self.viruses()).collect()
    }

    /// The free rows under the neck.
    pub fn headroom(&self) -> usize {
        (0..HEIGHT).rev().take_while(|y| !self.rest.is_filled(3, *y) && !self.rest.is_filled(4, *y)).count()
    }

    /// The lock of the preview that clears most viruses, and then most lines, if it clears any virus.
    pub fn follow_up(&self) -> Option<Self> {
        let locks = self.rest.locks(*self.position.setup.queue.get(1)?).into_iter();
        let all =
            locks.map(|lock| Self::in_bottle(self.position, self.rest, lock)).filter(|next| next.cascade.viruses > 0);
        all.max_by_key(|next| (next.cascade.viruses, next.lines, next.places()))
    }

    pub fn account(&self, effect: Message) -> Account<Lock> {
        Account { effect, line: Vec::new(), marks: Marks { links: self.rounds(), ..Marks::default() } }
    }

    /// The same, with the preview's move after it.
    pub fn leading_to(&self, next: &Self, effect: Message) -> Account<Lock> {
        let shown = if self.lines == 0 { next } else { self };
        Account { line: vec![next.lock.clone()], ..shown.account(effect) }
    }

    /// What it does, with no idea behind it.
    pub fn plain(&self) -> Account<Lock> {
        self.account(match (self.cascade.viruses, self.lines) {
            _ if self.rest.is_lost() => msg!("capsules-blocks-neck"),
            (_, 0) => msg!("capsules-matches-halves", halves = self.matched().len()),
            (viruses, lines) => msg!("capsules-clears-lines", viruses, lines),
        })
    }
}
