//! One player's side of a round.

use arrayvec::ArrayVec;

use super::options::Edition;
use super::{EventKind, Options, Rival, Sight, Stage};
use crate::capsules::{Bottle, Capsule, Colour, Combo, Deal, QUEUE_LENGTH, Speed, Steering, Transitions};
use crate::falling::{Buttons, KeyRepeat};

const THROW_TICKS: u32 = 21;

pub(super) type Garbage = ArrayVec<Colour, { Combo::MOST_GARBAGE }>;

/// What one player has done in a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Rounds won, or levels cleared.
    pub wins: u8,
    /// Points.
    pub score: u64,
    /// Viruses cleared.
    pub viruses: u32,
    /// Capsules placed.
    pub capsules: u32,
    /// The most runs from one capsule.
    pub best_combo: u32,
    /// Halves sent to the other player.
    pub sent: u32,
}

/// One player's bottle and capsules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    bottle: Bottle,
    stage: Stage,
    level: u8,
    speed: Speed,
    repeat: KeyRepeat,
    /// Key repeat's counter, as the last capsule left it.
    until_shift: u8,
    edition: Edition,
    throw: u32,
    is_alone: bool,
    /// A position's own capsules, which come before the seed's.
    opening: Vec<Capsule>,
    looping: [Capsule; QUEUE_LENGTH],
    placed_before: u32,
    placed: u32,
    has_capsule: bool,
    /// Up to the last capsule placed and the one after it.
    seen: Transitions,
    combo: Combo,
    /// Whether a capsule set the cascade off, and not garbage.
    is_own_cascade: bool,
    incoming: Garbage,
    pub(super) tally: Tally,
}

impl Board {
    pub(super) fn new(rules: &Options, seat: usize, edition: Edition, level: u8, deal: Deal, tally: Tally) -> Self {
        let start = rules.start.clone().unwrap_or_default();
        let mut bottle = if rules.start.is_some() { start.bottle } else { deal.bottle };
        bottle.resolve();
        let is_alone = rules.levels.len() == 1;
        let throw = match rules.speed {
            _ if !is_alone => 0,
            Speed::Low if edition.throws_slowly_on_low => 2 * THROW_TICKS,
            _ => THROW_TICKS,
        };
        Self {
            bottle,
            stage: Stage::Entering { elapsed: 0, throw },
            level,
            speed: rules.speed,
            repeat: rules.repeat_of(seat),
            until_shift: rules.repeat_of(seat).delay,
            edition,
            throw,
            is_alone,
            opening: start.queue,
            looping: deal.queue,
            placed_before: start.placed,
            placed: 0,
            has_capsule: true,
            seen: Transitions::default(),
            combo: Combo::default(),
            is_own_cascade: false,
            incoming: Garbage::new(),
            tally,
        }
    }

    /// The cells, without the capsule in play.
    pub fn bottle(&self) -> &Bottle {
        &self.bottle
    }

    /// What is going on.
    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    /// The level of this round.
    pub fn level(&self) -> u8 {
        self.level
    }

    /// The capsule in play, if there is one.
    pub fn steering(&self) -> Option<&Steering> {
        if let Stage::Steering(steering) = &self.stage { Some(steering) } else { None }
    }

    /// The capsule that is in play or on its way there.
    pub fn in_hand(&self) -> Option<Capsule> {
        self.has_capsule.then(|| self.capsule(self.placed))
    }

    /// The one after it.
    pub fn preview(&self) -> Capsule {
        self.capsule(self.placed + u32::from(self.has_capsule))
    }

    /// Capsules placed in this round.
    pub fn placed(&self) -> u32 {
        self.placed
    }

    /// The halves that will drop before the next capsule.
    pub fn incoming(&self) -> &[Colour] {
        &self.incoming
    }

    /// The player's totals for the game.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// Whether a capsule found no room.
    pub fn has_lost(&self) -> bool {
        self.stage == Stage::Stopped && self.bottle.is_lost()
    }

    /// Whether the last virus is gone.
    pub fn is_cleared(&self) -> bool {
        self.bottle.viruses() == 0
    }

    fn capsule(&self, index: u32) -> Capsule {
        let index = index as usize;
        self.opening.get(index).copied().unwrap_or_else(|| self.looping[(index - self.opening.len()) % QUEUE_LENGTH])
    }

    fn placed_in_all(&self) -> u32 {
        self.placed_before.saturating_add(self.placed)
    }

    /// The bottle at rest, the frames of the cascade that are still to come, and the halves that it will send.
    fn rest_of_cascade(&self) -> (Bottle, i32, u8) {
        let mut bottle = self.bottle;
        let (frames, runs) = bottle.settle();
        let may_attack = self.is_own_cascade || self.edition.garbage_attacks;
        (bottle, frames, Combo::halves_for(self.combo.runs + runs) * u8::from(may_attack))
    }

