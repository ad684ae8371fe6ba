//! Brings one window's changes into a file that another window may have changed.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

/// `stored` with the changes that lead from `before` to `now`, field by field. `None` if that makes no sense.
/// The lists that `sets` names gain and lose single items.
pub fn by_field<T: Serialize + DeserializeOwned>(stored: &T, before: &T, now: &T, sets: &[&str]) -> Option<T> {
    let mut stored = json!(stored);
    merge(&mut stored, &json!(before), &json!(now), sets);
    T::deserialize(stored).ok()
}

fn merge(stored: &mut Value, before: &Value, now: &Value, sets: &[&str]) {
    match (stored, now) {
        _ if before == now => {}
        (Value::Object(stored), Value::Object(now)) => {
            stored.retain(|key, _| now.contains_key(key) || before.get(key).is_none());
            for (key, now) in now.iter().filter(|(key, now)| before.get(key) != Some(now)) {
                match (stored.entry(key).or_insert(Value::Null), now) {
                    (Value::Array(stored), Value::Array(now)) if sets.contains(&key.as_str()) => {
                        merge_set(stored, before[key].as_array().map_or(&[], Vec::as_slice), now)
                    }
                    (stored, Value::Null) => *stored = Value::Null,
                    (stored, _) => merge(stored, &before[key], now, sets),
                }
            }
        }
        (stored, _) if names(now).is_some() && names(stored) == names(now) && names(before) == names(now) => {
            for (place, stored) in stored.as_array_mut().into_iter().flatten().enumerate() {
                merge(stored, &before[place], &now[place], sets);
            }
        }
        (stored, _) => *stored = now.clone(),
    }
}

/// Lists of the same named things, such as a roster's units, are merged thing by thing.
fn names(list: &Value) -> Option<Vec<&Value>> {
    list.as_array()?.iter().map(|item| item.get("name")).collect()
}

fn merge_set(stored: &mut Vec<Value>, before: &[Value], now: &[Value]) {
    stored.retain(|item| now.contains(item) || !before.contains(item));
    for (place, item) in now.iter().enumerate().filter(|(_, item)| !before.contains(item)) {
        if !stored.contains(item) {
            stored.insert(place.min(stored.len()), item.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn merged(stored: Value, before: Value, now: Value) -> Value {
        by_field(&stored, &before, &now, &["set"]).unwrap()
    }

    #[test]
    fn each_side_keeps_what_it_added_changed_and_removed() {
        let before = json!({"a": 1, "b": 1, "gone": 1, "lost": 1, "set": [1, 2, 3], "list": [1]});
        let stored = json!({"a": 2, "b": 1, "gone": 1, "new": 1, "set": [2, 3, 4], "list": [1, 2]});
        let now = json!({"a": 1, "b": null, "lost": 1, "own": 1, "set": [1, 2, 5], "list": [3]});
        let both = json!({"a": 2, "b": null, "new": 1, "own": 1, "set": [2, 4, 5], "list": [3]});
        assert_eq!(merged(stored, before, now), both);
    }

    #[test]
    fn named_things_are_merged_one_by_one_while_their_names_agree() {
        let units = |a: u8, b: u8| json!([{"name": "a", "stars": a}, {"name": "b", "stars": b}]);
        assert_eq!(merged(units(2, 1), units(1, 1), units(1, 3)), units(2, 3));
        assert_eq!(merged(json!([{"name": "c"}]), units(1, 1), units(1, 3)), units(1, 3));
    }
}
