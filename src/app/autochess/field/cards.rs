//! A unit or an item in words and figures, for a panel or a tooltip.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::{draw_item, draw_piece, on_panel};
use crate::app::art::Art;
use crate::app::autochess::board::capitalised;
use crate::app::autochess::portrait::cost_colour;
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{heading, paragraph, write, write_within};
use crate::autochess::fight::stats;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;

/// With its team and place, its figures include what the team's traits give it.
pub fn unit(ui: &mut Ui, art: &Art, set: &Set, piece: Piece, standing: Option<(&Lineup, u8)>) {
    let (kind, mut alone) = (set.kind(piece.kind), Lineup::default());
    let place = alone.add(set, piece).unwrap_or_default();
    let (lineup, place) = standing.unwrap_or((&alone, place));
    let Some(stats) = stats(set, lineup, place) else { return };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 3.0);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().min(380.0), 104.0), Sense::hover());
    let (painter, text) = (ui.painter(), rect.min + vec2(68.0, 11.0));
    draw_piece(&mut on_panel(painter, art), set, piece, rect.min + vec2(29.0, 30.0), 60.0, 1.0);
    write(painter, text, Align2::LEFT_CENTER, &piece.title(set), bold(17.0), cost_colour(kind.cost.max(1)));
    let traits = if kind.cost == 0 {
        "Creep".to_owned()
    } else {
        format!("{} · {} gold", kind.traits.join(", "), piece.gold(set))
    };
    for (line, words, ink) in [(20.0, traits.as_str(), theme::TEXT), (38.0, kind.role.describe(), theme::DIM)] {
        write_within(
            painter,
            text + vec2(0.0, line),
            Align2::LEFT_CENTER,
            words,
            (regular(13.0), ink),
            rect.width() - 68.0,
        );
    }
    let figures = [
        ("Health", stats.health.to_string()),
        ("Attack", stats.attack.to_string()),
        ("Speed", format!("{:.2}", stats.speed as f32 / 100.0)),
        ("Range", kind.range.to_string()),
        ("Armour", stats.armour.to_string()),
        ("Resist", stats.resist.to_string()),
    ];
    for (column, (name, value)) in (0u8..).zip(figures) {
        let at = rect.min + vec2(rect.width() * (f32::from(column) + 0.5) / 6.0, 73.0);
        write(painter, at, Align2::CENTER_CENTER, name, regular(11.5), theme::DIM);
        write(painter, at + vec2(0.0, 17.0), Align2::CENTER_CENTER, &value, bold(14.5), theme::TEXT);
    }
    heading(ui, &format!("{} · {} mana", kind.ability.name, kind.mana), 13.5, theme::WARNING);
    paragraph(ui, kind.ability.describe(piece.stars), 13.5, theme::TEXT);
    if piece.items().next().is_some() {
        let names: Vec<&str> = piece.items().map(|item| set.item(item).name.as_str()).collect();
        heading(ui, &names.join(", "), 13.5, theme::ACCENT);
    }
    if stats.boon != Default::default() {
        paragraph(ui, format!("By items and traits: {}.", stats.boon.describe()), 13.0, theme::DIM);
    }
    ui.spacing_mut().item_spacing.y = gap;
}

fn effect(set: &Set, item: u8) -> String {
    let item = set.item(item);
    let emblem = item.emblem.as_ref().map(|name| format!("counts as {name}, ")).unwrap_or_default();
    capitalised(&format!("{emblem}{}", item.gives.describe()))
}

/// A component also lists what it makes.
pub fn item(ui: &mut Ui, art: &Art, set: &Set, item: u8) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 3.0);
    heading(ui, &set.item(item).name, 16.0, theme::ACCENT);
    paragraph(ui, effect(set, item), 13.5, theme::TEXT);
    for (other, made) in set.components().filter_map(|other| Some((other, set.combined(item, other)?))) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().min(380.0), 33.0), Sense::hover());
        draw_item(&mut on_panel(ui.painter(), art), set, made, rect.left_center() + vec2(14.0, 0.0), 28.0);
        let title = format!("With {}: {}", set.item(other).name, set.item(made).name);
        for (y, words, look) in
            [(8.0, title, (bold(12.5), theme::TEXT)), (24.0, effect(set, made), (regular(11.5), theme::DIM))]
        {
            write_within(
                ui.painter(),
                rect.min + vec2(35.0, y),
                Align2::LEFT_CENTER,
                &words,
                look,
                rect.width() - 35.0,
            );
        }
    }
    ui.spacing_mut().item_spacing.y = gap;
}
