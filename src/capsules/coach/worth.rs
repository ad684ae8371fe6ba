//! What a lock is worth: minus the seconds to clear when alone, and the chance to win in a match.

use crate::capsules::ai::playout::choose;
use crate::capsules::ai::{Landing, Landings, Level, Question, analyze};
use crate::capsules::networks::{self, CLEAR, ENTRY, Outlook, THROWN_ENTRY};
use crate::capsules::{Bottle, Capsule, Colour, Combo, Half, Lock, Setup, Speed};
use crate::dice::Dice;
use crate::game::{Scale, TICKS_PER_SECOND, Unit, Worth};

/// The seconds that a lost bottle counts.
const LOST: f64 = 300.0;
/// The capsules that a playout plays after the move.
const PLAYED: usize = 16;
/// The share of its nodes that `master` gets for a second opinion, in percent.
const SECOND_EFFORT: u16 = 25;
/// About the frames of a capsule that clears nothing. The other side is taken to keep this pace.
const USUAL_FRAMES: i32 = 40;

pub(super) fn scale(position: &Question) -> Scale {
    match position.rival {
        Some(_) => Scale { unit: Unit::WinChance, mistake: 10.0, noise: 1.5, playouts: 0 },
        None => Scale { unit: Unit::Seconds, mistake: 6.0, noise: 0.5, playouts: 48 },
    }
}

fn gravity(Setup { speed, placed, .. }: &Setup) -> u8 {
    speed.unwrap_or(Speed::Low).frames_per_row(*placed)
}

/// Each lock that the capsule in hand can reach, with the frames that it takes to steer there if the position has a speed.
pub(super) fn routes(position: &Question) -> Vec<(Lock, Option<usize>)> {
    position.moves().into_iter().map(|(each, _)| (each.cells, each.inputs.map(|inputs| inputs.len()))).collect()
}

/// A game some capsules on from the position.
#[derive(Clone)]
struct Line {
    setup: Setup,
    frames: i32,
    capsules: i32,
    sent: u8,
}

impl Line {
    fn of(position: &Question) -> Self {
        let queue = position.setup.queue.iter().copied().take(2).collect();
        Self { setup: Setup { queue, ..position.setup.clone() }, frames: 0, capsules: 0, sent: 0 }
    }

    fn is_over(&self) -> bool {
        self.setup.bottle.viruses() == 0 || self.setup.bottle.is_blocked()
    }

    fn after(&self, landing: Landing, steering: Option<usize>) -> Self {
        let mut setup = Setup { queue: self.setup.queue.iter().copied().skip(1).collect(), ..self.setup.clone() };
        let (frames, runs) = landing.play(&mut setup.bottle, steering);
        setup.placed = setup.placed.saturating_add(1);
        Self {
            setup,
            frames: self.frames + frames,
            capsules: self.capsules + 1,
            sent: self.sent + Combo::halves_for(runs),
        }
    }

    /// The lines that the preview leads to, or else this one alone.
    fn replies(self) -> Vec<Self> {
        let landings = Landings::in_bottle(&self.setup.bottle, gravity(&self.setup));
        match self.setup.queue.first().filter(|_| !self.is_over()) {
            Some(capsule) => landings.of(*capsule).map(|landing| self.after(landing, None)).collect(),
            None => vec![self],
        }
    }

    /// From the position to the last virus.
    fn seconds(&self) -> f64 {
        let to_come = Outlook::of(CLEAR.get(), &self.setup.bottle, gravity(&self.setup)).frames;
        let seconds = f64::from(self.frames + THROWN_ENTRY * self.capsules + to_come) / f64::from(TICKS_PER_SECOND);
        if self.setup.bottle.is_lost() { LOST } else { seconds.min(LOST) }
    }

    /// In percent, against the other bottle as it is now.
    fn chance(&self, position: &Question, level: Level) -> f64 {
        let mut end = Question { setup: self.setup.clone(), ..position.clone() };
        if let Some(rival) = &mut end.rival {
            rival.incoming = (rival.incoming + self.sent).min(Combo::MOST_GARBAGE as u8);
            rival.busy = rival.busy.saturating_sub((self.frames + (ENTRY - USUAL_FRAMES) * self.capsules) as i16);
        }
        let chance = if level == Level::Master { networks::masters_chance(&end) } else { networks::win_chance(&end) };
        100.0 * chance.unwrap_or(0.0)
    }
}

pub(super) fn worths(position: &Question, played: &Lock, level: Level) -> Vec<Worth<Lock>> {
    let (mut routes, Setup { bottle, queue, .. }) = (routes(position), &position.setup);
    // Held keys can be quicker than the taps that the routes are made of.
    let fits = !routes.is_empty() && queue.first().is_some_and(|capsule| bottle.locks(*capsule).contains(played));
    if fits && routes.iter().all(|(lock, _)| lock != played) {
        routes.push((played.clone(), None));
    }
    let value = |line: &Line| if position.rival.is_some() { line.chance(position, level) } else { -line.seconds() };
    let worth = |(play, steering): (Lock, Option<usize>)| {
        let line = Line::of(position).after(Landing::of(&play), steering);
        let loses = line.setup.bottle.is_lost();
        Worth { play, value: line.replies().iter().map(value).fold(-LOST, f64::max), loses }
    };
    routes.into_iter().map(worth).collect()
}

/// The chance of a match is too rough to rank the leading moves alone.
pub(super) fn second_opinion(position: &Question) -> Option<Vec<Lock>> {
    let question = Question { level: Level::Master, effort: SECOND_EFFORT, seen: None, ..position.clone() };
    position.rival.map(|_| analyze(question).moves.into_iter().map(|each| each.action.cells).collect())
}

/// The position and the lock with their colours named in the order that they appear.
fn standardised(position: &Question, lock: &Lock) -> (Question, Landing) {
    let Setup { bottle, queue, .. } = &position.setup;
    let in_bottle = bottle.filled().iter().filter_map(|(x, y)| bottle.colour(x, y));
    let seen: Vec<Colour> = queue.iter().take(2).flat_map(|capsule| capsule.0).chain(in_bottle).collect();
    let mut order = Colour::ALL;
    order.sort_by_key(|colour| seen.iter().position(|other| other == colour).unwrap_or(usize::MAX));
    let rename = |colour: Colour| Colour::ALL[order.iter().take_while(|other| **other != colour).count()];
    let (bottle, queue): (Bottle, _) =
        (bottle.reordered(order), queue.iter().map(|each| Capsule(each.0.map(rename))).collect());
    let halves = lock.halves().iter().map(|Half(x, y, colour)| Half(*x, *y, rename(*colour))).collect::<Vec<_>>();
    let landing = Landing::of(&Lock::try_from(halves).expect("its places are a capsule's"));
    (Question::new(position.level, Setup { bottle, queue, ..position.setup.clone() }), landing)
}

pub(super) fn play_on(position: &Question, lock: &Lock, level: Level, run: u32) -> f64 {
    let ((position, landing), dice) = (standardised(position, lock), &mut Dice::new(run.into()));
    let mut line = Line::of(&position).after(landing, None);
    for _ in 0..PLAYED {
        line.setup.queue.resize_with(2, || Capsule([(); 2].map(|()| Colour::ALL[dice.below(3)])));
        let Some(landing) = choose(level, &line.setup).filter(|_| !line.is_over()) else { break };
        line = line.after(landing, None);
    }
    -line.seconds()
}
