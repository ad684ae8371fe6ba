//! What a review asks about a turn: the worth of any choice, even one that no AI would think of.

use super::appraisal::Appraisal;
use super::drill::{Drill, races, win_share};
use super::network::forecast_with;
use super::options::total;
use super::{Bot, Level, Move, items, turn};
use crate::autochess::hex::HALF;
use crate::autochess::lineup::Lineup;
use crate::autochess::odds::REROLL;
use crate::autochess::play::{Action, Sight};
use crate::autochess::set::Set;
use crate::dice::Dice;
use crate::insight::Analysis;

/// The change of strength and of health that the network's slopes are taken over.
const STRENGTH_STEP: f32 = 0.1;
/// The network's slope in strength alone is flat in places, though strength always helps. This is the least that the two steps
/// are worth, in log odds.
const LEAST_SLOPE: f64 = 0.3;
const HEALTH_STEP: i32 = 10;
/// The share of a gain that whole matches bear out. The next round brings much of what was missed, and the others have moved
/// since they were scouted.
const LASTING: f64 = 0.4;
/// Two standard errors of the gap between two layouts' shares. Those that are nearer count as equal.
const FIGHTS_NOISE: f32 = 0.1;
/// The layouts that stand for standing anywhere.
const ARBITRARY: usize = 6;

/// The adviser's ranked choices.
pub(crate) fn choices(set: &Set, sight: &Sight, level: Level) -> Analysis<Move> {
    Appraisal::new(set, sight, &Bot::new(level)).analysis(level, &items::outfits(set, &sight.own, level), &[])
}

/// What each choice gains in gold by the end of the turn, `played` among them. One that leaves the others open keeps their gains.
fn gains(appraisal: &Appraisal, played: &[Action]) -> Vec<(Vec<Action>, f32)> {
    let (Appraisal { set, sight, .. }, level) = (appraisal, Level::Master);
    let (outfits, plan) = (items::outfits(set, &sight.own, level), turn::plan(set, sight, &Bot::new(level)));
    let listed = appraisal.analysis(level, &outfits, &[]).moves.into_iter();
    let mut scores: Vec<(Vec<Action>, f32)> = listed.map(|each| (each.action.actions, each.score as f32)).collect();
    let own = match played.first() {
        Some(Action::Sell(spot)) => appraisal.sacrifice(*spot),
        Some(buy @ Action::Buy(_)) => appraisal.trades().into_iter().find(|choice| choice.action == *buy),
        Some(Action::Level) => appraisal.study(played.len() as u32),
        _ => None,
    };
    if scores.iter().all(|(actions, _)| actions != played) {
        scores.extend(own.map(|choice| (played.to_vec(), total(&choice.values))));
    }
    let is_free = |actions: &[Action]| matches!(actions.last(), Some(Action::Move(..) | Action::Equip(..)));
    let free: f32 = scores.iter().filter(|(actions, _)| is_free(actions)).map(|(_, score)| score.max(0.0)).sum();
    let roll = sight.own.gold.checked_sub(REROLL).map_or(0.0, |left| total(&appraisal.roll(left).values));
    let is_purchase = |actions: &[Action]| matches!(actions, [Action::Buy(_)]);
    let in_shop =
        scores.iter().filter(|(actions, _)| is_purchase(actions)).fold(0.0, |most: f32, (_, score)| most.max(*score));
    let open = free + plan.gain + if plan.actions.last() == Some(&Action::Roll) { roll.max(0.0) } else { 0.0 };
    let gain = |(actions, score): (Vec<Action>, f32)| match actions[..] {
        [Action::Ready] => (actions, 0.0),
        [Action::Roll] => (actions, open + roll.min(0.0) - in_shop),
        _ => (actions, open + score.min(0.0)),
    };
    scores.into_iter().map(gain).collect()
}

/// Each choice with its gain, in points of the chance of the top half. The adviser prices strength in gold, and the network in chance.
pub(crate) fn choice_gains(set: &Set, sight: &Sight, played: &[Action]) -> Vec<(Vec<Action>, f64)> {
    let appraisal = Appraisal::new(set, sight, &Bot::new(Level::Normal));
    let strength = appraisal.best.worth.max(appraisal.lobby / 2.0).max(1.0);
    let [weaker, stronger] = [1.0 - STRENGTH_STEP, 1.0 + STRENGTH_STEP].map(|share| share * strength);
    let [low, high] = [weaker, stronger].map(|strength| forecast_with(set, sight, strength, 0));
    let chance = (low + high) / 2.0;
    let points = 100.0 * LASTING * (high - low).max(LEAST_SLOPE * chance * (1.0 - chance))
        / f64::from(appraisal.gain(weaker, stronger).iter().sum::<f32>().max(1.0));
    gains(&appraisal, played).into_iter().map(|(actions, gold)| (actions, points * f64::from(gold))).collect()
}

/// The board as it is, the one that `master` would stand in, and some at random, with the shares of the next fights that they win.
pub(crate) fn layouts(set: &Set, sight: &Sight, played: &Lineup) -> Vec<(Lineup, f32)> {
    let (mut drill, dice) = (Drill::new(set, sight, races(Level::Master, 100)), &mut Dice::new(sight.round as u64));
    while drill.advance() {}
    let mut all = vec![*played, drill.best()];
    for _ in 0..ARBITRARY {
        let mut places = Vec::from_iter(0..HALF);
        dice.shuffle(&mut places);
        let mut lineup = Lineup::default();
        sight.own.board.team().into_iter().zip(places).for_each(|(piece, place)| _ = lineup.put(place, Some(piece)));
        all.push(lineup);
    }
    all.dedup();
    let foes = sight.next_foes(set);
    let mut all: Vec<_> =
        all.into_iter().filter(|_| !foes.is_empty()).map(|lineup| (lineup, win_share(set, &lineup, &foes))).collect();
    let own = all.first().map_or(0.0, |(_, share)| *share);
    all.iter_mut().filter(|(_, share)| (*share - own).abs() < FIGHTS_NOISE).for_each(|(_, share)| *share = own);
    all
}

/// What it is worth to win the next fight rather than lose it, in points of the chance of the top half.
pub(crate) fn fight_stake(set: &Set, sight: &Sight) -> f64 {
    let appraisal = Appraisal::new(set, sight, &Bot::new(Level::Normal));
    let [low, high] = [-HEALTH_STEP, HEALTH_STEP].map(|health| forecast_with(set, sight, appraisal.best.worth, health));
    100.0 * LASTING * (high - low).max(0.0) * f64::from(appraisal.loss) / f64::from(2 * HEALTH_STEP)
}

/// The share of the next fights that a layout wins.
pub(crate) fn wins(set: &Set, sight: &Sight, lineup: &Lineup) -> f32 {
    win_share(set, lineup, &sight.next_foes(set))
}
