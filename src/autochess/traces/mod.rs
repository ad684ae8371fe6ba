//! The planner's three methods, step by step.

mod backtracking;
mod dp;

use serde::{Deserialize, Serialize};

use super::play::Game;
use super::solve::{Method, Question, Refusal, Request, Solution, TeamSearch, Working};
use super::{Roster, Team};
use crate::game::trace::{Algorithm, Step, Table, Tone, Trace, Traced};
use crate::game::{Dice, FieldError, Fields};
use crate::insight::Level;
use crate::insight::{Progress, Search, Tracer, Untraced};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::text;

/// The exact search is stopped after so many nodes.
const MOST_NODES: u64 = 20_000;

const KEY: &[(Tone, Key)] = &[(Tone::Kept, Key("trace-key-in-team")), (Tone::Current, Key("trace-key-deciding"))];

/// The units of a roster as a search has decided them so far.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Selection {
    /// Those in the team.
    pub team: Team,
    /// Those that may still join it.
    pub free: Team,
}

impl Selection {
    /// The columns and rows in which a roster's units are laid out, from the top left.
    fn size(roster: &Roster) -> (usize, usize) {
        let columns = (2 * roster.units().len() / 3).isqrt() + 1;
        (columns, roster.units().len().div_ceil(columns))
    }

    fn place(roster: &Roster, unit: usize) -> (usize, usize) {
        let (columns, rows) = Self::size(roster);
        (unit % columns, rows - 1 - unit / columns)
    }

    /// The unit at a place of a trace's board.
    pub fn unit_at(roster: &Roster, (x, y): (usize, usize)) -> Option<usize> {
        let (columns, rows) = Self::size(roster);
        Some(rows.checked_sub(y + 1)? * columns + x).filter(|unit| *unit < roster.units().len())
    }
}

impl Traced for Game {
    const TRACE_SEARCH: &'static str = "autochess-trace";
    const ALGORITHMS: &'static [Algorithm<Self>] = &[
        Algorithm { id: "greedy", title: Key("trace-team-greedy"), key: KEY, run: trace_greedy },
        Algorithm {
            id: "backtracking",
            title: Key("trace-backtracking"),
            key: backtracking::KEY,
            run: backtracking::trace,
        },
        Algorithm { id: "dp", title: Key("trace-dp"), key: KEY, run: dp::trace },
    ];

    type Subject = (Roster, Request);
    type Board = Selection;

    /// A seed gives three of the textbook's units a second star.
    fn algorithm_of(level: Level) -> &'static str {
        if level == Level::Greedy { "greedy" } else { "backtracking" }
    }

    fn read_subject(fields: &Fields) -> Result<Subject, FieldError> {
        let given: Option<Roster> = fields.unpack("roster")?;
        let dice = fields.read("seed", text::seed)?.filter(|_| given.is_none()).map(Dice::new);
        let mut roster = given.unwrap_or_else(Roster::textbook);
        if let Some(mut dice) = dice {
            (0..3).for_each(|_| roster.set_stars(dice.below(roster.units().len()), 2));
        }
        Ok((roster, Request { top: 1, ..fields.unpack("request")?.unwrap_or_default() }))
    }

    fn write_subject((roster, request): &Subject) -> Fields {
        let mut fields = Fields::default();
        if *roster != Roster::textbook() {
            fields.pack("roster", roster);
        }
        if *request != Request::default() {
            fields.pack("request", request);
        }
        fields
    }
}

type Subject = (Roster, Request);

fn search((roster, request): &Subject, method: Method, tracer: &mut impl Tracer<Working>) -> Result<Solution, Refusal> {
    let mut search = TeamSearch::start_traced(Question::new(roster.clone(), request.clone(), method), tracer);
    while search.advance_traced(tracer) != Progress::Done && (method != Method::Exact || search.nodes() < MOST_NODES) {}
    search.report()
}

fn refused(refusal: Refusal) -> Message {
    msg!("trace-no-team", refusal)
}

fn names(roster: &Roster, team: Team) -> Message {
    if team.is_empty() { msg!("trace-nobody") } else { roster.team_titles(team) }
}

fn value((roster, request): &Subject, team: Team) -> Message {
    request.objective.write(request.objective.of(roster.worth_for(team, request)))
}

