//! The parts of a screen: its title, regions, panels, key hints and dialogs.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::EguiContext;
use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::emath::TSTransform;
use bevy_egui::egui::{
    self, Align2, Color32, Context, Id, LayerId, Painter, Rect, Stroke, StrokeKind, Ui, UiBuilder, vec2,
};

use super::layout::{describe_scrolling, keep_focus_in_view};
use super::text::write_as;
use super::{Button, from_right, heading, hints_in, page, paragraph, row, write_in};
use crate::app::base::theme::{self, Body, Large, Title, bold, regular, text_scale};
use crate::app::base::viewport::Bands;
use crate::app::base::{Atmosphere, Dialogs, Hint, Viewport};
use crate::locale::{Message, Separator, ToMessage};

/// What the parts of a screen took, so that the others can keep clear of them.
#[derive(Clone, Copy)]
struct Taken {
    name: Rect,
    /// On a phone, the foot of the line under the name.
    detail_bottom: f32,
    buttons: Rect,
    /// What [`Gui::with_title`] gave.
    extra: Rect,
    /// The left edge of a panel that reaches up beside the title and down beside the key hints.
    panel_left: f32,
    bands: Bands,
}

impl Default for Taken {
    fn default() -> Self {
        Self {
            name: Rect::NOTHING,
            detail_bottom: 0.0,
            buttons: Rect::NOTHING,
            extra: Rect::NOTHING,
            panel_left: f32::INFINITY,
            bands: Bands::LEAST,
        }
    }
}

/// Several systems draw one screen, in no order that suits them all. So each goes by the last frame.
#[derive(Resource, Default)]
pub struct Measures {
    last: Taken,
    now: Taken,
}

/// Something more for the line about a screen, whichever screen it is.
#[derive(Resource, Default)]
pub struct Aside(pub Message);

pub fn plugin(app: &mut App) {
    app.init_resource::<Aside>();
    app.init_resource::<Measures>().add_systems(First, pass_measures_on);
}

fn pass_measures_on(mut measures: ResMut<Measures>, mut view: ResMut<Viewport>) {
    measures.last = std::mem::take(&mut measures.now);
    view.reborrow().map_unchanged(|view| &mut view.bands).set_if_neq(measures.last.bands);
}

