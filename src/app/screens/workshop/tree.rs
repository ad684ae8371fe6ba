//! A search tree that grows to the right. It unfolds as much as there is room for, so zooming out shows more of it.

use bevy_egui::egui::epaint::CubicBezierShape;
use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetType, pos2,
    vec2,
};

use super::colour;
use super::layout::Slide;
use crate::app::base::theme::{self, mix};
use crate::app::widgets::{Button, WithHelp, caption, describe, from_right, one_line, row};
use crate::game::trace::{Node, NodeState, Tone};
use crate::locale::{Message, Separator, msg};

/// A node, the distance from one to the next, and its words, before zooming.
const NODE: Vec2 = vec2(108.0, 34.0);
const PITCH: Vec2 = vec2(124.0, 40.0);
const POINTS: f32 = 11.5;
/// Smaller words are left out, and a node under the pointer shows them instead.
const LEAST_POINTS: f32 = 6.0;
/// At the least, nothing is folded.
const ZOOMS: [f32; 2] = [0.06, 1.7];
const ZOOM_STEP: f32 = 1.35;

#[derive(Clone, Copy)]
pub struct Camera {
    pub zoom: f32,
    /// How far the tree has been dragged, and at which step. Another step brings its node back into view.
    pan: (Vec2, usize),
}

impl Default for Camera {
    fn default() -> Self {
        Self { zoom: 1.0, pan: (Vec2::ZERO, 0) }
    }
}

/// A node that is drawn.
#[derive(Clone, Copy)]
struct Placed {
    node: usize,
    /// Its depth and its row.
    at: Pos2,
    /// Its parent's.
    from: Option<Pos2>,
    is_on_path: bool,
    /// Whether it has children that are not drawn.
    is_folded: bool,
}

/// The rows nearest to those that are wanted, in the same order and at least 1 apart. Neighbours that crowd move as one block.
fn spread(wanted: &[f32]) -> Vec<f32> {
    let mut blocks: Vec<(f32, f32)> = Vec::new();
    for (index, row) in wanted.iter().enumerate() {
        let (mut sum, mut count) = (row - index as f32, 1.0);
        while let Some((more, others)) = blocks.pop_if(|(other, others)| *other / *others > sum / count) {
            (sum, count) = (sum + more, count + others);
        }
        blocks.push((sum, count));
    }
    let shifts = blocks.into_iter().flat_map(|(sum, count)| std::iter::repeat_n(sum / count, count as usize));
    shifts.zip(0u16..).map(|(shift, index)| shift + f32::from(index)).collect()
}

/// Column by column. The way to `focus` is always unfolded, and then whatever is nearest to it and fits in so many rows.
fn lay_out(tree: &[Node], step: usize, focus: usize, rows: usize) -> Vec<Placed> {
    let (mut children, mut is_on_path) = (vec![Vec::new(); tree.len()], vec![false; tree.len()]);
    for (node, parent) in
        tree.iter().enumerate().filter_map(|(place, node)| Some((place, node.at(step).and(node.parent)?)))
    {
        children[parent].push(node);
    }
    std::iter::successors(Some(focus), |node| tree[*node].parent).for_each(|node| is_on_path[node] = true);
    let root = Placed { node: 0, at: Pos2::ZERO, from: None, is_on_path: true, is_folded: true };
    let (mut placed, mut column) = (Vec::new(), vec![root]);
    while !column.is_empty() {
        let middle = column.iter().find(|node| node.is_on_path).map_or(0.0, |node| node.at.y);
        let (mut nearest, mut count): (Vec<&mut Placed>, _) = (column.iter_mut().collect(), 0);
        nearest.sort_by(|a, b| (a.at.y - middle).abs().total_cmp(&(b.at.y - middle).abs()));
        for parent in nearest {
            let more = children[parent.node].len();
            parent.is_folded = more > 0 && !parent.is_on_path && count + more > rows;
            count += if parent.is_folded { 0 } else { more };
        }
        let mut next = Vec::new();
        for parent in column.iter().filter(|parent| !parent.is_folded) {
            // A parent of many stays near the child that matters, so that both are in view.
            let (own, reach) = (&children[parent.node], rows as f32 / 4.0);
            let chosen = own.iter().position(|child| is_on_path[*child]).unwrap_or(0) as f32;
            let level = ((own.len() as f32 - 1.0) / 2.0).clamp(chosen - reach, chosen + reach);
            next.extend(own.iter().zip(0u16..).map(|(&node, place)| {
                let at = parent.at + vec2(1.0, f32::from(place) - level);
                Placed { node, at, from: Some(parent.at), is_on_path: is_on_path[node], is_folded: true }
            }));
        }
        let spread = spread(&Vec::from_iter(next.iter().map(|node| node.at.y)));
        next.iter_mut().zip(spread).for_each(|(node, row)| node.at.y = row);
        placed.append(&mut std::mem::replace(&mut column, next));
    }
    placed
}

