//! The matches that teach the network of auto chess.

use super::{PLACE, PLACES, TOP_HALF, inputs, over};
use crate::autochess::ai::appraisal::Appraisal;
use crate::autochess::ai::{Bot, Level};
use crate::autochess::play::{Game, Options, SEATS};
use crate::dice::Dice;
use crate::game::training::{finished, record_of};
use crate::learn::training::{Episode, Example, Head, Recipe, Teacher};
use crate::locale::{Key, Message, ToMessage};

pub(in crate::autochess) static RECIPES: [Recipe; 1] = [Recipe {
    network: &PLACE,
    heads: &[Head::Chance(Key("cli-head-top-four")), Head::Amount(Key("cli-head-place"), PLACES)],
    teacher: Teacher::Kept { play: |seed| record_of::<Game>(Options::default(), seed), read },
    trust: 0.85,
    rate: 0.002,
    decay: 0.02,
}];

/// What the hand-written terms of power, economy and health rest on, and the rivals that are left.
fn terms(Appraisal { sight, best, lobby, rounds_left, patience, .. }: &Appraisal) -> Vec<f32> {
    let (own, rivals) = (&sight.own, sight.rivals.len() as f32);
    let health = sight.rivals.iter().map(|rival| rival.health as f32).sum::<f32>() / rivals.max(1.0);
    let edge = over(best.worth, *lobby).clamp(-0.6, 0.6);
    vec![edge, own.gold as f32 / 50.0, own.health as f32 / 50.0, health / 50.0, rounds_left / 10.0, *patience, rivals]
}

/// One moment of each turn of each seat.
fn read(bytes: &[u8]) -> Result<Vec<Episode>, Message> {
    let (record, places) = finished::<Game>(bytes)?;
    let (whole, dice) = (record.replay().map_err(|error| error.to_message())?, &mut Dice::new(record.seed));
    let end = |place: &u8| [f32::from(*place <= TOP_HALF), f32::from(*place) / PLACES as f32];
    let mut episodes: Vec<Episode> =
        places.iter().map(|place| Episode { end: end(place), ..Episode::default() }).collect();
    let mut game = whole.rewound(0);
    for round in whole.log() {
        let actions = |seat: usize| round.iter().filter(|(actor, _)| *actor == seat).count();
        let mut waits: [usize; SEATS] = std::array::from_fn(|seat| dice.below(actions(seat) + 1));
        let mut note = |game: &Game, seat: usize| {
            if waits[seat] == 0 && game.players()[seat].place.is_none() {
                let sight = game.sight(seat);
                let appraisal = Appraisal::new(game.set(), &sight, &Bot::new(Level::Normal));
                episodes[seat].examples.push(Example {
                    inputs: inputs(&appraisal),
                    terms: terms(&appraisal),
                    ..Example::default()
                });
            }
            waits[seat] = waits[seat].wrapping_sub(1);
        };
        (0..SEATS).for_each(|seat| note(&game, seat));
        for &(seat, action) in round {
            _ = game.act(seat, action);
            note(&game, seat);
        }
        game.fight();
    }
    Ok(episodes)
}
