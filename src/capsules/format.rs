//! Reading positions: a text grid or JSON, top row first.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Bottle, Capsule, Cell, Colour, HEIGHT, Side, Speed, WIDTH};
use crate::files::MIB;
use crate::locale::{Message, ToMessage, msg};
use crate::text::{self, quoted};

/// The largest position that is read, in bytes.
pub const MAX_POSITION_BYTES: usize = MIB;

/// A problem and its place in the input.
pub type ParseError = text::Located<Problem>;

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.to_message())]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing but blank lines and comments.
    Empty,
    /// The input is over the size limit.
    TooLarge,
    /// The input has zero bytes.
    ZeroBytes,
    /// A character is not a cell.
    BadCell(char),
    /// A character is not a link.
    BadLink(char),
    /// A row has this many cells.
    RowWidth(usize),
    /// There are more than 16 rows.
    TooTall,
    /// The link at this x and y is not matched by one from its partner.
    MissingPartner(usize, usize),
    /// Something in a queue is not a capsule.
    BadCapsule(String),
    /// The JSON is malformed, or a value in it is wrong.
    Json(Message),
}

impl ToMessage for Problem {
    fn to_message(&self) -> Message {
        match self {
            Self::Empty => msg!("capsules-input-empty-expected"),
            Self::TooLarge => msg!("capsules-position-larger-than"),
            Self::ZeroBytes => text::ZERO_BYTES.to_message(),
            Self::BadCell(letter) => msg!("capsules-not-cell-expected", letter = quoted(letter)),
            Self::BadLink(letter) => msg!("capsules-not-link-expected", letter = quoted(letter)),
            Self::RowWidth(found) => msg!("capsules-expected-8-cells", found),
            Self::TooTall => msg!("capsules-bottle-too-tall"),
            Self::MissingPartner(column, row) => msg!("capsules-link-column-row", column = column + 1, row = row + 1),
            Self::BadCapsule(text) => {
                msg!("capsules-not-capsule-expected", text = quoted(text))
            }
            Self::Json(cause) => cause.to_message(),
        }
    }
}

/// A bottle, the capsules to come, and how fast they fall. It parses from a text grid or JSON.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
#[non_exhaustive]
pub struct Setup {
    /// The viruses and halves.
    pub bottle: Bottle,
    /// The capsule in hand, then those after it.
    pub queue: Vec<Capsule>,
    /// `None` leaves all the time in the world.
    pub speed: Option<Speed>,
    /// Capsules so far, which quicken gravity.
    pub placed: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(expecting = "an object with `rows`")]
struct Written {
    rows: Vec<String>,
    links: Option<Vec<String>>,
    queue: Option<Vec<Capsule>>,
    speed: Option<Speed>,
    placed: Option<u32>,
}

impl From<Setup> for Written {
    fn from(Setup { bottle, queue, speed, placed }: Setup) -> Self {
        Self { rows: bottle.rows(), links: Some(bottle.links()), queue: Some(queue), speed, placed: Some(placed) }
    }
}

impl TryFrom<Written> for Setup {
    type Error = Message;

    fn try_from(Written { rows, links, queue, speed, placed }: Written) -> Result<Self, Message> {
        let in_list = |name| {
            move |error: ParseError| {
                msg!("capsules-row-character", name, line = error.line, column = error.column, problem = error.problem)
            }
        };
        let mut bottle = read_bottle((1..).zip(rows.iter().map(String::as_str))).map_err(in_list("rows"))?;
        let links = links.unwrap_or_default();
        let links = read_rows((1..).zip(links.iter().map(String::as_str)), read_link).map_err(in_list("links"))?;
        join_halves(&mut bottle, &links).map_err(|problem| problem.to_message())?;
        Ok(Self { bottle, queue: queue.unwrap_or_default(), speed, placed: placed.unwrap_or(0) })
    }
}

fn read_link(mark: char) -> Result<Option<Side>, Problem> {
    let side = Side::ALL.into_iter().find(|side| side.mark() == mark.to_ascii_lowercase());
    if side.is_some() || mark == '.' { Ok(side) } else { Err(Problem::BadLink(mark)) }
}

