//! The two towers, seen through one orbit.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Stroke, Ui, vec2};

use super::bench::Tool;
use super::{Lab, editing};
use crate::app::art::Canvas;
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Large, bold, fade, mix};
use crate::app::games::tower::marks;
use crate::app::games::tower::stage::{Scenes, wood};
use crate::app::input::{KeyNames, Seating};
use crate::app::settings::{Action, Settings};
use crate::app::widgets::{Button, Gui, caption, chips, from_right, page, row, text_width, write_at, write_in};
use crate::games::GameKind;
use crate::locale::{Key, msg};
use crate::tower::model::{Model, Statics, Support};
use crate::tower::physics::{Damage, Failure};
use crate::tower::{HEIGHT, Pose};

/// How far the model's tower leans to show where it gives way, in radians.
const LEAN: f32 = 0.13;

pub fn pane(view: &Viewport, index: usize) -> egui::Rect {
    if view.is_sideways() {
        let room = view.board_room();
        let (left, right) = room.with_min_y(room.top() + 72.0).split_left_right_at_fraction(0.5);
        return [left, right][index].shrink2(vec2(3.0, 0.0));
    } else if view.is_upright() {
        let pane = view.rect(9.0 + 209.0 * index as f32, 136.0, 203.0, (0.34 * view.stage.height()).round());
        return pane.with_min_y(pane.top().max(view.stage.top() + view.bands.title + 72.0));
    }
    view.rect(20.0 + 414.0 * index as f32, 62.0, 404.0, 620.0)
}

/// The support that is nearest to giving way on the table as it is tilted, and its margin there.
pub fn critical<'a>(lab: &Lab, statics: &'a Statics) -> (&'a Support, f64) {
    let margins = margins(lab, statics);
    let index = (0..margins.len()).min_by(|a, b| margins[*a].total_cmp(&margins[*b])).unwrap_or(0);
    (&statics.supports()[index], margins[index])
}

pub fn margins(lab: &Lab, statics: &Statics) -> Vec<f64> {
    let downhill = lab.experiment().downhill().as_dvec2();
    statics.supports().iter().map(|support| support.margin_on_slope(lab.tilt().into(), downhill)).collect()
}

/// Turns what a support carries about the edge that it goes over.
fn lean_over(lab: &Lab, support: &Support, angle: f32) -> Pose {
    let way = if support.margin > 0.0 { lab.experiment().downhill().as_dvec2() } else { support.downhill };
    let edge = support.outline.iter().max_by(|a, b| a.dot(way).total_cmp(&b.dot(way))).unwrap_or(&support.centre);
    let pivot = Vec3::new(edge.x as f32, (support.layer as f64 * HEIGHT) as f32, edge.y as f32);
    let rotation = Quat::from_axis_angle(Vec3::new(way.y as f32, 0.0, -way.x as f32), angle);
    Pose::from_parts(pivot - rotation * pivot, rotation)
}

pub fn draw(
    mut lab: ResMut<Lab>,
    (view, settings, time): (Res<Viewport>, Res<Settings>, Res<Time>),
    mut lean: Local<f32>,
    (mut stage, mut canvas): (ResMut<Scenes>, ResMut<Canvas>),
) {
    let seconds = if settings.reduced_motion { 9.0 } else { time.delta_secs() };
    let (statics, downhill) = (lab.statics(), lab.experiment().downhill());
    // A low tower is framed no closer than its width allows.
    let layers = lab.experiment().tower.layers().len().max(14) as f32 - 2.0;
    // A fall needs more room than the tower did.
    let layers = if lab.fall.is_some() { 1.35 * layers } else { layers };
    lab.orbit.follow(layers, seconds);
    let (margins, (support, least)) = (margins(&lab, &statics), critical(&lab, &statics));
    *lean = if least > 0.0 { 0.0 } else { (*lean + 0.4 * seconds).min(LEAN) };
    for index in 0..2 {
        let rect = pane(&view, index);
        canvas.framed(rect, 18.0, mix(theme::WELL, theme::PANEL, 0.3), theme::LINE);
        let picture = egui::Rect::from_min_max(rect.min + vec2(2.0, 40.0), rect.max - vec2(2.0, 14.0));
        let scene = stage.open(lab.orbit.lens(picture, picture.center().x));
        scene.tilt = Quat::from_axis_angle(Vec3::new(downhill.y, 0.0, -downhill.x), lab.tilt().to_radians());
        for (block, (place, body)) in lab.experiment().tower.places().zip(lab.experiment().scene().bodies).enumerate() {
            let (pose, colour) = if index == 0 {
                let leaning =
                    if place.layer >= support.layer { lean_over(&lab, support, *lean) * body.pose } else { body.pose };
                (leaning, marks::margin_colour(*margins.get(place.layer).unwrap_or(&least)))
            } else {
                (lab.poses.get(block).copied().unwrap_or(body.pose), wood(block))
            };
            scene.block(pose, if lab.pointed == Some(place) { mix(colour, Color32::WHITE, 0.5) } else { colour });
        }
    }
}

