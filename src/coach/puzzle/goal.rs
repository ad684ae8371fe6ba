//! What a puzzle asks for.

use serde::{Deserialize, Serialize};

use crate::coach::Position;
use crate::pairs::ai::{Pattern, a_chain, study};
use crate::pairs::{Cell, Colour, Field};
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

/// The cells of which none may be left.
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

    fn is_done(self, field: &Field) -> bool {
        let holding = |cell| field.grid().holding(cell);
        match self {
            Self::Everything => field.is_empty(),
            Self::Nuisance => holding(Cell::Nuisance).is_empty(),
            Self::Colours => holding(Cell::Nuisance) == field.grid().occupied(),
            colour => holding(Cell::Colour(Colour::ALL[colour as usize - 1])).is_empty(),
        }
    }

    fn describe(self) -> String {
        match self {
            Self::Everything => "the whole field".to_owned(),
            Self::Nuisance => "all the nuisance".to_owned(),
            Self::Colours => "every coloured cell".to_owned(),
            colour => format!("every {colour:?} cell").to_lowercase(),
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
    /// From the digits of a link's goal.
    pub(super) fn of_ishikawa(code: &[usize]) -> Result<Self, String> {
        let &[kind, colour, number] = code else {
            return Err("its goal is cut off or damaged; expected three characters".to_owned());
        };
        let clearance = Clearance::ALL.get(colour).copied().ok_or("its goal names a colour that Glassbox lacks");
        let (exactly, at_least) = (Links::Exactly(number as u32), Links::AtLeast(number as u32));
        // These are the letters 2, u, v, w and x.
        match kind {
            2 => Ok(Self::Chain(Links::AtLeast(1), Some(clearance?))),
            30 => Ok(Self::Chain(exactly, None)),
            31 => Ok(Self::Chain(at_least, None)),
            32 => Ok(Self::Chain(exactly, Some(clearance?))),
            33 => Ok(Self::Chain(at_least, Some(clearance?))),
            _ => Err("its goal is not a chain or a clearing, which are the kinds that Glassbox sets".to_owned()),
        }
    }

    /// Whether a move met it, that left this position after so many links or rounds.
    pub(in crate::coach) fn is_met(self, position: &Position, steps: u32) -> bool {
        match (self, position) {
            (Self::Chain(links, clearance), Position::Pairs(asked)) => {
                let is_long_enough = match links {
                    Links::Exactly(links) => steps == links,
                    Links::AtLeast(links) => steps >= links,
                };
                is_long_enough && clearance.is_none_or(|clearance| clearance.is_done(&asked.field))
            }
            (Self::Form(form, least), Position::Pairs(asked)) => {
                asked.field.grid().occupied().len() >= least
                    && study(&asked.field).form.is_some_and(|(built, cells)| built == form && cells.len() >= least)
            }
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
