//! Breadth-first search for groups.

use super::cropped;
use crate::game::trace::{Figure, Step, Table, Tone, Trace};
use crate::locale::{Key, Message, ToMessage, msg};
use crate::pairs::field::Flood;
use crate::pairs::{Cells, Colour, Grid, Group, Setup};

pub(super) const KEY: &[(Tone, Key)] = &[
    (Tone::Current, Key("trace-key-taken")),
    (Tone::Open, Key("trace-key-queued")),
    (Tone::Kept, Key("trace-key-group")),
];

fn name(cell: Cells) -> Message {
    cell.iter().next().map(|(x, y)| msg!("trace-cell", column = x + 1, row = y + 1)).to_message()
}

fn colour_name(colour: Colour) -> Message {
    msg!("pairs-colour", colour = colour.name())
}

fn table(groups: &[Group]) -> Table {
    let row = |group: &Group| [colour_name(group.colour), name(group.cells), group.cells.len().to_message()];
    let heading = [msg!("trace-colour"), msg!("trace-from"), msg!("trace-cells")];
    Table::new(msg!("trace-groups-found"), heading, groups.iter().map(row))
}

/// The search as it stands.
#[derive(Default)]
struct Progress {
    groups: Vec<Group>,
    queue: Vec<Cells>,
    /// The cells of this group that have left the queue, in order.
    taken: Vec<Cells>,
}

impl Progress {
    fn show(&self, step: &mut Step, current: Option<Cells>) {
        let all = |cells: &[Cells]| cells.iter().fold(Cells::default(), |all, cell| all | *cell);
        step.mark(self.groups.iter().flat_map(|group| group.cells.iter()), Tone::Faint);
        step.mark(all(&self.taken).iter(), Tone::Kept);
        self.queue.iter().zip(1..).for_each(|(cell, place): (_, u32)| _ = step.label(cell.iter(), Tone::Open, place));
        step.mark(current.unwrap_or_default().iter(), Tone::Current);
        let taken = |cell: &Cells| (name(*cell), if Some(*cell) == current { Tone::Current } else { Tone::Kept });
        step.show(Figure::Row(msg!("trace-queue"), self.queue.iter().map(|cell| (name(*cell), Tone::Open)).collect()));
        step.show(Figure::Row(msg!("trace-this-group"), self.taken.iter().map(taken).collect()));
        step.aside(table(&self.groups).tail().lit(None));
    }
}

pub(super) fn trace(setup: &Setup) -> Result<Trace<Grid>, Message> {
    let (field, mut events) = (setup.grid.settled(), Vec::new());
    field.groups_traced(&mut events);
    let (mut trace, mut now, mut colour) = (Trace::new(), Progress::default(), Colour::Red);
    for event in events {
        match event {
            Flood::Began(cell, found) => {
                (colour, now.queue, now.taken) = (found, vec![cell], Vec::new());
                let sentence = msg!("trace-groups-begin", cell = name(cell), colour = colour_name(colour));
                now.show(trace.step(1, sentence, field.grid()).round(), None);
            }
            Flood::Took { cell, queue, found } => {
                let added = queue.len() + 1 - now.queue.len();
                now.queue = queue;
                now.taken.push(cell);
                let sentence = msg!("trace-groups-take", cell = name(cell), added, colour = colour_name(colour));
                now.show(trace.step(if added > 0 { 3 } else { 2 }, sentence, field.grid()), Some(cell));
                if now.queue.is_empty() {
                    let sentence = msg!(
                        "trace-groups-end",
                        colour = colour_name(colour),
                        cells = found.len(),
                        lacking = 4u32.saturating_sub(found.len())
                    );
                    let step = trace.step(4, sentence, field.grid());
                    now.show(step, None);
                    now.groups.push(Group { colour, cells: found });
                    step.asides = vec![table(&now.groups).tail().into()];
                }
            }
        }
    }
    let mut groups = now.groups;
    groups.sort_by_key(|group| std::cmp::Reverse(group.cells.len()));
    let largest = groups.first().ok_or_else(|| msg!("trace-no-cells"))?.cells.len();
    let step = trace.step(4, msg!("trace-groups-result", groups = groups.len(), largest), field.grid()).round();
    for Group { cells, .. } in groups.iter().filter(|group| group.cells.len() > 1) {
        step.label(cells.iter(), Tone::Kept, cells.len());
    }
    step.show(Table { title: msg!("trace-largest-groups"), ..table(&groups).head() });
    Ok(cropped(trace))
}
