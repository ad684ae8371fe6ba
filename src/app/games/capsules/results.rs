//! A finished game in words and figures.

use bevy::prelude::*;

use super::Session;
use crate::app::base::Results;
use crate::app::games::falling;
use crate::capsules::play::Tally;
use crate::game::Game as _;
use crate::locale::{ToMessage, msg, stopwatch};

pub fn tabulate(session: &Session) -> Results {
    let game = session.game();
    let each = |of: fn(&Tally) -> u64| game.boards().iter().map(|board| (of(board.tally())).to_message()).collect();
    let mut rows = vec![
        (msg!("common-score"), each(|tally| tally.score)),
        (msg!("capsules-viruses-cleared"), each(|tally| tally.viruses.into())),
        (msg!("capsules-placed"), each(|tally| tally.capsules.into())),
        (msg!("capsules-most-lines-capsule"), each(|tally| tally.best_combo.into())),
    ];
    let [board] = game.boards() else {
        rows.insert(0, (msg!("common-rounds"), each(|tally| tally.wins.into())));
        rows.push((msg!("capsules-halves-sent"), each(|tally| tally.sent.into())));
        return falling::results(session, game.winner(), rows);
    };
    let unfinished = if board.is_cleared() { 0 } else { game.round_ticks() };
    rows.insert(
        0,
        (msg!("common-time"), vec![stopwatch(game.splits().iter().map(|split| split.ticks).sum::<u32>() + unfinished)]),
    );
    if game.options().marathon {
        rows.insert(0, (msg!("capsules-level-reached"), vec![board.level().to_message()]));
    }
    let mut results = falling::results(session, game.winner(), rows);
    if game.winner().is_some() {
        results.headline =
            if game.options().marathon { msg!("capsules-every-level-cleared") } else { msg!("capsules-cleared") };
    }
    results
}
