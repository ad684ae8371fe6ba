//! The games that teach the networks of capsules. Those that a network plays itself have no buttons or ticks.

use super::chance::{self, CHANCE};
use super::{CLEAR, ENTRY, Outlook, RACE, Race, THOUSAND, THROWN_ENTRY, Timing, bottle_inputs, haste, patches};
use crate::capsules::ai::{Landing, Landings, Question, hand_terms};
use crate::capsules::play::{Game, Options};
use crate::capsules::{Bottle, Capsule, Colour, Combo, Deal, Speed};
use crate::dice::Dice;
use crate::game::training::{episodes, record_of};
use crate::insight::tuning::TRAINING_SEEDS;
use crate::learn::training::{Episode, Example, Head, Recipe, Teacher};
use crate::learn::{Inputs, Network};
use crate::locale::Key;

pub(in crate::capsules) static RECIPES: [Recipe; 3] = [
    Recipe {
        network: &CLEAR,
        heads: &[
            Head::Amount(Key("cli-head-seconds-to-clear"), THOUSAND as f64 / 60.0),
            Head::Chance(Key("cli-head-bottle-lost")),
        ],
        teacher: Teacher::Itself { play: clear_alone, games: 200 },
        trust: 0.6,
        rate: 0.001,
        decay: 0.0,
    },
    Recipe {
        network: &RACE,
        heads: &[Head::Chance(Key("cli-head-round-won"))],
        teacher: Teacher::Itself { play: race, games: 100 },
        trust: 0.6,
        rate: 0.0006,
        decay: 0.005,
    },
    Recipe {
        network: &CHANCE,
        heads: &[Head::Chance(Key("cli-head-round-won"))],
        teacher: Teacher::Kept {
            play: |seed| record_of::<Game>(Options { first_to: 1, ..Options::versus([10; 2], Speed::Med) }, seed),
            read: |bytes| episodes::<Game>(bytes, chance_examples),
        },
        trust: 0.95,
        rate: 0.002,
        decay: 0.05,
    },
];

/// An untrained network would only learn to lose quickly, so the hand-written terms play the first games.
const TAUGHT_GAMES: u64 = 8000;
/// A game that lasts longer counts as lost.
const MOST_CAPSULES: usize = 500;
/// The frames that a lost bottle counts, and those for each virus in it. They must be more than playing on would take.
const LOST: [i32; 2] = [6000, 110];

/// The game of a number has a bottle that no figure is measured on. Those that are held out have bottles of their own.
fn deal(number: u64, level: usize) -> Bottle {
    let seeds = (TRAINING_SEEDS.end() - TRAINING_SEEDS.start()) / 10 * 10;
    Deal::new(Deal::spread_seed(TRAINING_SEEDS.start() + number % seeds), level as u8).expect("a real level").bottle
}

fn draw_capsule(dice: &mut Dice) -> Capsule {
    Capsule([(); 2].map(|()| Colour::ALL[dice.below(3)]))
}

fn draw_speed(dice: &mut Dice) -> Speed {
    [Speed::Low, Speed::Med, Speed::Med, Speed::Hi, Speed::Hi, Speed::Hi][dice.below(6)]
}

/// Drops so many halves, and gives the frames that they take and the halves that they send back.
fn drop_garbage(bottle: &mut Bottle, halves: u8, dice: &mut Dice) -> (i32, u8) {
    let colours: Vec<Colour> = (0..halves).map(|_| Colour::ALL[dice.below(3)]).collect();
    bottle.add_garbage(&colours, dice.below(1000) as u32);
    let (frames, runs) = bottle.settle();
    (frames + 16, Combo::halves_for(runs))
}

/// The best that a capsule can do, by the score of the bottle, the frames and the halves sent. One that loses comes last.
fn best_move(
    bottle: &Bottle,
    capsule: Capsule,
    frames_per_row: u8,
    score: impl Fn(&Bottle, i32, u8) -> i32,
) -> Option<(Bottle, i32, u8)> {
    let play = |landing: Landing| {
        let mut after = *bottle;
        let (frames, runs) = landing.play(&mut after, None);
        (after, frames, Combo::halves_for(runs))
    };
    let moves = Landings::in_bottle(bottle, frames_per_row);
    moves.of(capsule).map(play).max_by_key(|(after, frames, sent)| (!after.is_lost(), score(after, *frames, *sent)))
}

fn as_terms(bottle: &Bottle) -> impl Iterator<Item = f32> + use<> {
    hand_terms(bottle).map(|term| term as f32 / 1000.0).into_iter().chain([bottle.viruses() as f32 / 32.0])
}

