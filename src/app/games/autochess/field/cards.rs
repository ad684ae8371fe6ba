//! A unit or an item in words and figures, for a panel or a tooltip.

use bevy_egui::egui::{Frame, Margin, Pos2, Ui, vec2};

use super::tables::figures;
use super::{draw_item, draw_piece, on_panel};
use crate::app::art::Art;
use crate::app::base::theme::{self, Body, Large, Small};
use crate::app::games::autochess::board::capitalised;
use crate::app::games::autochess::portrait::cost_colour;
use crate::app::widgets::{heading, paragraph};
use crate::autochess::fight::stats;
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, ToMessage, fixed, msg};

/// With its team and place, its figures include what the team's traits give it.
pub fn unit(ui: &mut Ui, art: &Art, set: &Set, piece: Piece, standing: Option<(&Lineup, u8)>) {
    let (kind, mut alone) = (set.kind(piece.kind), Lineup::default());
    let place = alone.add(set, piece).unwrap_or_default();
    let (lineup, place) = standing.unwrap_or((&alone, place));
    let Some(stats) = stats(set, lineup, place) else { return };
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 3.0);
    let traits = if kind.cost == 0 {
        msg!("autochess-creep")
    } else {
        let traits = Message::list(Separator::Comma, kind.traits.iter().map(|name| set.title_of(name)));
        msg!("autochess-traits-gold", traits, gold = piece.gold(set))
    };
    let picture = beside_picture(ui, 60.0, |ui| {
        heading(ui, piece.title(set), Large, cost_colour(kind.cost.max(1)));
        paragraph(ui, traits, Small, theme::TEXT);
        paragraph(ui, kind.role.describe(), Small, theme::DIM);
    });
    draw_piece(&mut on_panel(ui.painter(), art), set, piece, picture, 60.0, 1.0);
    let values = [
        (msg!("autochess-health"), stats.health.to_message()),
        (msg!("autochess-attack-heading"), stats.attack.to_message()),
        (msg!("autochess-attack-speed"), fixed(stats.speed as f32 / 100.0, 2)),
        (msg!("autochess-range"), kind.range.to_message()),
        (msg!("autochess-armour"), stats.armour.to_message()),
        (msg!("autochess-resist"), stats.resist.to_message()),
    ];
    figures(ui, &values.map(|(name, value)| (name, value, theme::TEXT)));
    heading(
        ui,
        msg!("autochess-name-mana", name = set.title_of(&kind.ability.name), mana = kind.mana),
        Body,
        theme::WARNING,
    );
    paragraph(ui, kind.ability.describe(piece.stars), Body, theme::TEXT);
    if piece.items().next().is_some() {
        let names = piece.items().map(|item| set.item_title(item));
        heading(ui, Message::list(Separator::Comma, names), Body, theme::ACCENT);
    }
    if stats.bonus != Default::default() {
        paragraph(ui, msg!("autochess-items-traits", description = stats.bonus.describe()), Small, theme::DIM);
    }
    ui.spacing_mut().item_spacing.y = gap;
}

/// Lines of text right of a picture of this size. Gives where its centre goes.
fn beside_picture(ui: &mut Ui, size: f32, add: impl FnOnce(&mut Ui)) -> Pos2 {
    let margin = Margin { left: size as i8 + 8, ..Margin::ZERO };
    let shown = Frame::new().inner_margin(margin).show(ui, |ui| {
        ui.set_min_height(size);
        ui.spacing_mut().item_spacing.y = 0.0;
        add(ui);
    });
    shown.response.rect.min + vec2(size, size) / 2.0
}

fn effect(set: &Set, item: u8) -> Message {
    let item = set.item(item);
    let emblem = item.emblem.as_ref().map(|name| msg!("autochess-counts-as-name", name = set.title_of(name)));
    capitalised(Message::list(Separator::Comma, [emblem, Some(item.gives.describe())]))
}

/// A component also lists what it makes.
pub fn item(ui: &mut Ui, art: &Art, set: &Set, item: u8) {
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 3.0);
    heading(ui, set.item_title(item), Large, theme::ACCENT);
    paragraph(ui, effect(set, item), Body, theme::TEXT);
    for (other, made) in set.components().filter_map(|other| Some((other, set.combined(item, other)?))) {
        let picture = beside_picture(ui, 28.0, |ui| {
            heading(
                ui,
                msg!("autochess-with-other", other = set.item_title(other), made = set.item_title(made)),
                Small,
                theme::TEXT,
            );
            paragraph(ui, effect(set, made), Small, theme::DIM);
        });
        draw_item(&mut on_panel(ui.painter(), art), set, made, picture, 28.0);
    }
    ui.spacing_mut().item_spacing.y = gap;
}
