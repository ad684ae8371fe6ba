//! What an outside bot is told, and what it answers.

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::{Bot, Move, Seated};
use crate::autochess::play::{Action, Game, Player, Sight, View};
use crate::autochess::set::Set;
use crate::game::Agent;
use crate::game::bot::{Hosted, Ruling, Weighting, weighting};
use crate::insight::{Candidate, Emphasis, Overrides, Terms};
use crate::locale::{Message, ToMessage, msg};

/// Moving a unit is free, so a turn could otherwise go on for ever.
const MOST_ACTIONS: usize = 200;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Order {
    actions: Vec<String>,
}

impl Order {
    pub(in crate::autochess) fn of(set: &Set, play: &Move) -> Self {
        Self { actions: play.actions.iter().map(|action| action.write(set)).collect() }
    }
}

fn name(set: &Set, own: &Player, action: Action) -> Message {
    let unit = |spot| own.at(spot).map(|piece| piece.title(set)).to_message();
    match action {
        Action::Buy(slot) => {
            msg!("autochess-buying", unit = own.shop[usize::from(slot)].map(|kind| set.kind_title(kind)))
        }
        Action::Sell(spot) => msg!("autochess-selling", unit = unit(spot)),
        Action::Move(from, _) => msg!("bot-moving", unit = unit(from)),
        Action::Equip(item, spot) => msg!("autochess-item-on-unit", item = set.item_title(item), unit = unit(spot)),
        Action::Roll => msg!("autochess-rolling"),
        Action::Level => msg!("autochess-buying-experience"),
        Action::Lock => msg!("bot-locking"),
        Action::Ready => msg!("autochess-saving"),
    }
}

impl Hosted for Game {
    type Order = Order;
    type Choice = Move;

    fn position(&self, _: usize, (set, _, sight): &(Set, Bot, Sight)) -> Option<Value> {
        Some(json!(View::of(set, sight)))
    }

    fn rule_on(&self, seat: usize, (set, _, sight): &(Set, Bot, Sight), orders: Vec<Order>) -> Vec<Ruling<Self>> {
        let taken = self.log()[self.played()].iter().filter(|(actor, _)| *actor == seat).count();
        let rule = |order: Order| {
            let (mut own, mut actions) = (sight.own.clone(), Vec::new());
            for text in &order.actions {
                let action = Action::read(set, text).ok_or_else(|| msg!("bot-unknown-action", action = text))?;
                if actions.last() == Some(&Action::Roll) {
                    return Err(msg!("bot-after-roll"));
                } else if taken + actions.len() >= MOST_ACTIONS && action != Action::Ready {
                    return Err(msg!("bot-endless-turn", actions = MOST_ACTIONS));
                }
                own.act(set, action).map_err(|refusal| refusal.to_message())?;
                actions.push(action);
            }
            let label = name(set, &sight.own, *actions.first().ok_or_else(|| msg!("bot-no-action"))?);
            Ok(Some(Candidate::new(
                Move { actions },
                label,
                msg!("bot-leaves-gold", gold = own.gold),
                Terms::default(),
            )))
        };
        orders.into_iter().map(rule).collect()
    }

    fn obey(agent: &mut Seated, ranking: Vec<Move>) {
        ranking.first().into_iter().for_each(|best| agent.accept(&best.actions, &Emphasis::default(), true));
    }

    fn read_weights(text: &str) -> Result<Weighting<Self>, Message> {
        weighting::<Self, _>(text, |(set, bot, sight), weights| {
            (set, bot.overridden(Overrides { weights: Some(weights), effort: bot.effort }), sight)
        })
    }
}
