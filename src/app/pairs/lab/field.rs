//! The lab's field: drawing it, and painting on it.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, PointerButton, Pos2, Sense, Ui, vec2};

use super::Lab;
use crate::app::art::{Art, Mood, Tile};
use crate::app::audio::Sound;
use crate::app::canvas::Canvas;
use crate::app::overlay::Overlay;
use crate::app::pairs::adviser::Adviser;
use crate::app::pairs::view::{self, Effects, Well};
use crate::app::settings::Settings;
use crate::app::theme::{self, bold, fade, regular};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Gui, focus_ring, write};
use crate::pairs::play::Stage;
use crate::pairs::{Cell, Field, HEIGHT, WIDTH};
use crate::text::{counted, thousands};

fn well(view: &Viewport, overlay: &Overlay) -> Well {
    Well::at(view.at(36.0 + overlay.shift(), 92.0))
}

/// The field, if nothing in it moves or floats, so that the overlay's marks fit it.
fn field_at_rest(lab: &Lab, overlay: &Overlay) -> Option<Field> {
    Some(lab.grid().settled()).filter(|field| overlay.is_open && !lab.is_moving() && field.grid() == lab.grid())
}

pub fn draw(
    lab: Res<Lab>,
    (adviser, overlay): (Res<Adviser>, Res<Overlay>),
    (view, settings, ticks): (Res<Viewport>, Res<Settings>, Res<Time<Fixed>>),
    mut effects: ResMut<Effects>,
    mut canvas: ResMut<Canvas>,
) {
    let well = well(&view, &overlay);
    effects.begin_frame(ticks.overstep_fraction(), settings.reduced_motion);
    well.draw(&mut canvas, false, &Field::default());
    if let Some(field) = field_at_rest(&lab, &overlay) {
        view::draw_groups(&mut canvas, &well, &field, &adviser);
    }
    let stage = lab.run.as_ref().map_or(&Stage::Stopped, |run| &run.stage);
    view::draw_cells(&mut canvas, &well, &effects.scene(0, lab.grid(), stage));
    if let Some(field) = field_at_rest(&lab, &overlay) {
        view::draw_advice(&mut canvas, &well, &field, &adviser, &overlay);
    }
    effects.draw(&mut canvas, &[well]);
}

/// A drag of the brush.
#[derive(Default)]
pub struct BrushStroke {
    last_point: Option<Pos2>,
    has_painted: bool,
}

pub fn show(
    mut gui: Gui,
    mut lab: ResMut<Lab>,
    (adviser, overlay, effects, art): (Res<Adviser>, Res<Overlay>, Res<Effects>, Res<Art>),
    mut stroke: Local<BrushStroke>,
    mut sounds: MessageWriter<Sound>,
) {
    let (well, painter, fired) = (well(&gui.view, &overlay), gui.painter(), lab.fired());
    if let Some(field) = field_at_rest(&lab, &overlay) {
        view::write_advice(&painter, &well, &field, &adviser, &overlay);
    }
    effects.write(&painter, &[well]);
    view::write_columns(&painter, &well, -21.0);
    write(
        &painter,
        well.rect.right_bottom() + vec2(-6.0, 19.0),
        Align2::RIGHT_CENTER,
        &thousands(fired.score.into()),
        bold(25.0),
        theme::TEXT,
    );
    write(
        &painter,
        well.rect.left_bottom() + vec2(6.0, 19.0),
        Align2::LEFT_CENTER,
        &counted(fired.links.into(), "link"),
        regular(15.0),
        theme::DIM,
    );

    let ui = gui.region("lab field", well.rect);
    let (places, cell, is_held) = touched(&ui, &well, lab.brush, &mut stroke);
    if lab.edit(stroke.has_painted, |setup| places.iter().for_each(|(x, y)| setup.grid.set(*x, *y, cell))) {
        stroke.has_painted = true;
        sounds.write(Sound::Shift);
    }
    if !is_held {
        *stroke = BrushStroke::default();
    }
    if let Some(place) = ui.pointer_hover_pos().and_then(|pointer| well.place_under(pointer)) {
        let tile = if lab.brush == Cell::Empty { Tile::Cross } else { Tile::Blob(lab.brush, Mood::Calm) };
        art.paint(&painter, tile, well.centre(place), 0.7 * well.cell, fade(Color32::WHITE, 0.55));
    }
}

/// The places painted in this frame, what with, and whether the stroke goes on.
fn touched(ui: &Ui, well: &Well, brush: Cell, stroke: &mut BrushStroke) -> (Vec<(usize, usize)>, Cell, bool) {
    let (mut places, mut erases, mut is_held) = (Vec::new(), ui.input(|input| input.pointer.secondary_down()), false);
    for place in (0..WIDTH).flat_map(|x| (0..HEIGHT).map(move |y| (x, y))) {
        let response = ui.interact(well.square(place), ui.id().with(place), Sense::click_and_drag());
        focus_ring(ui, &response, 8.0);
        erases |= response.clicked_by(PointerButton::Secondary);
        is_held |= response.is_pointer_button_down_on();
        if response.clicked() || response.secondary_clicked() || response.drag_started() {
            places.push(place);
        }
    }
    if let Some(point) = ui.pointer_latest_pos().filter(|_| is_held) {
        // A quick drag passes cells between two frames.
        let from = stroke.last_point.replace(point).or(ui.input(|input| input.pointer.press_origin())).unwrap_or(point);
        places.extend((0..=32).filter_map(|step| well.place_under(from.lerp(point, step as f32 / 32.0))));
    }
    (places, if erases { Cell::Empty } else { brush }, is_held)
}
