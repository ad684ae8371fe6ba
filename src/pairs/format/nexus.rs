//! `puyonexus.com/chainsim/?w=6&h=12&chain=CODE`, and the older `??CODE` that it shares with inosendo.com.

use super::link::{Letters, Part, cells_from_top, grid_from_end};
use super::notation::{HARD, IRON, POINT, SUN, WALL};
use super::{ParseError, Problem};
use crate::locale::{Key, msg};
use crate::pairs::{Cell, Setup};
use crate::text::shorten;

const DIGITS: Letters =
    Letters { played: "0475681", special: &[('2', WALL), ('3', IRON), ('A', HARD), ('B', POINT), ('C', SUN)] };
/// Each measure of a field: its parameter, ours, and its name.
const SIZES: [(&str, &str, Key); 3] =
    [("w", "6", Key("pairs-columns")), ("h", "12", Key("pairs-rows")), ("hr", "1", Key("pairs-hidden-rows"))];

pub(super) fn parse(page: Part<'_>) -> Result<Setup, ParseError> {
    let (path, query) = page.split('?');
    if path.after("/chain/").or(path.after("/image/")).is_some() {
        return Err(path.error(0, Problem::StoredChain));
    }
    let bare = Some(query.after("?").unwrap_or(query).split('&').0).filter(|code| !code.text.contains('='));
    let code = query.parameter("chain").or(bare.filter(|_| !query.text.is_empty()));
    let code = code.ok_or(page.error(0, Problem::NoField))?;
    // The older form has its size first, as in `(6,12)`.
    let (mut listed, code) = code.after("(").map_or((code.skip(code.text.len()), code), |rest| rest.split(')'));
    for (parameter, ours, name) in SIZES {
        let (size, rest) = listed.split(',');
        listed = rest;
        let size = query.parameter(parameter).unwrap_or(size);
        if !size.text.is_empty() && size.text != ours {
            return Err(size.error(0, Problem::Unsupported(msg!("pairs-field", name, text = shorten(size.text, 8)))));
        }
    }
    Ok(Setup::new(grid_from_end(&code.cells(&DIGITS)?, code)?, Vec::new()))
}

pub(super) fn write(setup: &Setup) -> String {
    let cells = cells_from_top(&setup.grid).into_iter().skip_while(|cell| *cell == Cell::Empty);
    let code: String = cells.map(|cell| char::from(DIGITS.played.as_bytes()[cell.code()])).collect();
    format!("https://puyonexus.com/chainsim/?w=6&h=12&chain={code}")
}
