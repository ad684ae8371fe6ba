//! The overlay's marks on a field: groups, the heat map, and the selected move.

use bevy_egui::egui::{Align2, Color32, Painter, Stroke, vec2};

use super::chain::write_study;
use crate::app::art::{Canvas, Tile};
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::falling::Well;
use crate::app::games::pairs::{Adviser, colour_of};
use crate::app::overlay::{Overlay, rank_badge};
use crate::app::widgets::mark;
use crate::insight::Candidate;
use crate::locale::{fixed, msg};
use crate::pairs::ai::{Level, Move, network_shares, study};
use crate::pairs::{Cell, Cells, Colour, Field, Group};

/// From dark blue for the worst move that survives to the accent for the best.
pub fn heat_colour(moves: &[Candidate<Move>], rank: usize) -> Color32 {
    if moves[rank].loses {
        return mix(theme::PANEL, theme::DANGER, 0.45);
    }
    let worst = moves.iter().rfind(|candidate| !candidate.loses).map_or(0.0, |candidate| candidate.score);
    let warmth = ((moves[rank].score - worst + f64::EPSILON) / (moves[0].score - worst + f64::EPSILON)).powi(2) as f32;
    if warmth < 0.5 {
        mix(theme::BUTTON, theme::BLUE, 1.6 * warmth)
    } else {
        mix(mix(theme::BUTTON, theme::BLUE, 0.8), theme::ACCENT, 2.0 * warmth - 1.0)
    }
}

/// A half where the selected line puts it.
struct Ghost {
    place: (usize, usize),
    colour: Colour,
    /// Its move's place in the line, from 0.
    step: usize,
    is_axis: bool,
}

/// The line stops at its first chain, as the field is another after it. Also gives what that chain clears first.
fn ghosts(field: &Field, candidate: &Candidate<Move>, moves: usize) -> (Vec<Ghost>, Cells) {
    let (mut field, mut ghosts) = (*field, Vec::new());
    for (step, Move { pair, placement, .. }) in
        [&candidate.action].into_iter().chain(&candidate.line).take(moves.max(1)).enumerate()
    {
        let halves = field.place(*pair, *placement).into_iter().zip([(pair.axis, true), (pair.partner, false)]);
        ghosts.extend(
            halves.filter_map(|(place, (colour, is_axis))| Some(Ghost { place: place?, colour, step, is_axis })),
        );
        if let Some(link) = field.next_link(1) {
            return (ghosts, link.coloured);
        }
    }
    (ghosts, Cells::default())
}

fn shown_groups(field: &Field, adviser: &Adviser) -> Vec<Group> {
    field.groups().into_iter().filter(|group| adviser.marks.groups && group.cells.len() > 1).collect()
}

/// A tile of its colour under each group. It goes before the cells.
pub fn draw_groups(canvas: &mut Canvas, well: &Well, field: &Field, adviser: &Adviser) {
    for Group { colour, cells } in shown_groups(field, adviser) {
        for (x, y) in cells.iter() {
            for (other_x, other_y) in [(x + 1, y), (x, y + 1)].into_iter().filter(|(x, y)| cells.contains(*x, *y)) {
                let both = well.square((x, y)).union(well.square((other_x, other_y)));
                canvas.rounded(both.shrink(1.0), 7.0, mix(theme::WELL, colour_of(Cell::Colour(colour)), 0.42));
            }
        }
    }
}

pub fn draw_advice(canvas: &mut Canvas, well: &Well, field: &Field, adviser: &Adviser, overlay: &Overlay) {
    let Some(insight) = adviser.about(|asked| asked.field == *field) else {
        return;
    };
    let (moves, mut painted) = (&insight.ranked.moves, Cells::default());
    for (rank, candidate) in moves.iter().enumerate().filter(|_| adviser.marks.heat && overlay.is_detailed()) {
        for Ghost { place: (x, y), .. } in ghosts(field, candidate, 1).0 {
            if !painted.contains(x, y) {
                painted = painted | Cells::at(x, y);
                canvas.rounded(well.square((x, y)).shrink(2.0), 7.0, mix(theme::WELL, heat_colour(moves, rank), 0.75));
            }
        }
    }
    let Some((_, candidate)) = overlay.selected(insight) else {
        return;
    };
    let (ghosts, cleared) = ghosts(field, candidate, adviser.line_shown);
    for Ghost { place, colour, .. } in ghosts {
        canvas.stamp(Tile::Disc, well.centre(place), 0.88 * well.cell).tint(theme::WELL);
        canvas.stamp(Tile::calm(colour), well.centre(place), 0.88 * well.cell).tint(fade(Color32::WHITE, 0.16));
        canvas.stamp(Tile::Ring, well.centre(place), 0.92 * well.cell).tint(colour_of(Cell::Colour(colour)));
    }
    for side in well.outline(&cleared.iter().collect::<Vec<_>>()) {
        canvas.rect(side, theme::ACCENT);
    }
}

pub fn write_advice(painter: &Painter, well: &Well, field: &Field, adviser: &Adviser, overlay: &Overlay) {
    let study = Some(field).filter(|_| adviser.marks.chain && overlay.is_detailed()).map(study).unwrap_or_default();
    write_study(painter, well, &study);
    // A size beside a link's number would be read as one.
    let in_chain = study.links.iter().fold(Cells::default(), |all, cells| all | *cells);
    for group in shown_groups(field, adviser)
        .into_iter()
        .filter(|group| overlay.is_detailed() && (group.cells & in_chain).is_empty())
    {
        if let Some(first) = group.cells.iter().next() {
            let at = well.square(first).left_bottom() + vec2(8.0, -8.0);
            painter.circle(
                at,
                0.66 * theme::legible(painter.ctx(), 10.5),
                theme::WELL,
                Stroke::new(1.0, colour_of(Cell::Colour(group.colour))),
            );
            mark(painter, at, Align2::CENTER_CENTER, group.cells.len(), 10.5, theme::TEXT);
        }
    }
    if adviser.marks.network && adviser.level == Level::Master && overlay.is_detailed() {
        let figure =
            |links: f64| if links > 0.0 { msg!("common-gain", amount = fixed(links, 2)) } else { fixed(links, 2) };
        well.write_shares(painter, network_shares(field), |links| links > 0.0, figure);
    }
    let Some((rank, candidate)) =
        adviser.about(|asked| asked.field == *field).and_then(|insight| overlay.selected(insight))
    else {
        return;
    };
    let (ghosts, _) = ghosts(field, candidate, adviser.line_shown);
    if overlay.is_brief() {
        well.mark_spot(painter, &ghosts.iter().map(|ghost| ghost.place).collect::<Vec<_>>());
    } else if adviser.line_shown > 1 {
        for ghost in &ghosts {
            mark(painter, well.centre(ghost.place), Align2::CENTER_CENTER, ghost.step + 1, 18.0, theme::TEXT);
        }
    } else if let Some(top) = ghosts.iter().max_by_key(|ghost| (ghost.place.1, ghost.is_axis)) {
        rank_badge(painter, well.square(top.place).right_top() + vec2(-3.0, 3.0), rank, true);
    }
}
