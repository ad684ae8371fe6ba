//! A room between matches: its link, who is in it, and who is ready.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use super::{frame, show_form};
use crate::app::audio::Sound;
use crate::app::base::Dialog;
use crate::app::base::theme::{self, Body, Large, Small, Title};
use crate::app::input::KeyNames;
use crate::app::play::{Room, room};
use crate::app::registry::GameUi;
use crate::app::settings::Settings;
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, caption, card, entry, foot, heading, option_row, page, paragraph, row};
use crate::game::{Options, Player};
use crate::locale::{Message, Separator, ToMessage, msg};
use crate::online::protocol::{Charter, Lobby, Present, Wish};

#[derive(Clone, Copy, PartialEq)]
enum Pressed {
    CopyLink,
    HowToPlay,
    Watch,
    Retake,
    Leave,
}

pub(super) fn show<G: GameUi>(
    mut gui: Gui,
    mut room: ResMut<Room>,
    mut settings: ParamSet<(ResMut<Settings>, KeyNames)>,
    (mut sounds, mut known): (MessageWriter<Sound>, Local<String>),
    mut commands: Commands,
) {
    let players = room.client.lobby.as_ref().filter(|_| room.client.refusal.is_none()).map(|lobby| lobby.players.len());
    let height = players.map_or(200.0, |players| 410.0 + 59.0 * players.max(2) as f32);
    let ui = &mut frame(&mut gui, &settings.p1(), (G::KIND.title(), height), &mut commands);
    let options = room
        .client
        .charter
        .as_ref()
        .and_then(|charter| serde_json::from_value::<G::Options>(charter.options.clone()).ok());
    let mut pressed = match (
        room.client.refusal.clone(),
        room.client.lobby.clone().zip(room.client.charter.clone()).zip(options.as_ref()),
    ) {
        (Some(cause), _) => page(ui, "refusal", |ui| show_refusal(ui, cause)),
        (None, None) => page(ui, "connecting", |ui| show_connecting(ui, &room)),
        (None, Some(((lobby, charter), options))) => {
            let names: String = lobby.players.iter().map(|player| player.name.as_str()).collect();
            let has_grown = names.len() > std::mem::replace(&mut *known, names).len() && lobby.players.len() > 1;
            sounds.write_batch(has_grown.then_some(Sound::AllClear));
            let pressed = foot(ui, |ui| show_buttons(ui, &mut room, &lobby, has_grown));
            pressed.or(page(ui, "lobby", |ui| show_lobby::<G>(ui, &mut room, &lobby, (&charter, options))))
        }
    };
    let Some(options) = options else { return obey(pressed, &room, &mut commands) };
    // A match does not wait, so a newcomer reads this before it.
    let is_new = room.visit.token.is_some()
        && G::note_visit(G::settings_mut(&mut settings.p0().bypass_change_detection().games), &options);
    if pressed.take_if(|pressed| *pressed == Pressed::HowToPlay).is_some() || is_new {
        gui.dialogs.open(Dialog::Intro(G::intro(&options, None, &settings.p1())));
    }
    obey(pressed, &room, &mut commands);
}

fn obey(pressed: Option<Pressed>, room: &Room, commands: &mut Commands) {
    let visit = room.visit.clone();
    match pressed {
        None | Some(Pressed::HowToPlay) => {}
        Some(Pressed::CopyLink) => {
            commands.queue(sharing::copy(visit.invitation.link(), msg!("common-copied-the-link")))
        }
        Some(Pressed::Retake) => commands.queue(move |world: &mut World| room::revisit(world, visit)),
        Some(Pressed::Watch) => commands.queue(move |world: &mut World| {
            room::leave(world);
            room::enter(world, visit.invitation, Wish::Watch, None);
        }),
        Some(Pressed::Leave) => commands.queue(move |world: &mut World| {
            room::leave(world);
            show_form(world, visit.invitation.game);
        }),
    }
}

fn button(text: Message) -> Button {
    Button::new(text).width(130.0).height(38.0).lit_by_focus()
}

fn show_refusal(ui: &mut Ui, cause: Message) -> Option<Pressed> {
    heading(ui, msg!("room-not-in"), Title, theme::TEXT);
    paragraph(ui, msg!("room-cause", cause), Large, theme::WARNING);
    let remedy = match cause.key() {
        Some("online-full" | "online-under-way") => Some((msg!("room-watch"), Pressed::Watch)),
        Some("online-seat-elsewhere") => Some((msg!("room-back-to-seat"), Pressed::Retake)),
        _ => None,
    };
    let all = remedy.into_iter().chain([(msg!("common-back"), Pressed::Leave)]);
    row(ui, 38.0, |ui| {
        all.fold(None, |pressed, (text, meaning)| {
            button(text).default_focus(true).show(ui).then_some(meaning).or(pressed)
        })
    })
}

fn show_connecting(ui: &mut Ui, room: &Room) -> Option<Pressed> {
    heading(ui, msg!("room-connecting", host = room.visit.invitation.server.host()), Large, theme::TEXT);
    room.client.trouble.iter().for_each(|cause| _ = paragraph(ui, msg!("room-unreached", cause), Body, theme::WARNING));
    row(ui, 38.0, |ui| button(msg!("room-give-up")).default_focus(true).show(ui)).then_some(Pressed::Leave)
}

