//! The home screen: a card for each game.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Stroke, StrokeKind, Ui, vec2};

use super::library::{self, Catalogue};
use crate::app::art::Canvas;
use crate::app::base::theme::{self, Body, Heading, Large, Small, Title, text_scale};
use crate::app::base::{Dialog, Dialogs, Frame, Layer, Screen, go_to, viewport};
use crate::app::input::KeyNames;
use crate::app::platform::IS_BROWSER;
use crate::app::registry::{Games, Registered};
use crate::app::settings::Settings;
use crate::app::storage::Bests;
use crate::app::widgets::{
    Button, Gui, describe, even_width, from_right, heading, is_narrow, mark, paragraph, row, share,
};
use crate::game::{Bests as _, Mode};
use crate::games::{GameKind, Listed, with_game};
use crate::locale::{Message, ToMessage, msg};

/// The size that posters are drawn at.
const POSTER: Rect = Rect::from_min_max(egui::Pos2::ZERO, egui::pos2(260.0, 278.0));
const GAP: f32 = 8.0;

/// Where the last frame's layout put each game's card and its poster. Sprites are drawn before the layout is known.
#[derive(Resource, Default)]
pub struct Cards(Vec<(GameKind, Rect, Rect)>);

pub fn plugin(app: &mut App) {
    app.init_resource::<Cards>()
        .add_systems(Update, draw_cards.run_if(in_state(Screen::Home)).in_set(Frame::Draw))
        .add_systems(EguiPrimaryContextPass, show.run_if(in_state(Screen::Home)).in_set(Layer::Screen));
}

/// Where a game's poster goes, if there is room for one.
pub fn poster_rect(cards: &Cards, game: GameKind) -> Option<Rect> {
    cards.0.iter().find(|(kind, _, poster)| *kind == game && poster.height() > 40.0).map(|(.., poster)| *poster)
}

fn draw_cards(
    mut canvas: ResMut<Canvas>,
    (cards, games): (Res<Cards>, Res<Games>),
    time: Res<Time>,
    settings: Res<Settings>,
) {
    for &(game, card, _) in &cards.0 {
        canvas.framed(card, 20.0, theme::PANEL, theme::LINE);
        if let Some(poster) = poster_rect(&cards, game) {
            canvas.rounded(poster, 14.0, theme::WELL);
            let mark = canvas.mark();
            (games.get(game).draw_poster)(&mut canvas, POSTER, time.elapsed_secs(), settings.reduced_motion);
            canvas.transform_since(mark, viewport::fit(POSTER, poster));
        }
    }
}

/// The name at the top and the buttons at the bottom take what they need, and the cards share the rest.
fn show(
    mut gui: Gui,
    (games, bests, catalogue): (Res<Games>, Res<Bests>, Res<Catalogue>),
    mut cards: ResMut<Cards>,
    keys: KeyNames,
    mut commands: Commands,
) {
    let (stage, is_tall) = (gui.view.stage, gui.view.is_tall());
    let room = if is_tall {
        stage.shrink2(vec2(7.0, 10.0))
    } else {
        stage.shrink2(vec2(27.0, 30.0)).with_max_y(stage.bottom() - 54.0)
    };
    let name = gui.region("name", room).vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        mark_name(ui, if is_tall { 40.0 } else { 54.0 });
        paragraph(ui, msg!("home-classic-games-ai"), if is_tall { Body } else { Large }, theme::DIM);
    });
    let foot = if is_tall {
        room
    } else {
        Rect::from_center_size(room.center(), vec2(816.0 * text_scale(&gui.context()), room.height())).intersect(room)
    };
    let (foot, ()) = gui.dock("home", foot, |ui| show_foot(ui, &catalogue, &mut commands));
    gui.footer(&[
        keys.arrows(msg!("hint-choose")),
        keys.confirm(msg!("hint-open")),
        keys.typed("Ctrl+V", msg!("home-open-link-position")),
    ]);

    let (gap, across) = if is_tall { (GAP, 2) } else { (22.0, games.all().len()) };
    let grid = room.with_min_y(name.response.rect.bottom() + gap).with_max_y(foot.top() - gap);
    let pitch = (grid.size() + egui::Vec2::splat(gap)) / vec2(across as f32, games.all().len().div_ceil(across) as f32);
    cards.0.clear();
    for (place, game) in games.all().iter().enumerate() {
        let corner = grid.min + pitch * vec2((place % across) as f32, (place / across) as f32);
        let card = Rect::from_min_size(corner.round(), (pitch - egui::Vec2::splat(gap)).floor());
        let inner = card.shrink(if is_tall { 8.0 } else { 15.0 });
        let best = with_game!(game.kind, G => G::bests(&bests.games).headline());
        let (words, has_focus) =
            gui.dock(game.kind.name(), inner.shrink(4.0), |ui| show_card(ui, game, best, place == 0, &mut commands));
        if has_focus {
            gui.painter().rect_stroke(card, 20, Stroke::new(3.0, theme::ACCENT), StrokeKind::Middle);
        }
        cards.0.push((game.kind, card, inner.with_max_y(words.top() - GAP)));
    }
}

