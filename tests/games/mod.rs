//! Records of short games between AIs.

use glassbox::falling::play_out;
use glassbox::insight::Level;
use glassbox::record::AnyRecord;
use glassbox::{autochess, capsules, pairs, tower};
use jiff::Timestamp;

fn names(levels: &[Level]) -> Vec<String> {
    levels.iter().map(ToString::to_string).collect()
}

pub fn pairs(level: Level, seed: u64, pairs: u32) -> AnyRecord {
    let mut rules = pairs::play::Rules::solo();
    rules.pair_limit = Some(pairs);
    let mut recording = pairs::play::Recording::new(rules, seed, names(&[level]), Timestamp::UNIX_EPOCH).unwrap();
    play_out(&mut recording, &mut [pairs::ai::Bot::new(level, pairs::ai::Goal::Chain)]);
    AnyRecord::Pairs(recording.record())
}

pub fn capsules(level: Level, seed: u64, viruses: u8) -> AnyRecord {
    let (rules, seed) = (capsules::play::Rules::solo(viruses, capsules::Speed::Med), capsules::Deal::spread_seed(seed));
    let mut recording =
        capsules::play::Recording::new(rules, seed.into(), names(&[level]), Timestamp::UNIX_EPOCH).unwrap();
    play_out(&mut recording, &mut [capsules::ai::Bot::new(level)]);
    AnyRecord::Capsules(recording.record())
}

/// Against `normal`.
pub fn tower(level: Level, seed: u64, layers: usize) -> AnyRecord {
    let (levels, start) = ([level, Level::Normal], tower::Tower::full(layers));
    let mut game =
        tower::play::Game::new(tower::play::Rules::new(2, tower::play::Style::Strategy, start), seed).unwrap();
    while !game.is_over() {
        let best = tower::ai::analyze(&game.question(levels[game.mover()])).moves[0].action;
        game.play(best.pull, best.place).unwrap();
    }
    AnyRecord::Tower(game.record(names(&levels), Timestamp::UNIX_EPOCH))
}

/// Among seven of `easy`.
pub fn auto_chess(level: Level, seed: u64, rounds: usize) -> AnyRecord {
    let levels: [Level; 8] = std::array::from_fn(|seat| if seat == 0 { level } else { Level::Easy });
    let mut game = autochess::play::Game::new(Default::default(), seed);
    while game.played() < rounds && !game.is_over() {
        autochess::ai::play_turns(&mut game, &levels.map(autochess::ai::Bot::new));
        game.fight();
    }
    AnyRecord::AutoChess(Box::new(game.record(names(&levels), Timestamp::UNIX_EPOCH)))
}
