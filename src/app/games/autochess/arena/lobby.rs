//! What stands round the field: the players, the team's traits, and its level and gold.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, Color32, Painter, Rect, Sense, Shape, Stroke, StrokeKind, Ui, WidgetType, vec2};

use super::details;
use super::hands::Turn;
use super::layout::Layout;
use crate::app::art::{Art, Tile};
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, bold, mix, regular};
use crate::app::games::autochess::field::{SIDE_COLOURS, column, tables};
use crate::app::overlay::Overlay;
use crate::app::play::Acting;
use crate::app::widgets::{
    Gui, WithHelp, announce, caption, describe_as, focus_ring, is_read, page, paragraph, write_in,
};
use crate::autochess::play::{Player, SEATS, experience_needed, interest};
use crate::locale::{Message, Separator, ToMessage, msg, ordinal};

pub fn show(mut gui: Gui, mut turn: Turn, (art, overlay, acting): (Res<Art>, Res<Overlay>, Res<Acting>)) {
    let (layout, painter) = (Layout::of(&gui.view, &turn.session, &overlay), gui.painter());
    if let Some(room) = layout.players {
        show_players(&gui.region("players", room), &mut turn, (&art, &acting));
    }
    let card = details::place(&gui, &turn, &overlay);
    if let Some(room) = layout.traits.filter(|room| card.is_none_or(|card| !card.intersects(*room))) {
        show_traits(&mut gui, room, &turn, &art);
    }
    let own = turn.session.own();
    if is_read(painter.ctx()) && turn.session.showing().is_none() {
        let purse = msg!("reader-purse", gold = own.gold, level = own.level, health = own.health);
        announce(&painter, "news", gui.view.stage, details::news(&turn.session));
        announce(&painter, "purse", layout.gold.unwrap_or(gui.view.stage), purse);
    }
    layout.level.into_iter().for_each(|rect| write_level(&painter, rect, own));
    layout.gold.into_iter().for_each(|rect| write_gold(&painter, &art, rect, own));
    if let Some(items) = layout.items.filter(|_| own.items.is_empty()) {
        let line = Rect::from_center_size(items.center(), vec2(items.width().min(170.0), 28.0));
        painter.rect_filled(line, 14, theme::VEIL);
        write_in(
            &painter,
            line.shrink2(vec2(6.0, 0.0)),
            Align2::CENTER_CENTER,
            msg!("autochess-creeps-drop-items"),
            regular(Small),
            theme::MIST,
        );
    }
}

/// On a plate that grows with them. While there are none, the round's news says what to do.
fn show_traits(gui: &mut Gui, room: Rect, turn: &Turn, art: &Art) {
    let (session, plate) = (&turn.session, gui.painter().add(Shape::Noop));
    let height = page(&mut gui.region("traits", room.shrink(9.0)), "traits", |ui| {
        let shown = ui.scope(|ui| {
            if session.own().board.is_empty() {
                paragraph(ui, details::news(session), Body, theme::TEXT);
                if session.own().place.is_none() {
                    paragraph(ui, msg!("autochess-units-board-share"), Small, theme::DIM);
                }
            } else {
                caption(ui, msg!("autochess-traits-heading"));
                tables::traits(ui, art, session.live.game.set(), &session.own().board.team(), usize::MAX);
            }
        });
        shown.response.rect.height()
    });
    let rect = room.with_max_y(room.bottom().min(room.top() + height + 18.0));
    gui.painter().set(plate, Shape::rect_filled(rect, 14, theme::VEIL));
}

fn draw_bar(painter: &Painter, track: Rect, share: f32, colour: Color32) {
    painter.rect_filled(track, 3, theme::BUTTON);
    painter.rect_filled(track.with_max_x(track.left() + track.width() * share.clamp(0.0, 1.0)), 3, colour);
}

fn write_level(painter: &Painter, rect: Rect, own: &Player) {
    painter.rect_filled(rect, 14, theme::VEIL);
    let (inner, needed) = (rect.shrink2(vec2(10.0, 8.0)), experience_needed(own.level));
    let (line, track) = inner.split_top_bottom_at_y(inner.bottom() - 8.0);
    let (left, right) = line.split_left_right_at_fraction(0.52);
    write_in(painter, left, Align2::LEFT_CENTER, msg!("common-level", level = own.level), bold(Heading), theme::TEXT);
    let progress = needed.map_or(msg!("autochess-the-highest"), |needed| {
        msg!("autochess-experience-needed-xp", needed, experience = own.experience)
    });
    write_in(painter, right, Align2::RIGHT_CENTER, progress, regular(Small), theme::MIST);
    draw_bar(painter, track, needed.map_or(1.0, |needed| own.experience as f32 / needed as f32), theme::BLUE);
}