pub fn show(mut gui: Gui, mut lab: ResMut<Lab>, stage: Res<Scenes>, keys: KeyNames, seating: Res<Seating>) {
    gui.title(GameKind::Tower.title(), msg!("tower-physics-lab"));
    let arrows = keys.of(
        &[Action::Freeze],
        if seating.is_pointing { msg!("tower-arrows-panel") } else { msg!("tower-arrows-tower") },
    );
    gui.footer(&[
        keys.typed(msg!("common-drag"), msg!("hint-orbit")),
        keys.typed(msg!("tower-wheel"), msg!("hint-zoom")),
        keys.camera(),
        arrows,
        keys.typed("Ctrl+V", msg!("tower-paste-a-grid")),
        keys.back(msg!("hint-home")),
    ]);
    show_tools(&mut gui, &mut lab);

    let statics = lab.statics();
    let (support, least) = critical(&lab, &statics);
    let pointed = editing::targets(&lab).into_iter().find(|(place, _)| Some(*place) == lab.pointed);
    for (index, (scene, title)) in
        stage.0.iter().zip([msg!("tower-model"), msg!("tower-rapier-simulation")]).enumerate()
    {
        let rect = pane(&gui.view, index);
        let painter = gui.painter().with_clip_rect(rect.shrink(2.0));
        write_at(
            &painter,
            rect.min + vec2(18.0, 24.0),
            Align2::LEFT_CENTER,
            vec2(if index == 0 && !gui.view.is_phone() { 96.0 } else { rect.width() - 30.0 }, 28.0),
            title,
            bold(Large),
            theme::TEXT,
        );
        if index == 0 {
            marks::support(&painter, scene, support, msg!("tower-weakest"), least);
        }
        if let Some((place, pose)) = pointed.filter(|_| index == 0 || lab.fall.is_none()) {
            let ink = if lab.experiment().tower.has(place) { fade(theme::TEXT, 0.7) } else { theme::ACCENT };
            marks::outline(&painter, scene, &pose, Stroke::new(1.5, ink));
        }
        let (word, colour) = match (index, lab.verdict(), lab.failure()) {
            (0, ..) if least > 0.0 => (msg!("tower-badge-stands"), theme::ACCENT),
            (1, ..) if lab.damage() == Some(Damage::OnlyStruckBlock) => (msg!("tower-badge-block-out"), theme::WARNING),
            (1, ..) if matches!(lab.damage(), Some(Damage::Shifted(_))) => (msg!("tower-badge-shifts"), theme::WARNING),
            (1, ..) if lab.damage().is_some() => (msg!("tower-badge-falls"), theme::DANGER),
            (0, ..) | (_, _, Some(Failure::Tips)) => (msg!("tower-badge-falls"), theme::DANGER),
            (_, _, Some(Failure::Slides)) => (msg!("tower-badge-slides"), theme::DANGER),
            (_, Some(_), _) => (msg!("tower-badge-stands"), theme::ACCENT),
            _ => (msg!("tower-standing-so-far"), theme::DIM),
        };
        let width = (text_width(&painter, &word, bold(Large)) + 24.0).min(rect.width() - 20.0);
        let pill = Align2::LEFT_BOTTOM.anchor_size(rect.left_bottom() + vec2(10.0, -10.0), vec2(width, 34.0));
        painter.rect_filled(pill, 10, theme::PANEL);
        write_in(&painter, pill.shrink2(vec2(11.0, 2.0)), Align2::CENTER_CENTER, word, bold(Large), colour);
    }
    if !gui.view.is_phone() {
        let header = pane(&gui.view, 0).shrink(10.0);
        row(&mut gui.region("model", header.with_min_x(header.left() + 110.0)), 28.0, |ui| {
            from_right(ui, |ui| choose_model(ui, &mut lab))
        });
    }
}

fn choose_model(ui: &mut Ui, lab: &mut Lab) {
    chips(
        ui,
        &mut lab.model,
        [(Model::Whole, msg!("tower-whole-tower")), (Model::Layers, msg!("tower-layer-by-layer"))],
    );
}

fn show_tools(gui: &mut Gui, lab: &mut Lab) {
    const TOOLS: [(Tool, Key, Key); 3] = [
        (Tool::Edit, Key("common-edit"), Key("tower-click-block-take")),
        (Tool::Nudge, Key("tower-nudge"), Key("tower-click-blocks-end")),
        (Tool::Knock, Key("tower-knock"), Key("tower-click-block-strike")),
    ];
    let tools = |ui: &mut Ui, lab: &mut Lab| {
        ui.spacing_mut().item_spacing.x = 5.0;
        if Button::new(msg!("common-redo")).height(28.0).snug().enabled(lab.history().can_redo()).show(ui) {
            lab.redo();
        }
        if Button::new(msg!("common-undo")).height(28.0).snug().enabled(lab.history().can_undo()).show(ui) {
            lab.undo();
        }
        ui.add_space(10.0);
        for (tool, name, help) in TOOLS.into_iter().rev() {
            if Button::new(name).height(28.0).snug().chosen(lab.tool == tool).help(help).show(ui) {
                lab.tool = tool;
            }
        }
    };
    if !gui.view.is_phone() {
        return gui.title_buttons(|ui| {
            tools(ui, lab);
            caption(ui, msg!("tower-click-to"));
        });
    }
    let room = gui.view.board_room().with_max_y(pane(&gui.view, 0).top() - 6.0).shrink(3.0);
    page(&mut gui.region("tools", room), "tools", |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        row(ui, 28.0, |ui| from_right(ui, |ui| tools(ui, lab)));
        row(ui, 28.0, |ui| from_right(ui, |ui| choose_model(ui, lab)));
    });
}
