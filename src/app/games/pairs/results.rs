//! A finished game in words and figures.

use bevy::prelude::*;

use super::Session;
use crate::app::base::Results;
use crate::app::games::falling;
use crate::locale::{ToMessage, clock, msg};
use crate::pairs::play::Tally;

pub fn tabulate(session: &Session) -> Results {
    let game = session.game();
    let is_match = game.boards().len() > 1;
    let each = |of: fn(&Tally) -> u64| game.boards().iter().map(|board| (of(board.tally())).to_message()).collect();
    let mut rows = vec![
        (if is_match { msg!("pairs-total-score") } else { msg!("common-score") }, each(|tally| tally.score)),
        (msg!("pairs-longest-chain"), each(|tally| tally.longest_chain.into())),
        (msg!("pairs-placed"), each(|tally| tally.pairs.into())),
    ];
    if is_match {
        rows.insert(0, (msg!("common-rounds"), each(|tally| tally.wins.into())));
        rows.push((msg!("pairs-nuisance-made"), each(|tally| tally.nuisance)));
    } else {
        rows.push((msg!("common-time"), vec![clock(game.round_ticks())]));
    }
    falling::results(session, game.winner(), rows)
}
