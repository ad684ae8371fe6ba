//! What each first move can do in a match, besides building: expectimax over its own futures, and minimax against the other field.

use super::beam::{Find, Node, Path};
use super::exchange::{BURIED, Shot, Side, Turn};
use super::moves::a_chain;
use super::survey::{Root, Survey};
use super::{Intent, Move, Question};
use crate::locale::{Message, msg};
use crate::pairs::{Chain, Field, Pair, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};

/// So little nuisance, such as digging sends, is no reason to put off an attack.
const STRAY: u32 = 3;
/// Less nuisance than this is no attack.
const LEAST_ATTACK: i32 = 8;
/// What each pair of waiting takes from a plan, as the other field changes meanwhile.
const WAIT: i32 = 150;
/// Guesses have no droughts. A real one ruins a counter that is fired with more cells than this, or fewer pairs to spare.
const ROOMY_CELLS: i32 = 62;
const AMPLE_PAIRS: i32 = 5;
/// Above this height, a small attack may fill the spawn column.
const SAFE_HEIGHT: usize = 9;

/// A chain to fire in place of building on.
#[derive(Clone)]
pub(super) struct Firing {
    /// Against a quiet game, at about 1,000 a link.
    pub gain: i32,
    pub intent: Intent,
    pub chain: Chain,
    pub path: Path,
    pub pairs: Vec<Pair>,
}

pub(super) struct Tactics<'a> {
    question: &'a Question,
    survey: &'a Survey,
    turn: Turn,
    /// What the other side can fire, if this AI looks.
    replies: Option<Vec<Shot>>,
    /// The value of the position with no nuisance coming.
    calm: i32,
}

fn side_of(survey: &Survey, Question { field, all_clear, .. }: &Question) -> Side {
    Side::of(field, survey.judge.evaluator.evaluate(&[*field])[0].ready.links, *all_clear)
}

/// A chain that the known pairs fire.
struct Strike {
    shot: Shot,
    chain: Chain,
    node: Node,
}

/// Four cells take as long to clear as two or three pairs take to place.
fn time_in_pairs(path: &Path, spent: u32) -> i32 {
    path.len() as i32 + spent as i32 * 3 / 5
}

fn known_strikes(survey: &Survey, question: &Question) -> Vec<Strike> {
    let at_once = survey.roots.iter().enumerate().filter(|(_, root)| root.chain.links > 0 && !root.field.is_dead());
    let at_once = at_once.map(|(index, root)| {
        // Without the nuisance that falls on it, which the exchange counts for itself.
        let (mut field, Move { pair, placement, .. }) = (question.field, root.action);
        Move::play(&mut field, pair, placement);
        (root.chain, Node { field, ..root.node(index) })
    });
    let all: Vec<(Chain, Node)> = at_once.chain(survey.strikes.iter().cloned()).collect();
    let left = survey.judge.evaluator.evaluate(&all.iter().map(|(_, node)| node.field).collect::<Vec<_>>());
    let strikes = all.into_iter().zip(left).map(|((chain, node), left)| {
        let leaves = Side::of(&node.field, left.ready.links, node.field.is_empty());
        // A clear on the way has used the bonus up, but has sent it too.
        let nuisance = question.nuisance_for(chain.score) as i32;
        let (pairs, placed) = (time_in_pairs(&node.path, node.spent - chain.cleared), node.path.len() as i32);
        Strike { shot: Shot { pairs, placed, links: chain.links as i32, nuisance, leaves }, chain, node }
    });
    strikes.collect()
}

fn guessed_shot(find: &Find, side: Side, question: &Question) -> Shot {
    let Find { chain, path, spent, .. } = find;
    let (nuisance, leaves) = (question.nuisance_for(chain.score) as i32, side.spent(path.len(), *chain));
    Shot { pairs: time_in_pairs(path, *spent), placed: path.len() as i32, links: chain.links as i32, nuisance, leaves }
}

