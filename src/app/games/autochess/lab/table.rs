//! The table of win shares, its equilibrium, and the best reply to a lobby.

use bevy_egui::egui::{Align2, CursorIcon, Rect, Sense, Ui, WidgetType, vec2};

use super::Lab;
use crate::app::base::theme::{self, Body, Heading, Small, bold, mix, regular, text_scale};
use crate::app::overlay::sentence;
use crate::app::widgets::{
    Button, WithHelp, caption, describe_as, focus_ring, from_right, heading, is_narrow, mark, paragraph, row, stepper,
    write_at,
};
use crate::autochess::lab::{Counters, GOLD, SIZE};
use crate::autochess::play::SEATS;
use crate::locale::{fixed, msg, percent};

pub fn show(ui: &mut Ui, lab: &mut Lab, counters: &Counters) {
    let is_narrow = is_narrow(ui);
    if !is_narrow {
        heading(ui, msg!("autochess-each-rows-win"), Heading, theme::TEXT);
    }
    let how = msg!("autochess-ais-own-final", size = SIZE, gold = GOLD);
    paragraph(ui, if is_narrow { msg!("autochess-each-rows-win-share") } else { how }, Small, theme::DIM);
    let (count, names) = (counters.wins.len(), lab.titles());
    let height = ui.available_height().max(20.0 + 17.0 * count as f32);
    let (whole, _) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::hover());
    let grid = Rect::from_min_max(whole.min + vec2(if is_narrow { 88.0 } else { 104.0 }, 20.0), whole.max);
    let (size, text) = (grid.size() / count as f32, if is_narrow { 10.0 } else { 14.0 });
    for (own, other) in (0..count).flat_map(|own| (0..count).map(move |other| (own, other))) {
        let rect = Rect::from_min_size(grid.min + size * vec2(other as f32, own as f32), size).shrink(if is_narrow {
            0.5
        } else {
            1.5
        });
        let ([name, foe], share) = ([own, other].map(|place| &names[place]), counters.wins[own][other] as f32);
        if own == other {
            // A column has its row's number, as a name cut to fit could spell anything.
            let number = own + 1;
            let (top, left) = (
                rect.center_top() - vec2(0.0, rect.top() - grid.top() + 10.0),
                rect.left_center() - vec2(rect.left() - whole.left(), 0.0),
            );
            mark(ui.painter(), top, Align2::CENTER_CENTER, number, text, theme::DIM);
            write_at(
                ui.painter(),
                left,
                Align2::LEFT_CENTER,
                vec2(grid.left() - whole.left() - 2.0, size.y),
                format!("{number} {name}"),
                regular(Body),
                theme::TEXT,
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
        // A phone's cells have no room for percentages.
        let wins = fixed(share * if is_narrow { 10.0 } else { 100.0 }, 0);
        mark(ui.painter(), rect.center(), Align2::CENTER_CENTER, wins, text, theme::TEXT);
        focus_ring(ui, &response, 5.0);

        let help = msg!("autochess-against-win-share", name, foe, share = 100.0 * share, fights = counters.fights);
        let [row, column] = [own, other].map(|place| &lab.archetypes.0[place].name);
        describe_as(&response, format_args!("{row}/{column}"), WidgetType::Button, || help.clone());
        if response.on_hover_cursor(CursorIcon::PointingHand).help(help).clicked() {
            lab.stage([(own, other), (other, own)]);
        }
    }
}

pub fn show_mix(ui: &mut Ui, lab: &mut Lab, counters: &Counters) {
    let (names, mix) = (lab.titles(), &counters.equilibrium);
    let replies = counters.replies(&lab.lobby);
    heading(ui, msg!("autochess-nash-equilibrium"), Heading, theme::TEXT);
    let words = match replies.first() {
        Some((best, share)) => msg!("autochess-best-reply-lobby", name = names[*best], share = 100.0 * share),
        None => msg!("autochess-pick-team-these", exploitability = 50.0 + 100.0 * mix.exploitability),
    };
    sentence(ui, &words, theme::TEXT);
    row(ui, 24.0, |ui| {
        caption(ui, msg!("autochess-share-mix"));
        from_right(ui, |ui| {
            if Button::new(msg!("autochess-empty-lobby")).height(24.0).enabled(!lab.lobby.is_empty()).show(ui) {
                lab.lobby.clear();
            }
            caption(
                ui,
                if replies.is_empty() {
                    msg!("autochess-win-share-against")
                } else {
                    msg!("autochess-win-share-lobby")
                },
            );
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
            let (rect, _) =
                ui.allocate_exact_size(vec2(ui.available_width() - 96.0 * text_scale(ui.ctx()), 28.0), Sense::hover());
            let bar = Rect::from_min_size(
                rect.left_center() + vec2(84.0, -6.0),
                vec2((rect.width() - 176.0).max(0.0) * (mix.shares[place] / most) as f32, 12.0),
            );
            let ink =
                if replies.first().is_some_and(|(best, _)| *best == place) { theme::WARNING } else { theme::TEXT };
            write_at(
                ui.painter(),
                rect.left_center(),
                Align2::LEFT_CENTER,
                vec2(80.0, 28.0),
                &names[place],
                regular(Body),
                ink,
            );
            ui.painter().rect_filled(bar, 3, theme::ACCENT);
            write_at(
                ui.painter(),
                bar.right_center() + vec2(5.0, 0.0),
                Align2::LEFT_CENTER,
                vec2(36.0, 22.0),
                percent(fixed(100.0 * mix.shares[place], 0)),
                regular(Small),
                theme::DIM,
            );
            write_at(
                ui.painter(),
                rect.right_center() - vec2(10.0, 0.0),
                Align2::RIGHT_CENTER,
                vec2(42.0, 24.0),
                percent(fixed(100.0 * wins, 0)),
                bold(Body),
                ink,
            );
            let room = (SEATS - 1 + seats - lab.lobby.len()) as u32;
            let wanted = stepper(ui, &names[place], seats as u32, 0..=room, seats, 34.0) as usize;
            lab.lobby.retain(|other| *other != place);
            lab.lobby.extend(std::iter::repeat_n(place, wanted));
        });
    }
}
