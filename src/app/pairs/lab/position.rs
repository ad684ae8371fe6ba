//! The lab's position, its history, and the chain that is being stepped through.

use bevy::prelude::Resource;

use crate::app::history::History;
use crate::pairs::play::{EventKind, Stage};
use crate::pairs::{Cell, Chain, Colour, Field, Grid, Link, Placement, Setup};

/// Stairs that the first pair fires for four links.
const SAMPLE: &str = "..GBY.\n.RRGBY\n.BRGBY\nYYBGBY\nqueue: RB GG YR BG";

/// The position's chain on its way. It leaves the position as it is.
pub struct Run {
    pub field: Field,
    pub stage: Stage,
    pub chain: Chain,
    /// It waits after this many links.
    until: u32,
}

#[derive(Resource)]
pub struct Lab {
    history: History<Setup>,
    pub brush: Cell,
    pub run: Option<Run>,
    /// Moves to make, each when the last has come to rest. Last first.
    pending: Vec<Placement>,
}

impl Default for Lab {
    fn default() -> Self {
        let sample = SAMPLE.parse().expect("the sample is a valid position");
        Self { history: History::new(sample), brush: Cell::Colour(Colour::Red), run: None, pending: Vec::new() }
    }
}

impl Lab {
    pub fn setup(&self) -> &Setup {
        self.history.now()
    }

    pub fn history(&self) -> &History<Setup> {
        &self.history
    }

    /// What is on the screen: the position, or how far its chain has got.
    pub fn grid(&self) -> &Grid {
        self.run.as_ref().map_or(&self.setup().grid, |run| run.field.grid())
    }

    pub fn shown(&self) -> Setup {
        Setup { grid: *self.grid(), ..self.setup().clone() }
    }

    /// Every link that the position fires, and the field after the last.
    pub fn chain(&self) -> (Vec<Link>, Field) {
        let (mut links, mut field) = (Vec::new(), self.setup().grid.settled());
        while let Some(link) = field.next_link(links.len() as u32 + 1) {
            field = link.removed_from(&field).settled();
            links.push(link);
        }
        (links, field)
    }

    /// The chain so far.
    pub fn fired(&self) -> Chain {
        self.run.as_ref().map(|run| run.chain).unwrap_or_default()
    }

    /// Changes what is on the screen. With `joins_last`, one undo takes back this and the last change.
    /// Returns whether anything changed.
    pub fn edit(&mut self, joins_last: bool, change: impl FnOnce(&mut Setup)) -> bool {
        let mut setup = self.shown();
        change(&mut setup);
        let has_changed = setup != self.shown();
        if has_changed {
            setup.placed.truncate(setup.queue.len());
            self.history.change(setup, joins_last);
            self.rewind();
        }
        has_changed
    }

    pub fn undo(&mut self) {
        self.history.undo();
        self.rewind();
    }

    pub fn redo(&mut self) {
        self.history.redo();
        self.rewind();
    }

    pub fn rewind(&mut self) {
        self.run = None;
        self.pending.clear();
    }

    /// Whether a link or a fall is still to come.
    pub fn can_fire(&self) -> bool {
        *self.grid() != *self.chain().1.grid()
    }

    pub fn is_moving(&self) -> bool {
        self.run.as_ref().is_some_and(|run| run.stage != Stage::Stopped)
    }

    /// Plays on until `links` have cleared in all.
    pub fn fire_until(&mut self, links: u32) {
        let grid = self.setup().grid;
        let run = self.run.get_or_insert_with(|| Run {
            field: grid.settled(),
            stage: if grid.drops().longest() > 0 { Stage::after_lock(grid.drops()) } else { Stage::Stopped },
            chain: Chain::default(),
            until: 0,
        });
        run.until = links;
    }

    pub fn next_link(&mut self) {
        let under_way =
            self.run.as_ref().map_or(0, |run| run.chain.links + u32::from(matches!(run.stage, Stage::Flashing { .. })));
        self.jump_to(under_way);
        self.fire_until(under_way + 1);
    }

    /// Fires the whole chain, or stops it after the link under way.
    pub fn fire_or_stop(&mut self) {
        self.fire_until(if self.is_firing_all() { 0 } else { u32::MAX });
    }

    pub fn is_firing_all(&self) -> bool {
        self.is_moving() && self.run.as_ref().is_some_and(|run| run.until == u32::MAX)
    }

    /// Shows the field as it rests after this many links.
    pub fn jump_to(&mut self, links: u32) {
        self.rewind();
        if links > 0 {
            let mut run = Run {
                field: self.setup().grid.settled(),
                stage: Stage::Stopped,
                chain: Chain::default(),
                until: links,
            };
            for link in self.chain().0.iter().take(links as usize) {
                run.field = link.removed_from(&run.field).settled();
                run.chain.add(link);
            }
            self.run = Some(run);
        }
    }

    /// Places the queue's pairs in turn, once the chain on the field has ended.
    pub fn play(&mut self, mut moves: Vec<Placement>) {
        moves.reverse();
        self.pending = moves;
    }

    /// Advances one tick, and gives what happens in it.
    pub fn tick(&mut self) -> Option<EventKind> {
        if let Some(run) = &mut self.run {
            let is_over = run.stage.count_tick();
            match run.stage {
                Stage::Flashing { link, .. } if is_over => {
                    let field = run.field;
                    run.stage = Stage::after_burst(&link, &mut run.field);
                    run.chain.add(&link);
                    return Some(EventKind::Burst { link, field });
                }
                stage if is_over || stage == Stage::Stopped => {
                    let link = run.field.next_link(run.chain.links + 1).filter(|link| link.number <= run.until);
                    run.stage = link.map_or(Stage::Stopped, Stage::flashing);
                }
                _ => {}
            }
        }
        if self.is_moving() { None } else { self.place_next() }
    }

    fn place_next(&mut self) -> Option<EventKind> {
        let (placement, pair) = (self.pending.pop()?, *self.setup().queue.first()?);
        let (mut setup, mut field) = (self.setup().clone(), self.chain().1);
        field.place(pair, placement);
        setup.grid = *field.grid();
        setup.queue.remove(0);
        // The rest of the author's moves make sense only after the author's own.
        if setup.placed.first() == Some(&placement) {
            setup.placed.remove(0);
        } else {
            setup.placed.clear();
        }
        self.history.change(setup, false);
        self.run = Some(Run {
            field,
            stage: Stage::after_lock(field.grid().drops()),
            chain: Chain::default(),
            until: u32::MAX,
        });
        Some(EventKind::Locked)
    }
}
