//! Every option of every game comes through a link, a record and Restart.
//!
//! Options are made as JSON, and must read back as the same JSON. So one that a game gains fails here until it is added.

use glassbox::autochess::lineup::Lineup;
use glassbox::autochess::set::Set;
use glassbox::autochess::{Roster, SharedTeam, Tool};
use glassbox::game::{Destination, Linked, NewGame, Options, Player, Record, Request};
use glassbox::insight::Level;
use glassbox::launch::Opening;
use glassbox::tower::physics::Experiment;
use glassbox::{autochess, capsules, pairs, share, tower};
use proptest::option::of as maybe;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

/// It also checks that no shorter start of the link opens.
fn through_a_link<G: Linked>(destination: &Destination<G>) -> Destination<G> {
    let link = Request::to(destination).link(G::ID).unwrap();
    for cut in (0..link.len()).step_by(1 + link.len() / 200) {
        assert!(share::read(&link[..cut]).is_err(), "{}", &link[..cut]);
    }
    let Ok(Opening::Game(_, request)) = share::read(&format!("https://example.org/glassbox/{link}")) else {
        panic!("{link}")
    };
    request.resolve(&Default::default()).unwrap()
}

fn check<G: Linked>(mut given: Value, players: &[Player], seed: Option<u64>) {
    let drop_nulls = |value: &mut Value| value.as_object_mut().unwrap().retain(|_, value| !value.is_null());
    drop_nulls(&mut given);
    let options: G::Options = serde_json::from_value(given.clone()).unwrap();
    let mut written = json!(options);
    drop_nulls(&mut written);
    assert_eq!(written, given);

    let new_game = NewGame::<G> { players: players[..options.seats()].to_vec(), options, seed };
    assert_eq!(through_a_link(&Destination::New(new_game.clone())), Destination::New(new_game.clone()));

    let record = Record::<G>::from_bytes(new_game.start().unwrap().record().to_json().as_bytes()).unwrap();
    let Destination::Begun(linked) = through_a_link(&Destination::Begun(Box::new(record.clone()))) else { panic!() };
    assert_eq!((&linked.settings, &linked.players, linked.seed), (&record.settings, &record.players, record.seed));

    // Restart, which a game that was continued from its record gets too.
    let seed = seed.or(new_game.options.keeps_seed().then_some(record.seed));
    assert_eq!(NewGame::of(&record), NewGame { seed, ..new_game });
}

fn check_lab<G: Linked>(lab: G::Lab) {
    assert_eq!(through_a_link(&Destination::<G>::Lab(lab.clone())), Destination::Lab(lab));
}

fn players() -> impl Strategy<Value = Vec<Player>> {
    prop::collection::vec(maybe(select(&Level::ALL[..])).prop_map(Player::from), 8)
}

fn repeat() -> impl Strategy<Value = Value> {
    (1..=30, 1..=30).prop_map(|(delay, interval)| json!({"delay": delay, "interval": interval}))
}

fn field() -> impl Strategy<Value = pairs::Setup> {
    r"([RGBYPO.]{6}\n){1,5}queue:( [RGBYP]{2}){1,6}(\ngoal: u03)?".prop_map(|text| text.parse().unwrap())
}

fn bottle() -> impl Strategy<Value = capsules::Setup> {
    let rows = prop::collection::vec("[RYBryb.]{3}[.][RYB][.][RYBryb.]{2}", 1..3);
    (rows, "[RYB]{2}", maybe(select(&capsules::Speed::ALL[..])), 0..99).prop_map(|(mut rows, next, speed, placed)| {
        let mut links = vec!["........".to_owned(); rows.len()];
        rows.push("rb.....Y".to_owned());
        links.push("><......".to_owned());
        json!({"rows": rows, "links": links, "queue": [next], "speed": speed, "placed": placed})
            .to_string()
            .parse()
            .unwrap()
    })
}

