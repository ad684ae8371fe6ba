//! What a placement is worth: links of the best chain to come when alone, and the chance to win in a match.

use crate::dice::Dice;
use crate::game::{Scale, Unit, Worth};
use crate::pairs::ai::networks::KNOWN_PAIRS;
use crate::pairs::ai::playout::{build_on, fight_on};
use crate::pairs::ai::{Level, Question, analyze};
use crate::pairs::play::Rival;
use crate::pairs::queue::DEALT;
use crate::pairs::{Cell, Colour, Field, Grid, Pair, Placement};

/// The pairs that a playout plays after the move.
const PLAYED_ALONE: usize = 6;
const PLAYED_IN_A_MATCH: usize = 4;
/// The share of its nodes that `master` gets for a second opinion, in percent.
const SECOND_EFFORT: u16 = 25;
/// With fewer pairs in sight than a game shows, a worth is the mean of so many deals.
const DEALS: u32 = 8;
/// With no limit, any mistake could be built again for ever. So the chain is due when the field would have this many cells.
const FULL: u32 = 64;
const LEAST_PAIRS: u32 = 10;

pub(super) fn scale(position: &Question) -> Scale {
    match position.rival {
        Some(_) => Scale { unit: Unit::WinChance, mistake: 5.0, noise: 0.5, playouts: 12 },
        None => Scale { unit: Unit::Links, mistake: 0.7, noise: 0.1, playouts: 20 },
    }
}

/// The position with its colours named in the order that they appear, and no more pairs than a player sees.
fn standardised(position: &Question) -> Question {
    let queue = &position.queue[..position.queue.len().min(KNOWN_PAIRS + 1)];
    let sides = [Some((position.field, queue)), position.rival.as_ref().map(|rival| (rival.field, &rival.queue[..]))];
    let mut seen: Vec<Cell> = Vec::new();
    for (field, pairs) in sides.into_iter().flatten() {
        seen.extend(pairs.iter().flat_map(|pair| [pair.axis, pair.partner]).map(Cell::Colour));
        seen.extend(field.grid().occupied().iter().map(|(x, y)| field.grid().get(x, y)));
    }
    let mut order = Colour::ALL;
    order.sort_by_key(|colour| seen.iter().position(|cell| *cell == Cell::Colour(*colour)).unwrap_or(usize::MAX));
    let rename = |colour: Colour| DEALT[order.iter().take_while(|other| **other != colour).count()];
    let pair = |pair: Pair| Pair { axis: rename(pair.axis), partner: rename(pair.partner) };
    let field = |field: Field| {
        let mut grid: Grid = field.into();
        Colour::ALL
            .into_iter()
            .for_each(|old| grid.fill(field.grid().holding(Cell::Colour(old)), Cell::Colour(rename(old))));
        grid.settled()
    };
    let room = FULL.saturating_sub(position.field.grid().occupied().len());
    Question {
        field: field(position.field),
        queue: queue.iter().copied().map(pair).collect(),
        rival: position.rival.map(|rival| Rival { field: field(rival.field), queue: rival.queue.map(pair), ..rival }),
        pairs_left: position.pairs_left.or(position.rival.is_none().then_some(LEAST_PAIRS.max(room / 2))),
        ..position.clone()
    }
}

/// `pairs` are those that `level` plays on for, alone and in a match.
fn standing(position: &Question, placement: Placement, level: Level, pairs: [usize; 2], run: u32) -> f64 {
    let dice = &mut Dice::new(run.into());
    match position.rival {
        None => build_on(position, placement, (level, pairs[0]), dice),
        Some(_) => 100.0 * fight_on(position, placement, (level, pairs[1]), dice).unwrap_or(0.0),
    }
}

pub(super) fn worths(position: &Question, level: Level) -> Vec<Worth<Placement>> {
    let position = &standardised(position);
    let Some(pair) = position.in_hand() else { return Vec::new() };
    let deals = if position.queue.len() > KNOWN_PAIRS { 1 } else { DEALS };
    let mut worths: Vec<Worth<Placement>> = Vec::new();
    for play in position.field.placements() {
        if pair.axis != pair.partner || worths.iter().all(|known| known.play != play.swapped()) {
            let value =
                (0..deals).map(|run| standing(position, play, level, [0, 0], run)).sum::<f64>() / f64::from(deals);
            let mut field = position.field;
            field.place(pair, play);
            field.resolve();
            worths.push(Worth { play, value, loses: field.is_dead() });
        }
    }
    worths
}

/// The networks see only the pairs in sight, and so miss a plan that needs more.
pub(super) fn second_opinion(position: &Question) -> Vec<Placement> {
    let question = Question { level: Level::Master, effort: SECOND_EFFORT, ..standardised(position) };
    analyze(question).moves.into_iter().map(|each| each.action.placement).collect()
}

pub(super) fn play_on(position: &Question, placement: Placement, level: Level, run: u32) -> f64 {
    standing(&standardised(position), placement, level, [PLAYED_ALONE, PLAYED_IN_A_MATCH], run)
}
