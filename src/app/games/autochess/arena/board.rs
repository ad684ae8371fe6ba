//! The sprites of a match: the field, the bench, the spare items and the fight.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Rect, vec2};

use super::Session;
use super::adviser::Adviser;
use super::hands::{Hands, Thing};
use super::layout::Layout;
use super::live::{FLASH_TICKS, ShownFight};
use crate::app::art::{Canvas, Tile};
use crate::app::art::{Joint, pictures};
use crate::app::base::Atmosphere;
use crate::app::base::Viewport;
use crate::app::base::theme::{self, fade, mix};
use crate::app::games::autochess::field::Body;
use crate::app::games::autochess::field::{draw_item, on_canvas};
use crate::app::games::autochess::scenery::draw_island;
use crate::app::overlay::Overlay;
use crate::app::widgets::{CallOut, confetti};
use crate::app::widgets::{Gui, banner};
use crate::autochess::hex;
use crate::autochess::play::{Action, Spot};
use crate::game::TICKS_PER_SECOND;
use crate::locale::{Message, msg};

/// The paving of the near half, and of the far one.
const PAVING: [Color32; 2] = [theme::hex(0xdfe9a8), theme::hex(0xffb09c)];

/// How far the last merge's flash has gone, from 0 to 1, if it is at this spot.
fn flash(session: &Session, spot: Spot) -> Option<f32> {
    session.live.flash.filter(|(at, _)| *at == spot).map(|(_, ticks)| 1.0 - ticks as f32 / FLASH_TICKS as f32)
}

pub fn draw(
    mut canvas: ResMut<Canvas>,
    (session, hands, adviser, overlay): (Res<Session>, Res<Hands>, Res<Adviser>, Res<Overlay>),
    (view, air, time): (Res<Viewport>, Res<Atmosphere>, Res<Time<Fixed>>),
) {
    let (layout, game, canvas) = (Layout::of(&view, &session, &overlay), session.shown(), &mut *canvas);
    let (field, set, scouted) = (layout.field, game.set(), hands.scouted.map(|seat| &game.scouted()[seat]));
    // With no far half to put it on, a scouted team takes the place of one's own.
    let is_away = scouted.is_some() && !field.is_whole();
    let player = scouted.filter(|_| is_away).unwrap_or(session.own());
    draw_island(canvas, &field, &air);
    field.draw_ground(canvas, PAVING.map(|paving| fade(paving, 0.5)));
    if let Some(bench) = layout.bench {
        canvas.wooden_frame(bench.shrink(1.0), 8.0, 4.0);
        canvas.rounded(bench.shrink(1.0), 8.0, theme::PLATE);
    }
    draw_lights(canvas, &layout, &session, (&hands, is_away), adviser.selected(&overlay));

    let change = |spot: Spot, body: Body| {
        let swell = flash(&session, spot).filter(|_| !air.is_calm).map_or(0.0, |time| 0.4 * (1.0 - time).powi(4));
        let is_lifted = hands.dragged.is_some_and(|(held, _)| held == Thing::Unit(spot));
        Body { size: body.size * (1.0 + swell), opacity: if is_lifted { 0.3 } else { 1.0 }, ..body }
    };
    if let Some(fight) = session.showing() {
        fight.playback.draw(canvas, field, session.pace.fraction(time.overstep_fraction()), air.is_calm);
    } else {
        let far = scouted.map(|rival| rival.board).or(game.round().creeps.filter(|_| !game.is_over()));
        if let Some(far) = far.filter(|_| field.is_whole()) {
            field.draw_team(canvas, (set, &far, 1), air.sway(), |_, body| body);
        }
        field.draw_team(canvas, (set, &player.board, 0), air.sway(), |place, body| change(Spot::Board(place), body));
    }
    for spot in Spot::all().filter(|spot| !spot.is_board() && layout.bench.is_some()) {
        if let Some((piece, rect)) = player.at(spot).map(|piece| (piece, layout.spot(spot))) {
            let footing = (rect.center_bottom() - vec2(0.0, 7.0), 0.94 * rect.height());
            change(spot, Body::at_ease(piece, footing, air.sway())).draw(canvas, set);
        }
    }
    if let Some(last) = player.items.len().checked_sub(1).filter(|_| layout.items.is_some()) {
        let tray = (0..=last).map(|index| layout.item(index, last + 1)).fold(Rect::NOTHING, Rect::union);
        canvas.rounded(tray.expand(1.0), 14.0, theme::VEIL);
    }
    for (index, item) in player.items.iter().enumerate().filter(|_| layout.items.is_some()) {
        let rect = layout.item(index, player.items.len());
        if hands.selected == Some(Thing::Item(index)) {
            canvas.stamp(Tile::Disc, rect.center(), rect.height() + 3.0).tint(theme::ACCENT);
        }
        draw_item(&mut on_canvas(canvas), set, *item, rect.center(), rect.height() - 3.0);
    }
}

