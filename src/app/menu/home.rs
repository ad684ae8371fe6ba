//! The home screen: a card for each game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Stroke, StrokeKind, vec2};

use super::{Dialog, Dialogs, Entrance};
use crate::app::bests::Bests;
use crate::app::canvas::Canvas;
use crate::app::input::KeyNames;
use crate::app::library::Catalogue;
use crate::app::platform::IS_BROWSER;
use crate::app::settings::Settings;
use crate::app::theme::{self, bold, regular};
use crate::app::viewport::{self, Viewport};
use crate::app::widgets::{Button, Gui, row, write};
use crate::app::{Frame, GameKind, Layer, Screen, autochess, capsules, go_to, library, pairs, tower};
use crate::launch::{Course, Wish};

const CARD: egui::Vec2 = vec2(290.0, 462.0);
const POSTER: egui::Rect = egui::Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(260.0, 278.0));
const GAP: f32 = 22.0;

pub fn plugin(app: &mut App) {
    app.add_systems(Update, draw_cards.run_if(in_state(Screen::Home)).in_set(Frame::Draw)).add_systems(
        EguiPrimaryContextPass,
        (show_cards, show_rest).chain().run_if(in_state(Screen::Home)).in_set(Layer::Screen),
    );
}

/// In a row, or on a tall stage two by two.
fn card_rect(view: &Viewport, game: GameKind) -> egui::Rect {
    if view.is_tall() {
        let height = ((view.stage.height() - 166.0) / 2.0).floor().min(372.0);
        return view.rect(
            7.0 + 212.0 * (game as usize % 2) as f32,
            102.0 + (height + 8.0) * (game as usize / 2) as f32,
            204.0,
            height,
        );
    }
    let width = GameKind::ALL.len() as f32 * (CARD.x + GAP) - GAP;
    view.rect(640.0 - width / 2.0 + game as usize as f32 * (CARD.x + GAP), 146.0, CARD.x, CARD.y)
}

fn margin(view: &Viewport) -> f32 {
    if view.is_tall() { 8.0 } else { 15.0 }
}

pub fn poster_rect(view: &Viewport, game: GameKind) -> egui::Rect {
    let inner = card_rect(view, game).shrink(margin(view));
    inner.with_max_y(inner.bottom() - 154.0)
}

fn draw_cards(mut canvas: ResMut<Canvas>, view: Res<Viewport>, time: Res<Time>, settings: Res<Settings>) {
    let (seconds, is_calm) = (time.elapsed_secs(), settings.reduced_motion);
    for game in GameKind::ALL {
        canvas.framed(card_rect(&view, game), 20.0, theme::PANEL, theme::LINE);
        canvas.rounded(poster_rect(&view, game), 14.0, theme::WELL);
        let mark = canvas.mark();
        match game {
            GameKind::Pairs => pairs::draw_poster(&mut canvas, POSTER, seconds, is_calm),
            GameKind::Capsules => capsules::draw_poster(&mut canvas, POSTER, seconds, is_calm),
            GameKind::AutoChess => autochess::draw_poster(&mut canvas, POSTER),
            // It is a 3D scene, which the tower stages itself.
            GameKind::Tower => {}
        }
        canvas.transform_since(mark, viewport::fit(POSTER, poster_rect(&view, game)));
    }
}

fn show_cards(mut gui: Gui, bests: Res<Bests>, mut commands: Commands) {
    let painter = gui.painter();
    for game in GameKind::ALL {
        let card = card_rect(&gui.view, game);
        let (tagline, best) = match game {
            GameKind::Pairs => ("Build the long chain", bests.pairs.headline()),
            GameKind::Capsules => ("Clear every virus", bests.capsules.headline()),
            GameKind::AutoChess => ("Draft a team, outlast seven", bests.autochess.headline()),
            GameKind::Tower => ("Pull a block, keep it standing", bests.tower.headline()),
        };
        let text = poster_rect(&gui.view, game).shrink2(vec2(8.0, 0.0)).translate(vec2(0.0, 28.0));
        let (title, small) = if gui.view.is_tall() { (21.0, 12.5) } else { (25.0, 15.0) };
        write(&painter, text.left_bottom(), Align2::LEFT_CENTER, game.title(), bold(title), theme::TEXT);
        write(
            &painter,
            text.right_bottom() + vec2(0.0, 2.0),
            Align2::RIGHT_CENTER,
            &best,
            bold(small - 2.0),
            theme::WARNING,
        );
        write(&painter, text.left_bottom() + vec2(0.0, 28.0), Align2::LEFT_CENTER, tagline, regular(small), theme::DIM);

        let area = egui::Rect::from_x_y_ranges(
            card.shrink(1.4 * margin(&gui.view)).x_range(),
            card.bottom() - 92.0..=card.bottom(),
        );
        let mut ui = gui.region(game.title(), area);
        let width = ((area.width() - 8.0) / 2.0).floor();
        let mut has_focus = false;
        let mut pressed = None;
        for (line, entries) in entries(game).chunks(2).enumerate() {
            row(&mut ui, 33.0, |ui| {
                for (place, &(text, help, entry)) in entries.iter().enumerate() {
                    let is_first = (game, line, place) == (GameKind::ALL[0], 0, 0);
                    let button = Button::new(text).width(width).height(33.0).lit_by_focus().default_focus(is_first);
                    let response = help.into_iter().fold(button, Button::help).respond(ui);
                    has_focus |= ui.memory(|memory| memory.has_focus(response.id));
                    pressed = response.clicked().then_some(entry).or(pressed);
                }
            });
        }
        if has_focus {
            painter.rect_stroke(card, 20, Stroke::new(3.0, theme::ACCENT), StrokeKind::Middle);
        }
        if let Some(entry) = pressed {
            commands.queue(move |world: &mut World| entry(world, game));
        }
    }
}

