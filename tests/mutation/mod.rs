//! Input for parsers: noise, and sound examples with a few changes.

use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value, json};

fn odd_values() -> Vec<Value> {
    let numbers = [
        json!(0),
        json!(1),
        json!(-1),
        json!(2),
        json!(9),
        json!(255),
        json!(65_535),
        json!(u32::MAX),
        json!(u64::MAX),
        json!(1e300),
    ];
    numbers
        .into_iter()
        .chain([json!(null), json!(true), json!(""), json!("é"), json!([]), json!([[]]), json!({})])
        .collect()
}

/// As JSON pointers.
fn places(value: &Value, here: String) -> Vec<String> {
    let inner: Vec<String> = match value {
        Value::Array(items) => items
            .iter()
            .enumerate()
            .take(12)
            .flat_map(|(index, item)| places(item, format!("{here}/{index}")))
            .collect(),
        Value::Object(fields) => fields.iter().flat_map(|(key, item)| places(item, format!("{here}/{key}"))).collect(),
        _ => Vec::new(),
    };
    [inner, vec![here]].concat()
}

/// A change that keeps JSON well formed reaches the checks behind the parser.
fn edit_json(bytes: &[u8], at: Index, from: Index, kind: u8) -> Option<Vec<u8>> {
    let mut json: Value = serde_json::from_slice(bytes).ok()?;
    let places = places(&json, String::new());
    let other = json.pointer(from.get::<String>(&places))?.clone();
    match (json.pointer_mut(at.get::<String>(&places))?, kind % 4) {
        (Value::Array(items), 0) if !items.is_empty() => _ = items.remove(from.index(items.len())),
        (Value::Array(items), 1) => items.extend(items.clone()),
        (value, 2) => *value = other,
        (value, _) => *value = from.get(&odd_values()).clone(),
    }
    Some(json.to_string().into_bytes())
}

fn edit(mut bytes: Vec<u8>, (kind, at, from, byte): (u8, Index, Index, u8)) -> Vec<u8> {
    if let Some(edited) = (kind >= 6).then(|| edit_json(&bytes, at, from, kind)).flatten() {
        return edited;
    }
    bytes.extend(bytes.is_empty().then_some(byte));
    let (at, from) = (at.index(bytes.len()), from.index(bytes.len()));
    match kind % 6 {
        0 => bytes.truncate(at),
        1 => bytes.insert(at, byte),
        2 => _ = bytes.remove(at),
        3 => bytes[at] = bytes[from],
        4 => bytes.swap(at, from),
        _ => _ = bytes.splice(at..at, bytes[from..bytes.len().min(from + usize::from(byte))].to_vec()),
    }
    bytes
}

/// `read` says whether it took its input. It must take each example, refuse some of the rest, and never panic.
pub fn feed(examples: &[&str], cases: u32, read: impl Fn(&[u8]) -> bool) {
    examples.iter().for_each(|example| assert!(read(example.as_bytes()), "{example}"));
    let examples: Vec<Vec<u8>> = examples.iter().map(|example| example.as_bytes().to_vec()).collect();
    let edits = prop::collection::vec((0..18u8, any::<Index>(), any::<Index>(), any::<u8>()), 1..4);
    let mutated =
        (prop::sample::select(examples), edits).prop_map(|(bytes, edits)| edits.into_iter().fold(bytes, edit));
    let inputs = prop_oneof![1 => any::<Vec<u8>>(), 1 => any::<String>().prop_map(String::into_bytes), 8 => mutated];
    let refused = std::cell::Cell::new(0);
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        max_shrink_iters: 0,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&inputs.prop_map(Shown), |Shown(bytes)| {
        refused.set(refused.get() + u32::from(!read(&bytes)));
        Ok(())
    });
    outcome.unwrap();
    assert!(refused.get() > cases / 10);
}

/// Bytes that a failure shows as text.
struct Shown(Vec<u8>);

impl std::fmt::Debug for Shown {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&String::from_utf8_lossy(&self.0))
    }
}
