//! The algorithms of capsules, step by step.

mod cascade;
mod expectimax;
mod mcts;

use super::ai::{self, Level, Move, Question, playout};
use super::play::Game;
use super::{Bottle, Capsule, Deal, HEIGHT, Half, Lock, Odds, Setup, Side, Transitions, WIDTH, networks};
use crate::game::trace::greedy::{self, Evidence};
use crate::game::trace::network::{self, Glossary};
use crate::game::trace::{Algorithm, Figure, Step, Table, Tone, Trace, Traced};
use crate::game::{FieldError, Fields, Places};
use crate::insight::Analysis;
use crate::locale::{Key, Message, ToMessage, figure, fixed, msg, signed};
use crate::text;

/// A sample is a level as `normal` has it when, within these capsules, the one in hand can clear two rounds.
const SAMPLE_LEVEL: u8 = 10;
const SAMPLE_CAPSULES: std::ops::Range<usize> = 16..44;
/// The level whose searches are traced. It is the first to look past the preview.
const SEARCHER: Level = Level::Hard;

const SEARCH_KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-seen-capsule")),
    (Tone::Chance, Key("trace-key-unseen-capsule")),
    (Tone::Kept, Key("trace-key-goes-on")),
];

impl Traced for Game {
    const TRACE_SEARCH: &'static str = "capsules-trace";
    const ALGORITHMS: &'static [Algorithm<Self>] = &[
        Algorithm { id: "chain", title: Key("trace-cascade"), key: cascade::KEY, run: cascade::trace },
        Algorithm { id: "greedy", title: greedy::TITLE, key: greedy::KEY, run: trace_greedy },
        Algorithm { id: "expectimax", title: Key("trace-expectimax"), key: SEARCH_KEY, run: expectimax::trace },
        Algorithm { id: "mcts", title: Key("trace-mcts"), key: SEARCH_KEY.split_at(2).0, run: mcts::trace },
        Algorithm { id: "network", title: network::TITLE, key: network::KEY, run: trace_network },
    ];

    /// With what has followed what in its round.
    type Subject = (Setup, Option<Transitions>);
    type Board = Setup;

    fn algorithm_of(level: Level) -> &'static str {
        match level {
            Level::Greedy => "greedy",
            Level::Master => "network",
            _ => "expectimax",
        }
    }

    fn read_subject(fields: &Fields) -> Result<Self::Subject, FieldError> {
        match fields.read("position", str::parse)? {
            Some(setup) => Ok((setup, fields.unpack("seen")?)),
            None => Ok(sample(fields.read("seed", text::seed)?.unwrap_or(1))),
        }
    }

    fn write_subject((setup, seen): &Self::Subject) -> Fields {
        let mut fields = Fields::default();
        fields.set("position", setup.write_whole());
        seen.iter().for_each(|seen| fields.pack("seen", seen));
        fields
    }
}

type Subject = <Game as Traced>::Subject;

fn sample(number: u64) -> Subject {
    let Deal { mut bottle, queue } =
        Deal::new(Deal::spread_seed(number), SAMPLE_LEVEL).expect("every spread seed deals");
    let (mut setup, mut seen) = (Setup::default(), Transitions::default());
    for (placed, capsules) in queue.windows(2).take(SAMPLE_CAPSULES.end).enumerate() {
        seen.note(capsules[0], capsules[1]);
        setup = Setup { bottle, queue: capsules.to_vec(), ..setup };
        let has_cascade = bottle.locks(capsules[0]).iter().any(|lock| locked(bottle, lock).resolve().rounds > 1);
        playout::choose(Level::Normal, &setup).into_iter().for_each(|landing| _ = landing.play(&mut bottle, None));
        if (has_cascade && SAMPLE_CAPSULES.contains(&placed)) || bottle.viruses() == 0 || bottle.is_blocked() {
            break;
        }
    }
    (setup, Some(seen))
}

fn board(bottle: Bottle) -> Setup {
    Setup { bottle, ..Setup::default() }
}

fn at_rest(mut bottle: Bottle) -> Bottle {
    bottle.resolve();
    bottle
}

fn places(lock: &Lock) -> Places {
    lock.halves().iter().map(|Half(x, y, _)| (*x, *y)).collect()
}

/// The bottle with a capsule in it, before anything clears.
fn locked(mut bottle: Bottle, lock: &Lock) -> Bottle {
    bottle.lock(lock);
    bottle
}

fn question((setup, seen): &Subject, level: Level) -> Result<Question, Message> {
    let setup = Setup { bottle: at_rest(setup.bottle), queue: setup.queue.iter().copied().take(2).collect(), ..*setup };
    match setup.queue.is_empty() {
        true => Err(msg!("trace-no-capsule")),
        false => Ok(Question { seen: *seen, ..Question::new(level, setup) }),
    }
}

fn cropped(trace: Trace<Setup>) -> Trace<Setup> {
    trace.cropped((WIDTH, HEIGHT), |setup| setup.bottle.filled().iter().map(|(_, y)| y + 1).max().unwrap_or(0))
}

fn chance(odds: Odds, capsule: Capsule) -> Message {
    let share = odds.shares().find(|(kind, _)| *kind == capsule).map_or(0, |(_, share)| share);
    msg!("trace-percent", value = fixed(100.0 * f64::from(share) / f64::from(odds.total()), 0))
}