/// Adds a step with the team marked, and the units that are being decided.
fn step<'a>(
    trace: &'a mut Trace<Selection>,
    roster: &Roster,
    (outline, sentence): (usize, Message),
    board: Selection,
    deciding: Team,
) -> &'a mut Step {
    trace.size = Selection::size(roster);
    let step = trace.step(outline, sentence, &board);
    for (units, tone) in [(board.team - deciding, Tone::Kept), (deciding, Tone::Current)] {
        units.iter().for_each(|unit| _ = step.mark([Selection::place(roster, unit)], tone));
    }
    step
}

/// The last step of a method, which sets its team beside those of the other two.
fn conclude<'a>(
    trace: &'a mut Trace<Selection>,
    subject: &Subject,
    (outline, method): (usize, Method),
    own: &Solution,
    team: Team,
) -> &'a mut Step {
    let methods = [
        (Method::Greedy, Key("trace-team-greedy")),
        (Method::Exact, Key("trace-backtracking")),
        (Method::Dp, Key("trace-dp")),
    ];
    let row = |(other, name): (Method, Key)| {
        let solution = if other == method { Some(own.clone()) } else { search(subject, other, &mut Untraced).ok() };
        let found = solution.as_ref().and_then(|solution| solution.teams.first());
        let found = found.map_or(msg!("trace-no-answer"), |found| value(subject, found.team));
        [name.to_message(), found, solution.map(|solution| solution.nodes).to_message()]
    };
    let table = Table::new(
        msg!("trace-three-methods"),
        [msg!("trace-method"), msg!("trace-value"), msg!("trace-work")],
        methods.map(row),
    );
    let standing = match method {
        _ if own.optimal => msg!("trace-team-proved"),
        Method::Greedy => msg!("trace-team-unproved"),
        _ => msg!("trace-team-stopped", nodes = own.nodes),
    };
    let sentence = msg!("trace-team-result", team = names(&subject.0, team), value = value(subject, team), standing);
    let step = step(trace, &subject.0, (outline, sentence), Selection { team, free: Team::default() }, Team::default());
    step.round().aside(table.lit(methods.iter().position(|(other, _)| *other == method)))
}

fn trace_greedy(subject @ (roster, request): &Subject) -> Result<Trace<Selection>, Message> {
    let mut rounds = Vec::new();
    let solution = search(subject, Method::Greedy, &mut rounds).map_err(refused)?;
    let (mut trace, mut built, mut rows) = (Trace::new(), request.locked, Vec::new());
    let so_far = |rows: &[[Message; 2]]| {
        Table::new(msg!("trace-team-so-far"), [msg!("trace-unit"), msg!("trace-team-value")], rows.iter().cloned())
    };
    for round in rounds {
        let Working::Added { team, gains, unit } = round else { continue };
        let (name, board) =
            (roster.unit_title(unit), Selection { team, free: gains.iter().map(|(unit, _)| *unit).collect() });
        let row = |(unit, gain): &(usize, f64)| {
            [roster.unit_title(*unit), roster.trait_titles(*unit), request.objective.write(*gain)]
        };
        let rank = gains.iter().position(|(other, _)| *other == unit).unwrap_or(0);
        let table = Table::new(
            msg!("trace-gains"),
            [msg!("trace-unit"), msg!("trace-traits"), msg!("trace-gain")],
            gains.iter().map(row),
        );
        let sentence =
            msg!("trace-team-weigh", units = gains.len(), name, gain = request.objective.write(gains[rank].1));
        let weighing = step(&mut trace, roster, (1, sentence), board, Team::default().with(unit)).round();
        weighing.show(table.clone().lit(rank).head()).aside(so_far(&rows).tail().lit(None));
        built = team.with(unit);
        rows.push([name.clone(), value(subject, built)]);
        let sentence = msg!("trace-team-add", name, value = value(subject, built));
        let adding = step(&mut trace, roster, (2, sentence), Selection { team: built, ..board }, Team::default());
        adding.show(table.lit(rank).head()).aside(so_far(&rows).tail());
    }
    conclude(&mut trace, subject, (3, Method::Greedy), &solution, built).show(so_far(&rows));
    Ok(trace)
}
