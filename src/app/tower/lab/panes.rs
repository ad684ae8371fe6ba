//! The two towers, seen through one orbit.

use bevy::prelude::*;
use bevy_egui::egui::{self, Align2, Color32, Stroke, vec2};

use super::bench::Tool;
use super::{Lab, editing};
use crate::app::canvas::Canvas;
use crate::app::input::{Action, KeyNames, Seating};
use crate::app::settings::Settings;
use crate::app::theme::{self, bold, fade, mix};
use crate::app::tower::marks;
use crate::app::tower::stage::{Stage, wood};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Button, Gui, caption, chips, from_right, row, write};
use crate::tower::model::{Model, Statics, Support};
use crate::tower::physics::{Damage, Failure};
use crate::tower::{HEIGHT, Pose};

/// How far the model's tower leans to show where it gives way, in radians.
const LEAN: f32 = 0.13;

pub fn pane(view: &Viewport, index: usize) -> egui::Rect {
    if view.is_tall() {
        return view.rect(9.0 + 209.0 * index as f32, 136.0, 203.0, (0.34 * view.stage.height()).round());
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
    (mut stage, mut canvas): (ResMut<Stage>, ResMut<Canvas>),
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

pub fn show(mut gui: Gui, mut lab: ResMut<Lab>, stage: Res<Stage>, keys: KeyNames, seating: Res<Seating>) {
    gui.title("Tower", "Physics lab");
    let arrows =
        keys.of(&[Action::Freeze], if seating.is_pointing { "arrows to the panel" } else { "arrows to the tower" });
    gui.footer(&[
        keys.typed("Drag", "orbit"),
        keys.typed("Wheel", "zoom"),
        keys.camera(),
        arrows,
        keys.typed("Ctrl+V", "paste a grid"),
        keys.back("home"),
    ]);
    show_tools(&mut gui, &mut lab);

    let statics = lab.statics();
    let (support, least) = critical(&lab, &statics);
    let pointed = editing::targets(&lab).into_iter().find(|(place, _)| Some(*place) == lab.pointed);
    for (index, (scene, title)) in stage.0.iter().zip(["Model", "Rapier simulation"]).enumerate() {
        let rect = pane(&gui.view, index);
        let painter = gui.painter().with_clip_rect(rect.shrink(2.0));
        write(&painter, rect.min + vec2(18.0, 24.0), Align2::LEFT_CENTER, title, bold(16.0), theme::TEXT);
        if index == 0 {
            marks::support(&painter, scene, support, "Weakest", least);
        }
        if let Some((place, pose)) = pointed.filter(|_| index == 0 || lab.fall.is_none()) {
            let ink = if lab.experiment().tower.has(place) { fade(theme::TEXT, 0.7) } else { theme::ACCENT };
            marks::outline(&painter, scene, &pose, Stroke::new(1.5, ink));
        }
        let (word, colour) = match (index, lab.verdict(), lab.failure()) {
            (0, ..) if least > 0.0 => ("Stands", theme::ACCENT),
            (1, ..) if lab.damage() == Some(Damage::OnlyStruckBlock) => ("Block out", theme::WARNING),
            (1, ..) if matches!(lab.damage(), Some(Damage::Shifted(_))) => ("Shifts", theme::WARNING),
            (1, ..) if lab.damage().is_some() => ("Falls", theme::DANGER),
            (0, ..) | (_, _, Some(Failure::Tips)) => ("Falls", theme::DANGER),
            (_, _, Some(Failure::Slides)) => ("Slides", theme::DANGER),
            (_, Some(_), _) => ("Stands", theme::ACCENT),
            _ => ("Standing so far", theme::DIM),
        };
        let text = painter.layout_no_wrap(word.to_owned(), bold(17.0), colour);
        let pill =
            Align2::LEFT_BOTTOM.anchor_size(rect.left_bottom() + vec2(10.0, -10.0), text.size() + vec2(22.0, 10.0));
        painter.rect_filled(pill, 10, theme::PANEL);
        painter.galley(pill.center() - text.size() / 2.0, text, colour);
    }
    let header =
        if gui.view.is_tall() { gui.view.rect(9.0, 102.0, 412.0, 28.0) } else { pane(&gui.view, 0).shrink(10.0) };
    row(&mut gui.region("model", header.with_max_y(header.top() + 28.0)), 28.0, |ui| {
        from_right(ui, |ui| {
            chips(ui, &mut lab.model, [(Model::Whole, "Whole tower"), (Model::Layers, "Layer by layer")])
        })
    });
}

fn show_tools(gui: &mut Gui, lab: &mut Lab) {
    const TOOLS: [(Tool, &str, &str); 3] = [
        (Tool::Edit, "Edit", "Click a block to take it out, or a gap to fill it"),
        (Tool::Nudge, "Nudge", "Click a block’s end or side to shift it, in both towers"),
        (Tool::Knock, "Knock", "Click a block to strike it. Only Rapier feels that"),
    ];
    let bar = if gui.view.is_tall() {
        gui.view.rect(9.0, 68.0, 412.0, 28.0)
    } else {
        gui.view.rect(386.0, 19.0, 452.0, 28.0)
    };
    row(&mut gui.region("tools", bar), 28.0, |ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        from_right(ui, |ui| {
            if Button::new("Redo").height(28.0).enabled(lab.history().can_redo()).show(ui) {
                lab.redo();
            }
            if Button::new("Undo").height(28.0).enabled(lab.history().can_undo()).show(ui) {
                lab.undo();
            }
            ui.add_space(14.0);
            for (tool, name, help) in TOOLS.into_iter().rev() {
                if Button::new(name).height(28.0).chosen(lab.tool == tool).help(help).show(ui) {
                    lab.tool = tool;
                }
            }
            caption(ui, "Click to ");
        });
    });
}
