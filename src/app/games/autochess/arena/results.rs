//! A match in words and figures.

use bevy::prelude::*;

use super::Session;
use crate::app::base::{Results, theme};
use crate::app::play::victory;
use crate::autochess::lab::label;
use crate::autochess::play::SEATS;
use crate::locale::{msg, ordinal};

/// `place` is a person's, if that has only now become known.
pub fn tabulate(session: &Session, place: Option<u8>) -> Results {
    // In a room, the others' boards are only as scouted until the whole match has come.
    let whole = session.remote.as_ref().and_then(|sitting| sitting.ended.as_ref()).map(|ended| &ended.game);
    let (game, mut seats) = (whole.unwrap_or(session.shown()), Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| (game.players()[*seat].place, -game.players()[*seat].health));
    let (headline, colour) = match place {
        Some(place @ 2..) => (
            msg!("autochess-you-placed-place", place = ordinal(place)),
            if place > 4 { theme::DANGER } else { theme::ACCENT },
        ),
        _ if game.is_over() => (victory(&session.titles[seats[0]]), theme::ACCENT),
        _ => (msg!("play-record-ends"), theme::TEXT),
    };
    let row = |seat: usize| {
        let (player, set) = (&game.players()[seat], game.set());
        let built_on = label(set, &player.board.team()).map_or(msg!("autochess-mixed"), |place| set.trait_title(place));
        let rank = player.place.map_or(msg!("autochess-still-in"), ordinal);
        (rank, vec![session.titles[seat].clone(), built_on, msg!("autochess-gold-gold", gold = player.board.gold(set))])
    };
    let (rows, columns) = (
        seats.into_iter().map(row).collect(),
        [msg!("autochess-player"), msg!("autochess-team"), msg!("autochess-its-cost")].to_vec(),
    );
    Results { headline, colour, columns, rows, ..default() }
}
