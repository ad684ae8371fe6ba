//! A cascade round by round: what clears, what it scores and what it sends.

use arrayvec::ArrayVec;

use super::{Bottle, Colour, HEIGHT, Places, Speed, WIDTH};

/// One round of clearing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clear {
    /// From 1.
    pub round: u32,
    /// The bottle just before.
    pub bottle: Bottle,
    /// What clears.
    pub places: Places,
    /// The lines of four or more.
    pub runs: u32,
    /// The viruses among them.
    pub viruses: u32,
    /// What they score.
    pub points: u32,
}

/// What one capsule has cleared so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub(crate) struct Combo {
    /// Rounds of clearing.
    pub rounds: u32,
    /// Lines of four or more.
    pub runs: u32,
    /// Viruses.
    pub viruses: u32,
    /// Their score.
    pub points: u32,
    colours: ArrayVec<Colour, { Self::MOST_GARBAGE }>,
}

impl Combo {
    /// The most halves that drop on a bottle at once.
    pub(crate) const MOST_GARBAGE: usize = 4;

    /// The round that would come next in `bottle`, if anything there is in a line.
    pub(crate) fn next_clear(&self, bottle: &Bottle, speed: Speed) -> Option<Clear> {
        let places = Some(Places(bottle.matched())).filter(|places| !places.is_empty())?;
        let viruses = places.iter().filter(|(x, y)| bottle.is_virus(*x, *y)).count() as u32;
        let points = (self.viruses..self.viruses + viruses).map(|before| speed.points() << before.min(5)).sum();
        Some(Clear {
            round: self.rounds + 1,
            bottle: *bottle,
            places,
            runs: bottle.runs().count() as u32,
            viruses,
            points,
        })
    }

    /// Counts a round, and gives the bottle without what it clears.
    pub fn add(&mut self, clear: &Clear) -> Bottle {
        self.rounds += 1;
        self.runs += clear.runs;
        self.viruses += clear.viruses;
        self.points += clear.points;
        self.colours.extend(clear.bottle.runs().take(self.colours.remaining_capacity()));
        let mut after = clear.bottle;
        after.clear_lines();
        after
    }

    /// The halves that it sends in a match: one for each run, if there are two or more.
    pub fn garbage(&self) -> &[Colour] {
        if self.runs > 1 { &self.colours } else { &[] }
    }
}

impl Bottle {
    /// Every round of its cascade, each with the places that its cells have now, before anything has fallen.
    pub fn rounds(mut self, speed: Speed) -> Vec<(Clear, Places)> {
        let mut origins: [[usize; HEIGHT]; WIDTH] = [std::array::from_fn(|y| y); WIDTH];
        let (mut rounds, mut combo) = (Vec::new(), Combo::default());
        loop {
            let fallen = self.fall_one_row();
            fallen.iter().for_each(|(x, y)| origins[x][y] = origins[x][y + 1]);
            if fallen.is_empty() {
                let Some(clear) = combo.next_clear(&self, speed) else {
                    return rounds;
                };
                self = combo.add(&clear);
                rounds.push((clear, clear.places.iter().map(|(x, y)| (x, origins[x][y])).collect()));
            }
        }
    }
}
