//! A layer of blocks from above, with its support and the centre of mass that it carries.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetType, vec2};

use crate::app::base::theme::{self, fade, mix};
use crate::app::widgets::{banner, describe, legend, mark, row};
use crate::game::trace::Plan;
use crate::locale::{fixed, msg};

/// In centimetres from the axis: a little more than half a block.
const LEAST_REACH: f32 = 4.6;

pub fn show(ui: &mut Ui, plan: &Plan, height: f32) {
    let top = ui.cursor().top();
    row(ui, 18.0, |ui| {
        legend(ui, theme::WOOD, msg!("workshop-from-above"));
        legend(ui, theme::NUISANCE, msg!("workshop-layer-below"));
        legend(ui, theme::ACCENT, msg!("workshop-support"));
        legend(ui, theme::TEXT, msg!("workshop-centre"));
    });
    let height = (height - (ui.cursor().top() - top) - 1.0).max(150.0);
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    describe(&response, WidgetType::Image, msg!("workshop-from-above"));
    let (square, painter) = (Rect::from_center_size(room.center(), Vec2::splat(room.size().min_elem())), ui.painter());
    let corners = plan.blocks.iter().chain(&plan.below).flatten().chain(&plan.centres).flatten();
    let scale = square.width() / 2.0 / corners.fold(LEAST_REACH, |reach, along| reach.max(1.15 * along.abs()));
    let at = |&[x, z]: &[f32; 2]| square.center() + scale * vec2(x, -z);
    // Clockwise on the screen, as egui smooths edges for that way round.
    let polygon = |corners: &[[f32; 2]], fill, stroke| {
        Shape::convex_polygon(corners.iter().rev().map(at).collect(), fill, stroke)
    };

    painter.rect_filled(square, 10, theme::WELL);
    painter.extend(
        plan.below
            .iter()
            .map(|block| polygon(block, mix(theme::WELL, theme::NUISANCE, 0.3), Stroke::new(2.0, theme::WELL))),
    );
    painter
        .extend(plan.blocks.iter().map(|block| polygon(block, fade(theme::WOOD, 0.5), Stroke::new(2.0, theme::WOOD))));
    let axis = Stroke::new(1.0, fade(theme::DIM, 0.5));
    painter.extend([
        Shape::hline(square.x_range(), square.center().y, axis),
        Shape::vline(square.center().x, square.y_range(), axis),
    ]);
    mark(painter, square.right_center() - vec2(6.0, 1.0), Align2::RIGHT_BOTTOM, 'x', 14.0, theme::DIM);
    mark(painter, square.center_top() + vec2(5.0, 2.0), Align2::LEFT_TOP, 'z', 14.0, theme::DIM);
    painter.add(polygon(&plan.support, fade(theme::ACCENT, 0.2), Stroke::new(3.5, theme::ACCENT)));

    let trail: Vec<Pos2> = plan.centres.iter().map(at).collect();
    painter.add(Shape::line(trail.clone(), Stroke::new(1.5, fade(theme::TEXT, 0.6))));
    trail.iter().for_each(|earlier| _ = painter.circle_filled(*earlier, 3.0, fade(theme::TEXT, 0.6)));
    let Some(&centre) = trail.last() else { return };
    if let Some((edge, margin)) = plan.margin {
        let (edge, ink): (Pos2, Color32) = (at(&edge), if margin > 0.0 { theme::WARNING } else { theme::DANGER });
        painter.line_segment([centre, edge], Stroke::new(3.5, ink));
        let aside = if (edge - centre).x.abs() > (edge - centre).y.abs() { vec2(0.0, -26.0) } else { vec2(-52.0, 0.0) };
        let place = square.shrink2(vec2(70.0, 36.0)).clamp(centre.lerp(edge, 0.5) + aside);
        banner(painter, place, msg!("workshop-centimetres", length = fixed(margin, 2)), (20.0, 110.0), ink);
    }
    painter.circle(centre, 8.0, theme::TEXT, Stroke::new(2.5, theme::NIGHT));
}