/// The known chains, one of each size and speed, and the best of each later pair in a middling future.
fn all_shots(survey: &Survey, question: &Question, side: Side) -> Vec<Shot> {
    let mut shots: Vec<Shot> = known_strikes(survey, question).into_iter().map(|strike| strike.shot).collect();
    shots.sort_by_key(|shot| (shot.pairs, shot.links, shot.nuisance / 3, -shot.leaves.standing()));
    shots.dedup_by_key(|shot| (shot.pairs, shot.links, shot.nuisance / 3));
    for pair in (0..survey.depth()).filter(|pair| survey.is_guess(*pair)) {
        let best = survey
            .beams()
            .filter_map(|beam| beam.finds.iter().map(|finds| &finds.by_pair[pair]).max_by_key(|find| find.chain.score));
        let mut best: Vec<&Find> = best.collect();
        best.sort_by_key(|find| find.chain.score);
        shots.extend(
            best.get(best.len() / 2).filter(|find| find.chain.links > 0).map(|find| guessed_shot(find, side, question)),
        );
    }
    shots
}

impl<'a> Tactics<'a> {
    pub fn new(question: &'a Question, survey: &'a Survey, rival: Option<&(Question, Survey)>) -> Self {
        let other = rival.map_or(Side::of(&Field::default(), 0, false), |(asked, survey)| side_of(survey, asked));
        let own = side_of(survey, question);
        // An attack that is already on its way may yet be answered, so one more must leave enough for that too.
        let sent = rival
            .and(question.rival)
            .map(|rival| rival.incoming.min(100_000))
            .filter(|sent| *sent > STRAY)
            .unwrap_or(0);
        let turn = Turn {
            own,
            other,
            nuisance: question.threat.nuisance.min(100_000) as i32 - sent as i32,
            ticks: question.threat.spare_pairs.min(1000) as i32 * own.ticks_per_pair(),
            price: question.points_per_nuisance.clamp(1, 1000) as i32,
            chains_fired: 0,
            is_opening: question.threat.nuisance <= STRAY,
        };
        let replies = rival.map(|(asked, survey)| all_shots(survey, asked, other));
        let calm = Turn { nuisance: turn.nuisance.min(0), chains_fired: 1, is_opening: false, ..turn }
            .waited(replies.as_deref().unwrap_or_default());
        Self { question, survey, turn, replies, calm }
    }

    /// What it costs to build on and let the nuisance fall.
    pub(crate) fn taking(&self) -> i32 {
        if self.turn.nuisance > 0 { self.turn.taken() - self.calm } else { 0 }
    }

    /// What a first move risks by a tall spawn column, now that nuisance may fall on it.
    pub(crate) fn peril(&self, root: &Root) -> i32 {
        let (height, falling) = (root.field.heights()[SPAWN_COLUMN], self.question.falling_after(root.chain.score));
        // The whole rows are on the field already, and the rest fall on random columns.
        let strays = if height + 1 == VISIBLE_HEIGHT { (falling % WIDTH) as i32 } else { 0 };
        -20_000 * strays / WIDTH as i32 - 150 * height.saturating_sub(SAFE_HEIGHT).pow(2) as i32
    }

    fn gain(&self, shot: &Shot) -> i32 {
        match &self.replies {
            Some(replies) => {
                Turn { is_opening: self.turn.is_opening && self.turn.nuisance >= 0, ..self.turn }.fired(shot, replies)
                    - self.calm
            }
            // Blind to the other field, it values only what it cancels.
            None => {
                self.turn.fired(&Shot { nuisance: shot.nuisance.min(self.turn.nuisance), ..*shot }, &[]) - self.calm
            }
        }
    }

