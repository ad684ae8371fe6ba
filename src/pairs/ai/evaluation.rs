//! How promising a field is for building on. The beam sums these terms, and the overlay names them.

use std::cell::RefCell;

use super::pattern::Template;
use super::potential::{self, Ready, open_columns};
use super::{Question, Weights, weights};
use crate::pairs::batch::{Columns, Fields, Shelf, VISIBLE, by_column, count, sum};
use crate::pairs::lanes::{Instructions, Kernel, Lanes};
use crate::pairs::queue::palette;
use crate::pairs::{Colour, Field, SPAWN_COLUMN, WIDTH};

/// The spawn column is safe up to this height.
const SAFE_HEIGHT: i16 = 8;
/// For each sixteenth of a form that the AI was told to build. It outweighs a link or two, and so is not tuned.
const FORM_WEIGHT: i16 = 200;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Evaluation {
    pub ready: Ready,
    pub connections: i16,
    pub shape: i16,
    pub danger: i16,
    pub form: i16,
}

impl Evaluation {
    /// Potential, connections, shape, danger and form.
    pub fn terms(&self) -> [i32; 5] {
        [self.ready.worth, self.connections, self.shape, self.danger, self.form].map(i32::from)
    }

    /// Of the best template, in sixteenths.
    pub fn fit(&self) -> u16 {
        (self.form / FORM_WEIGHT) as u16
    }

    pub fn total(&self) -> i32 {
        self.terms().iter().sum()
    }
}

/// Room to work in. Each thread keeps one, as it is too large to make for every search.
#[derive(Default)]
pub(super) struct Scratch {
    pub parents: Shelf,
    pub quiet: Shelf,
    pub firing: Shelf,
    pub ended: Shelf,
    ready: Vec<Ready>,
    terms: [Vec<u16>; 4],
}

impl Scratch {
    pub fn with<R>(work: impl FnOnce(&mut Self) -> R) -> R {
        thread_local!(static SCRATCH: RefCell<Scratch> = RefCell::default());
        SCRATCH.with_borrow_mut(work)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Evaluator {
    pub instructions: Instructions,
    pub weights: Weights,
    pub colours: Vec<Colour>,
    pub templates: Vec<Template>,
    /// A longer chain is only in the way.
    pub most_links: u32,
}

impl Evaluator {
    pub fn new(question: &Question) -> Self {
        Self {
            instructions: Instructions::fastest(),
            weights: question.weights.unwrap_or_default(),
            colours: palette(question.field.grid(), &question.queue, question.colours),
            templates: question.form.map(|form| form.templates()).unwrap_or_default(),
            most_links: question.most_links(),
        }
    }

    /// Judges quiet fields.
    pub(crate) fn evaluate(&self, fields: &[Field]) -> Vec<Evaluation> {
        let judge = |fields: &[Field]| {
            Scratch::with(|scratch| {
                scratch.quiet.len = 0;
                fields.iter().for_each(|field| scratch.quiet.push(field, [0; _]));
                self.evaluate_shelf(scratch).collect::<Vec<_>>()
            })
        };
        fields.chunks(Shelf::CAPACITY).flat_map(judge).collect()
    }

    /// Judges the quiet fields in the scratch space.
    pub(crate) fn evaluate_shelf<'a>(&self, scratch: &'a mut Scratch) -> impl Iterator<Item = Evaluation> + use<'a> {
        self.instructions.run(Judging(self, scratch));
        let Scratch { ready, terms: [connections, shape, danger, form], .. } = &*scratch;
        let most_links = self.most_links;
        ready.iter().enumerate().map(move |(index, &ready)| {
            let ready = if u32::from(ready.links) > most_links { Ready::default() } else { ready };
            let [connections, shape, danger, form] =
                [connections[index], shape[index], danger[index], form[index]].map(|term| term as i16);
            Evaluation { ready, connections, shape, danger, form }
        })
    }

    /// Connections, shape, danger and form.
    #[inline(always)]
    fn terms<L: Lanes>(&self, fields: &Fields<L>) -> [L; 4] {
        let (weights, heights) = (&self.weights, by_column!(|x| fields.occupied(x).count_ones()));
        let mut fit = L::zero();
        for template in &self.templates {
            fit = fit.max(template.fit(fields));
        }
        [
            connections(fields, &weights.connections),
            shape(heights, &weights.shape),
            danger(fields, heights, &weights.danger),
            fit.times(FORM_WEIGHT),
        ]
    }
}

struct Judging<'a>(&'a Evaluator, &'a mut Scratch);

impl Kernel for Judging<'_> {
    #[inline(always)]
    fn run<L: Lanes>(self) {
        let Self(evaluator, Scratch { quiet, firing, ready, terms, .. }) = self;
        potential::find::<L>(quiet, &evaluator.colours, &evaluator.weights.potential, firing, ready);
        terms.iter_mut().for_each(Vec::clear);
        for start in (0..quiet.len).step_by(L::COUNT) {
            for (values, term) in terms.iter_mut().zip(evaluator.terms::<L>(&quiet.load(start).0)) {
                values.extend_from_slice(&term.to_array()[..L::COUNT]);
            }
        }
    }
}

#[inline(always)]
fn connections<L: Lanes>(fields: &Fields<L>, weights: &weights::Connections) -> L {
    let diagonals = count(by_column!(|x| fields.alike(x, x + 1, 1))) + count(by_column!(|x| fields.alike(x + 1, x, 1)));
    count(by_column!(|x| fields.alike(x, x, 1))).times(weights.upright_bond)
        + count(by_column!(|x| fields.alike(x, x + 1, 0))).times(weights.level_bond)
        + count(fields.bonds().joints()).times(weights.three)
        + diagonals.times(weights.diagonal)
        + count(by_column!(|x| fields.alike(x, x, 2) & !fields.alike(x, x, 1))).times(weights.one_apart)
}

#[inline(always)]
fn shape<L: Lanes>(heights: Columns<L>, weights: &weights::Shape) -> L {
    let weights::Shape { step, well, peak, spread, column_1, column_2, column_4, column_5, column_6 } = *weights;
    let (total, zero) = (sum(heights), L::zero());
    let leanings = [column_1, column_2, 0, column_4, column_5, column_6];
    // Six times the sum of squares about the mean, which needs no division until the end.
    let squares = sum(by_column!(|x| heights[x] * heights[x])).times(WIDTH as i16) - total * total;
    let by_column = by_column!(|x| {
        // A wall counts as a mirror.
        let (own, left, right) =
            (heights[x], heights[x.abs_diff(1)], heights[if x == WIDTH - 1 { x - 1 } else { x + 1 }]);
        let is_inside = i16::from(x > 0 && x < WIDTH - 1);
        (own.max(right) - own.min(right)).times(step * i16::from(x < WIDTH - 1))
            + (left.min(right) - own).max(zero).times(well)
            + (own - left.max(right)).max(zero).times(peak * is_inside)
            + (own - heights[SPAWN_COLUMN]).times(leanings[x])
    });
    sum(by_column) + squares.down(3).times(spread)
}

#[inline(always)]
fn danger<L: Lanes>(fields: &Fields<L>, heights: Columns<L>, weights: &weights::Danger) -> L {
    let (crowding, open) = ((heights[SPAWN_COLUMN] - L::splat(SAFE_HEIGHT)).max(L::zero()), open_columns(fields));
    (crowding * crowding).times(weights.spawn_row)
        + count(by_column!(|x| !(fields.occupied(x) | open[x]) & L::splat(VISIBLE))).times(weights.walled_place)
        + count(fields.nuisance()).times(weights.nuisance)
}
