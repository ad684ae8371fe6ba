//! One flow for every game: starting, seats, ticks, pausing, saving, replays and results.
//!
//! A game implements [`Played`]. While it runs, a [`Session`] of it is a resource, which its views read.

mod acting;
mod buttons;
mod cards;
mod chance;
mod detour;
mod fault;
mod flow;
mod guest;
mod pace;
mod rating;
mod remote;
pub mod room;
mod room_cards;
mod seats;
mod session;

pub use acting::{Acting, Deed, Staged};
pub use buttons::{lab_buttons, replay_in_row, show_controls, split_room};
pub use chance::{ChanceBar, Standing};
#[cfg(target_arch = "wasm32")]
pub use flow::LeftAlone;
pub use flow::{PausePolicy, Ticked, add_flow, resume, save, start, watch};
pub use guest::{Brought, Guest};
pub use pace::Pace;
pub use room::Room;
pub use seats::{Guidance, Seat, Seats};
pub use session::Session;

use bevy::prelude::*;

use crate::app::audio::Sound;
use crate::app::base::{Intro, Results, Tension};
use crate::app::cast::{self, Pose};
use crate::app::input::{KeyNames, Latches};
use crate::app::platform::Thinking;
use crate::game::bot::Hosted;
use crate::game::{Agent, Game, Player, Record};
use crate::games::Listed;
use crate::locale::{Message, ToMessage, msg};
use crate::online::protocol::LONGEST_NAME;
use crate::text::quote;

/// Where a game's AIs think: a lane for each seat, and one for the overlay.
pub type Thinkers<G> = Thinking<<<G as Game>::Agent as Agent<G>>::Search>;

/// What the flow needs of a game beyond its rules.
pub trait Played: Listed + Hosted + Staged {
    /// Whether it goes on while nobody acts. Such a game is saved each second, and paused when it is continued.
    const IS_REAL_TIME: bool;

    /// The game, with whatever is in motion on the screen.
    type Live: Send + Sync;
    /// Something that happened in a tick. Sounds and effects follow these afterwards, by [`Ticked`].
    type Cue: Send + Sync;

    /// Puts a game on the screen. `before` is what it takes the place of, when a snapshot is restored.
    fn go_live(game: Self, seats: &Seats<Self>, before: Option<&Self::Live>) -> Self::Live;

    fn game_in(live: &Self::Live) -> &Self;

    /// The game as far as the screen has come, if that lags behind.
    fn shown_in(live: &Self::Live) -> &Self {
        Self::game_in(live)
    }

    /// Plays one tick, with inputs from the session's seats, and adds to its cues. It makes no sound and touches no other resource.
    fn advance(session: &mut Session<Self>, latches: &mut Latches);

    /// The game's ticks for one tick of the clock.
    fn ticks_due(session: &mut Session<Self>) -> u32 {
        if session.remote.is_some() {
            session.pace = Pace::default();
        }
        session.pace.ticks_due()
    }

    /// Whether an AI that sees this would lose by thinking on. A game that nobody plays waits for it.
    fn is_hurried(_: &Self::Sight) -> bool {
        false
    }

    /// Whether enough has been done for a record to be worth keeping.
    fn has_begun(session: &Session<Self>) -> bool;

    /// A number that changes whenever the record would.
    fn progress(live: &Self::Live) -> u64;

    /// Whether there is nothing more to see.
    fn has_ended(session: &Session<Self>) -> bool;

    /// Whether a seat's own ending has been seen, which may be before the game's.
    fn has_ended_for(session: &Session<Self>, _seat: usize) -> bool {
        session.is_over()
    }

    /// The steps before the last move of the observed seat.
    fn steps_before_last_move(session: &Session<Self>) -> usize;

    /// Forgets what the views kept of an earlier state. `is_new` says that the game is another one altogether.
    fn reset_views(world: &mut World, is_new: bool);

    /// What the scenery and the music follow.
    fn tension(session: &Session<Self>) -> Tension;

    /// What the bar of chances shows. `None` in a game for one.
    fn standing(session: &Session<Self>) -> Option<Standing>;

    /// How a seat looks as the game stands.
    fn pose(session: &Session<Self>, seat: usize) -> Pose;

    /// Who reacts to a cue, for a moment.
    fn deeds(session: &Session<Self>, cue: &Self::Cue) -> Vec<Deed>;

    /// The card that explains it to so many people at this machine, or with `None` to one in a room, which may bar the AI's insight.
    fn intro(options: &Self::Options, people: Option<usize>, keys: &KeyNames) -> Intro;

    /// Notes that the card for these options has been seen. Returns whether it had not been.
    fn note_visit(settings: &mut Self::Settings, options: &Self::Options) -> bool;

    /// The card that ends it, and its sound. `own` is the seat of a person whose ending it is.
    fn results(session: &Session<Self>, own: Option<usize>) -> (Results, Option<Sound>);

    /// The position of the observed seat, for the workshop.
    fn subject(session: &Session<Self>) -> Self::Subject;

    /// Opens the lab on the running game.
    fn open_in_lab(world: &mut World);
}

pub fn plugin(app: &mut App) {
    app.add_plugins((flow::plugin, cards::plugin, fault::plugin, room::plugin, acting::plugin, chance::plugin));
}

/// The names on screen for a record's seats, with the level that each face plays at. A lone person is called `person`.
pub fn titles<G: Game + Staged>(record: &Record<G>, person: &Message) -> Vec<Message> {
    let names = &record.players;
    let players: Vec<Player> = names.iter().map(|name| Player::named(name)).collect();
    let title = |((plain, face), player): ((Message, Option<cast::Rival>), &Player)| match (face, player) {
        (Some(face), Player::Ai(level)) => msg!("rival-and-level", name = face.name(), level = level.title()),
        (Some(face), Player::Rival(rival)) if face != *rival => {
            msg!("rival-like", name = face.name(), rival = rival.name())
        }
        _ => plain,
    };
    crate::game::titles(names, person)
        .into_iter()
        .zip(cast::seat(G::RIVALS, &players))
        .zip(&players)
        .map(title)
        .enumerate()
        .map(|(seat, title)| nickname(record, seat).unwrap_or(title))
        .collect()
}

/// What a seat was called in a room.
fn nickname<G: Game>(record: &Record<G>, seat: usize) -> Option<Message> {
    let online = record.online.as_ref()?;
    let name = quote(online.names.get(seat).filter(|name| !name.is_empty())?, LONGEST_NAME);
    Some(if online.stand_ins.contains(&seat) { msg!("room-ai-for", name) } else { name.to_message() })
}

/// "You win", "Velvet wins".
pub fn victory(player: &Message) -> Message {
    if player.key() == Some("player-you") { msg!("play-you-win") } else { msg!("play-player-wins", player) }
}
