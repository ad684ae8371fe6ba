//! Rows that wrap, and pages that scroll.

use bevy_egui::egui::scroll_area::ScrollAreaOutput;
use bevy_egui::egui::{self, Align, Color32, Frame, Id, Layout, Rect, Sense, Ui, UiBuilder, vec2};

use super::{chips, heading, label, paragraph, probe, text_width};
use crate::app::base::theme::{self, Body, Large, Small, TextSize, bold, text_scale};
use crate::app::base::viewport::Shape;
use crate::locale::{Message, ToMessage, msg};

/// Round what scrolls, for focus rings and highlights.
const MARGIN: i8 = 4;

pub fn is_narrow(ui: &Ui) -> bool {
    Shape::of(ui.ctx()) != Shape::Desktop
}

/// The width of each of so many widgets that fill a row together.
pub fn share(ui: &Ui, count: usize) -> f32 {
    let gap = ui.spacing().item_spacing.x;
    ((ui.max_rect().width() + gap - 0.5) / count as f32 - gap).floor()
}

/// Scrolls to the widget that the keys have just moved to, if `add` makes it.
pub(super) fn keep_focus_in_view<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let focus = ui.memory(|memory| memory.focused());
    let drawn = |ui: &Ui| ui.ctx().viewport(|viewport| Some(viewport.this_pass.widgets.get(focus?)?.rect));
    let (before, result) = (drawn(ui), add(ui));
    let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focus));
    // Not for the focus that a screen opens with, or it would open scrolled past its heading.
    let has_moved =
        last != focus && last.is_some_and(|id| ui.ctx().viewport(|viewport| viewport.prev_pass.widgets.contains(id)));
    if let Some(rect) = drawn(ui).filter(|_| has_moved && before.is_none()) {
        ui.scroll_to_rect(rect.expand(4.0), None);
    }
    result
}

/// Takes the room that is left, and scrolls what `add` makes if that is not enough.
pub fn page<R>(ui: &mut Ui, name: &str, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) = ui.allocate_exact_size(ui.available_size().max(egui::Vec2::ZERO), Sense::hover());
    // The scroll bar goes in the panel's margin, clear of the contents.
    let child =
        &mut ui.new_child(UiBuilder::new().max_rect(rect.expand(MARGIN.into()).with_max_x(rect.right() + 10.0)));

    ui.data_mut(|data| data.insert_temp(in_page(), true));
    let shown = egui::ScrollArea::vertical()
        .id_salt(name)
        .auto_shrink(false)
        .min_scrolled_height(0.0)
        .content_margin(MARGIN)
        .show(child, |ui| {
            ui.set_width(rect.width());
            keep_focus_in_view(ui, add)
        });
    ui.data_mut(|data| data.insert_temp(in_page(), false));
    describe_scrolling(child, &shown);
    shown.inner
}

fn in_page() -> Id {
    Id::new("in a page that scrolls")
}

/// Widgets at the foot of a panel, which leave the rest of it to whatever is added after them.
pub fn foot<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    let (id, room) = (ui.id().with("foot"), ui.available_rect_before_wrap());
    let top = room.bottom() - ui.data(|data| data.get_temp(id)).unwrap_or(30.0f32);
    let child = &mut ui.new_child(UiBuilder::new().id_salt("foot").max_rect(room.with_min_y(top)));
    let result = add(child);
    ui.data_mut(|data| data.insert_temp(id, child.min_rect().height()));
    let rest = ui.max_rect().with_min_y(room.top()).with_max_y((top - 5.0).max(room.top()));
    *ui = ui.new_child(UiBuilder::new().id_salt("over the foot").max_rect(rest));
    result
}

/// Widgets side by side, centred in at least this height. Those that do not fit go on to another line.
pub fn row<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let height = height.max(19.0 * text_scale(ui.ctx()));
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
        ui.set_row_height(height);
        add(ui)
    })
    .inner
}

/// A few lines of text in at least this height, so that nothing under them jumps.
pub fn note(ui: &mut Ui, height: f32, text: impl ToMessage, size: TextSize, colour: Color32) {
    let height = height * text_scale(ui.ctx()) * if is_narrow(ui) { 1.4 } else { 1.0 };
    row(ui, height, |ui| paragraph(ui, text, size, colour));
}

/// A named row of options. Returns whether the choice changed.
pub fn option_row<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: impl ToMessage,
    choice: &mut T,
    options: impl IntoIterator<Item = (T, impl ToMessage)>,
) -> bool {
    named_row(ui, name, |ui| chips(ui, choice, options))
}

