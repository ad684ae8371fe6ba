//! `ishikawapuyo.net/simu/pn.html?FIELD_STEPS__GOAL`.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::link::{Letters, Packed, Part, grid_from_end, nuisance_in_queue, numbered_pair, with_pairs};
use super::notation::{HARD, IRON, WALL};
use super::{ParseError, Problem};
use crate::locale::{Message, msg};
use crate::pairs::{Cell, Grid, Pair, Placement, Rotation, Setup, WIDTH};
use crate::text::shorten;

const LAYOUT: Packed =
    Packed { alphabet: "0123456789abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ.-", read_pair, write_pair };
const NOT_PLACED: usize = 1;
/// After `~`, a field has a digit a cell.
const DIGITS: Letters = Letters { played: "0123456", special: &[('7', WALL), ('8', IRON), ('9', HARD)] };

/// A puzzle's goal as ishikawapuyo writes it, such as `u03`: a kind, a colour and a number.
/// It is carried as it came. [`Source::of_link`](crate::coach::puzzle::Source::of_link) makes sense of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct GoalCode(String);

impl GoalCode {
    /// `None` if a digit is over 63.
    pub(super) fn of_digits(digits: [usize; 3]) -> Option<Self> {
        digits.iter().map(|digit| LAYOUT.alphabet.chars().nth(*digit)).collect::<Option<_>>().map(Self)
    }

    /// Each character's place in the site's alphabet.
    pub(crate) fn digits(&self) -> Vec<usize> {
        self.0.chars().filter_map(|letter| LAYOUT.alphabet.find(letter)).collect()
    }
}

impl FromStr for GoalCode {
    type Err = Problem;

    fn from_str(text: &str) -> Result<Self, Problem> {
        let is_code = (1..=3).contains(&text.len()) && text.chars().all(|letter| LAYOUT.alphabet.contains(letter));
        is_code.then(|| Self(text.to_owned())).ok_or_else(|| Problem::BadGoal(shorten(text, 20)))
    }
}

impl TryFrom<String> for GoalCode {
    type Error = Problem;

    fn try_from(text: String) -> Result<Self, Problem> {
        text.parse()
    }
}

impl fmt::Display for GoalCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

pub(super) fn parse(page: Part<'_>, left_out: &mut Vec<Message>) -> Result<Setup, ParseError> {
    let (name, code) = page.split('?');
    if !["pn.html", "pe.html", "ps.html", "pv.html"].iter().any(|known| name.text.eq_ignore_ascii_case(known)) {
        return Err(name.error(0, Problem::UnknownLink));
    }
    let (field, rest) = code.split('&').0.split('_');
    let (steps, rest) = rest.split('_');
    let grid = field.after("~").map_or_else(|| LAYOUT.read_field(field), read_rows)?;
    let mut setup = with_pairs(grid, &LAYOUT.read_pairs(steps)?, left_out);
    // With no pairs, some programs write one underscore fewer.
    let (between, goal) =
        rest.text.split_once('_').unwrap_or(if steps.text.is_empty() { ("", rest.text) } else { (rest.text, "") });
    // A sentence may go on straight after the link.
    let (code, after) = goal.split_at_checked(3).unwrap_or((goal, ""));
    setup.goal = code.parse().ok();
    if !between.is_empty() || after.contains(char::is_alphanumeric) || (setup.goal.is_none() && !goal.is_empty()) {
        left_out.push(msg!("pairs-what-cannot-read"));
    }
    Ok(setup)
}

/// Rows from the top, each from the left. A dot ends a row early.
fn read_rows(field: Part<'_>) -> Result<Grid, ParseError> {
    let (mut cells, mut rest) = (Vec::new(), field);
    while !rest.text.is_empty() {
        let (run, next) = rest.split('.');
        let end = cells.len() + run.text.len().max(1).next_multiple_of(WIDTH);
        cells.extend(run.cells(&DIGITS)?);
        cells.resize(end, Cell::Empty);
        rest = next;
    }
    grid_from_end(&cells, field)
}

pub(super) fn write(setup: &Setup) -> String {
    // `pn` is the site's page for puzzles, `pe` its editor, and `ps` its page for placing pairs.
    let (page, goal) = match (&setup.goal, setup.queue.is_empty()) {
        (Some(goal), true) => ("pn", format!("___{goal}")),
        (Some(goal), false) => ("pn", format!("__{goal}")),
        (None, true) => ("pe", String::new()),
        (None, false) => ("ps", String::new()),
    };
    format!("https://ishikawapuyo.net/simu/{page}.html?{}{goal}", LAYOUT.write(setup))
}

fn read_pair([colours, place]: [usize; 2]) -> Result<(Pair, Option<Placement>), Problem> {
    if colours % 2 == 1 {
        return Err(nuisance_in_queue());
    }
    let pair = numbered_pair(colours / 2 % 6, colours / 2 / 6)?;
    let placement = if place == NOT_PLACED {
        None
    } else {
        let rotation = Rotation::ALL.get(place / 2 / WIDTH).filter(|_| place % 2 == 0);
        Some(rotation.and_then(|rotation| Placement::new(place / 2 % WIDTH, *rotation)).ok_or(Problem::BadLinkMove)?)
    };
    Ok((pair, placement))
}

fn write_pair(pair: Pair, placement: Option<Placement>) -> [usize; 2] {
    let place = placement.map(|placement| 2 * (placement.column() + WIDTH * placement.rotation() as usize));
    [2 * (pair.axis as usize + 6 * pair.partner as usize), place.unwrap_or(NOT_PLACED)]
}