fn follow_pointer(ui: &Ui, response: &Response, camera: &mut Camera) {
    if response.hovered() {
        camera.zoom *=
            ui.input_mut(|input| input.zoom_delta() * (std::mem::take(&mut input.smooth_scroll_delta).y / 300.0).exp());
    }
    camera.zoom = camera.zoom.clamp(ZOOMS[0], ZOOMS[1]);
    camera.pan.0 += response.drag_delta();
}

fn show_buttons(ui: &mut Ui, nodes: usize, camera: &mut Camera) {
    row(ui, 26.0, |ui| {
        caption(ui, msg!("workshop-tree", nodes));
        from_right(ui, |ui| {
            let ways = [
                ('+', msg!("workshop-zoom-in"), ZOOM_STEP, ZOOMS[1]),
                ('−', msg!("workshop-zoom-out"), 1.0 / ZOOM_STEP, ZOOMS[0]),
            ];
            for (sign, name, factor, limit) in ways {
                let button = Button::new(sign).named(name.key().unwrap_or_default()).snug().width(32.0).height(26.0);
                camera.zoom *=
                    if button.enabled(camera.zoom != limit).help(&name).label(name).show(ui) { factor } else { 1.0 };
            }
        });
    });
}

fn draw_node(painter: &Painter, rect: Rect, (node, state): (&Node, &NodeState), placed: Placed, is_focus: bool) {
    let (scale, ink) = (rect.height() / NODE.y, colour(state.tone));
    let points = (2.0 * POINTS * scale).round() / 2.0;
    let has_words = points >= LEAST_POINTS;
    let (fill, radius) = (mix(theme::PANEL, ink, if has_words { 0.2 } else { 0.8 }), 7.0 * scale);
    let edge = if is_focus { Stroke::new(3.0, theme::WARNING) } else { Stroke::new(1.5 * scale.min(1.0), ink) };
    if placed.is_folded {
        // As a pile of cards.
        painter.rect_stroke(rect.translate(scale * vec2(4.0, 2.5)), radius, Stroke::new(1.0, ink), StrokeKind::Inside);
    }
    painter.rect(rect, radius, fill, edge, StrokeKind::Inside);
    if has_words && painter.clip_rect().contains_rect(rect) {
        let (upper, lower) = rect.shrink2(scale * vec2(3.0, 2.0)).split_top_bottom_at_fraction(0.5);
        let is_faint = state.tone == Tone::Faint;
        // A phone's words shrink less than their node, which may then hold only one line.
        let is_low = theme::legible(painter.ctx(), points) > 0.45 * rect.height();
        let slot = if is_low { upper.union(lower) } else { upper };
        one_line(painter, slot, &node.label, points, if is_faint { theme::DIM } else { theme::TEXT });
        if is_low {
            return;
        }
        one_line(
            painter,
            lower,
            &state.value,
            points,
            if is_faint { theme::DIM } else { mix(ink, Color32::WHITE, 0.3) },
        );
    }
}

