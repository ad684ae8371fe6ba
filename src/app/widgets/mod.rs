//! The pieces that every menu and panel is made of. Each works by mouse, keys and gamepad.

mod button;
mod field;
mod keycap;
mod layout;
mod slider;

use bevy::ecs::system::SystemParam;
use bevy::prelude::{Res, ResMut, Single};
use bevy_egui::EguiContext;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::layers::ShapeIdx;
use bevy_egui::egui::text::{LayoutJob, TextWrapping};
use bevy_egui::egui::{
    self, Align2, Color32, Context, FontId, Id, LayerId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke,
    StrokeKind, Ui, UiBuilder, vec2,
};

pub use button::{Button, chips, take_click};
pub use field::{is_entered, text_field};
pub use keycap::{Hint, gesture, hints, hints_at};
pub use layout::{entry, from_right, is_narrow, note, option_row, page, row, scrolling};
pub use slider::{slider, stepper};

use super::menu::Dialogs;
use super::theme::{self, bold, regular};
use super::viewport::Viewport;

/// What a system needs to draw with egui.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    context: Single<'w, 's, &'static mut EguiContext>,
    pub view: Res<'w, Viewport>,
    pub dialogs: ResMut<'w, Dialogs>,
}

impl Gui<'_, '_> {
    pub fn context(&mut self) -> Context {
        self.context.get_mut().clone()
    }

    /// For text and marks over the sprites.
    pub fn painter(&mut self) -> Painter {
        // A scene may be drawn past the window's edges, and then scaled to fit.
        Painter::new(self.context(), LayerId::background(), self.view.window.expand(2000.0))
    }

    /// For [`Gui::transform_since`].
    pub fn mark(&mut self) -> ShapeIdx {
        self.context().graphics_mut(|layers| layers.entry(LayerId::background()).next_idx())
    }

    pub fn transform_since(&mut self, mark: ShapeIdx, transform: TSTransform) {
        if transform != TSTransform::IDENTITY {
            let end = self.mark();
            self.context()
                .graphics_mut(|layers| layers.entry(LayerId::background()).transform_range(mark, end, transform));
        }
    }

    /// A part of the screen to put widgets in. It is inert while a dialog is up.
    pub fn region(&mut self, name: &str, rect: Rect) -> Ui {
        let is_covered = self.dialogs.top().is_some();
        let builder = UiBuilder::new().layer_id(LayerId::background()).max_rect(rect);
        // New ids, or egui would still offer the covered widgets to the arrow keys.
        let builder = if is_covered { builder.disabled() } else { builder };
        let mut ui = Ui::new(self.context(), Id::new((name, is_covered)), builder);
        // Focus rings and highlights reach a little past the widgets.
        ui.set_clip_rect(rect.expand(12.0));
        ui
    }

    /// A region on a rounded panel.
    pub fn panel(&mut self, name: &str, rect: Rect) -> Ui {
        self.painter().rect(rect, 18, theme::PANEL, Stroke::new(1.5, theme::LINE), StrokeKind::Inside);
        self.region(name, rect.shrink2(vec2(20.0, 14.0)))
    }

    /// The screen's name, and a line about it, in the top left corner.
    pub fn title(&mut self, name: &str, detail: &str) {
        let painter = self.painter();
        if self.view.is_tall() {
            write(&painter, self.view.at(14.0, 24.0), Align2::LEFT_CENTER, name, bold(23.0), theme::TEXT);
            return write_within(
                &painter,
                self.view.at(14.0, 53.0),
                Align2::LEFT_CENTER,
                detail,
                (regular(14.0), theme::DIM),
                404.0,
            );
        }
        let end = write(&painter, self.view.at(28.0, 32.0), Align2::LEFT_CENTER, name, bold(24.0), theme::TEXT);
        write(&painter, end.right_center() + vec2(16.0, 2.0), Align2::LEFT_CENTER, detail, regular(15.0), theme::DIM);
    }

    /// Buttons in the title's line, from the right. On a wide stage they end at `right`.
    pub fn title_buttons<R>(&mut self, right: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
        let (right, top) = if self.view.is_tall() { (422.0, 7.0) } else { (right, 15.0) };
        let line = self.view.rect(right - 292.0, top, 292.0, 34.0);
        row(&mut self.region("title line", line), 34.0, |ui| from_right(ui, add))
    }

    /// The key hints in the bottom left corner.
    pub fn footer(&mut self, keys: &[Hint]) {
        if !self.view.is_tall() {
            hints_at(&self.painter(), self.view.at(28.0, 700.0), keys);
        }
    }
}

pub fn write(painter: &Painter, at: Pos2, anchor: Align2, text: &str, font: FontId, colour: Color32) -> Rect {
    painter.text(at, anchor, text, font, colour)
}

/// One line that ends in an ellipsis if it would be wider than `width`.
pub fn write_within(
    painter: &Painter,
    at: Pos2,
    anchor: Align2,
    text: &str,
    (font, colour): (FontId, Color32),
    width: f32,
) {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width);
    let galley = painter.layout_job(job);
    painter.galley(anchor.anchor_size(at, galley.size()).min, galley, colour);
}

/// A large value under its name.
pub fn figure(painter: &Painter, at: Pos2, anchor: Align2, name: &str, value: &str) {
    write(painter, at, anchor, name, regular(14.0), theme::DIM);
    write(painter, at + vec2(0.0, 27.0), anchor, value, bold(28.0), theme::TEXT);
}

/// Large text with a dark rim, which can be read over anything.
pub fn banner(painter: &Painter, centre: Pos2, text: &str, size: f32, colour: Color32) {
    let galley = painter.layout_no_wrap(text.to_owned(), bold(size), Color32::PLACEHOLDER);
    let corner = centre - galley.size() / 2.0;
    let rim = theme::fade(theme::WELL, (f32::from(colour.a()) / 255.0).powi(3));
    for step in 0..12 {
        let offset = egui::Vec2::angled(step as f32 * std::f32::consts::TAU / 12.0) * (1.5 + size / 20.0);
        painter.galley(corner + offset, galley.clone(), rim);
    }
    painter.galley(corner, galley, colour);
}

/// Text that wraps.
pub fn paragraph(ui: &mut Ui, text: impl Into<String>, size: f32, colour: Color32) -> Response {
    ui.add(egui::Label::new(RichText::new(text).font(regular(size)).color(colour)).wrap())
}

pub fn heading(ui: &mut Ui, text: &str, size: f32, colour: Color32) -> Response {
    ui.label(RichText::new(text).font(bold(size)).color(colour))
}

/// The small heading over a part of a panel.
pub fn caption(ui: &mut Ui, text: &str) -> Response {
    heading(ui, text, 13.5, theme::DIM)
}

/// A label of fixed width, so that the widgets after it line up from row to row.
pub fn label(ui: &mut Ui, text: &str, width: f32) -> Response {
    let (rect, response) = ui.allocate_exact_size(vec2(width, 18.0), Sense::hover());
    write(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, text, regular(14.0), theme::TEXT);
    response
}

/// Marks the widget that keys and gamepads act on.
pub fn focus_ring(ui: &Ui, response: &Response, radius: f32) {
    if ui.memory(|memory| memory.has_focus(response.id)) {
        ui.painter().rect_stroke(
            response.rect.expand(1.5),
            radius + 1.5,
            Stroke::new(2.0, theme::TEXT),
            StrokeKind::Outside,
        );
    }
}

/// Gives this widget the focus if nothing has it, so that Enter always does something.
pub fn focus_by_default(response: &Response) {
    if response.enabled() && response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
}
