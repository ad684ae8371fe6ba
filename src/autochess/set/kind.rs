//! A unit or a creep as its set defines it: its role, its stats at one star, and its ability.

use serde::{Deserialize, Serialize};

use crate::locale::{Message, Separator, msg};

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
    pub fn describe(self) -> Message {
        match self {
            Self::Tank => msg!("autochess-role-tank"),
            Self::Fighter => msg!("autochess-role-fighter"),
            Self::Stalker => msg!("autochess-role-stalker"),
            Self::Healer => msg!("autochess-role-healer"),
            Self::Archer => msg!("autochess-role-archer"),
            Self::Mage => msg!("autochess-role-mage"),
        }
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
pub(crate) fn force_at(stars: u8, force: u16) -> i32 {
    i32::from(force) * [100, 150, 225][usize::from(stars) - 1] / 100
}

impl Ability {
    /// What it does at so many stars.
    pub fn describe(&self, stars: u8) -> Message {
        let list = |parts: [(u16, Message); 4]| {
            let parts = parts.into_iter().filter(|(amount, _)| *amount > 0).map(|(_, words)| words);
            Message::list(Separator::And, parts)
        };
        let harm = list([
            (self.damage, msg!("autochess-force-at-magic-damage", force = force_at(stars, self.damage))),
            (self.strike, msg!("autochess-attack", strike = self.strike)),
            (self.stun, msg!("autochess-stun", stun = f32::from(self.stun) / 1000.0)),
            (self.sunder, msg!("autochess-sunder-resistances", sunder = self.sunder)),
        ]);
        let help = list([
            (self.heal, msg!("autochess-force-at-healing", force = force_at(stars, self.heal))),
            (self.shield, msg!("autochess-shield", force = force_at(stars, self.shield))),
            (self.haste, msg!("autochess-haste-attack-speed", haste = self.haste)),
            (self.might, msg!("autochess-might-attack", might = self.might)),
        ]);
        let (targets, radius) = (self.targets.max(1), self.radius);
        let whom = match self.aim {
            Aim::Target => msg!("autochess-its-target"),
            Aim::Nearest => msg!("autochess-the-nearest-enemies", targets),
            Aim::Farthest => msg!("autochess-the-farthest-enemies", targets),
            Aim::Weakest => msg!("autochess-the-weakest-enemies", targets),
            Aim::Crowd => msg!("autochess-most-crowded-enemies", targets),
            Aim::Around => msg!("autochess-enemies"),
            Aim::Itself => msg!("autochess-itself"),
            Aim::WeakestAlly => msg!("autochess-most-hurt-allies", targets),
        };
        let whom = match self.aim {
            _ if radius == 0 => whom,
            Aim::Around => msg!("autochess-whom-within-hexs", whom, radius),
            aim if aim.is_friendly() => msg!("autochess-allies-within-hexs", whom, radius),
            _ => msg!("autochess-enemies-within-hexs", whom, radius),
        };
        match () {
            () if self.aim.is_friendly() => msg!("autochess-gives-help-to-whom", help, whom),
            () if help.is_empty() => msg!("autochess-deals-harm-to-whom", harm, whom),
            () => msg!("autochess-deals-gains", harm, whom, help),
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
    pub(crate) fn health_at(&self, stars: u8) -> i32 {
        i32::from(self.health) * [100, 180, 324][usize::from(stars) - 1] / 100
    }
}
