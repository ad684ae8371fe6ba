//! The options of a game of pairs.

use bevy_egui::egui::Ui;

use crate::app::games::falling::new_game::{describe_rival, show_length, show_players};
use crate::app::widgets::option_row;
use crate::game::{Mode, NewGame};
use crate::locale::{Message, msg};
use crate::pairs::Bests;
use crate::pairs::ai::Level;
use crate::pairs::play::{Game, Options};

pub fn show(ui: &mut Ui, mode: Mode, NewGame { options, players, .. }: &mut NewGame<Game>) {
    show_players::<Game>(ui, mode, players, &mut options.first_to);

    show_colours(ui, options);
}

pub fn show_for_room(ui: &mut Ui, options: &mut Options) {
    show_length(ui, &mut options.first_to);
    show_colours(ui, options);
}

fn show_colours(ui: &mut Ui, options: &mut Options) {
    option_row(ui, msg!("pairs-colours"), &mut options.colours, [3, 4, 5].map(|colours| (colours, colours)));
}

fn habit(level: Level) -> Message {
    match level {
        Level::Greedy => msg!("pairs-fires-whatever-one"),
        Level::Easy => msg!("pairs-builds-short-chains"),
        Level::Normal => msg!("pairs-builds-chains-six"),
        Level::Hard => msg!("pairs-watches-field-plays"),
        Level::Master => msg!("pairs-builds-longest-chains"),
    }
}

pub fn describe(mode: Mode, NewGame { options, players, .. }: &NewGame<Game>, bests: &Bests) -> Message {
    match (players.iter().find_map(|player| player.level()), bests.endless.get(&options.colours)) {
        (Some(level), _) => {
            describe_rival(level, habit(level), bests.versus.get(&level).filter(|_| mode == Mode::Versus))
        }
        _ if mode == Mode::Local => {
            msg!("pairs-share-keyboard-use")
        }
        (_, Some(best)) => msg!("pairs-best-these-colours", points = best.score, chain = best.chain),
        _ => msg!("pairs-score-all-before"),
    }
}
