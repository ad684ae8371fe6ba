//! What an outside bot is told, and what it answers.

use serde_json::{Value, json};

use super::{Bot, Move, Question, describe_fatal};
use crate::game::bot::{Hosted, Ruling, Weighting};
use crate::insight::{Candidate, Terms};
use crate::locale::{Message, ToMessage, msg};
use crate::tower::play::Game;

impl Hosted for Game {
    type Order = Move;
    type Choice = Move;

    fn position(&self, _: usize, Question { tower, players, .. }: &Question) -> Option<Value> {
        let layers: Vec<String> = tower.layers().iter().map(ToString::to_string).collect();
        Some(json!({"layers": layers, "players": players}))
    }

    fn rule_on(&self, _: usize, Question { tower, .. }: &Question, orders: Vec<Move>) -> Vec<Ruling<Self>> {
        let rule = |order: Move| {
            let after = tower.play(order.pull, order.place).map_err(|cause| cause.to_message())?;
            let margin = after.filter(|_| tower.is_safe(order.pull)).map(|after| after.margin());
            let effect = margin
                .map_or_else(|| describe_fatal(tower, order.pull), |margin| msg!("tower-leaves-margin-cm", margin));
            Ok(Some(Candidate {
                loses: margin.is_none(),
                ..Candidate::new(order, order.pull.to_message(), effect, Terms::default())
            }))
        };
        orders.into_iter().map(rule).collect()
    }

    fn obey(agent: &mut Bot, ranking: Vec<Move>) {
        agent.choice = ranking.first().copied();
    }

    fn read_weights(_: &str) -> Result<Weighting<Self>, Message> {
        Err(msg!("bot-no-weights"))
    }
}
