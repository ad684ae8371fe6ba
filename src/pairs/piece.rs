//! How a pair moves and turns, and which placements that lets it reach.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::{Field, HEIGHT, SPAWN_COLUMN, VISIBLE_HEIGHT, WIDTH};
use crate::locale::{Message, ToMessage, msg};

/// Where the partner is, seen from the axis. In JSON, 0 to 3 in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rotation {
    /// Above: "upright".
    Up,
    /// To the right.
    Right,
    /// Below: "flipped".
    Down,
    /// To the left.
    Left,
}

impl Rotation {
    /// Clockwise from upright.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// The partner's place less the axis's.
    pub fn offset(self) -> (i8, i8) {
        [(0, 1), (1, 0), (0, -1), (-1, 0)][self as usize]
    }

    /// Its name for people.
    pub fn name(self) -> Message {
        match self as usize {
            0 => msg!("pairs-upright"),
            1 => msg!("pairs-turned-right"),
            2 => msg!("pairs-flipped"),
            _ => msg!("pairs-turned-left"),
        }
    }

    fn turned(self, quarters: i8) -> Self {
        Self::ALL[(self as i8 + quarters).rem_euclid(4) as usize]
    }
}

/// A column for the axis and a rotation that keep both halves inside the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Numbers", into = "Numbers")]
pub struct Placement {
    column: u8,
    rotation: Rotation,
}

impl Placement {
    /// `None` if a half would be outside the field.
    pub fn new(column: usize, rotation: Rotation) -> Option<Self> {
        let partner = column.checked_add_signed(rotation.offset().0.into())?;
        (column < WIDTH && partner < WIDTH).then_some(Self { column: column as u8, rotation })
    }

    /// All 22, column by column.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..WIDTH * 4).filter_map(|index| Self::new(index / 4, Rotation::ALL[index % 4]))
    }

    /// The column of the axis.
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// Where the partner is.
    pub fn rotation(self) -> Rotation {
        self.rotation
    }

    /// The columns of the axis and the partner.
    pub fn columns(self) -> [usize; 2] {
        [self.column(), self.column.wrapping_add_signed(self.rotation.offset().0).into()]
    }

    /// The placement that leaves the same field when both halves have one colour.
    pub fn swapped(self) -> Self {
        Self { column: self.columns()[1] as u8, rotation: self.rotation.turned(2) }
    }

    /// Below 24.
    pub(super) fn index(self) -> usize {
        self.column() * 4 + self.rotation as usize
    }

    /// The placement of an [`index`](Self::index).
    pub(super) fn at(index: usize) -> Self {
        Self { column: (index / 4) as u8, rotation: Rotation::ALL[index % 4] }
    }

    fn bit(self) -> u32 {
        1 << self.index()
    }

    /// Those whose [`index`](Self::index) is a bit of `set`.
    pub(super) fn among(set: u32) -> impl Iterator<Item = Self> {
        Self::all().filter(move |placement| set & placement.bit() != 0)
    }
}

impl ToMessage for Placement {
    fn to_message(&self) -> Message {
        msg!("pairs-placement", column = self.column + 1, pose = self.rotation.name())
    }
}

#[derive(Serialize, Deserialize)]
struct Numbers {
    column: usize,
    rotation: usize,
}

impl From<Placement> for Numbers {
    fn from(placement: Placement) -> Self {
        Self { column: placement.column(), rotation: placement.rotation as usize }
    }
}

impl TryFrom<Numbers> for Placement {
    type Error = Message;

    fn try_from(Numbers { column, rotation }: Numbers) -> Result<Self, Message> {
        let placement = Rotation::ALL.get(rotation).and_then(|rotation| Self::new(column, *rotation));
        placement.ok_or_else(|| msg!("pairs-column-rotation-outside", column, rotation))
    }
}

/// Where the pair in play is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    x: i8,
    y: i8,
    rotation: Rotation,
}

/// One thing that a player can do to a piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Step {
    /// Columns to the right.
    Shift(i8),
    /// Quarters clockwise.
    Turn(i8),
    /// The quick turn between two walls.
    Swap,
    Fall,
}

