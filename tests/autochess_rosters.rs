//! Rosters, importing, and shop odds.

use glassbox::autochess::Roster;
use glassbox::autochess::import::{ImportError, Imported, Reason, Source, import};
use glassbox::autochess::lineup::Lineup;
use glassbox::autochess::odds::{Hunt, POOL, REROLL, SHOP_ODDS, SHOP_SLOTS, Shop};
use glassbox::autochess::set::Set;
use glassbox::locale::{Catalogue, Language, Message};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

fn read(files: &[Value], set: Option<&str>) -> Result<Imported, ImportError> {
    import(&files.iter().map(|file| Source::read(file.to_string().as_bytes())).collect::<Result<Vec<_>, _>>()?, set)
}

fn set(number: u32, mutator: &str) -> Value {
    json!({"number": number, "mutator": mutator, "champions": [{"name": mutator, "cost": 1, "traits": ["A"]}], "traits": null})
}

#[test]
fn an_import_keeps_variants_and_exact_counts_and_explains_what_it_skips() {
    let file = json!({"sets": {"3": {
        "champions": [
            {"name": "검객", "cost": 4, "traits": ["닌자 ", "Band"], "stats": {"hp": null}},
            {"name": "검객", "cost": 4, "traits": ["닌자", "Crew"]},
            {"name": "검객", "cost": 4, "traits": ["Crew", "닌자"]},
            {"name": "Giant", "cost": 10, "traits": ["Band"]},
            {"name": "Ball", "cost": 11, "traits": ["Band"]},
            {"name": null, "apiName": "Anvil", "cost": 8, "traits": []},
            null,
        ],
        "traits": [
            {"name": "닌자", "effects": [{"minUnits": 4, "maxUnits": 4}, {"minUnits": 1, "maxUnits": 1}, {"minUnits": null}]},
            {"name": "Band ", "effects": [{"minUnits": 2, "maxUnits": 3}, {"minUnits": 4, "maxUnits": 25000}]},
        ],
    }}});
    let Imported { roster, skipped, unknown_traits, .. } = read(&[file], None).unwrap();
    assert_eq!(roster.names((0..3).collect()), ["검객 (Band)", "검객 (Crew)", "Giant"]);
    assert!(roster.variants_of(0).has(1) && roster.kinds_of_cost(4) == 1);
    assert_eq!(
        skipped.iter().map(|entry| entry.reason).collect::<Vec<_>>(),
        [Reason::Repeat, Reason::NotSold, Reason::NoTraits]
    );
    assert_eq!(unknown_traits, ["Crew"]);
    let bonuses = |name| [1, 2, 4, 5].map(|count| roster.traits()[roster.find_trait(name).unwrap()].bonus(count));
    assert_eq!(
        [bonuses("닌자"), bonuses("Band")],
        [[Some(4), None, Some(28), None], [None, Some(10), Some(28), Some(28)]]
    );
    assert_eq!(read(&[json!(roster)], None).unwrap().roster, roster);
}

#[test]
fn the_default_set_is_the_newest_standard_one() {
    let sets = [
        set(9, "TFTSet9"),
        set(10, "TFTSet10_TURBO"),
        set(9, "TFTSet9_Stage2"),
        set(2, "TFTSet2"),
        json!({"number": 11, "mutator": "TFTSet11"}),
    ];
    let chosen =
        |wanted| read(&[json!({"setData": sets})], wanted).map(|imported| imported.roster.units()[0].name.clone());
    assert_eq!(
        [None, Some("2"), Some("tftset9"), Some("10")].map(|set| chosen(set).unwrap()),
        ["TFTSet9_Stage2", "TFTSet2", "TFTSet9", "TFTSet10_TURBO"]
    );
    assert!(chosen(Some("4")).unwrap_err().to_string().contains("the file has TFTSet9_Stage2, TFTSet9,"));
}

#[test]
fn riots_files_go_in_either_order_but_not_alone() {
    let champions = json!([{"name": "A", "championId": "TFT5_A", "cost": 2, "traits": ["Set5_Knight"]}]);
    let traits =
        json!([{"key": "Set5_Knight", "name": "Knight", "type": "class", "sets": [{"min": 2, "max": 3}, {"min": 4}]}]);
    let roster = read(&[traits.clone(), champions.clone()], None).unwrap().roster;
    assert_eq!(
        (roster.name(), &roster.units()[0].traits[0][..], &roster.traits()[0].thresholds[..]),
        ("Set 5", "Knight", &[2, 4][..])
    );
    assert_eq!(read(&[champions.clone(), traits], None).unwrap().roster, roster);
    assert!(
        matches!(read(&[champions], None), Err(error @ ImportError::Missing(_)) if error.to_string().contains("traits file"))
    );
}

