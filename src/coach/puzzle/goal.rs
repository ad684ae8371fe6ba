//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

use super::{Measure, Tally};
use crate::coach::{Play, Position};
use crate::pairs::ai::{Pattern, a_chain, study};
use crate::pairs::{Cell, Cells, Colour, Field, GoalCode, Setup};
use crate::text::counted;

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

    /// What goes before a noun, with its space.
    pub(super) fn adjective(self) -> String {
        match self {
            Self::Everything => String::new(),
            Self::Colours => "coloured ".to_owned(),
            other => format!("{other:?} ").to_lowercase(),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Everything => "the whole field".to_owned(),
            Self::Nuisance => "all the nuisance".to_owned(),
            other => format!("every {}cell", other.adjective()),
        }
    }
}

/// What a puzzle asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Goal {
    /// Pairs: one move fires a chain of this length, and leaves none of those cells.
    Chain(Links, Option<Clearance>),
    /// Pairs: so many colours, cells or groups clear.
    Tally(Tally),
    /// Pairs: the field holds this many cells of a form.
    Form(Pattern, u32),
    /// Capsules: no virus is left.
    Viruses,
    /// The tower: the opponent is left with no safe pull.
    Outlast,
    /// A draft: the full team has this power, in tenths.
    Power(u64),
    /// An auto chess turn: a unit has this many stars.
    Stars(u8),
    /// An auto chess turn: this much gold is in hand.
    Gold(u32),
}

impl Goal {
    /// The goal that a position of pairs carries, if it has one.
    ///
    /// # Errors
    /// If it is damaged, or cannot be played.
    pub fn of_setup(setup: &Setup) -> Result<Option<Self>, String> {
        let goal = setup.goal.as_ref().map(Self::of_code).transpose()?;
        if goal.is_some() && setup.queue.is_empty() {
            return Err("it has a goal, but no pairs to reach it with".to_owned());
        }
        Ok(goal)
    }

    /// The goal of a link, which may be of any of ishikawapuyo's 17 kinds.
    fn of_code(code: &GoalCode) -> Result<Self, String> {
        let [kind, colour, number] = code.digits()[..] else {
            return Err("its goal is cut off; expected three characters".to_owned());
        };
        let cells = Clearance::ALL.get(colour).copied().ok_or("its goal names a colour that Glassbox lacks");
        // Each even kind asks for exactly the number, and the one after it for that or more.
        let (number, or_more) = (number as u32, kind % 2 == 1);
        let links = if or_more { Links::AtLeast(number) } else { Links::Exactly(number) };
        let tally = |measure, cells| Ok(Self::Tally(Tally::new(measure, cells, number, or_more)));
        // These are the letters 2, a to d, u to x, E to J, Q and R.
        match kind {
            2 => Ok(Self::Chain(Links::AtLeast(1), Some(cells?))),
            10 | 11 => tally(Measure::ColoursInAll, Clearance::Colours),
            12 | 13 => tally(Measure::CellsInAll, cells?),
            30 | 31 => Ok(Self::Chain(links, None)),
            32 | 33 => Ok(Self::Chain(links, Some(cells?))),
            40 | 41 => tally(Measure::ColoursAtOnce, Clearance::Colours),
            42 | 43 => tally(Measure::CellsAtOnce, cells?),
            44 | 45 | 52 | 53 if cells == Ok(Clearance::Nuisance) => {
                Err("its goal counts groups of nuisance, which forms none".to_owned())
            }
            44 | 45 => tally(Measure::GroupsAtOnce, cells?),
            52 | 53 => tally(Measure::GroupSize, cells?),
            _ => Err(format!("its goal {code} is of no kind that ishikawapuyo has")),
        }
    }

    /// The position after a move, the goal with that move counted, and whether the move met it.
    pub(super) fn after(mut self, position: &Position, play: &Play) -> Option<(Position, Self, bool)> {
        let (after, steps) = position.after(play)?;
        let is_met = match (position, play) {
            (Position::Pairs(asked), Play::Pair(placement)) if matches!(self, Self::Tally(_)) => {
                let mut field = asked.field;
                field.place(*asked.queue.first()?, *placement);
                self.fire(&mut field)
            }
            _ => self.is_met(&after, steps),
        };
        Some((after, self, is_met))
    }

    /// Fires a field on which a pair has just landed. Gives whether that meets the goal.
    pub(super) fn fire(&mut self, field: &mut Field) -> bool {
        if let Self::Tally(tally) = self {
            return tally.fire(field);
        }
        let links = field.resolve().links;
        self.is_met_by(field, links)
    }

    fn is_met_by(self, field: &Field, steps: u32) -> bool {
        match self {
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

    /// Whether a move met it, that left this position after so many links or rounds. A tally needs [`Goal::after`].
    pub(in crate::coach) fn is_met(self, position: &Position, steps: u32) -> bool {
        match (self, position) {
            (_, Position::Pairs(asked)) => self.is_met_by(&asked.field, steps),
            (Self::Viruses, Position::Capsules(asked)) => asked.setup.bottle.viruses() == 0,
            (Self::Outlast, Position::Tower(asked)) => !asked.tower.pulls().any(|pull| asked.tower.is_safe(pull)),
            (Self::Power(tenths), Position::Draft(draft)) => draft.picks == 0 && draft.worth().tenths() >= tenths,
            (Self::Stars(stars), Position::Shop(_, sight)) => sight.own.pieces().any(|(_, piece)| piece.stars >= stars),
            (Self::Gold(gold), Position::Shop(_, sight)) => sight.own.gold >= gold,
            _ => false,
        }
    }

    /// As an order, such as "Fire a 3-chain with 2 pairs".
    pub fn describe(self, start: &Position) -> String {
        let task = match self {
            Self::Chain(Links::AtLeast(..=1), None) => "Clear a group".to_owned(),
            Self::Chain(Links::AtLeast(..=1), Some(clearance)) => format!("Clear {}", clearance.describe()),
            Self::Chain(links, clearance) => {
                let chain = match links {
                    Links::Exactly(links) => format!("a chain of exactly {}", counted(links.into(), "link")),
                    Links::AtLeast(links) => a_chain(links),
                };
                format!(
                    "Fire {chain}{}",
                    clearance.map(|cells| format!(" that clears {}", cells.describe())).unwrap_or_default()
                )
            }
            Self::Tally(tally) => tally.describe(),
            Self::Form(form, _) => format!(
                "Build the {}",
                if form == Pattern::Gtr { "GTR".to_owned() } else { form.title().to_lowercase() }
            ),
            Self::Viruses => "Clear every virus".to_owned(),
            Self::Outlast => "Find the winning pull, and leave your opponent no safe block".to_owned(),
            Self::Power(tenths) => format!("Reach a power of {:.1}", tenths as f64 / 10.0),
            Self::Stars(stars) => format!("Make a unit of {}", counted(stars.into(), "star")),
            Self::Gold(gold) => format!("Hold {gold} gold"),
        };
        match start {
            Position::Pairs(asked) => format!("{task} with {}", counted(asked.queue.len() as u64, "pair")),
            Position::Capsules(asked) => format!("{task} with {}", counted(asked.setup.queue.len() as u64, "capsule")),
            Position::Draft(draft) => format!("{task} with {}", counted(draft.picks.into(), "more unit")),
            _ => task,
        }
    }
}
