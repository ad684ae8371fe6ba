//! A turn as a whole: the purchases, sales and experience that are worth making, up to a roll or the end.

use serde::{Deserialize, Serialize};

use super::Bot;
use super::appraisal::Appraisal;
use super::bot::Draft;
use super::{Level, greedy, shown};
use crate::autochess::play::{Action, Player, Sight, interest};
use crate::autochess::set::Set;
use crate::locale::{Message, Separator, msg};

/// What to do with this shop.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TurnPlan {
    /// In order, with the moves that field and equip the best team. It ends with a roll if one is worth its gold, and never ends the turn.
    pub actions: Vec<Action>,
    /// "Buy both Quills for two stars, then save".
    pub words: Message,
    /// What its purchases, sales and experience gain in gold, against saving.
    pub gain: f32,
    /// The kinds on offer that look worth buying, but that it would sell again.
    pub passed_over: Vec<u8>,
}

/// One choice of a plan.
struct Step {
    action: Action,
    /// What it buys or sells.
    kind: Option<u8>,
    gain: f32,
}

fn kind_of(own: &Player, action: Action) -> Option<u8> {
    match action {
        Action::Buy(slot) => own.shop[usize::from(slot)],
        Action::Sell(spot) => own.at(spot).map(|piece| piece.kind),
        _ => None,
    }
}

/// Takes the best choice again and again, but for purchases of some kinds.
fn sketch<'a>(set: &'a Set, sight: &Sight, bot: &Bot, passed_over: &[u8]) -> (Draft<'a>, Vec<Step>) {
    let (mut draft, mut steps) = (Draft { set, sight: sight.clone(), actions: Vec::new() }, Vec::<Step>::new());
    while steps.last().is_none_or(|last| last.action != Action::Roll) {
        draft.field(bot.level);
        let choices: Vec<(Vec<Action>, f64)> = match bot.level {
            Level::Greedy => greedy::choices(set, &draft.sight.own)
                .into_iter()
                .map(|each| (each.action.actions, each.score))
                .collect(),
            _ => {
                let choices = Appraisal::new(set, &draft.sight, bot).choices_but(passed_over).into_iter();
                choices
                    .map(|each| (vec![each.action; each.times as usize], each.values.map(shown).iter().sum()))
                    .collect()
            }
        };
        // Of equals the first, which is the one that heads the adviser's list.
        let best = choices.into_iter().filter(|(_, gain)| *gain > 0.0).min_by(|a, b| b.1.total_cmp(&a.1));
        let Some((actions, gain)) = best.filter(|(actions, _)| !actions.is_empty()) else { break };
        steps.push(Step { action: actions[0], kind: kind_of(&draft.sight.own, actions[0]), gain: gain as f32 });
        if !draft.play(actions) {
            break;
        }
    }
    // What a roll brings may be a better wearer.
    if steps.last().is_none_or(|last| last.action != Action::Roll) {
        draft.wear(bot.level);
    }
    (draft, steps)
}

/// The kinds of the steps that buy, or else of those that sell.
fn traded(steps: &[Step], is_purchase: bool) -> Vec<u8> {
    steps
        .iter()
        .filter(|step| matches!(step.action, Action::Buy(_)) == is_purchase)
        .filter_map(|step| step.kind)
        .collect()
}

fn describe(set: &Set, [before, after]: [&Player; 2], steps: &[Step], is_equipped: bool) -> Message {
    let stars = |own: &Player, kind: u8| {
        own.pieces().filter(|(_, piece)| piece.kind == kind).map(|(_, piece)| piece.stars).max()
    };
    let units = |kinds: Vec<u8>| {
        let firsts = kinds.iter().enumerate().filter(|(place, kind)| !kinds[..*place].contains(kind));
        let unit = |kind: u8| {
            let copies = kinds.iter().filter(|other| **other == kind).count();
            let units = msg!("autochess-plan-copies", copies, unit = set.kind_title(kind));
            let made = stars(after, kind).filter(|made| *made > stars(before, kind).unwrap_or(1));
            made.map_or(units.clone(), |stars| msg!("autochess-plan-for-stars", units, stars))
        };
        (!kinds.is_empty()).then(|| Message::list(Separator::And, firsts.map(|(_, kind)| unit(*kind))))
    };
    let is_fielded = |own: &Player, kind: u8| own.board.iter().any(|(_, piece)| piece.kind == kind);
    let bought = traded(steps, true);
    let fielded = after
        .board
        .iter()
        .map(|(_, piece)| piece.kind)
        .filter(|kind| !is_fielded(before, *kind) && !bought.contains(kind));
    let fielded = Message::list(Separator::And, fielded.map(|kind| set.kind_title(kind)));
    let has = |action: Action| steps.iter().any(|step| step.action == action);
    let parts = [
        units(traded(steps, false)).map(|units| msg!("autochess-plan-sell", units)),
        units(bought).map(|units| msg!("autochess-plan-buy", units)),
        has(Action::Level)
            .then(|| msg!("autochess-plan-level", levels = after.level - before.level, level = after.level)),
        (!fielded.is_empty()).then(|| msg!("autochess-plan-field", units = fielded)),
        is_equipped.then(|| msg!("autochess-plan-equip")),
    ];
    let end = match has(Action::Roll) {
        true => msg!("autochess-plan-roll"),
        false => msg!("autochess-plan-save", gold = after.gold, interest = interest(after.gold)),
    };
    match Message::list(Separator::Comma, parts) {
        steps if steps.is_empty() => msg!("autochess-plan-only", end),
        steps => msg!("autochess-plan-steps", steps, end),
    }
}

/// It never buys a kind that it also sells: it passes such a kind over, and plans again.
pub(super) fn plan(set: &Set, sight: &Sight, bot: &Bot) -> TurnPlan {
    let mut passed_over = Vec::new();
    loop {
        let (Draft { actions, sight: after, .. }, steps) = sketch(set, sight, bot, &passed_over);
        let sold = traded(&steps, false);
        match traded(&steps, true).into_iter().find(|kind| sold.contains(kind) && !passed_over.contains(kind)) {
            Some(kind) => passed_over.push(kind),
            None => {
                let gain = steps.iter().filter(|step| step.action != Action::Roll).map(|step| step.gain).sum();
                let is_equipped = actions.iter().any(|action| matches!(action, Action::Equip(..)));
                let words = describe(set, [&sight.own, &after.own], &steps, is_equipped);
                return TurnPlan { actions, words, gain, passed_over };
            }
        }
    }
}