#[test]
fn bad_rosters_are_refused_by_name() {
    let unit = |name: &str, cost: u32, each: &str| json!({"name": name, "cost": cost, "traits": [each]});
    let with = |units: Vec<Value>| json!({"traits": [{"name": "Void", "thresholds": [2], "bonus_percent": [5]}], "units": units});
    for (file, cause) in [
        (with(vec![unit("A", 1, "Viod")]), "did you mean \"Void\""),
        (with(vec![unit("A", 11, "Void")]), "`cost` takes 1 to 10"),
        (with(vec![unit("A", 1, "Void"); 2]), "two units are called \"A\""),
        (with((0..257).map(|place| unit(&place.to_string(), 1, "Void")).collect()), "limit of 256"),
        (
            json!({"traits": [{"name": "T", "thresholds": [2, 2], "bonus_percent": [1, 2]}], "units": [unit("A", 1, "T")]}),
            "must rise",
        ),
        (json!({"version": 2, "traits": [], "units": []}), "format version 2"),
        (json!({"rows": ["RRRG.."]}), "not a roster"),
        (json!([1, 2]), "not a roster"),
        (json!({"type": "tft-trait", "version": "1.2.3", "data": {}}), "Data Dragon"),
        (with(vec![json!({"name": "A", "cost": 1, "traits": ["Void", "Void", "void"]})]), "three times"),
        (with(vec![json!({"name": "A", "cost": 1, "traits": [], "slots": 3})]), "`slots` takes 0 to 2"),
    ] {
        let error = read(&[file], None).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn the_textbook_reads_back_as_it_is_written() {
    assert_eq!(read(&[json!(Roster::textbook())], None).unwrap().roster, Roster::textbook());
}

/// Rolls copy by copy through a real pool, and gives whether `copies` were bought and the shops that were seen.
fn roll(hunt: &Hunt, copies: u32, mut gold: u32, rng: &mut Pcg32) -> (bool, u32) {
    let (cost, each) = (u32::from(hunt.cost), POOL[usize::from(hunt.cost) - 1]);
    let mut pool =
        [vec![true; (each - hunt.taken) as usize], vec![false; (each * (hunt.kinds - 1) - hunt.others_taken) as usize]]
            .concat();
    let (mut bought, mut shops) = (0, 0);
    while bought < copies && gold >= REROLL {
        (gold, shops) = (gold - REROLL, shops + 1);
        let mut shop = Vec::new();
        for _ in 0..SHOP_SLOTS {
            if rng.random_range(0..100) < SHOP_ODDS[usize::from(hunt.level) - 1][cost as usize - 1] && !pool.is_empty()
            {
                shop.push(pool.swap_remove(rng.random_range(0..pool.len())));
            }
        }
        for is_wanted in shop {
            if is_wanted && bought < copies && gold >= cost {
                (gold, bought) = (gold - cost, bought + 1);
            } else {
                pool.push(is_wanted);
            }
        }
    }
    (bought == copies, shops)
}

#[test]
fn the_odds_agree_with_a_million_simulated_shops() {
    let mut rng = Pcg32::seed_from_u64(1);
    for (level, cost, kinds, taken, others_taken, copies, gold) in
        [(8, 4, 12, 3, 30, 3, 51), (5, 1, 13, 6, 0, 6, 60), (9, 5, 2, 5, 7, 4, 33), (2, 1, 13, 0, 0, 1, 3)]
    {
        let mut hunt = Hunt::new(level, cost, kinds);
        (hunt.taken, hunt.others_taken) = (taken, others_taken);
        let (mut hits, mut trials, mut shops) = (0.0, 0.0, 0);
        while shops < 1_000_000 {
            let (is_hit, seen) = roll(&hunt, copies, gold, &mut rng);
            (hits, trials, shops) = (hits + f64::from(is_hit), trials + 1.0, shops + seen);
        }
        let exact = hunt.chances(copies, gold).unwrap()[gold as usize];
        let error = (exact * (1.0 - exact) / trials).sqrt();
        println!("exact {exact:.4}, simulated {:.4}, standard error {error:.4}", hits / trials);
        assert!((0.02..0.98).contains(&exact) && (hits / trials - exact).abs() < 3.5 * error);
    }
}

#[test]
fn impossible_hunts_have_no_chance_and_senseless_ones_are_refused() {
    assert_eq!(Hunt::new(3, 5, 8).chances(1, 100).unwrap()[100], 0.0);
    let mut drained = Hunt::new(9, 5, 8);
    drained.taken = 7;
    assert_eq!(drained.chances(3, 1000).unwrap()[1000], 0.0);
    assert_eq!(Hunt::new(12, 1, 8).chances(1, 10).unwrap_err().to_string(), "the level takes 1 to 11, not 12");
}

#[test]
fn the_planner_has_the_newest_odds_and_our_own_set_keeps_its_own() {
    let four_costs = |roster: &Roster| Shop::of(roster).odds()[7..].iter().map(|odds| odds[3]).collect::<Vec<_>>();
    assert_eq!(four_costs(&Roster::textbook()), [30, 33, 40, 50]);
    assert_eq!(four_costs(Set::default().roster()), [24, 30]);
    assert!(SHOP_ODDS.iter().all(|odds| odds.iter().sum::<u32>() == 100));
    // One shop of five slots, each of which is the only unit of its cost with a chance of one half.
    assert_eq!(Hunt::new(11, 4, 1).chances(1, 6).unwrap()[6], 1.0 - 0.5f64.powi(5));
}

#[test]
fn names_are_found_however_they_are_typed() {
    let unit = |name| json!({"name": name, "cost": 1, "traits": []});
    let roster =
        read(&[json!({"traits": [], "units": [unit("ヘンリーⅧ"), unit("ガマ"), unit("Ox")]})], None).unwrap().roster;
    assert_eq!(
        ["ヘンリーVIII", "ｶﾞﾏ", "カ\u{3099}マ", "ＯＸ"].map(|name| roster.find_unit(name).unwrap()),
        [0, 1, 1, 2]
    );
    let set = Set::default();
    assert_eq!(
        Lineup::read(&set, "Ｍａｗ＊２＠ｄ１、Quill，Hex"),
        Ok(Lineup::read(&set, "Maw*2@d1, Quill, Hex").unwrap())
    );
}

#[test]
fn built_in_names_stay_ours_through_json_and_changes_of_stars() {
    let mut starred = Roster::textbook();
    starred.set_stars(0, 2);
    for roster in [starred, Set::default().roster().clone()] {
        let roster: Roster = serde_json::from_value(json!(roster)).unwrap();
        assert_eq!([roster.unit_title(0), roster.trait_title(0)], ["name-skitter", "name-void"].map(Message::new));
    }
    let set: Set = serde_json::from_value(json!(Set::default())).unwrap();
    assert_eq!(set.item_title(set.find_item("Hawk Eye").unwrap()), Message::new("name-hawk-eye"));
}

#[test]
fn a_foreign_roster_or_set_keeps_its_names_even_where_they_are_ours() {
    let mut fewer = json!(Roster::textbook());
    fewer["units"].as_array_mut().unwrap().pop();
    for roster in [serde_json::from_value(fewer).unwrap(), Roster::textbook().renamed("Mine")] {
        let titles = [roster.title(), roster.unit_title(0), roster.trait_title(0)];
        assert_eq!(titles, [roster.name(), "Skitter", "Void"].map(Message::verbatim));
    }
    let mut edited = json!(Set::default());
    edited["units"][0]["ability"]["name"] = json!("Nip");
    let set: Set = serde_json::from_value(edited).unwrap();
    let titles = [set.title(), set.kind_title(0), set.trait_title(0), set.item_title(0)];
    assert_eq!(titles, ["Prism", "Skitter", "Void", "Blade"].map(Message::verbatim));
}

#[test]
fn a_name_is_found_in_english_and_as_each_language_shows_it() {
    let (set, roster) = (Set::default(), Roster::textbook());
    for language in Language::ALL {
        Catalogue::of(language).make_current();
        for (place, unit) in roster.units().iter().enumerate() {
            assert_eq!(roster.find_unit(&unit.name), Ok(place));
            assert_eq!(roster.find_unit(&roster.unit_title(place).to_string()), Ok(place));
        }
        for place in 0..roster.traits().len() {
            assert_eq!(roster.find_trait(&roster.trait_title(place).to_string()), Ok(place));
        }
        for kind in 0..set.units().len() as u8 {
            assert_eq!(set.find_kind(&set.kind_title(kind).to_string()), Ok(kind));
        }
        for item in 0..set.items().len() as u8 {
            let typed = format!("{}*2+{}@d1", set.kind_title(0), set.item_title(item));
            // An emblem does not fit a unit that has its trait.
            let english = format!("Skitter*2+{}@d1", set.item(item).name);
            assert_eq!(Lineup::read(&set, &typed).ok(), Lineup::read(&set, &english).ok(), "{typed}");
        }
    }
}
