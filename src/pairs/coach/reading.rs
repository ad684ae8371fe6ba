//! What a placement does, by the rules alone: what it fires, what it leaves ready, and what the pairs in sight can make of that.

use std::cmp::Reverse;

use crate::game::{Account, Marks, Places};
use crate::locale::{Message, msg};
use crate::pairs::ai::{Question, a_chain, trace};
use crate::pairs::{Cell, Cells, Chain, Colour, Field, Pair, Placement, Rotation, VISIBLE_HEIGHT, WIDTH};

const MOST_MISSING: usize = 3;
const PREVIEWS: usize = 2;

pub(super) fn places(cells: Cells) -> Places {
    cells.iter().collect()
}

/// A chain that has not been fired yet. The default is none.
#[derive(Clone, Default)]
pub(super) struct Prospect {
    /// The known pairs that come first. None but the last clears anything.
    pub line: Vec<Placement>,
    /// The cells that it still lacks after those, and their colour.
    pub trigger: Option<(Cells, Colour)>,
    /// With those cells on it, and before anything clears.
    loaded: Field,
    pub chain: Chain,
}

impl Prospect {
    fn of(loaded: Field, trigger: Option<(Cells, Colour)>) -> Self {
        Self { line: Vec::new(), trigger, loaded, chain: { loaded }.resolve() }
    }

    /// The longest chain of two or more that up to three cells of one colour would fire, from one column within reach.
    pub fn ready(field: &Field) -> Self {
        let columns =
            field.placements().filter(|placement| placement.rotation() == Rotation::Up).map(Placement::column);
        let fired = |(x, colour): (usize, Colour)| {
            let (mut loaded, mut cells) = (*field, Cells::default());
            (0..MOST_MISSING).find_map(|_| {
                cells = cells | Cells::at(x, loaded.stack(x, Cell::Colour(colour)).filter(|y| *y < VISIBLE_HEIGHT)?);
                loaded.next_link(1).map(|_| Self::of(loaded, Some((cells, colour))))
            })
        };
        let all = columns.flat_map(|x| Colour::ALL.map(|colour| (x, colour))).filter_map(fired);
        all.filter(|found| found.chain.links > 1).max_by_key(Self::merit).unwrap_or_default()
    }

    /// Longer, then nearer, then larger. The last part keeps ties from going by colour.
    fn merit(&self) -> (u32, Reverse<(u32, usize)>, u32, u128) {
        let first = self.loaded.next_link(1).map_or(0, |link| link.coloured.0);
        (self.chain.links, Reverse((self.missing(), self.line.len())), self.chain.score, first)
    }

    pub fn missing(&self) -> u32 {
        self.trigger.map_or(0, |(cells, _)| cells.len())
    }

    /// The cells of each link, where they are before it fires.
    pub fn links(&self) -> Vec<Cells> {
        trace(self.loaded).0
    }

    /// The best that these pairs can fire from a quiet field, or with `counts_ready` also leave ready.
    fn with_pairs(field: &Field, pairs: &[Pair], counts_ready: bool) -> Self {
        let own = if counts_ready { Self::ready(field) } else { Self::default() };
        let Some((pair, later)) = pairs.split_first().filter(|_| !field.is_dead()) else { return own };
        let after = |placement: Placement| {
            let mut loaded = *field;
            loaded.place(*pair, placement);
            let mut found = match loaded.next_link(1) {
                Some(_) => Self::of(loaded, None),
                None => Self::with_pairs(&loaded, later, counts_ready),
            };
            found.line.insert(0, placement);
            found
        };
        field
            .placements()
            .map(after)
            .filter(|found| found.chain.links > 0)
            .chain([own])
            .max_by_key(Self::merit)
            .unwrap_or_default()
    }

    /// "One yellow fires 4 links".
    pub fn note(&self) -> Message {
        let links = self.chain.links;
        match self.trigger {
            Some((cells, colour)) => msg!("pairs-note-trigger", missing = cells.len(), colour = colour.name(), links),
            None if links > 0 => msg!("pairs-note-links", links),
            None => Message::default(),
        }
    }

    /// It as the consequence of a move that does this.
    pub fn account(&self, effect: Message) -> Account<Placement> {
        let (links, trigger) =
            (self.links().into_iter().map(places).collect(), self.trigger.map(|(cells, _)| places(cells)));
        let marks = Marks { links, trigger: trigger.unwrap_or_default(), note: self.note(), ..Marks::default() };
        Account { effect, line: self.line.clone(), marks }
    }
}

/// One placement.
pub(super) struct Reading<'a> {
    pub position: &'a Question,
    /// Where each half lands, unless it vanishes.
    pub halves: Vec<((usize, usize), Colour)>,
    /// Before anything clears, and after.
    pub landed: Field,
    pub rest: Field,
    pub fired: Chain,
    /// In the field at rest.
    pub ready: Prospect,
}

