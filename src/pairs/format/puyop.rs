//! `puyop.com/s/FIELD_MOVES`.

use super::link::{Letters, Packed, Part, grid_from_end, nuisance_in_queue, numbered_pair, with_pairs};
use super::notation::{HARD, IRON, WALL};
use super::{ParseError, Problem};
use crate::locale::{Message, msg};
use crate::pairs::{Pair, Placement, Rotation, Setup};

const LAYOUT: Packed =
    Packed { alphabet: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ[]", read_pair, write_pair };

/// After `=`, a field has a digit a cell.
const DIGITS: Letters = Letters { played: "0123456", special: &[('7', HARD), ('8', IRON), ('9', WALL)] };

pub(super) fn parse(code: Part<'_>, left_out: &mut Vec<Message>) -> Result<Setup, ParseError> {
    let (field, rest) = code.split('?').0.split('/').0.split('_');
    let (moves, rest) = rest.split('_');
    let grid = match field.after("=") {
        Some(digits) => grid_from_end(&digits.cells(&DIGITS)?, digits)?,
        None => LAYOUT.read_field(field)?,
    };
    left_out.extend((!rest.text.trim_matches('_').is_empty()).then(|| msg!("pairs-what-follows-links")));
    Ok(with_pairs(grid, &LAYOUT.read_pairs(moves)?, left_out))
}

pub(super) fn write(setup: &Setup) -> String {
    format!("https://www.puyop.com/s/{}", LAYOUT.write(setup))
}

fn read_pair([low, high]: [usize; 2]) -> Result<(Pair, Option<Placement>), Problem> {
    let number = low + 64 * high;
    let (colours, place) = (number % 128, number / 128);
    let placement = match place / 4 {
        0 => None,
        7 => return Err(nuisance_in_queue()),
        column => Some(Placement::new(column - 1, Rotation::ALL[place % 4]).ok_or(Problem::BadLinkMove)?),
    };
    Ok((numbered_pair(colours / 5, colours % 5)?, placement))
}

fn write_pair(pair: Pair, placement: Option<Placement>) -> [usize; 2] {
    let place = placement.map_or(0, |placement| 4 * (placement.column() + 1) + placement.rotation() as usize);
    let number = 5 * pair.axis as usize + pair.partner as usize + 128 * place;
    [number % 64, number / 64]
}
