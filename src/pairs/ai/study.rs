//! What a field holds, as a player would point it out: its form, its trigger and the order of its chain.

use super::evaluation::Evaluator;
use super::pattern::{Template, WHOLE};
use super::{Goal, Level, Pattern, Question};
use crate::pairs::{Cell, Cells, Colour, Field, HEIGHT, WIDTH};

/// A form is named once it is three quarters built.
const NAMED: u16 = WHOLE * 3 / 4;

/// A reading of one field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Study {
    /// The form that it is built in, and the cells of that form so far.
    pub form: Option<(Pattern, Cells)>,
    /// The one to three cells that would fire its best chain of two or more, and their colour.
    pub trigger: Option<(Cells, Colour)>,
    /// The cells of each link of that chain, where they are now.
    pub links: Vec<Cells>,
}

/// Reads a field that is at rest.
pub fn study(field: &Field) -> Study {
    let evaluator = Evaluator::new(&Question::new(Level::Master, Goal::Chain, *field, Vec::new()));
    let templates =
        Pattern::ALL.into_iter().flat_map(|form| form.templates().into_iter().map(move |template| (form, template)));
    let fit = |(form, template): (Pattern, Template)| {
        let cells = template.places() & field.grid().occupied();
        (Evaluator { templates: vec![template], ..evaluator.clone() }.evaluate(&[*field])[0].fit(), form, cells)
    };
    let form = templates.map(fit).filter(|(fit, ..)| *fit >= NAMED).max_by_key(|(fit, _, cells)| (*fit, cells.len()));
    let mut study = Study { form: form.map(|(_, form, cells)| (form, cells)), ..Study::default() };
    if let Some((x, colour, missing)) = evaluator.evaluate(&[*field])[0].ready.trigger() {
        let mut fired = *field;
        let rows = (0..missing).filter_map(|_| fired.stack(x, Cell::Colour(colour)));
        study.trigger = Some((rows.fold(Cells::default(), |cells, y| cells | Cells::at(x, y)), colour));
        study.links = trace(fired).0;
    }
    study
}

/// Fires a field. Gives the cells of each link where they are now, and for each column the rows whose cells are left.
pub(super) fn trace(mut field: Field) -> (Vec<Cells>, [Vec<usize>; WIDTH]) {
    let (mut origins, mut links): ([Vec<usize>; WIDTH], _) =
        (std::array::from_fn(|_| (0..HEIGHT).collect()), Vec::new());
    while let Some(link) = field.next_link(1) {
        links.push(link.coloured.iter().fold(Cells::default(), |cells, (x, y)| cells | Cells::at(x, origins[x][y])));
        for (x, y) in link.cells().iter().collect::<Vec<_>>().into_iter().rev() {
            origins[x].remove(y);
        }
        field = link.removed_from(&field).settled();
    }
    (links, origins)
}
