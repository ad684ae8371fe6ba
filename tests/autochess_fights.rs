//! Fights: their rules, the ten textbook synergies, and the files that they come from.

use glassbox::autochess::fight::{Event, Film, Harm, LONGEST, OVERTIME, fight, stats};
use glassbox::autochess::lineup::{Lineup, Piece};
use glassbox::autochess::set::{Set, Stat};
use glassbox::autochess::{Roster, hex};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

fn team(text: &str) -> Lineup {
    Lineup::read(&Set::default(), text).unwrap()
}

fn film(near: &str, far: &str, seed: u64) -> Film {
    Film::of(&Set::default(), [&team(near), &team(far)], seed)
}

/// What the unit on a1 gains.
fn gain(text: &str, stat: Stat) -> u16 {
    stats(&Set::default(), &team(text), 0).unwrap().bonus[stat]
}

/// The blows on one actor.
fn blows(film: &Film, on: usize, kind: Harm) -> Vec<i32> {
    let amount = |(_, event): &(u32, Event)| match *event {
        Event::Hurt { who, amount, harm, .. } if who == on && harm == kind => Some(amount),
        _ => None,
    };
    film.events.iter().filter_map(amount).collect()
}

fn edited(edit: impl FnOnce(&mut Value)) -> Result<Set, String> {
    let mut set = json!(Set::default());
    edit(&mut set);
    Set::read(set.to_string().as_bytes()).map_err(|error| error.to_string())
}

#[test]
fn the_set_holds_the_textbook_roster() {
    let (set, textbook) = (Set::default(), Roster::textbook());
    assert_eq!((set.units().len(), textbook.units().len()), (45, 22));
    for unit in textbook.units() {
        let kind = set.kind(set.find_kind(&unit.name).unwrap());
        assert_eq!((kind.cost, &kind.traits), (unit.cost, &unit.traits), "{}", unit.name);
    }
}

#[test]
fn each_star_multiplies_health_and_attack() {
    let [one, two, three] =
        [1, 2, 3].map(|stars| stats(&Set::default(), &team(&format!("Maw*{stars}@a1")), 0).unwrap());
    assert_eq!((two.health, three.health), (one.health * 18 / 10, one.health * 324 / 100));
    assert_eq!((two.attack, three.attack), (one.attack * 3 / 2, one.attack * 9 / 4));
}

#[test]
fn resistance_divides_damage_and_void_gets_past_it() {
    let set = Set::default();
    let [attack, armour] =
        [stats(&set, &team("Skitter@a1"), 0).unwrap().attack, stats(&set, &team("Tuck@a1"), 0).unwrap().armour];
    let usual = |near: &str, kind| {
        let film = film(near, "Tuck*3", 1);
        let by_skitter = |(_, event): &(u32, Event)| match *event {
            Event::Hurt { by: 0, amount, harm, .. } if harm == kind => Some(amount),
            _ => None,
        };
        film.events.iter().filter_map(by_skitter).take(3).min()
    };
    assert_eq!(usual("Skitter@a1", Harm::Physical), Some(attack * 100 / (100 + armour)));
    assert_eq!(usual("Skitter@a1, Burrow@g4", Harm::Physical), Some(attack * 100 / (100 + armour / 2)));
    assert_eq!(usual("Skitter@a1, Burrow@g4, Maw@f4, Dirge@e4", Harm::True), Some(attack));
}

