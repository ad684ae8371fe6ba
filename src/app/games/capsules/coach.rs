//! A bottle on the coach's board.

use bevy_egui::egui::{Painter, Pos2, Rect, vec2};

use super::view::{self, Scene};
use super::{Effects, Run};
use crate::app::art::{Canvas, Hue, Mood, Tile};
use crate::app::base::theme;
use crate::app::games::falling::Well;
use crate::app::games::falling::coach::{self, Halves, OnBoard};
use crate::app::games::falling::lab::Cascade;
use crate::app::registry::Chooser;
use crate::capsules::ai::Question;
use crate::capsules::play::{Game, Stage};
use crate::capsules::{Cell, HEIGHT, Half, Lock, Setup, Side, WIDTH};
use crate::locale::{Message, msg};

impl OnBoard for Game {
    type Run = Run;

    const PREVIEWS: usize = 1;

    fn setup(position: &Question) -> Setup {
        position.setup.clone()
    }

    fn pieces_left(position: &Question) -> usize {
        position.setup.queue.len()
    }

    fn well(corner: Pos2, _: Option<&Question>) -> (Well, Rect) {
        let well = view::well_at(corner);
        (well, well.rect.expand2(vec2(24.0, 9.0)).with_min_y(well.rect.top() - 58.0))
    }

    fn draw(canvas: &mut Canvas, well: &Well, Question { setup, .. }: &Question, run: Option<&Run>, effects: &Effects) {
        let bottle = run.map_or(setup.bottle, |run| run.shown(setup).bottle);
        view::draw_glass(canvas, well, theme::GLASS, &bottle);
        let stage = run.map_or(&Stage::Stopped, |run| &run.stage);
        view::draw_cells(canvas, well, &Scene::new(&bottle, stage, effects.now(), effects.is_calm));
        effects.draw(canvas, &[*well]);
    }

    fn draw_queue(canvas: &mut Canvas, corner: Pos2, Question { setup, .. }: &Question, most: usize) {
        for (place, capsule) in (0u8..).zip(setup.queue.iter().skip(1).take(most)) {
            let card = Rect::from_min_size(corner + vec2(-8.0, 50.0 * f32::from(place)), vec2(70.0, 44.0));
            canvas.framed(card, 14.0, theme::PANEL, theme::LINE);
            view::draw_capsule(canvas, *capsule, card.center(), 26.0, 0.0, 1.0);
        }
    }

    fn halves(_: &Question, lock: &Lock) -> Halves {
        let side = if lock.is_flat() { Side::Right } else { Side::Above };
        let half = |(&Half(x, y, colour), side): (&Half, Side)| ((x, y), Tile::half(colour, Some(side)));
        lock.halves().iter().zip([side, side.opposite()]).map(half).collect()
    }

    fn tile(asked: &Question, (x, y): (usize, usize)) -> Option<Tile> {
        tile_of(asked.setup.bottle.get(x, y))
    }

    fn columns(asked: &Question) -> Vec<Vec<Message>> {
        let words = |cell| match cell {
            Cell::Empty => Message::default(),
            Cell::Virus(colour) => msg!("capsules-colour-virus", colour = Hue::from(colour)),
            Cell::Half(colour, _) => msg!("capsules-colour-half", colour = Hue::from(colour)),
        };
        (0..WIDTH).map(|x| (0..HEIGHT).map(|y| words(asked.setup.bottle.get(x, y))).collect()).collect()
    }

    fn other(asked: &Question) -> Option<Question> {
        Some(Question::new(asked.level, Setup { bottle: asked.rival?.bottle, ..Setup::default() }))
    }

    fn write(painter: &Painter, well: &Well, _: &Question, is_cramped: bool) {
        if !is_cramped {
            view::write_rulers(painter, well);
        }
    }

    fn write_effects(painter: &Painter, wells: &[Well], effects: &Effects) {
        effects.write(painter, wells);
    }
}

pub fn tile_of(cell: Cell) -> Option<Tile> {
    match cell {
        Cell::Empty => None,
        Cell::Virus(colour) => Some(Tile::Virus(colour.into(), Mood::Calm)),
        Cell::Half(colour, side) => Some(Tile::half(colour, side)),
    }
}

/// A column has a lane for each row, as a capsule can be tucked under others.
const LANE_WIDTH: i32 = 2 * HEIGHT as i32;

pub fn chooser(position: &Question, moves: &[Lock]) -> Chooser {
    let place = |lock: &Lock| {
        let (Half(x, y, colour), [left, right]) = (lock.halves()[0], position.setup.queue[0].0);
        let is_reversed = colour != if lock.is_flat() { left } else { right };
        (LANE_WIDTH * x as i32 - y as i32, usize::from(!lock.is_flat()) + 2 * usize::from(is_reversed))
    };
    // It starts where the capsule would fall straight down, which is the highest of that column's places.
    coach::chooser(moves.iter().map(place).collect(), 3 * LANE_WIDTH - (HEIGHT as i32 - 1))
}
