//! What stands round the field: the players, the team's traits, and its level and gold.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Painter, Rect, Sense, Ui, WidgetType, vec2};

use super::hands::Turn;
use super::layout::Layout;
use crate::app::art::{Art, Tile};
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, bold, mix, regular};
use crate::app::games::autochess::field::{column, tables};
use crate::app::widgets::{Gui, caption, describe_as, focus_ring, page, paragraph, write_at};
use crate::autochess::play::{Player, SEATS, experience_needed, interest};
use crate::locale::{Message, Separator, ToMessage, msg, ordinal};

pub fn show(mut gui: Gui, mut turn: Turn, art: Res<Art>) {
    let (layout, view) = (Layout::of(&gui.view, &turn.session), *gui.view);
    show_players(&gui.region("players", layout.players), &mut turn, view.is_tall());
    let (own, set, painter) = (turn.session.own(), turn.session.live.game.set(), gui.painter());
    if let Some(rect) = layout.traits {
        page(&mut gui.region("traits", rect), "traits", |ui| {
            caption(ui, msg!("autochess-traits-heading"));
            tables::traits(ui, &art, set, &own.board.team(), usize::MAX);
            if own.board.is_empty() {
                paragraph(ui, msg!("autochess-units-board-share"), Small, theme::DIM);
            }
        });
        write_at(
            &painter,
            view.at(22.0, 405.0),
            Align2::LEFT_CENTER,
            vec2(170.0, 22.0),
            msg!("autochess-items"),
            bold(Body),
            theme::DIM,
        );
        draw_level(&painter, &view, own);
    }
    if let Some(items) = layout.items {
        if own.items.is_empty() {
            write_at(
                &painter,
                items.left_top() + vec2(3.0, 16.0),
                Align2::LEFT_CENTER,
                vec2(items.width() - 6.0, 30.0),
                msg!("autochess-creeps-drop-items"),
                regular(Small),
                theme::DIM,
            );
        }
        let coin = if view.is_tall() { items.right_center() + vec2(26.0, 0.0) } else { view.at(706.0, 518.0) };
        art.paint(&painter, Tile::Coin, coin, 22.0, theme::TEXT);
        write_at(
            &painter,
            coin + vec2(18.0, 0.0),
            Align2::LEFT_CENTER,
            vec2(60.0, 30.0),
            own.gold,
            bold(Title),
            theme::WARNING,
        );
        if !view.is_tall() {
            write_at(
                &painter,
                coin + vec2(-11.0, 25.0),
                Align2::LEFT_CENTER,
                vec2(140.0, 18.0),
                msg!("autochess-earns-interest", interest = interest(own.gold)),
                regular(Small),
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
    write_at(
        painter,
        view.at(22.0, 518.0),
        Align2::LEFT_CENTER,
        vec2(88.0, 28.0),
        msg!("common-level", level = own.level),
        bold(Heading),
        theme::TEXT,
    );
    let progress = needed.map_or(msg!("autochess-the-highest"), |needed| {
        msg!("autochess-experience-needed-xp", needed, experience = own.experience)
    });
    write_at(
        painter,
        view.at(192.0, 519.0),
        Align2::RIGHT_CENTER,
        vec2(78.0, 24.0),
        &progress,
        regular(Small),
        theme::DIM,
    );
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
        let (is_own, is_out) = (seat == turn.session.observed, player.health <= 0);
        let fill = match () {
            () if turn.hands.scouted == Some(seat) => mix(theme::PANEL, theme::DANGER, 0.3),
            () if is_own => mix(theme::PANEL, theme::ACCENT, 0.22),
            () if response.hovered() => theme::BUTTON_LIT,
            () => mix(theme::PANEL, theme::BUTTON, 0.6),
        };
        painter.rect_filled(rect, 9, fill);
        focus_ring(ui, &response, 9.0);
        let (ink, figure) =
            (if is_out { theme::DIM } else { theme::TEXT }, player.place.map_or(player.health.to_message(), ordinal));
        let (inner, colour) = (
            rect.shrink2(vec2(if is_narrow { 4.0 } else { 10.0 }, 0.0)),
            if is_own { theme::ACCENT } else { theme::DANGER },
        );
        if is_narrow {
            let short = title.argument("number").map_or(title.clone(), |number| msg!("autochess-ai-number", number));
            write_at(
                painter,
                inner.center_top() + vec2(0.0, 9.0),
                Align2::CENTER_CENTER,
                vec2(inner.width(), 13.0),
                &short,
                regular(Small),
                theme::DIM,
            );
            write_at(
                painter,
                inner.center_top() + vec2(0.0, 23.0),
                Align2::CENTER_CENTER,
                vec2(inner.width(), 15.0),
                &figure,
                bold(Body),
                ink,
            );
        } else {
            write_at(
                painter,
                inner.min + vec2(0.0, 13.0),
                Align2::LEFT_CENTER,
                vec2(inner.width() - 34.0, 16.0),
                &title,
                bold(Body),
                ink,
            );
            write_at(
                painter,
                inner.right_top() + vec2(0.0, 13.0),
                Align2::RIGHT_CENTER,
                vec2(32.0, 16.0),
                &figure,
                bold(Large),
                ink,
            );
            let streak = match player.streak {
                3.. => msg!("autochess-won-streak", streak = player.streak),
                ..=-3 => msg!("autochess-lost-streak", streak = -player.streak),
                _ => Message::default(),
            };
            let level = if is_own { player.level } else { turn.session.shown().scouted()[seat].level };
            write_at(
                painter,
                inner.min + vec2(0.0, 29.0),
                Align2::LEFT_CENTER,
                vec2(inner.width(), 14.0),
                Message::list(Separator::Dot, [msg!("common-level", level), streak]),
                regular(Small),
                theme::DIM,
            );
            draw_bar(
                painter,
                inner.with_min_y(inner.bottom() - 9.0).with_max_y(inner.bottom() - 5.0),
                player.health as f32 / 100.0,
                colour,
            );
        }
        describe_as(&response, format_args!("player/{}", seat + 1), WidgetType::Button, || {
            Message::list(Separator::Comma, [&title, &figure])
        });
        if response.clicked() {
            turn.look_at(seat);
        }
    }
}