#[test]
fn the_textbook_synergies_give_what_the_table_says() {
    let assassins = "Skitter@a1, Vesper, Brine, Shade, Lure, Dirk";
    let nine = format!("{assassins}, Eclipse, Tuck+Assassin Emblem, Quill+Assassin Emblem");
    let tinkers = "Tuck@a1, Wisp, Hex, Ruckus, Spore, Cog";
    for (text, stat, amount) in [
        ("Skitter@a1, Vesper", Stat::CritChance, 0),
        ("Skitter@a1, Vesper, Brine", Stat::CritChance, 10),
        (assassins, Stat::CritChance, 20),
        (assassins, Stat::CritDamage, 50),
        (&nine, Stat::CritChance, 30),
        (&nine, Stat::CritDamage, 100),
        ("Tuck@a1, Wisp, Hex", Stat::Dodge, 20),
        (tinkers, Stat::Dodge, 50),
        ("Hex@a1, Thorn, Dirge", Stat::SpellPercent, 40),
        ("Hex@a1, Thorn, Dirge, Wisp, Ember, Moth", Stat::SpellPercent, 100),
        ("Tuck@a1, Bastion", Stat::Block, 15),
        ("Tuck@a1, Bastion, Seraph, Berg", Stat::Block, 30),
        ("Tuck@a1, Bastion, Seraph, Berg, Scale, Rampart", Stat::Block, 60),
        ("Quill@a1, Spore", Stat::ExtraTargets, 1),
        ("Quill@a1, Spore, Gale, Sleet", Stat::ExtraTargets, 2),
        ("Ember@a1, Scale, Molt, Gale", Stat::MagicCut, 100),
    ] {
        assert_eq!(gain(text, stat), amount, "{text}");
    }
    for (with, without, stat) in [
        (tinkers, "Tuck@a1, Wisp, Hex", Stat::ManaPerAttack),
        ("Ember@a1, Scale", "Ember@a1", Stat::MagicCut),
        ("Maw*2@a1, Quill, Bastion, Flint", "Hex@a1, Quill, Bastion*2, Flint", Stat::HealPerAttack),
        (
            "Hex@a1, Quill, Bastion, Flint, Riposte, Aurum, Seraph",
            "Hex@a1, Quill, Bastion*2, Flint",
            Stat::HealPerAttack,
        ),
        ("Hex@a1, Aurum@b1, Floe@g1", "Hex@a1, Aurum@c1, Floe@g1", Stat::Armour),
    ] {
        assert!(gain(with, stat) > 0 && gain(without, stat) == 0, "{with}");
    }
}

#[test]
fn dodging_blocking_immunity_and_extra_targets_act_in_a_fight() {
    let attacks = (0..60).flat_map(|seed| film("Riposte*3", "Tuck*3, Ruckus*2, Wisp, Hex, Spore, Cog", seed).events);
    let dodges: Vec<bool> = attacks
        .filter_map(
            |(_, event)| if let Event::Attack { who: 0, is_dodged, .. } = event { Some(is_dodged) } else { None },
        )
        .collect();
    assert!((40..60).contains(&(100 * dodges.iter().filter(|dodged| **dodged).count() / dodges.len())));

    let least = |near| blows(&film(near, "Riposte", 1), 0, Harm::Physical).into_iter().min().unwrap();
    assert!(least("Tuck*2@d1, Bastion@a4") < least("Tuck*2@d1, Floe@a4"));

    let magic = |near| blows(&film(near, "Maw*3, Thorn*2, Rime*2", 1), 0, Harm::Magic).iter().sum::<i32>();
    assert!(magic("Scale*3@d1, Ember, Molt@a4") > 0 && magic("Scale*3@d1, Ember, Molt@a4, Gale") == 0);

    let volley = film("Quill@c4, Spore@e4", "Tuck, Bastion, Maw", 1).events;
    let times: Vec<u32> = volley
        .iter()
        .filter(|(_, event)| matches!(event, Event::Attack { who: 0, .. }))
        .map(|(time, _)| *time)
        .collect();
    assert!(times[0] == times[1] && times[1] < times[2]);
}

#[test]
fn an_emblem_on_a_duplicate_counts_once() {
    let set = Set::default();
    let knights = |text| {
        let is_knight = |(place, _): &(usize, u8)| set.roster().traits()[*place].name == "Knight";
        set.counts(&team(text).team()).find(is_knight).unwrap().1
    };
    assert_eq!(knights("Quill+Knight Emblem, Quill+Knight Emblem, Quill"), 1);
    assert_eq!(knights("Quill+Knight Emblem, Tuck, Tuck*2"), 2);
    assert!(Lineup::read(&set, "Tuck+Plate+Crest").unwrap_err().to_string().contains("has the trait Knight already"));
}

#[test]
fn an_empty_board_loses_at_once() {
    let (set, empty) = (Set::default(), Lineup::default());
    let [lost, drawn] = [team("Tuck"), empty].map(|far| fight(&set, [&empty, &far], 1));
    assert_eq!((lost.winner, lost.survivors, lost.milliseconds, drawn.winner), (Some(1), 1, 0, None));
}

#[test]
fn overtime_ends_a_fight_that_nobody_can_win() {
    let wall = "Bastion*3+Moss Heart+Moss Heart+Tower Shield";
    assert!((OVERTIME..=LONGEST).contains(&film(wall, wall, 1).outcome.milliseconds));
}

