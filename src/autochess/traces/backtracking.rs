//! Branch and bound, as the tree that the exact search keeps.

use super::{Selection, Subject, conclude, refused, search, step, value};
use crate::autochess::Team;
use crate::autochess::solve::{Fate, Method, Refusal};
use crate::game::trace::{Figure, Table, Tone, Trace};
use crate::insight::Untraced;
use crate::locale::{Key, Message, Separator, ToMessage, msg};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Kept, Key("trace-key-in-team")),
    (Tone::Current, Key("trace-key-deciding")),
    (Tone::Open, Key("trace-key-split")),
    (Tone::Cut, Key("trace-key-cut")),
];

pub(super) fn trace(subject @ (roster, request): &Subject) -> Result<Trace<Selection>, Message> {
    let solution = search(subject, Method::Exact, &mut Untraced).map_err(refused)?;
    let greedy = search(subject, Method::Greedy, &mut Untraced).ok().and_then(|found| Some(found.teams.first()?.team));
    let write = |value: Option<f64>| value.map(|value| request.objective.write(value)).to_message();
    let standings = |to_beat: Option<f64>, bound: Option<f64>| {
        let rows = [
            [msg!("trace-greedys-team"), greedy.map(|team| value(subject, team)).to_message()],
            [msg!("trace-best-team-so-far"), write(to_beat)],
            [msg!("trace-bound-here"), write(bound)],
        ];
        Table::new(msg!("trace-what-to-beat"), [Message::default(), msg!("trace-value")], rows)
    };

    let mut trace = Trace::new();
    let first = solution.history.first().filter(|(nodes, _)| *nodes == 0).map(|(_, value)| *value);
    let sentence = first.map_or(msg!("trace-backtracking-no-start"), |value| {
        msg!("trace-backtracking-start", value = write(Some(value)))
    });
    let everyone = Selection { team: greedy.unwrap_or(request.locked), free: (0..roster.units().len()).collect() };
    step(&mut trace, roster, (1, sentence), everyone, Team::default()).round().show(standings(first, None).lit(1));
    step(&mut trace, roster, (2, msg!("trace-backtracking-bound")), everyone, Team::default())
        .show(standings(first, None).lit(2));
    let (mut last, mut known) = (0, first);
    for branch in &solution.tree {
        if trace.is_full() {
            let sentence = msg!(
                "trace-backtracking-skipped",
                nodes = solution.nodes - trace.tree.len() as u64,
                cut = solution.pruned
            );
            step(&mut trace, roster, (4, sentence), everyone, Team::default()).show(Figure::Tree(last));
            break;
        }
        let (bound, to_beat) = (write(branch.bound), write(branch.to_beat));
        let (outline, label, tone, deciding) = match branch.fate {
            Fate::Split(unit) => (4, msg!("trace-at-most", bound), Tone::Open, Team::default().with(unit)),
            Fate::Whole => (2, msg!("trace-whole-team", bound), Tone::Kept, Team::default()),
            Fate::Outscored => (3, msg!("trace-cut-under", to_beat), Tone::Cut, Team::default()),
            Fate::Impossible => (3, msg!("trace-cut-impossible"), Tone::Cut, Team::default()),
        };
        last = trace.grow(branch.origin.map(|(parent, _)| parent), branch.title(roster), label, tone);
        let board = Selection { team: branch.team, free: branch.free };
        let is_better = std::mem::replace(&mut known, branch.to_beat) < branch.to_beat && branch.fate != Fate::Whole;
        let news = is_better.then(|| msg!("trace-backtracking-better", value = to_beat));
        let sentence = Message::list(Separator::Sentence, [Some(branch.explain(roster, request)), news]);
        let step = step(&mut trace, roster, (outline, sentence), board, deciding);
        step.show(Figure::Tree(last)).aside(standings(branch.to_beat, branch.bound).lit(2)).begins_round =
            tone != Tone::Open;
    }
    let team = solution.teams.first().ok_or_else(|| refused(Refusal::NoTeam))?.team;
    let found = solution
        .tree
        .iter()
        .take(trace.tree.len())
        .position(|branch| branch.fate == Fate::Whole && branch.team == team);
    conclude(&mut trace, subject, (5, Method::Exact), &solution, team).show(Figure::Tree(found.unwrap_or(0)));
    Ok(trace)
}
