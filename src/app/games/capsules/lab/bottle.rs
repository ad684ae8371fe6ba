//! The lab's bottle: drawing it, and painting in it.

use bevy::prelude::*;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Color32, vec2};

use super::Lab;
use super::brush::Brush;
use crate::app::art::{Art, Canvas};
use crate::app::audio::Sound;
use crate::app::base::Viewport;
use crate::app::base::theme::{self, fade};
use crate::app::games::capsules::view::{self, Advice, Scene};
use crate::app::games::capsules::{Adviser, Effects};
use crate::app::games::falling::Well;
use crate::app::games::falling::hud::Clock;
use crate::app::games::falling::lab::{self, BrushStroke};
use crate::app::overlay::Overlay;
use crate::app::play::Pace;
use crate::app::widgets::Gui;
use crate::capsules::play::Stage;
use crate::capsules::{Piece, Setup};

fn well(view: &Viewport, overlay: &Overlay) -> Well {
    view::well_at(view.at(34.0 + overlay.shift(), 114.0))
}

fn advice(lab: &Lab, adviser: &Adviser, overlay: &Overlay) -> Option<Advice> {
    (overlay.is_open && !lab.is_moving()).then(|| Advice::about(&lab.shown().bottle, Piece::SPAWN, adviser, overlay))?
}

fn fit(view: &Viewport, well: &Well) -> TSTransform {
    lab::fit(view, well.rect.expand(6.0).with_min_y(well.rect.top() - 58.0))
}

pub fn draw(
    lab: Res<Lab>,
    (adviser, overlay, view): (Res<Adviser>, Res<Overlay>, Res<Viewport>),
    mut clock: Clock,
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let mark = canvas.mark();
    let (well, Setup { bottle, queue, .. }) = (well(&view, &overlay), lab.shown());
    let stage = lab.run.as_ref().map_or(&Stage::Stopped, |run| &run.stage);
    clock.begin_frame(&Pace::default(), &mut effects);
    view::draw_glass(&mut canvas, &well, theme::GLASS, &bottle);
    view::draw_cells(&mut canvas, &well, &Scene::new(&bottle, stage, effects.now(), effects.is_calm));
    if let Some(capsule) = queue.first() {
        view::draw_capsule(&mut canvas, *capsule, view::neck(&well) - vec2(0.0, 2.0), 28.0, 0.0, 1.0);
    }
    if let Some(advice) = advice(&lab, &adviser, &overlay) {
        advice.draw(&mut canvas, &well);
    }
    effects.draw(&mut canvas, &[well]);
    canvas.transform_since(mark, fit(&view, &well));
}

pub fn show(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    (adviser, overlay, effects, art): (Res<Adviser>, Res<Overlay>, Res<Effects>, Res<Art>),
    mut stroke: Local<BrushStroke>,
    mut sounds: MessageWriter<Sound>,
) {
    let (well, painter, brush) = (well(&gui.view, &overlay), gui.painter(), lab.brush);
    let fit = fit(&gui.view, &well);
    gui.in_scene(fit, |_| {
        view::write_rulers(&painter, &well);
        if let Some(advice) = advice(&lab, &adviser, &overlay) {
            advice.write(&painter, &well);
        }
        effects.write(&painter, &[well]);
    });
    let well = well.transformed(fit);
    let ui = gui.region("lab bottle", well.rect);
    let paint =
        |setup: &mut Setup, place, erases| if erases { Brush::Eraser } else { brush }.paint(&mut setup.bottle, place);
    if stroke.apply(&ui, &well, &mut lab, paint) {
        sounds.write(Sound::Shift);
    }
    if let Some(place) = ui.pointer_hover_pos().and_then(|pointer| well.place_under(pointer)) {
        art.paint(&painter, brush.looks().1, well.centre(place), 0.7 * well.cell, fade(Color32::WHITE, 0.55));
    }
}
