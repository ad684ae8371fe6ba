//! One player's side of a round.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::dealer::Dealer;
use super::nuisance::{self, ALL_CLEAR_BONUS, Incoming, MOST_AT_ONCE};
use super::options::Edition;
use super::{EventKind, Options, Stage, Steering};
use crate::falling::{Buttons, Controller};
use crate::pairs::{Cells, Chain, Drops, Field, Link, Pair};

/// What one player has done in a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Rounds won.
    pub wins: u8,
    /// Points, over all rounds.
    pub score: u64,
    /// The chain that scored most.
    pub best_chain: Chain,
    /// The most links in one chain.
    pub longest_chain: u32,
    /// Pairs placed.
    pub pairs: u32,
    /// Nuisance made, whether it cancelled or was sent.
    pub nuisance: u64,
}

/// One player's field, pairs and tray.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    field: Field,
    stage: Stage,
    dealer: Dealer,
    controller: Controller,
    rain: Pcg32,
    edition: Edition,
    pair_limit: Option<u32>,
    placed: u32,
    score: u64,
    chain: Chain,
    /// Points that count toward the next link's nuisance: the last remainder, and the drop bonus since.
    spare_points: u32,
    all_clear: bool,
    /// Nuisance falls once for each placement.
    may_rain: bool,
    pub(super) incoming: Incoming,
    pub(super) tally: Tally,
}

impl Board {
    pub(super) fn new(
        rules: &Options,
        seat: usize,
        edition: Edition,
        queue_seed: u16,
        rain_seed: u64,
        tally: Tally,
    ) -> Self {
        let grid = rules.start.as_ref().map(|start| start.grid).unwrap_or_default();
        let mut field = grid.settled();
        field.bury(rules.handicaps[seat].into());
        Self {
            field,
            stage: Stage::after_lock(grid.drops()),
            dealer: Dealer::new(rules, queue_seed),
            controller: Controller::new(rules.repeat_of(seat)),
            rain: Pcg32::seed_from_u64(rain_seed),
            edition,
            pair_limit: rules.pair_limit,
            placed: 0,
            score: 0,
            chain: Chain::default(),
            spare_points: 0,
            all_clear: false,
            may_rain: false,
            incoming: Incoming::default(),
            tally,
        }
    }

    /// The cells, without the pair in play.
    pub fn field(&self) -> &Field {
        &self.field
    }

    /// What is going on.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The pair in play, if there is one.
    pub fn steering(&self) -> Option<&Steering> {
        match &self.stage {
            Stage::Steering(steering) => Some(steering),
            _ => None,
        }
    }

    /// The next two pairs.
    pub fn previews(&self) -> [Pair; 2] {
        let next = self.placed + u32::from(self.steering().is_some());
        [self.dealer.pair(next), self.dealer.pair(next + 1)]
    }

    /// Pairs placed in this round.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    /// Pairs still to place, the one in play included, if the game has a limit.
    pub fn pairs_left(&self) -> Option<u32> {
        self.pair_limit.map(|limit| limit.saturating_sub(self.placed))
    }

    /// Points in this round.
    pub fn score(&self) -> u64 {
        self.score
    }

    /// The chain so far, while one is firing.
    pub fn chain(&self) -> Chain {
        self.chain
    }

    /// The nuisance in the tray.
    pub fn incoming(&self) -> u32 {
        self.incoming.total()
    }

    /// Whether an emptied field is waiting to add to the next chain.
    pub fn has_all_clear(&self) -> bool {
        self.all_clear
    }

    /// The player's totals for the game.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Whether the player has topped out.
    pub fn has_lost(&self) -> bool {
        self.stage == Stage::Stopped && self.field.is_dead()
    }

    /// Advances one tick, and gives the nuisance made in it.
    pub(super) fn tick(&mut self, buttons: Buttons, points_per_nuisance: u32, emit: &mut impl FnMut(EventKind)) -> u32 {
        let intent = self.controller.read(buttons);
        let is_over = self.stage.count_tick();
        match &mut self.stage {
            Stage::Steering(steering) => {
                let rows_before = steering.dropped_rows;
                let (locks, steering) = (steering.tick(intent, &self.field.heights(), emit), *steering);
                let bonus = (steering.dropped_rows - rows_before) * self.edition.drop_points;
                self.add_points(bonus);
                self.spare_points += bonus;
                if locks {
                    emit(EventKind::Locked(self.lock(&steering)));
                }
            }
            Stage::Flashing { link, .. } if is_over => {
                let link = *link;
                emit(EventKind::Burst { link, field: self.field });
                return self.burst(&link, points_per_nuisance);
            }
            Stage::Falling { .. } if is_over => self.stage = self.come_to_rest(emit),
            _ => {}
        }
        0
    }

    fn add_points(&mut self, points: u32) {
        self.score += u64::from(points);
        self.tally.score += u64::from(points);
    }

    fn lock(&mut self, steering: &Steering) -> Cells {
        let piece = steering.piece();
        let (mut drops, mut cells) = (Drops::default(), Cells::default());
        for (landing, (_, from)) in self.field.place(steering.pair(), piece.placement()).into_iter().zip(piece.cells())
        {
            if let Some((x, y)) = landing {
                drops.set(x, y, from - y);
                cells = cells | Cells::at(x, y);
            }
        }
        self.placed += 1;
        self.tally.pairs += 1;
        self.may_rain = true;
        self.stage = Stage::after_lock(drops);
        cells
    }

    fn burst(&mut self, link: &Link, points_per_nuisance: u32) -> u32 {
        self.stage = Stage::after_burst(link, &mut self.field);
        self.chain.add(link);
        self.add_points(link.score());
        let points = self.spare_points + link.score();
        self.spare_points = points % points_per_nuisance;
        let made = points / points_per_nuisance + ALL_CLEAR_BONUS * u32::from(std::mem::take(&mut self.all_clear));
        self.tally.nuisance += u64::from(made);
        self.tally.longest_chain = self.tally.longest_chain.max(self.chain.links);
        if self.chain.score > self.tally.best_chain.score {
            self.tally.best_chain = self.chain;
        }
        made
    }

    fn come_to_rest(&mut self, emit: &mut impl FnMut(EventKind)) -> Stage {
        if let Some(link) = self.field.next_link(self.chain.links + 1) {
            return Stage::flashing(link);
        }
        if std::mem::take(&mut self.chain).links > 0 && self.field.is_empty() {
            self.all_clear = true;
            // These buy no nuisance, as the next chain gets its 30 whatever the price.
            self.add_points(self.edition.all_clear_points);
            emit(EventKind::AllClear);
        }
        if std::mem::take(&mut self.may_rain) && self.incoming.ready > 0 {
            let count = self.incoming.ready.min(MOST_AT_ONCE);
            self.incoming.ready -= count;
            emit(EventKind::Rained(count));
            return Stage::after_nuisance(nuisance::rain(&mut self.field, count, &mut self.rain));
        }
        if self.field.is_dead() || self.pairs_left() == Some(0) {
            return Stage::Stopped;
        }
        emit(EventKind::Spawned);
        Stage::Steering(Steering::new(self.dealer.pair(self.placed)))
    }
}