/// The product's name is a logo, which keeps its size.
fn mark_name(ui: &mut Ui, points: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 1.3 * points), egui::Sense::hover());
    mark(ui.painter(), rect.center(), egui::Align2::CENTER_CENTER, "Glassbox", points, theme::TEXT);
    describe(&response, egui::WidgetType::Label, "Glassbox");
}

/// Returns whether one of its buttons has the focus.
fn show_card(ui: &mut Ui, game: &Registered, best: Message, is_first: bool, commands: &mut Commands) -> bool {
    let (Registered { kind, enter, .. }, is_tall) = (*game, is_narrow(ui));
    ui.spacing_mut().item_spacing.y = 2.0;
    row(ui, 28.0, |ui| {
        heading(ui, kind.title(), if is_tall { Heading } else { Title }, theme::TEXT);
        if !best.is_empty() {
            from_right(ui, |ui| heading(ui, best, Small, theme::WARNING));
        }
    });
    paragraph(ui, game.tagline, if is_tall { Small } else { Body }, theme::DIM);
    ui.spacing_mut().item_spacing.y = GAP;
    ui.add_space(GAP);
    // The upper row has no tooltips, as they would cover the lower one.
    let [first, second] = game.entrances.map(|(mode, text)| (text.to_message(), Message::default(), Some(mode)));
    let modes = (msg!("home-modes"), msg!("home-choose-whom-play"), None);
    let lab = (msg!("home-lab"), msg!("home-edit-test-position"), Some(Mode::Lab));
    let mut has_focus = false;
    row(ui, 33.0, |ui| {
        let buttons = [first, second, modes, lab];
        let width = even_width(ui, 2, &buttons.each_ref().map(|(text, ..)| text.clone()));
        for (place, (text, help, mode)) in buttons.into_iter().enumerate() {
            let name = format!("{}/{}", kind.name(), text.key().unwrap_or_default());
            let button = Button::new(text).named(name).help(help).snug().width(width).height(33.0);
            let response = button.lit_by_focus().default_focus(is_first && place == 0).respond(ui);
            has_focus |= response.has_focus();
            if response.clicked() {
                commands.queue(move |world: &mut World| match mode {
                    Some(mode) => enter(world, mode),
                    None => world.resource_mut::<Dialogs>().open(Dialog::NewGame(kind)),
                });
            }
        }
    });
    has_focus
}

fn show_foot(ui: &mut Ui, catalogue: &Catalogue, commands: &mut Commands) {
    let unfinished = catalogue.to_continue();
    let width = share(ui, 4 + usize::from(!IS_BROWSER) + usize::from(unfinished.is_some()));
    row(ui, 33.0, |ui| {
        let button = |text| Button::new(text).lit_by_focus().snug().width(width).height(33.0);
        if let Some((file, title)) = unfinished
            && button(msg!("common-continue")).help(title).show(ui)
        {
            let file = file.to_owned();
            commands.queue(move |world: &mut World| library::resume(world, &file));
        }
        let screens = [
            (msg!("common-lessons"), Screen::Lessons),
            (msg!("common-puzzles"), Screen::Puzzles),
            (msg!("common-library"), Screen::Library),
        ];
        for (text, screen) in screens {
            if button(text).show(ui) {
                commands.queue(move |world: &mut World| go_to(world, screen));
            }
        }
        if button(msg!("common-settings")).show(ui) {
            commands.queue(|world: &mut World| world.resource_mut::<Dialogs>().open(Dialog::Settings));
        }
        if !IS_BROWSER && button(msg!("home-quit")).show(ui) {
            commands.write_message(AppExit::Success);
        }
    });
}
