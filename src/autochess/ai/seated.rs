//! A bot as an [`Agent`].

use std::collections::VecDeque;

use super::{Bot, Level};
use crate::autochess::play::{Action, Game, Sight};
use crate::autochess::set::Set;
use crate::game::{Agent, Player};
use crate::insight::thinker::Remote;
use crate::insight::{Emphasis, Progress, Search};

/// A bot, and what it has decided and not yet done.
#[derive(Clone, Debug)]
pub struct Seated {
    bot: Bot,
    set: Set,
    actions: VecDeque<Action>,
    is_thinking: bool,
}

impl Seated {
    pub(in crate::autochess) fn of(bot: Bot, set: &Set) -> Self {
        Self { bot, set: set.clone(), actions: VecDeque::new(), is_thinking: false }
    }
}

impl Agent<Game> for Seated {
    type Search = TurnSearch;

    fn new(level: Level, seat: usize, players: &[Player], game: &Game) -> Self {
        Self::of(Bot::of(players[seat].rival().map_or(Player::Ai(level), Player::Rival)), game.set())
    }

    fn question(&mut self, sight: &Sight) -> Option<(Set, Bot, Sight)> {
        let is_due = self.actions.is_empty() && !std::mem::replace(&mut self.is_thinking, true);
        is_due.then(|| (self.set.clone(), self.bot, sight.clone()))
    }

    /// A turn is many choices, so there is no one ranking to reweight.
    fn accept(&mut self, actions: &Vec<Action>, _: &Emphasis, _: bool) {
        if std::mem::take(&mut self.is_thinking) {
            self.actions.extend(actions);
        }
    }

    fn input(&mut self, _: &Sight) -> Option<Action> {
        self.actions.pop_front()
    }
}

/// [`Bot::think`] as a search. It is quick enough to be one slice.
pub struct TurnSearch(Vec<Action>);

impl Search for TurnSearch {
    type Question = (Set, Bot, Sight);
    type Report = Vec<Action>;

    fn start((set, bot, sight): Self::Question) -> Self {
        Self(bot.think(&set, &sight))
    }

    fn advance(&mut self) -> Progress {
        Progress::Done
    }

    fn report(&self) -> Vec<Action> {
        self.0.clone()
    }
}

impl Remote for TurnSearch {
    const NAME: &'static str = "turn";
}
