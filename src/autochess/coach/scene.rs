//! The positions of the lessons.

use serde::Deserialize;

use super::{Draft, Position};
use crate::autochess::Team;
use crate::autochess::ai::{Bot, Level, play_turns};
use crate::autochess::lineup::{Lineup, Piece};
use crate::autochess::play::Game;
use crate::autochess::set::Set;
use crate::locale::{Message, ToMessage};

#[derive(Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum Scene {
    Draft {
        team: Vec<String>,
        offered: Vec<String>,
        picks: u8,
    },
    Shop {
        gold: u32,
        board: String,
        bench: Vec<String>,
        shop: [String; 5],
        #[serde(default)]
        items: Vec<String>,
    },
    Layout(String),
    /// A seed, and the rounds that `easy` has played of it.
    Match(u64, usize),
}

impl Scene {
    pub fn position(&self) -> Result<Position, Message> {
        let set = Set::default();
        let kind = |name: &str| set.find_kind(name).map_err(|unknown| unknown.to_message());
        match self {
            Self::Draft { team, offered, picks } => {
                let unit = |name: &String| Draft::roster().find_unit(name).map_err(|unknown| unknown.to_message());
                let units = |names: &[String]| names.iter().map(unit).collect::<Result<Team, _>>();
                Ok(Position::Draft(Draft { team: units(team)?, offered: units(offered)?, picks: *picks }))
            }
            Self::Shop { gold, board, bench, shop, items } => {
                let mut sight = Game::new(set.clone(), 0).sight(0);
                (sight.own.gold, sight.own.board) = (*gold, Lineup::read(&set, board)?);
                sight.own.level = sight.own.board.len() as u8;
                for (seat, name) in sight.own.bench.iter_mut().zip(bench) {
                    *seat = Some(Piece::new(kind(name)?, 1));
                }
                for (slot, name) in sight.own.shop.iter_mut().zip(shop) {
                    *slot = Some(kind(name)?);
                }
                let item = |name: &String| set.find_item(name).map_err(|unknown| unknown.to_message());
                sight.own.items = items.iter().map(item).collect::<Result<_, _>>()?;
                Ok(Position::Shop(set, Box::new(sight)))
            }
            Self::Layout(board) => {
                let mut sight = Game::new(set.clone(), 0).sight(0);
                sight.own.board = Lineup::read(&set, board)?;
                Ok(Position::Layout(set, Box::new(sight)))
            }
            Self::Match(seed, rounds) => {
                let mut game = Game::new(set.clone(), *seed);
                for _ in 0..*rounds {
                    play_turns(&mut game, &[Bot::new(Level::Easy); _]);
                    game.fight();
                }
                Ok(Position::Shop(set, Box::new(game.sight(0))))
            }
        }
    }
}
