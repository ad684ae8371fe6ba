//! The options of a game, and the cards that explain the two ways to play.

use bevy::prelude::*;
use bevy_egui::egui::Ui;

use crate::app::base::{Intro, theme};
use crate::app::input::KeyNames;
use crate::app::screens::{level_options, opponent_rows};
use crate::app::settings::Action;
use crate::app::widgets::{gesture, label, option_row, row, slider};
use crate::game::{Mode, NewGame, Player};
use crate::locale::{Message, Separator, msg};
use crate::tower::play::{Game, Options, Style};
use crate::tower::{STARTING_LAYERS, Tower};

fn show_tower(ui: &mut Ui, options: &mut Options) {
    option_row(
        ui,
        msg!("tower-play"),
        &mut options.style,
        [(Style::Strategy, msg!("tower-strategy")), (Style::HandsOn, msg!("tower-hands-on"))],
    );
    row(ui, 30.0, |ui| {
        let (name, mut layers) = (msg!("tower-layers"), options.start.layers().len() as i32);
        label(ui, &name, 78.0);
        if slider(
            ui,
            name,
            &mut layers,
            *STARTING_LAYERS.start() as i32..=*STARTING_LAYERS.end() as i32,
            1,
            300.0,
            theme::ACCENT,
        ) {
            options.start = Tower::full(layers as usize);
        }
        label(ui, layers, 30.0);
    });
}

fn show_seats(ui: &mut Ui, options: &mut Options) {
    option_row(ui, msg!("tower-players"), &mut options.players, (2..=Options::MAX_PLAYERS).map(|count| (count, count)));
}

pub fn show_for_room(ui: &mut Ui, options: &mut Options) {
    show_tower(ui, options);
    show_seats(ui, options);
}

pub fn show(ui: &mut Ui, mode: Mode, NewGame { options, players, .. }: &mut NewGame<Game>) {
    show_tower(ui, options);
    match mode {
        Mode::Versus => {
            let mut own = usize::from(players[0] != Player::Person);
            opponent_rows::<Game>(ui, msg!("new-game-opponent"), &mut players[1 - own]);
            if option_row(ui, msg!("tower-you-move"), &mut own, [(0, msg!("tower-first")), (1, msg!("tower-second"))]) {
                players.reverse();
            }
        }
        Mode::Watch => {
            option_row(ui, msg!("new-game-ai"), &mut players[0], level_options(Player::Ai));
            option_row(ui, msg!("new-game-against"), &mut players[1], level_options(Player::Ai));
        }
        Mode::Local => {
            show_seats(ui, options);
            players.resize(options.players, Player::Person);
            for (number, player) in (1..).zip(players) {
                let choices = [(Player::Person, msg!("tower-person"))].into_iter().chain(level_options(Player::Ai));
                option_row(ui, msg!("tower-seat-number", number), player, choices);
            }
        }
        _ => {}
    }
}

pub fn describe_room(options: &Options) -> Message {
    let style = if options.style == Style::HandsOn { msg!("tower-hands-on") } else { msg!("tower-strategy") };
    Message::list(Separator::Dot, [style, msg!("tower-layers-inline", layers = options.start.layers().len())])
}

pub fn describe(style: Style) -> Message {
    match style {
        Style::Strategy => {
            msg!("tower-choose-block-slot")
        }
        Style::HandsOn => msg!("tower-drag-each-block"),
    }
}

pub fn intro(keys: &KeyNames, style: Style, is_in_a_room: bool) -> Intro {
    let goal = msg!("tower-take-block-below");
    let (title, paragraphs, mouse): (_, Vec<Message>, _) = match style {
        Style::Strategy => (
            msg!("tower-how-play-tower"),
            vec![goal, msg!("tower-layer-stands-middle")],
            vec![
                keys.typed(msg!("common-click"), msg!("tower-block-then-slot")),
                keys.typed(msg!("common-drag"), msg!("hint-orbit")),
                keys.typed(msg!("tower-wheel"), msg!("hint-zoom")),
            ],
        ),
        Style::HandsOn => (
            msg!("tower-how-play-hands"),
            vec![goal, msg!("tower-drag-block-along")],
            vec![
                keys.typed(msg!("common-drag"), msg!("tower-block-out-background")),
                keys.typed(msg!("common-click"), msg!("tower-set-down-top")),
            ],
        ),
    };
    if keys.is_touch() {
        let take = if style == Style::HandsOn {
            gesture(msg!("common-drag"), msg!("tower-a-block-out"))
        } else {
            gesture(msg!("common-tap"), msg!("tower-a-block"))
        };
        let hints = vec![
            take,
            gesture(msg!("common-tap"), msg!("tower-place-top")),
            gesture(msg!("common-drag"), msg!("tower-beside-orbit")),
            gesture(msg!("tower-pinch"), msg!("hint-zoom")),
        ];
        return Intro { title, paragraphs, controls: vec![(msg!("common-touch"), hints)] };
    }
    let mut others =
        vec![keys.arrows(msg!("tower-choose-slide")), keys.confirm(msg!("tower-take-set-down")), keys.camera()];
    others.extend((!is_in_a_room).then(|| keys.of(&[Action::Insight], msg!("common-ai-insight"))));
    Intro { title, paragraphs, controls: vec![(msg!("common-mouse"), mouse), (msg!("common-keys"), others)] }
}
