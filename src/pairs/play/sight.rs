//! What a player can see. An AI is given this and never the game, so it cannot know the seed.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Board, Game, points_per_nuisance};
use crate::game::Game as _;
use crate::pairs::{Field, Pair, Piece};

/// Rough costs for judging how long a chain leaves the other player, if their hands are quick.
pub(crate) const TICKS_PER_LINK: u32 = 80;
pub(crate) const TICKS_PER_PAIR: u32 = 54;

/// Nuisance that will fall unless it is cancelled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Threat {
    /// The tray, and what the rest of the other player's chain will add to it.
    pub nuisance: u32,
    /// Pairs that there is time to place after the one in hand, before it falls.
    pub spare_pairs: u32,
}

/// The other side of a match, as it shows on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rival {
    /// Its field, once any chain on it has ended.
    pub field: Field,
    /// The next two pairs that it will place.
    pub queue: [Pair; 2],
}

impl Rival {
    /// A rival with this field and these pairs.
    pub fn new(field: Field, queue: [Pair; 2]) -> Self {
        Self { field, queue }
    }
}

/// One seat's view of the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Sight {
    /// The round, and the number of pairs placed in it.
    pub turn: (u32, u32),
    /// The field as it will be once any chain on it has ended.
    pub field: Field,
    /// The pair in play, if one is, then the two previews.
    pub queue: ArrayVec<Pair, 3>,
    /// Where the pair in play is.
    pub piece: Option<Piece>,
    /// What is on its way.
    pub threat: Threat,
    /// The price of nuisance now.
    pub points_per_nuisance: u32,
    /// The number of colours in the game.
    pub colours: u8,
    /// Pairs still to place, if the game has a limit.
    pub pairs_left: Option<u32>,
    /// The other side, in a match.
    pub rival: Option<Rival>,
    /// The pairs that it has placed in this round.
    pub rival_placed: u32,
    /// Its pair in play, if one is, then its two previews.
    pub rival_queue: ArrayVec<Pair, 3>,
}

impl Sight {
    pub(super) fn of(game: &Game, seat: usize) -> Self {
        let board = &game.boards()[seat];
        let price = points_per_nuisance(game.round_ticks());
        let (field, own_links, own_points) = rest_of_chain(board);
        let other = game.boards().get(seat ^ 1);
        let (other_field, links, points) = other.map(rest_of_chain).unwrap_or_default();
        // A link that has begun may be nearly over.
        let ticks = (links.saturating_sub(own_links) * TICKS_PER_LINK).saturating_sub(TICKS_PER_LINK / 2);
        let threat = Threat {
            nuisance: (board.incoming() + points / price)
                .saturating_sub(own_points / price + other.map_or(0, Board::incoming)),
            spare_pairs: if board.incoming.ready > 0 { 0 } else { ticks / TICKS_PER_PAIR },
        };
        let rival_queue = other.map(pairs_shown).unwrap_or_default();
        Self {
            turn: (game.round(), board.placed()),
            field,
            queue: pairs_shown(board),
            piece: board.steering().map(|steering| steering.piece()),
            threat,
            points_per_nuisance: price,
            colours: game.options().colours,
            pairs_left: board.pairs_left(),
            rival: rival_queue.first_chunk().map(|pairs| Rival::new(other_field, *pairs)),
            rival_placed: other.map_or(0, Board::placed),
            rival_queue,
        }
    }
}

fn pairs_shown(board: &Board) -> ArrayVec<Pair, 3> {
    board.steering().map(|steering| steering.pair()).into_iter().chain(board.previews()).collect()
}

/// The field at rest, and the links and points still to come on the way there.
fn rest_of_chain(board: &Board) -> (Field, u32, u32) {
    let (mut field, mut links, mut points) = (*board.field(), 0, 0);
    while let Some(link) = field.next_link(board.chain().links + links + 1) {
        field = link.removed_from(&field).settled();
        links += 1;
        points += link.score();
    }
    (field, links, points)
}
