//! A team's traits, and a fight's damage.

use std::cmp::Reverse;

use bevy_egui::egui::{Align2, Color32, Rect, Sense, Ui, WidgetType, pos2, vec2};

use super::playback::HARM_COLOURS;
use super::{Playback, SIDE_COLOURS, column, draw_piece, on_panel};
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Large, Small, bold, regular, text_scale};
use crate::app::games::autochess::synergies::badge_colours;
use crate::app::widgets::{describe, heading, mark, paragraph, strip, text_width, write_at, write_in};
use crate::autochess::lineup::Piece;
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, ToMessage, msg};

/// What a trait does at each threshold, with the one at `count` lit.
fn describe_trait(ui: &mut Ui, set: &Set, place: usize, count: u8) {
    let each = &set.roster().traits()[place];
    ui.spacing_mut().item_spacing.y = 2.0;
    heading(ui, set.trait_title(place), Body, theme::TEXT);
    for (index, (threshold, tier)) in each.thresholds.iter().zip(set.tiers(place)).enumerate() {
        let ink = if each.tier(count) == Some(index) { theme::ACCENT } else { theme::DIM };
        paragraph(ui, msg!("autochess-at-threshold-describe", threshold, description = tier.describe()), Body, ink);
    }
    let members = set.units().iter().filter(|unit| unit.traits.contains(&each.name));
    paragraph(
        ui,
        Message::list(
            Separator::Dot,
            members.map(|unit| msg!("autochess-unit-and-cost", name = set.title_of(&unit.name), cost = unit.cost)),
        ),
        Small,
        theme::TEXT,
    );
}

/// Up to `most` traits, the active ones first. A wide list says what each does, and a narrow one leaves that to its tooltip.
pub fn traits(ui: &mut Ui, art: &Art, set: &Set, team: &[Piece], most: usize) {
    let (all, mut counts) = (set.roster().traits(), set.counts(team).collect::<Vec<_>>());
    counts.sort_by_key(|(place, count)| Reverse((all[*place].bonus(*count), *count)));
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    for (place, count) in counts.into_iter().take(most) {
        let (each, width, scale) = (&all[place], ui.available_width(), text_scale(ui.ctx()));
        let shown = each.tier(count).unwrap_or(0);
        let effect = each.thresholds.get(shown).filter(|_| width > 260.0);
        let effect = effect.map(|threshold| {
            msg!("autochess-trait-effect", threshold, description = set.tiers(place)[shown].describe())
        });
        // Words wrap a little before the end of a line.
        let lines = (1.15 * text_width(ui.painter(), &effect, regular(Small)) / (width - 114.0)).ceil();
        let (rect, response) =
            ui.allocate_exact_size(vec2(width, scale * (17.0 * lines + 3.0).max(27.0)), Sense::hover());
        let (painter, centre) = (ui.painter(), rect.left_center() + vec2(12.0, 0.0));
        let ((badge, ink), tier) = (badge_colours(each, count), each.tier(count));
        art.paint(painter, Tile::Hexagon, centre, 25.0, badge);
        mark(painter, centre, Align2::CENTER_CENTER, count, 13.0, ink);
        let ink = if tier.is_some() { theme::TEXT } else { theme::DIM };
        write_at(
            painter,
            centre + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            vec2(80.0, rect.height()),
            set.trait_title(place),
            regular(Body),
            ink,
        );
        if width > 260.0 {
            write_at(
                painter,
                centre + vec2(100.0, 0.0),
                Align2::LEFT_CENTER,
                vec2(rect.width() - 114.0, rect.height()),
                effect,
                regular(Small),
                ink,
            );
        } else {
            write_at(
                painter,
                rect.right_center(),
                Align2::RIGHT_CENTER,
                vec2(rect.width() - 114.0, rect.height()),
                msg!("autochess-at-counts", counts = Message::list(Separator::Comma, &each.thresholds)),
                regular(Small),
                theme::DIM,
            );
        }
        describe(&response, WidgetType::Label, msg!("autochess-count-of-trait", count, name = set.trait_title(place)));
        response.on_hover_ui(|ui| describe_trait(ui, set, place, count));
    }
    ui.spacing_mut().item_spacing.y = gap;
}

