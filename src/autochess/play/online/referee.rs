//! A match on the server.

use std::time::Duration;

use super::{News, Opened, Order};
use crate::autochess::play::{Action, Bout, Game, Player, SEATS};
use crate::game::{Referee, Told};
use crate::locale::{Message, ToMessage, msg};

/// Moving a unit is free, so a turn could otherwise fill the room.
const MOST_ACTIONS: usize = 500;
/// A person's own timer starts once they have watched the last fight. The server's only stops a turn that ignores it.
const FIGHT_ALLOWANCE: Duration = Duration::from_secs(60);

/// It fights a round as soon as all are ready.
pub struct Dealer {
    game: Game,
    bouts: Vec<Bout>,
    taken: [u32; SEATS],
}

/// What scouting shows of a player.
fn public(player: &Player) -> Player {
    let Player { health, gold, level, streak, board, bench, place, .. } = *player;
    Player { health, gold, level, streak, board, bench, place, ..Player::default() }
}

impl Referee<Game> for Dealer {
    fn new(game: Game) -> Self {
        Self { game, bouts: Vec::new(), taken: [0; SEATS] }
    }

    fn game(&self) -> &Game {
        &self.game
    }

    fn next_number(&self, seat: usize) -> u32 {
        self.taken[seat]
    }

    fn admit(&self, seat: usize, &Order(_, action): &Order) -> Result<(), Message> {
        let taken = self.game.log[self.game.played()].iter().filter(|(actor, _)| *actor == seat).count();
        (taken < MOST_ACTIONS || action == Action::Ready)
            .then_some(())
            .ok_or_else(|| msg!("online-long-turn", actions = MOST_ACTIONS))
    }

    fn take(&mut self, seat: usize, Order(round, action): Order) -> Result<(), Message> {
        if round != self.game.played() {
            return Err(msg!("autochess-turn-ended"));
        }
        self.game.act(seat, action).map_err(|refusal| refusal.to_message())?;
        self.taken[seat] += 1;
        self.game.fight().into_iter().for_each(|bouts| self.bouts = bouts);
        Ok(())
    }

    fn commands(&self) -> Vec<(usize, Order)> {
        let rounds = self.game.log.iter().enumerate();
        rounds
            .flat_map(|(round, actions)| actions.iter().map(move |&(seat, action)| (seat, Order(round, action))))
            .collect()
    }

    fn command_for(game: &Game, action: Action) -> Order {
        Order(game.played(), action)
    }

    fn overdue(&self, taken: Duration) -> Option<Order> {
        let limit = Duration::from_secs(self.game.options.timer?.into()) + FIGHT_ALLOWANCE;
        (taken > limit).then(|| Order(self.game.played(), Action::Ready))
    }

    fn told(&self, viewer: Option<usize>) -> Told {
        [self.game.played() as u32, viewer.map_or(0, |seat| self.taken[seat]), self.game.waiting().count() as u32]
    }

    fn news(&self, viewer: Option<usize>, since: Option<Told>) -> News {
        let (game, played) = (&self.game, self.game.played());
        let opened = || Opened {
            played,
            scouted: game.scouted.each_ref().map(public),
            last_opponents: game.last_opponents,
            bouts: self.bouts.clone(),
        };
        News {
            opened: since.is_none_or(|[round, ..]| round as usize != played).then(|| Box::new(opened())),
            own: viewer.map(|seat| (Box::new(game.players[seat].clone()), self.taken[seat])),
            ready: game.players.each_ref().map(|player| player.is_ready),
        }
    }

    fn weight(&self) -> usize {
        size_of::<(usize, Action)>() * self.taken.iter().sum::<u32>() as usize
    }
}
