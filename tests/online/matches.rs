//! Whole matches on the simulated network.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::time::Duration;

use glassbox::falling::online::RollsBack;
use glassbox::falling::{KeyRepeat, Phase};
use glassbox::game::{Dice, Game, Record, Replica};
use glassbox::games::Listed;
use glassbox::insight::Level;
use glassbox::online::protocol::{Charter, Choice, Wish};
use rayon::prelude::*;

use crate::network::{Network, Weather};
use crate::{AutoChess, Capsules, Pairs, Tower, charter};

/// Its players and then a spectator, with nobody ready until all are in.
fn gather<G: Listed>(
    seed: u64,
    charter: Charter,
    mut each: impl FnMut(&mut Dice) -> (Level, G::Handling, Weather),
) -> Network<G> {
    let (mut network, people) = (Network::<G>::new(seed, seed.is_multiple_of(10)), charter.people);
    for wish in [Wish::Open(charter)].into_iter().chain(vec![Wish::Join; people - 1]).chain([Wish::Watch]) {
        let (level, handling, weather) = each(&mut network.dice);
        network.add(wish, level, handling, weather);
    }
    network.get_ready();
    network
}

fn calm<G: Listed>(charter: Charter, level: Level) -> Network<G> {
    let mut network = gather::<G>(0, charter, |_| (level, Default::default(), Weather::default()));
    network.run_until(|network| network.machines.iter().all(|machine| machine.visitor.sitting.is_some()));
    network
}

/// Plays to the end, with a restart of the server now and then if it has a file. All must have one game and one record.
fn finish<G: Listed>(
    network: &mut Network<G>,
    seed: u64,
    restarts: usize,
    mut watch: impl FnMut(&Network<G>),
) -> Record<G> {
    network.run_until(|network| {
        if seed.is_multiple_of(10) && network.dice.below(restarts) == 0 {
            network.restart();
        }
        watch(network);
        network.has_ended()
    });
    let ends: Vec<_> =
        (0..network.machines.len()).map(|number| network.sitting(number).ended.as_ref().unwrap()).collect();
    let shared = |mut record: Record<G>| record.online.as_mut().map(|online| online.own = None).map(|()| record);
    for (number, end) in ends.iter().enumerate() {
        assert!(end.game.outcome().is_some(), "seed {seed}: {:?}", end.record.online);
        assert_eq!(end.game.checksum(), ends[0].game.checksum(), "seed {seed}");
        assert!(shared(end.record.clone()) == shared(ends[0].record.clone()), "seed {seed}");
        assert_eq!(end.record.online.as_ref().unwrap().own, network.sitting(number).seat);
    }
    ends[0].record.clone()
}

/// Every own board that a player was ever shown must be the one that the record has at that tick, if its round was still on.
/// Gives how many were compared, and the attacks that landed.
fn falling_match<G, Seen>(
    seed: u64,
    fields: &str,
    seen: fn(&G::Side) -> Seen,
    is_hit: fn(G::EventKind) -> bool,
) -> [usize; 2]
where
    G: Listed<Handling = Option<KeyRepeat>> + RollsBack,
    Seen: PartialEq + Debug,
{
    let mut network = gather::<G>(seed, charter::<G>(2, 2, fields), |dice| {
        let repeat =
            dice.passes(30).then(|| KeyRepeat { delay: 6 + dice.below(10) as u8, interval: 1 + dice.below(4) as u8 });
        (if dice.passes(30) { Level::Easy } else { Level::Greedy }, repeat, Weather::rough(dice))
    });
    network.machines[1].visitor.handicap = (seed % 5) as u8;
    let (mut shown, mut reloads) = ([BTreeMap::new(), BTreeMap::new()], [0; 2]);
    let record = finish(&mut network, seed, 1500, |network| {
        for (number, machine) in network.machines.iter().enumerate().take(2) {
            let Some(game) = machine.visitor.sitting.as_ref().map(|sitting| sitting.replica.game()) else { continue };
            // A reload forgets the ticks that had not been sent, and they are played anew.
            if std::mem::replace(&mut reloads[number], machine.reloads) != machine.reloads {
                shown[number].split_off(&game.moment());
            }
            let boards: &mut Vec<_> = shown[number].entry(game.moment()).or_default();
            let now = (game.phase() == Phase::Playing).then(|| seen(game.board(0)));
            boards.extend((boards.last() != Some(&now)).then_some(now));
        }
    });
    let ((mut game, steps), mut events, mut compared) = (record.rewound().unwrap(), Vec::new(), 0);
    for inputs in steps {
        game.step(&inputs, &mut events).unwrap();
        for (number, shown) in shown.iter().enumerate().filter(|_| game.phase() == Phase::Playing) {
            let truth = Some(seen(game.board(network.sitting(number).seat.unwrap())));
            for board in shown.get(&game.moment()).into_iter().flatten() {
                assert_eq!(*board, truth, "seed {seed}, tick {}", game.moment());
                compared += 1;
            }
        }
    }
    [compared, events.iter().filter(|event| is_hit(event.kind)).count()]
}

