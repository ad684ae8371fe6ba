//! The text grid: a row a line, top first, and perhaps a `queue:` line and a `goal:` line.

use super::notation::{BLANKS, is_cell, plain, read_cell};
use super::{MAX_QUEUE, ParseError, Problem};
use crate::pairs::{Cell, Grid, HEIGHT, Pair, Setup, WIDTH};
use crate::text::{is_comment_in_grid, is_rule, read_row, words};

type Row = [Cell; WIDTH];

/// Rows as they are read, top first. Empty ones at the top do not count, as some programs print 14 rows.
#[derive(Default)]
pub(super) struct Rows(Vec<Row>);

impl Rows {
    /// Reads the next row down. An error comes with its column.
    pub fn read(&mut self, line: &str) -> Result<(), (usize, Problem)> {
        let cells = read_row(&plain(line), WIDTH, read_cell, Problem::RowWidth)?;
        if !self.0.is_empty() || cells.iter().any(|cell| *cell != Cell::Empty) {
            self.0.push(std::array::from_fn(|x| cells[x]));
        }
        if self.0.len() > HEIGHT { Err((1, Problem::TooTall)) } else { Ok(()) }
    }

    pub fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        for (y, row) in self.0.iter().rev().enumerate() {
            for (x, cell) in row.iter().enumerate() {
                grid.set(x, y, *cell);
            }
        }
        grid
    }
}

/// Whether a line is a row of a field, in any notation.
#[cfg(feature = "app")]
pub(crate) fn is_row(line: &str) -> bool {
    let line = plain(line);
    let cell = |letter| is_cell(letter).then_some(()).ok_or(());
    !is_rule(&line) && !is_comment_in_grid(&line, WIDTH, is_cell) && read_row(&line, WIDTH, cell, |_| ()).is_ok()
}

pub(super) fn parse(input: &str) -> Result<Setup, ParseError> {
    let (mut setup, mut rows, mut has_rows) = (Setup::default(), Rows::default(), false);
    let mut blanks = [false; 2];
    for (number, line) in (1..).zip(plain(input).lines()) {
        if is_rule(line) || is_comment_in_grid(line, WIDTH, is_cell) {
            continue;
        }
        let (label, value) = line.split_once(':').unwrap_or_default();
        let at_value = |problem: Problem| problem.at(number, label.chars().count() + 2);
        match label.trim().to_ascii_lowercase().as_str() {
            "queue" => setup.queue.extend(parse_queue(value).map_err(at_value)?),
            "goal" => setup.goal = Some(value.trim().parse().map_err(at_value)?),
            _ => {
                rows.read(line).map_err(|(column, problem)| problem.at(number, column))?;
                has_rows = true;
                blanks = [0, 1].map(|square| blanks[square] || line.contains(BLANKS[square]));
            }
        }
        if setup.queue.len() > MAX_QUEUE {
            return Err(at_value(Problem::LongQueue));
        } else if blanks == [true; 2] {
            return Err(Problem::TwoBlanks.at(number, 1));
        }
    }
    if !has_rows && setup.queue.is_empty() {
        return Err(Problem::Empty.at(1, 1));
    }
    Ok(Setup { grid: rows.grid(), ..setup })
}

/// Reads pairs with commas, semicolons or spaces between them.
pub(crate) fn parse_queue(text: &str) -> Result<Vec<Pair>, Problem> {
    let queue: Vec<Pair> = words(text).map(str::parse).collect::<Result<_, _>>()?;
    if queue.len() > MAX_QUEUE {
        return Err(Problem::LongQueue);
    }
    Ok(queue)
}

pub(super) fn write(setup: &Setup) -> String {
    let used = setup.grid.occupied().iter().map(|(_, y)| y + 1).max().unwrap_or(1);
    let mut lines = setup.grid.rows().split_off(HEIGHT - used);
    if !setup.queue.is_empty() {
        lines.push(setup.queue.iter().fold("queue:".to_owned(), |line, pair| format!("{line} {pair}")));
    }
    lines.extend(setup.goal.iter().map(|goal| format!("goal: {goal}")));
    lines.join("\n")
}