/// When somebody has just come, Ready takes the focus.
fn show_buttons(ui: &mut Ui, room: &mut Room, lobby: &Lobby, has_grown: bool) -> Option<Pressed> {
    row(ui, 38.0, |ui| {
        let mut choice = room.client.choice();
        let ready = if choice.is_ready { msg!("room-not-ready") } else { msg!("room-ready") };
        let ready =
            lobby.own.map(|_| button(ready).named("room-ready").default_focus(lobby.players.len() > 1).respond(ui));
        ready.iter().filter(|_| has_grown && ui.is_enabled()).for_each(|ready| ready.request_focus());
        if ready.is_some_and(|ready| ready.clicked()) {
            choice.is_ready ^= true;
            room.client.choose(choice);
        }
        let help = button(msg!("play-how-to-play")).show(ui).then_some(Pressed::HowToPlay);
        button(msg!("room-leave")).show(ui).then_some(Pressed::Leave).or(help)
    })
}

/// What the room is waiting for.
fn describe_wait(room: &Room, lobby: &Lobby, charter: &Charter) -> Message {
    let others = lobby.players.iter().enumerate().filter(|(place, _)| lobby.own != Some(*place));
    let players = Message::list(
        Separator::And,
        others.filter(|(_, player)| !player.choice.is_ready || !player.is_here).map(|(_, player)| &player.name),
    );
    match &room.client.trouble {
        Some(cause) => msg!("room-trouble", cause),
        None if lobby.players.len() < charter.people && lobby.own.is_some() => msg!("room-send-the-link"),
        None if lobby.own.is_some() && !room.client.choice().is_ready => msg!("room-press-ready"),
        None if lobby.players.len() < charter.people || players.is_empty() => msg!("room-not-begun"),
        None => msg!("room-waiting-for", players),
    }
}

fn show_lobby<G: GameUi>(
    ui: &mut Ui,
    room: &mut Room,
    lobby: &Lobby,
    (charter, options): (&Charter, &G::Options),
) -> Option<Pressed> {
    heading(ui, describe_wait(room, lobby, charter), Large, theme::ACCENT);
    card(ui, theme::WELL, 0.0, |ui| paragraph(ui, room.visit.invitation.link(), Small, theme::MIST));
    let copy = button(msg!("room-copy-link")).default_focus(lobby.players.len() < 2);
    let pressed = row(ui, 38.0, |ui| copy.show(ui)).then_some(Pressed::CopyLink);
    #[cfg(not(target_arch = "wasm32"))]
    if room.visit.hosted.is_some() {
        paragraph(
            ui,
            if super::hosting::page().is_some() { msg!("room-hosted-with-page") } else { msg!("room-hosted") },
            Small,
            theme::DIM,
        );
    }
    let overlay = if charter.overlay { msg!("room-overlay-allowed") } else { msg!("room-overlay-barred") };
    paragraph(ui, Message::list(Separator::Dot, [G::describe_room(options), overlay]), Body, theme::MIST);

    caption(
        ui,
        Message::list(
            Separator::Dot,
            [
                Some(msg!("room-players")),
                (lobby.spectators > 0).then(|| msg!("room-spectators", spectators = lobby.spectators)),
            ],
        ),
    );
    for (place, Present { name, choice, is_here, wins }) in lobby.players.iter().enumerate() {
        let title = if lobby.own == Some(place) { msg!("room-you", name) } else { name.to_message() };
        let handicap = (1..=G::HANDICAPS).contains(&choice.handicap).then(|| G::describe_handicap(choice.handicap));
        let detail = Message::list(
            Separator::Dot,
            [
                Some(msg!("room-wins", wins)),
                handicap.or((G::HANDICAPS > 0).then(|| msg!("room-no-handicap").form("inline"))),
            ],
        );
        let (state, colour) = match (is_here, choice.is_ready) {
            (false, _) => (msg!("room-away"), theme::WARNING),
            (_, true) => (msg!("room-is-ready"), theme::ACCENT),
            (_, false) => (msg!("room-is-not-ready"), theme::DIM),
        };
        entry(ui, [(title, theme::TEXT), (detail, theme::DIM)], |ui| heading(ui, state, Body, colour));
    }
    let seats = options.seats().saturating_sub(lobby.players.len());
    if let Some(ai) = Player::named(&charter.ai).title().filter(|_| seats > 0 && options.seats() > charter.people) {
        paragraph(ui, msg!("room-ais-fill", seats, ai), Body, theme::DIM);
    }
    let mut choice = room.client.choice();
    let steps =
        (0..=G::HANDICAPS).map(|steps| (steps, if steps == 0 { msg!("room-no-handicap") } else { steps.to_message() }));
    if lobby.own.is_some() && G::HANDICAPS > 0 {
        if option_row(ui, msg!("room-handicap"), &mut choice.handicap, steps) {
            room.client.choose(choice);
        }
        paragraph(ui, msg!("room-handicap-help", step = G::describe_handicap(1)), Small, theme::DIM);
    }
    pressed
}
