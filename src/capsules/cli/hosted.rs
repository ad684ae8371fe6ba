//! What an outside bot is told, and what it answers.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::capsules::ai::{Bot, Question};
use crate::capsules::play::Game;
use crate::capsules::{Half, Lock, Setup};
use crate::falling::Seated;
use crate::game::terminal::contestants::Hosted;

#[derive(Deserialize)]
pub(crate) struct Order {
    cells: Vec<Half>,
}

impl Order {
    /// Its halves may come in either order.
    fn is(&self, lock: &Lock) -> bool {
        self.cells.len() == lock.halves().len() && lock.halves().iter().all(|half| self.cells.contains(half))
    }
}

impl Hosted for Game {
    type Order = Order;

    fn position(&self, _: usize, Question { setup, incoming, rival, .. }: &Question) -> Option<Value> {
        let mut position = (setup.bottle.viruses() > 0 && !setup.bottle.is_blocked()).then(|| json!(setup))?;
        if let Some(rival) = rival {
            (position["incoming"], position["opponent"]) = (json!(incoming), json!(rival));
        }
        Some(position)
    }

    /// A move that only gravity puts out of reach is no foul, so a bot need not count frames.
    fn obey(agent: &mut Seated<Bot>, question: &Question, best: Order, rest: Vec<Order>) -> Result<(), String> {
        let Setup { bottle, queue, .. } = &question.setup;
        if !bottle.locks(queue[0]).iter().any(|lock| best.is(lock)) {
            return Err("the capsule cannot come to rest there".to_owned());
        }
        let in_time = question.moves();
        let found = |order: Order| in_time.iter().find(|(way, _)| order.is(&way.cells)).map(|(way, _)| way.clone());
        agent.bot.follow([best].into_iter().chain(rest).filter_map(found).collect());
        Ok(())
    }
}
