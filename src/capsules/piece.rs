//! How a capsule moves and turns, and where it locks.

use arrayvec::ArrayVec;
use serde::{Deserialize, Serialize};

use super::{Bottle, Capsule, Colour, HEIGHT, WIDTH};
use crate::locale::{Message, ToMessage, msg};

/// A locked half's x, y and colour. In JSON, as in `[3, 0, "r"]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Half(pub usize, pub usize, pub Colour);

/// Where a capsule comes to rest. In JSON, a list of its halves.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "Vec<Half>", into = "Vec<Half>")]
pub struct Lock(ArrayVec<Half, 2>);

impl Lock {
    /// The bottom-left half first.
    pub(super) fn of(halves: [Half; 2]) -> Self {
        Self(halves.into_iter().filter(|half| half.1 < HEIGHT).collect())
    }

    /// The bottom-left half first. A half above the bottle is lost, and so is not among them.
    pub fn halves(&self) -> &[Half] {
        &self.0
    }

    /// Whether its halves lie side by side.
    pub fn is_flat(&self) -> bool {
        self.0.get(1).is_some_and(|other| other.1 == self.0[0].1)
    }

    /// Whether it has to slide in under something.
    pub(super) fn is_tucked(&self, bottle: &Bottle) -> bool {
        self.0.iter().any(|Half(x, y, _)| (*y..HEIGHT).any(|above| bottle.is_filled(*x, above)))
    }

    /// "Column 4, R/B flat". The row is named only for a tuck, as only then could it be another.
    pub fn label(&self, bottle: &Bottle) -> Message {
        if self.is_tucked(bottle) {
            self.to_message()
        } else {
            msg!("capsules-lock", column = self.0[0].0 + 1, pose = self.pose())
        }
    }

    fn pose(&self) -> Message {
        let initials = self.0.iter().map(|half| crate::falling::initial(half.2.letter()));
        let colours = initials.reduce(|first, second| msg!("capsules-halves", first, second));
        if self.is_flat() { msg!("capsules-colours-flat", colours) } else { msg!("capsules-colours-upright", colours) }
    }
}

impl TryFrom<Vec<Half>> for Lock {
    type Error = Message;

    fn try_from(halves: Vec<Half>) -> Result<Self, Self::Error> {
        let is_capsule = match halves[..] {
            [Half(x, y, _)] => x < WIDTH && y == HEIGHT - 1,
            [Half(x, y, _), Half(other_x, other_y, _)] => {
                other_x < WIDTH
                    && other_y < HEIGHT
                    && matches!(
                        (other_x.checked_sub(x), other_y.checked_sub(y)),
                        (Some(1), Some(0)) | (Some(0), Some(1))
                    )
            }
            _ => false,
        };
        is_capsule.then(|| Self(halves.into_iter().collect())).ok_or(msg!("capsules-expected-halves-capsule"))
    }
}

impl From<Lock> for Vec<Half> {
    fn from(lock: Lock) -> Self {
        lock.0.to_vec()
    }
}

/// "Column 4 row 2, R/B flat".
impl ToMessage for Lock {
    fn to_message(&self) -> Message {
        let Half(x, y, _) = self.0[0];
        msg!("capsules-tucked", column = x + 1, row = y + 1, pose = self.pose())
    }
}

/// The capsule in play: the place of its bottom-left half, and its quarter turns anticlockwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    x: u8,
    y: u8,
    turns: u8,
}

impl Piece {
    /// Flat, under the neck.
    pub const SPAWN: Self = Self { x: 3, y: HEIGHT as u8 - 1, turns: 0 };
    /// One more than the largest [`Piece::index`].
    pub(super) const COUNT: usize = 4 * WIDTH * HEIGHT;

    /// Every place and turn in one row, whether it fits or not.
    pub(super) fn in_row(y: usize) -> impl Iterator<Item = Self> {
        (0..WIDTH as u8).flat_map(move |x| (0..4).map(move |turns| Self { x, y: y as u8, turns }))
    }

    /// Quarter turns anticlockwise since it appeared, 0 to 3.
    pub fn turns(self) -> u8 {
        self.turns
    }

    pub(super) fn index(self) -> usize {
        4 * (usize::from(self.y) * WIDTH + usize::from(self.x)) + usize::from(self.turns)
    }

    /// Whether its halves lie side by side.
    pub fn is_flat(self) -> bool {
        self.turns.is_multiple_of(2)
    }

    /// The bottom-left one first. The other may be above the bottle.
    pub fn places(self) -> [(usize, usize); 2] {
        let (x, y) = (usize::from(self.x), usize::from(self.y));
        [(x, y), if self.is_flat() { (x + 1, y) } else { (x, y + 1) }]
    }

    /// The row above the bottle is free.
    pub(super) fn fitting(self, bottle: &Bottle) -> Option<Self> {
        self.places().iter().all(|(x, y)| *x < WIDTH && !bottle.is_filled(*x, *y)).then_some(self)
    }

    pub(super) fn shifted(self, columns: i8, bottle: &Bottle) -> Option<Self> {
        Self { x: self.x.checked_add_signed(columns)?, ..self }.fitting(bottle)
    }

    pub(super) fn fallen(self, bottle: &Bottle) -> Option<Self> {
        Self { y: self.y.checked_sub(1)?, ..self }.fitting(bottle)
    }

    /// Turning flat kicks a column left if it must, and with Left held whenever it can.
    pub(super) fn turned(self, is_clockwise: bool, holds_left: bool, bottle: &Bottle) -> Option<Self> {
        let turned = Self { turns: (self.turns + if is_clockwise { 3 } else { 1 }) % 4, ..self };
        let kicked = turned.shifted(-1, bottle).filter(|_| turned.is_flat());
        kicked.filter(|_| holds_left).or(turned.fitting(bottle)).or(kicked)
    }

    /// Where it would come to rest if it fell straight down.
    pub fn dropped(self, bottle: &Bottle) -> Self {
        std::iter::successors(Some(self), |piece| piece.fallen(bottle)).last().unwrap_or(self)
    }

    /// The colours at its [`places`](Self::places).
    pub fn colours(self, Capsule([first, second]): Capsule) -> [Colour; 2] {
        if self.turns < 2 { [first, second] } else { [second, first] }
    }

    /// What it leaves in the bottle if it locks here.
    pub fn lock(self, capsule: Capsule) -> Lock {
        let (places, colours) = (self.places(), self.colours(capsule));
        Lock::of([0, 1].map(|half| Half(places[half].0, places[half].1, colours[half])))
    }
}
