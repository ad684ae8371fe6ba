//! The network of auto chess: the place that a player can expect, if `normal` plays on in every seat.

#[cfg(all(any(test, feature = "train"), not(target_arch = "wasm32")))]
pub(in crate::autochess) mod training;

use super::appraisal::Appraisal;
use super::{Bot, Level, strength};
use crate::autochess::lineup::Piece;
use crate::autochess::play::{SEATS, Sight};
use crate::autochess::set::Set;
use crate::game::Forecast;
use crate::learn::{BuiltIn, Inputs, Patches, Shape, Table};

/// Its answers are the chance of the top half, and the place, in pairs of places.
pub(in crate::autochess) static PLACE: BuiltIn = BuiltIn::new(
    "autochess-place",
    Shape { features: MEANS.end(), pools: 1, numbers: 18 },
    include_bytes!("../../../../assets/networks/autochess-place.net"),
);

pub(in crate::autochess) const TOP_HALF: u8 = SEATS as u8 / 2;
const PLACES: f64 = 2.0;

/// A patch is one rival beside the player. These are the lead in health, and the lower of the two healths.
const HEALTH: Table<2> = Table::new(0, [21, 5]);
/// The lead in strength, and how far the match has come.
const STRENGTH: Table<2> = Table::new(HEALTH.end(), [21, 4]);
/// The leads in gold and in level.
const MEANS: Table<2> = Table::new(STRENGTH.end(), [11, 5]);

/// A lead in steps, with none in the middle of so many.
fn lead(amount: f32, step: f32, steps: usize) -> usize {
    (amount / step + steps as f32 / 2.0).max(0.0) as usize
}

/// How far one amount is over another, as a share of their mean.
fn over(own: f32, other: f32) -> f32 {
    2.0 * (own - other) / (own + other).max(1.0)
}

fn inputs(appraisal: &Appraisal) -> Inputs {
    let Appraisal { set, sight: Sight { round, own, rivals }, best, lobby, rounds_left, .. } = appraisal;
    // Spare items will be worn, so the team is judged bare, and they are counted apart.
    let pieces = || own.pieces().map(|(_, piece)| piece);
    let items = own.items.len() + pieces().map(|piece| piece.items().count()).sum::<usize>();
    let worth = |team: &mut dyn Iterator<Item = Piece>| team.map(|piece| piece.gold(set)).sum::<u32>() as f32;
    let mean = |of: &dyn Fn(usize) -> f32| (0..rivals.len()).map(of).sum::<f32>() / rivals.len().max(1) as f32;
    let wealth = own.gold as f32 + worth(&mut pieces());
    let theirs = mean(&|rival| {
        let rival = &rivals[rival];
        rival.gold as f32 + worth(&mut rival.board.team().into_iter().chain(rival.bench.iter().copied()))
    });
    let (dressed, dressed_rivals) =
        (strength(set, &own.board.team()), mean(&|rival| strength(set, &rivals[rival].board.team())));
    let (edge, progress) = (over(best.worth, *lobby).clamp(-0.6, 0.6), (*round as f32 / 20.0).min(2.0));
    let numbers = [
        progress,
        rivals.len() as f32 / 4.0,
        own.health as f32 / 50.0,
        own.health.min(25) as f32 / 25.0,
        (own.health as f32 - mean(&|rival| rivals[rival].health as f32)) / 20.0,
        rivals.iter().filter(|rival| rival.health > own.health).count() as f32 / 4.0,
        4.0 * edge,
        4.0 * edge * progress,
        4.0 * over(dressed, dressed_rivals).clamp(-0.6, 0.6),
        own.gold.min(100) as f32 / 30.0,
        (wealth - theirs).clamp(-60.0, 60.0) / 20.0,
        f32::from(own.level) - mean(&|rival| rivals[rival].level.into()),
        own.streak.clamp(-6, 6) as f32 / 4.0,
        items as f32 / 6.0,
        pieces().filter(|piece| piece.stars > 1).count() as f32 / 4.0,
        pieces().filter(|piece| piece.stars == 1 && own.would_merge(piece.kind)).count() as f32 / 6.0,
        rounds_left.min(20.0) / 10.0,
        f32::from(own.is_ready),
    ];
    let mut inputs = Inputs::of_amounts(numbers);
    for rival in rivals {
        let team: Vec<Piece> = rival.board.iter().map(|(_, piece)| super::fielding::bare(set, piece)).collect();
        let health =
            [lead((own.health - rival.health) as f32, 5.0, 21), own.health.min(rival.health).max(0) as usize / 16];
        let power = [lead(over(best.worth, appraisal.measure(&team)), 0.04, 21), round / 8];
        let levels = f32::from(own.level) - f32::from(rival.level);
        let means = [lead(own.gold as f32 - rival.gold as f32, 10.0, 11), lead(levels, 1.0, 5)];
        inputs.add(0, [HEALTH.at(health), STRENGTH.at(power), MEANS.at(means)]);
    }
    inputs
}

/// The chance of a place in the top four, and the place to expect. The network has learnt the built-in set.
pub fn forecast(set: &Set, sight: &Sight) -> Forecast {
    let (chance, place) = match sight.own.place {
        Some(place) => (f64::from(place <= TOP_HALF), f64::from(place)),
        None => {
            let [top, place] = PLACE.get().answer(&inputs(&Appraisal::new(set, sight, &Bot::new(Level::Normal))));
            let last = sight.rivals.len() as f64 + 1.0;
            (if last > TOP_HALF.into() { top.chance() } else { 1.0 }, (PLACES * place.amount()).clamp(1.0, last))
        }
    };
    Forecast { expected_place: Some(place), ..Forecast::new(chance) }
}

/// The chance of the top half if the player's best team had this strength, and the player so much more health.
pub(super) fn forecast_with(set: &Set, sight: &Sight, strength: f32, health: i32) -> f64 {
    let mut sight = sight.clone();
    sight.own.health = (sight.own.health + health).max(1);
    let mut appraisal = Appraisal::new(set, &sight, &Bot::new(Level::Normal));
    appraisal.best.worth = strength;
    PLACE.get().answer(&inputs(&appraisal))[0].chance()
}
