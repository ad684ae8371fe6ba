//! What stands round the field: the players, the team's traits, and its level and gold.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Sense, Ui, vec2};

use super::hands::Turn;
use super::layout::Layout;
use crate::app::art::{Art, Tile};
use crate::app::autochess::field::column;
use crate::app::autochess::field::tables;
use crate::app::theme::{self, bold, mix, regular};
use crate::app::viewport::Viewport;
use crate::app::widgets::{Gui, caption, focus_ring, paragraph, write, write_within};
use crate::autochess::play::{Player, SEATS, experience_needed, interest};
use crate::text::ordinal;

pub fn show(mut gui: Gui, mut turn: Turn, art: Res<Art>) {
    let (layout, view) = (Layout::of(&gui.view, &turn.session), *gui.view);
    show_players(&gui.region("players", layout.players), &mut turn, view.is_tall());
    let (own, set, painter) = (turn.session.own(), turn.session.game.set(), gui.painter());
    if let Some(rect) = layout.traits {
        let ui = &mut gui.region("traits", rect);
        caption(ui, "Traits");
        tables::traits(ui, &art, set, &own.board.team(), 11);
        if own.board.is_empty() {
            paragraph(ui, "Units on the board that share a trait gain its bonus.", 13.0, theme::DIM);
        }
        write(&painter, view.at(22.0, 405.0), Align2::LEFT_CENTER, "Items", bold(13.5), theme::DIM);
        draw_level(&painter, &view, own);
    }
    if let Some(items) = layout.items {
        if own.items.is_empty() {
            write(
                &painter,
                items.left_top() + vec2(3.0, 16.0),
                Align2::LEFT_CENTER,
                "Creeps drop items.",
                regular(13.0),
                theme::DIM,
            );
        }
        let coin = if view.is_tall() { items.right_center() + vec2(26.0, 0.0) } else { view.at(706.0, 518.0) };
        art.paint(&painter, Tile::Coin, coin, 22.0, theme::TEXT);
        write(&painter, coin + vec2(18.0, 0.0), Align2::LEFT_CENTER, &own.gold.to_string(), bold(26.0), theme::WARNING);
        if !view.is_tall() {
            write(
                &painter,
                coin + vec2(-11.0, 25.0),
                Align2::LEFT_CENTER,
                &format!("earns {} interest", interest(own.gold)),
                regular(13.0),
                theme::DIM,
            );
        }
    }
}

fn draw_bar(painter: &Painter, track: Rect, share: f32, colour: bevy_egui::egui::Color32) {
    painter.rect_filled(track, 3, theme::WELL);
    painter.rect_filled(track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)), 3, colour);
}

fn draw_level(painter: &Painter, view: &Viewport, own: &Player) {
    let (track, needed) = (view.rect(22.0, 538.0, 170.0, 8.0), experience_needed(own.level));
    write(painter, view.at(22.0, 518.0), Align2::LEFT_CENTER, &format!("Level {}", own.level), bold(21.0), theme::TEXT);
    let progress = needed.map_or("the highest".to_owned(), |needed| format!("{} / {needed} XP", own.experience));
    write(painter, view.at(192.0, 520.0), Align2::RIGHT_CENTER, &progress, regular(13.0), theme::DIM);
    draw_bar(painter, track, needed.map_or(1.0, |needed| own.experience as f32 / needed as f32), theme::BLUE);
}

/// By health. A press scouts a player, or in a watched match follows it.
fn show_players(ui: &Ui, turn: &mut Turn, is_narrow: bool) {
    let (players, room, mut seats) = (turn.session.shown().players().clone(), ui.max_rect(), Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| {
        (players[*seat].place.map_or(2, |place| place + u8::from(place > 1)), -players[*seat].health)
    });
    for (rank, seat) in seats.into_iter().enumerate() {
        let (player, title, pitch) = (&players[seat], turn.session.titles[seat].clone(), room.height() / SEATS as f32);
        let tall = Rect::from_min_size(room.min + vec2(0.0, pitch * rank as f32), vec2(room.width(), pitch - 5.0));
        let rect = if is_narrow { column(room, rank, SEATS).shrink(1.5) } else { tall };
        let (response, painter) = (ui.interact(rect, ui.id().with(rank), Sense::click()), ui.painter());
        let (is_own, is_out) = (seat == turn.session.seat, player.health <= 0);
        let fill = match () {
            () if turn.hands.scouted == Some(seat) => mix(theme::PANEL, theme::DANGER, 0.3),
            () if is_own => mix(theme::PANEL, theme::ACCENT, 0.22),
            () if response.hovered() => theme::BUTTON_LIT,
            () => mix(theme::PANEL, theme::BUTTON, 0.6),
        };
        painter.rect_filled(rect, 9, fill);
        focus_ring(ui, &response, 9.0);
        let (ink, figure) =
            (if is_out { theme::DIM } else { theme::TEXT }, player.place.map_or(player.health.to_string(), ordinal));
        let (inner, colour) = (
            rect.shrink2(vec2(if is_narrow { 4.0 } else { 10.0 }, 0.0)),
            if is_own { theme::ACCENT } else { theme::DANGER },
        );
        if is_narrow {
            let short = title.rsplit_once(' ').map_or(title.clone(), |(_, number)| format!("AI {number}"));
            write_within(
                painter,
                inner.center_top() + vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                &short,
                (regular(10.5), theme::DIM),
                inner.width(),
            );
            write(painter, inner.center_top() + vec2(0.0, 23.0), Align2::CENTER_CENTER, &figure, bold(14.0), ink);
        } else {
            write_within(
                painter,
                inner.min + vec2(0.0, 13.0),
                Align2::LEFT_CENTER,
                &title,
                (bold(14.0), ink),
                inner.width() - 34.0,
            );
            write(painter, inner.right_top() + vec2(0.0, 13.0), Align2::RIGHT_CENTER, &figure, bold(15.0), ink);
            let streak = match player.streak {
                3.. => format!(" · won {}", player.streak),
                ..=-3 => format!(" · lost {}", -player.streak),
                _ => String::new(),
            };
            let level = if is_own { player.level } else { turn.session.shown().scouted()[seat].level };
            write(
                painter,
                inner.min + vec2(0.0, 29.0),
                Align2::LEFT_CENTER,
                &format!("Level {level}{streak}"),
                regular(11.5),
                theme::DIM,
            );
            draw_bar(
                painter,
                inner.with_min_y(inner.bottom() - 9.0).with_max_y(inner.bottom() - 5.0),
                player.health as f32 / 100.0,
                colour,
            );
        }
        crate::app::probe::note_button(ui, &title, &response);
        if response.clicked() {
            turn.look_at(seat);
        }
    }
}
