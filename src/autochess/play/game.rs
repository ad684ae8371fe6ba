//! The match itself.

use serde::{Deserialize, Serialize};

use super::economy::FREE_EXPERIENCE;
use super::{Action, Income, Options, Player, Pool, Refusal, Rival, Sight, pairing};
use crate::autochess::fight::{Film, Outcome, fight};
use crate::autochess::lineup::Lineup;
use crate::autochess::set::{Round, Set, Stat};
use crate::dice::Dice;
use crate::locale::msg;

/// Players in a match.
pub const SEATS: usize = 8;

/// Whom a player fights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Foe {
    /// The player in this seat.
    Player(usize),
    /// A copy of that player's team. The player stakes nothing on it.
    Copy(usize),
    /// The round's creeps.
    Creeps,
}

/// One fight of a round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Bout {
    /// The player on the first side.
    pub seat: usize,
    /// Who is on the second.
    pub foe: Foe,
    /// Their teams.
    pub teams: [Lineup; 2],
    /// How it ended.
    pub outcome: Outcome,
    /// The health that it cost each side. A draw costs both.
    pub losses: [i32; 2],
    seed: u64,
}

impl Bout {
    /// The side on which a seat has something at stake.
    pub fn side_of(&self, seat: usize) -> Option<usize> {
        [self.seat == seat, self.foe == Foe::Player(seat)].iter().position(|is_there| *is_there)
    }

    /// The fight again, to be shown.
    pub fn film(&self, set: &Set) -> Film {
        Film::of(set, self.teams.each_ref(), self.seed)
    }
}

/// A match. Players act in any order, and once all are ready the round is fought.
#[derive(Clone, Debug, PartialEq)]
pub struct Game {
    pub(super) options: Options,
    pub(super) seed: u64,
    pub(super) players: [Player; SEATS],
    /// The players as the round began, which is all that scouting shows.
    pub(super) scouted: [Player; SEATS],
    pub(super) last_opponents: [Option<usize>; SEATS],
    pool: Pool,
    /// A stream for each shop, so that one player's rolls do not shift another's.
    shop_dice: [Dice; SEATS],
    dice: Dice,
    /// For each round, the open one included, who did what.
    pub(super) log: Vec<Vec<(usize, Action)>>,
}

impl Game {
    /// A match at its first round.
    pub fn new(set: Set, seed: u64) -> Self {
        Self::with(Options { set, ..Options::default() }, seed)
    }

    pub(super) fn with(options: Options, seed: u64) -> Self {
        let (mut dice, pool) = (Dice::new(seed), Pool::full(&options.set));
        let (scouted, last_opponents, log) = Default::default();
        let players = options.handicaps.map(|steps| {
            let usual = Player::default();
            Player { health: usual.health - i32::from(steps * Options::HANDICAP_HEALTH), ..usual }
        });
        let shop_dice = std::array::from_fn(|_| Dice::new(dice.seed()));
        let mut game = Self { options, seed, players, scouted, last_opponents, pool, shop_dice, dice, log };
        game.open_round(&[]);
        game
    }

    /// What it is played with.
    pub fn set(&self) -> &Set {
        &self.options.set
    }

    /// By their seats.
    pub fn players(&self) -> &[Player; SEATS] {
        &self.players
    }

    /// The players as this round began.
    pub fn scouted(&self) -> &[Player; SEATS] {
        &self.scouted
    }

    /// The copies of each unit that nobody holds and no shop shows.
    pub fn pool(&self) -> &[u32] {
        &self.pool.0
    }

    /// The rounds that have been fought.
    pub fn played(&self) -> usize {
        self.log.len() - 1
    }

    /// The round that is being prepared for.
    pub fn round(&self) -> Round {
        self.options.set.round(self.played())
    }

