//! The exact search's tree, with each node at the height of its bound: a branch is cut where it sinks under the best team.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Stroke, Ui, lerp, pos2, remap_clamp, vec2};

use super::Planner;
use crate::app::base::theme::{self, Body, Small, fade};
use crate::app::overlay::step_through_button;
use crate::app::widgets::{Button, from_right, legend, mark, note, paragraph, row, slider};
use crate::autochess::solve::{Branch, Fate, Method};
use crate::locale::{Key, msg};

const LEGEND: [(Key, Color32); 4] = [
    (Key("autochess-split"), theme::BLUE),
    (Key("autochess-cut-by-bound"), theme::DANGER),
    (Key("autochess-no-team"), theme::NUISANCE),
    (Key("autochess-whole"), theme::WARNING),
];

fn colour(fate: Fate) -> Color32 {
    LEGEND[match fate {
        Fate::Split(_) => 0,
        Fate::Outscored => 1,
        Fate::Impossible => 2,
        Fate::Whole => 3,
    }]
    .1
}

pub fn show(ui: &mut Ui, planner: &mut Planner) {
    let Some(solution) = planner.searches.solution(Method::Exact).filter(|solution| !solution.tree.is_empty()) else {
        paragraph(ui, msg!("autochess-there-no-search"), Body, theme::DIM);
        return;
    };
    let (tree, last) = (&solution.tree, solution.tree.len() - 1);
    row(ui, 18.0, |ui| {
        paragraph(ui, msg!("autochess-most-each-nodes"), Small, theme::DIM);
        LEGEND
            .into_iter()
            .chain([(Key("autochess-best-so-far"), theme::ACCENT)])
            .for_each(|(name, ink)| legend(ui, ink, name));
    });
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 128.0), Sense::hover());
    let points = draw(ui, planner, rect, tree);
    let nearest =
        |pointer: Pos2| (0..=last).min_by(|a, b| points[*a].distance(pointer).total_cmp(&points[*b].distance(pointer)));
    let mut chosen = response.hover_pos().and_then(nearest).unwrap_or(planner.branch.min(last));
    for place in std::iter::successors(Some(chosen), |place| Some(tree[*place].origin?.0)) {
        let parent = tree[place].origin.map_or(place, |(parent, _)| parent);
        ui.painter().line_segment([points[parent], points[place]], Stroke::new(1.6, theme::TEXT));
    }
    ui.painter().circle(points[chosen], 5.0, colour(tree[chosen].fate), Stroke::new(1.6, theme::TEXT));
    note(ui, 44.0, tree[chosen].explain(&planner.roster, &planner.plan().request), Body, theme::TEXT);
    row(ui, 24.0, |ui| {
        let mut place = chosen as i32;
        slider(ui, msg!("autochess-node"), &mut place, 0..=last.max(1) as i32, 1, 250.0, theme::ACCENT);
        let rest = solution.nodes.saturating_sub(tree.len() as u64);
        let (number, nodes) = (chosen + 1, tree.len());
        let words = if rest > 0 {
            msg!("autochess-node-later-ones", number, nodes, rest)
        } else {
            msg!("autochess-node-number-of-nodes", number, nodes)
        };
        paragraph(ui, words, Small, theme::DIM);
        let next_cut =
            (1..=last + 1).map(|step| (chosen + step) % (last + 1)).find(|place| tree[*place].fate == Fate::Outscored);
        let is_pressed = from_right(ui, |ui| {
            planner.wants_steps |= step_through_button(22.0).show(ui);
            Button::new(msg!("autochess-next-cut")).height(22.0).enabled(next_cut.is_some()).show(ui)
        });
        chosen = next_cut.filter(|_| is_pressed).unwrap_or(place as usize);
    });
    planner.branch = chosen;
}

/// Gives each node's place. Time runs from left to right.
fn draw(ui: &Ui, planner: &Planner, rect: Rect, tree: &[Branch]) -> Vec<Pos2> {
    let painter = ui.painter();
    painter.rect_filled(rect, 10, theme::WELL);
    let inner = Rect::from_min_max(rect.min + vec2(52.0, 12.0), rect.max - vec2(14.0, 9.0));
    let lines = tree.iter().flat_map(|branch| branch.to_beat);
    let most = tree.iter().flat_map(|branch| branch.bound).chain(lines.clone()).fold(0.0, f64::max);
    let lowest_line = lines.fold(most, f64::min);
    let least = lowest_line - (0.3 * (most - lowest_line)).max(1.0);
    let y = |value: f64| remap_clamp(value as f32, least as f32..=most as f32, inner.bottom()..=inner.top());
    let x = |place: usize| lerp(inner.x_range(), place as f32 / (tree.len() - 1).max(4) as f32);
    let points: Vec<Pos2> =
        tree.iter().enumerate().map(|(place, branch)| pos2(x(place), y(branch.bound.unwrap_or(least)))).collect();
    for (place, branch) in tree.iter().enumerate() {
        if let Some((parent, _)) = branch.origin {
            painter.line_segment([points[parent], points[place]], Stroke::new(1.0, fade(theme::GLASS, 0.55)));
        }
        if let Some(line) = branch.to_beat {
            let next = tree.get(place + 1);
            let end = pos2(if next.is_some() { x(place + 1) } else { inner.right() }, y(line));
            let rise = pos2(end.x, y(next.and_then(|next| next.to_beat).unwrap_or(line)));
            [[pos2(x(place), end.y), end], [end, rise]]
                .into_iter()
                .for_each(|ends| _ = painter.line_segment(ends, Stroke::new(1.6, theme::ACCENT)));
        }
    }
    let radius = (inner.width() / tree.len() as f32).clamp(1.4, 3.6);
    points.iter().zip(tree).for_each(|(point, branch)| _ = painter.circle_filled(*point, radius, colour(branch.fate)));
    let best = tree.last().and_then(|branch| branch.to_beat);
    let top = Some(most).filter(|most| best.is_none_or(|best| y(best) - y(*most) > 12.0));
    for (value, ink) in
        [(top, theme::DIM), (best, theme::ACCENT)].into_iter().filter_map(|(value, ink)| Some((value?, ink)))
    {
        mark(painter, pos2(inner.left() - 9.0, y(value)), Align2::RIGHT_CENTER, planner.figure(value), 11.5, ink);
    }
    points
}
