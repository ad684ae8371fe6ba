//! A position of any game, the moves that it allows, and what they make of it.

use serde::{Deserialize, Serialize};

use crate::autochess::ai::hindsight;
use crate::autochess::lineup::Lineup;
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;
use crate::autochess::{Roster, Team, Worth};
use crate::capsules::Lock;
use crate::insight::Level;
use crate::launch::GameKind;
use crate::pairs::Placement;
use crate::tower::Place;
use crate::{capsules, pairs, tower};

/// What a player has to decide on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Position {
    /// Where a pair goes.
    Pairs(Box<pairs::ai::Question>),
    /// Where a capsule goes.
    Capsules(Box<capsules::ai::Question>),
    /// Which block to pull.
    Tower(tower::ai::Question),
    /// What to do with the gold of an auto chess turn.
    Shop(Set, Box<Sight>),
    /// Where to stand for a duel.
    Layout(Set, Box<Sight>),
    /// Which unit joins a team.
    Draft(Draft),
}

/// A team of the textbook roster, with slots to fill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Draft {
    /// Its units so far.
    pub team: Team,
    /// The units to choose from.
    pub offered: Team,
    /// The free slots.
    pub picks: u8,
}

impl Draft {
    /// The roster that its units are from.
    pub fn roster() -> &'static Roster {
        static TEXTBOOK: std::sync::LazyLock<Roster> = std::sync::LazyLock::new(Roster::textbook);
        &TEXTBOOK
    }

    /// What the team is worth so far.
    pub fn worth(&self) -> Worth {
        Self::roster().worth(self.team.iter(), &[])
    }
}

/// A move of any game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Play {
    /// A pair's place.
    Pair(Placement),
    /// A capsule's.
    Capsule(Lock),
    /// A block. Its slot on top never decides a game, and is left out.
    Pull(Place),
    /// One choice of an auto chess turn.
    Act(Vec<Action>),
    /// A layout.
    Stand(Box<Lineup>),
    /// A unit's place in the roster.
    Pick(usize),
}

/// "Buying Maw" as "Buy Maw".
fn as_order(label: &str) -> String {
    let verbs = [
        ("Buying", "Buy"),
        ("Selling", "Sell"),
        ("Levelling", "Level"),
        ("Fielding", "Field"),
        ("Rolling", "Roll"),
        ("Saving", "End the turn"),
    ];
    let order = verbs.into_iter().find_map(|(doing, order)| Some(format!("{order}{}", label.strip_prefix(doing)?)));
    order.unwrap_or_else(|| label.to_owned())
}

impl Position {
    pub(crate) fn of_pairs(field: pairs::Field, queue: Vec<pairs::Pair>) -> Self {
        Self::Pairs(Box::new(pairs::ai::Question::new(Level::Master, pairs::ai::Goal::Chain, field, queue)))
    }

    pub(super) fn of_capsules(setup: capsules::Setup) -> Self {
        Self::Capsules(Box::new(capsules::ai::Question::new(Level::Master, setup)))
    }

    pub(super) fn of_tower(tower: tower::Tower) -> Self {
        Self::Tower(tower::ai::Question::new(Level::Master, tower))
    }

    /// Its game.
    pub fn game(&self) -> GameKind {
        match self {
            Self::Pairs(_) => GameKind::Pairs,
            Self::Capsules(_) => GameKind::Capsules,
            Self::Tower(_) => GameKind::Tower,
            Self::Shop(..) | Self::Layout(..) | Self::Draft(_) => GameKind::AutoChess,
        }
    }

