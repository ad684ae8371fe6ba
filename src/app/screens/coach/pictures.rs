//! The positions that the path and the list of puzzles show. They are dealt one at a time, as they come into view.

use std::collections::HashMap;

use bevy::prelude::*;

use super::{CoachThinkers, PICTURING};
use crate::app::base::{Frame, Rest};
use crate::coach::course::{Stop, Task};
use crate::coach::puzzle::{Card, Name};
use crate::coach::search::{Question, Report};
use crate::games::{AnyPosition, GameKind};

#[derive(Resource, Default)]
pub(super) struct Pictures {
    known: HashMap<String, Report>,
    /// The first that the last frame lacked, and the one that is being dealt.
    wanted: Option<(String, Question)>,
    asked: Option<String>,
}

impl Pictures {
    fn get(&mut self, name: String, question: impl FnOnce() -> Option<Question>) -> Option<&Report> {
        if self.wanted.is_none() && !self.known.contains_key(&name) {
            self.wanted = question().map(|question| (name.clone(), question));
        }
        self.known.get(&name)
    }

    pub fn card(&mut self, name: Name) -> Option<&Card> {
        if let Report::Card(card) = self.get(name.to_string(), || Some(Question::Card(name)))? {
            Some(card)
        } else {
            None
        }
    }

    /// A lesson's last scene, or one of a drill's positions.
    pub fn of_stop(&mut self, game: GameKind, stop: &Stop) -> Option<&AnyPosition> {
        let question = || match &stop.task {
            Task::Drill(id) => Some(Question::Drill(game, id.clone(), 1)),
            _ => Some(Question::Scene(
                game,
                stop.lesson()?.1.steps.iter().rev().find_map(|step| step.scene.clone())?,
                None,
            )),
        };
        match self.get(stop.id(), question)? {
            Report::Puzzle(puzzle) => Some(&puzzle.position),
            Report::Position(position) => Some(position),
            _ => None,
        }
    }
}

pub fn plugin(app: &mut App) {
    app.init_resource::<Pictures>().add_systems(Update, deal.in_set(Frame::Arrange));
}

fn deal(mut pictures: ResMut<Pictures>, mut thinkers: ResMut<CoachThinkers>, mut rest: ResMut<Rest>) {
    let Pictures { known, wanted, asked } = &mut *pictures;
    rest.stay_awake(wanted.is_some());
    if let Some(answer) = asked.as_ref().and_then(|_| thinkers.answer(PICTURING)) {
        known.extend(asked.take().map(|name| (name, answer.report)));
    }
    if let Some((name, question)) = wanted.take().filter(|(name, _)| asked.is_none() && !known.contains_key(name)) {
        thinkers.ask(PICTURING, question);
        *asked = Some(name);
    }
}
