//! The sprites of a match: the field, the bench, the spare items and the fight.

use bevy::prelude::*;
use bevy_egui::egui::{Align2, vec2};

use super::Session;
use super::adviser::Adviser;
use super::hands::{Hands, Thing};
use super::layout::Layout;
use super::live::{FLASH_TICKS, ShownFight};
use crate::app::art::{Canvas, Tile};
use crate::app::base::Viewport;
use crate::app::base::theme::{self, Title, bold, fade, mix};
use crate::app::games::autochess::field::{draw_item, draw_piece, on_canvas};
use crate::app::overlay::Overlay;
use crate::app::settings::Settings;
use crate::app::widgets::{Gui, banner, write_at};
use crate::autochess::play::{Action, Spot};
use crate::locale::{Message, msg};

pub fn draw(
    mut canvas: ResMut<Canvas>,
    (session, hands, adviser, overlay): (Res<Session>, Res<Hands>, Res<Adviser>, Res<Overlay>),
    (view, settings, time): (Res<Viewport>, Res<Settings>, Res<Time<Fixed>>),
) {
    let (layout, game) = (Layout::of(&view, &session), session.shown());
    let (field, set, scouted) = (layout.field, game.set(), hands.scouted.map(|seat| &game.scouted()[seat]));
    // With no far half to put it on, a scouted team takes the place of one's own.
    let is_away = scouted.is_some() && !field.is_whole();
    let player = scouted.filter(|_| is_away).unwrap_or(session.own());
    field.draw_ground(&mut on_canvas(&mut canvas));
    if let Some(fight) = session.showing() {
        fight.playback.draw(
            &mut canvas,
            field,
            session.pace.fraction(time.overstep_fraction()),
            settings.reduced_motion,
        );
    } else if let Some(far) = scouted
        .map(|rival| rival.board)
        .or(game.round().creeps.filter(|_| !game.is_over()))
        .filter(|_| field.is_whole())
    {
        field.draw_team(&mut canvas, set, &far, 1, |_| 0.85);
    }

    let advised = adviser.selected(&overlay).iter().flat_map(|action| match *action {
        Action::Sell(spot) | Action::Equip(_, spot) => vec![spot],
        Action::Move(from, to) => vec![from, to],
        _ => Vec::new(),
    });
    let advised: Vec<Spot> = advised.collect();
    for spot in
        Spot::all().filter(|spot| if spot.is_board() { session.showing().is_none() } else { layout.bench.is_some() })
    {
        let (rect, thing) = (layout.spot(spot), Some(Thing::Unit(spot)));
        let is_lit = hands.selected == thing || hands.dragged.is_some_and(|(_, at)| rect.contains(at));
        let light = match () {
            () if is_away => None,
            () if is_lit => Some(mix(theme::WELL, theme::ACCENT, 0.55)),
            () => advised.contains(&spot).then_some(mix(theme::WELL, theme::WARNING, 0.55)),
        };
        let size = if spot.is_board() { field.size() } else { 0.92 * rect.height() };
        match spot {
            Spot::Board(place) => light.into_iter().for_each(|tint| {
                field.draw_hex(&mut on_canvas(&mut canvas), crate::autochess::hex::of_place(0, place), tint)
            }),
            Spot::Bench(_) => canvas.rounded(rect.shrink(2.0), 10.0, light.unwrap_or(theme::WELL)),
        }
        let flash = session
            .live
            .flash
            .filter(|(at, _)| *at == spot)
            .map_or(0.0, |(_, ticks)| ticks as f32 / FLASH_TICKS as f32);
        if let Some(piece) = player.at(spot) {
            let (swell, is_lifted) = (
                if settings.reduced_motion { 0.0 } else { 0.35 * flash * flash },
                hands.dragged.map(|(held, _)| held) == thing,
            );
            draw_piece(
                &mut on_canvas(&mut canvas),
                set,
                piece,
                rect.center(),
                size * (1.0 + swell),
                if is_lifted { 0.3 } else { 1.0 },
            );
        }
        if flash > 0.0 {
            canvas.stamp(Tile::Glow, rect.center(), 2.6 * size).tint(fade(theme::WARNING, flash));
        }
    }

    for (index, item) in player.items.iter().enumerate().filter(|_| layout.items.is_some()) {
        let rect = layout.item(index, player.items.len());
        if hands.selected == Some(Thing::Item(index)) {
            canvas.stamp(Tile::Disc, rect.center(), rect.height() + 3.0).tint(theme::ACCENT);
        }
        draw_item(&mut on_canvas(&mut canvas), set, *item, rect.center(), rect.height() - 3.0);
    }
}

/// "Won", or "Lost 9 health".
pub fn verdict(ShownFight { playback, bout, .. }: &ShownFight) -> (Message, bevy_egui::egui::Color32) {
    match (bout.outcome.winner, bout.losses[playback.near]) {
        (Some(winner), _) if winner == playback.near => (msg!("autochess-won"), theme::ACCENT),
        (None, loss) => (msg!("autochess-drew-lost-health", loss), theme::WARNING),
        (_, loss) => (msg!("autochess-lost-loss-health", loss), theme::DANGER),
    }
}

pub fn write(mut gui: Gui, session: Res<Session>, hands: Res<Hands>, settings: Res<Settings>, time: Res<Time<Fixed>>) {
    let (field, painter, own) = (Layout::of(&gui.view, &session).field, gui.painter(), session.own());
    if let Some(fight) = session.showing() {
        fight.playback.write(&painter, field, session.pace.fraction(time.overstep_fraction()), settings.reduced_motion);
        if fight.playback.is_decided() {
            let (words, colour) = verdict(fight);
            banner(&painter, field.middle(), &words, (36.0, 7.0 * field.size()), colour);
        }
    } else if field.is_whole() && hands.scouted.is_none() && session.shown().round().creeps.is_none() {
        let (count, ink) = (
            msg!("autochess-units-of-level-fielded", units = own.board.len(), level = own.level),
            if own.has_room() { theme::WARNING } else { theme::DIM },
        );
        write_at(
            &painter,
            field.middle() - vec2(0.0, 1.7 * field.size()),
            Align2::CENTER_CENTER,
            vec2(400.0, 34.0),
            &count,
            bold(Title),
            fade(ink, 0.8),
        );
    }
}
