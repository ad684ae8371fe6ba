//! The dialog that sets a match up, and the card that explains one.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::app::input::{Action, KeyNames};
use crate::app::menu::{Dialog, Intro, new_game_dialog};
use crate::app::settings::Settings;
use crate::app::widgets::{Gui, gesture, option_row};
use crate::app::{GameKind, Layer};
use crate::insight::Level;
use crate::launch::{Mode, Wish};

pub fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_dialog.in_set(Layer::Dialog));
}

fn show_dialog(mut gui: Gui, mut is_watched: Local<bool>, mut settings: ResMut<Settings>, mut commands: Commands) {
    if gui.dialogs.top() != Some(&Dialog::NewGame(GameKind::AutoChess)) {
        return;
    }
    let (choices, levels) = (&mut settings.autochess, Level::ALL.map(|level| (level, level.title())));
    let note = "Matches use Glassbox’s own set. An imported roster has no fight stats, so it stays in the planner.";
    let is_started = new_game_dialog(&mut gui, GameKind::AutoChess, 3, note, |ui| {
        option_row(ui, "Mode", &mut *is_watched, [(false, "You and seven AIs"), (true, "Watch the AI")]);
        option_row(ui, "Opponents", &mut choices.opponents, levels);
        match *is_watched {
            true => option_row(ui, "AI", &mut choices.watched, levels),
            false => option_row(
                ui,
                "Timer",
                &mut choices.timer,
                [(None, "None"), (Some(60), "60 s a turn"), (Some(30), "30 s a turn")],
            ),
        };
    });
    if is_started {
        let wish = Wish::new(if *is_watched { Mode::Watch } else { Mode::Versus });
        commands.queue(|world: &mut World| super::open(world, wish));
    }
}

pub fn intro(keys: &KeyNames) -> Intro {
    let paragraphs = &[
        "Buy units, put them on your half of the board, and press Fight. They fight by themselves. A loss costs health, \
         and the last of eight players wins.",
        "Three copies merge into a stronger unit, and units that share a trait gain its bonus. Your level is how many can \
         fight. Each 10 gold that you keep pays 1 more a round, up to 5.",
    ];
    let controls = if keys.is_touch() {
        let hints = [
            ("Tap", "buy, or read about a unit"),
            ("Drag", "place a unit, or give an item"),
            ("Drag", "to the shop to sell"),
        ];
        vec![("Touch", hints.map(|(name, meaning)| gesture(name, meaning)).to_vec())]
    } else {
        let mouse = vec![
            keys.typed("Click", "buy, or scout a player"),
            keys.typed("Drag", "place, equip, or sell to the shop"),
        ];
        let others = vec![
            keys.arrows("choose"),
            keys.confirm("buy, take, put"),
            keys.of(&[Action::Freeze], "fight"),
            keys.of(&[Action::Insight], "advice"),
        ];
        [("Mouse", mouse), ("Keys", others)].into_iter().filter(|(_, hints)| !hints[0].0.is_empty()).collect()
    };
    Intro { title: "How to play Auto chess", paragraphs, controls }
}