#[test]
fn neither_side_is_favoured() {
    let (set, mirror) = (Set::default(), team("Maw*2, Tuck*2, Shade*2, Quill*2, Thorn*2, Wisp"));
    let score: f32 = (0..2000).map(|seed| fight(&set, [&mirror, &mirror], seed).score()).sum();
    assert!((930.0..1070.0).contains(&score), "{score}");
}

#[test]
fn a_bad_set_or_team_is_refused_with_its_field() {
    type Edit = fn(&mut Value);
    let edits: [(Edit, &str); 8] = [
        (|set| set["units"][3]["health"] = json!(0), "`units[3].health`"),
        (|set| set["units"][3]["speed"] = json!("fast"), "units[3].speed"),
        (|set| set["units"][0]["traits"][0] = json!("Viod"), "`units[0].traits`"),
        (|set| set["units"][1]["name"] = json!("skitter"), "`units[1].name`"),
        (|set| set["items"][6]["recipe"][0] = json!("Hawk Eye"), "`items[6].recipe`"),
        (|set| set["stages"][6]["loss"] = json!(0), "`stages[6].loss`"),
        (|set| set["traits"][0]["tiers"][0]["gives"] = json!({"luck": 1}), "traits[0].tiers[0].gives"),
        (|set| set["version"] = json!(2), "reads version 1, not 2"),
    ];
    for (edit, field) in edits {
        let cause = edited(edit).unwrap_err();
        assert!(cause.contains(field), "{cause}");
    }
    assert_eq!(edited(|_| ()), Ok(Set::default()));
    let roster = Set::read(json!(Roster::textbook()).to_string().as_bytes()).unwrap_err().to_string();
    assert!(roster.contains("no fight stats") && roster.contains("planner"), "{roster}");
    for (text, cause) in
        [("Mwa", "did you mean"), ("Maw*4", "1, 2 or 3"), ("Maw@h1", "a1 to g4"), ("Maw@a1, Hex@A1", "on that hex")]
    {
        assert!(Lineup::read(&Set::default(), text).unwrap_err().to_string().contains(cause), "{text}");
    }
}

fn lineups() -> impl Strategy<Value = Lineup> {
    prop::collection::vec((0..45u8, 1..=3u8, prop::collection::vec(0..27u8, 0..4), 0..hex::HALF), 1..=9).prop_map(
        |units| {
            let (set, mut lineup) = (Set::default(), Lineup::default());
            for (kind, stars, items, place) in units {
                let piece = items
                    .into_iter()
                    .fold(Piece::new(kind, stars), |piece, item| piece.wearing(item, &set).unwrap_or(piece));
                let usual = lineup.add(&set, piece).unwrap();
                lineup.swap(usual, place);
            }
            lineup
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 1500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_fight_ends_as_its_film_does_and_nobody_shares_a_hex(near in lineups(), far in lineups(), seed: u64) {
        let set = Set::default();
        let film = Film::of(&set, [&near, &far], seed);
        prop_assert_eq!(film.outcome, fight(&set, [&near, &far], seed));
        prop_assert!(film.outcome.milliseconds <= LONGEST);
        prop_assert_eq!(Lineup::read(&set, &near.write(&set)), Ok(near));
        for time in [700, 2000, 6000, LONGEST] {
            let mut hexes: Vec<u8> = film.at(time).iter().filter(|pose| pose.fell.is_none()).map(|pose| pose.hex).collect();
            hexes.sort_unstable();
            prop_assert!(hexes.windows(2).all(|two| two[0] != two[1]));
            prop_assert!(time < LONGEST || hexes.len() == usize::from(film.outcome.survivors));
        }
    }

    #[test]
    fn nobody_steps_back_and_forth_without_fighting(near in lineups(), far in lineups(), seed: u64) {
        let film = Film::of(&Set::default(), [&near, &far], seed);
        let mut trails = vec![Vec::new(); film.actors.len()];
        for (_, event) in film.events {
            match event {
                Event::Step { who, to } => {
                    trails[who].push(to);
                    prop_assert!(!matches!(trails[who][..], [.., a, b, c, d] if (a, b) == (c, d)), "{:?}", trails[who]);
                }
                Event::Attack { who, .. } | Event::Cast { who, .. } => trails[who].clear(),
                Event::Vitals { vitals, .. } if vitals.health == 0 => trails.iter_mut().for_each(Vec::clear),
                _ => {}
            }
        }
    }
}
