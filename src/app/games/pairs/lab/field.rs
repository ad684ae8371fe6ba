//! The lab's field: drawing it, and painting on it.

use bevy::prelude::*;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Align2, Color32, vec2};

use super::Lab;
use super::tools::looks;
use crate::app::art::{Art, Canvas};
use crate::app::audio::Sound;
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Large, Title, bold, fade, regular};
use crate::app::games::falling::Well;
use crate::app::games::falling::hud::Clock;
use crate::app::games::falling::lab::{self, BrushStroke};
use crate::app::games::pairs::{Adviser, Effects, view};
use crate::app::overlay::Overlay;
use crate::app::play::Pace;
use crate::app::widgets::{Gui, write_at};
use crate::locale::{ToMessage, msg};
use crate::pairs::play::Stage;
use crate::pairs::{Cell, Field, Setup};

fn well(view: &Viewport, overlay: &Overlay) -> Well {
    view::well_at(view.at(36.0 + overlay.shift(), 92.0))
}

/// The field, if nothing in it moves or floats, so that the overlay's marks fit it.
fn field_at_rest(lab: &Lab, overlay: &Overlay) -> Option<Field> {
    Some(lab.grid().settled()).filter(|field| overlay.is_open && !lab.is_moving() && field.grid() == lab.grid())
}

fn fit(view: &Viewport, well: &Well) -> TSTransform {
    lab::fit(view, well.rect.expand(36.0))
}

pub fn draw(
    lab: Res<Lab>,
    (adviser, overlay): (Res<Adviser>, Res<Overlay>),
    (view, mut clock): (Res<Viewport>, Clock),
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let mark = canvas.mark();
    let well = well(&view, &overlay);
    clock.begin_frame(&Pace::default(), &mut effects);
    view::draw_well(&mut canvas, &well, theme::LINE, &Field::default());
    if let Some(field) = field_at_rest(&lab, &overlay) {
        view::draw_groups(&mut canvas, &well, &field, &adviser);
    }
    let stage = lab.run.as_ref().map_or(&Stage::Stopped, |run| &run.stage);
    view::draw_cells(&mut canvas, &well, &effects.scene(0, lab.grid(), stage));
    if let Some(field) = field_at_rest(&lab, &overlay) {
        view::draw_advice(&mut canvas, &well, &field, &adviser, &overlay);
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
    let (well, painter, fired) = (well(&gui.view, &overlay), gui.painter(), lab.fired());
    let fit = fit(&gui.view, &well);
    gui.in_scene(fit, |_| {
        if let Some(field) = field_at_rest(&lab, &overlay) {
            view::write_advice(&painter, &well, &field, &adviser, &overlay);
        }
        effects.write(&painter, &[well]);
        well.write_columns(&painter, -21.0);
        write_at(
            &painter,
            well.rect.right_bottom() + vec2(-6.0, 19.0),
            Align2::RIGHT_CENTER,
            vec2(150.0, 30.0),
            fired.score.to_message(),
            bold(Title),
            theme::TEXT,
        );
        write_at(
            &painter,
            well.rect.left_bottom() + vec2(6.0, 19.0),
            Align2::LEFT_CENTER,
            vec2(100.0, 30.0),
            msg!("pairs-links", links = fired.links),
            regular(Large),
            theme::DIM,
        );
    });
    let well = well.transformed(fit);
    let ui = gui.region("lab field", well.rect);
    let brush = lab.brush;
    let paint = |setup: &mut Setup, (x, y), erases| setup.grid.set(x, y, if erases { Cell::Empty } else { brush });
    if stroke.apply(&ui, &well, &mut lab, paint) {
        sounds.write(Sound::Shift);
    }
    if let Some(place) = ui.pointer_hover_pos().and_then(|pointer| well.place_under(pointer)) {
        art.paint(&painter, looks(brush).1, well.centre(place), 0.7 * well.cell, fade(Color32::WHITE, 0.55));
    }
}
