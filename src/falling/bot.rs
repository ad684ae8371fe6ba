//! The AIs of the falling games, in their seats.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Buttons, FallingGame};
use crate::game::{self, Agent, Options, Player, Rival};
use crate::insight::thinker::Remote;
use crate::insight::{Analysis, Emphasis, Level, Search};

/// Plays one seat from what a player sees. Whoever runs it passes its questions to a search, and the answers back.
pub trait FallingBot<G: FallingGame>: Clone + Send + Sync {
    /// What it chooses between.
    type Move: Clone + Serialize + DeserializeOwned + Send + Sync;
    /// What answers its questions.
    type Search: Remote<Report = Analysis<Self::Move>>;

    /// The usual one of a level, for a game of so many seats.
    fn of_level(level: Level, seats: usize) -> Self;

    /// One of the game's rivals, if it is on its ladder.
    fn of_rival(rival: Rival, seats: usize) -> Option<Self>;

    /// The one that asks an outside bot's questions, and steers for it.
    fn for_a_program(seats: usize) -> Self {
        Self::of_level(Level::Master, seats)
    }

    /// A rival or a bot's hands, or else a level.
    fn of_player(player: Player, seats: usize) -> Self {
        if player == Player::Bot {
            return Self::for_a_program(seats);
        }
        let rival = player.rival().and_then(|rival| Self::of_rival(rival, seats));
        rival.unwrap_or_else(|| Self::of_level(player.level().unwrap_or(Level::Master), seats))
    }

    /// The same as the second of two that would play alike, if a lost tick is not enough to part them.
    fn as_second_twin(&self) -> Self {
        self.clone()
    }

    /// Its AI.
    fn level(&self) -> Level;

    /// What it needs thought about, if that has changed.
    fn question(&mut self, sight: &G::Sight) -> Option<<Self::Search as Search>::Question>;

    /// Takes an answer to its latest question; `is_final` is false for a best so far.
    fn accept(&mut self, analysis: &Analysis<Self::Move>, is_final: bool);

    /// Has it play this move, whatever it thinks.
    fn obey(&mut self, order: &Self::Move);

    /// The buttons that it holds on this tick. Call it once a tick.
    fn buttons(&mut self, sight: &G::Sight) -> Buttons;
}

/// A bot as an [`Agent`].
#[derive(Clone)]
pub struct Seated<Bot> {
    /// The bot.
    pub bot: Bot,
    /// Two AIs of one level get the same pieces, and would mirror each other into draw after draw. So the second
    /// stumbles: it loses a tick now and then.
    stumbles: bool,
    tick: u32,
}

impl<Bot> Seated<Bot> {
    fn of<G: FallingGame>(bot: &Bot, is_second_twin: bool, game: &G) -> Self
    where
        Bot: FallingBot<G>,
    {
        let bot = if is_second_twin { bot.as_second_twin() } else { bot.clone() };
        Self { bot, stumbles: is_second_twin, tick: game.moment() }
    }
}

impl<G: FallingGame<Bot = Bot>, Bot: FallingBot<G>> Agent<G> for Seated<Bot> {
    type Search = Bot::Search;

    fn new(level: Level, seat: usize, players: &[Player], game: &G) -> Self {
        let player =
            if matches!(players[seat], Player::Rival(_) | Player::Bot) { players[seat] } else { Player::Ai(level) };
        Self::of(&Bot::of_player(player, players.len()), seat == 1 && players[0] == players[1], game)
    }

    fn question(&mut self, sight: &G::Sight) -> Option<<Bot::Search as Search>::Question> {
        self.bot.question(sight)
    }

    fn accept(&mut self, analysis: &Analysis<Bot::Move>, emphasis: &Emphasis, is_final: bool) {
        self.bot.accept(&analysis.clone().reweighted(emphasis), is_final);
    }

    fn input(&mut self, sight: &G::Sight) -> Option<Buttons> {
        self.tick += 1;
        Some(if self.stumbles && self.tick.is_multiple_of(97) { Buttons::NONE } else { self.bot.buttons(sight) })
    }
}

/// An agent for each of a game's seats. Twins are two that would play alike.
pub(crate) fn seat<G: FallingGame>(game: &G, bots: &[G::Bot], are_twins: bool) -> Vec<Seated<G::Bot>> {
    let seated = |(seat, bot): (usize, &G::Bot)| Seated::of(bot, are_twins && seat == 1, game);
    bots.iter().take(game.options().seats()).enumerate().map(seated).collect()
}

/// [`game::play_out`] with these very bots, which may differ from their levels.
pub fn play_out<G: FallingGame>(game: &mut G, bots: &[G::Bot]) {
    let are_twins = matches!(bots, [one, other] if one.level() == other.level());
    let mut agents = seat(game, bots, are_twins);
    game::play_out(game, &mut agents).expect("any buttons may be held");
}
