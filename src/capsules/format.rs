//! Reading positions: a text grid or JSON, top row first.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{Bottle, Capsule, Cell, Colour, HEIGHT, Side, Speed, WIDTH};
use crate::files::MIB;
use crate::text;

/// The largest position that is read, in bytes.
pub const MAX_POSITION_BYTES: usize = MIB;

/// A problem and its place in the input.
pub type ParseError = text::Located<Problem>;

/// What is wrong with a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Problem {
    /// There is nothing but blank lines and comments.
    #[error("the input is empty; expected a grid or a JSON object")]
    Empty,
    /// The input is over the size limit.
    #[error("the position is larger than the limit of 1 MiB")]
    TooLarge,
    /// The input has zero bytes.
    #[error("{}", text::ZERO_BYTES)]
    ZeroBytes,
    /// A character is not a cell.
    #[error("{0:?} is not a cell; expected a dot, one of RYB for a virus, or one of ryb for a half")]
    BadCell(char),
    /// A character is not a link.
    #[error("{0:?} is not a link; expected one of . < > ^ v")]
    BadLink(char),
    /// A row has this many cells.
    #[error("expected 8 cells in the row, found {0}")]
    RowWidth(usize),
    /// There are more than 16 rows.
    #[error("the bottle is too tall; expected at most 16 rows")]
    TooTall,
    /// The link at this x and y is not matched by one from its partner.
    #[error("the link in column {} of row {} from the floor has no partner; expected two halves that point at each other", .0 + 1, .1 + 1)]
    MissingPartner(usize, usize),
    /// Something in a queue is not a capsule.
    #[error("{0:?} is not a capsule; expected two of R Y B, such as RB")]
    BadCapsule(String),
    /// The JSON is malformed, or a value in it is wrong.
    #[error("{0}")]
    Json(String),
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
    type Error = String;

    fn try_from(Written { rows, links, queue, speed, placed }: Written) -> Result<Self, String> {
        let in_list = |name| {
            move |error: ParseError| {
                format!("in `{name}`, row {}, character {}: {}", error.line, error.column, error.problem)
            }
        };
        let mut bottle = read_bottle((1..).zip(rows.iter().map(String::as_str))).map_err(in_list("rows"))?;
        let links = links.unwrap_or_default();
        let links = read_rows((1..).zip(links.iter().map(String::as_str)), read_link).map_err(in_list("links"))?;
        join_halves(&mut bottle, &links).map_err(|problem| problem.to_string())?;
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
                .map_err(|error| ParseError::new(error.line, error.column, Problem::Json(error.message)));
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
