//! A fight between two teams. It goes from one unit's act to the next, in whole numbers, so a seed decides it.
//!
//! ```
//! use glassbox::autochess::{fight::fight, lineup::Lineup, set::Set};
//!
//! let set = Set::default();
//! let (strong, weak) = (Lineup::read(&set, "Maw*2, Quill")?, Lineup::read(&set, "Tuck")?);
//! assert_eq!(fight(&set, [&strong, &weak], 1).winner, Some(0));
//! # Ok::<(), String>(())
//! ```

mod ability;
mod blows;
mod fighter;
mod film;
mod walking;

use serde::{Deserialize, Serialize};

pub use fighter::{Stats, stats};
pub use film::{Actor, Event, Film, Harm, Pose, Vitals};

use super::hex::{self, HEXES, Hexes, each};
use super::lineup::{Lineup, MAX_LEVEL};
use super::set::{Role, Set, Stat};
use crate::dice::Dice;
use fighter::Fighter;

/// When overtime begins, in milliseconds. Nobody heals in it, and its nth second burns 2n% of everyone's health.
pub const OVERTIME: u32 = 30_000;
/// By now overtime has burnt everyone.
pub const LONGEST: u32 = OVERTIME + 10_000;
/// A step from one hex to the next.
pub const STEP: u32 = 450;
const CAST: u32 = 500;
/// Stalkers wait this long, so that the enemy's front has begun to walk.
const LEAP_AT: u32 = 600;

const CLOCK: usize = 2 * MAX_LEVEL;

/// How a fight ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The side that is left, unless neither is.
    pub winner: Option<usize>,
    /// The winner's units that are left.
    pub survivors: u8,
    /// The thousandths of its health that the winner has left.
    pub health_left: u16,
    /// How long it took.
    pub milliseconds: u32,
}

impl Outcome {
    /// For the first side: 1 for a win, and a half for a draw.
    pub fn score(&self) -> f32 {
        self.winner.map_or(0.5, |winner| 1.0 - winner as f32)
    }
}

/// Plays a fight. The first team has the near side.
pub fn fight(set: &Set, teams: [&Lineup; 2], seed: u64) -> Outcome {
    Fight::new(set, teams, seed).run()
}

struct Fight<'a> {
    fighters: Vec<Fighter<'a>>,
    /// When each fighter and the clock next act, above five bits that say who.
    due: [u32; CLOCK + 1],
    /// The hexes that each side stands on, and who is on each.
    sides: [Hexes; 2],
    standing: [u8; HEXES as usize],
    now: u32,
    dice: Dice,
    events: Option<Vec<(u32, Event)>>,
}

impl<'a> Fight<'a> {
    fn new(set: &'a Set, teams: [&Lineup; 2], seed: u64) -> Self {
        let mut fighters = Vec::with_capacity(CLOCK);
        (0..2).for_each(|side| Fighter::muster(set, teams[side], side, &mut fighters));
        let (due, standing, dice) = ([u32::MAX; _], [0; _], Dice::new(seed));
        let mut fight = Self { fighters, due, sides: [0; 2], standing, now: 0, dice, events: None };
        for who in 0..fight.fighters.len() {
            let start =
                fight.dice.below(200) as u32 + if fight.fighters[who].kind.role == Role::Stalker { LEAP_AT } else { 0 };
            fight.wait(who, start);
            fight.stand(who, fight.fighters[who].hex);
        }
        fight.wait(CLOCK, 1000);
        fight
    }

    fn run(&mut self) -> Outcome {
        while self.sides[0] != 0 && self.sides[1] != 0 {
            let next = self.due.into_iter().fold(u32::MAX, u32::min);
            self.now = next >> 5;
            match next as usize & 31 {
                CLOCK => self.pass_a_second(),
                who => self.act(who),
            }
        }
        let winner = self.sides.iter().position(|hexes| *hexes != 0);
        let winners = || self.fighters.iter().filter(|fighter| Some(fighter.side) == winner);
        let (left, whole) = winners().fold((0, 0), |(left, whole), fighter| {
            (left + i64::from(fighter.vitals.health), whole + i64::from(fighter.vitals.most_health))
        });
        Outcome {
            winner,
            survivors: (self.sides[0] | self.sides[1]).count_ones() as u8,
            health_left: (1000 * left / whole.max(1)) as u16,
            milliseconds: self.now,
        }
    }

    fn wait(&mut self, who: usize, milliseconds: u32) {
        self.due[who] = (self.now + milliseconds) << 5 | who as u32;
    }

    fn stand(&mut self, who: usize, hex: u8) {
        let fighter = &mut self.fighters[who];
        self.sides[fighter.side] = self.sides[fighter.side] & !(1 << fighter.hex) | 1 << hex;
        (fighter.hex, self.standing[usize::from(hex)]) = (hex, who as u8);
    }

    fn on(&self, hex: u8) -> usize {
        self.standing[usize::from(hex)].into()
    }

    fn enemies(&self, who: usize) -> Hexes {
        self.sides[1 - self.fighters[who].side]
    }

    /// The one of `hexes` with the least key. Ties go the same way for both sides, as each sees the arena.
    fn least(&self, who: usize, hexes: Hexes, key: impl Fn(u8) -> i32) -> Option<u8> {
        let side = self.fighters[who].side;
        each(hexes).min_by_key(|hex| (key(*hex), if side == 0 { *hex } else { HEXES - 1 - hex }))
    }

    fn nearest(&self, who: usize, hexes: Hexes, to: u8) -> Option<u8> {
        self.least(who, hexes, |hex| hex::distance(to, hex).into())
    }

    fn note(&mut self, event: Event) {
        if let Some(events) = &mut self.events {
            events.push((self.now, event));
        }
    }

    fn note_vitals(&mut self, who: usize) {
        self.note(Event::Vitals { who, vitals: self.fighters[who].vitals });
    }

    fn act(&mut self, who: usize) {
        if std::mem::take(&mut self.fighters[who].will_leap) && self.leap(who) {
            return self.wait(who, STEP);
        }
        let Some(target) = self.target_in_range(who) else {
            return self.walk(who);
        };
        let fighter = &mut self.fighters[who];
        (fighter.target, fighter.came_from, fighter.has_turned_back) = (Some(target), None, false);
        if fighter.vitals.mana >= fighter.most_mana() {
            self.wait(who, CAST);
            self.cast(who, target);
        } else {
            let pause = 100_000 / fighter.speed() as u32;
            self.wait(who, pause);
            self.attack(who, target);
        }
    }

    /// It keeps its target while that is in range. It never walks past an enemy that it could hit.
    fn target_in_range(&self, who: usize) -> Option<usize> {
        let fighter = &self.fighters[who];
        let kept = self.living_target(who).filter(|target| fighter.reach >> self.fighters[*target].hex & 1 == 1);
        kept.or_else(|| Some(self.on(self.nearest(who, fighter.reach & self.enemies(who), fighter.hex)?)))
    }

    fn living_target(&self, who: usize) -> Option<usize> {
        self.fighters[who].target.filter(|target| self.fighters[*target].vitals.health > 0)
    }

    fn pass_a_second(&mut self) {
        self.wait(CLOCK, 1000);
        for hex in each(self.sides[0] | self.sides[1]) {
            let (who, overtime) = (self.on(hex), self.now.saturating_sub(OVERTIME) as i32 / 1000);
            let (most, regen) = (self.fighters[who].vitals.most_health, self.fighters[who].bonus.get(Stat::Regen));
            self.heal(who, who, blows::share(most, regen));
            if overtime > 0 {
                self.wound(who, blows::share(most, 2 * overtime) + 1);
            }
        }
    }
}
