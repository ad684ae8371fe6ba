//! What the networks add to `master`'s hand-written terms, so that the sum is their own answer.

use super::evaluation::{COMBO, Evaluation, NETWORK, RACE, TIME};
use super::{Level, Question};
use crate::capsules::Bottle;
use crate::capsules::networks::{self, CLEAR, ENTRY, Outlook, Race, THROWN_ENTRY, Timing};

/// About the frames of a capsule that clears nothing. Down a line, the other side is taken to keep this pace.
const USUAL_FRAMES: i32 = 30;

/// The network has learnt to play with no preview. With one and a search, a bottle takes this share of its time, in percent.
const PACE: i32 = 85;

/// One capsule of a line.
#[derive(Clone, Copy)]
pub(super) struct Step {
    pub frames: i32,
    pub sent: u8,
    pub is_first: bool,
}

pub(super) struct Learned {
    frames_per_row: u8,
    entry: i32,
    /// The other side, and how the race stands as the capsule in hand appears.
    race: Option<(Race<'static>, Timing)>,
}

impl Learned {
    /// `None` for the levels below `master`, and for one that is given weights to try.
    pub fn new(question: &Question, frames_per_row: u8) -> Option<Self> {
        (question.level == Level::Master && question.weights.is_none()).then(|| Self {
            frames_per_row,
            entry: if question.is_match { ENTRY } else { THROWN_ENTRY },
            race: question.rival.map(|rival| {
                let timing = Timing { lag: -i32::from(rival.busy), garbage: [question.incoming, rival.incoming] };
                (Race::new(networks::RACE.get(), &rival.bottle, frames_per_row), timing)
            }),
        })
    }

    pub fn watches(&self) -> bool {
        self.race.is_some()
    }

    /// `spent` has the hand-written terms of the step that led to the bottle, and `value` those of the bottle.
    pub fn amend(&self, bottle: &Bottle, step: Option<Step>, spent: &mut Evaluation, value: &mut Evaluation) {
        if bottle.is_lost() {
            return;
        }
        let frames = step.map_or(0, |step| step.frames + self.entry);
        let Some((race, now)) = self.race else {
            spent.0[NETWORK] = -frames - spent.0[TIME];
            value.0[NETWORK] =
                -Outlook::of(CLEAR.get(), bottle, self.frames_per_row).frames * PACE / 100 - value.total();
            return;
        };
        // By a later capsule, the other side has had the garbage that is on its way now.
        let waiting = if step.is_none_or(|step| step.is_first) { now.garbage[1] } else { 0 };
        let timing = |frames: i32, sent: u8| Timing {
            lag: now.lag + frames,
            garbage: [now.garbage[0], waiting.saturating_add(sent)],
        };
        let standing = race.of(bottle);
        spent.0[NETWORK] = networks::haste(frames) - spent.0[TIME];
        value.0[NETWORK] = standing.haste() - value.total();
        value.0[RACE] = standing.lead(timing(USUAL_FRAMES, 0));
        if let Some(Step { frames, sent, .. }) = step {
            spent.0[if sent > 0 { COMBO } else { RACE }] += standing.lead(timing(frames, sent)) - value.0[RACE];
        }
    }
}
