//! The lists of puzzles and of lessons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{Bookmark, Progress, open_puzzle};
use crate::app::input::KeyNames;
use crate::app::menu::go_home;
use crate::app::widgets::{Button, Gui, caption, chips, entry, from_right, is_narrow, page, paragraph, row};
use crate::app::{Layer, Screen, theme};
use crate::coach::lessons::lessons;
use crate::coach::puzzle::{Name, RANKS, Source};
use crate::launch::GameKind;
use crate::text::counted;

/// The puzzles of each rank that are listed. More follow the last rank's, without end.
const LISTED: u64 = 12;

/// The game whose list is up.
#[derive(Resource, Default)]
pub(super) struct Chosen(pub GameKind);

pub fn plugin(app: &mut App) {
    app.init_resource::<Chosen>().add_systems(
        EguiPrimaryContextPass,
        (show_puzzles.run_if(in_state(Screen::Puzzles)), show_lessons.run_if(in_state(Screen::Lessons)))
            .in_set(Layer::Screen),
    );
}

pub(super) fn daily(game: GameKind) -> Name {
    Name::daily(game, jiff::Zoned::now().date())
}

/// The next in the list's order. A day's puzzle has none.
pub(super) fn after(name: Name) -> Option<Name> {
    let harder = Name::new(name.game(), name.rank() + 1, 1).ok().filter(|_| name.seed() == LISTED);
    harder
        .or(Name::new(name.game(), name.rank(), name.seed().checked_add(1)?).ok())
        .filter(|_| name != daily(name.game()))
}

fn list(
    gui: &mut Gui,
    (chosen, height): (&mut Chosen, f32),
    keys: &KeyNames,
    commands: &mut Commands,
    add: impl FnOnce(&mut Ui, GameKind, &mut Commands),
) {
    gui.footer(&[keys.arrows("choose"), keys.confirm("open"), keys.back("home")]);
    let area = if gui.view.is_tall() { gui.view.whole_page() } else { gui.view.rect(220.0, 70.0, 840.0, height) };
    let ui = &mut gui.panel("list", area);
    row(ui, 36.0, |ui| {
        chips(ui, &mut chosen.0, GameKind::ALL.map(|game| (game, game.title())));
        if from_right(ui, |ui| Button::new("Home").snug().show(ui)) {
            commands.queue(go_home);
        }
    });
    page(ui, "list", 0.0, |ui| ui.push_id(chosen.0.name(), |ui| add(ui, chosen.0, commands)));
}

fn show_puzzles(
    mut gui: Gui,
    mut chosen: ResMut<Chosen>,
    progress: Res<Progress>,
    keys: KeyNames,
    mut commands: Commands,
) {
    gui.title("Puzzles", &format!("{} solved", progress.puzzles.len()));
    list(&mut gui, (&mut chosen, 578.0), &keys, &mut commands, |ui, game, commands| {
        let is_solved = |name: Name| progress.puzzles.contains(&name.to_string());
        let mut open = |name| commands.queue(move |world: &mut World| open_puzzle(world, Source::Named(name)));
        let (today, task) = (
            daily(game),
            [
                "Fire a chain with a few pairs.",
                "Clear every virus with a few capsules.",
                "Complete the strongest team.",
                "Find the winning pull.",
            ][game as usize],
        );
        let state =
            if is_solved(today) { "Solved. A new one comes tomorrow" } else { "It gets harder from Monday to Sunday" };
        paragraph(ui, format!("{task} A solver has proved each one."), 15.0, theme::DIM);
        let title = format!("Today’s puzzle · {}", RANKS[usize::from(today.rank()) - 1]);
        if entry(ui, [(&title, theme::TEXT), (state, theme::DIM)], |ui| {
            Button::new("Play today’s").accent(!is_solved(today)).show(ui)
        }) {
            open(today);
        }
        let names = |rank| (1..=LISTED).filter_map(move |seed| Name::new(game, rank, seed).ok());
        let first_unsolved = (1..=RANKS.len() as u8).flat_map(names).find(|name| !is_solved(*name));
        for (rank, title) in (1..).zip(RANKS) {
            ui.add_space(if is_narrow(ui) { 0.0 } else { 6.0 });
            caption(
                ui,
                &format!("{title} · {} of {LISTED} solved", names(rank).filter(|name| is_solved(*name)).count()),
            );
            let across = if is_narrow(ui) { LISTED / 2 } else { LISTED } as f32;
            let width = ((ui.available_width() + 7.0) / across - 8.0).floor();
            row(ui, 42.0, |ui| {
                for name in names(rank) {
                    let number = name.seed().to_string();
                    let button = Button::new(&number)
                        .width(width)
                        .height(42.0)
                        .default_focus(first_unsolved.unwrap_or(name) == name);
                    if if is_solved(name) { button.chosen(true) } else { button }.show(ui) {
                        open(name);
                    }
                }
            });
        }
    });
}

fn show_lessons(
    mut gui: Gui,
    mut chosen: ResMut<Chosen>,
    progress: Res<Progress>,
    keys: KeyNames,
    mut commands: Commands,
) {
    let done = lessons().iter().filter(|lesson| progress.lessons.contains(&lesson.id)).count();
    gui.title("Lessons", &format!("{done} of {} done", lessons().len()));
    list(&mut gui, (&mut chosen, 422.0), &keys, &mut commands, |ui, game, commands| {
        let own = || lessons().iter().enumerate().filter(|(_, lesson)| lesson.game == game);
        let next = own().find(|(_, lesson)| !progress.lessons.contains(&lesson.id)).map(|(place, _)| place);
        for (place, lesson) in own() {
            let is_done = progress.lessons.contains(&lesson.id);
            let detail = format!("{} · {}", lesson.summary, counted(lesson.steps.len() as u64, "step"));
            let button = Button::new(if is_done { "Again" } else { "Start" })
                .width(84.0)
                .lit_by_focus()
                .default_focus(next.unwrap_or(place) == place);
            let is_pressed = entry(ui, [(&lesson.title, theme::TEXT), (&detail, theme::DIM)], |ui| {
                let is_pressed = button.show(ui);
                is_done.then(|| paragraph(ui, "Done", 14.0, theme::ACCENT));
                is_pressed
            });
            if is_pressed {
                commands.queue(move |world: &mut World| Bookmark { lesson: place, step: 0 }.open(world));
            }
        }
    });
}