fn check_totals(all: Vec<[usize; 2]>) {
    let [compared, hits] = [0, 1].map(|part| all.iter().map(|counts| counts[part]).sum::<usize>());
    println!("{compared} boards compared, and {hits} attacks landed");
    assert!(compared > 1000 * all.len() && hits > all.len(), "{compared} {hits}");
}

#[test]
fn five_hundred_matches_of_pairs_end_alike_and_never_rewrite_an_own_board() {
    use glassbox::pairs::play::EventKind;
    let play = |seed: u64| {
        let fields = format!("first-to={}&colours={}", 1 + u8::from(seed.is_multiple_of(8)), 3 + seed % 3);
        falling_match::<Pairs, _>(
            seed,
            &fields,
            |board| (*board.field(), *board.stage(), board.score()),
            |kind| matches!(kind, EventKind::Rained(_)),
        )
    };
    check_totals((0..500).into_par_iter().map(play).collect());
}

#[test]
fn five_hundred_matches_of_capsules_end_alike_and_never_rewrite_an_own_board() {
    use glassbox::capsules::play::EventKind;
    let play = |seed: u64| {
        let fields = format!("first-to={}&level={}&speed=hi", 1 + u8::from(seed.is_multiple_of(8)), seed % 12);
        falling_match::<Capsules, _>(
            seed,
            &fields,
            |board| (*board.bottle(), *board.stage(), board.tally().score),
            |kind| matches!(kind, EventKind::Hit(_)),
        )
    };
    check_totals((0..500).into_par_iter().map(play).collect());
}

#[test]
fn a_hundred_matches_of_auto_chess_end_alike() {
    (0..100u64).into_par_iter().for_each(|seed| {
        let people = 2 + seed as usize % 3;
        let mut network = gather::<AutoChess>(seed, charter::<AutoChess>(people, 8, ""), |dice| {
            (Level::Greedy, (), Weather { cuts: 300, ..Weather::rough(dice) })
        });
        let record = finish(&mut network, seed, 300, |_| {});
        assert_eq!(record.online.unwrap().names.iter().filter(|name| !name.is_empty()).count(), people);
    });
}

#[test]
fn a_hundred_games_of_the_tower_end_alike() {
    (0..100u64).into_par_iter().for_each(|seed| {
        let fields = if seed.is_multiple_of(25) { "style=hands-on&layers=4" } else { "layers=12" };
        let charter = charter::<Tower>(2, 2 + seed as usize % 3, fields);
        let mut network =
            gather::<Tower>(seed, charter, |dice| (Level::Easy, (), Weather { cuts: 100, ..Weather::rough(dice) }));
        let record = finish(&mut network, seed, 100, |_| {});
        assert!(record.inputs.iter().all(|turn| turn.film.is_empty() != seed.is_multiple_of(25)));
    });
}

