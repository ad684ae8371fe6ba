//! Numbers to set: a slider, which follows the mouse or left and right, and a pair of buttons.

use std::ops::RangeInclusive;

use bevy_egui::egui::{Align2, Color32, EventFilter, Key, Rect, Sense, Ui, lerp, pos2, remap_clamp, vec2};

use super::{Button, focus_ring, is_narrow, write};
use crate::app::theme::{self, bold};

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
    // A value usually follows it, and needs its room.
    let width = if is_narrow(ui) { width.min(ui.available_size_before_wrap().x - 50.0).max(120.0) } else { width };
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

/// Less and more, around `text`. Gives the value after any press.
pub fn stepper(ui: &mut Ui, value: u32, range: RangeInclusive<u32>, text: &str, width: f32) -> u32 {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.x, 2.0);
    let button = |sign, is_enabled| Button::new(sign).width(24.0).height(24.0).enabled(is_enabled);
    let is_less = button("−", value > *range.start()).show(ui);
    let (rect, _) = ui.allocate_exact_size(vec2(width, 24.0), Sense::hover());
    write(
        ui.painter(),
        rect.center(),
        Align2::CENTER_CENTER,
        text,
        bold(13.5),
        if value > 0 { theme::TEXT } else { theme::DIM },
    );
    ui.spacing_mut().item_spacing.x = gap;
    let is_more = button("+", value < *range.end()).show(ui);
    value + u32::from(is_more) - u32::from(is_less)
}
