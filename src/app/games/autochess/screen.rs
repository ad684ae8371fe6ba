//! The planner's screen: its panels, title and keys.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::planner::{Part, Tool};
use super::{Planner, PlannerDialog, board, dialogs, options, roster_panel, synergies};
use crate::app::art::Art;
use crate::app::base::theme::text_scale;
use crate::app::base::{Dialog, Dialogs, Frame, Intro, Layer, Notices, Screen, Unattended, go_home, step_through_from};
use crate::app::input::{KeyNames, Order};
use crate::app::settings::Settings;
use crate::app::sharing;
use crate::app::widgets::{Button, Gui, foot, from_right, is_narrow, page, row, share};
use crate::autochess::play::Game;
use crate::autochess::solve::Request;
use crate::autochess::{self, SharedTeam};
use crate::game::Destination;
use crate::games::GameKind;
use crate::locale::{ToMessage, msg};
use crate::text::shorten;

pub fn plugin(app: &mut App) {
    let in_planner = || in_state(Screen::Planner(GameKind::AutoChess));
    let each_frame = (obey_orders, greet.run_if(not(resource_exists::<Unattended>)));
    app.add_systems(Update, each_frame.run_if(in_planner()).in_set(Frame::Obey))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_planner()).in_set(Layer::Screen));
}

