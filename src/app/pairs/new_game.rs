//! The dialog that sets a game up, and the card that explains the game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::open;
use crate::app::bests::Bests;
use crate::app::menu::{Dialog, new_game_dialog};
use crate::app::settings::{PairsSettings, Settings};
use crate::app::widgets::{Gui, option_row};
use crate::app::{GameKind, Layer};
use crate::launch::{Mode, Wish};
use crate::pairs::ai::Level;
use crate::text::counted;

const MODES: [(Mode, &str); 4] = [
    (Mode::Versus, "Versus the AI"),
    (Mode::Local, "Two players"),
    (Mode::Solo, "Endless"),
    (Mode::Watch, "Watch the AI"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_dialog.in_set(Layer::Dialog));
}

fn show_dialog(
    mut gui: Gui,
    mut chosen: Local<Option<Mode>>,
    mut settings: ResMut<Settings>,
    bests: Res<Bests>,
    mut commands: Commands,
) {
    if gui.dialogs.top() != Some(&Dialog::NewGame(GameKind::Pairs)) {
        return;
    }
    let mode = chosen.get_or_insert(Mode::Versus);
    let note = describe(*mode, &settings.pairs, &bests);
    if new_game_dialog(&mut gui, GameKind::Pairs, 5, &note, |ui| show_options(ui, mode, &mut settings.pairs)) {
        let wish = Wish::new(*mode);
        commands.queue(|world: &mut World| open(world, wish));
    }
}

fn show_options(ui: &mut Ui, mode: &mut Mode, choices: &mut PairsSettings) {
    option_row(ui, "Mode", mode, MODES);
    choices.rivals.show(ui, *mode, &mut choices.first_to);
    option_row(ui, "Colours", &mut choices.colours, [3, 4, 5].map(|colours| (colours, format!(" {colours} "))));
}

fn describe(mode: Mode, choices: &PairsSettings, bests: &Bests) -> String {
    let character = |level: Level| {
        let habit = [
            "fires whatever it can, one pair at a time",
            "builds short chains, slowly",
            "builds chains of six at a person’s pace",
            "watches your field, and plays faster",
            "builds the longest chains, and strikes when you cannot answer",
        ];
        format!("{} {}.", level.title(), habit[level as usize])
    };
    match mode {
        Mode::Versus => match bests.pairs.versus.get(&choices.rivals.opponent) {
            Some(standing) => format!("{} {}.", character(choices.rivals.opponent), standing.describe("it")),
            None => character(choices.rivals.opponent),
        },
        Mode::Watch => character(choices.rivals.watched),
        Mode::Local => "Share the keyboard, or use gamepads. The controls are shown under each board.".to_owned(),
        _ => match bests.pairs.endless.get(&choices.colours) {
            Some(best) => format!(
                "Your best with these colours is {}, and a chain of {}.",
                counted(best.score, "point"),
                best.chain
            ),
            None => "Score all that you can before the field fills.".to_owned(),
        },
    }
}
