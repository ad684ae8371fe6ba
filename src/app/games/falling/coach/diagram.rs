//! What the coach points out in a well: a move's line, the links of a chain, its trigger, and the cells that an idea is about.

use bevy_egui::egui::{Align2, Color32, Painter, Rect, Shape, Stroke, pos2, vec2};

use super::{Halves, OnBoard};
use crate::app::art::{Art, Canvas, Tile};
use crate::app::base::theme::{self, Heading, Large, bold, fade};
use crate::app::games::falling::Well;
use crate::app::screens::coach::Mark;
use crate::app::widgets::{mark, tag, text_width, write_in};
use crate::game::{Part, Places};
use crate::locale::{Message, msg};

/// The cells along each side of a move's small picture.
const PICTURED: usize = 4;

/// The pieces of a line, as far as nothing has cleared before them.
fn line_halves<G: OnBoard>(position: &G::Position, mark: &Mark<G::Move>) -> Vec<Halves> {
    let (mut at, mut last) = (position.clone(), &mark.play);
    let next = |play| {
        at = G::after(&at, std::mem::replace(&mut last, play)).filter(|(_, steps)| *steps == 0)?.0;
        Some(G::halves(&at, play))
    };
    mark.line.iter().map_while(next).collect()
}

pub(super) fn draw<G: OnBoard>(canvas: &mut Canvas, well: &Well, position: &G::Position, mark: &Mark<G::Move>) {
    let line = line_halves::<G>(position, mark).concat();
    let placed = [G::halves(position, &mark.play), line.clone()].concat();
    let tile =
        |place| placed.iter().find(|(other, _)| *other == place).map(|(_, tile)| *tile).or(G::tile(position, place));
    // A trigger has the colour of the link that it completes.
    let trigger = mark.marks.links.iter().take(1).flatten().find_map(|place| tile(*place));
    let supposed = mark.marks.trigger.iter().filter_map(|place| Some((*place, trigger?)));
    for (place, tile, opacity) in
        line.iter().map(|(place, tile)| (*place, *tile, 0.6)).chain(supposed.map(|(place, tile)| (place, tile, 0.35)))
    {
        canvas.stamp(tile, well.centre(place), 0.88 * well.cell).tint(fade(Color32::WHITE, opacity));
    }
}

/// A number on each cell of each link.
fn write_links(painter: &Painter, well: &Well, links: &[Places]) {
    for (number, place) in (1..).zip(links).flat_map(|(number, cells)| cells.iter().map(move |place| (number, *place)))
    {
        let (at, radius) = (well.square(place).left_bottom() + 0.25 * vec2(well.cell, -well.cell), 0.23 * well.cell);
        painter.circle(at, radius, theme::PAPER, Stroke::new(1.0, theme::INK));
        mark(painter, at, Align2::CENTER_CENTER, number, (1.5 * radius).round(), theme::INK);
    }
}

fn write_outline(painter: &Painter, well: &Well, places: &[(usize, usize)], colour: Color32) {
    for side in well.outline(places) {
        let ends = if side.width() > side.height() {
            [side.left_center(), side.right_center()]
        } else {
            [side.center_top(), side.center_bottom()]
        };
        painter.extend(Shape::dashed_line(&ends, Stroke::new(3.0, colour), 7.0, 5.0));
    }
}

/// A few words on a ground of the move's colour, clear of the stack if there is room, with a line to what they are about.
fn write_note<G: OnBoard>(
    painter: &Painter,
    well: &Well,
    position: &G::Position,
    mark: &Mark<G::Move>,
    about: &[(usize, usize)],
) {
    let Some(&target) = about.iter().max_by_key(|(_, y)| *y).filter(|_| !mark.marks.note.is_empty()) else { return };
    let (columns, rows) = well.size();
    let filled = (0..rows).filter(|y| (0..columns).any(|x| G::tile(position, (x, *y)).is_some()));
    let placed = [G::halves(position, &mark.play), line_halves::<G>(position, mark).concat()].concat();
    let top = filled.chain(placed.iter().map(|((_, y), _)| *y)).fold(target.1, usize::max);
    let row = if top + 2 < rows { top + 2 } else { target.1.checked_sub(3).unwrap_or(rows - 1) };
    let width = (text_width(painter, &mark.marks.note, bold(Heading)) + 24.0).min(well.rect.width() - 8.0);
    let centre = well.rect.shrink2(vec2(width / 2.0 + 3.9, 0.0)).clamp(well.centre((target.0, row)));
    let (pill, square) = (Rect::from_center_size(centre, vec2(width, 38.0)), well.square(target));
    let end = if row > target.1 { square.center_top() } else { square.center_bottom() };
    painter.line_segment([pill.shrink(16.0).clamp(end), end], Stroke::new(3.0, mark.colour));
    painter.rect_filled(pill, 19, mark.colour);
    write_in(
        painter,
        pill.shrink2(vec2(10.0, 2.0)),
        Align2::CENTER_CENTER,
        &mark.marks.note,
        bold(Heading),
        theme::INK,
    );
}

