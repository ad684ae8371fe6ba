//! Where a falling game's boards stand, and the buttons, the coach and the rivals round them.

use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{Pos2, Rect, Vec2, lerp, vec2};

use super::{Falling, Well};
use crate::app::base::{Viewport, viewport};
use crate::app::overlay::Overlay;
use crate::app::play::{Session, split_room};
use crate::app::settings::Settings;

/// Round a well, for its frame, and under it for its plate.
const FRAME: f32 = 11.0;
const FOOT: f32 = 45.0;
/// On an upright phone, the strip under the boards for the coach or the rivals.
const STRIP: f32 = 92.0;
const TOUCHPAD: f32 = 80.0;

/// A game's own measures.
pub struct Dimensions {
    pub well_at: fn(Pos2) -> Well,
    /// The top of a well on a desktop's stage, and how far above that the board reaches.
    pub top: f32,
    pub headroom: f32,
    /// The width of the cards beside a well, with their margins.
    pub column: f32,
    /// The size of an opponent's well in the corner of an upright phone.
    pub inset: Vec2,
    /// Whether the cards between the wells leave room over them for the bar of chances.
    pub has_room_for_chance: bool,
}

pub struct Layout {
    /// In the scene's own coordinates, which `fit` takes to the screen's.
    pub wells: Vec<Well>,
    pub fit: TSTransform,
    pub is_phone: bool,
    /// Whether two wells share one column of cards between them.
    pub is_narrow: bool,
    /// Shrinks the second board into a corner, to leave a phone's width to the one that is played.
    inset: Option<TSTransform>,
    /// These are on the screen. Without a column, the buttons go in the title's line.
    pub buttons: Option<Rect>,
    /// Without a place between the wells, the bar of chances goes with the title.
    pub chance: Option<Rect>,
    pub coach: Rect,
    pub rivals: Rect,
    /// Where gestures count, and the strip of the buttons for fingers with their pitch.
    pub gestures: Rect,
    pub touchpad: Option<(Rect, f32)>,
}

impl Layout {
    pub fn of<G: Falling>(session: &Session<G>, view: &Viewport, overlay: &Overlay, settings: &Settings) -> Self {
        let Dimensions { well_at, top, headroom, column, inset, has_room_for_chance } = G::DIMENSIONS;
        let (is_match, width) = (session.titles.len() > 1, well_at(Pos2::ZERO).rect.width());
        let is_narrow = view.is_upright() || (view.is_sideways() && overlay.is_docked());
        let docking = if view.is_phone() { 0.0 } else { overlay.docking() };
        let (middle, reach) = (lerp(640.0..=430.0, docking).round(), lerp(446.0..=398.0, docking).round());
        let lefts: &[f32] = match (is_match, is_narrow) {
            (false, _) => &[middle - width / 2.0],
            (_, false) => &[middle - reach, middle + reach - width],
            (_, true) => &[0.0, width + column],
        };
        let wells: Vec<Well> = lefts.iter().map(|left| well_at(view.at(*left, top))).collect();
        let own = wells[0].rect;
        let has_inset = view.is_upright() && !overlay.is_docked() && is_match && session.people() == 1;
        let corner = Rect::from_min_size(own.right_bottom() + vec2(2.0 * FRAME, -inset.y), inset);
        let right = match wells.get(1) {
            _ if has_inset => corner.right(),
            Some(other) => other.rect.right(),
            None => own.right() + column + FRAME,
        };
        let scene = Rect::from_min_max(own.min - vec2(FRAME, headroom), (right + FRAME, own.bottom() + FOOT).into());
        // Under the cards, and between the wells if there are two.
        let gap = own.right() + FRAME + 4.0
            ..=wells.get(1).map_or(own.right() + 260.0, |other| other.rect.left()) - FRAME - 4.0;
        let free = Rect::from_x_y_ranges(gap, own.top() + G::cards_height(session)..=own.bottom() + 16.0);
        let has_touchpad = settings.touch_buttons && session.people() == 1 && !overlay.has_results();
        let mut layout = Self {
            inset: has_inset.then(|| viewport::fit(wells[1].rect, corner)),
            fit: TSTransform::IDENTITY,
            is_phone: view.is_phone(),
            buttons: None,
            chance: (has_room_for_chance && !view.is_phone()).then(|| {
                Rect::from_center_size(
                    (free.center().x, view.at(0.0, 64.0).y).into(),
                    vec2(free.width().min(340.0), 36.0),
                )
            }),
            coach: Rect::ZERO,
            rivals: Rect::ZERO,
            gestures: view.window,
            touchpad: None,
            wells,
            is_narrow,
        };
        match view.is_phone() {
            false => layout.spread(view, overlay, free, has_touchpad),
            true if is_narrow => layout.stack(view, overlay, scene, session, has_touchpad),
            true => layout.flank(view, scene, free, has_touchpad),
        }
        layout
    }

