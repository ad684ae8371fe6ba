//! `glassbox GAME rivals`

use serde_json::json;

use crate::game::terminal::{Failure, Output};
use crate::game::{Game, Rung};
use crate::locale::ToMessage;

pub(super) const NAME: &str = "rivals";

pub(super) fn command() -> clap::Command {
    clap::Command::new(NAME).about("List the rivals, weakest first, with their ratings")
}

pub(super) fn list<G: Game>(output: &mut Output) -> Result<(), Failure> {
    for Rung { rival, rating, style, .. } in G::rivals() {
        let (id, style) = (rival.id(), style.to_message().to_string());
        let answer = json!({"id": id, "name": rival.name().to_string(), "rating": rating, "style": style});
        output.answer(&answer, || format!("{id:<8} {rating:>4}  {style}"))?;
    }
    Ok(())
}
