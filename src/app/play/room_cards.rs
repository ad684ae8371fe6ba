//! What the pause menu and the results offer in a room.

use bevy::prelude::*;

use super::cards::Pressed;
use super::room::{self, Part, Room};
use crate::app::base::{Choice, Dialogs, Question, Screen, go_home, go_to};
use crate::app::sharing;
use crate::locale::{Message, msg};
use crate::online::protocol;

#[derive(Clone, Copy)]
pub(super) enum RoomOrder {
    Rematch,
    Lobby,
    CopyLink,
    Resign,
    Leave,
    /// By a player who is out of a match that goes on.
    LeaveEarly,
}

impl RoomOrder {
    pub fn obey(self, world: &mut World) {
        let Some(mut room) = world.get_resource_mut::<Room>() else { return };
        match self {
            Self::Rematch => {
                let choice = protocol::Choice { is_ready: true, ..room.client.choice() };
                room.client.choose(choice);
                go_to(world, Screen::Room);
            }
            Self::Lobby => go_to(world, Screen::Room),
            Self::CopyLink => sharing::copy(room.visit.invitation.link(), msg!("common-copied-the-link"))(world),
            Self::Resign => Question {
                title: msg!("room-resign-title"),
                text: if room.titles.len() == 2 { msg!("room-resign-of-two") } else { msg!("room-resign-of-more") },
                yes: msg!("room-resign"),
                no: msg!("room-play-on"),
            }
            .ask(world, |world| {
                world.get_resource_mut::<Room>().into_iter().for_each(|mut room| room.client.resign());
                world.insert_resource(Dialogs::default());
            }),
            Self::LeaveEarly => Question {
                title: msg!("room-leave-title"),
                text: msg!("room-leave-early"),
                yes: msg!("room-leave"),
                no: msg!("room-stay"),
            }
            .ask(world, |world| Self::Leave.obey(world)),
            Self::Leave => {
                room::leave(world);
                go_home(world);
            }
        }
    }
}

/// What can be done about a room's match, first things first.
pub(super) fn room_entries(room: &Room) -> Vec<(Message, Pressed)> {
    let order = |text, order| (text, Pressed::Room(order));
    let (leave, home) = (order(msg!("room-leave"), RoomOrder::Leave), (msg!("common-home"), Pressed::Home));
    match room.part {
        Some(Part::Ended) => {
            let rematch = room.visit.token.map(|_| order(msg!("room-rematch"), RoomOrder::Rematch));
            let others = [
                (msg!("play-review"), Pressed::Game(Choice::Review)),
                order(msg!("room-lobby"), RoomOrder::Lobby),
                (msg!("play-look-around"), Pressed::Close),
                leave,
            ];
            rematch.into_iter().chain(others).collect()
        }
        _ if !room.client.is_connected() => vec![(msg!("room-keep-waiting"), Pressed::Close), home, leave],
        Some(Part::Playing) => {
            vec![(msg!("play-resume"), Pressed::Close), order(msg!("room-resign"), RoomOrder::Resign)]
        }
        // A player who is out can go home and stay in the room, where the record will come.
        _ if room.visit.token.is_some() => {
            vec![(msg!("room-watch-on"), Pressed::Close), home, order(msg!("room-leave"), RoomOrder::LeaveEarly)]
        }
        _ => vec![(msg!("room-watch-on"), Pressed::Close), leave],
    }
}
