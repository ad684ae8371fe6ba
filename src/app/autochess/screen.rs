//! The planner's screen: its panels, title and keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::planner::{Part, Tool};
use super::{Planner, PlannerDialog, board, dialogs, options, roster_panel, synergies};
use crate::app::art::Art;
use crate::app::input::{KeyNames, Order};
use crate::app::menu::{Dialog, Dialogs, Intro, Unattended, go_home};
use crate::app::notices::Notices;
use crate::app::settings::Settings;
use crate::app::widgets::{Button, Gui, chips, from_right, is_narrow, page, row};
use crate::app::{Frame, Layer, Screen, sharing};
use crate::launch::Opening;
use crate::text::shorten;

pub fn plugin(app: &mut App) {
    let in_planner = || in_state(Screen::Planner);
    let each_frame = (obey_orders, greet.run_if(not(resource_exists::<Unattended>)));
    app.add_systems(Update, each_frame.run_if(in_planner()).in_set(Frame::Obey))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_planner()).in_set(Layer::Screen));
}

fn greet(mut dialogs: ResMut<Dialogs>, mut settings: ParamSet<(ResMut<Settings>, KeyNames)>) {
    if dialogs.top().is_some() || std::mem::replace(&mut settings.p0().autochess.has_seen_intro, true) {
        return;
    }
    let paragraphs = &[
        "A team’s power is its units’ base power, multiplied by the bonuses of the traits that enough of them share. \
         The planner finds the best team as you click, and proves that none is better.",
        "Pick units to build your own team beside it. Lock a unit to keep it in, or ban it to keep it out. Pick any team’s \
         row to see its synergies, and what each other unit would add.",
    ];
    let keys = settings.p1();
    let on_a_unit = vec![
        keys.typed("L", "lock"),
        keys.typed("B", "ban"),
        keys.typed("O", "own"),
        keys.typed("S", "stars"),
        keys.confirm("use the chosen tool"),
    ];
    let controls = if keys.is_touch() { Vec::new() } else { vec![("On a unit", on_a_unit)] };
    dialogs.open(Dialog::Intro(Intro { title: "How the planner works", paragraphs, controls }));
}

fn obey_orders(
    mut orders: MessageReader<Order>,
    mut planner: ResMut<Planner>,
    dialogs: Res<Dialogs>,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    for order in orders.read().filter(|_| dialogs.top().is_none()) {
        match *order {
            Order::Undo | Order::Redo => planner.travel(*order == Order::Undo),
            Order::Copy if planner.shown_team().is_empty() => notices.complain("There is no team to copy."),
            Order::Copy => {
                let names = planner.roster.names(planner.shown_team()).join(", ");
                commands
                    .queue(sharing::copy(names, "Copied the team’s names. Pasting them here makes them your team."));
            }
            Order::Letter('/') => planner.wants_search = true,
            Order::Letter(letter) => {
                let tool = "lbos".find(letter).map(|place| [Tool::Lock, Tool::Ban, Tool::Own, Tool::Stars][place]);
                if let Some(Err(cause)) = tool.zip(planner.pointed).map(|(tool, unit)| planner.apply(tool, unit)) {
                    notices.complain(cause);
                }
            }
            _ => {}
        }
    }
}

fn show(
    mut gui: Gui,
    mut planner: ResMut<Planner>,
    (art, keys): (Res<Art>, KeyNames),
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (view, planner) = (*gui.view, &mut *planner);
    let name = if planner.roster.name().is_empty() { "Unnamed roster" } else { planner.roster.name() };
    gui.title("Auto chess", &format!("Planner · {}", shorten(name, 20)));
    let on_a_unit = [("L", "lock"), ("B", "ban"), ("O", "own"), ("S", "stars"), ("/", "search"), ("Ctrl+Z", "undo")];
    let hints = [keys.typed("Click", "add or remove")]
        .into_iter()
        .chain(on_a_unit.map(|(key, meaning)| keys.typed(key, meaning)));
    gui.footer(&hints.chain([keys.back("home")]).collect::<Vec<_>>());

    let areas = if view.is_tall() {
        let lower = view.sheet().with_min_y(view.sheet().top() - 40.0);
        [
            view.rect(14.0, 68.0, 408.0, 30.0),
            lower.with_min_y(view.stage.top() + 104.0).with_max_y(lower.top() - 6.0),
            lower,
            lower,
        ]
    } else {
        [
            (462.0, 19.0, 376.0, 30.0),
            (20.0, 64.0, 818.0, 330.0),
            (20.0, 406.0, 818.0, 278.0),
            (850.0, 14.0, 412.0, 670.0),
        ]
        .map(|(x, y, width, height)| view.rect(x, y, width, height))
    };
    let [essentials, roster, board, side] = areas;
    row(&mut gui.region("essentials", essentials), 30.0, |ui| options::show_essentials(ui, planner));
    let mut outcome = roster_panel::show(&mut gui.panel("roster", roster), planner, &art);
    if !view.is_tall() {
        outcome = outcome.and(board::show(&mut gui.panel("board", board), planner, &art));
    }

    let ui = &mut gui.panel("side", side);
    let foot = ui.max_rect().with_min_y(ui.max_rect().bottom() - 30.0);
    ui.spacing_mut().item_spacing.y = 6.0;
    row(ui, 30.0, |ui| show_parts(ui, planner, &mut commands));
    page(ui, &format!("side {}", planner.part as u8), 36.0, |ui| match planner.part {
        Part::Teams if view.is_tall() => outcome = outcome.clone().and(board::show(ui, planner, &art)),
        Part::Teams | Part::Synergies => synergies::show(ui, planner, &art),
        Part::Limits => options::show(ui, planner),
    });
    row(&mut gui.region("side buttons", foot), 30.0, |ui| show_buttons(ui, planner, &mut commands));
    if let Err(cause) = outcome {
        notices.complain(cause);
    }
}

/// A narrow window has no room for the teams' own panel, so they are one of these.
fn show_parts(ui: &mut Ui, planner: &mut Planner, commands: &mut Commands) {
    let limits = options::title(planner, if is_narrow(ui) { "Limits" } else { "Limits and emblems" });
    let parts = [(Part::Teams, "Teams"), (Part::Synergies, "Synergies"), (Part::Limits, &limits)];
    if !is_narrow(ui) && planner.part == Part::Teams {
        planner.part = Part::Synergies;
    }
    chips(ui, &mut planner.part, parts.into_iter().skip(usize::from(!is_narrow(ui))));
    if from_right(ui, |ui| Button::new("Home").height(28.0).show(ui)) {
        commands.queue(go_home);
    }
}

fn show_buttons(ui: &mut Ui, planner: &Planner, commands: &mut Commands) {
    let width = ((ui.available_width() - 24.5) / 4.0).floor();
    let button = |text| Button::new(text).width(width).height(29.0);
    for (text, dialog) in
        [("Import…", PlannerDialog::Files), ("Rosters…", PlannerDialog::Rosters), ("Edit…", PlannerDialog::Editor)]
    {
        if button(text).show(ui) {
            commands.queue(|world: &mut World| dialogs::open(world, dialog));
        }
    }
    if button("Copy link").help("A link to the shown team, with its roster. Ctrl+C copies just the names").show(ui) {
        let opening = Opening::Team(Box::new(planner.roster.clone()), planner.shown_team());
        commands.queue(move |world: &mut World| sharing::copy_link(world, &opening));
    }
}
