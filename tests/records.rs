//! Stored records, links and sets open in every later release, and a record replays by the rules that they were played under.

use std::path::Path;

use glassbox::autochess::set::Set;
use glassbox::game::{Destination, RecordError};
use glassbox::games::AnyRecord;
use glassbox::launch::Opening;
use glassbox::{pairs, share};

fn fixture(name: &str) -> String {
    std::fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)).unwrap()
}

fn read(text: &str) -> AnyRecord {
    AnyRecord::from_bytes(text.as_bytes()).unwrap()
}

#[test]
fn every_stored_record_replays_to_its_end_and_survives_being_written_again() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").read_dir().unwrap();
    let names = folder.map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let names: Vec<String> = names.filter(|name| name.contains("-record-")).collect();
    assert!(names.len() >= 10, "{names:?}");
    for name in names {
        let record = read(&fixture(&name));
        assert_eq!(record.check(), Ok(()), "{name}");
        assert_eq!(read(&record.to_json()), record, "{name}");
    }
}

/// Each was played under version 1, and meets one thing that version 2 changed.
const CHANGES: [&str; 5] =
    ["pairs-soft-drop", "pairs-all-clear", "capsules-held-direction", "capsules-low-throw", "capsules-garbage-combo"];

#[test]
fn a_record_that_meets_a_change_of_the_rules_ends_otherwise_under_the_new_ones() {
    for change in CHANGES {
        let old = fixture(&format!("{change}-record-v1.json"));
        let relabelled = old.replace("\"version\": 1", "\"version\": 2, \"rules_version\": 2");
        assert!(matches!(read(&relabelled).check(), Err(RecordError::Diverged(_))), "{change}");
    }
}

#[test]
fn the_coach_follows_an_old_record_by_its_own_rules() {
    let AnyRecord::Capsules(record) = read(&fixture("capsules-low-throw-record-v1.json")) else { panic!() };
    let placed = record.replay().unwrap().boards()[0].placed();
    assert!(placed > 3);
    assert_eq!(AnyRecord::Capsules(record).turns(0).unwrap().len(), placed as usize);
}

#[test]
fn stored_links_open_and_one_with_moves_has_its_whole_game() {
    let links = fixture("links-v1.txt") + &fixture("links-v2.txt");
    let opened: Vec<Opening> = links.lines().map(|link| share::read(link).expect(link)).collect();
    assert!(matches!(opened[..], [_, _, _, Opening::Puzzle(_), .., Opening::Room(_)]), "{opened:?}");
    let (Opening::Game(_, request), AnyRecord::Pairs(stored)) = (&opened[5], read(&fixture("pairs-record-v2.json")))
    else {
        panic!()
    };
    let Ok(Destination::Begun(linked)) = request.resolve::<pairs::play::Game>(&Default::default()) else { panic!() };
    assert_eq!((&linked.inputs, &linked.end), (&stored.inputs, &stored.end));
}

#[test]
fn a_stored_set_opens_whole() {
    let set = Set::read(fixture("set-v1.json").as_bytes()).unwrap();
    assert_eq!((set.units().len(), set.roster().traits().len(), set.items().len()), (45, 18, 27));
    assert_eq!(set.kind_title(0).key(), Some("name-skitter"));
}
