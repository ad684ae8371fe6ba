//! The table of a cascade's steps, and the buttons that go through it.

use bevy_egui::egui::{Align, Ui};

use super::{Cascade, Lab};
use crate::app::base::theme::{self, Body, Small, bold, regular, text_scale};
use crate::app::widgets::{Button, Cell, Table, WithHelp, card, is_narrow, paragraph, scrolling};
use crate::locale::{Key, Message, msg};

/// What a game says about its steps.
pub struct Steps {
    pub columns: [Key; 5],
    pub help: Key,
    /// In place of a table with no rows.
    pub invitation: Key,
    pub next: Key,
    pub back: Key,
}

impl Steps {
    pub fn show_table<R: Cascade>(&self, ui: &mut Ui, lab: &mut Lab<R>, rows: Vec<[Message; 5]>, height: f32) {
        card(ui, theme::WELL, 0.0, |ui| {
            scrolling(ui, "steps", (height - 12.0) / text_scale(ui.ctx()).powi(3), |ui| match rows.is_empty() {
                true => _ = paragraph(ui, self.invitation, Body, theme::DIM),
                false => self.show_rows(ui, lab, rows),
            })
        });
    }

    fn show_rows<R: Cascade>(&self, ui: &mut Ui, lab: &mut Lab<R>, rows: Vec<[Message; 5]>) {
        let fired = lab.steps();
        let has_advanced =
            ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<u32>(ui.id()), fired)) != fired;
        let mut cells = vec![self.columns.map(|name| Cell::new(name, bold(Small), theme::DIM)).to_vec()];
        for (number, texts) in (1..).zip(rows) {
            let ink = if number <= fired { theme::TEXT } else { theme::DIM };
            cells.push(texts.map(|text| Cell::new(text, regular(Body), ink)).to_vec());
        }
        let table = Table {
            pressed_from: Some(1),
            lit: (fired > 0).then_some(fired as usize),
            is_spread: true,
            ..Table::default()
        };
        for (number, response) in (0..).zip(table.show(ui, &cells)) {
            if number == fired && has_advanced && !is_narrow(ui) {
                response.scroll_to_me(Some(Align::Center));
            }
            if number == 0 {
                response.help(self.help);
            } else if response.clicked() {
                lab.jump_to(number);
            }
        }
    }

    pub fn show_buttons<R: Cascade>(&self, ui: &mut Ui, lab: &mut Lab<R>) {
        let (can_fire, fired) = (lab.can_fire(), lab.steps());
        if Button::new(if lab.is_firing_all() { msg!("common-stop") } else { msg!("lab-fire") })
            .width(74.0)
            .primary()
            .enabled(can_fire)
            .show(ui)
        {
            lab.fire_or_stop();
        }
        if Button::new(self.next).enabled(can_fire).show(ui) {
            lab.next_step();
        }
        if Button::new(msg!("lab-step-back")).enabled(fired > 0).help(self.back).show(ui) {
            lab.jump_to(fired - 1);
        }
        if Button::new(msg!("lab-rewind"))
            .enabled(lab.shown() != *lab.setup())
            .help(msg!("lab-go-back-before"))
            .show(ui)
        {
            lab.rewind();
        }
    }
}
