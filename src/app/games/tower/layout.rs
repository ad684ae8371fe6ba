//! Where the parts of a game are.

use bevy_egui::egui::{Rect, lerp, vec2};

use super::live::Session;
use crate::app::base::Viewport;
use crate::app::overlay::Overlay;
use crate::app::play::split_room;

pub const COLUMN_WIDTH: f32 = 216.0;

pub struct Layout {
    /// The tower is in the middle of this, and as high.
    pub tower: Rect,
    /// For the seats and what to do next: a column on a desktop, and two lines on a phone.
    pub players: Rect,
    /// Without a column, they go in the title's line.
    pub buttons: Option<Rect>,
    pub coach: Rect,
    pub rivals: Rect,
}

impl Layout {
    pub fn of(view: &Viewport, session: &Session, overlay: &Overlay) -> Self {
        if !view.is_phone() {
            let docking = overlay.docking();
            return Self {
                tower: view.stage.translate(vec2(lerp(0.0..=-100.0, docking).round(), 0.0)),
                players: view.rect(20.0, 66.0, COLUMN_WIDTH + 16.0, 346.0),
                buttons: Some(view.rect(28.0, 420.0, COLUMN_WIDTH, 258.0)),
                coach: view.rect(266.0, 300.0, 206.0, 378.0),
                rivals: match (overlay.has_results(), overlay.is_docked()) {
                    (true, _) => view.rect(20.0, 400.0, 250.0, 270.0),
                    // The details' marks need the room round the tower.
                    (_, true) => Rect::ZERO,
                    _ => view.rect(860.0, 280.0, 380.0, 370.0),
                },
            };
        }
        let lines = if session.titles.len() > 1 { 82.0 } else { 44.0 };
        if view.is_sideways() && !overlay.is_docked() {
            let room = view.stage.shrink(8.0);
            let (players, coach) = overlay
                .room(view)
                .with_max_x(room.left() + 320.0)
                .split_top_bottom_at_y(view.stage.top() + view.bands.title + lines);
            let buttons = room.with_min_x(room.right() - 176.0);
            let rivals = room.with_min_x(room.center().x + 90.0).with_max_x(buttons.left() - 4.0);
            return Self {
                tower: view.stage,
                players,
                buttons: Some(buttons),
                coach: coach.with_min_y(coach.bottom() - 130.0).intersect(coach),
                rivals,
            };
        }
        let (room, _) = split_room(view, overlay, session.people() == 0);
        let (players, rest) = room.split_top_bottom_at_y(room.top() + lines);
        let has_cast = overlay.is_brief() || (!overlay.is_docked() && session.rivals.iter().any(Option::is_some));
        let (tower, strip) = rest.split_top_bottom_at_y(rest.bottom() - if has_cast { 110.0 } else { 0.0 });
        let [coach, rivals] = if overlay.is_brief() { [strip, Rect::ZERO] } else { [Rect::ZERO, strip] };
        Self { tower, players, buttons: None, coach, rivals }
    }
}