#[test]
fn on_a_steady_network_of_300_ms_a_player_hardly_loses_a_tick() {
    fn ticks_in_20_seconds<G: Listed>(fields: &str) -> [u32; 2] {
        let weather = Weather { round_trip: Duration::from_millis(300), ..Weather::default() };
        let mut network = gather::<G>(1, charter::<G>(2, 2, fields), |_| (Level::Easy, Default::default(), weather));
        network.run(3);
        let moments = |network: &Network<G>| [0, 1].map(|number| network.sitting(number).replica.game().moment());
        let before = moments(&network);
        network.run(20);
        [0, 1].map(|number| moments(&network)[number] - before[number])
    }
    assert_eq!(ticks_in_20_seconds::<Pairs>("first-to=9"), [1200; 2]);
    assert_eq!(ticks_in_20_seconds::<Capsules>("first-to=9"), [1200; 2]);
}

#[test]
fn a_match_waits_40_seconds_for_a_player_and_then_the_other_wins() {
    let mut network = calm::<Pairs>(charter::<Pairs>(2, 2, "first-to=9"), Level::Easy);
    let awaited = |network: &Network<Pairs>| network.machines[0].visitor.client.lobby.as_ref().unwrap().awaited;
    network.machines[1].is_offline = true;
    network.run(35);
    assert!(matches!(awaited(&network), Some((1, 4..=6))));
    network.machines[1].is_offline = false;
    network.run(20);
    assert_eq!(awaited(&network), None);

    // A page that is hidden stays connected, but sends nothing.
    network.machines[1].is_asleep = true;
    network.run(39);
    assert!(network.sitting(0).ended.is_none());
    network.run(4);
    network.machines[1].is_asleep = false;
    network.run_until(|network| network.has_ended());
    assert!(
        (0..3).all(|number| network.sitting(number).ended.as_ref().unwrap().record.online.as_ref().unwrap().conceded
            == Some(1))
    );
}

#[test]
fn nobody_loses_while_both_are_away_or_for_thinking_long() {
    let mut network = calm::<Capsules>(charter::<Capsules>(2, 2, "first-to=1"), Level::Easy);
    for is_offline in [true, false] {
        network.machines.iter_mut().for_each(|machine| machine.is_offline = is_offline);
        network.run(if is_offline { 120 } else { 0 });
    }
    finish(&mut network, 1, 0, |_| {});

    let mut network = calm::<Tower>(charter::<Tower>(2, 2, ""), Level::Easy);
    network.machines[1].is_asleep = true;
    network.run(120);
    network.machines[1].is_asleep = false;
    finish(&mut network, 1, 0, |_| {});
}

#[test]
fn no_match_starts_on_a_hidden_page() {
    let mut network = Network::<Pairs>::new(1, false);
    network.add(Wish::Open(charter::<Pairs>(2, 2, "")), Level::Easy, None, Weather::default());
    for (is_asleep, seconds) in [(false, 1), (true, 5)] {
        network.get_ready();
        network.machines[0].is_asleep = is_asleep;
        network.run(seconds);
    }
    network.add(Wish::Join, Level::Easy, None, Weather::default());
    network.get_ready();
    network.run(60);
    assert!(network.machines[1].visitor.sitting.is_none());
    network.machines[0].is_asleep = false;
    network.run(3);
    assert!(network.sitting(1).replica.game().moment() > 0);
}

#[test]
fn among_more_than_two_an_ai_stands_in_for_whoever_stays_away() {
    let mut network = calm::<AutoChess>(charter::<AutoChess>(2, 8, ""), Level::Greedy);
    network.machines[1].is_offline = true;
    let stand_ins =
        |network: &Network<AutoChess>| network.machines[0].visitor.client.lobby.as_ref().unwrap().stand_ins.clone();
    network.run_until(|network| stand_ins(network) == [1]);
    network.run_until(|network| network.sitting(0).replica.game().played() > 4);
    (network.machines[0].is_asleep, network.machines[1].is_offline) = (true, false);
    network.run(10);
    network.machines[0].is_asleep = false;
    network.tick();
    assert_eq!(stand_ins(&network), [0; 0]);
    finish(&mut network, 1, 0, |_| {});
}

