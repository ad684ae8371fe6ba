//! The algorithms of the tower, step by step.

mod balance;
mod minimax;

use super::ai::{self, Level, Move, Question};
use super::model::{Model, Statics};
use super::physics::Experiment;
use super::play::Game;
use super::{Place, SLOTS, Settings, Tower, opening};
use crate::game::trace::greedy::{self, Evidence};
use crate::game::trace::{Algorithm, Trace, Traced};
use crate::game::{FieldError, Fields, Linked, Mode, Places, Request};
use crate::locale::{Key, Message, msg};
use crate::text;

/// A sample is small enough for all of its minimax to be shown.
const SAMPLE_LAYERS: usize = 6;
const SAMPLE_MOVES: usize = 5;

impl Traced for Game {
    const TRACE_SEARCH: &'static str = "tower-trace";
    const ALGORITHMS: &'static [Algorithm<Self>] = &[
        Algorithm { id: "balance", title: Key("trace-balance"), key: balance::KEY, run: balance::trace },
        Algorithm { id: "greedy", title: greedy::TITLE, key: greedy::KEY, run: trace_greedy },
        Algorithm { id: "minimax", title: Key("trace-minimax"), key: minimax::KEY, run: minimax::trace },
    ];

    type Subject = Experiment;
    type Board = Tower;

    fn algorithm_of(level: Level) -> &'static str {
        if level == Level::Master { "minimax" } else { "greedy" }
    }

    fn read_subject(fields: &Fields) -> Result<Experiment, FieldError> {
        let given = Self::read_lab(&Request { mode: Mode::Lab, fields: fields.clone() }, &Settings::default())?;
        let seed = fields.read("seed", text::seed)?.unwrap_or(1);
        Ok(given.unwrap_or_else(|| Experiment::new(opening(seed, SAMPLE_LAYERS, SAMPLE_MOVES))))
    }

    fn write_subject(experiment: &Experiment) -> Fields {
        Self::write_lab(&Some(experiment.clone())).fields
    }
}

/// The blocks of the layers that `is_wanted`.
fn blocks(tower: &Tower, is_wanted: impl Fn(usize) -> bool) -> Places {
    tower.places().filter(|place| is_wanted(place.layer)).map(|Place { layer, slot }| (slot, layer)).collect()
}

fn cropped(trace: Trace<Tower>) -> Trace<Tower> {
    trace.cropped((SLOTS, usize::MAX), |tower| tower.layers().len())
}

fn trace_greedy(Experiment { tower, .. }: &Experiment) -> Result<Trace<Tower>, Message> {
    tower.highest_complete().map_err(|cause| msg!("trace-no-game", cause))?;
    let mut tried = Vec::new();
    ai::analyze_greedily(tower, &mut tried);
    let evidence = |&Move { pull, .. }: &Move| {
        let rest = tower.with(pull, false).unwrap_or_else(|_| tower.clone());
        let weakest = Statics::of(&rest, Model::Layers).weakest().layer;
        let counted = [
            blocks(&rest, |layer| layer == weakest || layer + 1 == weakest),
            blocks(&rest, |_| true),
            blocks(&rest, |layer| layer < pull.layer),
        ];
        Evidence {
            landed: (tower.clone(), vec![(pull.slot, pull.layer)]),
            terms: counted.into_iter().map(|places| (rest.clone(), vec![places])).collect(),
        }
    };
    greedy::narrate(&tried, Question::new(Level::Greedy, tower.clone()).glossary(), evidence).map(cropped)
}
