//! A falling match on the server.

use super::{News, RollsBack, Stretch};
use crate::falling::Buttons;
use crate::game::{Referee, Told};
use crate::locale::{Message, msg};

/// Keeps both seats' buttons, and plays the ticks that it has from both.
pub struct Relay<G> {
    game: G,
    buttons: [Vec<Buttons>; 2],
    leads: [i8; 2],
    /// How often they have changed, as the game's own log grows by that.
    changes: usize,
}

impl<G> Relay<G> {
    fn stretch(&self, seat: usize, from: usize) -> Stretch {
        Stretch(self.buttons[seat][from..].iter().copied().collect(), self.leads[seat])
    }
}

impl<G: RollsBack> Referee<G> for Relay<G> {
    fn new(game: G) -> Self {
        Self { game, buttons: Default::default(), leads: [0; 2], changes: 0 }
    }

    fn game(&self) -> &G {
        &self.game
    }

    fn next_number(&self, seat: usize) -> u32 {
        self.buttons[seat].len() as u32
    }

    fn admit(&self, seat: usize, Stretch(log, _): &Stretch) -> Result<(), Message> {
        let fits = log.ticks() > 0 && self.next_number(seat) + log.ticks() <= self.next_number(1 - seat) + G::MOST_LEAD;
        fits.then_some(()).ok_or_else(|| msg!("online-too-far-ahead", ticks = G::MOST_LEAD))
    }

    fn take(&mut self, seat: usize, Stretch(log, lead): Stretch) -> Result<(), Message> {
        self.leads[seat] = lead;
        for held in log.playback() {
            self.changes += usize::from(self.buttons[seat].last() != Some(&held));
            self.buttons[seat].push(held);
        }
        let ([first, second], mut events) = (&self.buttons, Vec::new());
        for (first, second) in first.iter().zip(second).skip(self.game.moment() as usize) {
            self.game.tick([*first, *second], &mut events);
            events.clear();
        }
        Ok(())
    }

    fn commands(&self) -> Vec<(usize, Stretch)> {
        [0, 1].map(|seat| (seat, self.stretch(seat, 0))).into()
    }

    fn command_for(_: &G, held: Buttons) -> Stretch {
        Stretch([held].into_iter().collect(), 0)
    }

    fn waits_for(&self, seat: usize) -> bool {
        self.next_number(seat) < self.next_number(1 - seat)
    }

    /// A player is told their own buttons only as they connect.
    fn told(&self, viewer: Option<usize>) -> Told {
        let [first, second] = [0, 1].map(|seat| if viewer == Some(seat) { 0 } else { self.next_number(seat) });
        [first, second, 0]
    }

    fn news(&self, viewer: Option<usize>, since: Option<Told>) -> News {
        let from = |seat: usize| {
            since.map_or(0, |told| if viewer == Some(seat) { self.next_number(seat) } else { told[seat] })
        };
        [0, 1].map(|seat| self.stretch(seat, from(seat) as usize))
    }

    fn weight(&self) -> usize {
        self.buttons[0].len() + self.buttons[1].len() + 8 * self.changes
    }
}
