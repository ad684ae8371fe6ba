//! Records of short games between AIs.

#![allow(dead_code, reason = "each test and benchmark uses some")]

pub mod playouts;

use glassbox::coach::AnyTurn;
use glassbox::game::{Dice, Record, Recording, play_out};
use glassbox::games::{AnyRecord, Listed};
use glassbox::insight::Level;
use glassbox::{autochess, capsules, pairs, tower};
use jiff::Timestamp;

fn names(levels: &[Level]) -> Vec<String> {
    levels.iter().map(ToString::to_string).collect()
}

fn played<G: Listed>(options: G::Options, seed: u64, levels: &[Level]) -> AnyRecord {
    let mut recording = Recording::<G>::new(options, seed, names(levels), Timestamp::UNIX_EPOCH).unwrap();
    let mut agents = recording.agents().unwrap();
    play_out(&mut recording.game, &mut agents).unwrap();
    G::any_record(recording.record())
}

pub fn pairs(level: Level, seed: u64, pairs: u32) -> AnyRecord {
    let mut options = pairs::play::Options::solo();
    options.pair_limit = Some(pairs);
    played::<pairs::play::Game>(options, seed, &[level])
}

pub fn capsules(level: Level, seed: u64, viruses: u8) -> AnyRecord {
    let options = capsules::play::Options::solo(viruses, capsules::Speed::Med);
    played::<capsules::play::Game>(options, capsules::Deal::spread_seed(seed).into(), &[level])
}

/// Against `normal`.
pub fn tower(level: Level, seed: u64, layers: usize) -> AnyRecord {
    let options = tower::play::Options::new(2, tower::play::Style::Strategy, tower::Tower::full(layers));
    played::<tower::play::Game>(options, seed, &[level, Level::Normal])
}

/// Among seven of `easy`.
pub fn auto_chess(level: Level, seed: u64, rounds: usize) -> AnyRecord {
    let levels: [Level; 8] = std::array::from_fn(|seat| if seat == 0 { level } else { Level::Easy });
    let mut game = autochess::play::Game::new(Default::default(), seed);
    while game.played() < rounds && !game.is_over() {
        autochess::ai::play_turns(&mut game, &levels.map(autochess::ai::Bot::new));
        game.fight();
    }
    Listed::any_record(Record::new(&game, seed, names(&levels), Timestamp::UNIX_EPOCH))
}

/// One round against `normal`.
pub fn pairs_match(level: Level, seed: u64) -> AnyRecord {
    played::<pairs::play::Game>(pairs::play::Options::versus(1), seed, &[level, Level::Normal])
}

/// One round against `normal`.
pub fn capsules_match(level: Level, seed: u64) -> AnyRecord {
    let mut options = capsules::play::Options::versus([5; 2], capsules::Speed::Med);
    options.first_to = 1;
    played::<capsules::play::Game>(options, capsules::Deal::spread_seed(seed).into(), &[level, Level::Normal])
}

/// The first player's turns, each with one of its moves drawn at random.
pub fn at_random(record: &AnyRecord, seed: u64) -> Vec<AnyTurn> {
    let mut dice = Dice::new(seed);
    let redrawn = |turn: AnyTurn| Some(AnyTurn { play: dice.pick(&turn.position.moves())?.0, ..turn });
    record.turns(0).unwrap().into_iter().filter_map(redrawn).collect()
}
