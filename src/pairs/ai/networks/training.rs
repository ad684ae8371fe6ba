//! The games that teach the networks of pairs. Those that a network plays itself have no buttons or ticks.

use super::chance::{CHANCE, Side};
use super::foresight::{Foresight, foresee};
use super::outlook::{self, OUTLOOK};
use super::{CHAIN, LINK, LINKS, Probe, worth};
use crate::dice::Dice;
use crate::game::training::{episodes, record_of};
use crate::learn::Network;
use crate::learn::training::{Episode, Example, Head, Recipe, Teacher};
use crate::locale::Key;
use crate::pairs::ai::evaluation::Evaluator;
use crate::pairs::ai::judge::MAIN_CHAIN;
use crate::pairs::ai::playout::{choose, place, top_up};
use crate::pairs::ai::{Goal, Level, Question};
use crate::pairs::play::{Game, Options};
use crate::pairs::{Cell, Colour, Field, Pair, WIDTH};

pub(in crate::pairs) static RECIPES: [Recipe; 3] = [
    Recipe {
        network: &CHAIN,
        heads: &[
            Head::Amount(Key("cli-head-links-less-time"), LINKS as f64),
            Head::Amount(Key("cli-head-links-to-come"), LINKS as f64),
        ],
        teacher: Teacher::Itself { play: build_alone, games: 500 },
        trust: 0.5,
        rate: 0.001,
        decay: 0.0,
    },
    Recipe {
        network: &CHANCE,
        heads: &[Head::Chance(Key("cli-head-round-won"))],
        teacher: Teacher::Kept {
            play: |seed| record_of::<Game>(Options::versus(1), seed),
            read: |bytes| episodes::<Game>(bytes, chance_examples),
        },
        trust: 0.85,
        rate: 0.002,
        decay: 0.05,
    },
    Recipe {
        network: &OUTLOOK,
        heads: &[Head::Amount(Key("cli-head-best-chain"), LINKS as f64)],
        teacher: Teacher::Itself { play: play_on_alone, games: 250 },
        trust: 0.7,
        rate: 0.002,
        decay: 0.002,
    },
];

/// An untrained network would only learn to top out, so the hand-written terms play the first games.
const TAUGHT_GAMES: u64 = 10_000;
/// What each pair costs. Without it, no cell would be too dear to clear away and try again.
const PAIR: i32 = LINK * 15 / 100;
const MOST_STRIDES: usize = 40;
/// The teacher is a beam of this width over so many known pairs, and it plays them all before it sees more.
const BEAM: usize = 6;
const STRIDE: usize = 3;

fn draw_pair(dice: &mut Dice) -> Pair {
    Pair { axis: Colour::ALL[dice.below(4)], partner: Colour::ALL[dice.below(4)] }
}

/// The best of a stride.
enum Step {
    /// The chain's worth, and the pairs that it took.
    Fire(i32, i32),
    Build(Box<Probe>),
}

/// `None` if every line tops out.
fn stride(
    field: Field,
    pairs: &[Pair],
    evaluator: &Evaluator,
    width: usize,
    value: &dyn Fn(&Probe) -> i32,
) -> Option<Step> {
    let Foresight { fields, chains } = foresee(field, pairs, evaluator, width, value);
    let chains = chains.into_iter().filter(|(chain, _)| chain.links >= MAIN_CHAIN);
    let fired = chains.map(|(chain, placed)| (worth(chain) - PAIR * placed, placed)).max();
    let best = fields.first().map(|(value, probe)| (value - PAIR * pairs.len() as i32, *probe));
    match fired.filter(|(worth, _)| best.is_none_or(|(value, _)| *worth > value)) {
        Some((worth, placed)) => Some(Step::Fire(worth + PAIR * placed, placed)),
        None => best.map(|(_, probe)| Step::Build(Box::new(probe))),
    }
}

/// Drops cells as a match or a beginner would: nuisance in rows, and colours anywhere.
fn litter(field: &mut Field, dice: &mut Dice) {
    let (is_nuisance, mut columns) = (dice.passes(60), [0, 1, 2, 3, 4, 5]);
    let most = 2 + dice.below(35);
    dice.shuffle(&mut columns);
    for number in 0..=dice.below(most) {
        let colour = (dice.below(WIDTH), Cell::Colour(Colour::ALL[dice.below(4)]));
        let (x, cell) = if is_nuisance { (columns[number % WIDTH], Cell::Nuisance) } else { colour };
        field.stack(x, cell);
    }
    field.resolve();
}

