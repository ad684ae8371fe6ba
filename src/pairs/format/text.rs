//! The text grid: a row a line, top first, and perhaps a `queue:` line.

use super::{MAX_QUEUE, ParseError, Problem};
use crate::pairs::{Cell, Grid, HEIGHT, Pair, Setup, WIDTH};

pub(super) type Row = [Cell; WIDTH];

/// The lines that are neither blank nor comments, with their numbers.
pub(super) fn meaningful_lines(input: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(input.lines()).filter(|(_, line)| !line.trim().is_empty() && !crate::text::is_comment(line))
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

/// A drawn floor or lid, such as `+------+`.
fn is_rule(line: &str) -> bool {
    let line = line.trim();
    line.len() > WIDTH && line.chars().all(|letter| matches!(letter, '+' | '-' | '='))
}

/// Reads one row. An error comes with its column.
pub(super) fn parse_row(line: &str) -> Result<Row, (usize, Problem)> {
    let bordered = line.trim().strip_prefix('|').and_then(|rest| rest.strip_suffix('|'));
    let spaces_are_cells = bordered.is_some_and(|inside| inside.chars().count() == WIDTH);
    let (mut cells, mut borders, mut end) = (Vec::new(), 0, 0);
    for (column, letter) in (1..).zip(line.chars()) {
        let cell = match letter {
            '|' => {
                borders += 1;
                continue;
            }
            _ if letter.is_whitespace() && spaces_are_cells && borders == 1 => Cell::Empty,
            _ if letter.is_whitespace() => continue,
            _ => Cell::from_letter(letter).ok_or((column, Problem::BadCell(letter)))?,
        };
        if cells.len() < WIDTH {
            end = column;
        }
        cells.push(cell);
    }
    let found = cells.len();
    cells.try_into().map_err(|_| (end + 1, Problem::RowWidth(found)))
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
    let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == ';').filter(|word| !word.is_empty());
    let queue: Vec<Pair> = words.map(str::parse).collect::<Result<_, _>>()?;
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
