//! An AI in a seat. It keeps nothing between questions, so a match can be resumed at any point.

use serde::{Deserialize, Serialize};

use super::appraisal::Appraisal;
use super::drill::{Drill, races};
use super::fielding::{Selection, moves_to, yardstick};
use super::options::total;
use super::rivals::{Neglect, RIVALS};
use super::{Level, Weights, greedy, items};
use crate::autochess::lineup::Lineup;
use crate::autochess::play::{Action, Game, SEATS, Sight};
use crate::autochess::set::Set;
use crate::game::Player;
use crate::insight::{MOST_EFFORT, Overrides};

/// A level of AI, and how it differs from the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bot {
    pub(super) level: Level,
    pub(super) weights: Option<Weights>,
    pub(super) effort: u16,
    neglect: Neglect,
}

/// A turn that is being worked out on a copy of what the player sees.
pub(super) struct Draft<'a> {
    pub set: &'a Set,
    pub sight: Sight,
    pub actions: Vec<Action>,
}

impl Draft<'_> {
    /// Returns whether there was something to do, and all of it could be done.
    pub fn play(&mut self, actions: impl IntoIterator<Item = Action>) -> bool {
        let before = self.actions.len();
        let are_done = actions
            .into_iter()
            .all(|action| self.sight.own.act(self.set, action).map(|()| self.actions.push(action)).is_ok());
        are_done && self.actions.len() > before
    }

    pub fn field(&mut self, level: Level) {
        self.play(Selection::best(self.set, &self.sight.own, yardstick(level)).moves(self.set, &self.sight.own));
    }

    /// Sells units on the bench for their items, and puts every item on.
    pub(crate) fn equip(&mut self, level: Level) {
        let wearers =
            self.sight.own.pieces().filter(|(spot, piece)| !spot.is_board() && piece.items().next().is_some());
        self.play(wearers.map(|(spot, _)| Action::Sell(spot)).collect::<Vec<_>>());
        self.wear(level);
    }

    /// Puts the spare items on.
    pub(super) fn wear(&mut self, level: Level) {
        while self
            .play(items::outfits(self.set, &self.sight.own, level).first().into_iter().flat_map(items::Outfit::actions))
        {
        }
    }

    fn stand(&mut self, bot: &Bot) {
        let (races, own) = (races(bot.level, bot.effort), &self.sight.own);
        let lineup = if races.is_empty() || self.set.round(self.sight.round).creeps.is_some() {
            Lineup::arranged(self.set, &own.board.team())
        } else {
            let mut drill = Drill::new(self.set, &self.sight, races);
            while drill.advance() {}
            drill.best()
        };
        self.play(moves_to(self.set, own, &lineup));
    }

    /// Keeps a shop with a merge that it cannot pay for yet.
    fn lock(&mut self) {
        let own = &self.sight.own;
        let is_awaited = |kind: u8| own.would_merge(kind) && u32::from(self.set.kind(kind).cost) > own.gold;
        if own.shop.into_iter().flatten().any(is_awaited) != own.is_locked {
            self.play([Action::Lock]);
        }
    }
}

impl Bot {
    /// One with the built-in weights.
    pub fn new(level: Level) -> Self {
        Self { level, weights: None, effort: 100, neglect: Neglect::default() }
    }

    /// A rival, or else a level.
    pub(crate) fn of(player: Player) -> Self {
        match player.rival().and_then(|rival| RIVALS.character(rival)) {
            Some((level, neglect)) => Self { neglect, ..Self::new(level) },
            None => Self::new(player.level().unwrap_or(Level::Master)),
        }
    }

    /// The same with other weights, or another budget of simulated fights.
    pub(crate) fn overridden(self, overrides: Overrides<Weights>) -> Self {
        Self { weights: overrides.weights, effort: overrides.effort.min(MOST_EFFORT), ..self }
    }

    /// Its level.
    pub fn level(&self) -> Level {
        self.level
    }

    /// The best use of its gold, if any beats saving.
    fn spend(&self, set: &Set, sight: &Sight) -> Vec<Action> {
        if self.level == Level::Greedy {
            let choices = greedy::choices(set, &sight.own)
                .into_iter()
                .filter(|choice| choice.score > 0.0 && self.neglect.allows(choice.action.actions[0]));
            return choices
                .max_by(|a, b| a.score.total_cmp(&b.score))
                .map(|best| best.action.actions)
                .unwrap_or_default();
        }
        let choices = Appraisal::new(set, sight, self)
            .choices()
            .into_iter()
            .filter(|choice| total(&choice.values) > 0.0 && self.neglect.allows(choice.action));
        let best = choices.max_by(|a, b| total(&a.values).total_cmp(&total(&b.values)));
        best.map(|best| vec![best.action; best.times as usize]).unwrap_or_default()
    }

    /// Its actions up to a roll, after which it must be asked again, or up to the end of its turn.
    pub fn think(&self, set: &Set, sight: &Sight) -> Vec<Action> {
        let mut draft = Draft { set, sight: sight.clone(), actions: Vec::new() };
        draft.field(self.level);
        while draft.play(self.spend(set, &draft.sight)) {
            if draft.actions.last() == Some(&Action::Roll) {
                return draft.actions;
            }
            draft.field(self.level);
        }
        if !self.neglect.items {
            draft.equip(self.level);
        }
        draft.stand(self);
        draft.lock();
        draft.play([Action::Ready]);
        draft.actions
    }
}

/// Lets a bot for each seat play until all are ready. They take a shop each in turn.
pub fn play_turns(game: &mut Game, bots: &[Bot; SEATS]) {
    while game.waiting().next().is_some() {
        for seat in game.waiting().collect::<Vec<_>>() {
            for action in bots[seat].think(game.set(), &game.sight(seat)) {
                game.act(seat, action).expect("the bot has tried it");
            }
        }
    }
}

/// Plays a match to its end.
pub fn play_out(game: &mut Game, bots: &[Bot; SEATS]) {
    while !game.is_over() {
        play_turns(game, bots);
        game.fight();
    }
}
