//! How a unit gets within range.

use super::{Event, Fight, STEP};
use crate::autochess::hex::{ALL, Hexes, around, distance};

/// A unit with no way forward looks again after this long.
const IDLE: u32 = 250;

impl Fight<'_> {
    fn free(&self) -> Hexes {
        ALL & !(self.sides[0] | self.sides[1])
    }

    fn go(&mut self, who: usize, to: u8) {
        self.stand(who, to);
        self.fighters[who].reach = around(1 << to, self.fighters[who].kind.range);
        self.note(Event::Step { who, to });
    }

    /// The first steps of the shortest ways to within range of any of `enemies`, by a flood from that end.
    fn first_steps(&self, who: usize, enemies: Hexes) -> Hexes {
        let (fighter, free) = (&self.fighters[who], self.free());
        let (beside, mut flooded) = (around(1 << fighter.hex, 1), around(enemies, fighter.kind.range) & free);
        while flooded & beside == 0 {
            match around(flooded, 1) & free {
                wider if wider == flooded => return 0,
                wider => flooded = wider,
            }
        }
        flooded & beside
    }

    pub(super) fn walk(&mut self, who: usize) {
        let (from, enemies) = (self.fighters[who].hex, self.enemies(who));
        let kept = self.living_target(who).map(|target| self.fighters[target].hex);
        let Some(aim) = kept.or_else(|| self.nearest(who, enemies, from)) else {
            return self.wait(who, IDLE);
        };
        self.fighters[who].target = Some(self.on(aim));
        let mut steps = self.first_steps(who, 1 << aim);
        if steps == 0 {
            steps = self.first_steps(who, enemies);
        }
        // Ways open and close as others move. Turning back once may help, but twice would be pacing.
        let back = self.fighters[who].came_from.map_or(0, |hex| 1 << hex);
        if steps != back || self.fighters[who].has_turned_back {
            steps &= !back;
        }
        let Some(to) = self.nearest(who, steps, aim) else {
            return self.wait(who, IDLE);
        };
        self.fighters[who].has_turned_back |= steps == back;
        self.fighters[who].came_from = Some(from);
        self.go(who, to);
        self.wait(who, STEP);
    }

    /// To the far side of the farthest enemy that has room beside it. Returns whether there is one.
    pub(super) fn leap(&mut self, who: usize) -> bool {
        let (from, free) = (self.fighters[who].hex, self.free());
        let farthest = |hexes: Hexes| self.least(who, hexes, |hex| -i32::from(distance(from, hex)));
        let prey = farthest(self.enemies(who) & around(free, 1));
        let Some((prey, to)) = prey.and_then(|prey| Some((prey, farthest(around(1 << prey, 1) & free)?))) else {
            return false;
        };
        self.fighters[who].target = Some(self.on(prey));
        self.go(who, to);
        true
    }
}
