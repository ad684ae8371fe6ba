//! Real sets: their forms and exceptional units, their stubs, and imports that were stored without those rules.

use glassbox::autochess::Roster;
use glassbox::autochess::import::{Imported, Source, import};
use glassbox::autochess::solve::{Method, Request, solve};
use serde_json::{Value, json};

fn read(file: &Value) -> Imported {
    import(&[Source::read(file.to_string().as_bytes()).unwrap()], None).unwrap()
}

/// Each unit is its name, its id and its traits. A trait whose name starts with `!` is unique.
fn set(number: Option<u32>, units: &[(&str, Option<&str>, &[&str])]) -> Value {
    let champions =
        units.iter().map(|(name, id, traits)| json!({"name": name, "apiName": id, "cost": 5, "traits": traits}));
    let each =
        |name: &&str| json!({"name": name, "effects": [{"minUnits": if name.starts_with('!') { 1 } else { 2 }}]});
    let traits = units.iter().flat_map(|(.., traits)| traits.iter().map(each));
    json!({"number": number, "champions": Vec::from_iter(champions), "traits": Vec::from_iter(traits)})
}

/// Each unit's slots, doubled traits and number of forms.
fn rules(roster: &Roster, name: &str) -> (u8, String, usize) {
    let place = roster.find_unit(name).unwrap();
    let unit = &roster.units()[place];
    (unit.slots, unit.doubled_traits().collect(), roster.variants_of(place).len() + 1)
}

fn rule(slots: u8, doubled: &str, forms: usize) -> (u8, String, usize) {
    (slots, doubled.to_owned(), forms)
}

#[test]
fn exceptions_are_found_by_id_in_any_language_and_reported() {
    let units: [(_, _, &[&str]); 2] = [
        ("Барон", Some("TFT16_BaronNashor"), &["!Бич", "Бездна"]),
        ("Галио", Some("TFT16_Galio"), &["Демасия", "!Герой"]),
    ];
    let imported = read(&set(None, &units));
    assert_eq!(["Барон", "Галио"].map(|name| rules(&imported.roster, name)), [rule(2, "Бездна", 1), rule(0, "", 1)]);
    let report = "Exceptions applied: Барон takes two slots and counts twice for Бездна. Галио takes no slot.";
    assert_eq!((imported.roster.name(), imported.notes()[0].to_string().as_str()), ("Set 16", report));

    let forms: [(_, _, &[&str]); 3] = [
        ("Люкс", Some("DA_Lux18_Base"), &["!Аватар"]),
        ("Лунная Люкс", Some("DA_18_Lux_Lunar"), &["!Аватар", "Луна"]),
        ("Солнечная Люкс", Some("DA_18_Lux_Solar"), &["!Аватар", "Солнце"]),
    ];
    let roster = read(&set(Some(18), &forms)).roster;
    assert_eq!(
        forms.map(|(name, ..)| rules(&roster, name)),
        [rule(1, "", 3), rule(1, "Луна", 3), rule(1, "Солнце", 3)]
    );
    assert_eq!(read(&json!(roster)).roster, roster);
}

#[test]
fn an_exception_goes_by_name_without_an_id_but_never_to_another_sets_namesake() {
    let slots = |number, id, own: &str| read(&set(number, &[("Galio", id, &[own])])).roster.units()[0].slots;
    assert_eq!([slots(Some(16), None, "A"), slots(None, None, "Heroic")], [0, 0]);
    let others = [(Some(9), None), (Some(9), Some("TFT9_Galio")), (Some(16), Some("TFT9_Galio")), (None, None)];
    assert_eq!(others.map(|(number, id)| slots(number, id, "A")), [1; 4]);
}

#[test]
fn forms_in_brackets_are_one_unit_to_a_team_and_to_the_shop_in_any_set() {
    let units: [(_, _, &[&str]); 4] = [
        ("Lux (Ice)", None, &["Ice"]),
        ("Lux（Ash）", None, &["Ash", "Ash"]),
        ("Lux", None, &["Ice"]),
        ("Luxor", None, &["Ash"]),
    ];
    let roster = read(&set(Some(2), &units)).roster;
    assert_eq!(units.map(|(name, ..)| rules(&roster, name)), [3, 3, 3, 1].map(|forms| rule(1, "", forms)));
    assert_eq!(roster.kinds_of_cost(5), 2);
    assert_eq!(solve(&roster, &Request::default(), Method::Exact).unwrap().teams[0].team.len(), 2);
}

fn sized(number: u32, units: usize) -> Value {
    let names: Vec<String> = (0..units).map(|place| format!("u{place}")).collect();
    set(Some(number), &names.iter().map(|name| (name.as_str(), None, &["A"][..])).collect::<Vec<_>>())
}

#[test]
fn a_stub_is_passed_over_unless_it_is_asked_for_and_the_choice_is_named() {
    let file = json!({"setData": [sized(4, 60), sized(5, 19)]});
    assert_eq!(
        read(&file).notes()[0].to_string(),
        "Chose Set 4 of the file’s 2 sets. Set 5 is a stub, with only 19 shop units."
    );
    let asked = import(&[Source::read(file.to_string().as_bytes()).unwrap()], Some("5")).unwrap();
    assert_eq!(asked.roster.units().len(), 19);

    let mut undefined = sized(5, 60);
    undefined["traits"] = json!([]);
    for (file, chosen) in [
        (json!({"setData": [sized(4, 100), sized(5, 45)]}), ("Set 5", 45)),
        (json!([sized(4, 60), undefined]), ("Set 4", 60)),
        (json!({"setData": [sized(4, 60), sized(5, 2)], "sets": {"5": sized(5, 50)}}), ("Set 5", 50)),
    ] {
        let roster = read(&file).roster;
        assert_eq!((roster.name(), roster.units().len()), chosen);
    }
}

#[test]
fn assumed_bonuses_stay_marked_when_stored_until_their_author_claims_them() {
    let roster = read(&sized(3, 2)).roster;
    let stored = |roster: Roster| read(&json!(roster)).roster.has_assumed_bonuses();
    assert!(stored(roster.clone().renamed("Mine")));
    assert!(!stored(roster.with_assumed_bonuses(false)) && !stored(Roster::textbook()));
}

#[test]
fn an_import_that_was_stored_without_exceptions_gains_them_and_keeps_its_edits() {
    let stored: Value = serde_json::from_str(include_str!("fixtures/imported-roster-v1.json")).unwrap();
    let roster = read(&stored).roster;
    assert_eq!(roster.names((0..5).collect()), ["Newt", "Elder Dragon", "Lux", "Lux (Fae)", "Lux (Solar)"]);
    assert_eq!(
        ["Elder Dragon", "Lux", "Lux (Fae)"].map(|name| rules(&roster, name)),
        [rule(2, "Riftbeast", 1), rule(1, "", 3), rule(1, "Fae", 3)]
    );
    assert!(roster.has_assumed_bonuses() && roster.units()[0].stars == 3);

    // A later edit is not undone.
    let mut edited = json!(roster);
    edited["units"][1]["slots"] = 1.into();
    assert_eq!(rules(&read(&edited).roster, "Elder Dragon").0, 1);
}

#[test]
fn a_whole_set_whose_exceptions_cannot_be_found_says_so() {
    let warning = |number| read(&sized(number, 40)).roster.unmarked_exceptions();
    assert!(warning(16).unwrap().to_string().contains("Baron Nashor and Galio"));
    assert_eq!(warning(15), None);
}
