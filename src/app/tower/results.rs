//! A finished game in words and figures, and what it adds to the personal bests.

use bevy::prelude::*;

use super::session::Session;
use crate::app::bests::Bests;
use crate::app::library::Summary;
use crate::app::menu::Results;
use crate::app::storage;
use crate::app::{players, theme};
use crate::record::Record;
use crate::text::counted;
use crate::tower::Tower;
use crate::tower::play::{Game, Rules, Style};

/// Counts the session's game among the bests, and says what it did for them.
pub fn count(world: &mut World) -> String {
    let session = world.resource::<Session>();
    let game = session.game().clone();
    let (rules, has_won) = (game.rules(), session.mover().is_some());
    let opponent = session.plan.players.iter().flatten().next().copied();
    if session.people() != 1 || rules.players > 2 || (rules.players == 1 && game.moves() == 0) {
        return String::new();
    }
    let is_standard = rules.start == Tower::full(rules.start.layers().len());
    players::why_uncounted(session.is_assisted, is_standard).unwrap_or_else(|| {
        storage::update(world, |bests: &mut Bests| match opponent {
            Some(level) => bests.tower.versus.entry(level).or_default().count(has_won).describe(level.title()),
            None => {
                let (height, start) = (game.tower().layers().len(), rules.start.layers().len());
                let best = bests.tower.heights.entry(rules.style).or_default().entry(start).or_insert(start);
                let remark = if height > *best {
                    "Your tallest so far".to_owned()
                } else {
                    format!("Your best is {}", counted(*best as u64, "layer"))
                };
                *best = height.max(*best);
                remark
            }
        })
    })
}

fn cause(game: &Game) -> Option<String> {
    let turn = game.turns().last().filter(|turn| turn.fell)?;
    Some(match turn.pull {
        Some(pull) if !game.tower().is_safe(pull) => format!("Layer {} had no block to spare", pull.layer + 1),
        Some(_) if turn.place.is_some() => "A block fell as the last was set down".to_owned(),
        Some(pull) => format!("A block fell during the pull from layer {}", pull.layer + 1),
        None => "It swayed, and went over".to_owned(),
    })
}

pub fn tabulate(session: &Session) -> Results {
    let (game, titles) = (session.game(), &session.titles);
    let (loser, height) = (game.mover(), game.tower().layers().len());
    let (headline, colour) = match titles.len() {
        _ if !game.is_over() => ("The record ends here".to_owned(), theme::TEXT),
        1 => (counted(height as u64, "layer"), theme::ACCENT),
        2 => (
            players::victory(&titles[1 - loser]),
            if session.people() == 1 && session.mover().is_none() { theme::DANGER } else { theme::ACCENT },
        ),
        _ => (format!("{} brought it down", titles[loser]), theme::WARNING),
    };
    let mut rows = vec![
        ("Moves", vec![game.moves().to_string()]),
        ("Layers", vec![format!("{height}, from {}", game.rules().start.layers().len())]),
    ];
    rows.extend(cause(game).map(|cause| ("Why it ended", vec![cause])));
    let remark = session.remark.clone().unwrap_or_default();
    Results { headline, colour, remark, columns: Vec::new(), rows, is_replay: session.source.is_some() }
}

pub fn summarise(record: &Record<Rules>, titles: &[String]) -> Summary {
    let end = &record.end;
    let style = if record.settings.style == Style::HandsOn { "hands-on" } else { "strategy" };
    let state = end
        .loser
        .and_then(|seat| titles.get(seat))
        .map_or("unfinished".to_owned(), |title| format!("{title} brought it down"));
    let (layers, moves) = (counted(end.layers.layers().len() as u64, "layer"), counted(end.moves as u64, "move"));
    Summary {
        title: format!("Tower, {style}: {}", titles.join(" against ")),
        outcome: format!("{layers} · {moves} · {state}"),
    }
}
