//! What an outside bot is told, and what it answers.

use serde::Deserialize;
use serde_json::{Value, json};

use super::{Bot, Move, Question};
use crate::capsules::play::Game;
use crate::capsules::{Half, Lock, Setup};
use crate::falling::Seated;
use crate::game::bot::{Hosted, Ruling, Weighting, weighting};
use crate::insight::Terms;
use crate::locale::{Message, msg};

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
    type Choice = Move;

    fn position(&self, _: usize, Question { setup, incoming, rival, .. }: &Question) -> Option<Value> {
        let mut position = (setup.bottle.viruses() > 0 && !setup.bottle.is_blocked()).then(|| json!(setup))?;
        if let Some(rival) = rival {
            (position["incoming"], position["opponent"]) = (json!(incoming), json!(rival));
        }
        Some(position)
    }

    /// A move that only gravity puts out of reach is no foul, so a bot need not count frames.
    fn rule_on(&self, _: usize, question: &Question, orders: Vec<Order>) -> Vec<Ruling<Self>> {
        let Setup { bottle, queue, .. } = &question.setup;
        let (locks, in_time) = (bottle.locks(queue[0]), question.moves());
        let rule = |order: Order| {
            locks.iter().find(|lock| order.is(lock)).ok_or_else(|| msg!("bot-capsule-cannot-rest"))?;
            let way = in_time.iter().find(|(way, _)| order.is(&way.cells));
            Ok(way.map(|(way, after)| way.clone().judged(bottle, after, Terms::default(), msg!("bot-clears-nothing"))))
        };
        orders.into_iter().map(rule).collect()
    }

    fn obey(agent: &mut Seated<Bot>, ranking: Vec<Move>) {
        agent.bot.follow(ranking);
    }

    fn read_weights(text: &str) -> Result<Weighting<Self>, Message> {
        weighting::<Self, _>(text, |question, weights| Question { weights: Some(weights), ..question })
    }
}
