//! What a review asks about a turn: the worth of any choice, even one that no AI would think of.

use super::appraisal::Appraisal;
use super::drill::{Drill, races};
use super::{Bot, Level, Move, Positioning, items};
use crate::autochess::odds::REROLL;
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;
use crate::insight::Analysis;

/// The adviser's ranked choices.
pub(crate) fn choices(set: &Set, sight: &Sight, level: Level) -> Analysis<Move> {
    Appraisal::new(set, sight, &Bot::new(level)).analysis(level, &items::outfits(set, &sight.own, level))
}

/// The worth of a purchase, a sale, some experience or a roll, whatever else was on offer. Empty for anything else.
pub(crate) fn weigh(set: &Set, sight: &Sight, actions: &[Action]) -> Analysis<Move> {
    let appraisal = Appraisal::new(set, sight, &Bot::new(Level::Master));
    let choice = match actions.first() {
        Some(Action::Sell(spot)) => appraisal.sacrifice(*spot),
        Some(buy @ Action::Buy(_)) => appraisal.trades().into_iter().find(|choice| choice.action == *buy),
        Some(Action::Level) => appraisal.study(actions.len() as u32),
        Some(Action::Roll) => sight.own.gold.checked_sub(REROLL).map(|left| appraisal.roll(left)),
        _ => None,
    };
    Analysis::new(choice.iter().map(|choice| appraisal.in_words(choice)).collect(), 1, 1)
}

/// The best team's strength, in percent of the lobby's mean. 100 before anyone has a team.
pub(crate) fn standing(set: &Set, sight: &Sight) -> f32 {
    let Appraisal { best, lobby, .. } = Appraisal::new(set, sight, &Bot::new(Level::Master));
    if lobby > 0.0 { 100.0 * best.worth / lobby } else { 100.0 }
}

/// Where `master` would stand, against the board as it is.
pub(crate) fn positioning(set: &Set, sight: &Sight) -> Option<Positioning> {
    let mut drill = Drill::new(set, sight, races(Level::Master, 100));
    while drill.advance() {}
    drill.verdict(&sight.own.board)
}
