//! The ladders of rivals, through the real rules.

use glassbox::game::{Agent, Game, Player, Rival, play_out};
use glassbox::insight::Level;
use glassbox::{autochess, capsules, pairs, tower};

fn played<G: Game>(options: G::Options, seed: u64, players: &[Player]) -> G {
    let mut game = G::new(options, G::seed_for(seed)).unwrap();
    let agent = |(seat, player): (usize, &Player)| G::Agent::new(player.level().unwrap(), seat, players, &game);
    let mut agents: Vec<_> = players.iter().enumerate().map(agent).collect();
    play_out(&mut game, &mut agents).unwrap();
    game
}

#[test]
fn the_first_rivals_of_pairs_never_fire_past_their_caps_even_to_counter() {
    let ladder = pairs::play::Game::rivals();
    for (rung, cap) in ladder.iter().zip([2, 3, 4, 5, 7]) {
        // One that leaves it time to build, one that attacks a little and often, and one that attacks hard.
        let opponents = [Player::Rival(Rival::Pip), Player::Ai(Level::Greedy), Player::Ai(Level::Easy)];
        let longest = (0..60).map(|seed| {
            let options = pairs::play::Options::versus(1);
            let game: pairs::play::Game =
                played(options, seed, &[Player::Rival(rung.rival), opponents[seed as usize % 3]]);
            game.boards()[0].tally().longest_chain
        });
        let longest = longest.max().unwrap();
        assert!(longest <= cap && longest + 2 >= cap, "{:?} fired {longest}", rung.rival);
    }
}

#[test]
fn every_ladder_rises_and_its_levels_are_rated() {
    fn check<G: Game>(least: usize) {
        let rungs = G::rivals();
        assert!(rungs.len() >= least && rungs.windows(2).all(|pair| pair[0].rating < pair[1].rating), "{}", G::ID);
        assert!(Level::ALL.map(|level| Player::Ai(level).rating::<G>().unwrap()).is_sorted(), "{}", G::ID);
    }
    check::<pairs::play::Game>(10);
    check::<capsules::play::Game>(10);
    check::<autochess::play::Game>(6);
    check::<tower::play::Game>(6);
}

#[test]
fn a_route_replays_and_is_quicker_than_the_ai_that_sees_one_capsule_ahead() {
    use capsules::ai::{Course, Pacer, Runner};
    use glassbox::insight::Search;
    let time = |runner| -> u32 {
        let run = |seed| Pacer::finish((Course { level: 2, speed: capsules::Speed::Med, seed }, runner)).unwrap();
        [400, 8000, 35208].map(|seed| run(seed).replay().unwrap().splits()[0].ticks).iter().sum()
    };
    assert!(time(Runner::Route) < time(Runner::Master));
}
