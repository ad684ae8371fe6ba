//! The table of a chain's links, and the buttons that step through it.

use bevy_egui::egui::{Align2, Color32, CursorIcon, FontId, Rect, Sense, Ui, pos2, vec2};

use super::Lab;
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{Button, from_right, heading, row, write};
use crate::pairs::play::BASE_POINTS;
use crate::text::{counted, thousands};

const ROW: f32 = 21.0;
/// Each column's heading, and its right edge as a share of the width.
const COLUMNS: [(&str, f32); 5] =
    [("Link", 0.09), ("Cells", 0.22), ("Link + colour + group", 0.6), ("Points", 0.78), ("Total", 0.98)];

pub fn show(ui: &mut Ui, lab: &mut Lab, height: f32) {
    let (links, _) = lab.chain();
    let total: u32 = links.iter().map(|link| link.score()).sum();
    row(ui, 26.0, |ui| {
        if links.is_empty() {
            heading(ui, "Nothing clears yet", 17.0, theme::DIM);
        } else {
            heading(
                ui,
                &format!("{} for {}", counted(links.len() as u64, "link"), counted(total.into(), "point")),
                17.0,
                theme::ACCENT,
            );
            from_right(ui, |ui| {
                heading(ui, &format!("sends {} nuisance", thousands((total / BASE_POINTS).into())), 13.5, theme::DIM)
            });
        }
    });
    show_buttons(ui, lab);

    let (table, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
    ui.painter().rect_filled(table, 10, theme::WELL);
    if links.is_empty() {
        let text = "Paint four of a colour together, or paste a share link.";
        write(ui.painter(), table.center(), Align2::CENTER_CENTER, text, regular(14.0), theme::DIM);
        return;
    }
    let line = |place: usize| {
        Rect::from_min_size(table.min + vec2(4.0, 4.0 + place as f32 * ROW), vec2(table.width() - 8.0, ROW))
    };
    write_row(ui, line(0), COLUMNS.map(|(name, _)| name.to_owned()), bold(12.5), theme::DIM);
    // The rows follow the chain, with the link last fired near the middle.
    let (room, fired) = (((height - 8.0) / ROW) as usize - 1, lab.fired().links as usize);
    let first = fired.saturating_sub(room / 2 + 1).min(links.len().saturating_sub(room));
    let mut sum = 0;
    for (index, link) in links.iter().enumerate() {
        sum += link.score();
        if !(first..first + room).contains(&index) {
            continue;
        }
        let rect = line(index - first + 1);
        let is_hovered = response.hover_pos().is_some_and(|pointer| rect.contains(pointer));
        if index + 1 == fired || is_hovered {
            ui.painter().rect_filled(rect, 6, mix(theme::WELL, theme::ACCENT, if is_hovered { 0.1 } else { 0.18 }));
        }
        let bonuses = format!("{} + {} + {}", link.link_bonus, link.colour_bonus, link.group_bonus);
        let texts = [
            link.number.to_string(),
            link.coloured.len().to_string(),
            bonuses,
            thousands(link.score().into()),
            thousands(sum.into()),
        ];
        write_row(ui, rect, texts, regular(13.5), if index < fired { theme::TEXT } else { theme::DIM });
        if is_hovered && response.clicked() {
            lab.jump_to(link.number);
        }
    }
    let help = "A link scores 10 × its cells × the sum of its three bonuses, which counts as 1 at least. Click one to go there.";
    response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(help);
}

fn write_row(ui: &Ui, rect: Rect, texts: [String; 5], font: FontId, colour: Color32) {
    for (text, (_, edge)) in texts.iter().zip(COLUMNS) {
        write(
            ui.painter(),
            pos2(rect.left() + edge * rect.width(), rect.center().y),
            Align2::RIGHT_CENTER,
            text,
            font.clone(),
            colour,
        );
    }
}

fn show_buttons(ui: &mut Ui, lab: &mut Lab) {
    let (can_fire, fired) = (lab.can_fire(), lab.fired().links);
    row(ui, 32.0, |ui| {
        if Button::new(if lab.is_firing_all() { "Stop" } else { "Fire" })
            .width(74.0)
            .primary()
            .enabled(can_fire)
            .show(ui)
        {
            lab.fire_or_stop();
        }
        if Button::new("Next link").enabled(can_fire).show(ui) {
            lab.next_link();
        }
        if Button::new("Back").enabled(fired > 0).help("Go back one link").show(ui) {
            lab.jump_to(fired - 1);
        }
        if Button::new("Rewind").enabled(lab.grid() != &lab.setup().grid).help("Go back to before the chain").show(ui) {
            lab.rewind();
        }
        if let Some(placement) = lab.setup().placed.first().copied()
            && from_right(ui, |ui| {
                Button::new("Author’s move").help("Place the next pair where the link’s author did").show(ui)
            })
        {
            lab.play(vec![placement]);
        }
    });
}