impl Step {
    pub const ALL: [Self; 6] = [Self::Turn(1), Self::Turn(-1), Self::Shift(-1), Self::Shift(1), Self::Swap, Self::Fall];
}

pub(super) type Heights = [usize; WIDTH];

impl Piece {
    /// Where every pair appears.
    pub const SPAWN: Self = Self { x: SPAWN_COLUMN as i8, y: VISIBLE_HEIGHT as i8 - 1, rotation: Rotation::Up };

    /// The places of the axis and the partner. The partner may be in row 14.
    pub fn cells(self) -> [(usize, usize); 2] {
        let (dx, dy) = self.rotation.offset();
        [(self.x as usize, self.y as usize), ((self.x + dx) as usize, (self.y + dy) as usize)]
    }

    /// Where it lands if it is left to fall.
    pub fn placement(self) -> Placement {
        Placement { column: self.x as u8, rotation: self.rotation }
    }

    /// The piece after `step`, or `None` if the field is in the way.
    pub(super) fn stepped(self, step: Step, heights: &Heights) -> Option<Self> {
        let Self { x, y, rotation } = self;
        let moved = match step {
            Step::Shift(columns) => Self { x: x + columns, ..self },
            Step::Fall => Self { y: y - 1, ..self },
            Step::Swap if !self.is_wedged(heights) => return None,
            Step::Swap => Self { x, y: y + rotation.offset().1, rotation: rotation.turned(2) },
            Step::Turn(quarters) => {
                let rotation = rotation.turned(quarters);
                let (dx, dy) = rotation.offset();
                // Whatever blocks the partner pushes the pair the other way.
                let push = i8::from(!is_free(heights, x + dx, y + dy));
                Self { x: x - push * dx, y: y - push * dy, rotation }
            }
        };
        let (dx, dy) = moved.rotation.offset();
        let fits = is_free(heights, moved.x, moved.y) && is_free(heights, moved.x + dx, moved.y + dy);
        (fits && moved.y < HEIGHT as i8).then_some(moved)
    }

    /// Whether both sides are blocked, so that only the quick turn works.
    pub(super) fn is_wedged(self, heights: &Heights) -> bool {
        !is_free(heights, self.x - 1, self.y) && !is_free(heights, self.x + 1, self.y)
    }

    /// Every place that the piece can get to, nearest first, each with the first step of the way.
    pub(super) fn routes(self, heights: &Heights) -> Vec<(Self, Option<Step>)> {
        let mut routes = vec![(self, None)];
        let mut seen = [0; HEIGHT];
        seen[self.y as usize] = self.placement().bit();
        let mut next = 0;
        while let Some(&(from, first)) = routes.get(next) {
            next += 1;
            for step in Step::ALL {
                if let Some(to) = from.stepped(step, heights)
                    && seen[to.y as usize] & to.placement().bit() == 0
                {
                    seen[to.y as usize] |= to.placement().bit();
                    routes.push((to, first.or(Some(step))));
                }
            }
        }
        routes
    }
}

fn is_free(heights: &Heights, x: i8, y: i8) -> bool {
    heights.get(x as usize).is_some_and(|height| y >= *height as i8)
}

impl Field {
    /// The placements that shifts, kicks and quick turns can reach. None if the field is dead.
    pub fn placements(&self) -> impl Iterator<Item = Placement> + use<> {
        Placement::among(self.reachable())
    }

    /// The same as a set, for [`Placement::among`].
    pub(super) fn reachable(&self) -> u32 {
        // Columns of ten or fewer are in nobody's way, which leaves four heights that matter.
        const LOW: usize = HEIGHT - 3;
        static REACHABLE: [OnceLock<u32>; 4usize.pow(WIDTH as u32)] = [const { OnceLock::new() }; _];
        let heights = self.heights().map(|height| height.max(LOW));
        let skyline = heights.iter().fold(0, |index, height| index * 4 + height - LOW);
        let search = || Piece::SPAWN.routes(&heights).iter().fold(0, |set, (piece, _)| set | piece.placement().bit());
        if self.is_dead() { 0 } else { *REACHABLE[skyline].get_or_init(search) }
    }
}
