//! A team with gaps, the units on offer, and what each trait gives.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Large, Small, bold, mix, regular};
use crate::app::games::autochess::field::{cell, column};
use crate::app::games::autochess::portrait::{self, cost_colour};
use crate::app::screens::coach::Mark;
use crate::app::widgets::{focus_by_default, mark, write_at};
use crate::autochess::coach::{Draft, Move};
use crate::locale::{Message, Separator, msg};

const ACROSS: usize = 5;
/// The least height of a line that a phone can show legibly.
const LINE: f32 = 13.5;

/// Gives the unit that was pressed.
pub fn show(ui: &Ui, art: &Art, draft: &Draft, marks: &[Mark<Move>], is_open: bool) -> Option<Move> {
    // A phone's room is the unit of size.
    let scale = (ui.max_rect().size() / vec2(418.0, 392.0)).min_elem().min(1.5);
    let size = vec2(ui.max_rect().width().min(450.0 * scale.max(1.0)), 392.0 * scale);
    let (painter, roster, room) = (ui.painter(), Draft::roster(), Rect::from_center_size(ui.max_rect().center(), size));
    let band = |top: f32, height: f32| {
        Rect::from_min_size(room.min + vec2(0.0, scale * top), vec2(room.width(), scale * height))
    };
    let worth = draft.worth();
    let sum = msg!(
        "autochess-base-bonus-percent",
        base = worth.base,
        bonus_percent = worth.bonus_percent,
        power = worth.power()
    );
    write_at(
        painter,
        band(0.0, 22.0).center(),
        Align2::CENTER_CENTER,
        vec2(room.width(), 22.0 * scale),
        &sum,
        bold(Large),
        theme::TEXT,
    );

    let (slots, team) = (draft.team.len() + usize::from(draft.picks), Vec::from_iter(draft.team.iter()));
    let line = Rect::from_center_size(
        band(24.0, 66.0).center(),
        vec2(room.width().min(64.0 * scale.max(1.0) * slots as f32), 66.0 * scale),
    );
    for slot in 0..slots {
        let rect = column(line, slot, slots);
        let centre = rect.center() - vec2(0.0, 8.0 * scale);
        let Some(&unit) = team.get(slot) else {
            art.paint(painter, Tile::HexagonEdge, centre, 48.0 * scale, theme::BUTTON_LIT);
            continue;
        };
        portrait::paint(painter, art, (roster, unit), centre, 50.0 * scale, 1.0);
        let at = rect.center_bottom() - vec2(0.0, 8.0 * scale);
        write_at(
            painter,
            at,
            Align2::CENTER_CENTER,
            vec2(rect.width() - 2.0, LINE * scale.max(1.0)),
            roster.unit_title(unit),
            regular(Small),
            theme::TEXT,
        );
        portrait::describe(ui.interact(rect, ui.id().with(slot), bevy_egui::egui::Sense::hover()), roster, unit, None);
    }
    write_traits(painter, band(96.0, 92.0), draft, scale);

    let mut picked = None;
    for (place, unit) in draft.offered.iter().enumerate() {
        let in_row = (draft.offered.len() - place / ACROSS * ACROSS).min(ACROSS);
        let row = band(194.0 + 99.0 * (place / ACROSS) as f32, 99.0)
            .shrink2(vec2(room.width() * (ACROSS - in_row) as f32 / (2 * ACROSS) as f32, 0.0));
        let (rect, each) = (column(row, place % ACROSS, in_row), &roster.units()[unit]);
        let response = is_open.then(|| cell(ui, &format!("offer/{}", place + 1), rect, [roster.unit_title(unit)]));
        let (colour, is_lit) = (cost_colour(each.cost), response.as_ref().is_some_and(|response| response.hovered()));
        let marked = marks.iter().find(|mark| mark.play == Move::Pick(unit)).map(|mark| Stroke::new(3.0, mark.colour));
        let (fill, edge) = (
            mix(theme::PANEL, colour, if is_lit { 0.24 } else { 0.06 }),
            Stroke::new(1.5, mix(theme::WELL, colour, 0.6)),
        );
        painter.rect(rect.shrink(3.0), 12, fill, marked.unwrap_or(edge), StrokeKind::Inside);
        portrait::paint(painter, art, (roster, unit), rect.min + scale * vec2(30.0, 28.0), 42.0 * scale, 1.0);
        art.paint(painter, Tile::Coin, rect.right_top() + scale * vec2(-14.0, 17.0), 10.0 * scale, theme::TEXT);
        mark(
            painter,
            rect.right_top() + scale * vec2(-21.0, 17.0),
            Align2::RIGHT_CENTER,
            each.cost,
            (12.0 * scale).round(),
            theme::WARNING,
        );
        let lines = [(roster.unit_title(unit), bold(Small), theme::TEXT)].into_iter();
        for (line, (text, font, ink)) in
            (0u8..).zip(lines.chain(each.traits.iter().map(|name| (roster.title_of(name), regular(Small), theme::DIM))))
        {
            write_at(
                painter,
                rect.min + scale * vec2(11.0, 57.0) + vec2(0.0, LINE * scale.max(1.0) * f32::from(line)),
                Align2::LEFT_CENTER,
                vec2(rect.width() - 15.0 * scale, LINE * scale.max(1.0)),
                text,
                font,
                ink,
            );
        }
        response.iter().for_each(focus_by_default);
        picked = response.filter(|response| response.clicked()).map(|_| Move::Pick(unit)).or(picked);
    }
    picked
}

/// Those of the team or the offer that give a bonus, in two columns.
fn write_traits(painter: &Painter, rect: Rect, draft: &Draft, scale: f32) {
    let roster = Draft::roster();
    let own = roster.synergies(draft.team.iter(), &[]);
    let all = roster.synergies((draft.team | draft.offered).iter(), &[]);
    painter.rect_filled(rect, 12, theme::WELL);
    for (line, synergy) in
        all.iter().filter(|synergy| !roster.traits()[synergy.place].thresholds.is_empty()).enumerate()
    {
        let (each, own) = (&roster.traits()[synergy.place], own.iter().find(|own| own.place == synergy.place));
        let (count, is_active) = own.map_or((0, false), |own| (own.count, own.bonus_percent.is_some()));
        let tiers: Vec<Message> = each
            .thresholds
            .iter()
            .zip(&each.bonus_percent)
            .map(|(at, bonus)| msg!("autochess-tier-short", at, bonus))
            .collect();
        let (half, height) = (column(rect, line % 2, 2), LINE.max(15.0 * scale));
        let at = half.min + scale * vec2(7.0, 13.0 + 16.5 * (line / 2) as f32);
        let ink = if is_active { theme::ACCENT } else { theme::TEXT };
        let name = write_at(
            painter,
            at,
            Align2::LEFT_CENTER,
            vec2(0.45 * half.width(), height),
            msg!("autochess-count-of-trait", count, name = roster.trait_title(synergy.place)),
            bold(Small),
            if count > 0 { ink } else { theme::DIM },
        );
        let left = (name.right() + 5.0).max(at.x + 0.31 * half.width());
        write_at(
            painter,
            pos2(left, at.y),
            Align2::LEFT_CENTER,
            vec2(half.right() - left, height),
            Message::list(Separator::Comma, tiers),
            regular(Small),
            theme::DIM,
        );
    }
}
