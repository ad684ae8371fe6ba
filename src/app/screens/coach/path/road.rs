//! The winding road of a path, with a round picture at each stop, and a strip that shows all of it.

use std::f32::consts::PI;

use bevy_egui::egui::{
    Align2, Color32, CursorIcon, Painter, Pos2, Rect, Sense, Shape, Stroke, Ui, Vec2, WidgetInfo, WidgetType, pos2,
    vec2,
};

use crate::app::art::{Art, Tile};
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Body, Large, bold, fade, mix};
use crate::app::cast::Pose;
use crate::app::registry::Registered;
use crate::app::screens::coach::pictures::Pictures;
use crate::app::widgets::{Gui, describe, describe_as, mark, text_width, write_in};
use crate::coach::course::{MOST_STARS, Stop, Task, path};
use crate::locale::{Message, Separator, msg};

const SAND: Color32 = theme::hex(0xf2d19b);
/// The height of the strip under the road.
const STRIP: f32 = 24.0;
/// The heights of the stops, in turn, from -1 at the top to 1 at the bottom.
const HEIGHTS: [f32; 8] = [1.0, -0.5, 0.9, -0.9, 0.5, -1.0, 0.3, -0.6];

pub(super) struct Road {
    room: Rect,
    window: Rect,
    /// Where the place `middle` is on the screen.
    anchor: Pos2,
    middle: f32,
    radius: f32,
    swing: f32,
    pitch: f32,
}

/// What the pointer did on it.
#[derive(Default)]
pub(super) struct Answer {
    pub pressed: Option<usize>,
    /// A stop that was scrolled or dragged to.
    pub pointed: Option<usize>,
    pub dragged_to: Option<f32>,
}

impl Road {
    pub fn new(view: &Viewport, room: Rect, x: f32, middle: f32) -> Self {
        let radius = (room.height() / 6.0).clamp(28.0, 54.0);
        // Over a stop are its stars, and under it its name.
        let (top, bottom) = (room.top() + 1.5 * radius, room.bottom() - STRIP - radius - 40.0);
        let (anchor, swing) = (pos2(x, (top + bottom) / 2.0), ((bottom - top) / 2.0).max(0.0));
        Self { room, window: view.window, anchor, middle, radius, swing, pitch: (3.4 * radius).max(138.0) }
    }

    /// Between stops too.
    fn point(&self, place: f32) -> Pos2 {
        let height = |place: f32| HEIGHTS[place.rem_euclid(HEIGHTS.len() as f32) as usize];
        let (from, share) = (place.floor(), (1.0 - (PI * (place - place.floor())).cos()) / 2.0);
        self.anchor
            + vec2(
                self.pitch * (place - self.middle),
                self.swing * (height(from) + share * (height(from + 1.0) - height(from))),
            )
    }

    /// Just over a stop's stars.
    pub fn over(&self, place: usize) -> Pos2 {
        self.point(place as f32) - vec2(0.0, 1.65 * self.radius)
    }

    fn place_at(&self, x: f32) -> f32 {
        self.middle + (x - self.anchor.x) / self.pitch
    }

    fn paint_ground(&self, painter: &Painter, stops: usize) {
        const STEPS: f32 = 12.0;
        let [from, to] = [
            self.place_at(self.window.left()) - 0.3,
            (self.place_at(self.window.right()) + 0.3).min(stops as f32 - 1.0),
        ];
        let steps = (from * STEPS).floor() as i32..=(to * STEPS).ceil() as i32;
        let points: Vec<Pos2> = steps.map(|step| self.point(step as f32 / STEPS)).collect();
        painter.line(points.clone(), Stroke::new(0.8 * self.radius, fade(theme::INK, 0.55)));
        painter.line(points.clone(), Stroke::new(0.58 * self.radius, SAND));
        painter.extend(points.into_iter().map(|point| Shape::circle_filled(point, 0.045 * self.radius, theme::PAPER)));
    }

    fn paint_picture(
        &self,
        painter: &Painter,
        (game, art, pictures): (&Registered, &Art, &mut Pictures),
        stop: &Stop,
        centre: Pos2,
    ) {
        let room = Rect::from_center_size(centre, Vec2::splat(1.14 * self.radius));
        let write = |number: u32| {
            if self.window.contains_rect(room) {
                mark(painter, centre, Align2::CENTER_CENTER, number, (0.9 * self.radius).round(), theme::ORANGE);
            }
        };
        match (&stop.task, stop.rung(game.kind)) {
            (_, Some(rung)) => rung.rival.draw_face(painter, centre, 1.2 * self.radius, Pose::Idle),
            (&Task::Chain(links), _) => write(links),
            (&Task::Level(level), _) => write(level.into()),
            _ => pictures
                .of_stop(game.kind, stop)
                .into_iter()
                .for_each(|position| (game.paint_position)(painter, art, room, position)),
        }
    }