fn set() -> impl Strategy<Value = Set> {
    maybe(1..5).prop_map(|range| {
        let mut set = json!(Set::default());
        range.into_iter().for_each(|range| set["units"][2]["range"] = json!(range));
        serde_json::from_value(set).unwrap()
    })
}

fn roster() -> impl Strategy<Value = Roster> {
    maybe((0..22usize, "[a-z<>&#검 ]{0,8}x")).prop_map(|own| {
        own.map_or_else(Roster::textbook, |(unit, name)| {
            let mut roster = Roster::textbook().renamed(name.trim());
            roster.set_stars(unit, 2);
            roster
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 100, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn of_pairs(
        (seats, colours, first_to) in (1..=2, 3..=5, 1..=9), repeat in repeat(), second in maybe(repeat()),
        limit in maybe(1..500), start in maybe(field()), players in players(), seed: Option<u64>,
        handicaps in maybe((0..=4, 1..=4)),
    ) {
        let options = json!({
            "players": seats, "colours": colours, "first_to": first_to, "repeat": repeat, "second_repeat": second,
            "pair_limit": limit.filter(|_| seats == 1), "start": start, "handicaps": handicaps,
        });
        check::<pairs::play::Game>(options, &players, seed);
        check_lab::<pairs::play::Game>(start);
    }

    #[test]
    fn of_capsules(
        levels in prop::collection::vec(0..=24, 1..=2), speed in select(&capsules::Speed::ALL[..]), marathon: bool,
        first_to in 1..=9, repeat in repeat(), second in maybe(repeat()), start in maybe(bottle()),
        players in players(), seed in maybe(2..65536u64),
    ) {
        let options = json!({
            "levels": levels, "speed": speed, "marathon": marathon && levels.len() == 1 && start.is_none(),
            "first_to": first_to, "repeat": repeat, "second_repeat": second, "start": start,
        });
        check::<capsules::play::Game>(options, &players, seed);
        check_lab::<capsules::play::Game>(start);
    }

    #[test]
    fn of_the_tower(
        seats in 1..=4, style in select(&["strategy", "hands-on"][..]), (layers, moves) in (4..=30usize, 0..3usize),
        players in players(), seed: Option<u64>, friction in 2..=100u8, nudge in maybe((-9..9i8, -4..4i8)),
    ) {
        let start = tower::opening(1, layers, moves);
        check::<tower::play::Game>(json!({"players": seats, "style": style, "start": start}), &players, seed);
        let (block, mut experiment) = (start.places().next().unwrap(), Experiment::new(start.clone()));
        experiment.friction = f32::from(friction) / 100.0;
        experiment.shifts.extend(nudge.map(|(along, across)| (block, [0.75 * f32::from(along), 0.25 * f32::from(across)])));
        check_lab::<tower::play::Game>(Some(experiment));
    }

    #[test]
    fn of_auto_chess(set in set(), timer in maybe(5..=255), handicap in maybe(1..=4), players in players(), seed: Option<u64>) {
        let handicaps = handicap.map(|steps| [0, steps, 0, 0, 0, 0, 0, 1]);
        check::<autochess::play::Game>(json!({"set": set, "timer": timer, "handicaps": handicaps}), &players, seed);
        let teams = ["Maw*2+Cleaver@c1, Tuck@a4", "Quill*3"].map(|team| Lineup::read(&set, team).unwrap());
        check_lab::<autochess::play::Game>(Tool::Counters(Some((set, Box::new(teams)))));
    }

    #[test]
    fn of_a_planned_team(
        roster in roster(), units in prop::collection::vec(0..22usize, 0..9), size in maybe(1..=9u8),
        emblems in maybe(prop::collection::vec(0..8usize, 0..4)),
    ) {
        let team = SharedTeam { roster, team: units.into_iter().collect(), size, emblems };
        check_lab::<autochess::play::Game>(Tool::Team(team));
    }
}
