//! The algorithms of pairs, step by step.

mod beam;
mod chain;
mod groups;

use super::ai::{self, Goal, Level, Move, Question, networks};
use super::play::Game;
use super::{Cells, Field, Grid, HEIGHT, Pair, Placement, Setup, WIDTH, queue};
use crate::game::trace::greedy::{self, Evidence};
use crate::game::trace::network::{self, Glossary};
use crate::game::trace::{Algorithm, Trace, Traced};
use crate::game::{FieldError, Fields, Game as _, Places};
use crate::learn::PatchActivation;
use crate::locale::{Key, Message, fixed, msg, signed};
use crate::text;

/// A player sees the pair in hand and two more.
const PAIRS_IN_SIGHT: usize = 3;
/// A sample is what `easy` has built when, within these pairs, the one in hand can fire so many links.
const SAMPLE_PAIRS: std::ops::Range<usize> = 10..24;
const SAMPLE_LINKS: u32 = 3;

impl Traced for Game {
    const TRACE_SEARCH: &'static str = "pairs-trace";
    const ALGORITHMS: &'static [Algorithm<Self>] = &[
        Algorithm { id: "groups", title: Key("trace-groups"), key: groups::KEY, run: groups::trace },
        Algorithm { id: "chain", title: Key("trace-chain"), key: chain::KEY, run: chain::trace },
        Algorithm { id: "greedy", title: greedy::TITLE, key: greedy::KEY, run: trace_greedy },
        Algorithm { id: "beam", title: Key("trace-beam"), key: beam::KEY, run: beam::trace },
        Algorithm { id: "network", title: network::TITLE, key: network::KEY, run: trace_network },
    ];

    type Subject = Setup;
    type Board = Grid;

    fn algorithm_of(level: Level) -> &'static str {
        match level {
            Level::Greedy => "greedy",
            Level::Master => "network",
            _ => "beam",
        }
    }

    fn read_subject(fields: &Fields) -> Result<Setup, FieldError> {
        let seed = fields.read("seed", text::seed)?.unwrap_or(1);
        Ok(fields.read("position", str::parse)?.unwrap_or_else(|| sample(seed)))
    }

    fn write_subject(setup: &Setup) -> Fields {
        [("position".to_owned(), setup.write_whole())].into_iter().collect()
    }
}

fn sample(seed: u64) -> Setup {
    let (pairs, mut field, mut setup) = (queue(Game::seed_for(seed) as u16, 4), Field::default(), Setup::default());
    for (placed, seen) in pairs.windows(PAIRS_IN_SIGHT).take(SAMPLE_PAIRS.end).enumerate() {
        setup = Setup::new(*field.grid(), seen.to_vec());
        let moves = ai::analyze(Question::new(Level::Easy, Goal::Chain, field, seen.to_vec())).moves;
        if SAMPLE_PAIRS.contains(&placed) && moves.iter().any(|candidate| candidate.action.chain >= SAMPLE_LINKS) {
            break;
        }
        let quiet = moves.iter().find(|candidate| candidate.action.chain == 0);
        quiet.into_iter().for_each(|best| _ = field.place(seen[0], best.action.placement));
    }
    setup
}

/// Its field once any chain on it has ended.
fn at_rest(setup: &Setup) -> Field {
    let mut field = setup.grid.settled();
    field.resolve();
    field
}

fn question(setup: &Setup, level: Level) -> Result<Question, Message> {
    let queue = setup.queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
    let question = Question::new(level, Goal::Chain, at_rest(setup), queue);
    match question.in_hand() {
        Some(_) => Ok(question),
        None if setup.queue.is_empty() => Err(msg!("trace-no-pair")),
        None => Err(msg!("insight-there-no-move")),
    }
}

/// The field with a pair on it, before anything clears, and where its halves are.
fn landed(mut field: Field, pair: Pair, placement: Placement) -> (Field, Places) {
    let places = field.place(pair, placement).into_iter().flatten().collect();
    (field, places)
}

fn cropped(trace: Trace<Grid>) -> Trace<Grid> {
    trace.cropped((WIDTH, HEIGHT), |grid| grid.occupied().iter().map(|(_, y)| y + 1).max().unwrap_or(0))
}

fn trace_greedy(setup: &Setup) -> Result<Trace<Grid>, Message> {
    let (question, mut tried) = (question(setup, Level::Greedy)?, Vec::new());
    ai::analyze_greedily(&question, &mut tried);
    let evidence = |play: &Move| {
        let (placed, halves) = landed(question.field, play.pair, play.placement);
        let (links, mut after) = (ai::trace(placed).0, placed);
        after.resolve();
        let each = |cells: &Cells| cells.iter().collect::<Places>();
        let groups = |fits: fn(u32) -> bool| {
            let groups = after.groups().into_iter().filter(|group| fits(group.cells.len()));
            (after.0, groups.map(|group| each(&group.cells)).collect())
        };
        let (tallest, height) =
            after.heights().into_iter().enumerate().max_by_key(|(_, height)| *height).unwrap_or_default();
        let fired = (placed.0, links.iter().map(each).collect::<Vec<_>>());
        let column = (after.0, vec![(0..height).map(|y| (tallest, y)).collect()]);
        let near = groups(|size| matches!(size, 2 | 3));
        let terms = vec![fired.clone(), fired, near, column, groups(|size| size > 1), (placed.0, vec![halves.clone()])];
        Evidence { landed: (placed.0, halves), terms }
    };
    greedy::narrate(&tried, ai::glossary(Level::Greedy), evidence).map(cropped)
}

fn trace_network(setup: &Setup) -> Result<Trace<Grid>, Message> {
    let field = at_rest(setup);
    let (activations, places) = networks::look(&field);
    let first_landing = places.len() - 2 * WIDTH;
    let name = |(index, (patch, (x, y))): (usize, (&PatchActivation, (usize, usize)))| {
        let (column, row) = (x + 1, y + 1);
        let name = match (index >= first_landing, patch.pool) {
            (false, 0) => msg!("trace-patch-left-over", column, row),
            (false, _) => msg!("trace-patch-top", column, row),
            (true, pool) => msg!("trace-patch-landing", column, pool),
        };
        (vec![(x, y.min(HEIGHT - 1))], name)
    };
    let words = Glossary {
        pools: &[Key("trace-pool-left-over"), Key("trace-pool-tops"), Key("trace-pool-landings")],
        patches: activations.patches.iter().zip(places).enumerate().map(name).collect(),
        numbers: Key("trace-pairs-numbers"),
        amount: |links| [signed(links, 2), msg!("trace-links-amount", amount = signed(links, 2))],
        is_more_better: true,
        answer: msg!("trace-pairs-answer", links = fixed(activations.answer, 1)),
    };
    Ok(cropped(network::narrate(field.grid(), &activations, &words)))
}
