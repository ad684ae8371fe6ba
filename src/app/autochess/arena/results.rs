//! A match in words and figures, and what it adds to the personal bests.

use bevy::prelude::*;

use super::Session;
use crate::app::bests::Bests;
use crate::app::library::Summary;
use crate::app::menu::Results;
use crate::app::storage;
use crate::app::{players, theme};
use crate::autochess::lab::label;
use crate::autochess::play::{Rules, SEATS};
use crate::autochess::set::Set;
use crate::record::{HUMAN, Record};
use crate::text::{counted, ordinal};

const PLACES: [&str; SEATS] = ["1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"];

/// Counts a person's place among the bests, and says what it did for them.
pub fn count(world: &mut World, place: u8) -> String {
    let session = world.resource::<Session>();
    let Some(level) = session.players.iter().flatten().next().copied() else { return String::new() };
    players::why_uncounted(session.is_assisted, *session.game.set() == Set::default())
        .unwrap_or_else(|| storage::update(world, |bests: &mut Bests| bests.autochess.count(level, place)))
}

/// `place` is a person's, if that has only now become known.
pub fn tabulate(session: &Session, place: Option<u8>) -> Results {
    let (game, mut seats) = (session.shown(), Vec::from_iter(0..SEATS));
    seats.sort_by_key(|seat| (game.players()[*seat].place, -game.players()[*seat].health));
    let (headline, colour) = match place {
        Some(place @ 2..) => {
            (format!("You placed {}", ordinal(place)), if place > 4 { theme::DANGER } else { theme::ACCENT })
        }
        _ if game.is_over() => (players::victory(&session.titles[seats[0]]), theme::ACCENT),
        _ => ("The record ends here".to_owned(), theme::TEXT),
    };
    let row = |(seat, rank): (usize, &'static str)| {
        let (player, set) = (&game.players()[seat], game.set());
        let built_on = label(set, &player.board.team()).map_or("Mixed", |place| &set.roster().traits()[place].name);
        let rank = if player.place.is_some() { rank } else { "Still in" };
        (rank, vec![session.titles[seat].clone(), built_on.to_owned(), format!("{} gold", player.board.gold(set))])
    };
    let (rows, columns) =
        (seats.into_iter().zip(PLACES).map(row).collect(), ["Player", "Team", "Its cost"].map(String::from).to_vec());
    let remark = place.and(session.remark.clone()).unwrap_or_default();
    Results { headline, colour, remark, columns, rows, is_replay: session.source.is_some() }
}

pub fn summarise(record: &Record<Rules>, titles: &[String]) -> Summary {
    let seat = record.players.iter().position(|player| player == HUMAN).unwrap_or(0).min(SEATS - 1);
    // An AI goes by its level alone, without the number of its seat.
    let name = |seat: usize| match record.players.get(seat..=seat).unwrap_or_default() {
        [player] if player == HUMAN => titles[seat].clone(),
        player => players::titles(player).concat(),
    };
    let state = record.end.places[seat]
        .map_or(format!("unfinished, with {} health", record.end.health[seat]), |place| {
            format!("{} of {SEATS}", ordinal(place))
        });
    Summary {
        title: format!("Auto chess: {} among {}", name(seat), name((seat + 1) % SEATS)),
        outcome: format!("{} · {state}", counted(record.end.rounds as u64, "round")),
    }
}
