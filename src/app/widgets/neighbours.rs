//! Left and right go to the button next in the row. egui goes by centres, and so leaves a row of wide buttons.

use bevy::prelude::Single;
use bevy_egui::EguiContext;
use bevy_egui::egui::{FocusDirection, Id, Key, Rect, Response};

/// Buttons further apart than this are not in one row.
const WIDEST_GAP: f32 = 40.0;

/// This frame's.
#[derive(Clone, Default)]
struct Buttons(Vec<(Id, Rect)>);

pub(super) fn note(button: &Response) {
    if button.enabled() {
        button.ctx.data_mut(|data| data.get_temp_mut_or_default::<Buttons>(Id::NULL).0.push((button.id, button.rect)));
    }
}

pub(super) fn follow_arrows(mut context: Single<&mut EguiContext>) {
    let context = context.get_mut();
    let Buttons(buttons) = context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default();
    let [left, right] = [Key::ArrowLeft, Key::ArrowRight].map(|key| context.input(|input| input.key_pressed(key)));
    let focus = context.memory(|memory| memory.focused());
    let Some((_, own)) = buttons.iter().find(|(id, _)| Some(*id) == focus && left != right) else { return };
    let is_next = |(_, other): &&(Id, Rect)| {
        let gap = if right { other.left() - own.right() } else { own.left() - other.right() };
        (0.0..WIDEST_GAP).contains(&gap) && other.y_range().contains(own.center().y)
    };
    if let Some((next, _)) =
        buttons.iter().filter(is_next).min_by_key(|(_, other)| other.center().distance(own.center()) as u32)
    {
        context.memory_mut(|memory| {
            memory.request_focus(*next);
            memory.move_focus(FocusDirection::None);
        });
    }
}
