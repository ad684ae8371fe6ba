//! Rows and lists. In an upright window rows wrap, and whole panels scroll.

use bevy_egui::egui::{self, Align2, Color32, Id, Sense, Ui, UiBuilder, vec2};

use super::{chips, label, paragraph, write_within};
use crate::app::theme::{self, bold, regular};
use crate::app::viewport;

pub fn is_narrow(ui: &Ui) -> bool {
    viewport::is_tall(ui.ctx().content_rect().size())
}

/// In a narrow window, scrolls all that `add` makes within the height that is left less `foot`. Lists in it do not scroll again.
pub fn page<R>(ui: &mut Ui, name: &str, foot: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    if !is_narrow(ui) {
        return add(ui);
    }
    let (rect, _) = ui.allocate_exact_size(ui.available_size() - vec2(0.0, foot), egui::Sense::hover());
    // The scroll bar goes in the panel's margin, clear of the contents.
    let child = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect.with_max_x(rect.right() + 10.0)));
    ui.data_mut(|data| data.insert_temp(in_page(), true));
    let shown = egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(child, |ui| {
        ui.set_width(rect.width());
        add(ui)
    });
    ui.data_mut(|data| data.insert_temp(in_page(), false));
    shown.inner
}

fn in_page() -> Id {
    Id::new("in a page that scrolls")
}

/// A row of fixed height, with its widgets centred vertically.
pub fn row<R>(ui: &mut Ui, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(is_narrow(ui));
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
        ui.set_min_height(height);
        add(ui)
    })
    .inner
}

/// A few lines of text in a space of fixed height, so that nothing under them jumps.
pub fn note(ui: &mut Ui, height: f32, text: &str, size: f32, colour: Color32) {
    let height = if is_narrow(ui) { 1.4 * height } else { height };
    ui.allocate_ui_with_layout(
        vec2(ui.available_width(), height),
        egui::Layout::left_to_right(egui::Align::Center),
        |ui| {
            ui.set_min_height(height);
            paragraph(ui, text, size, colour);
        },
    );
}

/// A named row of options. Returns whether the choice changed.
pub fn option_row<T: PartialEq + Copy>(
    ui: &mut Ui,
    name: &str,
    choice: &mut T,
    options: impl IntoIterator<Item = (T, impl AsRef<str>)>,
) -> bool {
    row(ui, 30.0, |ui| {
        label(ui, name, 78.0);
        // A row of their own, so that they wrap beside the name and not under it.
        let (size, layout) = (vec2(ui.available_size_before_wrap().x, 30.0), *ui.layout());
        ui.allocate_ui_with_layout(size, layout, |ui| chips(ui, choice, options)).inner
    })
}

/// Fills the rest of a row from its right end, so `add` goes in reverse order.
pub fn from_right<R>(ui: &mut Ui, add: impl FnOnce(&mut Ui) -> R) -> R {
    // Its width in the last frame says whether it needs a line of its own.
    let id = ui.unique_id().with("from right");
    let wanted = ui.data(|data| data.get_temp(id)).unwrap_or(0.0);
    if is_narrow(ui) && ui.available_size_before_wrap().x < wanted {
        ui.end_row();
    }
    let shown = ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), add);
    ui.data_mut(|data| data.insert_temp(id, shown.response.rect.width()));
    shown.inner
}

/// A list of fixed height that scrolls, and keeps the focused widget in view.
pub fn scrolling<R>(ui: &mut Ui, name: &str, height: f32, add: impl FnOnce(&mut Ui) -> R) -> R {
    if ui.data(|data| data.get_temp(in_page())) == Some(true) {
        return ui.scope(add).inner;
    }
    let area =
        egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).max_height(height).min_scrolled_height(height);
    let shown = area.show(ui, |ui| {
        ui.set_width(ui.available_width() - 8.0);
        let result = add(ui);
        let focus = ui.memory(|memory| memory.focused());
        let has_moved = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(ui.id()), focus)) != focus;
        let focused = focus.filter(|_| has_moved).and_then(|id| ui.ctx().read_response(id));
        if let Some(response) = focused.filter(|response| ui.min_rect().contains(response.rect.center())) {
            ui.scroll_to_rect(response.rect.expand(4.0), None);
        }
        result
    });
    shown.inner
}

/// An entry of a list, with two lines of text on the left and what `add` makes on the right, or in a narrow window below.
pub fn entry<R>(ui: &mut Ui, [title, detail]: [(&str, Color32); 2], add: impl FnOnce(&mut Ui) -> R) -> R {
    let (rect, _) =
        ui.allocate_exact_size(vec2(ui.available_width(), if is_narrow(ui) { 88.0 } else { 51.0 }), Sense::hover());
    ui.painter().rect_filled(rect, 12, theme::mix(theme::PANEL, theme::WELL, 0.55));
    let strip = rect.with_min_y(rect.bottom() - if is_narrow(ui) { 44.0 } else { 51.0 }).shrink2(vec2(10.0, 0.0));
    let buttons =
        &mut ui.new_child(UiBuilder::new().max_rect(strip).layout(egui::Layout::right_to_left(egui::Align::Center)));
    let result = add(buttons);
    let width = rect.width() - 32.0 - if is_narrow(ui) { 0.0 } else { buttons.min_rect().width() };
    for ((text, ink), y, font) in [(title, 15.5, bold(15.0)), (detail, 36.5, regular(13.0))] {
        write_within(ui.painter(), rect.min + vec2(16.0, y), Align2::LEFT_CENTER, text, (font, ink), width);
    }
    result
}