fn greet(mut dialogs: ResMut<Dialogs>, mut settings: ParamSet<(ResMut<Settings>, KeyNames)>) {
    if dialogs.top().is_some() || std::mem::replace(&mut settings.p0().games.autochess.has_seen_intro, true) {
        return;
    }
    let paragraphs = vec![msg!("autochess-teams-power-units"), msg!("autochess-pick-units-build")];
    let keys = settings.p1();
    let on_a_unit = vec![
        keys.typed("C", msg!("hint-carry")),
        keys.typed("L", msg!("hint-lock")),
        keys.typed("B", msg!("hint-ban")),
        keys.typed("O", msg!("hint-own")),
        keys.typed("S", msg!("hint-stars")),
        keys.confirm(msg!("autochess-use-chosen-tool")),
    ];
    let controls = if keys.is_touch() { Vec::new() } else { vec![(msg!("autochess-on-a-unit"), on_a_unit)] };
    dialogs.open(Dialog::Intro(Intro { title: msg!("autochess-how-planner-works"), paragraphs, controls }));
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
            Order::Copy if planner.shown_team().is_empty() => notices.complain(msg!("autochess-there-no-team")),
            Order::Copy => {
                let names = planner.roster.names(planner.shown_team()).join(", ");
                commands.queue(sharing::copy(names, msg!("autochess-copied-teams-names")));
            }
            Order::Letter('/') => planner.wants_search = true,
            Order::Letter(letter) => {
                let tool = "clbos"
                    .find(letter)
                    .map(|place| [Tool::Carry, Tool::Lock, Tool::Ban, Tool::Own, Tool::Stars][place]);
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
    let name = if planner.roster.name().is_empty() {
        msg!("autochess-unnamed-roster")
    } else {
        shorten(&planner.roster.title().to_string(), 20).to_message()
    };
    gui.title(GameKind::AutoChess.title(), msg!("autochess-planner-name", name));
    gui.footer(&[
        keys.typed(msg!("common-click"), msg!("autochess-add-or-remove")),
        keys.typed("C", msg!("hint-carry")),
        keys.typed("L", msg!("hint-lock")),
        keys.typed("B", msg!("hint-ban")),
        keys.typed("O", msg!("hint-own")),
        keys.typed("S", msg!("hint-stars")),
        keys.typed("/", msg!("hint-search")),
        keys.typed("Ctrl+Z", msg!("hint-undo")),
        keys.back(msg!("hint-home")),
    ]);
    gui.title_buttons(|ui| options::show_essentials(ui, planner));
    if std::mem::take(&mut planner.wants_steps) {
        let subject = (planner.roster.clone(), planner.plan().request());
        commands.queue(step_through_from::<Game>(Screen::Planner(GameKind::AutoChess), subject));
    }
    let areas = if view.is_sideways() {
        [view.board_room(), view.sheet(), view.sheet()]
    } else if view.is_upright() {
        let lower = view.sheet().with_min_y(view.sheet().top() - 40.0);
        [lower.with_min_y(view.stage.top() + view.bands.title + 4.0).with_max_y(lower.top() - 6.0), lower, lower]
    } else {
        [(20.0, 64.0, 818.0, 330.0), (20.0, 406.0, 818.0, 278.0), (850.0, 14.0, 412.0, 670.0)]
            .map(|(x, y, width, height)| view.rect(x, y, width, height))
    };
    let [roster, board, side] = areas;

    let mut outcome = roster_panel::show(&mut gui.panel("roster", roster), planner, &art);
    if !view.is_phone() {
        outcome = outcome.and(page(&mut gui.panel("board", board), "board", |ui| board::show(ui, planner, &art)));
    }

    let ui = &mut gui.panel("side", side);
    ui.spacing_mut().item_spacing.y = 6.0;
    // A phone's panel is too low to keep its buttons in view with large text.
    let is_all_in_page = is_narrow(ui) && text_scale(ui.ctx()) > 1.0;
    if !is_all_in_page {
        row(ui, 30.0, |ui| show_parts(ui, planner, &mut commands));
        foot(ui, |ui| row(ui, 30.0, |ui| show_buttons(ui, planner, &mut commands)));
    }
    page(ui, &format!("side{}", planner.part as u8), |ui| {
        if is_all_in_page {
            row(ui, 30.0, |ui| show_parts(ui, planner, &mut commands));
        }
        ui.scope(|ui| match planner.part {
            Part::Teams if view.is_phone() => outcome = outcome.clone().and(board::show(ui, planner, &art)),
            Part::Teams | Part::Synergies => synergies::show(ui, planner, &art),
            Part::Limits => options::show(ui, planner),
        });
        if is_all_in_page {
            row(ui, 30.0, |ui| show_buttons(ui, planner, &mut commands));
        }
    });
    if let Err(cause) = outcome {
        notices.complain(cause);
    }
}

/// A narrow window has no room for the teams' own panel, so they are one of these.
fn show_parts(ui: &mut Ui, planner: &mut Planner, commands: &mut Commands) {
    let limits = options::title(
        planner,
        if is_narrow(ui) { msg!("autochess-limits") } else { msg!("autochess-limits-and-emblems") },
    );
    let parts = [
        (Part::Teams, msg!("autochess-teams")),
        (Part::Synergies, msg!("autochess-synergies")),
        (Part::Limits, limits),
    ];
    if !is_narrow(ui) && planner.part == Part::Teams {
        planner.part = Part::Synergies;
    }
    for (part, text) in parts.into_iter().skip(usize::from(!is_narrow(ui))) {
        let button = Button::new(text).named(format!("part/{part:?}").to_lowercase()).height(28.0);
        if button.chosen(planner.part == part).show(ui) {
            planner.part = part;
        }
    }
    if from_right(ui, |ui| Button::new(msg!("common-home")).height(28.0).show(ui)) {
        commands.queue(go_home);
    }
}

fn show_buttons(ui: &mut Ui, planner: &Planner, commands: &mut Commands) {
    let width = share(ui, 4);
    let button = |text| Button::new(text).width(width).height(29.0);
    for (text, dialog) in [
        (msg!("autochess-import"), PlannerDialog::Files),
        (msg!("autochess-open-rosters"), PlannerDialog::Rosters),
        (msg!("autochess-edit"), PlannerDialog::Editor),
    ] {
        if button(text).show(ui) {
            commands.queue(|world: &mut World| dialogs::open(world, dialog));
        }
    }
    if button(msg!("common-copy-link")).help(msg!("autochess-link-shown-team")).show(ui) {
        let Request { size, emblems, .. } = planner.plan().request();
        let team = SharedTeam {
            roster: planner.roster.clone(),
            team: planner.shown_team(),
            size: Some(size),
            emblems: Some(emblems),
        };
        commands.queue(sharing::copy_link(&Destination::<Game>::Lab(autochess::Tool::Team(team))));
    }
}
