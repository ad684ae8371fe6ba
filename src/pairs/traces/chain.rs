//! The loop of find, clear and fall.

use super::{cropped, landed};
use crate::game::Places;
use crate::game::trace::{Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::pairs::ai::study;
use crate::pairs::{Cell, Field, Grid, Link, Setup};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-found")),
    (Tone::Cut, Key("trace-key-cleared")),
    (Tone::Open, Key("trace-key-fallen")),
];

/// The field with whatever sets off its longest chain, where that is, and a sentence about it.
fn set_off(setup: &Setup) -> (Field, Places, Message) {
    let field = setup.grid.settled();
    let links = |mut field: Field| field.resolve().links;
    let mut options = Vec::new();
    if let Some((cells, colour)) = study(&field).trigger {
        let mut grid = field.0;
        grid.fill(cells, Cell::Colour(colour));
        let sentence =
            msg!("trace-chain-trigger", cells = cells.len(), colour = msg!("pairs-colour", colour = colour.name()));
        options.push((grid.settled(), cells.iter().collect(), sentence));
    }
    for (pair, play) in
        setup.queue.first().into_iter().flat_map(|pair| field.placements().map(move |play| (*pair, play)))
    {
        let (after, halves) = landed(field, pair, play);
        options.push((after, halves, msg!("trace-chain-pair", play)));
    }
    let longest = options.into_iter().max_by_key(|(after, ..)| links(*after));
    let wanted = longest.filter(|(after, ..)| links(field) == 0 && links(*after) > 0);
    wanted.unwrap_or((field, Vec::new(), msg!("trace-chain-as-it-is")))
}

fn table(links: &[Link]) -> Table {
    let row = |link: &Link| {
        [link.number, link.coloured.len(), link.multiplier(), link.score()].map(|number| number.to_message())
    };
    let heading = [msg!("trace-link"), msg!("trace-cells"), msg!("trace-multiplier"), msg!("trace-points")];
    Table::new(msg!("trace-links-so-far"), heading, links.iter().map(row)).tail()
}

pub(super) fn trace(setup: &Setup) -> Result<Trace<Grid>, Message> {
    let ((mut field, added, sentence), mut events) = (set_off(setup), Vec::new());
    { field }.resolve_traced(&mut events);
    let (mut trace, mut links) = (Trace::new(), Vec::new());
    trace.step(1, sentence, field.grid()).mark(added, Tone::Open).aside(table(&links));
    for (link, after) in events {
        let (cells, cleared) = (link.coloured.len(), link.removed_from(&field));
        let sentence = msg!("trace-chain-find", cells, nuisance = link.nuisance.len());
        trace
            .step(1, sentence, field.grid())
            .round()
            .mark(link.cells().iter(), Tone::Current)
            .aside(table(&links).lit(None));
        links.push(link);
        let sentence =
            msg!("trace-chain-clear", link = link.number, cells, multiplier = link.multiplier(), points = link.score());
        trace.step(2, sentence, &cleared).mark(link.cells().iter(), Tone::Cut).aside(table(&links));
        let drops = cleared.drops();
        let fallen: Places = after.grid().occupied().iter().filter(|(x, y)| drops.get(*x, *y) > 0).collect();
        trace
            .step(3, msg!("trace-chain-fall", cells = fallen.len()), after.grid())
            .mark(fallen, Tone::Open)
            .aside(table(&links));
        field = after;
    }
    let sentence = msg!("trace-chain-result", links = links.len(), points = links.iter().map(Link::score).sum::<u32>());
    trace.step(4, sentence, field.grid()).round().aside(table(&links).lit(None));
    Ok(cropped(trace.with_rounds(msg!("trace-each-turn"), |link| msg!("trace-link-number", link))))
}
