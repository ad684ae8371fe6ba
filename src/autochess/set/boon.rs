//! What items and traits add to a unit.

use std::collections::BTreeMap;
use std::ops::{AddAssign, Index};

use serde::{Deserialize, Serialize};

const MOST: u16 = 2000;

macro_rules! stats {
    ($($name:ident $words:literal,)+) => {
        /// One thing that can be added to a unit. In its words, `#` stands for the amount.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        #[non_exhaustive]
        pub enum Stat {
            $(#[doc = concat!("`", $words, "`")] $name,)+
        }

        const STATS: &[(Stat, &str)] = &[$((Stat::$name, $words),)+];
    };
}

stats! {
    Health "+# health",
    HealthPercent "+#% health",
    AttackPercent "+#% attack",
    SpeedPercent "+#% attack speed",
    SpellPercent "+#% spell power",
    Armour "+# armour",
    Resist "+# magic resistance",
    Mana "starts with # mana",
    ManaPerAttack "+# mana an attack",
    CritChance "+#% critical chance",
    CritDamage "+#% critical damage",
    Dodge "dodges #% of attacks",
    Block "blocks # damage of each hit",
    Pierce "pierces #% of armour",
    TrueDamage "deals true damage",
    MagicCut "takes #% less magic damage",
    ExtraTargets "attacks hit # more, for half",
    HealPerAttack "heals # an attack",
    Drain "heals by #% of its damage",
    Thorns "returns #% of attacks",
    ManaBurn "attacks burn # mana",
    Freeze "#% of attacks stun for a second",
    Frenzy "+#% attack speed with each attack",
    HealthPerCast "+#% health with each cast",
    Regen "heals #% a second",
    Gold "# gold after each fight",
}

/// An amount of each [`Stat`]. In JSON, an object of those that are not 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "BTreeMap<Stat, u16>", into = "BTreeMap<Stat, u16>")]
pub struct Boon([u16; 32]);

impl Boon {
    pub(crate) fn get(&self, stat: Stat) -> i32 {
        self[stat].into()
    }

    pub(crate) fn add(&mut self, stat: Stat, amount: u16) {
        self.0[stat as usize] = self[stat].saturating_add(amount).min(10 * MOST);
    }

    /// In words, without a capital or a full stop.
    pub fn describe(&self) -> String {
        let parts = STATS.iter().filter(|(stat, _)| self[*stat] > 0);
        parts.map(|(stat, words)| words.replace('#', &self[*stat].to_string())).collect::<Vec<_>>().join(", ")
    }
}

impl Index<Stat> for Boon {
    type Output = u16;

    fn index(&self, stat: Stat) -> &u16 {
        &self.0[stat as usize]
    }
}

impl AddAssign<&Self> for Boon {
    fn add_assign(&mut self, other: &Self) {
        self.0.iter_mut().zip(other.0).for_each(|(own, other)| *own = own.saturating_add(other));
    }
}

impl TryFrom<BTreeMap<Stat, u16>> for Boon {
    type Error = String;

    fn try_from(amounts: BTreeMap<Stat, u16>) -> Result<Self, String> {
        amounts.into_iter().try_fold(Self::default(), |mut boon, (stat, amount)| {
            boon.add(stat, amount);
            if amount > MOST {
                Err(format!("{} takes 0 to {MOST}, not {amount}", serde_json::json!(stat)))
            } else {
                Ok(boon)
            }
        })
    }
}

impl From<Boon> for BTreeMap<Stat, u16> {
    fn from(boon: Boon) -> Self {
        STATS.iter().map(|(stat, _)| (*stat, boon[*stat])).filter(|(_, amount)| *amount > 0).collect()
    }
}
