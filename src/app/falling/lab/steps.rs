//! The table of a cascade's steps, and the buttons that go through it.

use bevy_egui::egui::{Align, Align2, Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use super::{Cascade, Lab};
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{Button, is_narrow, write};

const ROW: f32 = 21.0;

pub struct Table {
    /// Each column's heading, and its right edge as a share of the width.
    pub columns: [(&'static str, f32); 5],
    pub help: &'static str,
    /// What it says when it has no rows.
    pub invitation: &'static str,
}

impl Table {
    pub fn show<R: Cascade>(&self, ui: &mut Ui, lab: &mut Lab<R>, rows: Vec<[String; 5]>, height: f32) {
        let height = if is_narrow(ui) { ROW * (rows.len() + 1).max(2) as f32 + 12.0 } else { height };
        let (table, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
        ui.painter().rect_filled(table, 10, theme::WELL);
        if rows.is_empty() {
            write(ui.painter(), table.center(), Align2::CENTER_CENTER, self.invitation, regular(13.0), theme::DIM);
            return;
        }
        let heading = table.shrink(4.0).with_max_y(table.top() + 4.0 + ROW);
        self.write_row(ui, heading, self.columns.map(|(name, _)| name.to_owned()), bold(12.5), theme::DIM);
        ui.interact(heading, ui.id().with("heading"), Sense::hover()).on_hover_text(self.help);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(table.shrink(4.0).with_min_y(heading.bottom())));
        ui.spacing_mut().item_spacing.y = 0.0;
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.show_rows(ui, lab, rows));
    }

    fn show_rows<R: Cascade>(&self, ui: &mut Ui, lab: &mut Lab<R>, rows: Vec<[String; 5]>) {
        let fired = lab.steps();
        let has_advanced =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<u32>(ui.id()), fired)) != fired;
        for (number, texts) in (1..).zip(rows) {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
            if number == fired || response.hovered() {
                let glow = if number == fired { 0.18 } else { 0.1 };
                ui.painter().rect_filled(rect, 6, mix(theme::WELL, theme::ACCENT, glow));
            }
            if number == fired.max(1) && has_advanced {
                response.scroll_to_me(Some(Align::Center));
            }
            self.write_row(ui, rect, texts, regular(13.5), if number <= fired { theme::TEXT } else { theme::DIM });
            if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
                lab.jump_to(number);
            }
        }
    }

    fn write_row(&self, ui: &Ui, rect: Rect, texts: [String; 5], font: FontId, colour: Color32) {
        for (text, (_, edge)) in texts.iter().zip(self.columns) {
            let end = pos2(rect.left() + edge * rect.width(), rect.center().y);
            write(ui.painter(), end, Align2::RIGHT_CENTER, text, font.clone(), colour);
        }
    }
}

/// `step` is what the game calls one.
pub fn step_buttons<R: Cascade>(ui: &mut Ui, lab: &mut Lab<R>, step: &str) {
    let (can_fire, fired) = (lab.can_fire(), lab.steps());
    if Button::new(if lab.is_firing_all() { "Stop" } else { "Fire" }).width(74.0).primary().enabled(can_fire).show(ui) {
        lab.fire_or_stop();
    }
    if Button::new(&format!("Next {step}")).enabled(can_fire).show(ui) {
        lab.next_step();
    }
    if Button::new("Back").enabled(fired > 0).help(&format!("Go back one {step}")).show(ui) {
        lab.jump_to(fired - 1);
    }
    if Button::new("Rewind").enabled(lab.shown() != *lab.setup()).help("Go back to before anything cleared").show(ui) {
        lab.rewind();
    }
}
