//! The time that a library of 10,000 records takes to open. See docs/figures.md.

use std::fs;

use glassbox::app::benchmark::open_library;
use glassbox::games::AnyRecord;
use jiff::{SignedDuration, Timestamp};
use serde_json::{Value, json};

const RECORDS: usize = 10_000;
/// In the order of the home screen.
const GAMES: [&str; 4] = [
    include_str!("../tests/fixtures/pairs-record-v1.json"),
    include_str!("../tests/fixtures/capsules-record-v1.json"),
    include_str!("../tests/fixtures/autochess-record-v1.json"),
    include_str!("../tests/fixtures/tower-record-v1.json"),
];

/// Worked out from the JSON, apart from the library's own code.
fn has_won(end: &Value, seat: usize) -> bool {
    match (end["wins"].as_array(), end["places"][seat].as_u64()) {
        (Some(wins), _) => wins[seat].as_u64() > wins[1 - seat].as_u64(),
        (_, Some(place)) => place <= 4,
        _ => end["loser"] != seat,
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("records"))?;
    let (mut expected, mut bytes) = ([[0; 3]; 4], 0);
    for number in 0..RECORDS {
        let (game, seat) = (number % 4, usize::from(number % 3 == 0));
        let mut record: Value = serde_json::from_str(GAMES[game])?;
        record["started"] = json!(Timestamp::from_second(1_700_000_000)? + SignedDuration::from_hours(number as i64));
        record["players"].as_array_mut().into_iter().flatten().for_each(|player| *player = json!("easy"));
        record["players"][seat] = json!("human");
        expected[game][0] += 1;
        expected[game][if has_won(&record["end"], seat) { 1 } else { 2 }] += 1;
        let record = AnyRecord::from_bytes(record.to_string().as_bytes())?;
        let text = record.to_json();
        bytes += text.len();
        fs::write(folder.path().join("records").join(record.file_name()), text)?;
    }
    println!("{RECORDS} records, {:.0} MB; games, wins and losses: {expected:?}", bytes as f64 / 1e6);
    for visit in ["first", "second", "third"] {
        let (time, totals) = open_library(folder.path().into());
        assert_eq!(totals, expected, "the totals of the {visit} visit");
        println!("{visit} visit: {time:.2?}");
    }
    Ok(())
}
