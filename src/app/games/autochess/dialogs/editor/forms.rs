//! The fields of one unit, and of one trait.

use bevy_egui::egui::Ui;

use super::draft::DraftUnit;
use crate::app::base::theme::{self, Body};
use crate::app::widgets::{Button, caption, label, option_row, paragraph, row, slider, stepper, text_field};
use crate::autochess::{MAX_BONUS, MAX_COST, Trait};
use crate::locale::{Message, ToMessage, msg, percent};

const LABEL: f32 = 78.0;
const MOST_TIERS: usize = 9;

fn text_row(ui: &mut Ui, name: Message, text: &mut String, hint: Message) {
    row(ui, 30.0, |ui| {
        label(ui, name, LABEL);
        text_field(ui, text, hint, 340.0);
    });
}

/// Blank is `None`.
fn optional_row(ui: &mut Ui, name: Message, value: &mut Option<String>, hint: Message) {
    let mut text = value.take().unwrap_or_default();
    text_row(ui, name, &mut text, hint);
    *value = Some(text).filter(|text| !text.trim().is_empty());
}

pub fn show_unit(ui: &mut Ui, DraftUnit { unit, traits: own, .. }: &mut DraftUnit, traits: &[Message]) {
    let numbers = |most: u8| (1..=most).map(|number| (number, number));
    text_row(ui, msg!("autochess-name"), &mut unit.name, msg!("autochess-the-units-name"));
    option_row(ui, msg!("autochess-cost"), &mut unit.cost, numbers(MAX_COST));
    option_row(ui, msg!("autochess-stars"), &mut unit.stars, numbers(3));
    option_row(ui, msg!("autochess-slots"), &mut unit.slots, (0..=2).map(|number| (number, number)));
    optional_row(ui, msg!("autochess-variant-of"), &mut unit.variant_of, msg!("autochess-unit-may-not"));
    caption(ui, msg!("autochess-traits-second-press"));
    ui.scope(|ui| {
        ui.horizontal_wrapped(|ui| {
            for (place, name) in traits.iter().enumerate() {
                let count = own.iter().filter(|other| **other == place).count();
                let text = if count > 1 { msg!("autochess-counted-twice", name) } else { name.to_message() };
                if Button::new(&text).height(28.0).chosen(count > 0).show(ui) {
                    if count < 2 { own.push(place) } else { own.retain(|other| *other != place) }
                }
            }
        });
    });
}

pub fn show_trait(ui: &mut Ui, each: &mut Trait) {
    text_row(ui, msg!("autochess-name"), &mut each.name, msg!("autochess-the-traits-name"));
    optional_row(ui, msg!("autochess-kind"), &mut each.kind, msg!("autochess-such-origin-class"));
    let mut is_exact = !each.max_counts.is_empty();
    if option_row(
        ui,
        msg!("autochess-active"),
        &mut is_exact,
        [(false, msg!("autochess-each-threshold")), (true, msg!("autochess-only-exact-counts"))],
    ) {
        each.max_counts = each.thresholds.iter().filter(|_| is_exact).copied().map(Some).collect();
    }
    ui.scope(|ui| {
        let removed = (0..each.thresholds.len()).filter(|tier| row(ui, 30.0, |ui| show_tier(ui, each, *tier))).last();
        if let Some(tier) = removed {
            each.thresholds.remove(tier);
            each.bonus_percent.remove(tier);
            each.max_counts.drain(tier.min(each.max_counts.len())..(tier + 1).min(each.max_counts.len()));
        }
        row(ui, 30.0, |ui| {
            if Button::new(msg!("autochess-add-a-threshold"))
                .height(28.0)
                .enabled(each.thresholds.len() < MOST_TIERS)
                .show(ui)
            {
                let usual = Trait::new("", vec![each.thresholds.last().unwrap_or(&0).saturating_add(2)]);
                each.max_counts.extend(is_exact.then_some(Some(usual.thresholds[0])));
                each.thresholds.extend(usual.thresholds);
                each.bonus_percent.extend(usual.bonus_percent);
            }
            paragraph(ui, msg!("autochess-only-highest-one"), Body, theme::DIM);
        });
    });
}

/// Returns whether it is to be removed.
fn show_tier(ui: &mut Ui, each: &mut Trait, tier: usize) -> bool {
    label(ui, msg!("autochess-tier-at"), LABEL);
    let before = each.thresholds[tier];
    each.thresholds[tier] =
        stepper(ui, msg!("autochess-threshold"), before.into(), 1..=60, msg!("autochess-units", units = before), 64.0)
            as u8;
    if let Some(Some(most)) = each.max_counts.get_mut(tier) {
        *most = (*most - before).saturating_add(each.thresholds[tier]);
    }
    let bonus = &mut each.bonus_percent[tier];
    let mut coarse = (*bonus).min(200) as i32;
    if slider(ui, msg!("autochess-bonus"), &mut coarse, 0..=200, 1, 200.0, theme::ACCENT) {
        *bonus = coarse as u32;
    }
    *bonus = stepper(
        ui,
        msg!("autochess-bonus"),
        *bonus,
        0..=MAX_BONUS,
        msg!("common-gain", amount = percent(*bonus)),
        62.0,
    );
    Button::new(msg!("common-remove")).height(26.0).snug().show(ui)
}