/// Under the units: the bench's seats, and the spots that are selected, advised or have just made a star.
fn draw_lights(
    canvas: &mut Canvas,
    layout: &Layout,
    session: &Session,
    (hands, is_away): (&Hands, bool),
    advice: &[Action],
) {
    let is_advised = |spot: Spot| {
        advice.iter().any(|action| match *action {
            Action::Sell(at) | Action::Equip(_, at) => at == spot,
            Action::Move(from, to) => from == spot || to == spot,
            _ => false,
        })
    };
    let is_shown = |spot: &Spot| if spot.is_board() { session.showing().is_none() } else { layout.bench.is_some() };
    for spot in Spot::all().filter(is_shown) {
        let rect = layout.spot(spot);
        let is_lit =
            hands.selected == Some(Thing::Unit(spot)) || hands.dragged.is_some_and(|(_, at)| rect.contains(at));
        let light = is_lit.then_some(theme::TEXT).or(is_advised(spot).then_some(theme::YELLOW)).filter(|_| !is_away);
        match spot {
            Spot::Board(place) => {
                light.into_iter().for_each(|tint| layout.field.draw_hex(canvas, hex::of_place(0, place), tint))
            }
            Spot::Bench(_) => {
                canvas.rounded(rect.shrink(4.0), 7.0, mix(theme::PLATE, light.unwrap_or(theme::BUTTON_LIT), 0.5))
            }
        }
        if let Some(time) = flash(session, spot) {
            canvas.stamp(Tile::Glow, rect.center(), 3.0 * rect.width()).tint(fade(theme::YELLOW, 1.0 - time));
            let rays = Joint::new(rect.center(), rect.width() / 42.0).turned(time);
            canvas.picture(&pictures::RAYS, rays).tint(fade(theme::PAPER, 1.0 - time));
        }
    }
}

/// "Won", or "Lost 9 health".
pub fn verdict(ShownFight { playback, bout, .. }: &ShownFight) -> Message {
    match (bout.outcome.winner, bout.losses[playback.near]) {
        (Some(winner), _) if winner == playback.near => msg!("autochess-won"),
        (None, loss) => msg!("autochess-drew-lost-health", loss),
        (_, loss) => msg!("autochess-lost-loss-health", loss),
    }
}

pub fn write(
    mut gui: Gui,
    (session, hands, overlay): (Res<Session>, Res<Hands>, Res<Overlay>),
    time: Res<Time<Fixed>>,
) {
    let (layout, painter, own) = (Layout::of(&gui.view, &session, &overlay), gui.painter(), session.own());
    let (field, is_calm) = (layout.field, gui.air.is_calm);
    let call_out = |words, colour, at, age: f32| {
        CallOut::new(words, colour, (4.6 * field.size()).max(230.0), if is_calm { 9.0 } else { age })
            .draw(&painter, at);
    };
    if let Some(fight) = session.showing() {
        let (playback, fraction) = (&fight.playback, session.pace.fraction(time.overstep_fraction()));
        playback.write(&painter, field, fraction, is_calm);
        if playback.is_decided() {
            let (age, has_won) = (playback.since_decided(fraction), fight.bout.outcome.winner == Some(playback.near));
            // The winners end on the losers' half.
            let at = field.ground().lerp_inside(vec2(0.5, if has_won { 0.86 } else { 0.1 }));
            call_out(verdict(fight), if has_won { theme::ORANGE } else { theme::hex(0x7d6bd6) }, at, age);
            if has_won && !is_calm {
                confetti(&painter, field.ground(), 2.0 * age);
            }
        }
        return;
    }
    let over_the_field = field.ground().lerp_inside(vec2(0.5, if field.is_whole() { 0.24 } else { 0.0 }));
    let merged = session.live.flash.and_then(|(spot, _)| Some((own.at(spot)?, flash(&session, spot)?)));
    if let Some((piece, time)) = merged.filter(|_| session.pace.is_running()) {
        let age = time * FLASH_TICKS as f32 / TICKS_PER_SECOND as f32;
        call_out(msg!("autochess-stars-call", stars = piece.stars), theme::PINK, over_the_field, age);
    } else if field.is_whole()
        && hands.scouted.is_none()
        && own.place.is_none()
        && session.shown().round().creeps.is_none()
    {
        let count = msg!("autochess-units-of-level-fielded", units = own.board.len(), level = own.level);
        banner(
            &painter,
            over_the_field,
            count,
            (24.0, 6.0 * field.size()),
            if own.has_room() { theme::WARNING } else { theme::TEXT },
        );
    }
}
