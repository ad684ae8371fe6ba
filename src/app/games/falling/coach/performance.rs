//! Moves played out side by side: each lands, then its line, and then the cells that fire what it leaves.

use bevy::prelude::*;

use super::OnBoard;
use crate::app::audio::Sound;
use crate::app::base::Rest;
use crate::app::games::falling::Effects;
use crate::app::games::falling::lab::{self, Cascade};
use crate::app::screens::coach::{Board, Mark};
use crate::game::Marks;

/// The ticks of rest before each piece, so that the eye can follow both wells.
const PAUSE: u32 = 40;

pub(super) struct Performance<G: OnBoard> {
    pub run: G::Run,
    pub effects: Effects<G>,
    setup: <G::Run as Cascade>::Setup,
    /// Still to come, the next last.
    moves: Vec<G::Move>,
    /// Until their trigger has been dropped.
    marks: Option<Marks>,
    rested: u32,
}

#[derive(Resource)]
pub(super) struct Performances<G: OnBoard>(pub Vec<Performance<G>>);

impl<G: OnBoard> Performance<G> {
    fn new(position: &G::Position, Mark { play, line, marks, .. }: Mark<G::Move>) -> Self {
        let (setup, moves) = (G::setup(position), line.into_iter().rev().chain([play]).collect());
        Self {
            run: G::Run::after(&setup, 0),
            effects: Effects::default(),
            setup,
            moves,
            marks: Some(marks),
            rested: PAUSE / 2,
        }
    }

    fn tick(&mut self) -> Vec<Sound> {
        let mut event = self.run.tick(u32::MAX);
        self.rested = if self.run.is_moving() { 0 } else { self.rested + 1 };
        if self.rested == PAUSE {
            let placed = self.moves.pop().and_then(|play| G::Run::place(&self.setup, play));
            if let Some((setup, run, lock)) = placed {
                (self.setup, self.run, event, self.rested) = (setup, run, Some(lock), 0);
            } else if let Some(setup) =
                self.marks.take().and_then(|marks| G::triggered(&self.run.shown(&self.setup), &marks))
            {
                self.run = G::Run::start(&setup);
            }
        }
        lab::show_tick(&mut self.effects, event)
    }
}

pub(super) fn perform<G: OnBoard>(
    mut board: ResMut<Board>,
    (mut performances, mut rest): (ResMut<Performances<G>>, ResMut<Rest>),
    mut sounds: MessageWriter<Sound>,
) {
    let Some((ticks, position)) = board.performed.zip(board.own_position::<G>()) else {
        return performances.0.clear();
    };
    if ticks == 0 {
        performances.0 = board.own_marks::<G>().into_iter().map(|mark| Performance::new(position, mark)).collect();
    }
    board.performed = Some(ticks.saturating_add(1));
    sounds.write_batch(performances.0.iter_mut().flat_map(Performance::tick));
    rest.stay_awake(performances.0.iter().any(|each| each.rested <= PAUSE || each.effects.is_active()));
}
