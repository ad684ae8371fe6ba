//! What share links have in common: finding the site, and fields written from the top down.

use super::{MAX_QUEUE, ParseError, Problem, ishikawa, nexus, puyop};
use crate::pairs::{Cell, Grid, HEIGHT, Pair, Placement, Setup, WIDTH};

/// A piece of a link that knows its column, for messages.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub text: &'a str,
    column: usize,
}

impl<'a> Part<'a> {
    fn skip(self, bytes: usize) -> Self {
        Self { text: &self.text[bytes..], column: self.column + self.text[..bytes].chars().count() }
    }

    /// What is before the first `separator`, and what is after it.
    pub fn split(self, separator: char) -> (Self, Self) {
        let end = self.text.find(separator).unwrap_or(self.text.len());
        (Self { text: &self.text[..end], ..self }, self.skip((end + 1).min(self.text.len())))
    }

    /// What follows `prefix`, whose case does not matter.
    pub fn after(self, prefix: &str) -> Option<Self> {
        self.text.get(..prefix.len())?.eq_ignore_ascii_case(prefix).then(|| self.skip(prefix.len()))
    }

    pub fn error(self, offset: usize, problem: Problem) -> ParseError {
        problem.at(1, self.column + offset)
    }

    /// The place of each character in `alphabet`.
    fn digits(self, alphabet: &str) -> Result<Vec<usize>, ParseError> {
        let digit =
            |(offset, letter)| alphabet.find(letter).ok_or(self.error(offset, Problem::BadLinkCharacter(letter)));
        self.text.chars().enumerate().map(digit).collect()
    }
}

/// Whether a line is meant as a link, to a site that we know or not.
pub(crate) fn is_link(line: &str) -> bool {
    let line = line.trim().to_ascii_lowercase();
    let host = line.split('/').next().unwrap_or_default();
    line.contains("://") || [".com", ".net", ".jp"].iter().any(|ending| host.ends_with(ending))
}

pub(super) fn parse(line: &str) -> Result<Setup, ParseError> {
    // Browsers and chat programs escape puyop's brackets, and people quote links.
    let line = line.replace("%5B", "[").replace("%5b", "[").replace("%5D", "]").replace("%5d", "]");
    let is_wrapping = |letter: char| letter.is_whitespace() || "<>\"'“”".contains(letter);
    let line = line.trim_end_matches(is_wrapping);
    let whole = Part { text: line, column: 1 }.skip(line.len() - line.trim_start_matches(is_wrapping).len());
    let address = ["https://", "http://", "www."].iter().fold(whole, |rest, prefix| rest.after(prefix).unwrap_or(rest));
    let (address, _fragment) = address.split('#');
    if let Some(code) = address.after("puyop.com/s/") {
        puyop::parse(code)
    } else if let Some(page) = address.after("ishikawapuyo.net/simu/").or(address.after("ips.karou.jp/simu/")) {
        ishikawa::parse(page)
    } else if let Some(page) = address.after("puyonexus.com/chainsim") {
        nexus::parse(page)
    } else {
        Err(whole.error(0, Problem::UnknownLink))
    }
}

/// Builds a grid from cells in reading order, where leading empty cells may be missing.
pub(super) fn grid_from_end(cells: &[Cell], source: Part<'_>) -> Result<Grid, ParseError> {
    let mut grid = Grid::default();
    for (index, cell) in cells.iter().rev().enumerate().filter(|(_, cell)| **cell != Cell::Empty) {
        if index / WIDTH >= HEIGHT {
            return Err(source.error(0, Problem::TooTall));
        }
        grid.set(WIDTH - 1 - index % WIDTH, index / WIDTH, *cell);
    }
    Ok(grid)
}

/// The cells in reading order.
pub(super) fn cells_from_top(grid: &Grid) -> Vec<Cell> {
    (0..HEIGHT).rev().flat_map(|y| (0..WIDTH).map(move |x| grid.get(x, y))).collect()
}

/// The layout of puyop and ishikawapuyo: a character for two cells, then two for each pair.
pub(super) struct Packed {
    pub alphabet: &'static str,
    pub read_pair: fn([usize; 2]) -> Result<Queued, Problem>,
    pub write_pair: fn(Pair, Option<Placement>) -> [usize; 2],
}

impl Packed {
    pub fn parse(&self, field: Part<'_>, pairs: Part<'_>) -> Result<Setup, ParseError> {
        // Both sites switch to another layout for fields with special cells.
        let special = || Problem::Unsupported("iron, point, sun or other special cells".to_owned());
        if field.text.starts_with(['=', '~']) {
            return Err(field.error(0, special()));
        }
        let mut cells = Vec::new();
        for (offset, digit) in field.digits(self.alphabet)?.into_iter().enumerate() {
            for code in [digit / 8, digit % 8] {
                cells.push(Cell::from_code(code).ok_or_else(|| field.error(offset, special()))?);
            }
        }
        let mut setup = Setup::new(grid_from_end(&cells, field)?, Vec::new());
        let digits = pairs.digits(self.alphabet)?;
        let (steps, []) = digits.as_chunks() else {
            return Err(pairs.error(digits.len(), Problem::CutOffLink));
        };
        if steps.len() > MAX_QUEUE {
            return Err(pairs.error(2 * MAX_QUEUE, Problem::LongQueue));
        }
        for (index, step) in steps.iter().enumerate() {
            let (pair, placement) = (self.read_pair)(*step).map_err(|problem| pairs.error(2 * index, problem))?;
            setup.queue.push(pair);
            // A move means nothing once an earlier pair is left unplaced.
            setup.placed.extend(placement.filter(|_| setup.placed.len() == index));
        }
        Ok(setup)
    }

    pub fn write(&self, setup: &Setup) -> String {
        let letter = |digit: usize| char::from(self.alphabet.as_bytes()[digit]);
        let cells = cells_from_top(&setup.grid);
        let digits = cells.as_chunks().0.iter().map(|[left, right]| 8 * left.code() + right.code());
        let mut code: String = digits.skip_while(|digit| *digit == 0).map(letter).collect();
        if !setup.queue.is_empty() {
            code.push('_');
        }
        for (index, pair) in setup.queue.iter().enumerate() {
            code.extend((self.write_pair)(*pair, setup.placed.get(index).copied()).map(letter));
        }
        code
    }
}

/// The pair with these colour numbers. Other numbers stand for falling nuisance.
pub(super) fn numbered_pair(axis: usize, partner: usize) -> Result<Pair, Problem> {
    match (Cell::from_code(axis + 1), Cell::from_code(partner + 1)) {
        (Some(Cell::Colour(axis)), Some(Cell::Colour(partner))) => Ok(Pair { axis, partner }),
        _ => Err(nuisance_in_queue()),
    }
}

pub(super) fn nuisance_in_queue() -> Problem {
    Problem::Unsupported("nuisance among its pairs".to_owned())
}

/// A pair of a link, and where its author placed it.
type Queued = (Pair, Option<Placement>);
