//! Which games move a rating: those that began here, dealt by chance, and were played to the end with no help.

use bevy::prelude::*;

use super::{Played, Session};
use crate::app::overlay::Overlay;
use crate::app::storage::{Bests, Training, train, unrate};
use crate::coach::course::{MOST_STARS, rival_stop};
use crate::game::Player;
use crate::locale::{Message, Separator, msg, signed};

/// The AI that a lone person plays, if every other seat has that one.
fn opponent<G: Played>(session: &Session<G>) -> Option<Player> {
    let mut others = session.new_game.players.iter().filter(|player| **player != Player::Person);
    let first = *session.person().and(others.next())?;
    others.all(|other| *other == first).then_some(first)
}

/// Notes that a game has been opened. `is_new` says that it has just been dealt.
pub(super) fn note_opening<G: Played>(world: &mut World, is_new: bool) {
    let Some(session) = world.get_resource::<Session<G>>().filter(|session| opponent(session).is_some()) else {
        return;
    };
    let is_rated = is_new && !session.opened.fixed_seed && session.game().has_standard_start();
    let (record, rating) =
        (session.opened.file_name(), world.resource::<Training>().rating::<G>(world.resource::<Bests>()));
    train(world, G::KIND, |career| {
        // From now on it no longer follows the bests, which also count games that are not rated.
        career.rating.get_or_insert(rating);
        if is_rated {
            career.begin(record);
        }
    });
}

/// A look at the AI's thinking is help.
pub(super) fn notice_help<G: Played>(world: &mut World) {
    if world.resource::<Overlay>().is_open || world.resource::<Session<G>>().opened.assisted {
        forgo::<G>(world);
    }
}

/// Makes the running game an unrated one.
pub(super) fn forgo<G: Played>(world: &mut World) {
    let record = world.resource::<Session<G>>().opened.file_name();
    unrate(world, G::KIND, &record);
}

/// Rates a decided game, and says what it did.
pub(super) fn rate<G: Played>(world: &mut World, seat: usize) -> Option<Message> {
    let session = world.resource::<Session<G>>();
    let (opponent, record, rounds) = (opponent(session)?, session.opened.file_name(), session.game().rounds(seat));
    let strength = opponent.rating::<G>()?;
    Some(train(world, G::KIND, |career| match (career.under_way.remove(&record), rounds) {
        (true, Some([won, lost])) => {
            let before = career.rating.unwrap_or_default();
            let now = *career.rating.insert(before.after(strength, [won, lost]));
            let stop = opponent.rival().map(rival_stop).filter(|stop| won > lost && career.stars(stop) < MOST_STARS);
            let star = stop.map(|stop| {
                career.award(&stop, career.stars(&stop) + 1);
                career.last_stop = Some(stop.clone());
                msg!("path-star-won", stars = career.stars(&stop), rival = opponent.title())
            });
            let change = signed((now.rounded() - before.rounded()) as f32, 0);
            Message::list(Separator::Sentence, [Some(msg!("path-rating-moved", rating = now.describe(), change)), star])
        }
        (true, None) => msg!("path-unrated-kind"),
        (false, _) => msg!("path-unrated-help"),
    }))
}
