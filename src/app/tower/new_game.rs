//! The dialog that sets a game up, and the cards that explain the two ways to play.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::open;
use crate::app::input::{Action, KeyNames};
use crate::app::menu::{Dialog, Intro, new_game_dialog};
use crate::app::settings::{Settings, TowerSettings};
use crate::app::widgets::{Gui, gesture, label, option_row, row, slider};
use crate::app::{GameKind, Layer, theme};
use crate::insight::Level;
use crate::launch::{Mode, Wish};
use crate::tower::STARTING_LAYERS;
use crate::tower::play::Style;

const MODES: [(Mode, &str); 4] = [
    (Mode::Versus, "Versus the AI"),
    (Mode::Local, "Two to four"),
    (Mode::Solo, "Solo"),
    (Mode::Watch, "Watch the AI"),
];

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_dialog.in_set(Layer::Dialog));
}

fn show_dialog(mut gui: Gui, mut chosen: Local<Option<Mode>>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if gui.dialogs.top() != Some(&Dialog::NewGame(GameKind::Tower)) {
        return;
    }
    let mode = chosen.get_or_insert(Mode::Versus);
    let note = match settings.tower.style {
        Style::Strategy => "Choose a block and a slot. The centre-of-mass model decides whether the tower stands.",
        Style::HandsOn => {
            "Drag each block out and set it down yourself. The physics decides, and weaker AIs have shakier hands."
        }
    };
    if new_game_dialog(&mut gui, GameKind::Tower, 8, note, |ui| show_options(ui, mode, &mut settings.tower)) {
        let wish = Wish::new(*mode);
        commands.queue(|world: &mut World| open(world, wish));
    }
}

fn show_options(ui: &mut Ui, mode: &mut Mode, choices: &mut TowerSettings) {
    let levels = Level::ALL.map(|level| (level, level.title()));
    option_row(ui, "Mode", mode, MODES);
    option_row(ui, "Play", &mut choices.style, [(Style::Strategy, "Strategy"), (Style::HandsOn, "Hands-on")]);
    row(ui, 30.0, |ui| {
        label(ui, "Layers", 78.0);
        let mut layers = choices.layers.into();
        slider(
            ui,
            &mut layers,
            *STARTING_LAYERS.start() as i32..=*STARTING_LAYERS.end() as i32,
            1,
            300.0,
            theme::ACCENT,
        );
        choices.layers = layers as u8;
        label(ui, &layers.to_string(), 30.0);
    });
    match mode {
        Mode::Versus => {
            option_row(ui, "Opponent", &mut choices.opponent, levels);
            option_row(ui, "You move", &mut choices.moves_first, [(true, "First"), (false, "Second")]);
        }
        Mode::Watch => {
            option_row(ui, "AI", &mut choices.watched, levels);
            option_row(ui, "Against", &mut choices.opponent, levels);
        }
        Mode::Local => {
            let mut players = choices.seats.len();
            option_row(ui, "Players", &mut players, [(2, " 2 "), (3, " 3 "), (4, " 4 ")]);
            choices.seats.resize(players, None);
            for (index, seat) in choices.seats.iter_mut().enumerate() {
                let options = [(None, "Person")].into_iter().chain(levels.map(|(level, title)| (Some(level), title)));
                option_row(ui, &format!("Seat {}", index + 1), seat, options);
            }
        }
        _ => {}
    }
}

pub fn intro(keys: &KeyNames, style: Style) -> Intro {
    const GOAL: &str = "Take a block from below the highest complete layer, and put it on top. Whoever brings the tower down loses. Alone, build as high as you can.";
    let (title, paragraphs, mouse): (_, &[&str], _) = match style {
        Style::Strategy => (
            "How to play Tower",
            &[
                GOAL,
                "A layer stands on its middle block, or on both of its side blocks. For real physics, open the menu and choose New game, then Hands-on.",
            ],
            vec![
                keys.typed("Click", "a block, then a slot on top"),
                keys.typed("Drag", "orbit"),
                keys.typed("Wheel", "zoom"),
            ],
        ),
        Style::HandsOn => (
            "How to play hands-on",
            &[
                GOAL,
                "Drag a block along its length, either way. Some are loose, and some bear weight and drag the tower a little. Stray from the line and you shove it.",
            ],
            vec![
                keys.typed("Drag", "a block out, or the background to orbit"),
                keys.typed("Click", "set it down on top"),
            ],
        ),
    };
    if keys.is_touch() {
        let take = if style == Style::HandsOn { gesture("Drag", "a block out") } else { gesture("Tap", "a block") };
        let hints = vec![
            take,
            gesture("Tap", "its place on top"),
            gesture("Drag", "beside it to orbit"),
            gesture("Pinch", "zoom"),
        ];
        return Intro { title, paragraphs, controls: vec![("Touch", hints)] };
    }
    let others = vec![
        keys.arrows("choose, slide"),
        keys.confirm("take, set down"),
        keys.camera(),
        keys.of(&[Action::Insight], "AI insight"),
    ];
    Intro { title, paragraphs, controls: vec![("Mouse", mouse), ("Keys", others)] }
}