/// With its interest, if there is room for a second line.
fn write_gold(painter: &Painter, art: &Art, rect: Rect, own: &Player) {
    painter.rect_filled(rect, 14, theme::VEIL);
    let (upper, lower) = rect.shrink2(vec2(8.0, 1.0)).split_top_bottom_at_y(rect.top() + 32.0);
    art.paint(painter, Tile::Coin, upper.left_center() + vec2(11.0, 0.0), 22.0, theme::TEXT);
    write_in(
        painter,
        upper.with_min_x(upper.left() + 27.0),
        Align2::LEFT_CENTER,
        own.gold,
        bold(Title),
        theme::WARNING,
    );
    if lower.height() > 14.0 {
        let words = msg!("autochess-earns-interest", interest = interest(own.gold));
        write_in(painter, lower, Align2::LEFT_CENTER, words, regular(Small), theme::MIST);
    }
}

/// By health, in a column or a strip. A press scouts a player, or in a watched match follows it.
fn show_players(ui: &Ui, turn: &mut Turn, (art, acting): (&Art, &Acting)) {
    let (players, room, mut seats) = (turn.session.shown().players().clone(), ui.max_rect(), Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| {
        (players[*seat].place.map_or(2, |place| place + u8::from(place > 1)), -players[*seat].health)
    });
    let (is_strip, pitch) = (room.width() > room.height(), room.height() / SEATS as f32);
    for (rank, seat) in seats.into_iter().enumerate() {
        let (player, session, painter) = (&players[seat], &turn.session, ui.painter());
        let row = Rect::from_min_size(room.min + vec2(0.0, pitch * rank as f32), vec2(room.width(), pitch - 4.0));
        let rect = if is_strip { column(room, rank, SEATS).shrink(1.5) } else { row };
        let response = ui.interact(rect, ui.id().with(rank), Sense::click());
        let is_foe =
            turn.hands.scouted == Some(seat) || (session.showing().is_some() && session.last_foe() == Some(seat));
        let side = (seat == session.observed).then_some(0).or(is_foe.then_some(1));
        let fill = mix(theme::VEIL, theme::BUTTON_LIT, f32::from(response.hovered()));
        let edge = side.map_or(Stroke::NONE, |side| Stroke::new(2.0, SIDE_COLOURS[side]));
        painter.rect(rect, 14, fill, edge, StrokeKind::Inside);
        focus_ring(ui, &response, 14.0);
        let (face, words) = match is_strip {
            true => rect.split_top_bottom_at_y(rect.bottom() - 17.0),
            false => rect.split_left_right_at_x(rect.left() + 44.0),
        };
        match session.rivals[seat] {
            Some(rival) => {
                rival.draw_face(painter, face.center() + vec2(0.0, 2.0), 0.64 * face.height(), acting.pose(seat))
            }
            None => art.paint(painter, Tile::Star, face.center(), 0.7 * face.height(), theme::YELLOW),
        }
        let (ink, figure) = (
            if player.health <= 0 { theme::DIM } else { theme::TEXT },
            player.place.map_or(player.health.to_message(), ordinal),
        );
        let level = if side == Some(0) { player.level } else { session.shown().scouted()[seat].level };
        if is_strip {
            write_in(painter, words, Align2::CENTER_CENTER, &figure, bold(Body), ink);
        } else {
            let inner = words.with_max_x(words.right() - 9.0).shrink2(vec2(0.0, 3.0));
            let (line, rest) = inner.split_top_bottom_at_y(inner.top() + 17.0);
            let (name, health) = line.split_left_right_at_x(line.right() - 32.0);
            write_in(painter, name, Align2::LEFT_CENTER, &session.titles[seat], bold(Body), ink);
            write_in(painter, health, Align2::RIGHT_CENTER, &figure, bold(Large), ink);
            let streak = match player.streak {
                3.. => msg!("autochess-won-streak", streak = player.streak),
                ..=-3 => msg!("autochess-lost-streak", streak = -player.streak),
                _ => Message::default(),
            };
            let (facts, track) = rest.split_top_bottom_at_y(rest.bottom() - 5.0);
            let about = Message::list(Separator::Dot, [msg!("common-level", level), streak]);
            write_in(painter, facts, Align2::LEFT_CENTER, about, regular(Small), theme::DIM);
            draw_bar(
                painter,
                track.shrink2(vec2(0.0, 0.5)),
                player.health as f32 / 100.0,
                SIDE_COLOURS[side.unwrap_or(1)],
            );
        }
        describe_as(&response, format_args!("player/{}", seat + 1), WidgetType::Button, || {
            Message::list(Separator::Comma, [&session.full_titles[seat], &figure, &msg!("common-level", level)])
        });
        if response.help(&session.full_titles[seat]).clicked() {
            turn.look_at(seat);
        }
    }
}
