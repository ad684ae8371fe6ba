//! A falling match at a player's machine, or a spectator's.

use super::{News, RollsBack, Scope, Stretch};
use crate::falling::{Buttons, Event, Phase};
use crate::game::Replica;
use crate::locale::{Message, msg};

/// Buttons are sent this many ticks at a time.
const BATCH: usize = 3;
/// The other board is played out a tick at a time, two while it is more than this far behind, and past the second in one leap.
const BEHIND: [usize; 2] = [7, 120];
/// Whoever is further ahead than the other lets one tick in so many pass, until they are level.
const YIELD_EVERY: u32 = 12;

/// A player is always in the first seat of its games.
pub struct Rollback<G> {
    start: G,
    seat: Option<usize>,
    /// By their places here.
    buttons: [Vec<Buttons>; 2],
    sent: usize,
    /// Played by buttons that are known, and no further than the other board has been shown.
    settled: G,
    /// The same, played on to the player's last tick.
    present: G,
    /// Whether there has been news since `present` was worked out.
    is_stale: bool,
    /// By how many ticks this side's lead is over the other's, smoothed.
    surplus: f32,
    clock: u32,
}

impl<G: RollsBack> Rollback<G> {
    /// What to draw: the own board as it is played, and the other only as far as its buttons are known.
    pub fn shown(&self) -> G {
        let mut shown = self.game().clone();
        if shown.rounds_played() == self.settled.rounds_played() {
            shown.set_board(1, self.settled.board(1).clone());
        }
        shown
    }

    /// Whether the player has gone as far as they may without the other.
    pub fn is_stalled(&self) -> bool {
        self.seat.is_some() && self.lead() >= G::MOST_LEAD as i32
    }

    fn lead(&self) -> i32 {
        self.buttons[0].len() as i32 - self.buttons[1].len() as i32
    }

    /// Where the other's buttons are unknown, its piece hangs still. So a guess can miss a lock, but never invents one.
    fn play(game: &mut G, buttons: &[Vec<Buttons>; 2], tick: usize, events: &mut Vec<Event<G::EventKind>>) {
        let other = buttons[1].get(tick).copied();
        let is_held = other.is_none() && game.phase() == Phase::Playing && G::is_steered(game.board(1));
        let held = is_held.then(|| game.board(1).clone());
        game.tick([buttons[0][tick], other.unwrap_or_default()], events);
        if let Some(board) = held.filter(|_| game.phase() == Phase::Playing) {
            game.set_board(1, board);
        }
    }

    fn settle(&mut self, events: &mut Vec<Event<G::EventKind>>) {
        let from = self.settled.moment() as usize;
        let behind = self.buttons[0].len().min(self.buttons[1].len()).saturating_sub(from);
        let (is_leap, mut all) = (behind > BEHIND[1], Vec::new());
        let ticks = if is_leap { behind } else { behind.min(1 + usize::from(behind > BEHIND[0])) };
        (from..from + ticks).for_each(|tick| Self::play(&mut self.settled, &self.buttons, tick, &mut all));
        let is_told_here = |event: &Event<G::EventKind>| self.seat.is_none() || !Self::is_own(event);
        events.extend(all.into_iter().filter(|event| !is_leap && is_told_here(event)));
    }

    /// Whether it is heard as it is played, and not once it is settled.
    fn is_own(event: &Event<G::EventKind>) -> bool {
        matches!((G::scope(event.kind), event.seat), (Scope::Board, 0) | (Scope::Start, _))
    }
}

impl<G: RollsBack> Replica<G> for Rollback<G> {
    fn new((rules, mut options, seed): (u32, G::Options, u64), seat: Option<usize>) -> Result<Self, Message> {
        if crate::game::Options::seats(&options) != 2 {
            return Err(msg!("online-needs-two"));
        } else if seat == Some(1) {
            G::mirror(&mut options);
        }
        let start = G::under(rules, options, seed)?;
        let (settled, present, buttons) = (start.clone(), start.clone(), Default::default());
        Ok(Self { start, seat, buttons, sent: 0, settled, present, is_stale: false, surplus: 0.0, clock: 0 })
    }

    fn hear(&mut self, mut news: News, is_whole: bool) -> Result<(), Message> {
        news.swap(0, self.place_of(0));
        // After a power cut the server may lack the last of what it told, and whoever pressed those buttons may press others.
        for (known, Stretch(log, _)) in self.buttons.iter_mut().zip(&news).skip(self.seat.iter().len()) {
            if is_whole && (log.ticks() as usize) < known.len() {
                (*known, self.settled) = (Vec::new(), self.start.clone());
            }
        }
        for (place, Stretch(log, _)) in news.iter().enumerate() {
            let known = if is_whole { self.buttons[place].len() } else { 0 };
            self.buttons[place].extend(log.playback().skip(known));
        }
        self.sent = if is_whole { news[0].0.ticks() as usize } else { self.sent };
        self.surplus += ((self.lead() - i32::from(news[1].1)) as f32 - self.surplus) / 8.0;
        self.is_stale = true;
        if is_whole {
            // After a restart the server has ticks of this player's, and those are not heard again.
            (self.present.moment() as usize..self.buttons[0].len())
                .for_each(|tick| Self::play(&mut self.present, &self.buttons, tick, &mut Vec::new()));
        }
        Ok(())
    }

    fn game(&self) -> &G {
        if self.seat.is_some() { &self.present } else { &self.settled }
    }

    fn place_of(&self, seat: usize) -> usize {
        seat ^ self.seat.unwrap_or(0)
    }

    fn takes_input(&self) -> bool {
        let yields = self.surplus > 2.0 * BATCH as f32 && self.clock.is_multiple_of(YIELD_EVERY);
        self.seat.is_some() && self.present.phase() != Phase::Over && !self.is_stalled() && !yields
    }

    fn act(&mut self, held: Buttons) -> Result<(), Message> {
        if self.takes_input() {
            self.buttons[0].push(held);
        }
        Ok(())
    }

    fn tick(&mut self, events: &mut Vec<Event<G::EventKind>>) {
        self.clock = self.clock.wrapping_add(1);
        self.settle(events);
        if self.seat.is_none() {
            return;
        }
        let (heard, mut all) = (self.present.moment() as usize, Vec::new());
        if std::mem::take(&mut self.is_stale) {
            self.present = self.settled.clone();
        }
        for tick in self.present.moment() as usize..self.buttons[0].len() {
            Self::play(&mut self.present, &self.buttons, tick, &mut all);
            events.extend(all.drain(..).filter(|event| tick >= heard && Self::is_own(event)));
        }
    }

    fn outgoing(&mut self) -> Option<(u32, Stretch)> {
        let unsent = &self.buttons[0][self.sent..];
        let is_due = unsent.len() >= BATCH || self.is_stalled() || self.present.phase() == Phase::Over;
        let lead = self.lead().clamp(i8::MIN.into(), i8::MAX.into()) as i8;
        let stretch = (self.seat.is_some() && is_due && !unsent.is_empty())
            .then(|| Stretch(unsent.iter().copied().collect(), lead))?;
        Some((std::mem::replace(&mut self.sent, self.buttons[0].len()) as u32, stretch))
    }

    fn agrees_with(&self, game: &G) -> bool {
        let (mut own, [first, second]) = (self.start.clone(), &self.buttons);
        first
            .iter()
            .zip(second)
            .take(game.moment() as usize)
            .for_each(|(first, second)| own.tick([*first, *second], &mut Vec::new()));
        own.moment() == game.moment()
            && [0, 1].into_iter().all(|seat| own.board(self.place_of(seat)) == game.board(seat))
    }
}
