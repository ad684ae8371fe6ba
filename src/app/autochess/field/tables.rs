//! A team's traits, and a fight's damage.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Rect, Sense, Ui, pos2, vec2};

use super::playback::HARM_COLOURS;
use super::{Playback, SIDE_COLOURS, draw_piece, on_panel};
use crate::app::art::{Art, Tile};
use crate::app::autochess::synergies::badge_colours;
use crate::app::theme::{self, bold, regular};
use crate::app::widgets::{heading, paragraph, write, write_within};
use crate::autochess::lineup::Piece;
use crate::autochess::set::Set;
use crate::text::thousands;

/// What a trait does at each threshold, with the one at `count` lit.
fn describe_trait(ui: &mut Ui, set: &Set, place: usize, count: u8) {
    let each = &set.roster().traits()[place];
    ui.spacing_mut().item_spacing.y = 2.0;
    heading(ui, &each.name, 15.0, theme::TEXT);
    for (index, (threshold, tier)) in each.thresholds.iter().zip(set.tiers(place)).enumerate() {
        let ink = if each.tier(count) == Some(index) { theme::ACCENT } else { theme::DIM };
        paragraph(ui, format!("At {threshold}, {}", tier.describe()), 13.5, ink);
    }
    let members = set.units().iter().filter(|unit| unit.traits.contains(&each.name));
    paragraph(
        ui,
        members.map(|unit| format!("{} {}", unit.name, unit.cost)).collect::<Vec<_>>().join(" · "),
        12.5,
        theme::TEXT,
    );
}

/// Up to `most` traits, the active ones first. A wide list says what each does, and a narrow one leaves that to its tooltip.
pub fn traits(ui: &mut Ui, art: &Art, set: &Set, team: &[Piece], most: usize) {
    let (all, mut counts) = (set.roster().traits(), set.counts(team).collect::<Vec<_>>());
    counts.sort_by_key(|(place, count)| Reverse((all[*place].bonus(*count), *count)));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for (place, count) in counts.into_iter().take(most) {
        let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 27.0), Sense::hover());
        let (each, painter, centre) = (&all[place], ui.painter(), rect.left_center() + vec2(12.0, 0.0));
        let ((badge, ink), tier) = (badge_colours(each, count), each.tier(count));
        art.paint(painter, Tile::Hexagon, centre, 25.0, badge);
        write(painter, centre, Align2::CENTER_CENTER, &count.to_string(), bold(13.0), ink);
        let ink = if tier.is_some() { theme::TEXT } else { theme::DIM };
        write_within(painter, centre + vec2(18.0, 0.0), Align2::LEFT_CENTER, &each.name, (regular(14.0), ink), 84.0);
        if rect.width() > 260.0 {
            let shown = tier.unwrap_or(0);
            let words = each
                .thresholds
                .get(shown)
                .map(|threshold| format!("at {threshold}, {}", set.tiers(place)[shown].describe()));
            write_within(
                painter,
                centre + vec2(100.0, 0.0),
                Align2::LEFT_CENTER,
                &words.unwrap_or_default(),
                (regular(12.5), ink),
                rect.width() - 112.0,
            );
        } else {
            let steps: Vec<String> = each.thresholds.iter().map(u8::to_string).collect();
            write(
                painter,
                rect.right_center(),
                Align2::RIGHT_CENTER,
                &format!("at {}", steps.join(", ")),
                regular(12.0),
                theme::DIM,
            );
        }
        response.on_hover_ui(|ui| describe_trait(ui, set, place, count));
    }
    ui.spacing_mut().item_spacing.y = gap;
}

/// Both sides' damage so far, the near one first.
pub fn damage(ui: &mut Ui, art: &Art, playback: &Playback, names: [&str; 2], row_height: f32) {
    let (set, mut rows) = (&playback.set, playback.film.actors.iter().zip(playback.poses()).collect::<Vec<_>>());
    let sum = |dealt: [i32; 3]| dealt.map(i64::from).iter().sum::<i64>();
    rows.sort_by_key(|(_, pose)| Reverse(sum(pose.dealt)));
    let most = rows.first().map_or(1, |(_, pose)| sum(pose.dealt).max(1)) as f32;
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    let line = |ui: &mut Ui, figures: [String; 3], ink| {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), row_height), Sense::hover());
        for (from_right, figure) in [98.0, 48.0, 0.0].into_iter().zip(figures) {
            write(
                ui.painter(),
                rect.right_center() - vec2(from_right, 0.0),
                Align2::RIGHT_CENTER,
                &figure,
                regular(12.5),
                ink,
            );
        }
        rect
    };
    for (side, name) in names.into_iter().enumerate() {
        let rect = line(ui, ["Dealt", "Taken", "Healed"].map(String::from), theme::DIM);
        write_within(
            ui.painter(),
            rect.left_center(),
            Align2::LEFT_CENTER,
            name,
            (bold(14.5), SIDE_COLOURS[side]),
            rect.width() - 140.0,
        );
        for (actor, pose) in rows.iter().filter(|(actor, _)| actor.side ^ playback.near == side) {
            let (ink, light) = if pose.fell.is_some() { (theme::DIM, 0.5) } else { (theme::TEXT, 1.0) };
            let rect = line(
                ui,
                [sum(pose.dealt), pose.taken.into(), pose.healed.into()].map(|figure| thousands(figure as u64)),
                ink,
            );
            let (painter, mut x) = (ui.painter(), rect.left() + 102.0);
            let bare = Piece::new(actor.piece.kind, actor.piece.stars);
            draw_piece(&mut on_panel(painter, art), set, bare, rect.left_center() + vec2(12.0, 0.0), row_height, light);
            write_within(
                painter,
                rect.left_center() + vec2(29.0, 0.0),
                Align2::LEFT_CENTER,
                &set.kind(bare.kind).name,
                (regular(13.0), ink),
                70.0,
            );
            for (amount, colour) in pose.dealt.into_iter().zip(HARM_COLOURS) {
                let width = (rect.width() - 244.0).max(0.0) * amount as f32 / most;
                painter.rect_filled(Rect::from_min_size(pos2(x, rect.center().y - 4.0), vec2(width, 8.0)), 2, colour);
                x += width;
            }
        }
        ui.add_space(6.0);
    }
    ui.spacing_mut().item_spacing.y = gap;
}