/// It takes this height. Gives the step at which a node appears, if one is pressed.
pub fn show(
    ui: &mut Ui,
    &Slide { tree, at: step, .. }: &Slide,
    focus: usize,
    camera: &mut Camera,
    height: f32,
) -> Option<usize> {
    let top = ui.cursor().top();
    show_buttons(ui, tree.iter().filter(|node| node.at(step).is_some()).count(), camera);
    let size = vec2(ui.available_width(), (height - (ui.cursor().top() - top) - 1.0).max(150.0));
    // Not for the keys, which reach every node by stepping.
    let (room, response) = ui.allocate_exact_size(size, Sense::CLICK | Sense::DRAG);
    describe(&response, WidgetType::Image, msg!("workshop-tree-help"));
    camera.pan = if camera.pan.1 == step { camera.pan } else { (Vec2::ZERO, step) };
    follow_pointer(ui, &response, camera);

    // A shallow tree starts as large as fits.
    let depths = tree.iter().fold(Vec::<f32>::new(), |mut depths, node| {
        depths.push(node.parent.map_or(1.0, |parent| depths[parent] + 1.0));
        depths
    });
    let inner = room.shrink(6.0);
    let scale = camera.zoom
        * (inner.width() / (PITCH.x * (depths.into_iter().fold(1.0, f32::max) - 1.0) + NODE.x)).clamp(1.0, 1.4);
    let (pitch, node_size) = (scale * PITCH, scale * NODE);
    let rows = if camera.zoom > ZOOMS[0] { (inner.height() / pitch.y) as usize } else { tree.len() };
    let placed = lay_out(tree, step, focus, rows);
    let point = |at: Pos2| pos2(at.x * pitch.x, at.y * pitch.y);
    let bounds = Rect::from_points(&Vec::from_iter(placed.iter().map(|node| point(node.at)))).expand2(node_size / 2.0);
    let aim = placed.iter().find(|node| node.node == focus).map_or(Pos2::ZERO, |node| point(node.at));
    // The corner of the view in the tree's own points: about the focus, by whole columns, and with no more space than it must have.
    let columns = ((inner.width() - node_size.x) / pitch.x).floor();
    let wanted =
        pos2(aim.x - node_size.x / 2.0 - pitch.x * (columns - 1.0).max(columns.min(1.0)), aim.y - inner.height() / 2.0);
    let slack = (bounds.size() - inner.size()).max(Vec2::ZERO);
    let least = bounds.min - vec2(0.0, (inner.height() - bounds.height()).max(0.0) / 2.0);
    let home = wanted.clamp(least, least + slack);
    let corner = (home - camera.pan.0).clamp(least, least + slack);
    camera.pan.0 = home - corner;
    let place = |at: Pos2| inner.min + (point(at) - corner);

    let painter = &ui.painter().with_clip_rect(room.intersect(ui.clip_rect()));
    painter.rect_filled(room, 10, theme::WELL);
    for is_on_path in [false, true] {
        let stroke = if is_on_path {
            Stroke::new(2.5, theme::WARNING)
        } else {
            Stroke::new(1.0, mix(theme::WELL, theme::GLASS, 0.6))
        };
        for (from, to) in
            placed.iter().filter(|node| node.is_on_path == is_on_path).filter_map(|node| Some((node.from?, node.at)))
        {
            let (from, to) = (place(from) + vec2(node_size.x / 2.0, 0.0), place(to) - vec2(node_size.x / 2.0, 0.0));
            let bend = vec2((to.x - from.x) * 0.7, 0.0);
            painter.add(CubicBezierShape::from_points_stroke(
                [from, from + bend, to - bend, to],
                false,
                Color32::TRANSPARENT,
                stroke,
            ));
        }
    }
    let mut pointed = None;
    for node in &placed {
        let rect = Align2::CENTER_CENTER.anchor_size(place(node.at), node_size);
        if let Some(state) = tree[node.node].at(step).filter(|_| rect.intersects(room)) {
            draw_node(painter, rect, (&tree[node.node], state), *node, node.node == focus);
            pointed = response
                .hover_pos()
                .filter(|at| rect.expand(1.0).contains(*at))
                .map(|_| (&tree[node.node], state))
                .or(pointed);
        }
    }
    let (node, state) = pointed?;
    let words = Message::list(Separator::Line, [node.label.clone(), state.value.clone(), msg!("workshop-go-to-node")]);
    response.on_hover_cursor(CursorIcon::PointingHand).help(words).clicked().then_some(node.states[0].since)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn crowded_rows_move_apart_about_their_middle_and_others_stay() {
        assert_eq!(spread(&[-4.0, 0.0, 0.0, 0.0, 7.5]), [-4.0, -1.0, 0.0, 1.0, 7.5]);
    }

    #[test]
    fn the_way_to_the_focus_is_unfolded_however_little_room_there_is() {
        let state = NodeState { since: 0, value: Message::default(), tone: Tone::Plain };
        let node = |place: usize| Node {
            parent: place.checked_sub(1).map(|earlier| earlier / 3),
            label: Message::default(),
            states: vec![state.clone()],
        };
        let tree: Vec<Node> = (0..40).map(node).collect();
        let drawn = |rows| lay_out(&tree, 0, 39, rows).iter().map(|placed| placed.node).collect::<Vec<_>>();
        assert_eq!(drawn(1), [0, 1, 2, 3, 10, 11, 12, 37, 38, 39]);
        assert_eq!(drawn(27), Vec::from_iter(0..40));
    }
}
