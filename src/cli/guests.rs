//! The flags of `play` that bring a person's own bots and weights.

use std::path::PathBuf;

use clap::Args;

use crate::game::bot::{Hosted, Program};
use crate::game::terminal::Failure;
use crate::game::terminal::contestants::Patience;
use crate::game::terminal::overrides::read_weights_file;
use crate::game::{BOT, Destination, Mode, NewGame, Player, Request};
use crate::games::{GameKind, Listed, with_game};
use crate::launch::Guests;
use crate::locale::msg;

#[derive(Args)]
pub(super) struct GuestArguments {
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "ai")]
    #[arg(help = msg!("help-play-bot"))]
    bot: Option<Program>,
    #[arg(long, value_name = "COMMAND", value_parser = Program::parse, conflicts_with = "versus")]
    #[arg(help = msg!("help-versus-bot"))]
    versus_bot: Option<Program>,
    #[command(flatten)]
    patience: Patience,
    #[arg(long, value_name = "FILE", help = msg!("help-play-weights"))]
    weights: Option<PathBuf>,
}

impl GuestArguments {
    /// The names that stand in for `--ai` and `--versus`.
    pub fn seats(&self) -> [Option<String>; 2] {
        [&self.bot, &self.versus_bot].map(|program| program.as_ref().map(|_| BOT.to_owned()))
    }

    /// Checks them against the game that is asked for.
    pub fn read(&self, game: GameKind, request: &Request) -> Result<Option<Guests>, Failure> {
        let first = self.bot.as_ref().or(self.versus_bot.as_ref());
        let bots = first.map(|first| [first.clone(), self.versus_bot.as_ref().unwrap_or(first).clone()]);
        let weights = self.weights.as_deref().map(|path| {
            read_weights_file(
                path,
                game.name(),
                |text| with_game!(game, G => G::read_weights(text).map(|_| text.to_owned())),
            )
        });
        match (with_game!(game, G => bot_seats::<G>(request)), &bots) {
            (Some(true), None) => return Err(Failure::bad_input(msg!("cli-seat-needs-bot"))),
            (Some(false), Some(_)) => {
                return Err(Failure::bad_input(msg!("cli-bot-needs-seat")));
            }
            _ if request.mode == Mode::Workshop && weights.is_some() => {
                return Err(Failure::bad_input(msg!("cli-workshop-no-weights")));
            }
            _ => {}
        }
        let (weights, patience) = (weights.transpose()?, self.patience.duration());
        // Each is tried now, as a mistyped command is better told here than in a window.
        bots.iter().flatten().try_for_each(|bot| bot.start(patience).map(drop)).map_err(Failure::bad_input)?;
        Ok((bots.is_some() || weights.is_some()).then_some(Guests { game, bots, patience, weights }))
    }
}

/// Whether a request has a seat for a bot. `None` for a game with moves in it, which opens as a replay without one.
fn bot_seats<G: Listed>(request: &Request) -> Option<bool> {
    match request.resolve::<G>(&Default::default()) {
        Ok(Destination::New(NewGame { players, .. })) => Some(players.contains(&Player::Bot)),
        Ok(Destination::Begun(_)) => None,
        _ => Some(false),
    }
}
