//! The table of a chain's links, and the buttons that step through it.

use bevy_egui::egui::{Align, Align2, Color32, CursorIcon, FontId, Rect, ScrollArea, Sense, Ui, UiBuilder, pos2, vec2};

use super::Lab;
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{Button, from_right, heading, row, write};
use crate::pairs::Link;
use crate::pairs::play::BASE_POINTS;
use crate::text::{counted, thousands};

const ROW: f32 = 21.0;
/// Each column's heading, and its right edge as a share of the width.
const COLUMNS: [(&str, f32); 5] =
    [("Link", 0.09), ("Cells", 0.22), ("Link + colour + group", 0.6), ("Points", 0.78), ("Total", 0.97)];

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

    let (table, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    ui.painter().rect_filled(table, 10, theme::WELL);
    if links.is_empty() {
        let text = "Paint four of a colour together, or paste a share link.";
        write(ui.painter(), table.center(), Align2::CENTER_CENTER, text, regular(14.0), theme::DIM);
        return;
    }
    let heading = table.shrink(4.0).with_max_y(table.top() + 4.0 + ROW);
    write_row(ui, heading, COLUMNS.map(|(name, _)| name.to_owned()), bold(12.5), theme::DIM);
    let help = "A link scores 10 × its cells × the sum of its three bonuses, which counts as 1 at least. Click one to go there.";
    ui.interact(heading, ui.id().with("heading"), Sense::hover()).on_hover_text(help);
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(table.shrink(4.0).with_min_y(heading.bottom())));
    ui.spacing_mut().item_spacing.y = 0.0;
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| show_rows(ui, lab, &links));
}

fn show_rows(ui: &mut Ui, lab: &mut Lab, links: &[Link]) {
    let (fired, mut sum) = (lab.fired().links, 0);
    let has_advanced =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default::<u32>(ui.id()), fired)) != fired;
    for link in links {
        sum += link.score();
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::CLICK);
        if link.number == fired || response.hovered() {
            ui.painter().rect_filled(
                rect,
                6,
                mix(theme::WELL, theme::ACCENT, if link.number == fired { 0.18 } else { 0.1 }),
            );
        }
        if link.number == fired.max(1) && has_advanced {
            response.scroll_to_me(Some(Align::Center));
        }
        let bonuses = format!("{} + {} + {}", link.link_bonus, link.colour_bonus, link.group_bonus);
        let texts = [
            link.number.to_string(),
            link.coloured.len().to_string(),
            bonuses,
            thousands(link.score().into()),
            thousands(sum.into()),
        ];
        write_row(ui, rect, texts, regular(13.5), if link.number <= fired { theme::TEXT } else { theme::DIM });
        if response.on_hover_cursor(CursorIcon::PointingHand).clicked() {
            lab.jump_to(link.number);
        }
    }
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
