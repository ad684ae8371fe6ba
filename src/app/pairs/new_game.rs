//! The dialog that sets a game up, and the card that explains the game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::open;
use crate::app::bests::Bests;
use crate::app::input::{Action, Column, KeyNames};
use crate::app::menu::{Dialog, Intro, new_game_dialog};
use crate::app::settings::{PairsSettings, Settings};
use crate::app::widgets::{Gui, Hint, option_row};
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
    let levels = Level::ALL.map(|level| (level, level.title()));
    let numbers = |numbers: &'static [u8]| numbers.iter().map(|number| (*number, format!(" {number} ")));
    option_row(ui, "Mode", mode, MODES);
    if *mode == Mode::Versus {
        option_row(ui, "Opponent", &mut choices.opponent, levels);
    } else if *mode == Mode::Watch {
        option_row(ui, "AI", &mut choices.watched, levels);
        let opponents = [(None, "Nobody")].into_iter().chain(levels.map(|(level, title)| (Some(level), title)));
        option_row(ui, "Against", &mut choices.watched_against, opponents);
    }
    if matches!(mode, Mode::Versus | Mode::Local) || (*mode == Mode::Watch && choices.watched_against.is_some()) {
        option_row(ui, "First to", &mut choices.first_to, numbers(&[1, 2, 3, 5]));
    }
    option_row(ui, "Colours", &mut choices.colours, numbers(&[3, 4, 5]));
}

fn describe(mode: Mode, choices: &PairsSettings, bests: &Bests) -> String {
    let character = |level: Level| {
        let habit = [
            "fires whatever it can, one pair at a time",
            "builds short chains, slowly",
            "builds chains of six at a person’s pace",
            "looks further ahead and plays faster",
            "has the widest search and the fastest hands",
        ];
        format!("{} {}.", level.title(), habit[level as usize])
    };
    match mode {
        Mode::Versus => match bests.pairs.versus.get(&choices.opponent) {
            Some(standing) => format!("{} {}.", character(choices.opponent), standing.describe("it")),
            None => character(choices.opponent),
        },
        Mode::Watch => character(choices.watched),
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

pub fn steering_hints(keys: &KeyNames, column: Column) -> Vec<Hint> {
    vec![
        keys.in_column(column, &[Action::Left, Action::Right], "move"),
        keys.in_column(column, &[Action::Drop], "drop"),
        keys.in_column(column, &[Action::TurnLeft, Action::TurnRight], "turn"),
    ]
}

pub fn intro(keys: &KeyNames, people: usize) -> Intro {
    let mut controls = if people > 1 {
        [Column::LeftPlayer, Column::RightPlayer].map(|column| (column.title(), steering_hints(keys, column))).to_vec()
    } else {
        vec![("Controls", steering_hints(keys, keys.column()))]
    };
    let others = vec![
        keys.of(&[Action::Insight], "see what the AI would do"),
        keys.of(&[Action::Freeze], "freeze, to study it"),
        keys.back("pause"),
    ];
    controls.push(("At any time", others));
    let paragraphs = &[
        "Join four or more of one colour to clear them. What was above falls, and if that clears too, you have a \
         chain. Each link scores far more than the last.",
        "In a match, chains drop grey nuisance on the other field, and cancel what is waiting over yours. You lose \
         when the cell marked × fills.",
    ];
    Intro { title: "How to play Pairs", paragraphs, controls }
}
