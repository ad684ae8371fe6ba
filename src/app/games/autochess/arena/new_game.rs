//! The options of a match, and the card that explains one.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::base::Intro;
use crate::app::input::KeyNames;
use crate::app::screens::{level_options, opponent_rows};
use crate::app::settings::Action;
use crate::app::widgets::{gesture, option_row};
use crate::autochess::play::{Game, Options};
use crate::game::{Mode, NewGame, Player};
use crate::locale::msg;

pub fn show(ui: &mut Ui, mode: Mode, NewGame { options, players, .. }: &mut NewGame<Game>) {
    let mut opponents = players[1];
    match mode {
        Mode::Watch => _ = option_row(ui, msg!("autochess-opponents"), &mut opponents, level_options(Player::Ai)),
        _ => opponent_rows::<Game>(ui, msg!("autochess-opponents"), &mut opponents),
    }
    players[1..].fill(opponents);
    if mode == Mode::Watch {
        option_row(ui, msg!("new-game-ai"), &mut players[0], level_options(Player::Ai));
    } else {
        show_for_room(ui, options);
    }
}

/// The timer is all that people choose.
pub fn show_for_room(ui: &mut Ui, options: &mut Options) {
    let limits = [60, 30].map(|seconds| (Some(seconds), msg!("autochess-turn", seconds)));
    option_row(
        ui,
        msg!("autochess-timer"),
        &mut options.timer,
        [(None, msg!("autochess-none"))].into_iter().chain(limits),
    );
}

pub fn intro(keys: &KeyNames, is_in_a_room: bool) -> Intro {
    let paragraphs = vec![msg!("autochess-buy-units-put"), msg!("autochess-three-copies-merge")];
    let controls = if keys.is_touch() {
        let hints = [
            (msg!("common-tap"), msg!("autochess-buy-read-about")),
            (msg!("common-drag"), msg!("autochess-place-unit-give")),
            (msg!("common-drag"), msg!("autochess-shop-sell")),
        ];
        vec![(msg!("common-touch"), hints.map(|(name, meaning)| gesture(name, meaning)).to_vec())]
    } else {
        let mouse = vec![
            keys.typed(msg!("common-click"), msg!("autochess-buy-scout-player")),
            keys.typed(msg!("common-drag"), msg!("autochess-place-equip-sell")),
        ];
        let mut others = vec![
            keys.arrows(msg!("hint-choose")),
            keys.confirm(msg!("autochess-buy-take-put")),
            keys.of(&[Action::Freeze], msg!("hint-fight")),
        ];
        others.extend((!is_in_a_room).then(|| keys.of(&[Action::Insight], msg!("hint-advice"))));
        [(msg!("common-mouse"), mouse), (msg!("common-keys"), others)]
            .into_iter()
            .filter(|(_, hints)| !hints[0].0.is_empty())
            .collect()
    };
    Intro { title: msg!("autochess-how-play-auto"), paragraphs, controls }
}
