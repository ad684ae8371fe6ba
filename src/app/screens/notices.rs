//! Shows notices near the edge of the window, where they cover no button.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Id, LayerId, Order, Rect, Stroke, pos2, vec2};

use crate::app::audio::Sound;
use crate::app::base::theme::{self, Body, regular};
use crate::app::base::{Layer, Notices};
use crate::app::widgets::{Gui, announce};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_notices.in_set(Layer::Notice));
}

const PADDING: egui::Vec2 = vec2(14.0, 6.0);

const MARGIN: f32 = 3.0;

/// The area of `rect` that lies over these.
fn cover(rect: Rect, buttons: &[Rect]) -> f32 {
    buttons.iter().map(|button| button.intersect(rect)).filter(Rect::is_positive).map(|both| both.area()).sum()
}

/// The place that covers least of the buttons. Of those that cover none, the nearest to the foot or the head of the window.
fn find_room(window: Rect, buttons: &[Rect], size_at: impl Fn(f32) -> egui::Vec2) -> (Rect, f32) {
    let room = window.shrink(MARGIN);
    let mut best = (f32::INFINITY, (Rect::NOTHING, 0.0));
    for wrap in [1100.0, 700.0, 400.0, 260.0].map(|width: f32| width.min(room.width() - 2.0 * PADDING.x)) {
        let size = size_at(wrap);
        let slack = (room.size() - size).max(egui::Vec2::ZERO);
        for (step, across) in (0..=(slack.y / 4.0) as u32).flat_map(|step| (0..=8u8).map(move |across| (step, across)))
        {
            let (rise, across) = (4.0 * step as f32, f32::from(across) / 8.0);
            let rect = Rect::from_min_size(pos2(room.left() + across * slack.x, room.top() + slack.y - rise), size);
            let cost = rise.min(slack.y - rise + 20.0) + 40.0 * (across - 0.5).abs() + size.y;
            if cost < best.0 {
                let cost = cost + 1000.0 * cover(rect, buttons);
                best = if cost < best.0 { (cost, (rect, wrap)) } else { best };
            }
        }
    }
    best.1
}

fn show_notices(
    mut gui: Gui,
    mut notices: ResMut<Notices>,
    time: Res<Time<Virtual>>,
    mut sounds: MessageWriter<Sound>,
) {
    if notices.0.is_empty() {
        return;
    }
    let (context, window) = (gui.context(), gui.view.window);
    let layer = LayerId::new(Order::Tooltip, Id::new("notices"));
    let painter = context.layer_painter(layer);
    // What is larger is a board or a backdrop.
    let mut taken = context.interactive_rects_last_pass();
    taken.retain(|rect| rect.size().min_elem() < 130.0);
    notices.0.retain_mut(|notice| {
        if notice.is_problem && notice.seconds_shown == 0.0 {
            sounds.write(Sound::Refusal);
        }
        let words = notice.text.to_string();
        let lay_out = |wrap| painter.layout(words.clone(), regular(Body).id(&context), theme::TEXT, wrap);
        let corners =
            taken.iter().chain([&window]).map(|rect| [rect.min, rect.max].map(|at| (at.x as i32, at.y as i32)));
        let scene = Id::new(corners.collect::<Vec<_>>());
        let stays = |(rect, _, seen): &(Rect, f32, Id)| {
            *seen == scene || (window.contains_rect(*rect) && cover(*rect, &taken) == 0.0)
        };
        let (rect, wrap) = match notice.place.filter(stays) {
            Some((rect, wrap, _)) => (rect, wrap),
            None => find_room(window, &taken, |wrap| lay_out(wrap).size() + 2.0 * PADDING),
        };
        taken.push(rect.expand(MARGIN));
        let edge = if notice.is_problem { theme::DANGER } else { theme::ACCENT };
        painter.rect(rect, 12, theme::BUTTON, Stroke::new(1.5, edge), egui::StrokeKind::Inside);
        painter.galley(rect.min + PADDING, lay_out(wrap), theme::TEXT);
        announce(&painter, &words, rect, &notice.text);
        notice.place = Some((rect, wrap, scene));
        // It takes no clicks, so on a screen with no room for it, the button under it still works.
        let is_hovered = context.pointer_hover_pos().is_some_and(|at| rect.contains(at));
        let is_clicked = context.input(|input| {
            input.pointer.any_pressed() && input.pointer.interact_pos().is_some_and(|at| rect.contains(at))
        });
        notice.seconds_shown += if is_hovered { f32::EPSILON } else { time.delta_secs().max(f32::EPSILON) };
        // Long enough to read at an easy pace.
        let seconds = 2.0 + words.len() as f32 / if notice.is_problem { 14.0 } else { 28.0 };
        notice.seconds_shown < seconds && !is_clicked
    });
}
