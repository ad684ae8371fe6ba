//! Who plays a falling game, as last chosen.

use bevy_egui::egui::Ui;
use serde::{Deserialize, Serialize};

use crate::app::widgets::option_row;
use crate::insight::Level;
use crate::launch::{Mode, Wish};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Rivals {
    pub opponent: Level,
    pub watched: Level,
    /// The watched AI's opponent, if it has one.
    pub watched_against: Option<Level>,
}

impl Default for Rivals {
    fn default() -> Self {
        Self { opponent: Level::Easy, watched: Level::Master, watched_against: None }
    }
}

impl Rivals {
    /// `None` is a person.
    pub fn seats<Position>(&self, wish: &Wish<Position>) -> Vec<Option<Level>> {
        match wish.mode {
            Mode::Versus => vec![None, wish.ai.or(Some(self.opponent))],
            Mode::Local => vec![None, None],
            Mode::Watch => {
                let opponent = wish.versus.or(self.watched_against.filter(|_| wish.ai.is_none()));
                [wish.ai.unwrap_or(self.watched)].into_iter().chain(opponent).map(Some).collect()
            }
            _ => vec![None],
        }
    }

    /// The rows of the new-game dialog that choose AIs, and in a match its length. Returns whether it is one.
    pub fn show(&mut self, ui: &mut Ui, mode: Mode, first_to: &mut u8) -> bool {
        let levels = Level::ALL.map(|level| (level, level.title()));
        if mode == Mode::Versus {
            option_row(ui, "Opponent", &mut self.opponent, levels);
        } else if mode == Mode::Watch {
            option_row(ui, "AI", &mut self.watched, levels);
            let opponents = [(None, "Nobody")].into_iter().chain(levels.map(|(level, title)| (Some(level), title)));
            option_row(ui, "Against", &mut self.watched_against, opponents);
        }
        let is_match = self.seats(&Wish::<()>::new(mode)).len() > 1;
        if is_match {
            option_row(ui, "First to", first_to, [1, 2, 3, 5].map(|rounds| (rounds, format!(" {rounds} "))));
        }
        is_match
    }
}
