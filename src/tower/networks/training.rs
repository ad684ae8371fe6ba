//! The games that teach the networks of the tower.

use serde::{Deserialize, Serialize};

use super::chance::{self, CHANCE};
use super::danger::{DANGER, Pull};
use crate::dice::Dice;
use crate::game::Game as _;
use crate::game::training::{finished, record_of};
use crate::insight::tuning::Version;
use crate::learn::training::{Episode, Example, Head, Recipe, Teacher};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text::{decode, from_json};
use crate::tower::ai::{self, Counts, Level, Solver};
use crate::tower::play::{Event, Frame, Game, Options, Puppet, Style, Table};
use crate::tower::{MAX_LAYERS, Place, SLOTS, opening};

pub(in crate::tower) static RECIPES: [Recipe; 2] = [
    Recipe {
        network: &CHANCE,
        heads: &[Head::Chance(Key("cli-head-other-topples"))],
        teacher: Teacher::Kept { play: play_match, read: read_match },
        trust: 0.7,
        rate: 0.003,
        decay: 0.01,
    },
    Recipe {
        network: &DANGER,
        heads: &[Head::Chance(Key("cli-head-tower-falls"))],
        teacher: Teacher::Kept { play: pull_blocks, read: read_pulls },
        trust: 1.0,
        rate: 0.01,
        decay: 0.1,
    },
];

/// The pulls of one seed, and the ticks after which one is given up as stuck.
const PULLS: usize = 12;
const MOST_TICKS: usize = 900;

fn play_match(seed: u64) -> String {
    let dice = &mut Dice::new(seed);
    let (players, layers) = ([2, 2, 3, 4][dice.below(4)], if dice.passes(40) { 18 } else { 6 + dice.below(12) });
    record_of::<Game>(Options::new(players, Style::Strategy, opening(seed, layers, 4)), seed)
}

/// Every seat is followed through every turn. The terms are those of the move that `normal` finds best.
fn read_match(bytes: &[u8]) -> Result<Vec<Episode>, Message> {
    let (record, places) = finished::<Game>(bytes)?;
    let (game, solver) = (record.replay().map_err(|error| error.to_message())?, &mut Solver::default());
    let players = Some(places.len()).filter(|players| *players > 1).ok_or_else(|| msg!("record-no-opponent"))?;
    let mut episodes: Vec<Episode> =
        places.iter().map(|place| Episode { end: [f32::from(*place == 1), 0.0], ..Episode::default() }).collect();
    for turn in 0..game.turns().len() {
        let question = game.rewound(turn).question(Level::Normal);
        let best = ai::analyze(&question).moves.into_iter().next();
        let term = |name: &str| best.as_ref().map_or(0.0, |best| best.terms.get(name) as f32 / 100.0);
        for wait in 0..players {
            // Each kind of seat has weights of its own.
            let (kind, mut terms) = (2 * usize::from(players > 2) + usize::from(wait > 0), vec![0.0; 4 * 6]);
            terms[6 * kind..][..6].copy_from_slice(&[
                term("outcome"),
                term("odds"),
                term("margin"),
                term("tilt"),
                players as f32,
                1.0,
            ]);
            let inputs = chance::inputs(Counts::of(&question.tower), players, wait, solver);
            episodes[(turn + wait) % players].examples.push(Example { inputs, terms, ..Example::default() });
        }
    }
    Ok(episodes)
}

/// What one seed keeps.
#[derive(Serialize, Deserialize)]
struct Pulls {
    version: Version,
    pulls: Vec<Attempt>,
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    places: Vec<Place>,
    poses: Frame,
    block: usize,
    fell: bool,
}

/// Whether the tower fell. `None` if the block stuck.
fn attempt(table: &mut Table, mut puppet: Puppet) -> Option<bool> {
    let mut events = (0..MOST_TICKS).map(|_| {
        puppet.drive(table);
        table.tick()
    });
    events.find(|event| matches!(event, Some(Event::Fell | Event::TurnEnded))).map(|event| event == Some(Event::Fell))
}

/// Random safe pulls, by a hand between `normal`'s and a clumsy one. After a fall, the tower is put back as it was.
fn pull_blocks(seed: u64) -> String {
    let (dice, mut pulls) = (&mut Dice::new(seed), Vec::new());
    let layers = if dice.passes(30) { 18 } else { 6 + dice.below(12) };
    let options = Options::new(1, Style::HandsOn, opening(seed, layers, dice.below(3 * layers / 2)));
    let mut table = Table::new(Game::new(options, seed).expect("an opening is legal"));
    for _ in 0..PULLS {
        let (game, poses) = (table.game().clone(), Frame::of(table.poses()));
        let safe: Vec<usize> = (0..game.blocks().len())
            .filter(|block| {
                game.check_pull(game.blocks()[*block]).is_ok() && game.tower().is_safe(game.blocks()[*block])
            })
            .collect();
        let free: Vec<Place> = game.tower().free_places().collect();
        let Some((block, place)) = dice.pick(&safe).zip(dice.pick(&free)) else { break };
        let errs = (3.0 + dice.below(200) as f32 / 100.0, 0.7);
        let fell =
            attempt(&mut table, Puppet::erring(game.blocks()[block], place.slot, dice.passes(50), errs, dice.seed()));
        pulls.extend(fell.map(|fell| Attempt { places: game.blocks().to_vec(), poses, block, fell }));
        if fell != Some(false) {
            table = Table::new(game);
        }
    }
    serde_json::to_string(&Pulls { version: Version, pulls }).expect("pulls have only string keys")
}

fn read_pulls(bytes: &[u8]) -> Result<Vec<Episode>, Message> {
    let Pulls { pulls, .. } = from_json(&decode(bytes)).map_err(|error| error.to_message())?;
    let episode = |Attempt { places, poses, block, fell }: &Attempt| {
        let (poses, is_on_grid) =
            (poses.poses(), places.iter().all(|place| place.layer < MAX_LAYERS && place.slot < SLOTS));
        let is_sound = is_on_grid && poses.len() == places.len() && *block < places.len() && places.len() <= MAX_LAYERS;
        let pull =
            is_sound.then(|| Pull::new(places, &poses, *block)).ok_or_else(|| msg!("tower-pull-does-not-fit"))?;
        let example =
            Example { inputs: pull.inputs(), terms: vec![pull.after.weakest().margin as f32], ..Example::default() };
        Ok(Episode { examples: vec![example], end: [f32::from(*fell), 0.0] })
    };
    pulls.iter().map(episode).collect()
}