/// What a system needs to draw with egui.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    aside: Res<'w, Aside>,
    context: Single<'w, 's, &'static mut EguiContext>,
    measures: ResMut<'w, Measures>,
    pub view: Res<'w, Viewport>,
    pub air: Res<'w, Atmosphere>,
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

    /// Draws with [`Gui::painter`] in a scene's own coordinates, which `fit` takes to the screen's.
    pub fn in_scene(&mut self, fit: TSTransform, draw: impl FnOnce(&mut Self)) {
        let (context, layer) = (self.context(), LayerId::background());
        let next = || context.graphics_mut(|layers| layers.entry(layer).next_idx());
        let (first, least) = (next(), theme::least_text(&context));
        theme::set_least_text(&context, least / fit.scaling.max(0.3));
        draw(self);
        theme::set_least_text(&context, least);
        if fit != TSTransform::IDENTITY {
            let end = next();
            context.graphics_mut(|layers| layers.entry(layer).transform_range(first, end, fit));
        }
    }

    /// Keeps the title, its buttons and the key hints left of `x`, as a panel there would.
    pub fn keep_title_left_of(&mut self, x: f32) {
        self.measures.now.panel_left = self.measures.now.panel_left.min(x);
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

    /// A region on a rounded panel. What may not fit it goes in a [`page`](super::page).
    pub fn panel(&mut self, name: &str, rect: Rect) -> Ui {
        if rect.top() < self.view.at(0.0, 50.0).y {
            self.keep_title_left_of(rect.left());
        }
        self.painter().rect(rect, 18, theme::PANEL, Stroke::new(1.5, theme::LINE), StrokeKind::Inside);
        self.region(name, rect.shrink2(vec2(20.0, 14.0)))
    }

    /// Widgets at the foot of `room`, which rise as they need more of it, and scroll once they have it all. Gives where they are.
    pub fn dock<R>(&mut self, name: &str, room: Rect, add: impl FnOnce(&mut Ui) -> R) -> (Rect, R) {
        let (context, id) = (self.context(), Id::new(("dock", name)));
        let height: Option<f32> = context.data(|data| data.get_temp(id));
        let rect = room.with_min_y(height.map_or(room.top(), |height| (room.bottom() - height).max(room.top())));
        let ui = &mut self.region(name, rect);
        // The first frame only measures.
        if height.is_none() {
            ui.set_opacity(0.0);
        }
        let (height, result) = page(ui, name, |ui| {
            let shown = ui.scope(add);
            (shown.response.rect.height(), shown.inner)
        });
        context.data_mut(|data| data.insert_temp(id, height.ceil()));
        (rect, result)
    }

    /// On a phone, the bar of buttons that ends at the foot of `room`. The boards above it make way.
    pub fn bar<R>(&mut self, room: Rect, add: impl FnOnce(&mut Ui) -> R) -> R {
        let most = room.shrink(4.0).with_min_y(room.bottom() - 0.4 * room.height());
        let (rect, result) = self.dock("bar", most, add);
        self.measures.now.bands.bar = Bands::LEAST.bar.max(rect.height() + 8.0);
        result
    }

    /// On a wide stage, a line from the left edge to whatever panel reaches it.
    fn line(&self, top: f32, height: f32) -> Rect {
        let line = self.view.rect(28.0, top, 1224.0, height);
        line.with_max_x(line.right().min(self.measures.last.panel_left - 12.0))
    }

    /// On a phone, the width that the title and its buttons have.
    fn head_width(&self) -> f32 {
        self.view.stage.right().min(self.measures.last.panel_left) - self.view.stage.left()
    }

    /// The screen's name, and a line about it, in the top left corner.
    pub fn title(&mut self, name: impl ToMessage, detail: impl ToMessage) {
        let (painter, Taken { buttons, extra, .. }) = (self.painter(), self.measures.last);
        let detail = Message::list(Separator::Dot, [detail.to_message(), self.aside.0.clone()]);
        if self.view.is_phone() {
            let slot = self.view.rect(14.0, 7.0, self.head_width() - 28.0, 34.0 * text_scale(painter.ctx()));
            self.measures.now.name = write_title(&painter, slot, name);
            let top =
                2.0 + if buttons.top() < slot.center().y { slot.bottom().max(buttons.bottom()) } else { slot.bottom() };
            let detail = paragraph(
                &mut self.region("detail", slot.with_min_y(top).with_max_y(top + 200.0)),
                detail,
                Body,
                theme::MIST,
            );
            self.measures.now.detail_bottom = detail.rect.bottom();
            let bottom = detail.rect.bottom().max(buttons.bottom()).max(extra.bottom());
            self.measures.now.bands.title = Bands::LEAST.title.max((bottom - self.view.stage.top() + 2.0).round());
            return;
        }
        let line = self.line(6.0, 50.0);
        let line = line.with_max_x(line.right().min(buttons.left().min(extra.left()) - 12.0));
        let name = write_title(&painter, line.with_max_x(line.center().x), name);
        self.measures.now.name = name;
        write_in(
            &painter,
            line.with_min_x(name.right() + 16.0).translate(vec2(0.0, 2.0)),
            Align2::LEFT_CENTER,
            detail,
            regular(Large),
            theme::MIST,
        );
    }

    /// Buttons in the title's line, from the right. On a phone they go under it if there is no room beside it.
    pub fn title_buttons<R>(&mut self, add: impl FnOnce(&mut Ui) -> R) -> R {
        let Taken { name, detail_bottom, buttons, .. } = self.measures.last;
        let mut line = if self.view.is_phone() {
            self.view.rect(8.0, 7.0, self.head_width() - 16.0, 200.0)
        } else {
            self.line(12.0, 44.0)
        };
        if self.view.is_phone() && name.right() + 8.0 + buttons.width() > line.right() {
            line = line.translate(vec2(0.0, detail_bottom + 2.0 - line.top()));
        }
        let (result, rect) =
            row(&mut self.region("title line", line), 34.0, |ui| from_right(ui, |ui| (add(ui), ui.min_rect())));
        self.measures.now.buttons = rect;
        result
    }

    /// Room for one more thing: at the end of the title's line, or on a phone under it.
    pub fn with_title(&mut self, size: egui::Vec2) -> Rect {
        let Taken { detail_bottom, buttons, .. } = self.measures.last;
        self.measures.now.extra = if self.view.is_phone() {
            let line = self.view.rect(10.0, 0.0, self.head_width() - 20.0, size.y);
            let width = if self.view.is_upright() { line.width() } else { size.x };
            let top = detail_bottom.max(buttons.bottom()).max(line.top()) + 3.0;
            line.with_max_x(line.right().min(line.left() + width)).translate(vec2(0.0, top - line.top()))
        } else {
            let line = self.line(12.0, size.y);
            let right = line.right().min(buttons.left() - 12.0);
            line.with_min_x(right - size.x).with_max_x(right)
        };
        self.measures.now.extra
    }

    /// The key hints in the bottom left corner.
    pub fn footer(&mut self, keys: &[Hint]) {
        if !self.view.is_phone() {
            hints_in(&self.painter(), self.line(691.0, 28.0), keys);
        }
    }
}

