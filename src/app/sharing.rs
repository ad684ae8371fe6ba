//! The ways out of the game and into it: links, files, and in a browser the clipboard.

use bevy::prelude::*;

use super::menu::Question;
use super::notices::Notices;
use super::platform::{self, IS_BROWSER};
pub(super) use super::platform::{paste, upload};
use super::storage::Storage;
use super::{capsules, launch, pairs, tower};
use crate::launch::{Mode, Opening, Wish};
use crate::share;

/// A command that puts text on the clipboard, and then says `notice`. If that is refused, it shows the text instead.
pub fn copy(text: String, notice: &'static str) -> impl FnOnce(&mut World) + Send {
    move |world| platform::copy(world, text, notice)
}

/// Copies the link that opens this.
pub fn copy_link(world: &mut World, opening: &Opening) {
    let Some(fragment) = share::fragment(opening) else {
        return world.resource_mut::<Notices>().complain("A match on a set from a file has no link. Share its record.");
    };
    let notice = if IS_BROWSER {
        "Copied the link."
    } else {
        "Copied the link. It opens by Ctrl+V in Glassbox, on the desktop or the web."
    };
    platform::copy(world, platform::address() + &fragment, notice);
}

/// Opens a share link. It asks before it replaces a position that was made in a lab.
pub fn open_link(world: &mut World, link: &str) -> Result<(), share::LinkError> {
    fn replaces<P: PartialEq>(wish: &Wish<P>, is_dealt: bool, own: Option<&P>) -> bool {
        wish.mode == Mode::Lab && own.is_some_and(|own| wish.start.as_ref().map_or(is_dealt, |start| start != own))
    }
    let opening = share::read(link)?;
    let is_at_stake = match &opening {
        Opening::Pairs(wish) => replaces(wish, false, world.resource::<pairs::Lab>().own_work()),
        Opening::Capsules(wish, course) => {
            replaces(wish, wish.seed.is_some() || course.level.is_some(), world.resource::<capsules::Lab>().own_work())
        }
        Opening::Tower(wish) => replaces(wish, false, world.resource::<tower::Lab>().own_work()),
        _ => false,
    };
    if is_at_stake {
        let text =
            "The lab has a position that you made, and the link’s takes its place. Undo brings yours back.".to_owned();
        Question { title: "Open this link?", text, yes: "Open it", no: "Keep mine" }
            .ask(world, |world| launch(world, opening));
    } else {
        launch(world, opening);
    }
    Ok(())
}

/// Saves a file where the person can find it, and says where.
pub fn export(world: &mut World, name: &str, bytes: &[u8]) {
    let outcome = world.resource::<Storage>().export(name, bytes);
    match outcome {
        Ok(place) => world.resource_mut::<Notices>().tell(format!("Saved as {place}")),
        Err(error) => world.resource_mut::<Notices>().complain(format!("Cannot export {name}: {error}")),
    }
}
