//! An AI that plays a seat of a room from a client's side.

use super::Sitting;
use crate::game::{Agent, Networked, Player, QuestionOf, Replica};
use crate::insight::Level;

/// It sees what a person in its seat would.
pub struct Automaton<G: Networked> {
    player: Player,
    /// With the match and the restart that it was made for.
    agent: Option<(G::Agent, [u32; 2])>,
}

impl<G: Networked> Automaton<G> {
    /// One that plays as this level, rival or bot.
    pub fn new(player: Player) -> Self {
        Self { player, agent: None }
    }

    /// Acts, if the match takes an input. `answer` deals with the agent's question for a seat of a game.
    pub fn act<E>(
        &mut self,
        sitting: &mut Sitting<G>,
        answer: impl FnOnce(&G, usize, &mut G::Agent, QuestionOf<G>) -> Result<(), E>,
    ) -> Result<(), E> {
        let Some(seat) = sitting.seat.filter(|_| sitting.ended.is_none() && sitting.replica.takes_input()) else {
            return Ok(());
        };
        let (game, place, level) =
            (sitting.replica.game(), sitting.replica.place_of(seat), self.player.level().unwrap_or(Level::Master));
        // Whatever it had planned is void after a restart, and in a game of turns once the turn is over.
        let made_for = [sitting.start.number + sitting.restarts, if G::RUNS_BY_ITSELF { 0 } else { game.moment() }];
        self.agent.take_if(|(_, before)| *before != made_for);
        let (agent, _) = self.agent.get_or_insert_with(|| {
            // By its true seat, as the second of two alike must not mirror the first into draw after draw.
            let mut players: Vec<Player> = sitting.start.players.iter().map(|name| Player::named(name)).collect();
            players[seat] = self.player;
            (G::Agent::new(level, seat, &players, game), made_for)
        });
        let sight = game.sight(place);
        if let Some(question) = agent.question(&sight) {
            answer(game, place, agent, question)?;
        }
        let input = agent.input(&sight).map(|input| game.perform(input, level));
        if input.is_some_and(|input| sitting.replica.act(input).is_err()) {
            self.agent = None;
        }
        Ok(())
    }
}
