//! The tower in a room. A seat sends its whole turn, and in hands-on play the film of it.

use super::collapse::has_fallen;
use super::{Event, Game, Options, Phase, Puppet, Style, Table, Turn};
use crate::game::{Game as _, Networked, Referee, Replica, Told, only};
use crate::insight::Level;
use crate::locale::{Message, msg};
use crate::tower::LENGTH;
use crate::tower::physics::pose_at;

/// More than a fall has.
const MOST_FRAMES: usize = 50;
/// A hand that has not ended its turn in a minute never will.
const MOST_TICKS: usize = 3600;

impl Networked for Game {
    type Handling = ();
    type Command = Turn;
    /// How many turns come before these.
    type News = (usize, Vec<Turn>);
    type Referee = Umpire;
    type Replica = Follower;

    fn perform(&self, turn: Turn, level: Level) -> Turn {
        let slot = turn.place.or(self.tower().free_places().next().map(|place| place.slot));
        let Some((pull, slot)) = turn.pull.zip(slot).filter(|_| self.options().style == Style::HandsOn) else {
            return turn;
        };
        let (mut table, mut puppet) =
            (Table::new(self.clone()), Puppet::new(pull, slot, true, level, self.question(level).seed));
        let has_ended = (0..MOST_TICKS).any(|_| {
            puppet.drive(&mut table);
            table.tick() == Some(Event::TurnEnded) || table.phase() == Phase::Over
        });
        table.game().turns().last().filter(|_| has_ended).cloned().unwrap_or(turn)
    }
}

fn play(game: &mut Game, seat: usize, turn: Turn) -> Result<(), Message> {
    if turn.is_open() {
        return Err(msg!("online-half-a-turn"));
    }
    game.step(&only(seat, turn), &mut Vec::new())
}

/// A game on the server.
pub struct Umpire(Game);

impl Referee<Game> for Umpire {
    fn new(game: Game) -> Self {
        Self(game)
    }

    fn game(&self) -> &Game {
        &self.0
    }

    fn next_number(&self, _: usize) -> u32 {
        self.0.moment()
    }

    /// Nothing is simulated again, but a tower that is said to stand must look as if it does.
    fn admit(&self, seat: usize, turn: &Turn) -> Result<(), Message> {
        let mut after = self.0.clone();
        play(&mut after, seat, turn.clone())?;
        let stands =
            turn.film.iter().flat_map(|frame| frame.poses().into_iter().zip(after.blocks())).all(|(pose, place)| {
                !has_fallen(*place, &pose) && pose.translation.distance(pose_at(*place).translation) < LENGTH as f32
            });
        let fits = if turn.fell { turn.film.len() <= MOST_FRAMES } else { turn.film.len() <= 1 && stands };
        fits.then_some(()).ok_or_else(|| msg!("tower-outcome-does-not"))
    }

    fn take(&mut self, seat: usize, turn: Turn) -> Result<(), Message> {
        play(&mut self.0, seat, turn)
    }

    fn commands(&self) -> Vec<(usize, Turn)> {
        (0..self.0.options().players).cycle().zip(self.0.turns().iter().cloned()).collect()
    }

    fn command_for(_: &Game, turn: Turn) -> Turn {
        turn
    }

    fn told(&self, _: Option<usize>) -> Told {
        [self.0.moment(), 0, 0]
    }

    fn news(&self, _: Option<usize>, since: Option<Told>) -> (usize, Vec<Turn>) {
        let from = since.map_or(0, |[turns, ..]| turns as usize);
        (from, self.0.turns()[from..].to_vec())
    }

    fn weight(&self) -> usize {
        self.0
            .turns()
            .iter()
            .map(|turn| size_of::<Turn>() + turn.film.len() * self.0.blocks().len() * size_of::<[f32; 7]>())
            .sum()
    }
}

/// A game anywhere else. It may have one turn of its own that the server has not taken yet.
pub struct Follower {
    game: Game,
    seat: Option<usize>,
    /// The turns that the server has, or has been sent.
    sent: usize,
}

impl Replica<Game> for Follower {
    fn new((rules, options, seed): (u32, Options, u64), seat: Option<usize>) -> Result<Self, Message> {
        Ok(Self { game: Game::under(rules, options, seed)?, seat, sent: 0 })
    }

    fn hear(&mut self, (from, turns): (usize, Vec<Turn>), is_whole: bool) -> Result<(), Message> {
        let (from, count) = (from.min(self.game.turns().len()), turns.len());
        for (number, turn) in (from..).zip(turns) {
            // It differs where an AI has stood in for this seat.
            if self.game.turns().get(number) != Some(&turn) {
                if number < self.game.turns().len() {
                    self.game = self.game.rewound(number);
                }
                let mover = self.game.mover();
                play(&mut self.game, mover, turn)?;
            }
        }
        self.sent = if is_whole { from + count } else { self.sent.max(from + count) };
        Ok(())
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn takes_input(&self) -> bool {
        self.seat.is_some_and(|seat| self.game.awaits(seat))
    }

    fn act(&mut self, turn: Turn) -> Result<(), Message> {
        play(&mut self.game, self.seat.ok_or_else(|| msg!("online-spectator"))?, turn)
    }

    fn outgoing(&mut self) -> Option<(u32, Turn)> {
        let turn = (self.sent as u32, self.game.turns().get(self.sent)?.clone());
        self.sent += 1;
        Some(turn)
    }

    fn agrees_with(&self, game: &Game) -> bool {
        self.game.turns().starts_with(game.turns())
    }
}
