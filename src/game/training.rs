//! Games between AIs, as what a network of win chances learns from.

use jiff::Timestamp;

use super::{Agent, Coached, Game, Options, Player, Record, play_out};
use crate::insight::Level;
use crate::learn::training::{Episode, Example};
use crate::locale::{Message, ToMessage, msg};

/// The record of a game with `normal` in every seat, which is who every chance assumes.
pub(crate) fn record_of<G: Game>(options: G::Options, number: u64) -> String {
    let (players, seed) = (vec![Player::Ai(Level::Normal); options.seats()], G::seed_for(number));
    let mut game = G::new(options, seed).expect("the options of training are sound");
    let mut agents: Vec<_> =
        (0..players.len()).map(|seat| G::Agent::new(Level::Normal, seat, &players, &game)).collect();
    play_out(&mut game, &mut agents).expect("an AI keeps to the rules");
    let names = players.iter().map(|player| player.name().to_owned()).collect();
    Record::new(&game, seed, names, Timestamp::now()).to_json()
}

/// A record that has been played to its end, and each seat's place in it.
pub(crate) fn finished<G: Game>(bytes: &[u8]) -> Result<(Record<G>, Vec<u8>), Message> {
    let record = Record::<G>::from_bytes(bytes).map_err(|error| error.to_message())?;
    let outcome = record.replay().map_err(|error| error.to_message())?.outcome();
    Ok((record, outcome.ok_or_else(|| msg!("record-not-finished"))?.places))
}

/// Each seat's decisions in a match of one round between two. `examples` gives a position as that seat sees it, and as the other would.
pub(crate) fn episodes<G: Coached>(
    bytes: &[u8],
    examples: fn(&G::Position) -> Option<[Example; 2]>,
) -> Result<Vec<Episode>, Message> {
    let ((record, places), mut episodes) = (finished::<G>(bytes)?, Vec::new());
    for (seat, place) in places.iter().enumerate() {
        let turns = G::turns(&record, seat).map_err(|error| error.to_message())?;
        let (own, other) =
            turns.iter().filter_map(|turn| examples(&turn.position)).map(|[own, other]| (own, other)).unzip();
        let episode = |examples, has_won: bool| Episode { examples, end: [f32::from(has_won), 0.0] };
        episodes.extend([episode(own, *place == 1), episode(other, *place != 1)]);
    }
    Ok(episodes)
}
