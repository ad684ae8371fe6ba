//! A team with gaps, the units on offer, and what each trait gives.

use bevy_egui::egui::{Align2, Painter, Rect, Stroke, StrokeKind, Ui, vec2};

use crate::app::art::{Art, Tile};
use crate::app::autochess::field::{cell, column};
use crate::app::autochess::portrait::{self, cost_colour};
use crate::app::coach::Mark;
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{focus_by_default, write, write_within};
use crate::coach::{Draft, Play};

const ACROSS: usize = 5;

/// Gives the unit that was pressed.
pub fn show(ui: &Ui, art: &Art, draft: &Draft, marks: &[Mark], is_open: bool) -> Option<Play> {
    // A phone's room is the unit of size.
    let scale = (ui.max_rect().size() / vec2(418.0, 392.0)).min_elem().min(1.5);
    let (painter, roster, room) =
        (ui.painter(), Draft::roster(), Rect::from_center_size(ui.max_rect().center(), scale * vec2(418.0, 392.0)));
    let band = |top: f32, height: f32| {
        Rect::from_min_size(room.min + vec2(0.0, scale * top), vec2(room.width(), scale * height))
    };
    let worth = draft.worth();
    let sum = format!("Base {} + {}% = power {:.1}", worth.base, worth.bonus_percent, worth.power());
    write(painter, band(0.0, 22.0).center(), Align2::CENTER_CENTER, &sum, bold((15.0 * scale).round()), theme::TEXT);

    let (slots, team) = (draft.team.len() + usize::from(draft.picks), Vec::from_iter(draft.team.iter()));
    let line = Rect::from_center_size(band(24.0, 66.0).center(), scale * vec2(52.0 * slots as f32, 66.0));
    for slot in 0..slots {
        let rect = column(line, slot, slots);
        let centre = rect.center() - vec2(0.0, 8.0 * scale);
        let Some(&unit) = team.get(slot) else {
            art.paint(painter, Tile::HexagonEdge, centre, 48.0 * scale, theme::BUTTON_LIT);
            continue;
        };
        portrait::paint(painter, art, (roster, unit), centre, 50.0 * scale, 1.0);
        let at = rect.center_bottom() - vec2(0.0, 8.0 * scale);
        write(
            painter,
            at,
            Align2::CENTER_CENTER,
            &roster.units()[unit].name,
            regular((10.5 * scale).round()),
            theme::TEXT,
        );
        portrait::describe(ui.interact(rect, ui.id().with(slot), bevy_egui::egui::Sense::hover()), roster, unit, "");
    }
    write_traits(painter, band(96.0, 92.0), draft, scale);

    let mut picked = None;
    for (place, unit) in draft.offered.iter().enumerate() {
        let in_row = (draft.offered.len() - place / ACROSS * ACROSS).min(ACROSS);
        let row = band(194.0 + 99.0 * (place / ACROSS) as f32, 99.0)
            .shrink2(vec2(room.width() * (ACROSS - in_row) as f32 / (2 * ACROSS) as f32, 0.0));
        let (rect, each) = (column(row, place % ACROSS, in_row), &roster.units()[unit]);
        let response = is_open.then(|| cell(ui, place, rect, &each.name));
        let (colour, is_lit) = (cost_colour(each.cost), response.as_ref().is_some_and(|response| response.hovered()));
        let mark = marks.iter().find(|mark| mark.play == Play::Pick(unit)).map(|mark| Stroke::new(3.0, mark.colour));
        let (fill, edge) = (
            mix(theme::PANEL, colour, if is_lit { 0.24 } else { 0.06 }),
            Stroke::new(1.5, mix(theme::WELL, colour, 0.6)),
        );
        painter.rect(rect.shrink(3.0), 12, fill, mark.unwrap_or(edge), StrokeKind::Inside);
        portrait::paint(painter, art, (roster, unit), rect.min + scale * vec2(30.0, 28.0), 42.0 * scale, 1.0);
        art.paint(painter, Tile::Coin, rect.right_top() + scale * vec2(-14.0, 17.0), 10.0 * scale, theme::TEXT);
        write(
            painter,
            rect.right_top() + scale * vec2(-21.0, 17.0),
            Align2::RIGHT_CENTER,
            &each.cost.to_string(),
            bold((12.0 * scale).round()),
            theme::WARNING,
        );
        let lines = [(&each.name, bold((12.0 * scale).round()), theme::TEXT)].into_iter();
        for (line, (text, font, ink)) in
            (0u8..).zip(lines.chain(each.traits.iter().map(|name| (name, regular((10.5 * scale).round()), theme::DIM))))
        {
            write(
                painter,
                rect.min + scale * vec2(11.0, 58.0 + 13.5 * f32::from(line)),
                Align2::LEFT_CENTER,
                text,
                font,
                ink,
            );
        }
        response.iter().for_each(focus_by_default);
        picked = response.filter(|response| response.clicked()).map(|_| Play::Pick(unit)).or(picked);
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
        let tiers: Vec<String> =
            each.thresholds.iter().zip(&each.bonus_percent).map(|(at, bonus)| format!("{at}: {bonus}%")).collect();
        let at = column(rect, line % 2, 2).min + scale * vec2(10.0, 13.0 + 16.5 * (line / 2) as f32);
        let (size, ink) = ((11.0 * scale).round(), if is_active { theme::ACCENT } else { theme::TEXT });
        write(
            painter,
            at,
            Align2::LEFT_CENTER,
            &format!("{count} {}", each.name),
            bold(size),
            if count > 0 { ink } else { theme::DIM },
        );
        write_within(
            painter,
            at + vec2(70.0 * scale, 0.0),
            Align2::LEFT_CENTER,
            &tiers.join("  "),
            (regular(size), theme::DIM),
            128.0 * scale,
        );
    }
}