type Entry = (&'static str, Option<&'static str>, fn(&mut World, GameKind));

/// A card's buttons. The upper row has no tooltips, as they would cover the lower one.
fn entries(game: GameKind) -> [Entry; 4] {
    let second: Entry = match game {
        GameKind::AutoChess => ("Planner", None, |world, _| autochess::open(world)),
        _ => ("Watch AI", None, |world, game| enter(world, game, Entrance::Watch)),
    };
    [
        ("Play", None, |world, game| enter(world, game, Entrance::Play)),
        second,
        ("Modes…", Some("Choose whom to play, and how"), |world, game| {
            world.resource_mut::<Dialogs>().open(Dialog::NewGame(game));
        }),
        ("Lab", Some("Edit and test a position"), |world, game| enter(world, game, Entrance::Lab)),
    ]
}

fn enter(world: &mut World, game: GameKind, entrance: Entrance) {
    match game {
        GameKind::Pairs => pairs::open(world, Wish::new(entrance.mode())),
        GameKind::Capsules => capsules::open(world, Wish::new(entrance.mode()), Course::default()),
        GameKind::AutoChess => autochess::arena::open(world, Wish::new(entrance.mode())),
        GameKind::Tower => tower::enter(world, entrance),
    }
}

fn show_rest(
    mut gui: Gui,
    catalogue: Res<Catalogue>,
    keys: KeyNames,
    mut exit: MessageWriter<AppExit>,
    mut commands: Commands,
) {
    let (painter, view) = (gui.painter(), *gui.view);
    let (middle, scale) = (view.stage.width() / 2.0, if view.is_tall() { 0.75 } else { 1.0 });
    write(
        &painter,
        view.at(middle, 60.0 * scale - 4.0),
        Align2::CENTER_CENTER,
        "Glassbox",
        bold(54.0 * scale),
        theme::TEXT,
    );
    let motto = "Classic games, and an AI that shows its thinking";
    write(
        &painter,
        view.at(middle, 108.0 * scale),
        Align2::CENTER_CENTER,
        motto,
        regular(6.0 + 12.0 * scale),
        theme::DIM,
    );

    let unfinished = catalogue.to_continue();
    let count = 4.0 + f32::from(!IS_BROWSER) + f32::from(unfinished.is_some());
    let width = ((view.stage.width() - 6.0) / count - 8.0).floor().min(128.0);
    let whole = count * (width + 8.0) - 7.0;
    let top = card_rect(&view, GameKind::Tower).bottom() - view.stage.top() + 22.0 * scale;
    let mut ui = gui.region("home", view.rect(middle - whole / 2.0, top, whole, 33.0));
    row(&mut ui, 33.0, |ui| {
        let button = |text| Button::new(text).lit_by_focus().width(width).height(33.0);
        if let Some((file, title)) = unfinished
            && button("Continue").help(title).show(ui)
        {
            let file = file.to_owned();
            commands.queue(move |world: &mut World| library::resume(world, &file));
        }
        for (text, screen) in [("Lessons", Screen::Lessons), ("Puzzles", Screen::Puzzles), ("Library", Screen::Library)]
        {
            if button(text).show(ui) {
                commands.queue(move |world: &mut World| go_to(world, screen));
            }
        }
        if button("Settings").show(ui) {
            gui.dialogs.open(Dialog::Settings);
        }
        if !IS_BROWSER && button("Quit").show(ui) {
            exit.write(AppExit::Success);
        }
    });
    gui.footer(&[keys.arrows("choose"), keys.confirm("open"), keys.typed("Ctrl+V", "open a link or position")]);
}
