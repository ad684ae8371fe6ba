//! The time and memory that importing a large CommunityDragon file takes. See docs/figures.md.

use std::io::Write;
use std::time::Instant;

use glassbox::autochess::import::{Source, import};
use serde_json::{Value, json};

const MEGABYTES: u64 = 30;

/// A set with the bulk of a real one: mostly descriptions, stats and icon paths that an import passes over.
fn set(number: u64) -> Value {
    let variables: Vec<Value> = (0..8)
        .map(|index| json!({"name": format!("Damage{index}"), "value": [0.0, 212.5, 318.75, 480.0, 0.0, 0.0, 0.0]}))
        .collect();
    let champion = |index: u64| {
        json!({
            "apiName": format!("TFT{number}_Unit{index}"), "name": format!("Unit {index}"), "cost": 1 + index % 5,
            "traits": if index % 8 == 7 { json!([]) } else { json!([format!("Trait {}", index % 14), format!("Trait {} ", 14 + index % 13)]) },
            "ability": {"desc": "Deals <magicDamage>@Damage@</magicDamage> to the target. ".repeat(6), "variables": variables},
            "stats": {"armor": 40, "attackSpeed": 0.75, "damage": 55, "hp": null, "mana": 80, "range": 1},
            "icon": format!("ASSETS/UX/TFT/ChampionSplashes/TFT{number}_Unit{index}.tex"),
        })
    };
    let each = |index: u64| {
        let effects = [(2, 3), (4, 5), (6, 25_000)]
            .map(|(min, max)| json!({"minUnits": min, "maxUnits": max, "variables": {"Bonus": 0.15}}));
        json!({"name": format!("Trait {index}"), "desc": "Allies gain a bonus. ".repeat(12), "effects": effects})
    };
    let (champions, traits): (Vec<_>, Vec<_>) = ((0..80).map(champion).collect(), (0..27).map(each).collect());
    json!({"number": number, "mutator": format!("TFTSet{number}"), "champions": champions, "traits": traits})
}

fn peak_memory() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kibibytes =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next()?.parse::<f64>().ok());
    kibibytes.map_or("not known on this system".to_owned(), |size| format!("{:.0} MB", size * 1024.0 / 1e6))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let (mut file, mut sets) = (tempfile::NamedTempFile::new()?, 0);
    write!(file, r#"{{"sets": {{}}, "setData": ["#)?;
    while file.as_file().metadata()?.len() < MEGABYTES * 1_000_000 {
        sets += 1;
        file.write_all(format!("{}{}", if sets > 1 { "," } else { "" }, set(sets)).as_bytes())?;
    }
    write!(file, "]}}")?;

    let started = Instant::now();
    let bytes = std::fs::read(file.path())?;
    let roster = import(&[Source::read(&bytes)?], None)?.roster;
    println!(
        "{:.1} MB of {sets} sets gave {} with {} units in {:.2?}; peak memory {}",
        bytes.len() as f64 / 1e6,
        roster.name(),
        roster.units().len(),
        started.elapsed(),
        peak_memory()
    );
    Ok(())
}
