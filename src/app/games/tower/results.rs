//! A finished game in words and figures.

use bevy::prelude::*;

use super::live::Session;
use crate::app::base::{Results, theme};
use crate::app::play::victory;
use crate::game::Game as _;
use crate::locale::{Message, ToMessage, msg};
use crate::tower::play::Game;

fn cause(game: &Game) -> Option<Message> {
    let turn = game.turns().last().filter(|turn| turn.fell)?;
    Some(match turn.pull {
        Some(pull) if !game.tower().is_safe(pull) => {
            msg!("tower-layer-had-no", layer = pull.layer + 1)
        }
        Some(_) if turn.place.is_some() => msg!("tower-block-fell-last"),
        Some(pull) => msg!("tower-block-fell-during", layer = pull.layer + 1),
        None => msg!("tower-swayed-went-over"),
    })
}

pub fn tabulate(session: &Session) -> Results {
    let (game, titles) = (session.game(), &session.titles);
    let (loser, height) = (game.mover(), game.tower().layers().len());
    let (headline, colour) = match titles.len() {
        _ if !game.is_over() => (msg!("play-record-ends"), theme::TEXT),
        1 => (msg!("tower-layers-inline", layers = height), theme::ACCENT),
        2 => (
            victory(&titles[1 - loser]),
            if session.people() == 1 && session.is_ours(loser) { theme::DANGER } else { theme::ACCENT },
        ),
        _ => (msg!("tower-brought-down", titles = titles[loser]), theme::WARNING),
    };
    let mut rows = vec![
        (msg!("tower-moves"), vec![game.moves().to_message()]),
        (
            msg!("tower-layers"),
            vec![msg!("tower-height-from-layers", height, layers = game.options().start.layers().len())],
        ),
    ];
    rows.extend(cause(game).map(|cause| (msg!("tower-why-it-ended"), vec![cause])));
    Results { headline, colour, rows, ..default() }
}
