//! What share links have in common: finding the site, and fields written from the top down.

use percent_encoding::percent_decode_str;

use super::{MAX_QUEUE, ParseError, Problem, ishikawa, mattulwan, nexus, pon2, puyop};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::pairs::{Cell, Grid, HEIGHT, Pair, Placement, Setup, WIDTH};

/// A piece of a link that knows its column, for messages.
#[derive(Clone, Copy)]
pub(super) struct Part<'a> {
    pub text: &'a str,
    column: usize,
}

impl<'a> Part<'a> {
    pub(crate) fn skip(self, bytes: usize) -> Self {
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

    /// The value of a parameter in a query such as `w=6&h=12`.
    pub(crate) fn parameter(mut self, name: &str) -> Option<Self> {
        while !self.text.is_empty() {
            let (parameter, rest) = self.split('&');
            let (key, value) = parameter.split('=');
            if key.text.eq_ignore_ascii_case(name) {
                return Some(value);
            }
            self = rest.after("amp;").unwrap_or(rest);
        }
        None
    }

    /// Reads a character as a cell.
    pub fn cells(self, letters: &Letters) -> Result<Vec<Cell>, ParseError> {
        let cell = |(offset, letter)| letters.read(letter).map_err(|problem| self.error(offset, problem));
        self.text.chars().enumerate().map(cell).collect()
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

/// A site's character for each cell.
pub(super) struct Letters {
    /// In the order of our cell codes.
    pub played: &'static str,
    /// The others, with their names.
    pub special: &'static [(char, Key)],
}

impl Letters {
    pub fn read(&self, letter: char) -> Result<Cell, Problem> {
        self.played.find(letter).and_then(Cell::from_code).ok_or_else(|| {
            let special = self.special.iter().find(|(other, _)| other.eq_ignore_ascii_case(&letter));
            special.map_or(Problem::BadLinkCharacter(letter), |(_, name)| Problem::Unsupported(name.to_message()))
        })
    }
}

/// `left_out` gets the name of whatever the link has that a position cannot hold.
pub(super) fn parse(line: &str, left_out: &mut Vec<Message>) -> Result<Setup, ParseError> {
    // Browsers and chat programs escape brackets and tildes, and people quote links.
    let line = percent_decode_str(line).decode_utf8_lossy();
    let is_wrapping = |letter: char| letter.is_whitespace() || "<>\"'“”`".contains(letter);
    let line = line.trim_end_matches(is_wrapping);
    let whole = Part { text: line, column: 1 }.skip(line.len() - line.trim_start_matches(is_wrapping).len());
    let (address, _fragment) = without_scheme(whole).split('#');
    // Some of the sites are now found only in the Internet Archive.
    let address = address.after("web.archive.org/web/").map_or(address, |dated| without_scheme(dated.split('/').1));
    let at = |sites: &[&str]| sites.iter().find_map(|site| address.after(site));
    if let Some(code) = at(&["puyop.com/s/"]) {
        puyop::parse(code, left_out)
    } else if let Some(page) = at(&["ishikawapuyo.net/simu/", "ips.karou.jp/simu/"]) {
        ishikawa::parse(page, left_out)
    } else if let Some(page) = at(&["puyonexus.com/chainsim", "puyonexus.net/chainsim", "inosendo.com/puyo/rensim"]) {
        nexus::parse(page)
    } else if let Some(page) = at(&["pndsng.com/puyo", "1st.geocities.jp/mattulwan/puyo_simulator"]) {
        mattulwan::parse(page)
    } else if let Some(page) = at(&["24ik.github.io/pon2"]) {
        pon2::parse(page, left_out)
    } else {
        Err(whole.error(0, Problem::UnknownLink))
    }
}

fn without_scheme(link: Part<'_>) -> Part<'_> {
    ["https://", "http://", "www."].iter().fold(link, |rest, prefix| rest.after(prefix).unwrap_or(rest))
}

/// A position with the pairs of a link.
pub(super) fn with_pairs(grid: Grid, pairs: &[Queued], left_out: &mut Vec<Message>) -> Setup {
    // A move means nothing once an earlier pair is left unplaced.
    let placed: Vec<Placement> = pairs.iter().map_while(|(_, placement)| *placement).collect();
    let stray = pairs[placed.len()..].iter().filter(|(_, placement)| placement.is_some()).count();
    left_out.extend((stray > 0).then(|| msg!("pairs-moves-after-pair", moves = stray)));
    Setup { placed, ..Setup::new(grid, pairs.iter().map(|(pair, _)| *pair).collect()) }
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
    pub(crate) fn read_field(&self, field: Part<'_>) -> Result<Grid, ParseError> {
        let mut cells = Vec::new();
        for (offset, (digit, letter)) in field.digits(self.alphabet)?.into_iter().zip(field.text.chars()).enumerate() {
            for code in [digit / 8, digit % 8] {
                cells
                    .push(Cell::from_code(code).ok_or_else(|| field.error(offset, Problem::BadLinkCharacter(letter)))?);
            }
        }
        grid_from_end(&cells, field)
    }

    pub(crate) fn read_pairs(&self, pairs: Part<'_>) -> Result<Vec<Queued>, ParseError> {
        let digits = pairs.digits(self.alphabet)?;
        let (steps, []) = digits.as_chunks() else {
            return Err(pairs.error(digits.len(), Problem::CutOffLink));
        };
        if steps.len() > MAX_QUEUE {
            return Err(pairs.error(2 * MAX_QUEUE, Problem::LongQueue));
        }
        let read = |(index, step): (usize, &[usize; 2])| {
            (self.read_pair)(*step).map_err(|problem| pairs.error(2 * index, problem))
        };
        steps.iter().enumerate().map(read).collect()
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
    Problem::Unsupported(msg!("pairs-nuisance-among-pairs"))
}

/// A pair of a link, and where its author placed it.
pub(super) type Queued = (Pair, Option<Placement>);
