//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

use super::forms::Drawing;
use super::reading::Prospect;
use super::{Measure, Tally};
use crate::locale::{Message, msg};
use crate::pairs::ai::{Pattern, a_chain, study};
use crate::pairs::play::BASE_POINTS;
use crate::pairs::{Cell, Cells, Chain, Colour, Field, GoalCode, Pair, Placement, SPAWN_COLUMN, Setup};

/// The length that a chain must have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Links {
    /// No more and no fewer.
    Exactly(u32),
    /// Or more.
    AtLeast(u32),
}

/// The cells of which none may be left, or that a goal counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Clearance {
    Everything,
    Red,
    Green,
    Blue,
    Yellow,
    Purple,
    Nuisance,
    Colours,
}

impl Clearance {
    /// In the order of ishikawapuyo's codes.
    const ALL: [Self; 8] = [
        Self::Everything,
        Self::Red,
        Self::Green,
        Self::Blue,
        Self::Yellow,
        Self::Purple,
        Self::Nuisance,
        Self::Colours,
    ];

    pub(super) fn has(self, cell: Cell) -> bool {
        match (self, cell) {
            (Self::Everything | Self::Nuisance, Cell::Nuisance)
            | (Self::Everything | Self::Colours, Cell::Colour(_)) => true,
            (_, Cell::Colour(colour)) => self as usize == colour as usize + 1,
            _ => false,
        }
    }

    /// Where they are in a field.
    pub(super) fn among(self, field: &Field) -> Cells {
        let cells = Colour::ALL.map(Cell::Colour).into_iter().chain([Cell::Nuisance]).filter(|cell| self.has(*cell));
        cells.fold(Cells::default(), |places, cell| places | field.grid().holding(cell))
    }

    /// Names a kind of cell for the catalogue to choose by.
    pub(super) fn name(self) -> &'static str {
        ["everything", "red", "green", "blue", "yellow", "purple", "nuisance", "colours"][self as usize]
    }

    fn describe(self) -> Message {
        msg!("pairs-clearance", cells = self.name())
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// One move fires a chain of this length, and leaves none of those cells.
    Chain(Links, Option<Clearance>),
    /// So many colours, cells or groups clear.
    Tally(Tally),
    /// The field holds this many cells of a form.
    Form(Pattern, u32),
    /// The outline of stairs against the left wall is filled this far, and nothing has cleared.
    #[allow(missing_docs, reason = "the names say it all")]
    Stairs { links: u32, cells: u32 },
    /// After so many more pairs, of which none clears, a chain of this length is ready.
    #[allow(missing_docs, reason = "the names say it all")]
    Ready { links: u32, pairs: u32 },
    /// Both halves join their colours, and nothing clears.
    Join,
    /// The third column is no higher than this.
    Room(usize),
    /// One chain sends this much nuisance.
    Send(u32),
    /// A chain of this length is fired or kept, whichever the other field calls for.
    #[allow(missing_docs, reason = "the names say it all")]
    Watch { links: u32, fires: bool },
}

impl Goal {
    /// The goal that a position of pairs carries, if it has one.
    ///
    /// # Errors
    /// If it is damaged, or cannot be played.
    pub fn of_setup(setup: &Setup) -> Result<Option<Self>, Message> {
        let goal = setup.goal.as_ref().map(Self::of_code).transpose()?;
        if goal.is_some() && setup.queue.is_empty() {
            return Err(msg!("pairs-goal-but-no"));
        }
        Ok(goal)
    }

    /// The goal of a link, which may be of any of ishikawapuyo's 17 kinds.
    fn of_code(code: &GoalCode) -> Result<Self, Message> {
        let [kind, colour, number] = code.digits()[..] else {
            return Err(msg!("pairs-goal-cut-off"));
        };
        let cells = Clearance::ALL.get(colour).copied().ok_or_else(|| msg!("pairs-goal-names-colour"));
        // Each even kind asks for exactly the number, and the one after it for that or more.
        let (number, or_more) = (number as u32, kind % 2 == 1);
        let links = if or_more { Links::AtLeast(number) } else { Links::Exactly(number) };
        let tally = |measure, cells| Ok(Self::Tally(Tally::new(measure, cells, number, or_more)));
        // These are the letters 2, a to d, u to x, E to J, Q and R.
        match kind {
            2 => Ok(Self::Chain(Links::AtLeast(1), Some(cells.clone()?))),
            10 | 11 => tally(Measure::ColoursInAll, Clearance::Colours),
            12 | 13 => tally(Measure::CellsInAll, cells.clone()?),
            30 | 31 => Ok(Self::Chain(links, None)),
            32 | 33 => Ok(Self::Chain(links, Some(cells.clone()?))),
            40 | 41 => tally(Measure::ColoursAtOnce, Clearance::Colours),
            42 | 43 => tally(Measure::CellsAtOnce, cells.clone()?),
            44 | 45 | 52 | 53 if cells == Ok(Clearance::Nuisance) => Err(msg!("pairs-goal-counts-groups")),
            44 | 45 => tally(Measure::GroupsAtOnce, cells.clone()?),
            52 | 53 => tally(Measure::GroupSize, cells.clone()?),
            _ => Err(msg!("pairs-goal-no-kind", code = code.to_string())),
        }
    }

