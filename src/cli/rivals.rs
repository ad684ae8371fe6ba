//! `glassbox GAME rivals`

use serde_json::json;

use crate::game::terminal::{Failure, Output, output};
use crate::game::{Game, Rung};
use crate::locale::{ToMessage, msg};

pub(super) const NAME: &str = "rivals";

pub(super) fn command() -> clap::Command {
    clap::Command::new(NAME).about(msg!("help-rivals"))
}

pub(super) fn list<G: Game>(output: &mut Output) -> Result<(), Failure> {
    for Rung { rival, rating, style, .. } in G::rivals() {
        let (id, name, style) = (rival.id(), rival.name().to_string(), style.to_message().to_string());
        let answer = json!({"id": id, "name": name, "rating": rating, "style": style});
        // The window shows the name, so it is listed wherever the id does not spell it.
        let name = if name.eq_ignore_ascii_case(id) {
            String::new()
        } else {
            format!("{name}{} ", output::padding(&name, 10))
        };
        output.answer(&answer, || format!("{id:<8} {name}{rating:>4}  {style}"))?;
    }
    Ok(())
}