/// The Markov model's row for the last capsule in sight.
fn show_odds(trace: &mut Trace<Setup>, question: &Question) {
    let (odds, last) = (question.odds(), question.setup.queue.last().map(Capsule::to_string));
    let is_known = question.seen.is_some();
    let row = |((capsule, share), (_, prior)): ((Capsule, u32), (Capsule, u32))| {
        let seen = if is_known { share - prior } else { 0 };
        [capsule.to_message(), seen.to_message(), prior.to_message(), chance(odds, capsule)]
    };
    let heading = [msg!("trace-capsule"), msg!("trace-times-seen"), msg!("trace-prior"), msg!("trace-chance")];
    let table = Table::new(msg!("trace-odds-after", last), heading, odds.shares().zip(Odds::prior().shares()).map(row));
    let sentence = if is_known { msg!("trace-odds", last) } else { msg!("trace-odds-even") };
    trace.step(1, sentence, &board(question.setup.bottle)).round().show(table);
}

/// Adds a step that shows a line of moves. Its last has not yet cleared anything.
fn step_on_line<'a>(
    trace: &'a mut Trace<Setup>,
    outline: usize,
    sentence: Message,
    question: &Question,
    line: &[Lock],
) -> &'a mut Step {
    let (mut bottle, mut first_in_place) = (question.setup.bottle, 0);
    for (number, lock) in line.iter().enumerate() {
        if bottle.resolve().rounds > 0 {
            first_in_place = number;
        }
        bottle.lock(lock);
    }
    let step = trace.step(outline, sentence, &board(bottle));
    for (number, lock) in line.iter().enumerate().skip(first_in_place) {
        step.label(
            places(lock),
            if number < question.setup.queue.len() { Tone::Current } else { Tone::Chance },
            number + 1,
        );
    }
    step
}

/// The last step of either search.
fn conclude(
    trace: &mut Trace<Setup>,
    question: &Question,
    analysis: &Analysis<Move>,
    reason: Key,
    node: usize,
) -> Result<(), Message> {
    let best = analysis.moves.first().ok_or_else(|| msg!("insight-there-no-move"))?;
    let sentence = msg!("trace-search-result", reason, play = best.label, score = figure(best.score));
    let step = step_on_line(trace, 5, sentence, question, std::slice::from_ref(&best.action.cells)).round();
    step.show(Figure::Tree(node)).aside(Table::ranking(msg!("trace-ranking"), analysis, Some(0)));
    Ok(())
}

fn short_name(lock: &Lock) -> Message {
    lock.label(&Bottle::default()).form("short")
}

fn trace_greedy(subject: &Subject) -> Result<Trace<Setup>, Message> {
    let (question, mut tried) = (question(subject, Level::Greedy)?, Vec::new());
    ai::analyze_greedily(&question, &mut tried);
    let evidence = |play: &Move| {
        let (landed, halves) = (locked(question.setup.bottle, &play.cells), places(&play.cells));
        let (after, rounds) = (at_rest(landed), landed.rounds(super::Speed::Low));
        let rounds: Vec<Places> = rounds.iter().map(|(_, places)| places.iter().collect()).collect();
        let viruses = rounds.iter().flatten().copied().filter(|(x, y)| landed.is_virus(*x, *y)).collect();
        let alike = |&(x, y): &(usize, usize)| {
            Side::ALL
                .map(|side| side.of(x, y))
                .into_iter()
                .filter(move |other| landed.colour(other.0, other.1) == landed.colour(x, y))
        };
        let holes =
            |&(x, y): &(usize, usize)| (0..y).map(move |below| (x, below)).filter(|(x, y)| !landed.is_filled(*x, *y));
        let full = (0..HEIGHT).filter(|y| (0..WIDTH).all(|x| after.is_filled(x, *y)));
        let highest = halves.iter().copied().max_by_key(|(_, y)| *y).into_iter().collect();
        let before_clearing = [
            vec![viruses],
            rounds,
            vec![halves.iter().flat_map(alike).collect()],
            vec![highest],
            vec![halves.iter().flat_map(holes).collect()],
        ];
        let full = (board(after), full.map(|y| (0..WIDTH).map(|x| (x, y)).collect()).collect());
        let terms = before_clearing.into_iter().map(|groups| (board(landed), groups)).chain([full]).collect();
        Evidence { landed: (board(landed), halves), terms }
    };
    greedy::narrate(&tried, ai::glossary(Level::Greedy), evidence).map(cropped)
}

fn trace_network((setup, _): &Subject) -> Result<Trace<Setup>, Message> {
    let bottle =
        Some(at_rest(setup.bottle)).filter(|bottle| bottle.viruses() > 0).ok_or_else(|| msg!("trace-no-virus"))?;
    let (activations, cells) = networks::look(&Setup { bottle, ..setup.clone() });
    let top = |x: usize| (x, (0..HEIGHT).rfind(|y| bottle.is_filled(x, *y)).unwrap_or(0));
    let cells = cells.into_iter().map(|(x, y)| (vec![(x, y)], msg!("trace-patch-cell", column = x + 1, row = y + 1)));
    let steps = (1..WIDTH).map(|x| (vec![top(x - 1), top(x)], msg!("trace-patch-step", left = x, right = x + 1)));
    let words = Glossary {
        pools: &[Key("trace-pool-cells"), Key("trace-pool-surface")],
        patches: cells.chain(steps).collect(),
        numbers: Key("trace-capsules-numbers"),
        amount: |frames| [signed(frames / 60.0, 1), msg!("trace-seconds-amount", amount = signed(frames / 60.0, 1))],
        is_more_better: false,
        answer: msg!("trace-capsules-answer", seconds = fixed(activations.answer / 60.0, 0)),
    };
    Ok(cropped(network::narrate(&board(bottle), &activations, &words)))
}
