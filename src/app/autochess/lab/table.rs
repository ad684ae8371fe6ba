//! The table of win shares, its equilibrium, and the best reply to a lobby.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, vec2};

use super::Lab;
use crate::app::overlay::sentence;
use crate::app::theme::{self, bold, mix, regular};
use crate::app::widgets::{
    Button, caption, focus_ring, from_right, heading, is_narrow, paragraph, row, write, write_within,
};
use crate::autochess::lab::{Counters, GOLD, SIZE};
use crate::autochess::play::SEATS;

pub fn show(ui: &mut Ui, lab: &mut Lab, counters: &Counters) {
    let is_narrow = is_narrow(ui);
    if !is_narrow {
        heading(ui, "Each row’s win share against each column", 19.0, theme::TEXT);
    }
    let how = format!(
        "The AIs’ own final boards, each made {SIZE} units of {GOLD} gold with no items. A draw counts half. Press a cell to see a fight."
    );
    paragraph(
        ui,
        if is_narrow { "Each row’s win share, at equal gold. A draw counts half." } else { &how },
        13.0,
        theme::DIM,
    );
    let (whole, count) = (ui.available_rect_before_wrap(), counters.wins.len());
    let grid = Rect::from_min_max(whole.min + vec2(if is_narrow { 72.0 } else { 104.0 }, 20.0), whole.max);
    let (size, text) = (grid.size() / count as f32, if is_narrow { 10.0 } else { 14.0 });
    for (own, other) in (0..count).flat_map(|own| (0..count).map(move |other| (own, other))) {
        let rect = Rect::from_min_size(grid.min + size * vec2(other as f32, own as f32), size).shrink(if is_narrow {
            0.5
        } else {
            1.5
        });
        let ([name, foe], share) =
            ([own, other].map(|place| lab.archetypes.0[place].name.as_str()), counters.wins[own][other] as f32);
        if own == other {
            // A column has its row's number, as a name cut to fit could spell anything.
            let number = (own + 1).to_string();
            let (top, left) = (
                rect.center_top() - vec2(0.0, rect.top() - grid.top() + 10.0),
                rect.left_center() - vec2(rect.left() - whole.left(), 0.0),
            );
            write(ui.painter(), top, Align2::CENTER_CENTER, &number, regular(text), theme::DIM);
            write_within(
                ui.painter(),
                left,
                Align2::LEFT_CENTER,
                &format!("{number} {name}"),
                (regular(text), theme::TEXT),
                grid.left() - whole.left(),
            );
            ui.painter().rect_filled(rect, 5, theme::WELL);
            continue;
        }
        let response = ui.interact(rect, ui.id().with((own, other)), Sense::click());
        let fill = mix(
            theme::PANEL,
            if share > 0.5 { theme::ACCENT } else { theme::DANGER },
            0.05 + 1.25 * (share - 0.5).abs(),
        );
        ui.painter().rect_filled(rect, 5, mix(fill, theme::TEXT, if response.hovered() { 0.15 } else { 0.0 }));
        write(
            ui.painter(),
            rect.center(),
            Align2::CENTER_CENTER,
            &format!("{:.0}", 100.0 * share),
            bold(text),
            theme::TEXT,
        );
        focus_ring(ui, &response, 5.0);
        crate::app::probe::note_button(ui, &format!("{name} against {foe}"), &response);
        let help = format!("{name} against {foe}: a win share of {:.0}% in {} fights.", 100.0 * share, counters.fights);
        if response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(help).clicked() {
            lab.stage([(own, other), (other, own)]);
        }
    }
}

pub fn show_mix(ui: &mut Ui, lab: &mut Lab, counters: &Counters) {
    let (names, mix) =
        (Vec::from_iter(lab.archetypes.0.iter().map(|archetype| archetype.name.clone())), &counters.equilibrium);
    let replies = counters.replies(&lab.lobby);
    heading(ui, "Nash equilibrium", 19.0, theme::TEXT);
    let words = match replies.first() {
        Some((best, share)) => format!(
            "The best reply to this lobby is {}, with a win share of {:.0}% there.",
            names[*best],
            100.0 * share
        ),
        None => format!(
            "Pick a team by these shares, and no archetype’s win share against you is over {:.2}%. Press + to fill a lobby, and see the best reply to it.",
            50.0 + 100.0 * mix.exploitability
        ),
    };
    sentence(ui, &words, theme::TEXT);
    row(ui, 24.0, |ui| {
        caption(ui, "Share of the mix");
        from_right(ui, |ui| {
            if Button::new("Empty lobby").height(24.0).enabled(!lab.lobby.is_empty()).show(ui) {
                lab.lobby.clear();
            }
            caption(ui, if replies.is_empty() { "Win share against it" } else { "Win share in the lobby" });
        });
    });
    let (most, mut order) = (mix.shares.iter().copied().fold(f64::EPSILON, f64::max), Vec::from_iter(0..names.len()));
    order.sort_by(|a, b| (mix.shares[*b] + mix.against[*b]).total_cmp(&(mix.shares[*a] + mix.against[*a])));
    ui.spacing_mut().item_spacing = vec2(4.0, 1.0);
    for place in order {
        let (wins, seats) = (
            replies.iter().find(|(reply, _)| *reply == place).map_or(mix.against[place], |(_, share)| *share),
            lab.lobby.iter().filter(|other| **other == place).count(),
        );
        row(ui, 28.0, |ui| {
            let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width() - 96.0, 28.0), Sense::hover());
            let bar = Rect::from_min_size(
                rect.left_center() + vec2(84.0, -6.0),
                vec2((rect.width() - 176.0) * (mix.shares[place] / most) as f32, 12.0),
            );
            let ink =
                if replies.first().is_some_and(|(best, _)| *best == place) { theme::WARNING } else { theme::TEXT };
            write(ui.painter(), rect.left_center(), Align2::LEFT_CENTER, &names[place], regular(14.0), ink);
            ui.painter().rect_filled(bar, 3, theme::ACCENT);
            write(
                ui.painter(),
                bar.right_center() + vec2(5.0, 0.0),
                Align2::LEFT_CENTER,
                &format!("{:.0}%", 100.0 * mix.shares[place]),
                regular(12.5),
                theme::DIM,
            );
            write(
                ui.painter(),
                rect.right_center() - vec2(10.0, 0.0),
                Align2::RIGHT_CENTER,
                &format!("{:.0}%", 100.0 * wins),
                bold(13.5),
                ink,
            );
            let room = (SEATS - 1 + seats - lab.lobby.len()) as u32;
            let wanted = crate::app::widgets::stepper(ui, seats as u32, 0..=room, &seats.to_string(), 34.0) as usize;
            lab.lobby.retain(|other| *other != place);
            lab.lobby.extend(std::iter::repeat_n(place, wanted));
        });
    }
}
