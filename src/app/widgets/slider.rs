//! A slider that follows the mouse, or left and right while it has the focus.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Color32, EventFilter, Key, Rect, Sense, Ui, lerp, pos2, remap_clamp, vec2};

use super::focus_ring;
use crate::app::theme;

const KNOB: f32 = 7.0;

/// Returns whether `value` changed. It moves in whole steps.
pub fn slider(
    ui: &mut Ui,
    value: &mut i32,
    range: RangeInclusive<i32>,
    step: i32,
    width: f32,
    colour: Color32,
) -> bool {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 18.0), Sense::click_and_drag());
    let rail = rect.left() + KNOB + 2.0..=rect.right() - KNOB - 2.0;
    let span = *range.start() as f32..=*range.end() as f32;
    let before = *value;
    if let Some(pointer) = response.interact_pointer_pos() {
        *value = (remap_clamp(pointer.x, rail.clone(), span.clone()) / step as f32).round() as i32 * step;
    }
    if ui.memory(|memory| memory.has_focus(response.id)) {
        let filter = EventFilter { horizontal_arrows: true, ..EventFilter::default() };
        ui.memory_mut(|memory| memory.set_focus_lock_filter(response.id, filter));
        *value += step
            * ui.input(|input| input.num_presses(Key::ArrowRight) as i32 - input.num_presses(Key::ArrowLeft) as i32);
    }
    *value = (*value).clamp(*range.start(), *range.end());

    let knob = pos2(lerp(rail.clone(), remap_clamp(*value as f32, span, 0.0..=1.0)), rect.center().y);
    let track = Rect::from_x_y_ranges(rail, knob.y - 3.0..=knob.y + 3.0);
    ui.painter().rect_filled(track, 3, theme::WELL);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3, colour);
    ui.painter().circle_filled(knob, if response.hovered() { KNOB + 1.0 } else { KNOB }, theme::TEXT);
    focus_ring(ui, &response, 8.0);
    *value != before
}