fn write_title(painter: &Painter, slot: Rect, name: impl ToMessage) -> Rect {
    write_as(Role::Heading, painter, slot, Align2::LEFT_CENTER, name.to_message(), bold(Title), theme::TEXT)
}

/// The part of a card's margin that scrolls with the contents, for focus rings and the scroll bar.
const RIM: i8 = 10;

/// A dialog whose contents are this wide, and scroll if they are higher than this.
fn card<R>(context: &Context, modal: egui::Modal, margin: i8, size: egui::Vec2, add: impl FnOnce(&mut Ui) -> R) -> R {
    let frame = egui::Frame::new().fill(theme::PANEL).stroke(Stroke::new(1.5, theme::BUTTON_LIT)).corner_radius(20);
    let shown = modal.frame(frame.inner_margin(margin - RIM)).show(context, |ui| {
        context.accesskit_node_builder(ui.unique_id(), |node| {
            node.set_role(Role::Dialog);
            node.set_modal();
        });
        ui.set_width(size.x + 2.0 * f32::from(RIM));
        let height = size.y + 2.0 * f32::from(RIM);
        let area = egui::ScrollArea::vertical().max_height(height).min_scrolled_height(height).content_margin(RIM);
        let shown = area.show(ui, |ui| {
            ui.set_width(size.x);
            keep_focus_in_view(ui, add)
        });
        describe_scrolling(ui, &shown);
        shown.inner
    });
    shown.inner
}

/// A card in the middle of the window, over a dimmed screen. It widens with the text, and scrolls if it must.
pub fn modal<R>(gui: &mut Gui, name: &str, width: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, context, window) = (Id::new(("dialog", name)), gui.context(), gui.view.window);
    let margin: i8 = if gui.view.is_phone() { 17 } else { 26 };
    let most = (window.size() - egui::Vec2::splat(2.0 * f32::from(margin) + 18.0)).floor();
    let modal = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).fade_in(false))
        .backdrop_color(Color32::from_rgba_unmultiplied(8, 10, 26, 170));
    card(&context, modal, margin, vec2((width * text_scale(&context).powf(1.5)).min(most.x).round(), most.y), add)
}

/// A card in the place of the sheet, which leaves the rest of the screen in full view.
pub fn docked_card<R>(gui: &mut Gui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    const MARGIN: i8 = 18;
    let (id, sheet) = (Id::new(("dialog", name)), gui.view.sheet());
    gui.keep_title_left_of(if gui.view.is_upright() { f32::INFINITY } else { sheet.left() });
    let pivot = if gui.view.is_upright() { Align2::CENTER_BOTTOM } else { Align2::CENTER_CENTER };
    let offset = pivot.pos_in_rect(&sheet) - pivot.pos_in_rect(&gui.view.window);
    let modal = egui::Modal::new(id)
        .area(egui::Modal::default_area(id).fade_in(false).anchor(pivot, offset))
        .backdrop_color(Color32::TRANSPARENT);
    card(&gui.context(), modal, MARGIN, sheet.size() - egui::Vec2::splat(2.0 * f32::from(MARGIN) + 4.0), add)
}

/// A dialog's heading, and a button that leaves. Returns whether that was pressed.
pub fn title_row(ui: &mut Ui, title: impl ToMessage, leave: impl ToMessage, is_default: bool) -> bool {
    row(ui, 40.0, |ui| {
        heading(ui, title, Title, theme::TEXT);
        from_right(ui, |ui| Button::new(leave).width(96.0).lit_by_focus().default_focus(is_default).show(ui))
    })
}
