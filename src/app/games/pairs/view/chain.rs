//! What the AI reads in a field: its form, its trigger, and the order of its links.

use bevy_egui::egui::{Align2, Painter, Pos2, Shape, Stroke, vec2};

use crate::app::base::theme::{self, fade};
use crate::app::games::falling::Well;
use crate::app::games::pairs::colour_of;
use crate::app::widgets::{mark, tag};
use crate::locale::msg;
use crate::pairs::ai::Study;
use crate::pairs::{Cell, Cells};

pub fn write_study(painter: &Painter, well: &Well, study: &Study) {
    if let Some((form, cells)) = study.form {
        for side in well.outline(&cells.iter().collect::<Vec<_>>()) {
            painter.rect_filled(side.expand(0.5), 1, theme::TEXT);
        }
        let floor = well.middle_of(cells.iter().filter(|(_, y)| *y == 0)) + vec2(0.0, well.cell / 2.0);
        tag(painter, floor, form.title(), theme::TEXT, theme::NIGHT);
    }
    let Some((trigger, colour)) = study.trigger else {
        return;
    };
    let stops: Vec<Pos2> = study.links.iter().map(|cells| heart(well, *cells)).collect();
    for ends in stops.windows(2) {
        painter.line_segment([ends[0], ends[1]], Stroke::new(4.5, fade(theme::WELL, 0.7)));
        painter.line_segment([ends[0], ends[1]], Stroke::new(2.0, theme::WARNING));
    }
    let (ink, squares) = (colour_of(Cell::Colour(colour)), trigger.iter().map(|place| well.square(place)));
    if let Some(rect) = squares.reduce(|all, square| all.union(square)).map(|rect| rect.shrink(2.0)) {
        let corners = [rect.left_top(), rect.right_top(), rect.right_bottom(), rect.left_bottom(), rect.left_top()];
        painter.extend(Shape::dashed_line(&corners, Stroke::new(2.0, ink), 6.0, 4.0));
        tag(painter, rect.center_top(), msg!("pairs-trigger"), ink, theme::NIGHT);
    }
    for (number, stop) in (1..).zip(stops) {
        painter.circle(
            stop,
            (0.66 * theme::legible(painter.ctx(), 11.5)).max(9.5),
            theme::WARNING,
            Stroke::new(1.5, theme::WELL),
        );
        mark(painter, stop, Align2::CENTER_CENTER, number, 11.5, theme::NIGHT);
    }
}

/// The centre of the cell that is nearest the middle of them all.
fn heart(well: &Well, cells: Cells) -> Pos2 {
    let middle = well.middle_of(cells.iter());
    let centres = cells.iter().map(|place| well.centre(place));
    centres.min_by(|a, b| a.distance(middle).total_cmp(&b.distance(middle))).unwrap_or(middle)
}
