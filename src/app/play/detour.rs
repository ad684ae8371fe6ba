//! Leaving a game for its review or for the workshop, and coming back to it as it was.

use std::sync::{Arc, Mutex};

use bevy::prelude::*;

use super::flow::begin;
use super::{Played, Session, rating};
use crate::app::base::{self, Dialog, Dialogs, Screen};
use crate::launch::Opening;
use crate::locale::Message;

/// Where the session goes as its screen closes, so that its bots keep their memory. Only the way back holds it after that.
#[derive(Resource)]
struct SetAside<G: Played>(Arc<Mutex<Option<Session<G>>>>);

/// Leaving the review brings back the card that it was opened from.
pub(super) fn review<G: Played>(world: &mut World) {
    let (session, card) = (world.resource::<Session<G>>(), world.resource::<Dialogs>().top().cloned());
    let (record, is_remote) = (G::any_record(session.record()), session.remote.is_some());
    base::open(world, Opening::Review(record));
    // A game with no moves has no review, and a room keeps its own game.
    if base::just_opened(world) == Some(Screen::Coach) && !is_remote {
        let back = set_aside::<G>(world, card);
        base::return_by(world, back);
    }
}

pub(super) fn step_through<G: Played>(world: &mut World) {
    let session = world.resource::<Session<G>>();
    let subject = G::subject(session);
    if session.remote.is_some() {
        return base::step_through_from::<G>(Screen::Room, subject)(world);
    }
    let must_wait = G::IS_REAL_TIME && session.pace.is_running() && !session.is_over();
    rating::forgo::<G>(world);
    let back = set_aside::<G>(world, must_wait.then_some(Dialog::Pause));
    base::step_through::<G>(world, &subject, back);
}

/// Gives the way back to the game, with `card` over it.
fn set_aside<G: Played>(world: &mut World, card: Option<Dialog>) -> impl FnOnce(&mut World) + Send + Sync + use<G> {
    let aside = SetAside::<G>(default());
    let kept = aside.0.clone();
    world.insert_resource(aside);
    move |world| {
        let Some(mut session) = kept.lock().expect("no holder panics").take() else { return base::go_home(world) };
        session.seats.ask_again();
        begin(world, Ok::<_, Message>(session));
        card.into_iter().for_each(|card| world.resource_mut::<Dialogs>().open(card));
    }
}

/// Ends the running session, unless a detour will come back to it.
pub(super) fn keep_or_drop<G: Played>(world: &mut World) {
    let session = world.remove_resource();
    if let Some(SetAside::<G>(kept)) = world.remove_resource() {
        *kept.lock().expect("no holder panics") = session;
    }
}
