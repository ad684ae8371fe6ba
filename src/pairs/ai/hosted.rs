//! What an outside bot is told, and what it answers.

use serde_json::{Value, json};

use super::moves::describe_firing;
use super::{Bot, Move, Question};
use crate::falling::Seated;
use crate::game::bot::{Hosted, Ruling, Weighting, weighting};
use crate::insight::{Candidate, Terms};
use crate::locale::{Message, ToMessage, msg};
use crate::pairs::Placement;
use crate::pairs::play::Game;

impl Hosted for Game {
    type Order = Placement;
    type Choice = Move;

    fn position(&self, seat: usize, question: &Question) -> Option<Value> {
        let Question { field, queue, threat, pairs_left, .. } = question;
        if field.is_dead() || *pairs_left == Some(0) {
            return None;
        }
        let mut position = json!({"rows": field, "queue": queue, "colours": question.colours});
        if let Some(pairs_left) = pairs_left {
            position["pairs_left"] = json!(pairs_left);
        }
        if let Some((rival, other)) = question.rival.zip(self.boards().get(seat ^ 1)) {
            position["incoming"] = json!(threat.nuisance);
            position["spare_pairs"] = json!(threat.spare_pairs);
            position["all_clear"] = json!(question.all_clear);
            position["due"] = json!(question.due);
            position["price"] = json!(question.points_per_nuisance);
            position["opponent"] = json!({
                "rows": rival.field, "queue": rival.queue, "incoming": other.incoming(),
                "all_clear": rival.all_clear, "links": other.chain().links,
            });
        }
        Some(position)
    }

    fn rule_on(&self, _: usize, question: &Question, orders: Vec<Placement>) -> Vec<Ruling<Self>> {
        let pair = question.queue[0];
        let rule = |order: Placement| {
            if !question
                .field
                .placements()
                .any(|legal| legal == order || (pair.axis == pair.partner && legal == order.swapped()))
            {
                return Err(msg!("bot-pair-cannot-get"));
            }
            let mut field = question.field;
            let (action, chain) = Move::play(&mut field, pair, order);
            let effect = if chain.links > 0 { describe_firing(chain) } else { msg!("bot-clears-nothing") };
            Ok(Some(Candidate {
                loses: field.is_dead(),
                ..Candidate::new(action, order.to_message(), effect, Terms::default())
            }))
        };
        orders.into_iter().map(rule).collect()
    }

    fn obey(agent: &mut Seated<Bot>, ranking: Vec<Move>) {
        agent.bot.follow(ranking.iter().map(|play| play.placement).collect());
    }

    #[cfg(feature = "app")]
    fn is_same_turn(earlier: &Question, now: &Question) -> bool {
        (earlier.field, &earlier.queue) == (now.field, &now.queue)
    }

    fn read_weights(text: &str) -> Result<Weighting<Self>, Message> {
        weighting::<Self, _>(text, |question, weights| Question { weights: Some(weights), ..question })
    }
}
