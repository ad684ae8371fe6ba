//! A field on the coach's board.

use bevy_egui::egui::{Painter, Pos2, Rect, vec2};

use super::{Effects, Run, view};
use crate::app::art::{Canvas, Mood, Tile};
use crate::app::base::theme;
use crate::app::games::falling::Well;
use crate::app::games::falling::coach::{self, Halves, OnBoard};
use crate::app::games::falling::lab::Cascade;
use crate::app::registry::Chooser;
use crate::game::Marks;
use crate::locale::{Message, msg};
use crate::pairs::ai::Question;
use crate::pairs::play::{Game, Stage};
use crate::pairs::{Cell, Field, HEIGHT, Placement, SPAWN_COLUMN, Setup, WIDTH};

/// A review shows a low field in a well of so many rows, which leaves some for its lines and their notes.
const LOW_ROWS: usize = 9;
const HEADROOM: usize = 4;

impl OnBoard for Game {
    type Run = Run;

    const PREVIEWS: usize = 2;

    fn setup(position: &Question) -> Setup {
        Setup::new(*position.field.grid(), position.queue.clone())
    }

    fn pieces_left(position: &Question) -> usize {
        position.queue.len()
    }

    fn well(corner: Pos2, fitted: Option<&Question>) -> (Well, Rect) {
        let is_low = |field: &Field| field.heights().iter().all(|height| height + HEADROOM <= LOW_ROWS);
        let is_cut =
            fitted.is_some_and(|asked| is_low(&asked.field) && asked.rival.is_none_or(|rival| is_low(&rival.field)));
        let well = Well::new(corner, (WIDTH, if is_cut { LOW_ROWS } else { HEIGHT }), view::well_at(corner).cell);
        (well, well.rect.with_min_y(well.rect.top() - 44.0))
    }

    fn draw(canvas: &mut Canvas, well: &Well, asked: &Question, run: Option<&Run>, effects: &Effects) {
        let grid = run.map_or(*asked.field.grid(), |run| run.shown(&Setup::default()).grid);
        view::draw_well(canvas, well, theme::LINE, &asked.field);
        view::draw_cells(canvas, well, &effects.scene(0, &grid, run.map_or(&Stage::Stopped, |run| &run.stage)));
        view::draw_tray(canvas, well, asked.threat.nuisance);
        effects.draw(canvas, &[*well]);
    }

    fn draw_queue(canvas: &mut Canvas, corner: Pos2, asked: &Question, most: usize) {
        for (place, pair) in (0u8..).zip(asked.queue.iter().skip(1).take(most)) {
            let card = Rect::from_min_size(corner + vec2(0.0, 92.0 * f32::from(place)), vec2(54.0, 86.0));
            canvas.framed(card, 14.0, theme::PANEL, theme::LINE);
            canvas.stamp(Tile::calm(pair.partner), card.center() - vec2(0.0, 16.0), 33.0);
            canvas.stamp(Tile::calm(pair.axis), card.center() + vec2(0.0, 16.0), 33.0);
        }
    }

    fn halves(asked: &Question, &placement: &Placement) -> Halves {
        let Some(pair) = asked.queue.first() else { return Vec::new() };
        let landings = { asked.field }.place(*pair, placement).into_iter().zip([pair.axis, pair.partner]);
        landings.filter_map(|(place, colour)| Some((place?, Tile::calm(colour)))).collect()
    }

    fn tile(asked: &Question, (x, y): (usize, usize)) -> Option<Tile> {
        tile_of(asked.field.grid().get(x, y))
    }

    fn columns(asked: &Question) -> Vec<Vec<Message>> {
        let words = |cell| match cell {
            Cell::Empty => Message::default(),
            Cell::Nuisance => msg!("pairs-nuisance"),
            Cell::Colour(colour) => msg!("pairs-colour", colour = colour.name()),
        };
        (0..WIDTH).map(|x| (0..HEIGHT).map(|y| words(asked.field.grid().get(x, y))).collect()).collect()
    }

    fn other(asked: &Question) -> Option<Question> {
        let rival = asked.rival?;
        let mut other = crate::pairs::coach::position(rival.field, Vec::new());
        other.threat.nuisance = rival.incoming;
        Some(other)
    }

    fn triggered(setup: &Setup, Marks { links, trigger, .. }: &Marks) -> Option<Setup> {
        let cell = links.first()?.iter().map(|(x, y)| setup.grid.get(*x, *y)).find(|cell| *cell != Cell::Empty)?;
        let (mut setup, lift) = (setup.clone(), (HEIGHT - 1 - trigger.iter().map(|(_, y)| *y).max()?).min(2));
        trigger.iter().for_each(|(x, y)| setup.grid.set(*x, y + lift, cell));
        Some(setup)
    }

    fn write(painter: &Painter, well: &Well, position: &Question, _: bool) {
        well.write_columns(painter, 5.0);
        view::write_tray(painter, well, position.threat.nuisance);
    }

    fn write_effects(painter: &Painter, wells: &[Well], effects: &Effects) {
        effects.write(painter, wells);
    }
}

pub fn tile_of(cell: Cell) -> Option<Tile> {
    match cell {
        Cell::Empty => None,
        Cell::Nuisance => Some(Tile::Blob(None, Mood::Calm)),
        Cell::Colour(colour) => Some(Tile::calm(colour)),
    }
}

pub fn chooser(moves: &[Placement]) -> Chooser {
    coach::chooser(
        moves.iter().map(|placement| (placement.column() as i32, placement.rotation() as usize)).collect(),
        SPAWN_COLUMN as i32,
    )
}
