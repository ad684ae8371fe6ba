//! A unit or a creep as its set defines it: its role, its stats at one star, and its ability.

use serde::{Deserialize, Serialize};

use crate::text::counted;

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What a unit is for. Only a stalker's changes the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Role {
    /// Takes the blows.
    Tank,
    /// Fights in front.
    Fighter,
    /// Leaps to the farthest enemy as the fight begins.
    Stalker,
    /// Helps its allies from behind.
    Healer,
    /// Attacks from behind.
    Archer,
    /// Casts from behind.
    Mage,
}

impl Role {
    /// Its name and its job.
    pub fn describe(self) -> &'static str {
        [
            "Tank: holds the front",
            "Fighter: hits hard up close",
            "Stalker: leaps to the back",
            "Healer: helps from behind",
            "Archer: attacks from behind",
            "Mage: casts from behind",
        ][self as usize]
    }
}

/// Whom an ability is cast on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// The enemy that the caster is attacking.
    Target,
    /// The nearest enemies.
    Nearest,
    /// The farthest enemies.
    Farthest,
    /// The enemies with least health.
    Weakest,
    /// The enemies with most others within the radius.
    Crowd,
    /// The enemies within the radius of the caster.
    Around,
    /// The caster.
    Itself,
    /// The allies that have lost most health.
    WeakestAlly,
}

impl Aim {
    pub(crate) fn is_friendly(self) -> bool {
        matches!(self, Self::Itself | Self::WeakestAlly)
    }
}

/// What a unit casts at full mana. Cast on enemies, its helpful parts go to the caster.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ability {
    /// Its name.
    pub name: String,
    /// Whom it is cast on.
    pub aim: Aim,
    /// How many of those, if more than one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub targets: u8,
    /// It also reaches their side's units within this many hexes.
    #[serde(default, skip_serializing_if = "is_default")]
    pub radius: u8,
    /// Magic damage.
    #[serde(default, skip_serializing_if = "is_default")]
    pub damage: u16,
    /// Physical damage, in percent of the caster's attack.
    #[serde(default, skip_serializing_if = "is_default")]
    pub strike: u16,
    /// In milliseconds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stun: u16,
    /// Armour and magic resistance taken for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub sunder: u16,
    /// Health restored.
    #[serde(default, skip_serializing_if = "is_default")]
    pub heal: u16,
    /// Damage that is taken before health.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shield: u16,
    /// Percent of attack speed, gained for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub haste: u16,
    /// Percent of attack, gained for good.
    #[serde(default, skip_serializing_if = "is_default")]
    pub might: u16,
}

/// A figure of one star at this many: × 1.5 for each further one.
pub fn force_at(stars: u8, force: u16) -> i32 {
    i32::from(force) * [100, 150, 225][usize::from(stars) - 1] / 100
}

impl Ability {
    /// What it does at so many stars.
    pub fn describe(&self, stars: u8) -> String {
        let list = |parts: [(u16, String); 4]| {
            let parts = parts.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words);
            parts.collect::<Vec<_>>().join(" and ")
        };
        let harm = list([
            (self.damage, format!("{} magic damage", force_at(stars, self.damage))),
            (self.strike, format!("{}% of its attack", self.strike)),
            (self.stun, format!("a stun of {} s", f32::from(self.stun) / 1000.0)),
            (self.sunder, format!("-{} resistances", self.sunder)),
        ]);
        let help = list([
            (self.heal, format!("{} healing", force_at(stars, self.heal))),
            (self.shield, format!("a shield of {}", force_at(stars, self.shield))),
            (self.haste, format!("+{}% attack speed", self.haste)),
            (self.might, format!("+{}% attack", self.might)),
        ]);
        let pick = |which: &str, one: &str, many: &str| match self.targets {
            ..2 => format!("the {which} {one}"),
            count => format!("the {count} {which} {many}"),
        };
        let whom = match self.aim {
            Aim::Target => "its target".to_owned(),
            Aim::Nearest => pick("nearest", "enemy", "enemies"),
            Aim::Farthest => pick("farthest", "enemy", "enemies"),
            Aim::Weakest => pick("weakest", "enemy", "enemies"),
            Aim::Crowd => pick("most crowded", "enemy", "enemies"),
            Aim::Around => "enemies".to_owned(),
            Aim::Itself => "itself".to_owned(),
            Aim::WeakestAlly => pick("most hurt", "ally", "allies"),
        };
        let reach = counted(self.radius.into(), "hex").replace("hexs", "hexes");
        let area = match self.aim {
            _ if self.radius == 0 => String::new(),
            Aim::Around => format!(" within {reach}"),
            aim => format!(" and {} within {reach}", if aim.is_friendly() { "allies" } else { "enemies" }),
        };
        match () {
            () if self.aim.is_friendly() => format!("Gives {help} to {whom}{area}."),
            () if help.is_empty() => format!("Deals {harm} to {whom}{area}."),
            () => format!("Deals {harm} to {whom}{area}, and gains {help}."),
        }
    }
}

/// A unit of the shop, or a creep.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Kind {
    /// Its name.
    pub name: String,
    /// 1 to 5 gold, or 0 for a creep.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cost: u8,
    /// The names of its traits.
    #[serde(default, skip_serializing_if = "is_default")]
    pub traits: Vec<String>,
    /// What it is for.
    pub role: Role,
    /// At one star.
    pub health: u16,
    /// The damage of an attack, at one star.
    pub attack: u16,
    /// Attacks in 100 seconds.
    pub speed: u16,
    /// In hexes.
    pub range: u8,
    /// Against physical damage.
    pub armour: u16,
    /// Against magic damage.
    pub resist: u16,
    /// What a cast takes.
    pub mana: u16,
    /// What it casts.
    pub ability: Ability,
}

impl Kind {
    /// × 1.8 for each star after the first.
    pub fn health_at(&self, stars: u8) -> i32 {
        i32::from(self.health) * [100, 180, 324][usize::from(stars) - 1] / 100
    }
}
