//! `pndsng.com/puyo/index.html?CODE`, a copy of mattulwan's simulator: a letter a cell, and after it how often it repeats.

use super::link::{Letters, Part, grid_from_end};
use super::notation::{HARD, IRON, POINT, WALL};
use super::{ParseError, Problem};
use crate::pairs::{HEIGHT, Setup, WIDTH};

const LETTERS: Letters = Letters { played: "abecdfg", special: &[('h', IRON), ('i', WALL), ('j', POINT), ('k', HARD)] };

pub(super) fn parse(page: Part<'_>) -> Result<Setup, ParseError> {
    let code = page.split('?').1.split('&').0;
    let (mut cells, mut rest) = (Vec::new(), code);
    while let Some(letter) = rest.text.chars().next() {
        let cell = LETTERS.read(letter).map_err(|problem| rest.error(0, problem))?;
        let digits = rest.text[1..].bytes().take_while(u8::is_ascii_digit).count();
        let count = if digits == 0 { Some(1) } else { rest.text[1..=digits].parse().ok() };
        let count = count.filter(|count| *count <= WIDTH * HEIGHT - cells.len());
        cells.extend(std::iter::repeat_n(cell, count.ok_or(rest.error(0, Problem::TooTall))?));
        rest = rest.skip(1 + digits);
    }
    // The site writes every cell from the top, so fewer would all land in the wrong places.
    match cells.len() {
        0 => Err(page.error(0, Problem::NoField)),
        count if count < WIDTH * HEIGHT => Err(rest.error(0, Problem::FewCells(count))),
        _ => Ok(Setup::new(grid_from_end(&cells, code)?, Vec::new())),
    }
}
