//! The levels that look ahead: by minimax as far as they can see, and by rollouts beyond.

use rand::SeedableRng;
use rand_pcg::Pcg32;

use super::counts::{Counts, Kind, Outcome, Solver};
use super::{Level, Move, Question, describe_fatal, most_central_slot, rollout};
use crate::insight::{Analysis, Candidate, TermInfo, Terms};
use crate::locale::{Key, ToMessage, msg};
use crate::tower::model::Support;
use crate::tower::{Place, Tower};

const MARGIN: TermInfo = TermInfo { name: "margin", words: Key("tower-term-margin") };
const TILT: TermInfo = TermInfo { name: "tilt", words: Key("tower-term-tilt") };
const RISK: TermInfo = TermInfo { name: "risk", words: Key("tower-term-risk") };

pub(super) const MATCH_TERMS: [TermInfo; 6] = [
    TermInfo { name: "outcome", words: Key("tower-term-outcome") },
    TermInfo { name: "odds", words: Key("tower-term-odds") },
    MARGIN,
    TILT,
    RISK,
    TermInfo { name: "habit", words: Key("tower-term-habit") },
];

pub(super) const SOLO_TERMS: [TermInfo; 4] =
    [TermInfo { name: "room", words: Key("tower-term-room") }, MARGIN, TILT, RISK];

/// Moves of the expected line after the first.
const LINE: usize = 3;

/// How far a level sees a forced result, in moves, and how many games it plays out for each kind of pull.
pub(crate) fn effort(level: Level) -> (u32, u32) {
    match level {
        Level::Greedy | Level::Easy => (2, 8),
        Level::Normal => (10, 60),
        Level::Hard => (20, 400),
        Level::Master => (u32::MAX, 1000),
    }
}

/// What follows any pull of one kind. Pulls of a kind differ only in how steady they leave the tower.
#[derive(Clone, Copy)]
struct Prospect {
    /// For the opponent, if this level can see it.
    reply: Option<Outcome>,
    odds: Option<f64>,
    longest: u32,
}

pub(super) fn analyze(question: &Question) -> Analysis<Move> {
    let Question { tower, players, .. } = question;
    let (sight, games) = question.character.map_or(effort(question.level), |character| (character.sight, 0));
    let (mut solver, mut rng, mut nodes) = (Solver::default(), Pcg32::seed_from_u64(question.seed), 0);
    let prospects = Kind::ALL.map(|kind| {
        let after = Counts::of(tower).after(kind)?;
        let reply = (*players == 2).then(|| solver.solve(after).0).filter(|reply| reply.moves < sight);
        let played = (*players > 1 && games > 0).then(|| rollout::odds(after, *players, games, &mut rng));
        nodes += played.map_or(after.longest().into(), |(_, moves)| moves);
        Some(Prospect { reply, odds: played.map(|(odds, _)| odds), longest: after.longest() })
    });
    let depth = prospects.iter().flatten().map(|prospect| prospect.longest + 1).max().unwrap_or(1);
    let judge = |pull| judge(question, pull, Kind::of(tower, pull).and_then(|kind| prospects[kind as usize]));
    let mut analysis = Analysis::new(
        tower.pulls().map(judge).collect(),
        nodes + solver.positions() + tower.pulls().count() as u64,
        depth,
    );
    // Only a forced line is worth showing, and only under the leading moves.
    for candidate in analysis.moves.iter_mut().take(5) {
        let Move { pull, place, .. } = candidate.action;
        if Kind::of(tower, pull).and_then(|kind| prospects[kind as usize]?.reply).is_some() {
            candidate.line = forced_line(tower.play(pull, place).ok().flatten(), &mut solver);
        }
    }
    analysis
}

/// The best slot for the block, with the margin and the tipping angle after it.
fn steadiest(tower: &Tower, pull: Place) -> (usize, f64, f64) {
    let central = most_central_slot(tower, pull);
    let after = |place: Place| {
        let after = tower.play(pull, place.slot).ok().flatten()?;
        Some((place.slot, after.margin(), after.tipping_angle()))
    };
    let key = |(slot, margin, angle): &(usize, f64, f64)| (margin + 0.2 * angle, *slot == central);
    let best =
        tower.free_places().filter_map(after).reduce(|best, next| if key(&next) > key(&best) { next } else { best });
    best.unwrap_or((central, Support::NO_CONTACT, 0.0))
}

fn judge(
    Question { tower, players, dangers, character, .. }: &Question,
    pull: Place,
    prospect: Option<Prospect>,
) -> Candidate<Move> {
    let risk = dangers.iter().find(|(place, _)| *place == pull).map_or(0.0, |(_, danger)| -100.0 * danger);
    let (place, margin, angle) = steadiest(tower, pull);
    let Prospect { reply, odds, longest } = prospect.unwrap_or(Prospect { reply: None, odds: None, longest: 0 });
    let is_won = reply.is_some_and(|reply| !reply.mover_wins);
    let percent = 100.0 * odds.unwrap_or(0.0);
    let habit = character.map_or(0.0, |character| character.habit.liking(pull, tower.layers().len()));
    let terms = match players {
        ..=1 => Terms::new(&SOLO_TERMS, [10.0 * f64::from(longest), margin, 0.2 * angle, risk]),
        _ if is_won => Terms::new(&MATCH_TERMS, [100.0, 0.0, margin, 0.2 * angle, risk, habit]),
        // A loss that is in sight ranks under any move that still has hope.
        _ if reply.is_some() || prospect.is_none() => {
            Terms::new(&MATCH_TERMS, [-100.0, percent, margin, 0.2 * angle, risk, habit])
        }
        _ => Terms::new(&MATCH_TERMS, [0.0, percent, margin, 0.2 * angle, risk, habit]),
    };
    let effect = match (prospect, reply) {
        (None, _) => describe_fatal(tower, pull),
        _ if *players <= 1 => msg!("tower-leaves-room-more", moves = longest),
        (_, Some(reply)) if is_won => msg!("tower-wins-force-moves", moves = u64::from(reply.moves) + 1),
        _ if character.is_some() => msg!("tower-leaves-margin-cm", margin),
        (_, Some(_)) => msg!("tower-loses-perfect-play", percent),
        (_, None) => msg!("tower-survives-played-out", percent),
    };
    Candidate {
        loses: prospect.is_none(),
        ..Candidate::new(
            Move { pull, place, odds },
            pull.to_message(),
            effect,
            terms.where_they_apply(&[(RISK.name, !dangers.is_empty()), ("habit", character.is_some())]),
        )
    }
}

fn forced_line(mut position: Option<Tower>, solver: &mut Solver) -> Vec<Move> {
    let step = || {
        let tower = position.take()?;
        let kind = solver.solve(Counts::of(&tower)).1?;
        let pull = tower.pulls().filter(|pull| Kind::of(&tower, *pull) == Some(kind)).last()?;
        let place = most_central_slot(&tower, pull);
        position = tower.play(pull, place).ok()?;
        Some(Move { pull, place, odds: None })
    };
    std::iter::from_fn(step).take(LINE).collect()
}