pub(super) fn write<G: OnBoard>(painter: &Painter, well: &Well, position: &G::Position, mark: &Mark<G::Move>) {
    let marks = &mark.marks;
    write_outline(painter, well, &marks.trigger, theme::PAPER);
    write_outline(painter, well, &marks.cells, theme::WARNING);
    write_links(painter, well, &marks.links);
    for (turn, halves) in (1..).zip(line_halves::<G>(position, mark)) {
        let top = halves.iter().map(|(place, _)| well.square(*place).center_top()).min_by(|a, b| a.y.total_cmp(&b.y));
        top.into_iter().for_each(|top| tag(painter, top, msg!("falling-line-piece", turn), theme::MIST, theme::INK));
    }
    let about = [&marks.cells, &marks.trigger].into_iter().chain(&marks.links).find(|places| !places.is_empty());
    write_note::<G>(painter, well, position, mark, about.map_or(&[], Vec::as_slice));
}

/// The small well at the side, with the chain that it has ready.
pub(super) fn write_other(painter: &Painter, well: &Well, links: &[Places], title: &Message) {
    write_links(painter, well, links);
    let under = well
        .rect
        .expand2(vec2(16.0, 0.0))
        .with_min_y(well.rect.bottom() + 7.0)
        .with_max_y(well.rect.bottom() + super::FOOT);
    write_in(painter, under, Align2::CENTER_CENTER, title, bold(Large), theme::MIST);
}

pub fn paint_move<G: OnBoard>(painter: &Painter, art: &Art, rect: Rect, position: &G::Position, play: &G::Move) {
    let (halves, cell) = (G::halves(position, play), rect.width() / PICTURED as f32);
    let Some(((x, y), _)) = halves.iter().max_by_key(|((x, y), _)| (*y, *x)) else { return };
    let (columns, _) = G::well(rect.min, None).0.size();
    let (left, bottom) = (x.saturating_sub(PICTURED / 2).min(columns - PICTURED), y.saturating_sub(PICTURED - 1));
    for (right, up) in (0..PICTURED).flat_map(|right| (0..PICTURED).map(move |up| (right, up))) {
        let place = (left + right, bottom + up);
        let tile: Option<Tile> =
            halves.iter().find(|(other, _)| *other == place).map(|(_, tile)| *tile).or(G::tile(position, place));
        let centre = rect.left_bottom() + cell * vec2(right as f32 + 0.5, -(up as f32) - 0.5);
        tile.into_iter().for_each(|tile| art.paint(painter, tile, centre, cell, Color32::WHITE));
    }
}

/// The part of the well that holds anything, as large as fits. If its cells would be specks, the fullest part of that.
pub fn paint_position<G: OnBoard>(painter: &Painter, art: &Art, rect: Rect, position: &G::Position) {
    const LEAST_CELL: f32 = 10.0;
    let (columns, rows) = G::well(rect.min, None).0.size();
    let places = (0..rows).flat_map(|y| (0..columns).map(move |x| (x, y)));
    let at = |(x, y): (usize, usize)| pos2(x as f32, -(y as f32));
    let mut cells: Vec<_> = places.clone().filter_map(|place| Some((at(place), G::tile(position, place)?))).collect();
    let reach = (rect.size() / LEAST_CELL).floor().max(vec2(4.0, 4.0));
    let parts = places.map(|place| Align2::LEFT_BOTTOM.anchor_size(at(place) + vec2(-0.5, 0.5), reach));
    let fullest = parts.min_by_key(|part| cells.iter().filter(|(at, _)| !part.contains(*at)).count());
    cells.retain(|(at, _)| fullest.is_some_and(|part| part.contains(*at)));
    let bounds = Rect::from_points(&Vec::from_iter(cells.iter().map(|(at, _)| *at))).expand(0.5);
    let cell = (rect.size() / bounds.size().max(vec2(3.0, 3.0))).min_elem();
    for (at, tile) in cells {
        art.paint(painter, tile, rect.center() + cell * (at - bounds.center()), cell, Color32::WHITE);
    }
}

/// The empty places of a form, each in the colour that it needs once its link has one.
pub(super) fn draw_form<G: OnBoard>(canvas: &mut Canvas, well: &Well, position: &G::Position, parts: &[Part]) {
    for Part { places, wrong, .. } in parts {
        let needed = places.iter().filter(|place| !wrong.contains(place)).find_map(|place| G::tile(position, *place));
        for place in places.iter().filter(|place| G::tile(position, **place).is_none()) {
            let stamp = canvas.stamp(needed.unwrap_or(Tile::Ring), well.centre(*place), 0.7 * well.cell);
            stamp.tint(fade(Color32::WHITE, if needed.is_some() { 0.12 } else { 0.16 }));
        }
    }
}

/// Numbers the empty places, and dashes round the cells that do not fit.
pub(super) fn write_form<G: OnBoard>(painter: &Painter, well: &Well, position: &G::Position, parts: &[Part]) {
    for (number, Part { places, wrong, .. }) in (1..).zip(parts) {
        for place in places.iter().filter(|place| G::tile(position, **place).is_none()) {
            mark(painter, well.centre(*place), Align2::CENTER_CENTER, number, (0.42 * well.cell).round(), theme::TEXT);
        }
        write_outline(painter, well, wrong, theme::DANGER);
    }
}