#[test]
fn a_timer_ends_the_turn_of_a_client_that_ignores_it() {
    let mut network = calm::<AutoChess>(charter::<AutoChess>(2, 8, "timer=30"), Level::Greedy);
    network.machines[1].is_asleep = true;
    network.run(2);
    let round = network.sitting(0).replica.game().played();
    network.run(92);
    assert_eq!(network.sitting(0).replica.game().played(), round + 1);
}

#[test]
fn a_rematch_has_another_seed_and_first_mover_and_the_room_counts_wins() {
    let mut network = calm::<Tower>(charter::<Tower>(2, 2, "layers=6"), Level::Easy);
    let first = finish(&mut network, 1, 0, |_| {});
    (0..2).for_each(|number| network.machines[number].visitor.client.choose(Choice { is_ready: true, handicap: 0 }));
    network.run_until(|network| (0..3).all(|number| network.sitting(number).start.number == 2));
    network.machines[0].visitor.client.resign();
    network.run_until(|network| network.has_ended());
    let second = &network.sitting(0).ended.as_ref().unwrap().record;
    assert!(second.seed != first.seed && second.online.as_ref().unwrap().names == ["P1", "P0"]);
    let wins: Vec<u32> =
        network.machines[2].visitor.client.lobby.as_ref().unwrap().players.iter().map(|player| player.wins).collect();
    assert_eq!(wins, if first.end.loser == Some(0) { [2, 0] } else { [1, 1] });
}

#[test]
fn handicaps_and_key_repeats_go_to_their_own_seats() {
    fn start<G: Listed>(seats: usize, handling: G::Handling) -> G {
        let mut network = Network::<G>::new(1, false);
        network.add(
            Wish::Open(charter::<G>(2, seats, "level=3")),
            Level::Greedy,
            Default::default(),
            Weather::default(),
        );
        network.add(Wish::Join, Level::Greedy, handling, Weather::default());
        network.machines[1].visitor.handicap = 2;
        network.get_ready();
        network.run_until(|network| network.machines[0].visitor.sitting.is_some());
        let start = &network.sitting(0).start;
        G::new(serde_json::from_value(start.options.clone()).unwrap(), G::seed_for(1)).unwrap()
    }
    let quick = KeyRepeat { delay: 3, interval: 1 };
    let pairs = start::<Pairs>(2, Some(quick));
    assert_eq!(pairs.boards().iter().map(|board| board.field().heights()).collect::<Vec<_>>(), [[0; 6], [2; 6]]);
    assert!(pairs.options().repeat_of(1) == quick && pairs.options().repeat_of(0) != quick);
    assert_eq!(start::<Capsules>(2, None).options().levels, [3, 7]);
    assert_eq!(start::<AutoChess>(8, ()).players().each_ref().map(|player| player.health)[..3], [100, 70, 100]);
}

#[test]
fn auto_chess_tells_nobody_the_seed_or_another_s_shop_until_the_end() {
    let mut network = Network::<AutoChess>::new(3, false);
    network.transcript = Some(Vec::new());
    for wish in [Wish::Open(charter::<AutoChess>(2, 8, "")), Wish::Join, Wish::Watch] {
        network.add(wish, Level::Greedy, (), Weather::default());
    }
    network.get_ready();
    let seed = finish(&mut network, 1, 0, |_| {}).seed.to_string();
    let mut rounds = 0;
    for (machine, text) in network.transcript.unwrap().iter().filter(|(_, text)| !text.starts_with(r#"{"over""#)) {
        let json: serde_json::Value = serde_json::from_str(text).unwrap();
        let news = if json["match"].is_null() { &json["news"] } else { &json["match"][2] };
        assert!(!text.contains(&seed) && (*machine < 2 || news["own"].is_null()), "{text}");
        for player in news["opened"]["scouted"].as_array().into_iter().flatten() {
            assert!(
                player["shop"].as_array().unwrap().iter().all(|slot| slot.is_null()) && player["items"][0].is_null(),
                "{player}"
            );
            rounds += 1;
        }
    }
    assert!(rounds > 8 * 20);
}
