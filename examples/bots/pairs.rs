//! A bot for pairs that takes the rules from the library. It builds until one more cell would fire five links, and then fires.
//!
//! ```sh
//! cargo build --no-default-features --example pairs-bot
//! ```

use std::error::Error;
use std::io;

use glassbox::pairs::{Field, Pair, Placement, SPAWN_COLUMN, Setup, ai};
use serde_json::{Value, json};

const WORTH_FIRING: u32 = 5;

/// A move with its score, in the form that the game reads.
fn judge(mut field: Field, pair: Pair, placement: Placement) -> (i32, Value) {
    field.place(pair, placement);
    let (links, heights) = (field.resolve().links, field.heights());
    let terms = [
        ("fires", if links >= WORTH_FIRING { 1000 * links as i32 } else { -50 * links as i32 }),
        ("ready", 100 * ai::study(&field).links.len() as i32),
        ("groups", field.groups().iter().map(|group| 3 * group.cells.len().pow(2) as i32).sum()),
        ("height", -heights.iter().map(|height| height.pow(2) as i32).sum::<i32>()),
        ("danger", if heights[SPAWN_COLUMN] > 9 { -10_000 } else { 0 }),
    ];
    let score = terms.iter().map(|(_, value)| value).sum();
    let terms: Value = terms.into_iter().collect();
    (
        score,
        json!({"column": placement.column(), "rotation": placement.rotation() as u8, "score": score, "terms": terms}),
    )
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in io::stdin().lines() {
        let Setup { grid, queue, .. } = line?.parse()?;
        let (field, pair) = (grid.settled(), *queue.first().ok_or("the position has no pair")?);
        let mut moves: Vec<_> = field.placements().map(|placement| judge(field, pair, placement)).collect();
        moves.sort_by_key(|(score, _)| -score);
        // Standard output is flushed at the end of each line.
        println!("{}", json!({"moves": moves.into_iter().map(|(_, play)| play).collect::<Value>()}));
    }
    Ok(())
}
