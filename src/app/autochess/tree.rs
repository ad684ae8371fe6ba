//! The exact search's tree, with each node at the height of its bound: a branch is cut where it sinks under the best team.

use bevy_egui::egui::{Align2, Color32, Pos2, Rect, Sense, Stroke, Ui, lerp, pos2, remap_clamp, vec2};

use super::Planner;
use crate::app::theme::{self, fade, regular};
use crate::app::widgets::{Button, from_right, is_narrow, note, paragraph, row, slider, write};
use crate::autochess::solve::{Branch, Decision, Fate, Method};
use crate::text::{counted, thousands};

const LEGEND: [(&str, Color32); 4] =
    [("split", theme::BLUE), ("cut by bound", theme::DANGER), ("no team", theme::NUISANCE), ("whole", theme::WARNING)];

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
        paragraph(ui, "There is no search to show. The tab of best teams says why.", 14.0, theme::DIM);
        return;
    };
    let (tree, last) = (&solution.tree, solution.tree.len() - 1);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 148.0), Sense::hover());
    let points = draw(ui, planner, rect, tree);
    let nearest =
        |pointer: Pos2| (0..=last).min_by(|a, b| points[*a].distance(pointer).total_cmp(&points[*b].distance(pointer)));
    let mut chosen = response.hover_pos().and_then(nearest).unwrap_or(planner.branch.min(last));
    for place in std::iter::successors(Some(chosen), |place| Some(tree[*place].origin?.0)) {
        let parent = tree[place].origin.map_or(place, |(parent, _)| parent);
        ui.painter().line_segment([points[parent], points[place]], Stroke::new(1.6, theme::TEXT));
    }
    ui.painter().circle(points[chosen], 5.0, colour(tree[chosen].fate), Stroke::new(1.6, theme::TEXT));
    note(ui, 44.0, &explain(planner, &tree[chosen]), 13.5, theme::TEXT);
    row(ui, 24.0, |ui| {
        let mut place = chosen as i32;
        slider(ui, &mut place, 0..=last.max(1) as i32, 1, 250.0, theme::ACCENT);
        let rest = solution.nodes.saturating_sub(tree.len() as u64);
        let rest = if rest > 0 { format!("; {} later ones are not kept", thousands(rest)) } else { String::new() };
        paragraph(ui, format!("Node {} of {}{rest}", chosen + 1, thousands(tree.len() as u64)), 12.5, theme::DIM);
        let next_cut =
            (1..=last + 1).map(|step| (chosen + step) % (last + 1)).find(|place| tree[*place].fate == Fate::Outscored);
        let is_pressed = from_right(ui, |ui| Button::new("Next cut").height(22.0).enabled(next_cut.is_some()).show(ui));
        chosen = next_cut.filter(|_| is_pressed).unwrap_or(place as usize);
    });
    planner.branch = chosen;
}

/// Gives each node's place. Time runs from left to right.
fn draw(ui: &Ui, planner: &Planner, rect: Rect, tree: &[Branch]) -> Vec<Pos2> {
    let painter = ui.painter();
    painter.rect_filled(rect, 10, theme::WELL);
    let inner = Rect::from_min_max(rect.min + vec2(52.0, 32.0), rect.max - vec2(14.0, 9.0));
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
        write(
            painter,
            pos2(inner.left() - 9.0, y(value)),
            Align2::RIGHT_CENTER,
            &planner.figure(value),
            regular(11.5),
            ink,
        );
    }
    let mut pen = rect.right_top() + vec2(-12.0, 12.0);
    for (name, ink) in LEGEND.into_iter().chain([("best so far", theme::ACCENT)]).rev() {
        pen.x = write(painter, pen, Align2::RIGHT_CENTER, name, regular(11.5), theme::DIM).left() - 7.0;
        painter.circle_filled(pen, 3.4, ink);
        pen.x -= 14.0;
    }
    if !is_narrow(ui) {
        let meaning = "The most that each node’s teams could reach";
        write(painter, rect.left_top() + vec2(12.0, 12.0), Align2::LEFT_CENTER, meaning, regular(11.5), theme::DIM);
    }
    points
}

fn explain(planner: &Planner, branch: &Branch) -> String {
    let name = |unit: usize| &planner.roster.units()[unit].name;
    let figure = |value: Option<f64>| value.map_or("anything".to_owned(), |value| planner.figure(value));
    let opening = match branch.origin {
        None if branch.fate == Fate::Whole && branch.team != planner.plan().request.locked => {
            return format!(
                "No branching was needed. The bound ruled units in and out until only this team of {} could be best.",
                figure(branch.bound)
            );
        }
        None => "The root".to_owned(),
        Some((_, Decision::With(unit))) => format!("Take {}", name(unit)),
        Some((_, Decision::Without(unit))) => format!("Leave {} out", name(unit)),
    };
    let (bound, to_beat, chosen) =
        (figure(branch.bound), figure(branch.to_beat), counted(branch.team.len() as u64, "unit"));
    let fate = match branch.fate {
        Fate::Split(unit) if branch.ruled_out > 0 => {
            let dropped = counted(branch.ruled_out as u64, "unit");
            format!(
                "A team here might reach {bound}. The bound rules {dropped} out, and the search splits on {}",
                name(unit)
            )
        }
        Fate::Split(unit) => format!("A team here might reach {bound}, so the search splits on {}", name(unit)),
        Fate::Outscored => format!("Cut: no team here can pass {bound}, and one of {to_beat} is already known"),
        Fate::Impossible => {
            "Cut: the units that could still beat the best make no team that meets the request".to_owned()
        }
        Fate::Whole => format!("That is a whole team, worth {bound}"),
    };
    format!("{opening}, with {chosen} chosen. {fate}.")
}
