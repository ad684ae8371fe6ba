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

    /// The halves that so many runs send in a match.
    pub(crate) fn halves_for(runs: u32) -> u8 {
        if runs > 1 { runs.min(Self::MOST_GARBAGE as u32) as u8 } else { 0 }
    }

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
    /// Puts two to four halves in the top row, in the columns that the tick `now` picks, and gives their places.
    pub(super) fn add_garbage(&mut self, colours: &[Colour], now: u32) -> Places {
        let gap = if colours.len() == 2 { 4 } else { 2 };
        let first = now as usize % (WIDTH - gap * (colours.len() - 1));
        let places = (first..).step_by(gap).take(colours.len()).map(|x| (x, HEIGHT - 1));
        places.clone().zip(colours).for_each(|((x, y), colour)| self.put(x, y, *colour, false));
        places.collect()
    }

    /// Drops and clears until it is quiet. Gives the frames that this takes in play, and the lines that clear.
    pub(super) fn settle(&mut self) -> (i32, u32) {
        let (mut frames, mut runs) = (0, 0);
        loop {
            while !self.fall_one_row().is_empty() {
                frames += 16;
            }
            if self.matched() == 0 {
                return (frames, runs);
            }
            (frames, runs) = (frames + 20, runs + self.runs().count() as u32);
            self.clear_lines();
        }
    }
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