/// Numbered lines, top first, as rows from the floor up.
fn read_rows<'a, T>(
    lines: impl Iterator<Item = (usize, &'a str)>,
    read: fn(char) -> Result<T, Problem>,
) -> Result<Vec<Vec<T>>, ParseError> {
    let mut rows = Vec::new();
    for (number, line) in lines {
        let row = text::read_row(line, WIDTH, read, Problem::RowWidth)
            .map_err(|(column, problem)| ParseError::new(number, column, problem))?;
        if rows.len() == HEIGHT {
            return Err(ParseError::new(number, 1, Problem::TooTall));
        }
        rows.insert(0, row);
    }
    Ok(rows)
}

fn read_bottle<'a>(lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Bottle, ParseError> {
    let read_cell = |letter: char| match Colour::from_letter(letter) {
        None if letter != '.' => Err(Problem::BadCell(letter)),
        colour => Ok(colour.map(|colour| (colour, letter.is_uppercase()))),
    };
    let mut bottle = Bottle::default();
    for (y, row) in read_rows(lines, read_cell)?.into_iter().enumerate() {
        for (x, (colour, is_virus)) in row.into_iter().enumerate().filter_map(|(x, cell)| Some((x, cell?))) {
            bottle.put(x, y, colour, is_virus);
        }
    }
    Ok(bottle)
}

fn join_halves(bottle: &mut Bottle, links: &[Vec<Option<Side>>]) -> Result<(), Problem> {
    let link = |(x, y): (usize, usize)| *links.get(y)?.get(x)?;
    let places = (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)));
    for (x, y, side) in places.filter_map(|(x, y)| Some((x, y, link((x, y))?))) {
        if !matches!(bottle.get(x, y), Cell::Half(..)) || link(side.of(x, y)) != Some(side.opposite()) {
            return Err(Problem::MissingPartner(x, y));
        }
        if matches!(side, Side::Right | Side::Above) {
            bottle.join(x, y, side == Side::Right);
        }
    }
    Ok(())
}

pub(crate) fn parse_queue(text: &str) -> Result<Vec<Capsule>, Problem> {
    text::words(text).map(str::parse).collect()
}

impl FromStr for Setup {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        if input.len() > MAX_POSITION_BYTES {
            return Err(ParseError::new(1, 1, Problem::TooLarge));
        }
        if let Some((line, column)) = text::first_zero(input) {
            return Err(ParseError::new(line, column, Problem::ZeroBytes));
        }
        let input = text::tidy(input);
        let json = text::without_comments(&input);
        if json.trim_start().starts_with(['{', '[']) {
            return text::from_json(&json)
                .map_err(|error| ParseError::new(error.line, error.column, Problem::Json(error.problem)));
        }
        let (mut rows, mut queue) = (Vec::new(), Vec::new());
        let is_cell = |letter| letter == '.' || Colour::from_letter(letter).is_some();
        let is_meaningful = |line: &str| !text::is_rule(line) && !text::is_comment_in_grid(line, WIDTH, is_cell);
        for (number, line) in (1..).zip(input.lines()).filter(|(_, line)| is_meaningful(line)) {
            match line.split_once(':').filter(|(label, _)| label.trim().eq_ignore_ascii_case("queue")) {
                Some((label, list)) => queue
                    .extend(parse_queue(list).map_err(|problem| ParseError::new(number, label.len() + 2, problem))?),
                None => rows.push((number, line)),
            }
        }
        if rows.is_empty() && queue.is_empty() {
            return Err(ParseError::new(1, 1, Problem::Empty));
        }
        Ok(Self { bottle: read_bottle(rows.into_iter())?, queue, ..Self::default() })
    }
}

/// A text grid, from the highest row that holds anything. It has no room for links or the speed.
impl std::fmt::Display for Setup {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let top = self.bottle.filled().iter().last().map_or(0, |(_, y)| y);
        self.bottle.rows()[HEIGHT - 1 - top..].iter().try_for_each(|row| writeln!(f, "{row}"))?;
        self.queue.chunks(16).try_for_each(|line| {
            writeln!(f, "queue: {}", line.iter().map(Capsule::to_string).collect::<Vec<_>>().join(" "))
        })
    }
}

impl Setup {
    /// As a grid, which is shorter, or as JSON if a grid has no room for all of it.
    pub(crate) fn write_whole(&self) -> String {
        Some(self.to_string())
            .filter(|grid| grid.parse().as_ref() == Ok(self))
            .unwrap_or_else(|| serde_json::json!(self).to_string())
    }
}
