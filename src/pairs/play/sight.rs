//! What a player can see. An AI is given this and never the game, so it cannot know the seed.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{ALL_CLEAR_BONUS, Board, Game, Stage, points_per_nuisance};
use crate::game::Game as _;
use crate::pairs::{Field, Pair, Piece};

/// Rough costs for judging how long a chain leaves the other player, if their hands are quick.
pub(crate) const TICKS_PER_LINK: u32 = 80;
const TICKS_PER_PAIR: u32 = 54;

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
    /// Whether its next chain gets the bonus of an all clear.
    #[serde(default)]
    pub all_clear: bool,
    /// The nuisance on its way to it.
    #[serde(default)]
    pub incoming: u32,
    /// The ticks by which its next pair comes after this side's. Negative if it comes sooner.
    #[serde(default)]
    pub busy: i32,
}

impl Rival {
    /// A rival with this field and these pairs.
    pub fn new(field: Field, queue: [Pair; 2]) -> Self {
        Self { field, queue, all_clear: false, incoming: 0, busy: 0 }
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
    /// The ticks from when this pair appeared, or will, until the other side's chain ends.
    pub spare_ticks: u32,
    /// The part of that nuisance which falls after the next pair, whatever time the rest leaves.
    pub due: u32,
    /// Whether the next chain gets the bonus of an all clear.
    pub all_clear: bool,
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
        let (board, other) = (&game.boards()[seat], game.boards().get(seat ^ 1));
        let price = points_per_nuisance(game.round_ticks());
        let (own, theirs) = (Rest::of(board, price), other.map(|other| Rest::of(other, price)).unwrap_or_default());
        let (coming, going) = (board.incoming() + theirs.nuisance, other.map_or(0, Board::incoming) + own.nuisance);
        let (nuisance, busy) = (coming.saturating_sub(going), theirs.ticks - own.ticks);
        let due = board.incoming.ready.saturating_sub(own.nuisance).min(nuisance);
        // The time that counts is that of the larger part.
        let spare_ticks = if theirs.is_firing && 2 * due <= nuisance { busy.max(0) as u32 } else { 0 };
        let rival_queue = other.map(pairs_shown).unwrap_or_default();
        let rival = |pairs: &[Pair; 2]| Rival {
            all_clear: theirs.all_clear,
            incoming: going.saturating_sub(coming),
            busy,
            ..Rival::new(theirs.field, *pairs)
        };
        Self {
            turn: (game.round(), board.placed()),
            field: own.field,
            queue: pairs_shown(board),
            piece: board.steering().map(|steering| steering.piece()),
            threat: Threat { nuisance, spare_pairs: spare_ticks / TICKS_PER_PAIR },
            spare_ticks,
            due,
            all_clear: own.all_clear,
            points_per_nuisance: price,
            colours: game.options().colours,
            pairs_left: board.pairs_left(),
            rival: rival_queue.first_chunk().map(rival),
            rival_placed: other.map_or(0, Board::placed),
            rival_queue,
        }
    }
}

fn pairs_shown(board: &Board) -> ArrayVec<Pair, 3> {
    board.steering().map(|steering| steering.pair()).into_iter().chain(board.previews()).collect()
}

/// A board as it will be once any chain on it has ended.
#[derive(Default)]
struct Rest {
    field: Field,
    all_clear: bool,
    /// What the chain still sends.
    nuisance: u32,
    is_firing: bool,
    /// Until its next pair appears. If one is in play, less than 0 by the ticks that a soft drop takes to get as far.
    ticks: i32,
}

impl Rest {
    fn of(board: &Board, price: u32) -> Self {
        let (mut field, mut chain, stage) = (*board.field(), board.chain(), *board.stage());
        let mut ticks = match stage {
            Stage::Steering(steering) => -2 * (Piece::SPAWN.cells()[0].1 as i32 - steering.piece().cells()[0].1 as i32),
            Stage::Falling { elapsed, duration, .. } => duration as i32 - elapsed as i32,
            Stage::Flashing { elapsed, .. } => -(elapsed as i32),
            Stage::Stopped => 0,
        };
        while let Some(link) = field.next_link(chain.links + 1) {
            chain.add(&link);
            ticks += (Stage::FLASH_TICKS + Stage::after_burst(&link, &mut field).duration()) as i32;
        }
        let (points, holds_bonus) = (chain.score - board.chain().score, board.has_all_clear());
        Self {
            all_clear: (holds_bonus && points == 0) || (chain.links > 0 && field.is_empty()),
            nuisance: points / price + ALL_CLEAR_BONUS * u32::from(holds_bonus && points > 0),
            is_firing: chain.links > 0,
            field,
            ticks,
        }
    }
}
