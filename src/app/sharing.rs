//! The ways out of the game and into it: links, files, and in a browser the clipboard.

use bevy::prelude::*;
use bevy_egui::EguiClipboard;

use super::notices::Notices;
use super::platform::IS_BROWSER;
pub(super) use super::platform::{paste, upload};
use super::storage::Storage;
use crate::launch::Opening;
use crate::share;

/// Copies the link that opens this. In a browser it becomes the page's address too.
pub fn copy_link(world: &mut World, opening: &Opening) {
    let Some(link) = share::fragment(opening) else {
        return world.resource_mut::<Notices>().complain("A match on a set from a file has no link. Share its record.");
    };
    let link = super::platform::set_fragment(&link);
    world.resource_mut::<EguiClipboard>().set_text(&link);
    world.resource_mut::<Notices>().tell(if IS_BROWSER {
        "Copied the link. It is in the address bar too."
    } else {
        "Copied the link. Paste it into Glassbox, or after the address of its page."
    });
}

/// Saves a file where the person can find it, and says where.
pub fn export(world: &mut World, name: &str, bytes: &[u8]) {
    let outcome = world.resource_mut::<Storage>().export(name, bytes);
    match outcome {
        Ok(place) => world.resource_mut::<Notices>().tell(format!("Saved as {place}")),
        Err(error) => world.resource_mut::<Notices>().complain(format!("Cannot export {name}: {error}")),
    }
}
