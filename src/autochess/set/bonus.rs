//! What items and traits add to a unit.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Index};

use serde::{Deserialize, Serialize};

use crate::locale::{Key, Message, Separator, ToMessage, msg};

const MOST: u16 = 2000;

/// One thing that can be added to a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the catalogue says what each does")]
pub enum Stat {
    Health,
    HealthPercent,
    AttackPercent,
    SpeedPercent,
    SpellPercent,
    Armour,
    Resist,
    Mana,
    ManaPerAttack,
    CritChance,
    CritDamage,
    Dodge,
    Block,
    Pierce,
    TrueDamage,
    MagicCut,
    ExtraTargets,
    HealPerAttack,
    Drain,
    Thorns,
    ManaBurn,
    Freeze,
    Frenzy,
    HealthPerCast,
    Regen,
    Gold,
}

/// Each with its message, which takes the amount.
const STATS: [(Stat, Key); 26] = [
    (Stat::Health, Key("autochess-stat-health")),
    (Stat::HealthPercent, Key("autochess-stat-health-percent")),
    (Stat::AttackPercent, Key("autochess-stat-attack-percent")),
    (Stat::SpeedPercent, Key("autochess-stat-speed-percent")),
    (Stat::SpellPercent, Key("autochess-stat-spell-percent")),
    (Stat::Armour, Key("autochess-stat-armour")),
    (Stat::Resist, Key("autochess-stat-resist")),
    (Stat::Mana, Key("autochess-stat-mana")),
    (Stat::ManaPerAttack, Key("autochess-stat-mana-per-attack")),
    (Stat::CritChance, Key("autochess-stat-crit-chance")),
    (Stat::CritDamage, Key("autochess-stat-crit-damage")),
    (Stat::Dodge, Key("autochess-stat-dodge")),
    (Stat::Block, Key("autochess-stat-block")),
    (Stat::Pierce, Key("autochess-stat-pierce")),
    (Stat::TrueDamage, Key("autochess-stat-true-damage")),
    (Stat::MagicCut, Key("autochess-stat-magic-cut")),
    (Stat::ExtraTargets, Key("autochess-stat-extra-targets")),
    (Stat::HealPerAttack, Key("autochess-stat-heal-per-attack")),
    (Stat::Drain, Key("autochess-stat-drain")),
    (Stat::Thorns, Key("autochess-stat-thorns")),
    (Stat::ManaBurn, Key("autochess-stat-mana-burn")),
    (Stat::Freeze, Key("autochess-stat-freeze")),
    (Stat::Frenzy, Key("autochess-stat-frenzy")),
    (Stat::HealthPerCast, Key("autochess-stat-health-per-cast")),
    (Stat::Regen, Key("autochess-stat-regen")),
    (Stat::Gold, Key("autochess-stat-gold")),
];

/// An amount of each [`Stat`]. In JSON, an object of those that are not 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, u16>", into = "BTreeMap<Stat, u16>")]
pub struct Bonus([u16; 32]);

impl Bonus {
    pub(crate) fn get(&self, stat: Stat) -> i32 {
        self[stat].into()
    }

    pub(crate) fn add(&mut self, stat: Stat, amount: u16) {
        self.0[stat as usize] = self[stat].saturating_add(amount).min(10 * MOST);
    }

    /// In words, without a capital or a full stop.
    pub fn describe(&self) -> Message {
        let parts = STATS.iter().filter(|(stat, _)| self[*stat] > 0);
        Message::list(Separator::Comma, parts.map(|(stat, words)| words.to_message().with("amount", &self[*stat])))
    }
}

impl Index<Stat> for Bonus {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.0[stat as usize]
    }
}

impl AddAssign<&Self> for Bonus {
    fn add_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = own.saturating_add(other));
    }
}

impl TryFrom<BTreeMap<Stat, u16>> for Bonus {
    type Error = Message;

    fn try_from(amounts: BTreeMap<Stat, u16>) -> Result<Self, Message> {
        amounts.into_iter().try_fold(Self::default(), |mut bonus, (stat, amount)| {
            bonus.add(stat, amount);
            if amount > MOST {
                Err(msg!("autochess-takes-0-not", most = MOST, amount, stat = serde_json::json!(stat).to_string()))
            } else {
                Ok(bonus)
            }
        })
    }
}

impl From<Bonus> for BTreeMap<Stat, u16> {
    fn from(bonus: Bonus) -> Self {
        STATS.iter().map(|(stat, _)| (*stat, bonus[*stat])).filter(|(_, amount)| *amount > 0).collect()
    }
}
