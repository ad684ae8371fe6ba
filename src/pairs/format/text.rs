//! The text grid: a row a line, top first, and perhaps a `queue:` line.

use super::{MAX_QUEUE, ParseError, Problem};
use crate::pairs::{Cell, Grid, HEIGHT, Pair, Setup, WIDTH};
use crate::text::{is_comment, is_rule, read_row, words};

pub(super) type Row = [Cell; WIDTH];

/// The lines that are neither blank nor comments, with their numbers.
pub(super) fn meaningful_lines(input: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(input.lines()).filter(|(_, line)| !line.trim().is_empty() && !is_comment(line))
}

pub(super) fn parse(input: &str) -> Result<Setup, ParseError> {
    let (mut rows, mut queue) = (Vec::new(), Vec::new());
    for (number, line) in meaningful_lines(input) {
        if let Some((label, pairs)) = line.split_once(':')
            && label.trim().eq_ignore_ascii_case("queue")
        {
            let column = label.chars().count() + 2;
            queue.extend(parse_queue(pairs).map_err(|problem| problem.at(number, column))?);
            if queue.len() > MAX_QUEUE {
                return Err(Problem::LongQueue.at(number, column));
            }
        } else if !is_rule(line) {
            rows.push(parse_row(line).map_err(|(column, problem)| problem.at(number, column))?);
            if rows.len() > HEIGHT {
                return Err(Problem::TooTall.at(number, 1));
            }
        }
    }
    if rows.is_empty() && queue.is_empty() {
        return Err(Problem::Empty.at(1, 1));
    }
    Ok(Setup::new(stack_rows(&rows), queue))
}

/// Reads one row. An error comes with its column.
pub(super) fn parse_row(line: &str) -> Result<Row, (usize, Problem)> {
    let cell = |letter| Cell::from_letter(letter).ok_or(Problem::BadCell(letter));
    read_row(line, WIDTH, cell, Problem::RowWidth).map(|cells| std::array::from_fn(|x| cells[x]))
}

/// Builds a grid from rows given top first.
pub(super) fn stack_rows(rows: &[Row]) -> Grid {
    let mut grid = Grid::default();
    for (y, row) in rows.iter().rev().enumerate() {
        for (x, cell) in row.iter().enumerate() {
            grid.set(x, y, *cell);
        }
    }
    grid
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
    lines.join("\n")
}