    fn paint_frame(&self, painter: &Painter, art: &Art, centre: Pos2, stars: u8, is_lit: bool) {
        let (radius, rim) = (self.radius, if is_lit { theme::ACCENT } else { theme::WOOD });
        if is_lit {
            art.paint(painter, Tile::Glow, centre, 4.2 * radius, theme::ACCENT);
        }
        painter.circle_filled(centre + vec2(0.0, 0.11 * radius), radius, mix(rim, theme::INK, 0.55));
        painter.circle_filled(centre, radius, rim);
        painter.circle_filled(centre, 0.84 * radius, theme::PLATE);
        for star in (0..MOST_STARS).filter(|_| stars > 0) {
            let at = centre + 1.3 * radius * Vec2::angled(0.43 * (f32::from(star) - 1.0) - PI / 2.0);
            art.paint(painter, Tile::Star, at, 0.66 * radius, theme::INK);
            art.paint(
                painter,
                Tile::Star,
                at,
                0.52 * radius,
                if star < stars { theme::YELLOW } else { theme::BUTTON_LIT },
            );
        }
    }

    fn write_name(&self, painter: &Painter, centre: Pos2, name: Message) {
        let font = bold(if self.radius > 44.0 { Large } else { Body });
        let (wanted, widest) = (text_width(painter, &name, font) + 20.0, self.pitch - 8.0);
        let size = vec2(wanted.min(widest), if wanted > widest { 34.0 } else { 26.0 });
        let plate = Align2::CENTER_TOP.anchor_size(centre + vec2(0.0, 1.11 * self.radius + 1.0), size);
        if self.window.contains_rect(plate) {
            painter.rect_filled(plate, 13, theme::VEIL);
            write_in(painter, plate.shrink2(vec2(8.0, 0.0)), Align2::CENTER_CENTER, name, font, theme::TEXT);
        }
    }

    /// A dot for each stop. Gives the one that is pressed.
    fn show_strip(&self, ui: &Ui, stars: &[u8], selected: usize) -> Option<usize> {
        let width = (self.room.width() - 16.0).min(20.0 * stars.len() as f32 + 16.0);
        let strip = Align2::CENTER_BOTTOM.anchor_size(self.room.center_bottom(), vec2(width, STRIP - 4.0));
        let (left, pitch) = (strip.left() + 8.0, (width - 16.0) / stars.len() as f32);
        ui.painter().rect_filled(strip, 10, theme::VEIL);
        for (place, stars) in stars.iter().enumerate() {
            let (at, radius) = (pos2(left + pitch * (place as f32 + 0.5), strip.center().y), (0.3 * pitch).min(4.5));
            let won = mix(theme::ORANGE, theme::YELLOW, f32::from(*stars) / f32::from(MOST_STARS));
            let ring = if place == selected { Stroke::new(3.0, theme::ACCENT) } else { Stroke::NONE };
            ui.painter().circle(at, radius, if *stars > 0 { won } else { theme::GLASS }, ring);
        }
        let response = ui.interact(strip, ui.id().with("strip"), Sense::CLICK | Sense::DRAG);
        describe(&response, WidgetType::Button, msg!("path-whole-path"));
        Some((((response.interact_pointer_pos()?.x - left) / pitch) as usize).min(stars.len() - 1))
    }

    pub fn show(
        &self,
        gui: &mut Gui,
        (game, art, pictures): (&Registered, &Art, &mut Pictures),
        stars: &[u8],
        selected: usize,
    ) -> Answer {
        let (painter, stops) = (gui.painter(), path(game.kind));
        let ui = gui.region("road", Rect::from_x_y_ranges(self.window.x_range(), self.room.y_range()));
        let ground = ui.interact(ui.max_rect(), ui.id().with("ground"), Sense::DRAG);
        ground.widget_info(|| WidgetInfo::labeled(WidgetType::Other, true, msg!("path-the-road")));
        let wheel = ui.input(|input| input.smooth_scroll_delta.x + input.smooth_scroll_delta.y)
            * f32::from(ground.contains_pointer());
        let mut answer = Answer::default();
        if ground.dragged() || wheel != 0.0 {
            let place =
                (self.middle - (ground.drag_delta().x + 2.0 * wheel) / self.pitch).clamp(0.0, stops.len() as f32 - 1.0);
            (answer.dragged_to, answer.pointed) = (Some(place), Some(place.round() as usize));
        }
        self.paint_ground(&painter, stops.len());
        for (place, stop) in stops.iter().enumerate() {
            let centre = self.point(place as f32);
            let rect = Rect::from_center_size(centre, Vec2::splat(2.0 * self.radius));
            let response =
                ui.interact(rect, ui.id().with(place), Sense::CLICK).on_hover_cursor(CursorIcon::PointingHand);
            let label = || {
                Message::list(
                    Separator::Comma,
                    [stop.title(), msg!("path-stars-of", stars = stars[place], all = MOST_STARS)],
                )
            };
            describe_as(&response, stop.id(), WidgetType::Button, label);
            answer.pressed = response.clicked().then_some(place).or(answer.pressed);
            if self.window.intersects(rect) {
                self.paint_frame(&painter, art, centre, stars[place], place == selected || response.hovered());
                self.paint_picture(&painter, (game, art, pictures), stop, centre);
                self.write_name(&painter, centre, stop.title());
            }
        }
        Answer { pointed: self.show_strip(&ui, stars, selected).or(answer.pointed), ..answer }
    }
}
