//! Numbers to set: a slider, which follows the mouse or left and right, and a pair of buttons.

use std::ops::RangeInclusive;

use bevy_egui::egui::accesskit::{Action, ActionData};
use bevy_egui::egui::{
    Align, Align2, Color32, EventFilter, Key, Layout, Rect, Response, Sense, Ui, WidgetInfo, WidgetType, lerp, pos2,
    remap_clamp, vec2,
};

use super::{Button, focus_ring, text_width, write_in};
use crate::app::base::theme::{self, Body, bold, text_scale};
use crate::locale::{ToMessage, msg};

const KNOB: f32 = 7.0;

/// Returns whether `value` changed. It moves in whole steps.
pub fn slider(
    ui: &mut Ui,
    name: impl ToMessage,
    value: &mut i32,
    range: RangeInclusive<i32>,
    step: i32,
    width: f32,
    colour: Color32,
) -> bool {
    slider_response(ui, name, value, range, step, width, colour).changed()
}

pub fn slider_response(
    ui: &mut Ui,
    name: impl ToMessage,
    value: &mut i32,
    range: RangeInclusive<i32>,
    step: i32,
    width: f32,
    colour: Color32,
) -> Response {
    // Unless it has the row to itself, a value follows it, and needs its room.
    let is_whole = width >= ui.max_rect().width();
    let width = width.min(ui.available_size_before_wrap().x - 50.0 * text_scale(ui.ctx())).max(width.min(120.0));
    let width = if is_whole { ui.max_rect().width() } else { width };
    let (rect, mut response) = ui.allocate_exact_size(vec2(width, 18.0), Sense::click_and_drag());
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
    ui.input(|input| {
        let asked = |action| input.accesskit_action_requests(response.id, action);
        *value += step * (asked(Action::Increment).count() as i32 - asked(Action::Decrement).count() as i32);
        if let Some(ActionData::NumericValue(wanted)) = asked(Action::SetValue).last().and_then(|set| set.data.clone())
        {
            *value = ((wanted / f64::from(step)).round() * f64::from(step)) as i32;
        }
    });
    *value = (*value).clamp(*range.start(), *range.end());

    let knob = pos2(lerp(rail.clone(), remap_clamp(*value as f32, span, 0.0..=1.0)), rect.center().y);
    let track = Rect::from_x_y_ranges(rail, knob.y - 3.0..=knob.y + 3.0);
    ui.painter().rect_filled(track, 3, theme::WELL);
    ui.painter().rect_filled(track.with_max_x(knob.x), 3, colour);
    ui.painter().circle_filled(knob, if response.hovered() { KNOB + 1.0 } else { KNOB }, theme::TEXT);
    focus_ring(ui, &response, 8.0);
    response.widget_info(|| WidgetInfo::slider(response.enabled(), (*value).into(), name.to_message()));
    ui.ctx().accesskit_node_builder(response.id, |node| {
        node.set_min_numeric_value((*range.start()).into());
        node.set_max_numeric_value((*range.end()).into());
        node.set_numeric_value_step(step.into());
        [Action::Increment, Action::Decrement, Action::SetValue].into_iter().for_each(|action| node.add_action(action));
    });
    super::probe::note(&response, None, || name.to_message());
    if *value != before {
        response.mark_changed();
    }
    response
}

/// Less and more of `name`, around `text`. Gives the value after any press.
pub fn stepper(
    ui: &mut Ui,
    name: impl ToMessage,
    value: u32,
    range: RangeInclusive<u32>,
    text: impl ToMessage,
    width: f32,
) -> u32 {
    let (name, text) = (name.to_message(), text.to_message());
    let width = (width * text_scale(ui.ctx())).max(text_width(ui.painter(), &text, bold(Body)) + 4.0);
    let side = 24.0 * text_scale(ui.ctx());
    let id = name.key().map_or_else(|| name.to_string(), str::to_owned);
    let button = |sign: char, is_enabled| Button::new(sign).snug().width(side).height(24.0).enabled(is_enabled);
    // One piece, so that a row never breaks inside it.
    let layout = Layout::left_to_right(Align::Center);
    let shown = ui.allocate_ui_with_layout(vec2(width + 2.0 * side + 4.0, side), layout, |ui| {
        ui.spacing_mut().item_spacing.x = 2.0;
        let less = button('−', value > *range.start())
            .label(msg!("widgets-less", name))
            .named(format_args!("{id}/less"))
            .show(ui);
        let (rect, response) = ui.allocate_exact_size(vec2(width, side), Sense::hover());
        write_in(
            ui.painter(),
            rect,
            Align2::CENTER_CENTER,
            &text,
            bold(Body),
            if value > 0 { theme::TEXT } else { theme::DIM },
        );
        super::describe(&response, WidgetType::Label, text);
        let more = button('+', value < *range.end())
            .label(msg!("widgets-more", name))
            .named(format_args!("{id}/more"))
            .show(ui);
        value + u32::from(more) - u32::from(less)
    });
    shown.inner
}
