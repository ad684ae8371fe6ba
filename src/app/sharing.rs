//! The ways out of the game: the clipboard, links and files.

use bevy::prelude::*;

use crate::app::base::{Notices, Question};
use crate::app::platform;
use crate::app::settings::Settings;
use crate::app::storage::Storage;
use crate::game::{Destination, Linked, Request};
use crate::locale::{Message, Separator, ToMessage, msg};

/// A command that puts text on the clipboard, and then says `notice`. If that is refused, it shows the text instead.
pub fn copy(text: String, notice: Message) -> impl FnOnce(&mut World) + Send {
    move |world| match platform::copy(world, &text, &notice) {
        Some(true) => world.resource_mut::<Notices>().tell(notice),
        Some(false) => {
            let shown = msg!("sharing-clipboard-refused-copy");
            let shown = Message::list(Separator::Line, [shown, text.to_message()]);
            Question {
                title: msg!("sharing-not-copied"),
                text: shown,
                yes: msg!("sharing-save-file"),
                no: msg!("sharing-close"),
            }
            .ask(world, move |world| export(world, "glassbox-copied.txt", text.as_bytes()));
        }
        None => {}
    }
}

/// A command that copies the link to a game or a lab.
pub fn copy_link<G: Linked>(destination: &Destination<G>) -> impl FnOnce(&mut World) + Send + use<G> {
    copy_fragment(Request::to(destination).link(G::ID))
}

/// A command that copies a link, or says why there is none.
pub fn copy_fragment(fragment: Result<String, Message>) -> impl FnOnce(&mut World) + Send {
    move |world| {
        let chosen = world.resource::<Settings>().link_address.split('#').next().unwrap_or_default().trim().to_owned();
        let address = platform::address().unwrap_or(chosen);
        let notice = match address.is_empty() {
            true => msg!("sharing-copied-friend-opens"),
            false => msg!("common-copied-the-link"),
        };
        match fragment {
            Ok(fragment) => copy(address + &fragment, notice)(world),
            Err(cause) => world.resource_mut::<Notices>().complain(msg!("sharing-there-no-link", cause)),
        }
    }
}

/// Saves a file where the person can find it, and says where.
pub fn export(world: &mut World, name: &str, bytes: &[u8]) {
    let outcome = world.resource::<Storage>().export(name, bytes);
    match outcome {
        Ok(place) => world.resource_mut::<Notices>().tell(msg!("sharing-saved-as-place", place)),
        Err(cause) => world.resource_mut::<Notices>().complain(msg!("sharing-cannot-export-name", name, cause)),
    }
}
