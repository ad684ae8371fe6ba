//! What an outside bot is told, and what it answers.

use serde_json::{Value, json};

use crate::game::terminal::contestants::Hosted;
use crate::tower::ai::{Bot, Move, Question};
use crate::tower::play::Game;

impl Hosted for Game {
    type Order = Move;

    fn position(&self, _: usize, Question { tower, players, .. }: &Question) -> Option<Value> {
        let layers: Vec<String> = tower.layers().iter().map(ToString::to_string).collect();
        Some(json!({"layers": layers, "players": players}))
    }

    fn obey(agent: &mut Bot, question: &Question, best: Move, _: Vec<Move>) -> Result<(), String> {
        question.tower.play(best.pull, best.place).map_err(|cause| cause.to_string())?;
        agent.obey(best);
        Ok(())
    }
}