    pub(super) fn sight(&self, other: Option<&Self>) -> Sight {
        let (bottle, frames, sends) = self.rest_of_cascade();
        let coming = |board: &Self, more: u8| (board.incoming.len() as u8 + more).min(Combo::MOST_GARBAGE as u8);
        let other = other.map(|other| (other, other.rest_of_cascade()));
        Sight {
            bottle,
            queue: self.in_hand().into_iter().chain([self.preview()]).collect(),
            steering: self.steering().copied(),
            speed: self.speed,
            placed: self.placed_in_all(),
            seen: self.seen,
            is_match: !self.is_alone,
            incoming: coming(self, other.map_or(0, |(_, (.., sends))| sends)),
            rival: other.map(|(other, (bottle, busy, _))| Rival {
                bottle,
                incoming: coming(other, sends),
                busy: (busy - frames) as i16,
            }),
        }
    }

    /// Attacks add up, as far as can drop at once.
    pub(super) fn receive(&mut self, garbage: Garbage) {
        self.incoming.extend(garbage.into_iter().take(self.incoming.remaining_capacity()));
    }

    /// Advances tick number `now` of the round, and gives the garbage made in it.
    pub(super) fn tick(&mut self, held: Buttons, now: u32, emit: &mut impl FnMut(EventKind)) -> Garbage {
        let is_over = self.stage.count_tick();
        match self.stage {
            Stage::Steering(steering) => self.steer(steering, held, emit),
            _ if !is_over => {}
            Stage::Entering { .. } if self.incoming.is_empty() => self.spawn(held, emit),
            Stage::Flashing { clear, .. } => {
                self.bottle = self.combo.add(&clear);
                self.tally.score += u64::from(clear.points);
                self.tally.viruses += clear.viruses;
                self.tally.best_combo = self.tally.best_combo.max(self.combo.runs);
                emit(EventKind::Burst(clear));
                return self.go_on(now, emit);
            }
            _ => return self.go_on(now, emit),
        }
        Garbage::new()
    }

    fn spawn(&mut self, held: Buttons, emit: &mut impl FnMut(EventKind)) {
        if self.bottle.is_blocked() {
            self.stage = Stage::Stopped;
            return;
        }
        let frames_per_row = self.speed.frames_per_row(self.placed_in_all());
        let mut steering = Steering::new(self.capsule(self.placed), frames_per_row, self.repeat);
        // A button that is still down from before is no new press.
        steering.held = if self.edition.carries_repeat { held } else { held.without(Buttons::LEFT | Buttons::RIGHT) };
        steering.until_shift = self.until_shift;
        self.stage = Stage::Steering(steering);
        emit(EventKind::Spawned);
    }

    fn steer(&mut self, mut steering: Steering, held: Buttons, emit: &mut impl FnMut(EventKind)) {
        let before = steering.piece();
        if let Some(lock) = steering.tick(held, &self.bottle) {
            self.bottle.lock(&lock);
            self.seen.note(self.capsule(self.placed), self.capsule(self.placed + 1));
            self.placed += 1;
            self.tally.capsules += 1;
            self.until_shift = steering.until_shift;
            (self.stage, self.has_capsule, self.is_own_cascade) = (Stage::after_lock(&lock), false, true);
            return emit(EventKind::Locked);
        }
        if steering.piece().turns() != before.turns() {
            emit(EventKind::Turned);
        } else if steering.piece().places()[0].0 != before.places()[0].0 {
            emit(EventKind::Shifted);
        }
        self.stage = Stage::Steering(steering);
    }

    /// Takes the cascade a step further, or else ends it.
    fn go_on(&mut self, now: u32, emit: &mut impl FnMut(EventKind)) -> Garbage {
        if self.is_cleared() {
            self.stage = Stage::Stopped;
            return Garbage::new();
        }
        if let Some(stage) = Stage::next_in_cascade(&mut self.bottle, &self.combo, self.speed) {
            self.stage = stage;
            return Garbage::new();
        }
        if matches!(self.stage, Stage::Falling { .. }) {
            emit(EventKind::Landed);
        }
        let combo = std::mem::take(&mut self.combo);
        let may_attack = std::mem::take(&mut self.is_own_cascade) || self.edition.garbage_attacks;
        if self.incoming.is_empty() {
            (self.stage, self.has_capsule) = (Stage::Entering { elapsed: 0, throw: self.throw }, true);
        } else {
            emit(EventKind::Hit(self.incoming.len() as u32));
            self.drop_garbage(now);
        }
        combo.garbage().iter().copied().filter(|_| may_attack && !self.is_alone).collect()
    }

    fn drop_garbage(&mut self, now: u32) {
        self.stage = Stage::Falling { elapsed: 0, places: self.bottle.add_garbage(&self.incoming.take(), now) };
    }
}
