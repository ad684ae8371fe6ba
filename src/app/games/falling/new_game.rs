//! The rows of the new-game dialog that both falling games have.

use bevy_egui::egui::Ui;

use crate::app::screens::{level_options, opponent_rows};
use crate::app::widgets::option_row;
use crate::game::{Game, Mode, Player, Standing};
use crate::insight::Level;
use crate::locale::{Message, Separator, msg};

/// Chooses the AIs, and in a match its length.
pub fn show_players<G: Game>(ui: &mut Ui, mode: Mode, players: &mut Vec<Player>, first_to: &mut u8) {
    if mode == Mode::Versus {
        opponent_rows::<G>(ui, msg!("new-game-opponent"), &mut players[1]);
    } else if mode == Mode::Watch {
        option_row(ui, msg!("new-game-ai"), &mut players[0], level_options(Player::Ai));
        let mut against = players.get(1).copied();
        let opponents =
            [(None, msg!("falling-nobody"))].into_iter().chain(level_options(|level| Some(Player::Ai(level))));
        option_row(ui, msg!("new-game-against"), &mut against, opponents);
        players.splice(1.., against);
    }
    if players.len() > 1 {
        show_length(ui, first_to);
    }
}

pub fn show_length(ui: &mut Ui, first_to: &mut u8) {
    option_row(ui, msg!("falling-first-to"), first_to, [1, 2, 3, 5].map(|rounds| (rounds, rounds)));
}

/// An AI's habit, and how the player has done against it.
pub fn describe_rival(level: Level, habit: Message, standing: Option<&Standing>) -> Message {
    let record =
        standing.map(|standing| standing.tally()).map(|[won, lost]| msg!("falling-against-won-lost", won, lost));
    Message::list(Separator::Sentence, [Some(msg!("falling-habit", habit, level = level.title())), record])
}
