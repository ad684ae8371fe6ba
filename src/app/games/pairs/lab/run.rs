//! A position's chain on its way.

use super::Lab;
use crate::app::games::falling::lab::Cascade;
use crate::locale::{Message, msg};
use crate::pairs::ai::{Goal, Level, Move, Question};
use crate::pairs::play::{EventKind, Game, Stage};
use crate::pairs::{Cell, Cells, Chain, Colour, Field, Form, Grid, Link, Placement, Setup};

/// A player sees the pair in hand and two more, so the AI does too.
const PAIRS_IN_SIGHT: usize = 3;

pub struct Run {
    field: Field,
    pub stage: Stage,
    chain: Chain,
}

/// Every link that a position fires.
pub fn links(setup: &Setup) -> Vec<Link> {
    let (mut links, mut field) = (Vec::new(), setup.grid.settled());
    while let Some(link) = field.next_link(links.len() as u32 + 1) {
        field = link.removed_from(&field).settled();
        links.push(link);
    }
    links
}

pub fn write(setup: &Setup, form: Form) -> (String, Message) {
    let notice = match (form, setup.lost_in(form).is_empty()) {
        (Form::Text, true) => msg!("pairs-copied-position-grid"),
        (Form::Text, false) => {
            msg!("pairs-copied-position-grid-letters")
        }
        (Form::Puyop, false) => msg!("pairs-copied-link-sites"),
        (Form::Nexus, false) => msg!("pairs-copied-link-sites-links"),
        _ => msg!("common-copied-the-link"),
    };
    (setup.write(form), notice)
}

impl Lab {
    pub fn grid(&self) -> &Grid {
        self.run.as_ref().map_or(&self.setup().grid, |run| run.field.grid())
    }

    /// The chain so far.
    pub fn fired(&self) -> Chain {
        self.run.as_ref().map(|run| run.chain).unwrap_or_default()
    }
}

impl Cascade for Run {
    /// Stairs that the first pair fires for four links.
    const SAMPLE: &str = "..GBY.\n.RRGBY\n.BRGBY\nYYBGBY\nqueue: RB GG YR BG";
    const BRUSHES: &[Cell] = &[
        Cell::Colour(Colour::Red),
        Cell::Colour(Colour::Green),
        Cell::Colour(Colour::Blue),
        Cell::Colour(Colour::Yellow),
        Cell::Colour(Colour::Purple),
        Cell::Nuisance,
        Cell::Empty,
    ];

    type Game = Game;
    type Setup = Setup;
    type Brush = Cell;
    type Placement = Placement;

    fn start(Setup { grid, .. }: &Setup) -> Self {
        let stage = if grid.drops().longest() > 0 { Stage::after_lock(grid.drops()) } else { Stage::Stopped };
        Self { field: grid.settled(), stage, chain: Chain::default() }
    }

    fn after(setup: &Setup, steps: u32) -> Self {
        let mut run = Self { stage: Stage::Stopped, ..Self::start(setup) };
        for link in links(setup).iter().take(steps as usize) {
            run.field = link.removed_from(&run.field).settled();
            run.chain.add(link);
        }
        run
    }

    fn place(setup: &Setup, placement: Placement) -> Option<(Setup, Self, EventKind)> {
        let (pair, mut setup, mut field) = (*setup.queue.first()?, setup.clone(), Self::after(setup, u32::MAX).field);
        let landings = field.place(pair, placement).into_iter().flatten();
        let cells = landings.fold(Cells::default(), |cells, (x, y)| cells | Cells::at(x, y));
        setup.grid = *field.grid();
        setup.queue.remove(0);
        // The rest of the author's moves make sense only after the author's own.
        if setup.placed.first() == Some(&placement) {
            setup.placed.remove(0);
        } else {
            setup.placed.clear();
        }
        let run = Self { field, stage: Stage::after_lock(field.grid().drops()), chain: Chain::default() };
        Some((setup, run, EventKind::Locked(cells)))
    }

    fn tick(&mut self, until: u32) -> Option<EventKind> {
        let is_over = self.stage.count_tick();
        match self.stage {
            Stage::Flashing { link, .. } if is_over => {
                let field = self.field;
                self.stage = Stage::after_burst(&link, &mut self.field);
                self.chain.add(&link);
                return Some(EventKind::Burst { link, field });
            }
            stage if is_over || stage == Stage::Stopped => {
                let link = self.field.next_link(self.chain.links + 1).filter(|link| link.number <= until);
                self.stage = link.map_or(Stage::Stopped, Stage::flashing);
            }
            _ => {}
        }
        None
    }

    fn is_moving(&self) -> bool {
        self.stage != Stage::Stopped
    }

    fn progress(&self) -> (u32, bool) {
        (self.chain.links, matches!(self.stage, Stage::Flashing { .. }))
    }

    fn shown(&self, setup: &Setup) -> Setup {
        Setup { grid: *self.field.grid(), ..setup.clone() }
    }

    fn question(setup: &Setup, level: Level) -> Result<Question, Message> {
        let queue: Vec<_> = setup.queue.iter().copied().take(PAIRS_IN_SIGHT).collect();
        if queue.is_empty() {
            return Err(msg!("pairs-add-pair-queue"));
        }
        Ok(Question::new(level, Goal::Chain, Self::after(setup, u32::MAX).field, queue))
    }

    fn placement(advice: Move) -> Placement {
        advice.placement
    }

    fn subject(setup: Setup) -> Setup {
        setup
    }

    fn copy(setup: &Setup) -> (String, Message) {
        write(setup, Form::Puyop)
    }
}
