//! Fields and pairs in a terminal. A drawn board reads back as a text grid.

use anstyle::{AnsiColor, Style};

use crate::game::terminal::output::DIM;
use crate::pairs::{Cell, Colour, Grid, Pair, WIDTH};

fn letter(cell: Cell) -> String {
    let style = match cell {
        Cell::Empty => DIM,
        Cell::Nuisance => Style::new(),
        Cell::Colour(Colour::Red) => AnsiColor::BrightRed.on_default(),
        Cell::Colour(Colour::Green) => AnsiColor::BrightGreen.on_default(),
        Cell::Colour(Colour::Blue) => AnsiColor::BrightBlue.on_default(),
        Cell::Colour(Colour::Yellow) => AnsiColor::BrightYellow.on_default(),
        Cell::Colour(Colour::Purple) => AnsiColor::BrightMagenta.on_default(),
    };
    format!("{style}{}{style:#}", cell.letter())
}

/// The rows that hold anything, between walls and above a floor.
pub(super) fn board(grid: &Grid) -> String {
    let top = grid.occupied().iter().map(|(_, y)| y).max().unwrap_or(0);
    let row = |y: usize| (0..WIDTH).map(|x| letter(grid.get(x, y))).collect::<Vec<_>>().join(" ");
    (0..=top).rev().fold(String::new(), |text, y| format!("{text}| {} |\n", row(y))) + "+-------------+\n"
}

pub(super) fn pairs(queue: &[Pair]) -> String {
    let pair = |pair: &Pair| letter(Cell::Colour(pair.axis)) + &letter(Cell::Colour(pair.partner));
    queue.iter().map(pair).collect::<Vec<_>>().join(" ")
}

/// A board, and its `queue:` line if it has pairs.
pub(super) fn position(grid: &Grid, queue: &[Pair]) -> String {
    if queue.is_empty() { board(grid) } else { format!("{}queue: {}\n", board(grid), pairs(queue)) }
}