fn as_terms(probe: &Probe) -> Vec<f32> {
    let terms = probe.evaluation.terms().map(|term| term as f32 / 1000.0);
    terms[..4].iter().copied().chain([probe.field.grid().occupied().len() as f32 / 32.0]).collect()
}

/// One chain, built alone. Some games count only from a field that has been littered on the way.
fn build_alone(number: u64, network: &Network) -> Vec<Episode> {
    let dice = &mut Dice::new(number);
    let evaluator = Evaluator::new(&Question::new(Level::Master, Goal::Chain, Field::default(), Vec::new()));
    let value =
        |probe: &Probe| if number < TAUGHT_GAMES { probe.evaluation.total() * 3 / 4 } else { probe.value(network) };
    let (littered, mut field, mut examples) = (dice.passes(30).then(|| dice.below(10)), Field::default(), Vec::new());
    let (scale, mut end) = ((LINKS * LINK) as f32, [0.0; 2]);
    for strides in 0..MOST_STRIDES {
        if littered == Some(strides) {
            litter(&mut field, dice);
            examples.clear();
            examples.extend(Probe::all(&evaluator, &[field]).iter().filter(|_| !field.is_dead()).map(example));
        }
        // The first stride may be short, so that fields of every size are met.
        let count = if strides == 0 { 1 + dice.below(STRIDE) } else { STRIDE };
        let pairs: Vec<Pair> = (0..count).map(|_| draw_pair(dice)).collect();
        match stride(field, &pairs, &evaluator, BEAM, &value).filter(|_| !field.is_dead()) {
            Some(Step::Build(probe)) => {
                field = probe.field;
                examples.push(example(&probe));
            }
            Some(Step::Fire(worth, placed)) => {
                end = [worth + PAIR * (STRIDE as i32 - placed), worth].map(|points| points as f32 / scale);
                break;
            }
            None => break,
        }
    }
    vec![Episode { examples, end }]
}

fn example(probe: &Probe) -> Example {
    let cost = (PAIR * STRIDE as i32) as f32 / (LINKS * LINK) as f32;
    Example { inputs: probe.inputs(), terms: as_terms(probe), step: [-cost, 0.0] }
}

/// `normal` plays to the end of a limit, from a field that was built well, carelessly or at random.
fn play_on_alone(number: u64, _: &Network) -> Vec<Episode> {
    let dice = &mut Dice::new(number);
    let (careless, most) = ([0, 10, 30, 100][dice.below(4)], [6, 16, 50][dice.below(3)]);
    let mut question = Question::new(Level::Easy, Goal::Chain, Field::default(), Vec::new());
    for _ in 0..dice.below(36) {
        top_up(&mut question, 3, dice);
        let at_random = dice.pick(&Vec::from_iter(question.field.placements())).filter(|_| dice.passes(careless));
        at_random.or_else(|| choose(&question)).into_iter().for_each(|placement| _ = place(&mut question, placement));
    }
    (question.level, question.pairs_left) = (Level::Normal, Some(3 + dice.below(most) as u32));
    let mut steps = Vec::new();
    loop {
        top_up(&mut question, 3, dice);
        let Some(placement) = choose(&question) else { break };
        let (inputs, left) = (outlook::inputs(&question), question.pairs_left.unwrap_or(0) as f32);
        let mut terms = as_terms(&Probe::all(&Evaluator::new(&question), &[question.field])[0]);
        terms.extend([left / 32.0, left.min(16.0) / 16.0]);
        steps.push((Example { inputs, terms, ..Example::default() }, place(&mut question, placement).links));
    }
    // A chain counts for what it has over every later one, so the steps from any position add up to its best.
    let mut later = 0;
    for (example, links) in steps.iter_mut().rev() {
        example.step[0] = links.saturating_sub(later) as f32 / LINKS as f32;
        later = later.max(*links);
    }
    vec![Episode { examples: steps.into_iter().map(|(example, _)| example).collect(), end: [0.0; 2] }]
}

fn chance_examples(question: &Question) -> Option<[Example; 2]> {
    let terms = |Side { question, .. }: &Side| {
        let probe = Probe::all(&Evaluator::new(question), &[question.field])[0];
        as_terms(&probe).into_iter().chain([(question.threat.nuisance as f32).sqrt() / 10.0])
    };
    let example = |own: &Side, other: &Side| Example {
        inputs: own.against(other),
        terms: terms(own).chain(terms(other)).collect(),
        ..Example::default()
    };
    Side::both(question).map(|[own, other]| [example(&own, &other), example(&other, &own)])
}
