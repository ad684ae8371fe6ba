//! Who has beaten whom, and the table of ratings.

use std::io;

use serde_json::{Value, json};

use super::results::{Ending, Played};
use crate::game::terminal::output::{self, Output, sentences};
use crate::game::terminal::series::percent;
use crate::game::terminal::{ratings, statistics};
use crate::locale::{ToMessage, msg};

/// With more entrants, the table of each against each is too wide to read, and is only in the JSON.
const MOST_CROSSED: usize = 12;

pub(super) struct Standings {
    names: Vec<String>,
    /// For each entrant against each, the games won, drawn and lost.
    tallies: Vec<Vec<[usize; 3]>>,
    forfeits: Vec<usize>,
}

fn score([won, drawn, _]: [usize; 3]) -> f64 {
    won as f64 + drawn as f64 / 2.0
}

impl Standings {
    pub fn new(names: Vec<String>) -> Self {
        Self { tallies: vec![vec![[0; 3]; names.len()]; names.len()], forfeits: vec![0; names.len()], names }
    }

    pub fn count(&mut self, [first, second]: [usize; 2], game: &Played) {
        self.tallies[first][second][game.result as usize] += 1;
        self.tallies[second][first][Ending::Loss as usize - game.result as usize] += 1;
        self.forfeits[if game.result == Ending::Win { second } else { first }] += usize::from(game.forfeit.is_some());
    }

    pub fn games(&self) -> usize {
        self.tallies.iter().flatten().flatten().sum::<usize>() / 2
    }

    fn total(&self, entrant: usize) -> [usize; 3] {
        std::array::from_fn(|ending| self.tallies[entrant].iter().map(|tally| tally[ending]).sum())
    }

    /// `resumed` of the games came from a file.
    pub fn print(&self, seed: u64, resumed: usize, output: &mut Output) -> io::Result<()> {
        let ratings =
            ratings::fit(&Vec::from_iter(self.tallies.iter().map(|row| row.iter().copied().map(score).collect())));
        let mut order: Vec<usize> = (0..self.names.len()).collect();
        order.sort_by(|a, b| ratings[*b].value.total_cmp(&ratings[*a].value));
        let share = |one: usize, other: usize| {
            let tally = self.tallies[one][other];
            (one != other).then(|| statistics::share(score(tally), tally.iter().sum()))
        };
        let entrant = |&one: &usize| {
            let against = order.iter().filter_map(|&other| {
                let (share, [wins, draws, losses]) = (share(one, other)?, self.tallies[one][other]);
                Some(json!({
                    "name": self.names[other], "wins": wins, "draws": draws, "losses": losses,
                    "win_share": share.value, "win_share_ci95": share.interval,
                }))
            });
            let [wins, draws, losses] = self.total(one);
            json!({
                "name": self.names[one], "rating": ratings[one].value, "rating_ci95": ratings[one].interval,
                "wins": wins, "draws": draws, "losses": losses, "forfeits": self.forfeits[one], "against": against.collect::<Value>(),
            })
        };
        let answer = json!({"games": self.games(), "resumed": resumed, "seed": seed, "entrants": order.iter().map(entrant).collect::<Value>()});
        output.answer(&answer, || {
            let name = |place: usize, entrant: usize| format!("{:2}  {}", place + 1, self.names[entrant]);
            let row = |(place, &one): (usize, &usize)| {
                let counts = self.total(one).into_iter().chain([self.forfeits[one]]).map(|count| count.to_string());
                [name(place, one), ratings[one].describe(f64::round)].into_iter().chain(counts).collect()
            };
            let heading = [
                msg!("cli-column-entrant"),
                msg!("cli-column-rating"),
                msg!("cli-column-won"),
                msg!("cli-column-drew"),
                msg!("cli-column-lost"),
                msg!("cli-column-forfeited"),
            ];
            let mut text = output::table(heading, order.iter().enumerate().map(row).collect());
            if order.len() <= MOST_CROSSED {
                let places = (1..=order.len()).map(|place| place.to_message());
                let heading = [msg!("cli-column-share-against")].into_iter().chain(places);
                let row = |(place, &one): (usize, &usize)| {
                    let shares = order
                        .iter()
                        .map(|&other| share(one, other).map_or("·".to_owned(), |share| percent(share.value)));
                    [name(place, one)].into_iter().chain(shares).collect()
                };
                text += &format!("\n{}", output::table(heading, order.iter().enumerate().map(row).collect()));
            }
            let games = match (self.games(), resumed) {
                (games, 0) => msg!("cli-tournament-games", games),
                (games, _) => msg!("cli-tournament-resumed", games, resumed),
            };
            format!("{text}\n{}", sentences([games, msg!("cli-ratings-mean"), msg!("cli-ranges-are-intervals")]))
        })
    }
}
