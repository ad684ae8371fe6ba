//! A player's rating, by Glicko-2.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2_rating_period};

use crate::game::{Game, Player};
use crate::insight::Level;
use crate::locale::{Message, msg};

/// That of the first rival of every game.
const FIRST: f64 = 400.0;
/// An AI's rating is measured, and a puzzle's estimated, to about this.
const OPPONENTS_DEVIATION: f64 = 60.0;
/// A person who is learning never settles, so the rating keeps moving.
const LEAST_DEVIATION: f64 = 70.0;
const LEAST_RATING: f64 = 100.0;
/// A rating that is less sure than this is provisional.
const SURE: f64 = 130.0;
/// A level that is not this far over the last rival is no further step.
const LEAST_STEP: u16 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Rating {
    pub rating: f64,
    deviation: f64,
    volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { rating: FIRST, deviation: 500.0, volatility: 0.06 }
    }
}

impl Rating {
    /// After so many rounds won and lost against one opponent, as one rating period.
    pub fn after(self, opponent: u16, [won, lost]: [u32; 2]) -> Self {
        let Self { rating, deviation, volatility } = self;
        let opponent = Glicko2Rating { rating: opponent.into(), deviation: OPPONENTS_DEVIATION, volatility };
        let results =
            [vec![(opponent, Outcomes::WIN); won as usize], vec![(opponent, Outcomes::LOSS); lost as usize]].concat();
        let new =
            glicko2_rating_period(&Glicko2Rating { rating, deviation, volatility }, &results, &Glicko2Config::new());
        Self {
            rating: new.rating.max(LEAST_RATING),
            deviation: new.deviation.max(LEAST_DEVIATION),
            volatility: new.volatility,
        }
    }

    /// Where someone starts who has won and lost these matches against AIs of these ratings: at the rating that expects as
    /// many wins, with a draw against the first rival thrown in. It is provisional.
    pub fn from_standings(standings: &[(u16, [u32; 2])]) -> Self {
        let games =
            standings.iter().map(|(rating, [won, lost])| (f64::from(*rating), f64::from(*won), f64::from(*lost)));
        let surplus = |own: f64| -> f64 {
            let each = games.clone().chain([(FIRST, 0.5, 0.5)]);
            each.map(|(other, won, lost)| won - (won + lost) / (1.0 + 10f64.powf((other - own) / 400.0))).sum()
        };
        let rating = (FIRST as u16..3000).map(f64::from).find(|own| surplus(*own) <= 0.0).unwrap_or(3000.0);
        Self { rating, ..Self::default() }
    }

    pub fn is_provisional(self) -> bool {
        self.deviation > SURE
    }

    /// Whether an edited file could have left it so.
    pub fn is_sound(self) -> bool {
        (0.0..=5000.0).contains(&self.rating)
            && (1.0..=1000.0).contains(&self.deviation)
            && (0.001..=1.0).contains(&self.volatility)
    }

    /// A provisional one is only “about” its figure.
    pub fn describe(self) -> Message {
        let rating = self.rounded().to_string();
        if self.is_provisional() { msg!("path-provisional", rating) } else { Message::verbatim(rating) }
    }

    pub fn rounded(self) -> i32 {
        self.rating.round() as i32
    }
}

/// The rival whom a player of this rating should beat most nearly half the time, or past the last rival, the level.
pub(crate) fn opponent_for<G: Game>(rating: Rating) -> Option<Player> {
    let rivals = G::rivals().into_iter().map(|rung| Player::Rival(rung.rival));
    let top = G::rivals().last().map(|rung| rung.rating + LEAST_STEP);
    let levels = Level::ALL.map(Player::Ai).into_iter().filter(|level| level.rating::<G>() >= top);
    rivals.chain(levels).min_by_key(|each| each.rating::<G>().map(|own| i32::from(own).abs_diff(rating.rounded())))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::dice::Dice;
    use crate::pairs::play::Game as Pairs;

    #[test]
    fn a_player_of_any_strength_comes_to_opponents_whom_they_beat_about_half_the_time() {
        for (seed, strength) in (0..).zip([550.0, 900.0, 1300.0, 1700.0]) {
            let (mut rating, dice, mut wins) = (Rating::default(), &mut Dice::new(seed), 0);
            for round in 0..430 {
                let opponent = opponent_for::<Pairs>(rating).unwrap().rating::<Pairs>().unwrap();
                let has_won =
                    dice.passes((100.0 / (1.0 + 10f64.powf((f64::from(opponent) - strength) / 400.0))) as i32);
                rating = rating.after(opponent, [has_won.into(), (!has_won).into()]);
                wins += u32::from(has_won && round >= 30);
            }
            assert!(
                (160..=240).contains(&wins) && (rating.rating - strength).abs() < 200.0,
                "{strength}: {wins}, {rating:?}"
            );
            assert!(!rating.is_provisional());
        }
    }

    #[test]
    fn past_the_last_rival_the_opponent_is_a_level() {
        let opponent = |rating| opponent_for::<Pairs>(Rating { rating, ..Rating::default() }).unwrap().name();
        assert_eq!([0.0, 2470.0, 2700.0, 4000.0].map(opponent), ["pip", "inka", "hard", "master"]);
    }

    #[test]
    fn earlier_matches_give_a_start_that_fits_them() {
        assert_eq!(Rating::from_standings(&[]), Rating::default());
        assert_eq!(Rating::from_standings(&[(1500, [0, 9])]).rounded(), 400);
        assert!((1480..=1500).contains(&Rating::from_standings(&[(1500, [20, 20])]).rounded()));
    }
}
