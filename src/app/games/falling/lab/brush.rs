//! A drag of the brush across a board.

use bevy_egui::egui::{PointerButton, Pos2, Sense, Ui, WidgetType};

use super::{Cascade, Lab};
use crate::app::games::falling::Well;
use crate::app::widgets::{describe_as, focus_ring};
use crate::locale::msg;

#[derive(Default)]
pub struct BrushStroke {
    last_point: Option<Pos2>,
    /// Each is painted once, however long the brush rests on it.
    places: Vec<(usize, usize)>,
    has_painted: bool,
}

impl BrushStroke {
    /// Calls `paint` for each place that the stroke has just reached, with whether it erases.
    /// The whole stroke is one change. Returns whether anything changed.
    pub fn apply<R: Cascade>(
        &mut self,
        ui: &Ui,
        well: &Well,
        lab: &mut Lab<R>,
        paint: impl Fn(&mut R::Setup, (usize, usize), bool),
    ) -> bool {
        let (known, (columns, rows)) = (self.places.len(), well.size());
        let (mut erases, mut is_held) = (ui.input(|input| input.pointer.secondary_down()), false);
        for place in (0..columns).flat_map(|x| (0..rows).map(move |y| (x, y))) {
            let response = ui.interact(well.square(place), ui.id().with(place), Sense::click_and_drag());
            let (column, row) = (place.0 + 1, place.1 + 1);
            describe_as(&response, format_args!("cell/{column}/{row}"), WidgetType::Button, || {
                msg!("lab-cell", column, row)
            });
            focus_ring(ui, &response, 8.0);
            erases |= response.clicked_by(PointerButton::Secondary);
            is_held |= response.is_pointer_button_down_on();
            if response.clicked() || response.secondary_clicked() || response.drag_started() {
                self.reach(place);
            }
        }
        if let Some(point) = ui.pointer_latest_pos().filter(|_| is_held) {
            // A quick drag passes cells between two frames.
            let from =
                self.last_point.replace(point).or(ui.input(|input| input.pointer.press_origin())).unwrap_or(point);
            (0..=32)
                .filter_map(|step| well.place_under(from.lerp(point, step as f32 / 32.0)))
                .for_each(|place| self.reach(place));
        }
        let reached = &self.places[known..];
        let has_changed =
            lab.edit(self.has_painted, |setup| reached.iter().for_each(|place| paint(setup, *place, erases)));
        self.has_painted |= has_changed;
        if !is_held {
            *self = Self::default();
        }
        has_changed
    }

    fn reach(&mut self, place: (usize, usize)) {
        if !self.places.contains(&place) {
            self.places.push(place);
        }
    }
}
