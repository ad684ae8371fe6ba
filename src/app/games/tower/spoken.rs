//! The tower for a screen reader: its layers in words, what has just happened, and a button for each block and slot.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Painter, Rect, Ui, vec2};

use super::hands::{Hands, take};
use super::hud::prompt;
use super::live::Session;
use super::stage::{Lens, Scenes};
use crate::app::base::{Layer, Notices};
use crate::app::widgets::{Gui, announce, is_read, spoken_button, tell};
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::tower::physics::pose_at;
use crate::tower::play::{Aim, Phase, Style};
use crate::tower::{Place, Tower};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.run_if(resource_exists::<Session>).in_set(Layer::Panel));
}

/// From the top down.
pub fn tell_layers(painter: &Painter, room: Rect, tower: &Tower) {
    if !is_read(painter.ctx()) {
        return;
    }
    for (layer, blocks) in tower.layers().iter().enumerate().rev() {
        let slots = (1u8..).zip(blocks.0).filter_map(|(slot, is_there)| is_there.then_some(slot));
        let slots = Message::list(Separator::Comma, slots);
        tell(painter, layer, room, msg!("reader-layer", layer = layer + 1, slots));
    }
}

fn last_turn(session: &Session) -> Option<Message> {
    let (game, seats) = (session.game(), session.titles.len());
    let turn = game.turns().last().filter(|turn| !turn.fell)?;
    let (player, pull) = (&session.titles[(game.mover() + seats - 1) % seats], turn.pull?);
    Some(msg!("reader-turn", player, pull = pull.to_message().form("subject"), slot = turn.place? + 1))
}

fn announce_play(painter: &Painter, room: Rect, session: &Session, hands: &Hands) {
    let pointed = match session.live.table.phase() {
        _ if !session.is_persons_turn() => None,
        Phase::Choosing => hands.pointed.map(|place| place.to_message()),
        Phase::Lifting | Phase::Placing => Some(msg!("reader-slot", slot = session.live.table.aim().slot + 1)),
        _ => None,
    };
    for (name, text) in [("turn", last_turn(session)), ("prompt", Some(prompt(session))), ("pointed", pointed)] {
        announce(painter, name, room, text);
    }
}

fn show(
    mut gui: Gui,
    (mut session, mut notices): (ResMut<Session>, ResMut<Notices>),
    (hands, stage): (Res<Hands>, Res<Scenes>),
) {
    let Some(lens) = stage.0.first().map(|scene| scene.lens) else { return };
    let ui = gui.region("blocks", lens.rect);
    if is_read(ui.ctx()) {
        announce_play(ui.painter(), lens.rect, &session, &hands);
    }
    tell_layers(ui.painter(), lens.rect, session.game().tower());
    if session.is_persons_turn() && session.pace.is_running() {
        show_buttons(&ui, &lens, &mut session, &mut notices);
    }
}

fn show_buttons(ui: &Ui, lens: &Lens, session: &mut Session, notices: &mut Notices) {
    let tower = session.game().tower().clone();
    let is_pressed = |place: &Place, label: &dyn Fn() -> Message| {
        let rect = Rect::from_center_size(lens.project(pose_at(*place).translation), vec2(24.0, 14.0));
        spoken_button(ui, (place.layer, place.slot), rect, label)
    };
    match session.live.table.phase() {
        Phase::Choosing => {
            let label = |pull: &Place| msg!("reader-take", pull = pull.to_message().form("subject"));
            match tower.pulls().find(|pull| is_pressed(pull, &|| label(pull))) {
                Some(pull) if session.options().style == Style::HandsOn => session.fetch(pull),
                Some(pull) => _ = take(session, pull, notices),
                None => {}
            }
        }
        Phase::Lifting | Phase::Placing => {
            let label = |place: &Place| msg!("reader-set-down", slot = place.slot + 1);
            if let Some(place) = tower.free_places().find(|place| is_pressed(place, &|| label(place))) {
                _ = session.live.table.set_aim(Aim { slot: place.slot, offset: Vec2::ZERO });
                session.live.table.set_down();
            }
        }
        _ => {}
    }
}