    /// The moves to choose from. Layouts are too many to list, and a turn lists those that its adviser weighs.
    pub fn plays(&self) -> Vec<Play> {
        match self {
            Self::Pairs(asked) if asked.queue.is_empty() || asked.field.is_dead() => Vec::new(),
            Self::Pairs(asked) => asked.field.placements().map(Play::Pair).collect(),
            Self::Capsules(asked) => {
                let capsules::Setup { bottle, queue, speed, placed } = &asked.setup;
                let locks = match (queue.first().filter(|_| bottle.viruses() > 0), speed) {
                    (None, _) => Vec::new(),
                    (Some(capsule), None) => bottle.locks(*capsule),
                    (Some(capsule), Some(speed)) => bottle
                        .routes(*capsule, speed.frames_per_row(*placed))
                        .into_iter()
                        .map(|route| route.lock)
                        .collect(),
                };
                locks.into_iter().map(Play::Capsule).collect()
            }
            Self::Tower(asked) => asked.tower.pulls().map(Play::Pull).collect(),
            Self::Shop(..) => self.options().into_iter().map(|(play, _)| play).collect(),
            Self::Layout(..) => Vec::new(),
            Self::Draft(draft) => draft.offered.iter().filter(|_| draft.picks > 0).map(Play::Pick).collect(),
        }
    }

    /// The same moves with their names, in an order that says nothing of their worth.
    pub fn options(&self) -> Vec<(Play, String)> {
        if let Self::Shop(set, sight) = self {
            let choices = hindsight::choices(set, sight, Level::Master).moves.into_iter();
            let mut options: Vec<_> =
                choices.map(|choice| (Play::Act(choice.action.actions), as_order(&choice.label))).collect();
            options.sort_by(|a, b| a.1.cmp(&b.1));
            options.dedup_by(|a, b| a.1 == b.1);
            return options;
        }
        let named = |play: Play| {
            let name = match (&play, self) {
                (Play::Pair(placement), _) => placement.to_string(),
                (Play::Capsule(lock), Self::Capsules(asked)) => lock.label(&asked.setup.bottle),
                (Play::Pull(place), _) => place.to_string(),
                (Play::Pick(unit), _) => Draft::roster().units()[*unit].name.clone(),
                _ => String::new(),
            };
            (play, name)
        };
        self.plays().into_iter().map(named).collect()
    }

    /// The position at rest after a move, and the links or rounds that it set off.
    /// `None` if the move is not for this position, brings the tower down, or leads to what nobody can know yet.
    pub fn after(&self, play: &Play) -> Option<(Self, u32)> {
        let (mut after, mut steps) = (self.clone(), 0);
        match (&mut after, play) {
            (Self::Pairs(asked), Play::Pair(placement)) => {
                asked.field.place(*asked.queue.first()?, *placement);
                asked.queue.remove(0);
                steps = asked.field.resolve().links;
            }
            (Self::Capsules(asked), Play::Capsule(lock)) if !asked.setup.queue.is_empty() => {
                asked.setup.bottle.lock(lock);
                asked.setup.queue.remove(0);
                steps = asked.setup.bottle.resolve().rounds;
            }
            (Self::Tower(asked), Play::Pull(pull)) if asked.tower.is_safe(*pull) => {
                let slot = tower::ai::most_central_slot(&asked.tower, *pull);
                asked.tower = asked.tower.play(*pull, slot).ok()??;
            }
            (Self::Shop(set, sight), Play::Act(actions)) if !matches!(actions[..], [Action::Roll | Action::Ready]) => {
                actions.iter().try_for_each(|action| sight.own.act(set, *action)).ok()?;
            }
            (Self::Draft(draft), Play::Pick(unit)) if draft.offered.has(*unit) => {
                let picks = draft.picks.checked_sub(1)?;
                *draft = Draft { team: draft.team.with(*unit), offered: draft.offered.without(*unit), picks };
            }
            _ => return None,
        }
        Some((after, steps))
    }

    /// Whether two moves come to the same, as a pair of one colour does either way round.
    pub(super) fn are_alike(&self, one: &Play, other: &Play) -> bool {
        match (self, one, other) {
            (Self::Pairs(asked), Play::Pair(one), Play::Pair(other)) if one.swapped() == *other => {
                asked.queue.first().is_some_and(|pair| pair.axis == pair.partner)
            }
            _ => one == other,
        }
    }
}
