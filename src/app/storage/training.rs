//! A player's ratings, stars and mistakes, as a stored document.

use std::collections::BTreeMap;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Bests, Document, merge, update};
use crate::coach::course::{Career, Rating};
use crate::files::MIB;
use crate::game::{Bests as _, Player};
use crate::games::{GameKind, Listed};
use crate::locale::{Message, msg};

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Training {
    /// The game that the home screen's next step is in.
    pub last_game: Option<GameKind>,
    pub games: BTreeMap<GameKind, Career>,
}

impl Training {
    /// Until one is stored, it is the one that the matches among their bests suggest.
    pub fn rating<G: Listed>(&self, bests: &Bests) -> Rating {
        self.games.get(&G::KIND).and_then(|career| career.rating).unwrap_or_else(|| {
            let rated = |(level, tally)| Some((Player::Ai(level).rating::<G>()?, tally));
            Rating::from_standings(&Vec::from_iter(G::bests(&bests.games).standings().into_iter().filter_map(rated)))
        })
    }
}

/// Changes what is stored of one game, which becomes the last that was played.
pub fn train<R>(world: &mut World, game: GameKind, change: impl FnOnce(&mut Career) -> R) -> R {
    update(world, |training: &mut Training| {
        training.last_game = Some(game);
        change(training.games.entry(game).or_default())
    })
}

/// Notes that a person has had help with the game of this record, so that its end moves no rating.
pub fn unrate(world: &mut World, game: GameKind, record: &str) {
    if world.resource::<Training>().games.get(&game).is_some_and(|career| career.under_way.contains(record)) {
        train(world, game, |career| career.under_way.remove(record));
    }
}

impl Document for Training {
    const NAME: &'static str = "training";
    const VERSION: u32 = 1;
    const MAX_BYTES: usize = 16 * MIB;
    const SETS: &'static [&'static str] = &["under_way", "tried"];

    fn check(&self) -> Result<(), Message> {
        let is_sound = |career: &Career| career.rating.is_none_or(Rating::is_sound) && career.puzzle_rating.is_sound();
        match self.games.iter().find(|(_, career)| !is_sound(career)) {
            Some((game, _)) => Err(msg!("path-rating-out-of-range", game = game.name())),
            None => Ok(()),
        }
    }

    /// Changes to a file that could not be read know nothing of what it holds, and so only add to it.
    fn merged(self, before: &Self, now: &Self) -> Self {
        let by_field = merge::by_field(&self, before, now, Self::SETS)
            .filter(|both| !before.games.is_empty() && both.check().is_ok());
        by_field.unwrap_or_else(|| {
            let mut both = Self { last_game: now.last_game, ..self.joined(now.clone()) };
            // A backup's rated matches are long over, but this window's are not.
            now.games
                .iter()
                .for_each(|(game, own)| both.games.entry(*game).or_default().under_way.extend(own.under_way.clone()));
            both
        })
    }

    fn joined(&self, backup: Self) -> Self {
        let mut both = Self { last_game: self.last_game.or(backup.last_game), ..self.clone() };
        backup.games.into_iter().for_each(|(game, career)| both.games.entry(game).or_default().join(career));
        both
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::storage::parse;

    #[test]
    fn neither_a_backup_nor_play_while_the_file_was_unread_takes_a_rating_or_a_star_away() {
        let stored: Training = parse(include_bytes!("../../../tests/fixtures/training-v1.json")).unwrap();
        let mut career = Career { rating: Some(Rating::default().after(400, [0, 2])), ..default() };
        career.award("rival-pip", 1);
        career.award("rival-dot", 1);
        let other = Training { last_game: Some(GameKind::Pairs), games: [(GameKind::Pairs, career)].into() };
        let mut wanted = stored.clone();
        wanted.games.get_mut(&GameKind::Pairs).unwrap().award("rival-dot", 1);
        assert_eq!(stored.joined(other.clone()), wanted);
        assert_eq!(stored.merged(&Training::default(), &other), wanted);
    }
}
