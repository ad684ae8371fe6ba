//! The chance of winning a round, if `normal` plays on for both sides.

use super::foresight::foresee;
use super::{CHAIN, KNOWN_PAIRS, LINK, LINKS, Probe};
use crate::learn::{BuiltIn, Inputs, Shape, ratio};
use crate::pairs::ai::Question;
use crate::pairs::ai::evaluation::Evaluator;
use crate::pairs::ai::moves::distinct_placements;
use crate::pairs::play::{BASE_POINTS, MOST_AT_ONCE};
use crate::pairs::{Cell, Chain, Field, Pair, Placement, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH, resolve_all};

/// It reads what the other network makes of each field, before the nuisance in flight falls and after.
pub(super) static CHANCE: BuiltIn = BuiltIn::new(
    "pairs-chance",
    Shape { features: 0, pools: 0, numbers: 2 * NUMBERS + 1 },
    include_bytes!("../../../../assets/networks/pairs-chance.net"),
);

const NUMBERS: usize = 19;

/// One side of a match.
pub(super) struct Side {
    pub question: Question,
    numbers: [i16; NUMBERS],
}

/// The largest chain that the next pair fires, and the largest that the next two do.
pub(super) fn known_chains(field: Field, queue: &[Pair]) -> [Chain; KNOWN_PAIRS] {
    let (mut fields, mut best) = (vec![field], Chain::default());
    [0, 1].map(|number| {
        let Some(&pair) = queue.get(number) else { return best };
        let placed = |&field: &Field| {
            Placement::among(distinct_placements(&field, pair)).map(move |placement| {
                let mut field = field;
                field.place(pair, placement);
                field
            })
        };
        fields = fields.iter().filter(|field| !field.is_dead()).flat_map(placed).collect();
        best = resolve_all(&mut fields)
            .into_iter()
            .fold(best, |best, chain| std::cmp::max_by_key(best, chain, |each| each.score));
        best
    })
}

impl Side {
    /// What it can fire is that of the question, and what it has built is that of `field`.
    fn of(question: Question, field: Field) -> Self {
        let incoming = question.threat.nuisance.min(10_000);
        let mut buried = field;
        buried.bury((incoming.min(MOST_AT_ONCE) as usize + WIDTH / 2) / WIDTH);
        let probes = Probe::all(&Evaluator::new(&question), &[field, buried]);
        let (probe, [value, links]) =
            (probes[0], probes[0].answers(CHAIN.get()).map(|answer| answer.times(LINKS * LINK)));
        let [at_once, soon] =
            known_chains(question.field, &question.queue).map(|chain| question.nuisance_for(chain.score));
        let ready = question.nuisance_for(probe.chain.score);
        let height = field.heights()[SPAWN_COLUMN] as i32;
        let room = (VISIBLE_HEIGHT as i32 - height) * WIDTH as i32;
        let root = |nuisance: u32| ratio((64 * nuisance.min(10_000)).isqrt() as i32, 96);
        let peril = |cancelled: u32| ratio((incoming.saturating_sub(cancelled) as i32).min(2 * room), room);
        let numbers = [
            ratio(value - 6 * LINK, 3 * LINK),
            ratio(links - 11 * LINK, 2 * LINK),
            ratio(if buried.is_dead() { 0 } else { probes[1].value(CHAIN.get()) } - value, 3 * LINK),
            ratio(probe.chain.links as i32, 4),
            ratio(probe.evaluation.ready.trigger().map_or(3, |(.., missing)| missing as i32), 3),
            root(ready),
            root(at_once),
            root(soon),
            ratio(field.grid().occupied().len() as i32, 32),
            ratio(field.grid().holding(Cell::Nuisance).len() as i32, 16),
            ratio(height, 6),
            ratio((height - 8).max(0), 3),
            ratio(question.all_clear.into(), 1),
            root(incoming),
            peril(0),
            peril(soon),
            peril(ready.max(soon)),
            ratio(question.rival.map_or(0, |rival| rival.busy.clamp(0, 1600)), 400),
            ratio(question.rival.map_or(0, |rival| rival.busy.clamp(0, 40)), 40),
        ];
        Self { question, numbers }
    }

    /// This side and the other. `None` in a game for one.
    pub fn both(question: &Question) -> Option<[Self; 2]> {
        // The other side shows two pairs, so each is judged on two.
        let own = Question {
            queue: question.queue.iter().copied().take(KNOWN_PAIRS).collect(),
            weights: None,
            form: None,
            ..question.clone()
        };
        let other = own.as_the_rival()?;
        Some([own, other].map(|question| Self::of(question.clone(), question.field)))
    }

    pub fn against(&self, other: &Self) -> Inputs {
        let margin = ratio(BASE_POINTS as i32 - self.question.points_per_nuisance.min(BASE_POINTS) as i32, 35);
        Inputs::of_numbers(self.numbers.into_iter().chain(other.numbers).chain([margin]))
    }
}

fn chance(own: &Side, other: &Side) -> f64 {
    let [odds, reverse] = [own.against(other), other.against(own)].map(|inputs| CHANCE.get().answer(&inputs)[0]);
    let [has_lost, has_won] = [own, other].map(|side| side.question.field.is_dead());
    if has_lost == has_won { odds.against(reverse).chance() } else { f64::from(has_won) }
}

pub(in crate::pairs) fn win_chance(question: &Question) -> Option<f64> {
    Side::both(question).map(|[own, other]| chance(&own, &other))
}

/// The same once each side has built on with its two known pairs. So it also knows how well they fit.
pub(in crate::pairs) fn foreseen_chance(question: &Question) -> Option<f64> {
    let foreseen = |Side { question, .. }: Side| {
        let value = |probe: &Probe| probe.value(CHAIN.get());
        let fields = foresee(question.field, &question.queue, &Evaluator::new(&question), 4, &value).fields;
        let field = fields.first().map_or(question.field, |(_, probe)| probe.field);
        Side::of(question, field)
    };
    Side::both(question).map(|sides| sides.map(foreseen)).map(|[own, other]| chance(&own, &other))
}
