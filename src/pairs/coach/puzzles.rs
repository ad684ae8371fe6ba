//! Puzzles of pairs. A chain is built backwards, a link at a time, and then its last pairs are taken off.

use super::reading::{Prospect, Reading};
use super::{Goal, Links};
use crate::dice::Dice;
use crate::game::solver::{is_sharp, takes};
use crate::locale::{Message, msg};
use crate::pairs::ai::Question;
use crate::pairs::play::Game;
use crate::pairs::{Cell, Colour, Field, Grid, Pair, Placement, WIDTH};

/// The links and the pairs of each rank.
const SIZES: [(u32, usize); 5] = [(2, 1), (3, 2), (5, 2), (6, 3), (8, 3)];
const TALLEST: usize = 10;
const TRIES: usize = 200;

pub(super) type Columns = [Vec<Colour>; WIDTH];

pub(super) fn field(columns: &Columns) -> Field {
    let mut grid = Grid::default();
    for (x, column) in columns.iter().enumerate() {
        column.iter().enumerate().for_each(|(y, colour)| grid.set(x, y, Cell::Colour(*colour)));
    }
    grid.settled()
}

/// Pushes four joined cells in among the others.
fn with_group(columns: &Columns, dice: &mut Dice) -> Option<Columns> {
    let (x, colour) = (dice.below(WIDTH), Colour::ALL[dice.below(4)]);
    let mut cells = vec![(x, dice.below(columns[x].len() + 1))];
    while cells.len() < 4 {
        let ((x, y), (right, up)) = (dice.pick(&cells)?, dice.pick(&[(1, 0), (-1, 0), (0, 1), (0, -1)])?);
        let next = (x.checked_add_signed(right).filter(|x| *x < WIDTH)?, y.checked_add_signed(up)?);
        cells.extend(Some(next).filter(|next| !cells.contains(next)));
    }
    cells.sort_unstable();
    let mut columns = columns.clone();
    for (x, y) in cells {
        (y <= columns[x].len() && columns[x].len() < TALLEST).then(|| columns[x].insert(y, colour))?;
    }
    Some(columns)
}

/// Takes a pair off the top, if that leaves nothing to clear.
pub(super) fn without_pair(columns: &Columns, dice: &mut Dice) -> Option<(Columns, Pair)> {
    let (mut columns, placement) = (columns.clone(), dice.pick(&Vec::from_iter(Placement::all()))?);
    let [axis, partner] = placement.columns().map(|x| columns[x].pop());
    field(&columns).next_link(1).is_none().then_some((columns, Pair { axis: axis?, partner: partner? }))
}

pub(super) fn attempt(rank: usize, dice: &mut Dice) -> Option<(Question, Goal)> {
    let ((links, pairs), mut columns, mut queue) = (SIZES[rank], Columns::default(), Vec::new());
    for length in 1..=links {
        let fires = |columns: &Columns| field(columns).resolve().links == length;
        columns = (0..TRIES).find_map(|_| with_group(&columns, dice).filter(fires))?;
    }
    for _ in 0..pairs {
        let (rest, pair) = (0..TRIES).find_map(|_| without_pair(&columns, dice))?;
        columns = rest;
        queue.insert(0, pair);
    }
    let (position, goal) = (super::position(field(&columns), queue), Goal::Chain(Links::AtLeast(links), None));
    let moves = |position: &Question| super::placements(position).collect();
    (takes::<Game>(&position, goal, pairs) && is_sharp::<Game>(moves, &position, goal, pairs))
        .then_some((position, goal))
}

/// By the most telling thing that the solution does.
pub(super) fn theme(position: &Question, line: &[Placement]) -> Message {
    let (mut at, mut clears_first, mut splits) = (position.clone(), false, false);
    for (place, placement) in line.iter().enumerate() {
        let reading = Reading::new(&at, *placement);
        clears_first |= reading.fired.links > 0 && place + 1 < line.len();
        splits |= reading.split() > 1;
        at = super::position(reading.rest, at.queue[1..].to_vec());
    }
    let links = |field: &Field| Prospect::ready(field).chain.links;
    match line {
        _ if clears_first => msg!("pairs-theme-clear-first"),
        _ if splits => msg!("pairs-theme-split"),
        [first, _, ..] if links(&Reading::new(position, *first).rest) > links(&position.field) => {
            msg!("pairs-theme-link")
        }
        _ => msg!("pairs-theme-trigger"),
    }
}
