//! A match as one seat or a spectator knows it.

use std::collections::VecDeque;

use super::{News, Opened, Order};
use crate::autochess::lineup::{Lineup, MAX_LEVEL, Piece};
use crate::autochess::play::{Action, Bout, Foe, Game, Options, Player, SEATS};
use crate::autochess::set::Set;
use crate::game::{Game as _, Replica};
use crate::locale::{Message, ToMessage, msg};

/// No match comes near these.
const MOST_ROUNDS: usize = 100_000;
const MOST_GOLD: u32 = 1_000_000;

/// Its game has the other players as they are scouted. It never deals or fights, so its seed and its pool mean nothing.
pub struct Masked {
    game: Game,
    seat: Option<usize>,
    /// The own actions that the server has taken, those that it has not, and how many of these it has been sent.
    taken: u32,
    pending: VecDeque<Action>,
    sent: usize,
    bouts: Vec<Bout>,
}

/// A server is trusted with the result, but not to name only what the set has.
fn is_sound(set: &Set, player: &Player) -> bool {
    let (is_unit, is_item) =
        (|kind: u8| usize::from(kind) < set.units().len(), |item: u8| usize::from(item) < set.items().len());
    let is_piece = |piece: Piece| is_unit(piece.kind) && (1..=3).contains(&piece.stars) && piece.items().all(is_item);
    player.pieces().all(|(_, piece)| is_piece(piece))
        && player.shop.into_iter().flatten().all(is_unit)
        && player.items.iter().copied().all(is_item)
        && (1..=MAX_LEVEL).contains(&player.level.into())
        && player.gold.max(player.experience) <= MOST_GOLD
        && player.place.is_none_or(|place| (1..=SEATS).contains(&place.into()))
}

impl Opened {
    fn is_sound(&self, set: &Set) -> bool {
        let is_team = |board: Lineup| is_sound(set, &Player { board, ..Player::default() });
        let is_bout = |Bout { seat, foe, teams, .. }: &Bout| match *foe {
            _ if *seat >= SEATS || !is_team(teams[0]) => false,
            Foe::Player(other) | Foe::Copy(other) => other < SEATS && is_team(teams[1]),
            Foe::Creeps => self.played.checked_sub(1).and_then(|round| set.round(round).creeps) == Some(teams[1]),
        };
        self.played <= MOST_ROUNDS
            && self.scouted.iter().all(|player| is_sound(set, player))
            && self.bouts.iter().all(is_bout)
    }
}

impl Masked {
    /// A roll leaves the shop empty until the server has dealt it.
    fn foresee(&mut self, seat: usize, action: Action) -> Result<(), Message> {
        let own = &mut self.game.players[seat];
        own.act(&self.game.options.set, action).map_err(|refusal| refusal.to_message())?;
        own.shop = if action == Action::Roll { Default::default() } else { own.shop };
        Ok(())
    }
}

impl Replica<Game> for Masked {
    fn new((rules, options, seed): (u32, Options, u64), seat: Option<usize>) -> Result<Self, Message> {
        Ok(Self {
            game: Game::under(rules, options, seed)?,
            seat,
            taken: 0,
            pending: VecDeque::new(),
            sent: 0,
            bouts: Vec::new(),
        })
    }

    fn hear(&mut self, News { opened, own, ready }: News, is_whole: bool) -> Result<(), Message> {
        let (set, game) = (self.game.set().clone(), &mut self.game);
        if opened.iter().any(|opened| !opened.is_sound(&set)) || own.iter().any(|(own, _)| !is_sound(&set, own)) {
            return Err(msg!("online-not-of-the-set"));
        }
        if let Some(Opened { played, scouted, last_opponents, bouts }) = opened.map(|opened| *opened) {
            if played != game.played() {
                (self.pending, self.bouts) =
                    (VecDeque::new(), if played == game.played() + 1 { bouts } else { Vec::new() });
            }
            game.log.resize(played + 1, Vec::new());
            (game.players, game.scouted, game.last_opponents) = (scouted.clone(), scouted, last_opponents);
        }
        game.players.iter_mut().zip(ready).for_each(|(player, is_ready)| player.is_ready = is_ready);
        let Some((seat, (own, taken))) = self.seat.zip(own) else { return Ok(()) };
        let done = (taken.saturating_sub(self.taken) as usize).min(self.pending.len());
        self.pending.drain(..done);
        self.sent = if is_whole { 0 } else { self.sent.saturating_sub(done).min(self.pending.len()) };
        (game.players[seat], self.taken) = (*own, taken);
        // One that has become illegal is refused by the server too, which then tells all again.
        self.pending.clone().into_iter().for_each(|action| _ = self.foresee(seat, action));
        Ok(())
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn takes_input(&self) -> bool {
        self.seat.is_some_and(|seat| self.game.awaits(seat)) && !self.pending.contains(&Action::Roll)
    }

    fn act(&mut self, action: Action) -> Result<(), Message> {
        self.foresee(self.seat.ok_or_else(|| msg!("online-spectator"))?, action)?;
        self.pending.push_back(action);
        Ok(())
    }

    fn tick(&mut self, bouts: &mut Vec<Bout>) {
        bouts.append(&mut self.bouts);
    }

    fn outgoing(&mut self) -> Option<(u32, Order)> {
        let order =
            (self.taken.saturating_add(self.sent as u32), Order(self.game.played(), *self.pending.get(self.sent)?));
        self.sent += 1;
        Some(order)
    }

    fn agrees_with(&self, game: &Game) -> bool {
        let standing = |game: &Game| game.scouted.each_ref().map(|player| (player.health, player.place, player.board));
        self.game.played() == game.played() && standing(&self.game) == standing(game)
    }
}
