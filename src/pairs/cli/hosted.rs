//! What an outside bot is told, and what it answers.

use serde_json::{Value, json};

use crate::falling::Seated;
use crate::game::terminal::contestants::Hosted;
use crate::pairs::Placement;
use crate::pairs::ai::{Bot, Question};
use crate::pairs::play::Game;

impl Hosted for Game {
    type Order = Placement;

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

    fn obey(agent: &mut Seated<Bot>, question: &Question, best: Placement, rest: Vec<Placement>) -> Result<(), String> {
        let is_double = question.queue[0].axis == question.queue[0].partner;
        if !question.field.placements().any(|legal| legal == best || (is_double && legal == best.swapped())) {
            return Err("the pair cannot get there".to_owned());
        }
        agent.bot.follow([best].into_iter().chain(rest).collect());
        Ok(())
    }
}