/// One bottle, with no preview. Some start under garbage, as a match or a beginner would leave them.
fn clear_alone(number: u64, network: &Network) -> Vec<Episode> {
    let dice = &mut Dice::new(number);
    let level = if dice.passes(50) { 20 } else { dice.below(22) };
    let (mut bottle, speed, mut examples) = (deal(number, level), draw_speed(dice), Vec::new());
    for _ in 0..dice.below(10) * usize::from(level < 17 && dice.passes(50)) {
        drop_garbage(&mut bottle, 2 + dice.below(3) as u8, dice);
    }
    while bottle.viruses() > 0 && examples.len() < MOST_CAPSULES {
        let gravity = speed.frames_per_row(examples.len() as u32);
        let worth = |after: &Bottle| match after.viruses() {
            1.. if number < TAUGHT_GAMES => hand_terms(after).iter().sum(),
            _ => -Outlook::of(network, after, gravity).frames,
        };
        let Some((after, frames, _)) =
            best_move(&bottle, draw_capsule(dice), gravity, |after, frames, _| worth(after) - frames)
        else {
            break;
        };
        let step = [(frames + THROWN_ENTRY) as f32 / THOUSAND as f32, 0.0];
        examples.push(Example { inputs: bottle_inputs(&bottle, gravity), terms: as_terms(&bottle).collect(), step });
        bottle = after;
    }
    let (viruses, is_lost) = (bottle.viruses() as i32, bottle.viruses() > 0);
    let frames = i32::from(is_lost) * LOST[0] + viruses * LOST[1];
    vec![Episode { examples, end: [frames as f32 / THOUSAND as f32, f32::from(is_lost)] }]
}

/// One side of a race.
#[derive(Default)]
struct Runner {
    bottle: Bottle,
    /// The frame at which its cascade ends.
    clock: i32,
    incoming: u8,
    examples: Vec<Example>,
}

impl Runner {
    fn receive(&mut self, halves: u8) {
        self.incoming = (self.incoming + halves).min(Combo::MOST_GARBAGE as u8);
    }

    /// Plays a capsule, and gives the halves that it sends. `None` if the capsule has no room.
    fn play(&mut self, other: &Self, capsule: Capsule, gravity: u8, network: &Network) -> Option<u8> {
        let race = Race::new(network, &other.bottle, gravity);
        let timing = |frames: i32, sent: u8| Timing {
            lag: self.clock + ENTRY + frames - other.clock,
            garbage: [self.incoming, other.incoming + sent],
        };
        let (after, frames, sent) = best_move(&self.bottle, capsule, gravity, |after, frames, sent| {
            let standing = race.of(after);
            standing.lead(timing(frames, sent)) + standing.haste() + haste(frames)
        })?;
        let timing = timing(frames, sent);
        if after.viruses() > 0 && !after.is_blocked() {
            let mut inputs = Inputs::of_numbers(race.of(&after).numbers(timing));
            patches::add(&after, 0, &mut inputs);
            patches::add(&other.bottle, patches::POOLS, &mut inputs);
            let terms = race_terms([&after, &other.bottle], timing);
            self.examples.push(Example { inputs, terms, ..Example::default() });
        }
        (self.bottle, self.clock) = (after, self.clock + ENTRY + frames);
        Some(sent)
    }
}

fn race_terms(bottles: [&Bottle; 2], Timing { lag, garbage }: Timing) -> Vec<f32> {
    bottles.into_iter().flat_map(as_terms).chain(garbage.map(f32::from)).chain([lag as f32 / 256.0]).collect()
}

/// One round of a match. Whoever's cascade ends first moves next, or takes the garbage that has come.
fn race(number: u64, network: &Network) -> Vec<Episode> {
    let dice = &mut Dice::new(number);
    let (level, speed) = (if dice.passes(40) { 10 } else { dice.below(21) }, draw_speed(dice));
    let levels = [level, if dice.passes(80) { level } else { dice.below(21) }];
    let mut sides =
        levels.map(|level| Runner { bottle: deal(number, level), clock: dice.below(30) as i32, ..Runner::default() });
    let capsules: Vec<Capsule> = (0..MOST_CAPSULES).map(|_| draw_capsule(dice)).collect();
    let (mut placed, mut sending) = ([0; 2], [0; 2]);
    let share = loop {
        let seat = usize::from(sides[1].clock < sides[0].clock);
        let [own, other] = sides.get_disjoint_mut([seat, 1 - seat]).expect("two seats");
        other.receive(std::mem::take(&mut sending[seat]));
        if own.bottle.viruses() == 0 {
            break f32::from(seat == 0);
        } else if placed[seat] == MOST_CAPSULES {
            break 0.5;
        } else if own.incoming > 0 {
            let (frames, sent) = drop_garbage(&mut own.bottle, std::mem::take(&mut own.incoming), dice);
            (own.clock, sending[seat]) = (own.clock + frames, sent);
            continue;
        }
        // A cascade that is under way shows what it will send.
        own.incoming = sending[1 - seat];
        let sent = own.play(other, capsules[placed[seat]], speed.frames_per_row(placed[seat] as u32), network);
        let Some(sent) = sent else { break f32::from(seat == 1) };
        (own.incoming, sending[seat], placed[seat]) = (0, sent, placed[seat] + 1);
    };
    sides
        .into_iter()
        .zip([share, 1.0 - share])
        .map(|(side, won)| Episode { examples: side.examples, end: [won, 0.0] })
        .collect()
}

fn chance_examples(question: &Question) -> Option<[Example; 2]> {
    Some(chance::sides(question)?.map(|side| Example {
        inputs: side.inputs(),
        terms: race_terms(side.bottles, side.timing),
        ..Example::default()
    }))
}