    /// On a desktop. The buttons leave the margin for the free column when the sheet is taken.
    fn spread(&mut self, view: &Viewport, overlay: &Overlay, free: Rect, has_touchpad: bool) {
        let margin = if self.wells.len() > 1 { 166.0 } else { 216.0 };
        self.buttons = Some(match overlay.docking() {
            ..0.5 => view.rect(1270.0 - margin, 200.0, margin, 478.0),
            _ => free.shrink2(vec2(6.0, 14.0)),
        });
        self.coach = view.rect(10.0, 210.0, margin, if has_touchpad { 420.0 } else { 468.0 });
        self.rivals = free;
        self.gestures = view.rect(8.0, 0.0, 830.0 + 2.0 * overlay.shift(), 712.0);
        self.touchpad = has_touchpad.then(|| (self.gestures.with_min_y(self.gestures.bottom() - TOUCHPAD), TOUCHPAD));
    }

    /// On a sideways phone the boards take the whole height, and the rest goes in the margins, under the thumbs.
    fn flank(&mut self, view: &Viewport, scene: Rect, free: Rect, has_touchpad: bool) {
        let room = view.stage.shrink2(vec2(6.0, 3.0));
        self.fit = viewport::fit(scene, room.shrink2(vec2(180.0, 0.0)));
        let (boards, bottom) = (self.fit * scene, room.bottom() - if has_touchpad { TOUCHPAD } else { 3.0 });
        let (width, top) = ((boards.left() - room.left() - 4.0).min(250.0), view.stage.top() + view.bands.title);
        let buttons = Rect::from_x_y_ranges(room.right() - width.min(180.0)..=room.right(), room.top()..=bottom);
        self.coach = Rect::from_x_y_ranges(room.left()..=room.left() + width, top..=bottom);
        self.rivals = match self.wells.len() {
            1 => Rect::from_x_y_ranges(boards.right()..=buttons.left() - 4.0, room.y_range()),
            _ => self.fit * free,
        };
        self.buttons = Some(buttons);
        self.touchpad = has_touchpad.then(|| (room.with_min_y(bottom), (width / 3.0).min(TOUCHPAD)));
    }

    /// On an upright phone, or beside a sideways one's sheet: the boards, the cast and a bar, from the top down.
    fn stack<G: Falling>(
        &mut self,
        view: &Viewport,
        overlay: &Overlay,
        scene: Rect,
        session: &Session<G>,
        has_touchpad: bool,
    ) {
        let (room, bar) = split_room(view, overlay, has_touchpad || session.people() == 0);
        let has_cast = overlay.is_brief() || (!overlay.is_docked() && session.rivals.iter().any(Option::is_some));
        // Height that the boards cannot use goes to the cast.
        let spare = (room.height() - room.width() / scene.aspect_ratio()).clamp(STRIP, 150.0);
        let (boards, strip) = room.split_top_bottom_at_y(room.bottom() - if has_cast { spare } else { 0.0 });
        self.fit = viewport::fit(scene, boards);
        *(if overlay.is_brief() { &mut self.coach } else { &mut self.rivals }) = strip;
        (self.gestures, self.touchpad) = (room, has_touchpad.then_some((bar, TOUCHPAD)));
    }

    /// What takes a seat's board from its place in `wells` to where it shows, if it is an inset.
    pub fn inset(&self, seat: usize) -> Option<TSTransform> {
        self.inset.filter(|_| seat == 1)
    }

    /// The wells where they show.
    pub fn shown(&self) -> Vec<Well> {
        let shown = |(seat, well): (usize, &Well)| well.transformed(self.inset(seat).unwrap_or_default());
        self.wells.iter().enumerate().map(shown).collect()
    }
}
