//! The lists of puzzles and of lessons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::{Bookmark, open_puzzle};
use crate::app::base::theme::{self, Body, text_scale};
use crate::app::base::{Layer, Screen, go_home};
use crate::app::input::KeyNames;
use crate::app::storage::Progress;
use crate::app::widgets::{Button, Gui, caption, chips, entry, from_right, is_narrow, page, paragraph, row, share};
use crate::coach::lessons::lessons;
use crate::coach::puzzle::{Name, RANKS, Source};
use crate::game::Coached;
use crate::games::{GameKind, with_game};
use crate::locale::{Message, Separator, msg};

/// The puzzles of each rank that are listed. More follow the last rank's, without end.
const LISTED: u64 = 12;

/// The game whose list is up.
#[derive(Resource)]
pub(super) struct Chosen(pub GameKind);

pub fn plugin(app: &mut App) {
    app.insert_resource(Chosen(GameKind::ALL[0])).add_systems(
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
    gui.footer(&[keys.arrows(msg!("hint-choose")), keys.confirm(msg!("hint-open")), keys.back(msg!("hint-home"))]);
    let scale = text_scale(&gui.context());
    let area = if gui.view.is_phone() {
        gui.view.whole_page()
    } else {
        gui.view.rect(220.0, 70.0, 840.0, (height * scale).min(606.0))
    };
    let ui = &mut gui.panel("list", area);
    row(ui, 36.0, |ui| {
        chips(ui, &mut chosen.0, GameKind::ALL.map(|game| (game, game.title())));
        if from_right(ui, |ui| Button::new(msg!("common-home")).snug().show(ui)) {
            commands.queue(go_home);
        }
    });
    page(ui, "list", |ui| ui.push_id(chosen.0.name(), |ui| add(ui, chosen.0, commands)));
}

fn show_puzzles(
    mut gui: Gui,
    mut chosen: ResMut<Chosen>,
    progress: Res<Progress>,
    keys: KeyNames,
    mut commands: Commands,
) {
    gui.title(msg!("common-puzzles"), msg!("coach-puzzles-solved", puzzles = progress.puzzles.len()));
    list(&mut gui, (&mut chosen, 578.0), &keys, &mut commands, |ui, game, commands| {
        let is_solved = |name: Name| progress.puzzles.contains(&name.to_string());
        let mut open = |name| commands.queue(move |world: &mut World| open_puzzle(world, Source::Named(name)));
        let (today, task) = (daily(game), with_game!(game, G => G::PUZZLE_TASK));
        let state = if is_solved(today) { msg!("coach-solved-new-one") } else { msg!("coach-gets-harder-monday") };
        paragraph(ui, msg!("coach-solver-proved-each", task), Body, theme::DIM);
        let title = msg!("coach-todays-puzzle-rank", rank = RANKS[usize::from(today.rank()) - 1]);
        if entry(ui, [(title, theme::TEXT), (state, theme::DIM)], |ui| {
            Button::new(msg!("coach-play-todays")).accent(!is_solved(today)).show(ui)
        }) {
            open(today);
        }
        let names = |rank| (1..=LISTED).filter_map(move |seed| Name::new(game, rank, seed).ok());
        let first_unsolved = (1..=RANKS.len() as u8).flat_map(names).find(|name| !is_solved(*name));
        for (rank, title) in (1..).zip(RANKS) {
            ui.add_space(if is_narrow(ui) { 0.0 } else { 6.0 });
            caption(
                ui,
                msg!(
                    "coach-title-filter-of-listed",
                    title,
                    listed = LISTED,
                    filter = names(rank).filter(|name| is_solved(*name)).count()
                ),
            );
            let width = share(ui, if is_narrow(ui) { LISTED / 2 } else { LISTED } as usize);
            row(ui, 42.0, |ui| {
                for name in names(rank) {
                    let button = Button::new(name.seed())
                        .named(name)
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
    gui.title(msg!("common-lessons"), msg!("coach-done-of-lessons-done", done, lessons = lessons().len()));
    list(&mut gui, (&mut chosen, 422.0), &keys, &mut commands, |ui, game, commands| {
        let own = || lessons().iter().enumerate().filter(|(_, lesson)| lesson.game == game);
        let next = own().find(|(_, lesson)| !progress.lessons.contains(&lesson.id)).map(|(place, _)| place);
        for (place, lesson) in own() {
            let is_done = progress.lessons.contains(&lesson.id);
            let detail =
                Message::list(Separator::Dot, [lesson.summary(), msg!("coach-steps", steps = lesson.steps.len())]);
            let button = Button::new(if is_done { msg!("coach-again") } else { msg!("coach-start") })
                .named(format_args!("lesson-{}", lesson.id))
                .width(84.0)
                .lit_by_focus()
                .default_focus(next.unwrap_or(place) == place);
            let is_pressed = entry(ui, [(lesson.title(), theme::TEXT), (detail, theme::DIM)], |ui| {
                let is_pressed = button.show(ui);
                is_done.then(|| paragraph(ui, msg!("common-done"), Body, theme::ACCENT));
                is_pressed
            });
            if is_pressed {
                commands.queue(move |world: &mut World| Bookmark { lesson: place, step: 0 }.open(world));
            }
        }
    });
}
