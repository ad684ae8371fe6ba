//! Personal bests in auto chess, and a match's line in the library.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ai::Level;
use super::play::{Game, SEATS};
use super::set::Set;
use crate::game::Counted;
use crate::game::{self, Count, Player, Record, Scored, Summary, merge_each};
use crate::locale::{Key, Message, Separator, ToMessage, msg, ordinal};

/// A player's bests in auto chess.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Bests {
    /// Among seven of each AI, how often each place was taken.
    pub(crate) places: BTreeMap<Level, [u32; SEATS]>,
}

impl game::Bests<Game> for Bests {
    fn count(&mut self, game: &Game, seat: usize, opponent: Option<Level>) -> Counted {
        let Some((level, place)) = opponent.zip(game.players()[seat].place) else { return Counted::default() };
        let counts = self.places.entry(level).or_default();
        let is_best = place <= 4 && counts[..place.into()].iter().all(|count| *count == 0);
        counts[usize::from(place) - 1] = counts[usize::from(place) - 1].saturating_add(1);
        let (matches, sum) = (1..).zip(*counts).fold((0, 0), |(matches, sum), (place, count)| {
            (matches + u64::from(count), sum + place * u64::from(count))
        });
        let remark = msg!(
            "autochess-among-won-mean",
            matches,
            level = level.title(),
            wins = counts[0],
            mean = sum as f64 / matches as f64
        );
        Counted { remark, is_best }
    }

    fn headline(&self) -> Message {
        let best = self.places.values().filter_map(|counts| counts.iter().position(|count| *count > 0)).min();
        best.map(|best| msg!("autochess-best-place", place = ordinal(best as u8 + 1))).unwrap_or_default()
    }

    fn standings(&self) -> Vec<(Level, [u32; 2])> {
        let sum = |counts: &[u32]| counts.iter().fold(0u32, |sum, count| sum.saturating_add(*count));
        self.places
            .iter()
            .map(|(level, counts)| (*level, [sum(&counts[..SEATS / 2]), sum(&counts[SEATS / 2..])]))
            .collect()
    }

    fn merge(&mut self, before: &Self, now: &Self, count: Count) {
        merge_each(&mut self.places, &before.places, &now.places, |own, before, now| {
            *own = std::array::from_fn(|place| count(own[place], before[place], now[place]));
        });
    }
}

impl Scored for Game {
    const MEASURE: Key = Key("autochess-players-outlasted");

    type Bests = Bests;

    fn summarise(record: &Record<Self>, titles: &[Message]) -> Summary {
        let seat = record.person().unwrap_or(0).min(SEATS - 1);
        // An AI goes by its level alone, without the number of its seat.
        let name = |seat: usize| {
            let ai = record.players.get(seat).and_then(|name| Player::named(name).title());
            ai.unwrap_or_else(|| titles.get(seat).to_message())
        };
        let state = match record.end.places[seat] {
            Some(place) => msg!("autochess-place-of", seats = SEATS, place = ordinal(place)),
            None => msg!("autochess-unfinished-health", health = record.end.health[seat]),
        };
        let people = record
            .online
            .iter()
            .flat_map(|online| online.names.iter().enumerate())
            .filter(|(_, name)| !name.is_empty());
        let title = match Message::list(Separator::And, people.map(|(seat, _)| titles.get(seat))) {
            players if players.is_empty() => {
                msg!("autochess-auto-chess-among", player = name(seat), others = name((seat + 1) % SEATS))
            }
            players => msg!("autochess-in-a-room", players),
        };
        Summary {
            title,
            outcome: Message::list(Separator::Dot, [msg!("autochess-rounds", rounds = record.end.rounds), state]),
        }
    }

    fn result(record: &Record<Self>, seat: usize) -> Option<(Option<bool>, f32)> {
        let place = usize::from((*record.end.places.get(seat)?)?);
        Some((Some(place <= SEATS / 2), SEATS.saturating_sub(place) as f32))
    }

    fn is_decided(&self, seat: usize) -> bool {
        self.players()[seat].place.is_some()
    }

    fn rounds(&self, seat: usize) -> Option<[u32; 2]> {
        let has_won = usize::from(self.players()[seat].place?) <= SEATS / 2;
        Some([has_won.into(), (!has_won).into()])
    }

    fn has_standard_start(&self) -> bool {
        *self.set() == Set::default() && crate::game::is_even(&crate::game::Game::options(self).handicaps)
    }
}
