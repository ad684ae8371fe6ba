//! A team's strength by its fight stats, without a fight. By Lanchester's square law, a side that can all shoot at
//! once is as strong as the root of its damage times its toughness.
//!
//! Its factors are fitted to the outcomes of simulated fights.
//! It uses only the four operations and square roots, which are the same on every machine.

use crate::autochess::lineup::Piece;
use crate::autochess::set::{Bonus, Kind, Role, Set, Stat, force_at};

/// A usual enemy's resistance, and the share of its damage that is physical.
const RESISTANCE: f32 = 38.0;
const PHYSICAL: f32 = 0.77;
/// What counts of an ability's damage, as a cast takes an attack's time and often overkills.
const CAST_WORTH: f32 = 0.6;

/// What one unit brings.
#[derive(Default)]
struct Share {
    /// A second.
    damage: f32,
    toughness: f32,
    /// The enemies that it keeps stunned.
    control: f32,
}

/// About how many units an ability reaches, if the sides have `size` each.
fn reached(kind: &Kind, size: f32) -> f32 {
    let ability = &kind.ability;
    let area = match ability.radius {
        0 => 1.0,
        1 => 1.7,
        _ => 3.4,
    };
    (f32::from(ability.targets.max(1)) * (1.0 + (area - 1.0) * size / 7.0)).min(0.4 + 0.7 * size)
}

/// `blow` is the damage of a usual enemy's attack.
fn share(kind: &Kind, stars: u8, bonus: &Bonus, size: f32, blow: f32) -> Share {
    let (get, part) = (|stat| f32::from(bonus[stat]), |stat| f32::from(bonus[stat]) / 100.0);
    // The seconds that it fights for, and how much of its toughness is put to use.
    let (life, exposure) = match kind.role {
        Role::Tank => (8.3, 1.0),
        Role::Fighter => (9.0, 0.98),
        Role::Stalker => (10.4, 1.1),
        _ => (12.0, 0.95),
    };
    let (ability, base_speed) = (&kind.ability, f32::from(kind.speed) / 100.0);
    let speed = base_speed * (1.0 + part(Stat::SpeedPercent) + part(Stat::Frenzy) * 0.9 * life * base_speed);
    let mana = life * speed * (10.0 + get(Stat::ManaPerAttack)) + get(Stat::Mana) + 26.0 * exposure;
    let casts = (mana / f32::from(kind.mana) - 0.52).max(0.1);
    let (foes, friends) =
        if ability.aim.is_friendly() { (0.0, reached(kind, size)) } else { (reached(kind, size), 1.0) };
    let spell = |force| force_at(stars, force) as f32 * (1.0 + part(Stat::SpellPercent));

    let is_true = bonus[Stat::TrueDamage] > 0;
    let through = |resistance: f32| if is_true { 1.09 } else { 100.0 / (100.0 + resistance) };
    let physical = through(RESISTANCE * (1.0 - part(Stat::Pierce)).max(0.0));
    let attack = force_at(stars, kind.attack) as f32 * (1.0 + part(Stat::AttackPercent)) * physical;
    let crits = 1.0 + (0.2 + part(Stat::CritChance)).min(1.0) * (0.5 + part(Stat::CritDamage));
    let hits = life * speed * (1.0 + 0.34 * get(Stat::ExtraTargets).min(0.5 * size));
    let rally = 1.0 + 0.006 * casts * friends * f32::from(ability.haste.saturating_add(ability.might));
    let cast = spell(ability.damage) * through(RESISTANCE) + attack * f32::from(ability.strike) / 100.0;
    let dealt =
        attack * crits * hits * rally + CAST_WORTH * casts * foes * cast * (1.0 + f32::from(ability.sunder) / 50.0);

    let health = (kind.health_at(stars) as f32 + get(Stat::Health)) * (1.0 + part(Stat::HealthPercent));
    let restored = health * (1.9 * casts * part(Stat::HealthPerCast) + 1.3 * life * part(Stat::Regen))
        + 0.94 * (dealt * part(Stat::Drain) + life * speed * get(Stat::HealPerAttack));
    let (dodged, blocked) = (part(Stat::Dodge).min(0.75), (get(Stat::Block) / blow).min(0.7));
    let taken = PHYSICAL * (1.0 - 0.9 * dodged) * (1.0 - 1.1 * blocked)
        / (100.0 + f32::from(kind.armour) + get(Stat::Armour))
        + (1.0 - PHYSICAL) * (1.0 - part(Stat::MagicCut)).max(0.0) * (1.0 - 0.4 * blocked)
            / (100.0 + f32::from(kind.resist) + get(Stat::Resist));
    let given = 1.4 * casts * friends * (spell(ability.heal) + spell(ability.shield));
    let toughness = (exposure * (health + restored) + given) / (100.0 * taken);
    let stuns = casts * foes * f32::from(ability.stun) / 1000.0
        + hits * (0.45 * part(Stat::Freeze).min(1.0) + 0.054 * get(Stat::ManaBurn));
    Share { damage: (dealt + 0.22 * toughness * part(Stat::Thorns)) / 10.0, toughness, control: 0.1 * stuns }
}

/// An estimate of how well a team fights, wherever it stands. A tenth more wins about seven fights in eight.
pub(crate) fn strength(set: &Set, team: &[Piece]) -> f32 {
    let size = team.len().max(1) as f32;
    let (mut sum, blow) = (Share::default(), 60.0 + 15.0 * size);
    for (piece, bonus) in team.iter().zip(set.bonuses(team, |member, other| member == other)) {
        let Share { damage, toughness, control } = share(set.kind(piece.kind), piece.stars, &bonus, size, blow);
        sum =
            Share { damage: sum.damage + damage, toughness: sum.toughness + toughness, control: sum.control + control };
    }
    (sum.damage * sum.toughness * (1.0 + sum.control / size)).sqrt()
}

/// The chance that one strength beats another, spread out for all that may change before they meet.
pub(super) fn chance(own: f32, other: f32) -> f32 {
    let odds = (0..3).fold((own / other.max(1.0)).min(10.0), |odds, _| odds * odds);
    odds / (1.0 + odds)
}
