//! An AI in a seat.

use super::rivals::{Character, RIVALS};
use super::{Level, Move, Question, TowerSearch};
use crate::game::{Agent, Player};
use crate::insight::{Analysis, Emphasis};
use crate::tower::play::{Game, Turn};

/// It asks once a turn, and plays the best answer with the model as the referee.
#[derive(Clone, Debug)]
pub struct Bot {
    level: Level,
    character: Option<Character>,
    asked: Option<Question>,
    pub(super) choice: Option<Move>,
}

impl Bot {
    pub(in crate::tower) fn of(player: Player) -> Self {
        let character = player.rival().and_then(|rival| RIVALS.character(rival));
        let level = player.level().filter(|_| character.is_none()).unwrap_or(Level::Normal);
        Self { level, character, asked: None, choice: None }
    }
}

impl Agent<Game> for Bot {
    type Search = TowerSearch;

    fn new(level: Level, seat: usize, players: &[Player], _: &Game) -> Self {
        Self::of(players[seat].rival().map_or(Player::Ai(level), Player::Rival))
    }

    fn question(&mut self, sight: &Question) -> Option<Question> {
        let question = Some(Question { level: self.level, character: self.character, ..sight.clone() })
            .filter(|new| self.asked.as_ref() != Some(new))?;
        (self.asked, self.choice) = (Some(question.clone()), None);
        Some(question)
    }

    fn accept(&mut self, analysis: &Analysis<Move>, emphasis: &Emphasis, _: bool) {
        self.choice = analysis.clone().reweighted(emphasis).moves.first().map(|best| best.action);
    }

    fn input(&mut self, sight: &Question) -> Option<Turn> {
        self.choice.take().map(|choice| Turn::by_model(&sight.tower, choice.pull, choice.place))
    }
}