    /// The seats that are still in.
    pub fn living(&self) -> impl Iterator<Item = usize> + Clone + '_ {
        (0..SEATS).filter(|seat| self.players[*seat].place.is_none())
    }

    /// Those of them whose turn has not ended.
    pub fn waiting(&self) -> impl Iterator<Item = usize> + '_ {
        self.living().filter(|seat| !self.players[*seat].is_ready)
    }

    /// Whether every place is known.
    pub fn is_over(&self) -> bool {
        self.living().next().is_none()
    }

    /// What a seat knows.
    pub fn sight(&self, seat: usize) -> Sight {
        let is_crowded = self.living().count() >= pairing::CROWD;
        let rival = |other: usize| {
            let Player { health, level, gold, board, bench, .. } = self.scouted[other];
            let may_be_next = !is_crowded || self.last_opponents[seat] != Some(other);
            Rival { seat: other, health, level, gold, board, bench: bench.into_iter().flatten().collect(), may_be_next }
        };
        let rivals = self.living().filter(|other| *other != seat).map(rival).collect();
        Sight { round: self.played(), own: self.players[seat].clone(), rivals }
    }

    /// Does an action for a seat, or says why not and changes nothing.
    pub fn act(&mut self, seat: usize, action: Action) -> Result<(), Refusal> {
        let player = self.players.get_mut(seat).ok_or_else(|| Refusal(msg!("autochess-there-no-such")))?;
        let sold = if let Action::Sell(spot) = action { player.at(spot) } else { None };
        player.act(&self.options.set, action)?;
        sold.into_iter().for_each(|piece| self.pool.give_back(piece.kind, piece.copies()));
        if action == Action::Roll {
            self.pool.deal(&self.options.set, player, &mut self.shop_dice[seat]);
        }
        let round = self.played();
        self.log[round].push((seat, action));
        Ok(())
    }

    /// Plays the round's fights and opens the next. `None` if somebody is not ready, or the match is over.
    pub fn fight(&mut self) -> Option<Vec<Bout>> {
        if self.is_over() || self.waiting().next().is_some() {
            return None;
        }
        let round = self.round();
        let foes = match round.creeps {
            Some(_) => self.living().map(|seat| (seat, Foe::Creeps)).collect(),
            None => pairing::draw(self.living().collect(), &self.last_opponents, &mut self.dice),
        };
        let bouts: Vec<Bout> = foes.into_iter().map(|(seat, foe)| self.play_bout(&round, seat, foe)).collect();
        self.put_out();
        let components: Vec<u8> = self.options.set.components().collect();
        for player in self.players.iter_mut().filter(|player| player.place.is_none()) {
            player.items.extend((0..round.items).map(|_| components[self.dice.below(components.len())]));
            player.learn(FREE_EXPERIENCE);
        }
        self.open_round(&bouts);
        Some(bouts)
    }

    fn play_bout(&mut self, round: &Round, seat: usize, foe: Foe) -> Bout {
        let other = if let Foe::Player(other) | Foe::Copy(other) = foe { Some(other) } else { None };
        let teams = [
            self.players[seat].board,
            other.map_or(round.creeps.unwrap_or_default(), |other| self.players[other].board),
        ];
        let seed = self.dice.seed();
        let outcome = fight(&self.options.set, teams.each_ref(), seed);
        let losses =
            [0, 1].map(|side| if outcome.winner == Some(side) { 0 } else { i32::from(round.loss + outcome.survivors) });
        let bout = Bout { seat, foe, teams, outcome, losses, seed };
        for (own, side) in (0..SEATS).filter_map(|own| Some((own, bout.side_of(own)?))) {
            let player = &mut self.players[own];
            player.health -= losses[side];
            if other.is_some() {
                let has_won = outcome.winner == Some(side);
                player.streak = if has_won { player.streak.max(0) + 1 } else { player.streak.min(0) - 1 };
                self.last_opponents[own] = if side == 0 { other } else { Some(seat) };
            }
        }
        bout
    }

    /// Of those who go out together, the one with least health places last. The last one in has won.
    fn put_out(&mut self) {
        let mut living: Vec<usize> = self.living().collect();
        living.sort_by_key(|seat| -self.players[*seat].health);
        while let Some(seat) = living.pop().filter(|seat| self.players[*seat].health <= 0 || living.is_empty()) {
            let player = &mut self.players[seat];
            player.place = Some(living.len() as u8 + 1);
            player.pieces().for_each(|(_, piece)| self.pool.give_back(piece.kind, piece.copies()));
            self.pool.clear_shop(player);
        }
    }

    fn open_round(&mut self, bouts: &[Bout]) {
        for (seat, player) in self.players.iter_mut().enumerate().filter(|(_, player)| player.place.is_none()) {
            let is_won = |bout: &Bout| {
                bout.foe != Foe::Creeps && bout.side_of(seat).is_some_and(|side| bout.outcome.winner == Some(side))
            };
            let plunder = self
                .options
                .set
                .active(&player.board.team())
                .map(|(place, tier)| u32::from(self.options.set.tiers(place)[tier].gives[Stat::Gold]))
                .sum();
            player.income = Income::new(self.log.len(), player.gold, player.streak, bouts.iter().any(is_won), plunder);
            player.gold += player.income.total();
            player.is_ready = false;
            if !std::mem::take(&mut player.is_locked) {
                self.pool.deal(&self.options.set, player, &mut self.shop_dice[seat]);
            }
        }
        self.scouted = self.players.clone().map(|player| Player { shop: Default::default(), ..player });
        self.log.push(Vec::new());
    }
}
