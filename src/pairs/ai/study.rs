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

/// A form is taken for the player's plan once it is half built.
const PLANNED: u16 = WHOLE / 2;

fn evaluator(field: &Field) -> Evaluator {
    Evaluator::new(&Question::new(Level::Master, Goal::Chain, *field, Vec::new()))
}

fn fit(field: &Field, template: &Template) -> u16 {
    Evaluator { templates: vec![template.clone()], ..evaluator(field) }.evaluate(&[*field])[0].fit()
}

/// The form that a field fits best, on its side, if it fits so well.
fn best_form(field: &Field, least: u16) -> Option<(Pattern, Template)> {
    let templates =
        Pattern::ALL.into_iter().flat_map(|form| form.templates().into_iter().map(move |template| (form, template)));
    let fitting =
        templates.map(|(form, template)| (fit(field, &template), form, template)).filter(|(fit, ..)| *fit >= least);
    let best = fitting.max_by_key(|(fit, _, template)| (*fit, (template.places() & field.grid().occupied()).len()));
    best.map(|(_, form, template)| (form, template))
}

/// The form that `before` is being built in, and its cells in `after`, unless that has left it.
pub(in crate::pairs) fn form_kept(before: &Field, after: &Field) -> Option<(Pattern, Cells)> {
    let (form, template) = best_form(before, PLANNED).filter(|(_, template)| fit(after, template) >= PLANNED)?;
    Some((form, template.places() & after.grid().occupied()))
}

/// Reads a field that is at rest.
pub fn study(field: &Field) -> Study {
    let form = best_form(field, NAMED).map(|(form, template)| (form, template.places() & field.grid().occupied()));
    let mut study = Study { form, ..Study::default() };
    if let Some((x, colour, missing)) = evaluator(field).evaluate(&[*field])[0].ready.trigger() {
        let mut fired = *field;
        let rows = (0..missing).filter_map(|_| fired.stack(x, Cell::Colour(colour)));
        study.trigger = Some((rows.fold(Cells::default(), |cells, y| cells | Cells::at(x, y)), colour));
        study.links = trace(fired).0;
    }
    study
}

/// Fires a field. Gives the cells of each link where they are now, and for each column the rows whose cells are left.
pub(in crate::pairs) fn trace(mut field: Field) -> (Vec<Cells>, [Vec<usize>; WIDTH]) {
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
