//! Whole chains in the forms that people build: for outlines, and for drills to take apart.

use crate::game::Part;
use crate::pairs::{Cell, Cells, Field, WIDTH};

/// A chain against the left wall, without its trigger.
#[derive(Clone)]
pub(super) struct Drawing {
    /// Each column from the floor, with the link of each cell. Link 0 fires first.
    pub columns: [Vec<usize>; WIDTH],
    /// The column that the trigger goes on.
    pub trigger: usize,
}

impl Drawing {
    /// Each column has `base` cells of its link, and the rest wait on its neighbour.
    pub fn stairs(links: usize, base: usize) -> Self {
        let column = |x: usize| match links.checked_sub(x + 1) {
            Some(link) => [vec![link; base], vec![link + 1; if x > 0 { 4 - base } else { 0 }]].concat(),
            None => Vec::new(),
        };
        Self { columns: std::array::from_fn(column), trigger: links }
    }

    pub fn sandwich(links: usize) -> Self {
        let column = |x: usize| match links.checked_sub(x + 1) {
            Some(0) => vec![0; 3],
            Some(link) => vec![link, link, link, link - 1, link],
            None => Vec::new(),
        };
        Self { columns: std::array::from_fn(column), trigger: links - 1 }
    }

    /// With a tail of two links along the floor.
    pub fn gtr() -> Self {
        let columns = [vec![1, 0, 0], vec![1, 0, 1], vec![2, 1, 2], vec![2, 2, 3], vec![3, 3], vec![3]];
        Self { columns, trigger: 0 }
    }

    /// The same under one link of a second floor, which runs the other way.
    pub fn transition() -> Self {
        let mut columns = Self::gtr().columns.map(|column| column.into_iter().map(|link| link + 1).collect::<Vec<_>>());
        columns[..3].iter_mut().for_each(|column| column.push(0));
        columns[0].push(1);
        Self { columns, trigger: 1 }
    }

    pub fn mirrored(mut self, is_mirrored: bool) -> Self {
        if is_mirrored {
            self.columns.reverse();
            self.trigger = WIDTH - 1 - self.trigger;
        }
        self
    }

    pub fn links(&self) -> usize {
        self.columns.iter().flatten().max().map_or(0, |last| last + 1)
    }

    pub fn places(&self, link: usize) -> Cells {
        let all = self.columns.iter().enumerate().flat_map(|(x, column)| (0..column.len()).map(move |y| (x, y)));
        all.filter(|(x, y)| self.columns[*x][*y] == link)
            .fold(Cells::default(), |cells, (x, y)| cells | Cells::at(x, y))
    }

    /// Each link with its wrong cells. A link takes the colour of its lowest cell, unless a link that it touches has that.
    pub fn outline(&self, field: &Field) -> Vec<Part> {
        let grid = field.grid();
        let colour = |link: usize| {
            let filled = (self.places(link) & grid.occupied()).iter();
            filled.min_by_key(|(_, y)| *y).map(|(x, y)| grid.get(x, y)).filter(|cell| *cell != Cell::Nuisance)
        };
        let part = |link: usize| {
            let places = self.places(link);
            let touches = |other: &usize| !(self.places(*other) & places.neighbours()).is_empty();
            let own = colour(link)
                .filter(|own| (link + 1..self.links()).filter(touches).all(|other| colour(other) != Some(*own)));
            let wrong = (places & grid.occupied()).iter().filter(|(x, y)| Some(grid.get(*x, *y)) != own);
            Part { places: places.iter().collect(), wrong: wrong.collect() }
        };
        (0..self.links()).map(part).collect()
    }

    /// The places of it that a field has filled. `None` if one is wrong, or no free place is left beside the first link.
    pub fn filled(&self, field: &Field) -> Option<u32> {
        let (all, occupied) =
            ((0..self.links()).fold(Cells::default(), |all, link| all | self.places(link)), field.grid().occupied());
        let is_open = self.places(0).neighbours().0 & !all.0 & !occupied.0 != 0;
        (is_open && self.outline(field).iter().all(|part| part.wrong.is_empty())).then(|| (all & occupied).len())
    }
}