/// Both sides' damage so far, the near one first.
pub fn damage(ui: &mut Ui, art: &Art, playback: &Playback, names: [impl ToMessage; 2], row_height: f32) {
    let (set, mut rows) = (&playback.set, playback.film.actors.iter().zip(playback.poses()).collect::<Vec<_>>());
    let sum = |dealt: [i32; 3]| dealt.map(i64::from).iter().sum::<i64>();
    rows.sort_by_key(|(_, pose)| Reverse(sum(pose.dealt)));
    let most = rows.first().map_or(1, |(_, pose)| sum(pose.dealt).max(1)) as f32;
    let gap = std::mem::replace(&mut ui.spacing_mut().item_spacing.y, 0.0);
    // The figures change as a fight goes on, so their columns are fixed. Gives what is left of the line.
    let width = (49.0 * text_scale(ui.ctx())).min(0.19 * ui.available_width());
    let line = |ui: &mut Ui, figures: [Message; 3], ink| {
        let rect = strip(ui, row_height);
        let (rest, columns) = rect.split_left_right_at_x(rect.right() - 3.0 * width);
        for (index, figure) in figures.into_iter().enumerate() {
            let slot = column(columns, index, 3).shrink2(vec2(1.0, 0.0));
            write_in(ui.painter(), slot, Align2::RIGHT_CENTER, figure, regular(Small), ink);
        }
        rest
    };
    for (side, name) in names.into_iter().enumerate() {
        let rect = line(ui, [msg!("autochess-dealt"), msg!("autochess-taken"), msg!("autochess-healed")], theme::DIM);
        write_in(ui.painter(), rect, Align2::LEFT_CENTER, name, bold(Body), SIDE_COLOURS[side]);
        for (actor, pose) in rows.iter().filter(|(actor, _)| actor.side ^ playback.near == side) {
            let (ink, light) = if pose.fell.is_some() { (theme::DIM, 0.5) } else { (theme::TEXT, 1.0) };
            let rect = line(
                ui,
                [sum(pose.dealt), pose.taken.into(), pose.healed.into()].map(|figure| figure.to_message()),
                ink,
            );
            let (painter, bare) = (ui.painter(), Piece::new(actor.piece.kind, actor.piece.stars));
            draw_piece(&mut on_panel(painter, art), set, bare, rect.left_center() + vec2(12.0, 0.0), row_height, light);
            let rest = rect.with_min_x(rect.left() + 29.0);
            let (name, bars) = rest.split_left_right_at_x(rest.right().min(rest.left() + 72.0 * text_scale(ui.ctx())));
            write_in(painter, name, Align2::LEFT_CENTER, set.kind_title(bare.kind), regular(Small), ink);
            let mut x = bars.left();
            for (amount, colour) in pose.dealt.into_iter().zip(HARM_COLOURS) {
                let width = bars.width() * amount as f32 / most;
                painter.rect_filled(Rect::from_min_size(pos2(x, rect.center().y - 4.0), vec2(width, 8.0)), 2, colour);
                x += width;
            }
        }
        ui.add_space(6.0);
    }
    ui.spacing_mut().item_spacing.y = gap;
}

/// A few figures side by side, each under its name.
pub fn figures(ui: &mut Ui, figures: &[(Message, Message, Color32)]) {
    let rect = strip(ui, 40.0);
    for (index, (name, value, ink)) in figures.iter().enumerate() {
        let cell = column(rect, index, figures.len()).shrink2(vec2(2.0, 0.0));
        let (upper, lower) = cell.split_top_bottom_at_fraction(0.45);
        write_in(ui.painter(), upper, Align2::CENTER_CENTER, name, regular(Small), theme::DIM);
        write_in(ui.painter(), lower, Align2::CENTER_CENTER, value, bold(Large), *ink);
        let response = ui.interact(cell, ui.next_auto_id().with(index), Sense::hover());
        describe(&response, WidgetType::Label, Message::list(Separator::Comma, [name, value]));
    }
}