    /// Places a pair, and fires the field. Gives whether that meets the goal.
    pub(super) fn play(&mut self, field: &mut Field, pair: Pair, placement: Placement) -> bool {
        let before = *field;
        field.place(pair, placement);
        if let Self::Tally(tally) = self {
            return tally.fire(field);
        }
        let chain = field.resolve();
        match self {
            // After a clear it can never be met.
            Self::Ready { links, .. } | Self::Stairs { links, .. } if chain.links > 0 => *links = 0,
            Self::Ready { pairs, .. } => *pairs = pairs.saturating_sub(1),
            _ => {}
        }
        self.is_met_by([&before, field], chain)
    }

    fn is_met_by(self, [before, field]: [&Field; 2], Chain { links: steps, score, .. }: Chain) -> bool {
        let is_ready = |links| steps == 0 && Prospect::ready(field).chain.links >= links;
        match self {
            Self::Stairs { links: links @ 1.., cells } => {
                field.grid().occupied().len() >= cells
                    && Drawing::stairs(links as usize, 3).filled(field) >= Some(cells)
            }
            Self::Ready { links: links @ 1.., pairs: 0 } | Self::Watch { links, fires: false } => is_ready(links),
            Self::Watch { links, fires: true } => steps >= links,
            Self::Join => {
                steps == 0 && field.groups().iter().all(|group| !(group.cells & before.grid().occupied()).is_empty())
            }
            Self::Room(height) => field.heights()[SPAWN_COLUMN] <= height,
            Self::Send(nuisance) => score / BASE_POINTS >= nuisance,
            Self::Chain(links, clearance) => {
                let is_long_enough = match links {
                    Links::Exactly(links) => steps == links,
                    Links::AtLeast(links) => steps >= links,
                };
                is_long_enough && clearance.is_none_or(|cells| cells.among(field).is_empty())
            }
            Self::Form(form, least) => {
                field.grid().occupied().len() >= least
                    && study(field).form.is_some_and(|(built, cells)| built == form && cells.len() >= least)
            }
            _ => false,
        }
    }

    /// As an order, such as "Fire a 3-chain with 2 pairs".
    pub fn describe(self, pairs: usize) -> Message {
        let task = match self {
            Self::Chain(Links::AtLeast(..=1), None) => msg!("pairs-clear-a-group"),
            Self::Chain(Links::AtLeast(..=1), Some(cells)) => msg!("pairs-clear-cells", cells = cells.describe()),
            Self::Chain(links, clearance) => {
                let chain = match links {
                    Links::Exactly(links) => msg!("pairs-chain-exactly-links", links),
                    Links::AtLeast(links) => a_chain(links),
                };
                clearance.map_or(msg!("pairs-fire-chain", chain), |cells| {
                    msg!("pairs-fire-clears", chain, cells = cells.describe())
                })
            }
            Self::Tally(tally) => tally.describe(),
            Self::Stairs { cells, .. } => msg!("pairs-fill-outline", places = cells),
            Self::Ready { links, pairs } => return msg!("pairs-have-ready", chain = a_chain(links), pairs),
            Self::Join => return msg!("pairs-join-both"),
            Self::Room(_) => return msg!("pairs-lower-third-column"),
            Self::Send(nuisance) => msg!("pairs-cancel-nuisance", nuisance),
            Self::Watch { .. } => return msg!("pairs-fire-or-build"),
            Self::Form(form, _) => msg!("pairs-build-the-form", form = form.title().form("inline")),
        };
        msg!("pairs-task-with-pairs", task, pairs)
    }
}
