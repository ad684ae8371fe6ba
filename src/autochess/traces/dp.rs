//! Dynamic programming, as its table after each unit.

use super::{Selection, Subject, conclude, names, refused, search, step};
use crate::autochess::solve::{Entry, Method, Objective, Refusal, Working};
use crate::autochess::{Roster, Team};
use crate::game::trace::{Table, Trace};
use crate::locale::{Message, Separator, ToMessage, msg};

fn table((roster, request): &Subject, title: Message, entries: &[Entry]) -> Table {
    let row = |entry: &Entry| {
        let bonus = match request.objective {
            Objective::Power => msg!("trace-percent", value = entry.bonus),
            Objective::Traits => entry.bonus.to_message(),
        };
        [
            names(roster, entry.team),
            open_traits(roster, entry),
            entry.slots_left.to_message(),
            bonus,
            entry.base.to_message(),
        ]
    };
    let heading = [
        msg!("trace-best-part-team"),
        msg!("trace-open-traits"),
        msg!("trace-slots-left"),
        msg!("trace-bonus"),
        msg!("trace-base"),
    ];
    Table::new(title, heading, entries.iter().map(row))
}

fn open_traits(roster: &Roster, entry: &Entry) -> Message {
    let count = |(place, count): &(usize, usize)| msg!("trace-trait-count", name = roster.trait_title(*place), count);
    Message::list(Separator::Comma, entry.counts.iter().map(count))
}

pub(super) fn trace(subject @ (roster, _): &Subject) -> Result<Trace<Selection>, Message> {
    let mut passes = Vec::new();
    let solution = search(subject, Method::Dp, &mut passes);
    let all = passes.iter().fold(Team::default(), |all, pass| {
        if let Working::Decided { family, .. } = pass { all | *family } else { all }
    });
    let (mut trace, mut free, mut merge, mut sizes, mut last) = (Trace::new(), all, None, Vec::new(), None);
    for pass in passes {
        match pass {
            Working::Merged(entries) => merge = Some(entries),
            Working::Decided { family, states, merged, leading } => {
                free = free - family;
                let name = names(roster, family);
                sizes.push([name.clone(), states.to_message(), merged.to_message()]);
                let heading = [msg!("trace-unit"), msg!("trace-states"), msg!("trace-merged")];
                let sizes = Table::new(msg!("trace-table-sizes"), heading, sizes.iter().cloned()).tail();
                let states_table = table(subject, msg!("trace-leading-states", states), &leading);
                last = Some(states_table.clone());
                if trace.is_full() {
                    continue;
                }
                let board = Selection {
                    team: leading.first().map(|entry| entry.team).unwrap_or_default(),
                    free: free | family,
                };
                let deciding =
                    step(&mut trace, roster, (2, msg!("trace-dp-decide", name, states)), board, family).round();
                deciding.show(states_table.lit(0)).aside(sizes.clone());
                if let Some(entries) = merge.take() {
                    let merging = step(
                        &mut trace,
                        roster,
                        (3, msg!("trace-dp-merge", merged)),
                        Selection { team: entries[0].team, ..board },
                        family,
                    );
                    merging.show(table(subject, msg!("trace-one-state"), &entries).lit(0)).aside(sizes);
                }
            }
            Working::Added { .. } => {}
        }
    }
    match solution {
        Ok(solution) => {
            let team = solution.teams.first().ok_or_else(|| refused(Refusal::NoTeam))?.team;
            conclude(&mut trace, subject, (4, Method::Dp), &solution, team)
                .figures
                .extend(last.map(|table| table.lit(0).into()));
        }
        Err(refusal) if trace.steps.is_empty() => return Err(refused(refusal)),
        // How the table outgrew its limit is the lesson then.
        Err(refusal) => {
            let stop = step(
                &mut trace,
                roster,
                (2, msg!("trace-dp-refused", refusal)),
                Selection { team: Team::default(), free },
                Team::default(),
            );
            stop.round().figures.extend(last.map(Into::into));
        }
    }
    Ok(trace)
}