/// A name, and then what `add` makes.
pub fn named_row<R>(ui: &mut Ui, name: impl ToMessage, add: impl FnOnce(&mut Ui) -> R) -> R {
    row(ui, 30.0, |ui| {
        label(ui, name, 78.0);
        // A row of their own, so that they wrap beside the name and not under it, unless that leaves too little.
        if ui.available_size_before_wrap().x < 0.6 * ui.max_rect().width() {
            ui.end_row();
        }
        let (size, layout) = (vec2(ui.available_size_before_wrap().x, 30.0), *ui.layout());
        ui.allocate_ui_with_layout(size, layout, add).inner
    })
}

/// Fills the rest of a row from its right end, so `add` goes in reverse order. It takes a line of its own if it must.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    // Its width in the last frame says whether it fits. One that had to wrap wants a whole line.
    let (id, whole) = (ui.unique_id().with("from right"), ui.max_rect().width());
    let (wanted, left) = (ui.data(|data| data.get_temp(id)).unwrap_or(0.0f32), ui.available_size_before_wrap());
    if left.x + 0.5 < wanted.min(whole) || left.x < 20.0 {
        ui.end_row();
    }
    // It is laid out in the whole line, so that nothing in it is squeezed and its width is the one that it wants.
    let line = ui.available_rect_before_wrap().with_min_x(ui.max_rect().left());
    let layout = Layout::right_to_left(Align::Center).with_main_wrap(true);
    let child = &mut ui.new_child(UiBuilder::new().max_rect(line).layout(layout));
    let top = child.cursor().top();
    let result = add(child);
    let (taken, has_wrapped) = (child.min_rect(), child.cursor().top() > top + 1.0);
    ui.data_mut(|data| data.insert_temp(id, if has_wrapped { whole } else { taken.width() }));
    ui.advance_cursor_after_rect(taken);
    result
}

/// A list of about this height that scrolls by itself. In a narrow window the page round it scrolls instead.
pub fn scrolling<R>(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    if is_narrow(ui) && ui.data(|data| data.get_temp(in_page())) == Some(true) {
        return ui.scope(add).inner;
    }
    let height = height.max(120.0);
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height);
    let shown = area.show(ui, |ui| {
        ui.set_width(ui.available_width() - 8.0);
        keep_focus_in_view(ui, add)
    });
    describe_scrolling(ui, &shown);
    shown.inner
}

/// Widgets on a rounded ground of the full width, and at least this height.
pub fn card<R>(ui: &mut Ui, fill: Color32, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = Frame::new().fill(fill).corner_radius(12).inner_margin(vec2(12.0, 6.0)).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), (height - 12.0).max(0.0)));
        add(ui)
    });
    shown.inner
}

/// An entry of a list, with two texts on the left and what `add` makes on the right, or below if there is no room.
pub fn entry<R>(ui: &mut Ui, [title, detail]: [(Message, Color32); 2], add: impl FnOnce(&mut Ui) -> R) -> R {
    card(ui, theme::mix(theme::PANEL, theme::WELL, 0.55), 0.0, |ui| {
        let (id, whole) = (ui.unique_id().with("buttons"), ui.available_width());
        let beside = whole - 10.0 - ui.data(|data| data.get_temp(id)).unwrap_or(0.0f32);
        let width = if beside < 0.4 * whole || is_narrow(ui) { whole } else { beside };
        row(ui, 39.0, |ui| {
            ui.allocate_ui_with_layout(vec2(width, 39.0), Layout::top_down(Align::Min), |ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.y = 0.0;
                heading(ui, title.0, Large, title.1);
                paragraph(ui, detail.0, Small, detail.1);
            });
            from_right(ui, |ui| {
                let result = add(ui);
                ui.data_mut(|data| data.insert_temp(id, ui.min_rect().width()));
                result
            })
        })
    })
}

/// Room of the full width for a picture with words in it, which is this high at the usual text size.
pub fn strip(ui: &mut Ui, height: f32) -> Rect {
    ui.allocate_exact_size(vec2(ui.available_width(), (height * text_scale(ui.ctx())).round()), Sense::hover()).0
}

/// Gives the bar of a part that scrolls its label.
pub(super) fn describe_scrolling<R>(ui: &Ui, area: &ScrollAreaOutput<R>) {
    if area.content_size.y > area.inner_rect.height() {
        ui.ctx()
            .accesskit_node_builder(area.id.with(1usize), |node| node.set_label(msg!("widgets-scroll").to_string()));
    }
    probe::note_scrolling(ui, area);
}

/// The width for buttons that share a row evenly, or else, if one needs more, take a whole line each.
pub fn even_width(ui: &Ui, per_line: usize, texts: &[Message]) -> f32 {
    let part = share(ui, per_line);
    let fits = |text: &Message| text_width(ui.painter(), text, bold(Body)) + 15.0 <= part;
    if texts.iter().all(fits) { part } else { share(ui, 1) }
}
