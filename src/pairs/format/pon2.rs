//! `24ik.github.io/pon2/stable/studio/?field=RULE_CELLS&steps=PAIRS&goal=KIND_COLOUR_NUMBER_OR-MORE_CLEARED`.

use super::link::{Letters, Part, Queued, grid_from_end, nuisance_in_queue, with_pairs};
use super::notation::HARD;
use super::{GoalCode, MAX_QUEUE, ParseError, Problem};
use crate::locale::{Message, msg};
use crate::pairs::{Cell, Pair, Placement, Rotation, Setup};

const LETTERS: Letters = Letters { played: ".rgbypo", special: &[('h', HARD)] };
/// Ishikawapuyo's digits for the site's kinds of goal, and for its colours.
const KINDS: [usize; 7] = [30, 40, 42, 44, 52, 10, 12];
const COLOURS: [usize; 8] = [0, 6, 7, 1, 2, 3, 4, 5];

pub(super) fn parse(page: Part<'_>, left_out: &mut Vec<Message>) -> Result<Setup, ParseError> {
    let query = page.split('?').1;
    let (rule, field) = query.parameter("field").ok_or(page.error(0, Problem::NoField))?.split('_');
    match rule.text {
        "" | "0" => {}
        "1" | "2" => return Err(rule.error(0, Problem::Unsupported(msg!("pairs-field-turns")))),
        "3" => return Err(rule.error(0, Problem::Unsupported(msg!("pairs-field-under-water")))),
        _ => return Err(rule.error(0, Problem::UnknownLink)),
    }
    let grid = grid_from_end(&field.cells(&LETTERS)?, field)?;
    let pairs = query.parameter("steps").map_or(Ok(Vec::new()), read_pairs)?;
    let mut setup = with_pairs(grid, &pairs, left_out);
    if let Some(goal) = query.parameter("goal").filter(|goal| !["", "_"].contains(&goal.text)) {
        setup.goal = read_goal(goal.text);
        left_out.extend(setup.goal.is_none().then(|| msg!("pairs-links-goal-which")));
    }
    Ok(setup)
}

/// Two letters a pair, and then its place if it has one.
fn read_pairs(mut rest: Part<'_>) -> Result<Vec<Queued>, ParseError> {
    let mut pairs = Vec::new();
    while !rest.text.is_empty() {
        let colour = |offset| match rest.text.chars().nth(offset).map(|letter| LETTERS.read(letter)) {
            Some(Ok(Cell::Colour(colour))) => Ok(colour),
            Some(Ok(Cell::Nuisance)) => Err(rest.error(offset, nuisance_in_queue())),
            Some(Ok(Cell::Empty)) => Err(rest.error(offset, Problem::BadLinkCharacter('.'))),
            Some(Err(problem)) => Err(rest.error(offset, problem)),
            None => Err(rest.error(offset, Problem::CutOffLink)),
        };
        let pair = Pair { axis: colour(0)?, partner: colour(1)? };
        rest = rest.skip(2);
        let mut placement = None;
        if let [axis @ b'1'..=b'9', partner, ..] = *rest.text.as_bytes() {
            placement = Some(read_placement(axis, partner).ok_or(rest.error(0, Problem::BadLinkMove))?);
            rest = rest.skip(2);
        }
        pairs.push((pair, placement));
        if pairs.len() > MAX_QUEUE {
            return Err(rest.error(0, Problem::LongQueue));
        }
    }
    Ok(pairs)
}

/// The axis's column from 1, and the partner's, or `N` or `S` if it is above or below.
fn read_placement(axis: u8, partner: u8) -> Option<Placement> {
    let rotation = [b'N', axis + 1, b'S', axis - 1].iter().position(|mark| *mark == partner)?;
    Placement::new(usize::from(axis - b'1'), Rotation::ALL[rotation])
}

/// `None` for a goal that ishikawapuyo lacks, such as a count together with a clearing.
fn read_goal(goal: &str) -> Option<GoalCode> {
    let (main, cleared) = goal.rsplit_once('_')?;
    let cleared = if cleared.is_empty() { None } else { Some(*COLOURS.get(cleared.parse::<usize>().ok()?)?) };
    let main: Vec<usize> = main.split_terminator('_').map(|number| number.parse().ok()).collect::<Option<_>>()?;
    GoalCode::of_digits(match (&main[..], cleared) {
        ([], Some(cleared)) => [2, cleared, 0],
        (&[0, _, number, or_more @ ..=1], Some(cleared)) => [KINDS[0] + 2 + or_more, cleared, number],
        (&[kind, colour, number, or_more @ ..=1], None) => [KINDS.get(kind)? + or_more, *COLOURS.get(colour)?, number],
        _ => return None,
    })
}