impl<'a> Reading<'a> {
    pub fn new(position: &'a Question, placement: Placement) -> Self {
        let (mut landed, mut halves) = (position.field, Vec::new());
        if let Some(pair) = position.queue.first() {
            let landings = landed.place(*pair, placement).into_iter().zip([pair.axis, pair.partner]);
            halves.extend(landings.filter_map(|(place, colour)| Some((place?, colour))));
        }
        let mut rest = landed;
        Self { position, halves, landed, fired: rest.resolve(), rest, ready: Prospect::ready(&rest) }
    }

    pub fn cells(&self) -> Cells {
        self.halves.iter().fold(Cells::default(), |cells, ((x, y), _)| cells | Cells::at(*x, *y))
    }

    /// The chain that it fires, or else the one that it leaves ready.
    pub fn chain(&self) -> Prospect {
        if self.fired.links > 0 { Prospect::of(self.landed, None) } else { self.ready.clone() }
    }

    /// The chain that it fires, or else the best that up to so many of the previews lead to.
    pub fn with_previews(&self, most: usize, counts_ready: bool) -> Prospect {
        let left = self.position.pairs_left.map_or(usize::MAX, |left| left.saturating_sub(1) as usize);
        let previews: Vec<Pair> =
            self.position.queue.iter().skip(1).take(most.min(left).min(PREVIEWS)).copied().collect();
        if self.fired.links > 0 { self.chain() } else { Prospect::with_pairs(&self.rest, &previews, counts_ready) }
    }

    /// The nuisance that it sends, or cancels.
    pub fn sent(&self) -> u32 {
        self.position.nuisance_for(self.fired.score)
    }

    /// The nuisance that it clears off its own field.
    pub fn dug(&self) -> u32 {
        let [before, after] = [self.landed, self.rest].map(|field| field.grid().holding(Cell::Nuisance).len());
        before - after
    }

    /// The free places that no pair can get to any more.
    pub fn walled_off(&self) -> Cells {
        let is_open = |x: &usize| self.rest.placements().any(|placement| placement.columns().contains(x));
        let free = |x: usize| (self.rest.heights()[x]..VISIBLE_HEIGHT).map(move |y| Cells::at(x, y));
        (0..WIDTH).filter(|x| !is_open(x)).flat_map(free).fold(Cells::default(), |all, place| all | place)
    }

    /// The groups of two or more that had a free side, and have none now.
    pub fn sealed(&self) -> Vec<(Cells, Colour)> {
        let is_open = |cells: Cells, field: &Field| cells.neighbours().0 & !field.grid().occupied().0 != 0;
        let groups = self.position.field.groups().into_iter().filter(|group| group.cells.len() > 1);
        let is_joined = |cells: Cells, colour| {
            !(cells.neighbours() & self.cells() & self.landed.grid().holding(Cell::Colour(colour))).is_empty()
        };
        let sealed =
            groups.filter(|group| is_open(group.cells, &self.position.field) && !is_open(group.cells, &self.landed));
        sealed
            .filter(|group| self.fired.links == 0 && !is_joined(group.cells, group.colour))
            .map(|group| (group.cells, group.colour))
            .collect()
    }

    /// The halves that touch none of their colour on the field.
    pub fn strays(&self) -> Vec<((usize, usize), Colour)> {
        let grid = self.position.field.grid();
        let group_of = |x: usize, y: usize| self.landed.groups().into_iter().find(|group| group.cells.contains(x, y));
        let is_stray = |((x, y), _): &((usize, usize), Colour)| {
            group_of(*x, *y).is_none_or(|group| (group.cells & grid.occupied()).is_empty())
        };
        self.halves.iter().copied().filter(is_stray).collect()
    }

    /// The rows between its halves, if it lies flat.
    pub fn split(&self) -> usize {
        if let [((x, y), _), ((other_x, other_y), _)] = self.halves[..] {
            y.abs_diff(other_y) * x.abs_diff(other_x)
        } else {
            0
        }
    }

    /// What it does, with no idea behind it.
    pub fn plain(&self) -> Account<Placement> {
        let chain = self.chain();
        chain.account(match (self.fired.links, chain.chain.links) {
            _ if self.rest.is_dead() => msg!("pairs-fills-third-column"),
            (1, _) => msg!("pairs-clears-cleared-cells", cleared = self.fired.cleared),
            (2.., links) => msg!("pairs-fires-chain", chain = a_chain(links)),
            (0, 0) => msg!("pairs-no-chain-ready"),
            (0, links) => msg!("pairs-leaves-chain-ready", chain = a_chain(links)),
        })
    }
}
