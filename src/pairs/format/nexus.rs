//! `puyonexus.com/chainsim/?w=6&h=12&chain=CODE`.

use super::link::{Part, cells_from_top, grid_from_end};
use super::{ParseError, Problem};
use crate::pairs::{Cell, Setup};
use crate::text::shorten;

/// The site's digit for each cell, in the order of our cell codes.
const DIGITS: &str = "0475681";

pub(super) fn parse(page: Part<'_>) -> Result<Setup, ParseError> {
    let (path, mut query) = page.split('?');
    if path.after("/chain/").is_some() {
        return Err(path.error(0, Problem::StoredChain));
    }
    let mut code = None;
    while !query.text.is_empty() {
        let (parameter, rest) = query.split('&');
        query = rest.after("amp;").unwrap_or(rest);
        let (name, value) = parameter.split('=');
        let size = match (name.text.to_ascii_lowercase().as_str(), value.text) {
            ("chain", _) => {
                code = Some(value);
                continue;
            }
            ("w", size) if size != "6" => "columns",
            ("h", size) if size != "12" => "rows",
            ("hr", size) if size != "1" => "hidden rows",
            _ => continue,
        };
        return Err(value.error(0, Problem::Unsupported(format!("a field of {} {size}", shorten(value.text, 8)))));
    }
    let code = code.ok_or(page.error(0, Problem::UnknownLink))?;
    let cell = |(offset, digit)| read_cell(digit).map_err(|problem| code.error(offset, problem));
    let cells: Vec<Cell> = code.text.chars().enumerate().map(cell).collect::<Result<_, _>>()?;
    Ok(Setup::new(grid_from_end(&cells, code)?, Vec::new()))
}

fn read_cell(digit: char) -> Result<Cell, Problem> {
    DIGITS.find(digit).and_then(Cell::from_code).ok_or_else(|| match digit {
        '2' => Problem::Unsupported("point cells".to_owned()),
        '3' => Problem::Unsupported("sun cells".to_owned()),
        '9' | 'a'..='c' | 'A'..='C' => Problem::Unsupported("iron, hard or wall cells".to_owned()),
        _ => Problem::BadLinkCharacter(digit),
    })
}

pub(super) fn write(setup: &Setup) -> String {
    let cells = cells_from_top(&setup.grid).into_iter().skip_while(|cell| *cell == Cell::Empty);
    let code: String = cells.map(|cell| char::from(DIGITS.as_bytes()[cell.code()])).collect();
    format!("https://puyonexus.com/chainsim/?w=6&h=12&chain={code}")
}