    /// For each first move, the best chain that it leads to in time.
    pub fn plans(&self) -> Vec<Option<Firing>> {
        let mut plans: Vec<Option<Firing>> =
            (0..self.survey.roots.len()).map(|root| self.counter_by_guesses(root)).collect();
        let is_timely = |shot: &Shot| {
            (self.turn.is_opening && (shot.nuisance >= LEAST_ATTACK || shot.leaves.cells == 0))
                || (self.turn.nuisance > 0 && shot.pairs <= self.turn.pairs())
        };
        for Strike { shot, chain, node } in
            known_strikes(self.survey, self.question).into_iter().filter(|strike| is_timely(&strike.shot))
        {
            let gain = self.gain(&shot) - WAIT * (shot.pairs - 1);
            for root in node.roots() {
                if plans[root].as_ref().is_none_or(|plan| gain > plan.gain) {
                    let (intent, pairs) = (self.intent(gain, &shot), self.question.queue.clone());
                    plans[root] = Some(Firing { gain, intent, chain, path: node.path.clone(), pairs });
                }
            }
        }
        plans
    }

    /// The mean over the futures of the best that each allows.
    fn counter_by_guesses(&self, root: usize) -> Option<Firing> {
        let in_time = (0..self.survey.depth().min(self.turn.pairs() as usize)).filter(|_| self.turn.nuisance > 0);
        let (mut sum, mut best): (i32, Option<Firing>) = (0, None);
        for beam in self.survey.beams() {
            let finds = in_time.clone().map(|pair| &beam.finds[root].by_pair[pair]).filter(|find| find.chain.links > 0);
            let gains = finds.filter_map(|find| Some((self.likely_gain(find)?, find)));
            let found = gains.max_by_key(|(gain, _)| *gain).filter(|(gain, _)| *gain > self.taking());
            sum += found.map_or(self.taking(), |(gain, _)| gain);
            if let Some((gain, find)) = found.filter(|(gain, _)| best.as_ref().is_none_or(|best| *gain > best.gain)) {
                let (path, pairs) = (find.path.clone(), beam.pairs.clone());
                best = Some(Firing { gain, intent: Intent::Counter, chain: find.chain, path, pairs });
            }
        }
        best.map(|best| Firing { gain: sum / self.survey.beams().len() as i32, ..best })
    }

    /// The gain of a counter that comes in time, less the risk that real pairs are not as kind as its guesses.
    fn likely_gain(&self, find: &Find) -> Option<i32> {
        let shot = guessed_shot(find, self.turn.own, self.question);
        let (spare, pairs) = (self.turn.pairs() - shot.pairs, find.path.len());
        let cells = self.turn.own.cells + 2 * pairs as i32 - find.spent as i32;
        let risk = 10 + 3 * (cells - ROOMY_CELLS).max(0) + 5 * (AMPLE_PAIRS - spare).max(0);
        let (gain, percent) = (self.gain(&shot), if self.survey.is_guess(pairs - 1) { risk.min(95) } else { 0 });
        (spare >= 0).then(|| gain - (gain - self.taking()) * percent / 100)
    }

    fn intent(&self, gain: i32, shot: &Shot) -> Intent {
        match shot.links {
            _ if !self.turn.is_opening || (self.turn.nuisance > 0 && shot.nuisance < LEAST_ATTACK) => Intent::Counter,
            _ if gain + self.calm > -BURIED * 3 / 4 => Intent::Finish,
            ..=4 => Intent::Harass,
            _ => Intent::Fire,
        }
    }

    /// What is on its way, or else what the other side could send soon.
    pub(crate) fn describe_threat(&self) -> Option<Message> {
        const SOON: i32 = 4;
        if self.turn.nuisance > 0 {
            return Some(msg!("pairs-nuisance-will-fall", nuisance = self.turn.nuisance, pairs = self.turn.pairs()));
        }
        let soon = self.replies.as_ref()?.iter().filter(|shot| shot.placed <= SOON && shot.links > 1);
        Some(match soon.max_by_key(|shot| (shot.nuisance, -shot.placed)) {
            Some(Shot { placed, links, nuisance, .. }) => {
                msg!("pairs-opponent-could-fire", nuisance, links = a_chain(*links as u32), pairs = *placed)
            }
            None => msg!("pairs-opponent-no-chain", soon = SOON),
        })
    }
}
