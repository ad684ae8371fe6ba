//! Attacks, damage, healing and stuns.

use super::fighter::TENTHS;
use super::{Event, Fight, Harm, OVERTIME};
use crate::autochess::set::Stat;

const MANA_AN_ATTACK: i32 = 10;
/// The mana for losing all of one's health.
const MANA_A_LIFE: i64 = 60;
const CRIT_CHANCE: i32 = 20;
const CRIT_DAMAGE: i32 = 150;
const MOST_DODGE: i32 = 75;
const FREEZE: u32 = 1000;
/// No amount grows past this, so that no set can make a sum overflow.
const HUGE: i64 = 10_000_000;

pub(super) fn share(amount: i32, percent: i32) -> i32 {
    (i64::from(amount) * i64::from(percent) / 100).min(HUGE) as i32
}

impl Fight<'_> {
    pub(super) fn attack(&mut self, who: usize, target: usize) {
        let fighter = &mut self.fighters[who];
        let (damage, bonus, aim) = (fighter.attack(), &mut fighter.bonus, fighter.target.unwrap_or(target));
        let (extra, healing) = (bonus[Stat::ExtraTargets], bonus.get(Stat::HealPerAttack));
        bonus.add(Stat::SpeedPercent, bonus[Stat::Frenzy]);
        fighter.vitals.mana += TENTHS * (MANA_AN_ATTACK + bonus.get(Stat::ManaPerAttack));
        let centre = self.fighters[aim].hex;
        self.note_vitals(who);
        self.heal(who, who, healing);
        self.hit(who, target, damage);
        let mut others = self.enemies(who) & !(1 << centre);
        for _ in 0..extra {
            let Some(hex) = self.nearest(who, others, centre) else { break };
            others &= !(1 << hex);
            self.hit(who, self.on(hex), damage / 2);
        }
    }

    fn hit(&mut self, who: usize, whom: usize, mut damage: i32) {
        let is_dodged = self.dice.passes(self.fighters[whom].bonus.get(Stat::Dodge).min(MOST_DODGE));
        let bonus = &self.fighters[who].bonus;
        let is_critical = !is_dodged && self.dice.passes(CRIT_CHANCE + bonus.get(Stat::CritChance));
        if is_critical {
            damage = share(damage, CRIT_DAMAGE + bonus.get(Stat::CritDamage));
        }
        let (burn, freeze) = (bonus.get(Stat::ManaBurn), bonus.get(Stat::Freeze));
        self.note(Event::Attack { who, whom, is_dodged, is_critical });
        if is_dodged {
            return;
        }
        let victim = &mut self.fighters[whom];
        victim.vitals.mana = (victim.vitals.mana - TENTHS * burn).max(0);
        let thorns = share(damage, victim.bonus.get(Stat::Thorns));
        self.hurt(who, whom, damage, Harm::Physical);
        self.hurt(whom, who, thorns, Harm::Magic);
        if self.dice.passes(freeze) {
            self.stun(whom, FREEZE);
        }
    }

    pub(super) fn hurt(&mut self, by: usize, who: usize, damage: i32, harm: Harm) {
        let (dealer, victim) = (&self.fighters[by].bonus, &self.fighters[who]);
        if damage == 0 || victim.vitals.health == 0 {
            return;
        }
        let harm = if dealer[Stat::TrueDamage] > 0 { Harm::True } else { harm };
        let unblocked = (damage - victim.bonus.get(Stat::Block)).max(0);
        let amount = match harm {
            Harm::True => damage,
            Harm::Physical => unblocked * 100 / (100 + share(victim.armour, (100 - dealer.get(Stat::Pierce)).max(0))),
            Harm::Magic => unblocked * (100 - victim.bonus.get(Stat::MagicCut)).max(0) / (100 + victim.resist),
        };
        let (drain, vitals) = (dealer.get(Stat::Drain), &mut self.fighters[who].vitals);
        let (amount, absorbed) = (amount.min(vitals.shield + vitals.health), amount.min(vitals.shield));
        vitals.shield -= absorbed;
        vitals.mana +=
            (i64::from(TENTHS) * MANA_A_LIFE * i64::from(amount - absorbed) / i64::from(vitals.most_health)) as i32;
        self.note(Event::Hurt { who, by, amount, harm });
        self.wound(who, amount - absorbed);
        self.heal(by, by, share(amount, drain));
    }

    /// Takes health, whatever the shield.
    pub(super) fn wound(&mut self, who: usize, amount: i32) {
        let fighter = &mut self.fighters[who];
        fighter.vitals.health = (fighter.vitals.health - amount).max(0);
        if fighter.vitals.health == 0 {
            self.sides[fighter.side] &= !(1 << fighter.hex);
            self.due[who] = u32::MAX;
            // A death opens new ways.
            self.fighters.iter_mut().for_each(|fighter| fighter.has_turned_back = false);
        }
        self.note_vitals(who);
    }

    pub(super) fn heal(&mut self, by: usize, who: usize, amount: i32) {
        let vitals = &mut self.fighters[who].vitals;
        let amount = amount.min(vitals.most_health - vitals.health);
        if amount > 0 && vitals.health > 0 && self.now < OVERTIME {
            vitals.health += amount;
            self.note(Event::Heal { who, by, amount });
            self.note_vitals(who);
        }
    }

    pub(super) fn stun(&mut self, who: usize, milliseconds: u32) {
        if milliseconds > 0 && self.fighters[who].vitals.health > 0 {
            self.wait(who, milliseconds.max((self.due[who] >> 5) - self.now));
            self.note(Event::Stun { who, milliseconds });
        }
    }
}
