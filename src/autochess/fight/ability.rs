//! Casting.

use super::blows::share;
use super::{Event, Fight, Harm};
use crate::autochess::hex::{Hexes, around, distance, each};
use crate::autochess::set::{Ability, Aim, Stat};

impl Fight<'_> {
    /// The hexes that an ability is centred on.
    fn centres(&self, who: usize, target: usize, ability: &Ability, side: Hexes) -> Hexes {
        let from = self.fighters[who].hex;
        let key = |hex: u8| match (ability.aim, self.fighters[self.on(hex)].vitals) {
            (Aim::Farthest, _) => -i32::from(distance(from, hex)),
            (Aim::Weakest, vitals) => vitals.health,
            (Aim::WeakestAlly, vitals) => vitals.health - vitals.most_health,
            (Aim::Crowd, _) => -((around(1 << hex, ability.radius) & side).count_ones() as i32),
            _ => distance(from, hex).into(),
        };
        match ability.aim {
            Aim::Target => 1 << self.fighters[target].hex,
            Aim::Around | Aim::Itself => 1 << from,
            _ => (0..ability.targets.max(1))
                .fold(0, |chosen, _| chosen | self.least(who, side & !chosen, key).map_or(0, |hex| 1 << hex)),
        }
    }

    pub(super) fn cast(&mut self, who: usize, target: usize) {
        let caster = &mut self.fighters[who];
        let (ability, growth) =
            (&caster.kind.ability, share(caster.vitals.most_health, caster.bonus.get(Stat::HealthPerCast)));
        let [damage, heal, shield] = [ability.damage, ability.heal, ability.shield].map(|force| caster.spell(force));
        let (strike, own_side) = (share(caster.attack(), ability.strike.into()), caster.side);
        let grown = share(caster.vitals.most_health + growth, 100);
        (caster.vitals.mana, caster.vitals.most_health) = (0, grown);
        self.heal(who, who, growth);
        self.note_vitals(who);

        let side = if ability.aim.is_friendly() { self.sides[own_side] } else { self.enemies(who) };
        let centres = self.centres(who, target, ability, side);
        each(centres).for_each(|hex| self.note(Event::Cast { who, hex }));
        let mut helped = around(centres, ability.radius) & side;
        if !ability.aim.is_friendly() {
            for hex in each(std::mem::replace(&mut helped, 1 << self.fighters[who].hex)) {
                let whom = self.on(hex);
                self.hurt(who, whom, damage, Harm::Magic);
                self.hurt(who, whom, strike, Harm::Physical);
                self.stun(whom, ability.stun.into());
                let victim = &mut self.fighters[whom];
                [victim.armour, victim.resist] =
                    [victim.armour, victim.resist].map(|own| (own - i32::from(ability.sunder)).max(0));
            }
        }
        for hex in each(helped) {
            let whom = self.on(hex);
            let ally = &mut self.fighters[whom];
            ally.bonus.add(Stat::SpeedPercent, ability.haste);
            ally.bonus.add(Stat::AttackPercent, ability.might);
            ally.vitals.shield = share(ally.vitals.shield + shield, 100);
            self.heal(who, whom, heal);
            self.note_vitals(whom);
        }
    }
}
